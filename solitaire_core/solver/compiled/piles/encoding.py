"""Between the game's values and the search's records."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, product
from typing import assert_never

import numpy as np

from solitaire_core.rules.cuts import Cut
from solitaire_core.rules.effects import (
    Clearing,
    Deal,
    Draw,
    Effects,
    GroupLimit,
    Pairs,
    Rearrange,
    Refill,
    WholeRuns,
)
from solitaire_core.rules.pile_rules import MOST_CARDS
from solitaire_core.rules.proofs import Proofs
from solitaire_core.rules.tables import (
    CLOSED,
    NOTHING,
    PACK,
    Route,
    inverse,
    joined,
    mask_of,
    members,
)
from solitaire_core.solver.compiled.native import Record
from solitaire_core.solver.compiled.piles.game import (
    CARDS,
    CLEAR_RUN,
    COUNTER_CELLS,
    FACE_DOWN,
    GAME,
    NONE,
    POSITION,
    REFILL,
    REMOVE_PAIR,
    SPACE,
)
from solitaire_core.solver.compiled.piles.position import parts_of
from solitaire_core.values import Action, Card, Click, Kind, Move, Pile, State, pack_order


class Encoder:
    """Makes the records of one game, for one base rank."""

    def __init__(self, proofs: Proofs) -> None:
        self._rules, self._proofs, self._tables = proofs.rules, proofs, proofs.rules.tables
        self._index = {pile.id: index for index, pile in enumerate(self._rules.piles)}
        self._routes = {route: n for n, route in enumerate(self._tables.distinct_routes())}
        self._actions = cache(self._spell_out)
        self._games = np.zeros(1, GAME)
        self._fill_game(self._games[0])

    def encode(self, state: State, *, frees_talon: bool = False) -> tuple[Record, Record]:
        """The game as it is played from this position, and the position but for its piles.

        `frees_talon` makes it an easier game, in which any card of the talon can be played.
        """
        game, position = self._games.copy()[0], np.zeros(1, POSITION)[0]
        position["forced_card"] = NONE
        for counter, draw in enumerate(self._rules.counted):
            position["redeals"][counter] = self._rules.redeals_left(draw, state)
        game["has_safe_cards"] = self._proofs.has_safe_cards(state)
        game["has_plain_runs"] = self._proofs.has_plain_runs(state)
        game["only_goes_home"] = self._proofs.only_goes_home(state)
        if talon := self._proofs.talon(state):
            self._fill_talon(game, position, talon, state)
            if frees_talon and self._proofs.has_like_cards:
                # Their order no longer matters. Sorted, it is the same whichever like card leaves.
                position["talon"][: position["talon_size"]].sort()
            if frees_talon or talon.is_free:
                self._free_talon(game, talon, state)
            state = state.put(talon.stock, ()).put(talon.waste, ())
        elif spare := self._proofs.spare_stock(state):
            game["spare_stock"], game["stocks"]["count"] = self._index[spare.stock], 0
            game["more_is_better"] = True
        cards = [self._code(card) for stack in state.stacks for card in stack]
        game["cards"][: len(cards)] = cards
        game["heights"][: len(state.stacks)] = list(map(len, state.stacks))
        return game, position

    def close_route(self, game: Record, move: Move) -> None:
        """Allow no move between those two piles. Like piles have to stay alike."""
        like, pile = self._proofs.like_piles.like, self._rules.pile
        for source, target in product(like(pile(move.source)), like(pile(move.target))):
            routes = game["piles"][self._index[source.id]]["routes"]
            routes[self._index[target.id]] = self._routes[CLOSED]

    def decode(self, game: Record, line: Iterable[int]) -> Iterator[Action]:
        """The actions that make the search's moves."""
        stock = int(max(game["talon_stock"], game["spare_stock"]))
        return chain.from_iterable(self._actions(stock, move) for move in line)

    def _spell_out(self, stock: int, move: int) -> tuple[Action, ...]:
        ids, (source, target, count, clicks) = list(self._index), parts_of(move)
        action = Move(ids[source], ids[target], count) if count else Click(ids[source])
        return *[Click(ids[stock])] * clicks, action

    def _code(self, card: Card) -> int:
        return self._proofs.first_like_card[pack_order(card)] + (0 if card.face_up else FACE_DOWN)

    def _fill_talon(self, game: Record, position: Record, draw: Draw, state: State) -> None:
        cards = [*state[draw.waste], *reversed(state[draw.stock])]
        position["talon"][: len(cards)] = [self._code(card.up()) + 1 for card in cards]
        position["talon_size"], position["drawn"] = len(cards), len(state[draw.waste])
        game["talon_stock"], game["talon_waste"] = self._index[draw.stock], self._index[draw.waste]
        game["talon_cells"] = len(cards) // 2 + 1
        self._fill_list(game["stocks"], (pile for pile in self._stocks if pile.id != draw.stock))

    def _free_talon(self, game: Record, draw: Draw, state: State) -> None:
        stock = game["piles"][game["talon_stock"]]
        stock["draws"], stock["is_limited"], game["has_free_talon"] = 1, False, True
        game["talon_can_wait"] = self._proofs.can_wait(draw, state)
        game["waits_for_home"] = self._proofs.can_wait_for_home(draw, state)

    @property
    def _stocks(self) -> list[Pile]:
        return [pile for pile in self._tables.of_kind(Kind.STOCK) if pile.id in self._rules.stocks]

    def _fill_game(self, game: Record) -> None:
        rules, tables = self._rules, self._tables
        game["pile_count"] = len(rules.piles)
        game["more_is_better"] = self._proofs.allows(Cut.MORE_REDEALS)
        game["cells"] = COUNTER_CELLS + len(rules.piles)
        game["talon_stock"] = game["talon_waste"] = game["spare_stock"] = NONE
        for route, index in self._routes.items():
            game["routes"][index, : SPACE + 1] = (*route.children, route.starts)
        for index, pile in enumerate(rules.piles):
            self._fill_pile(game["piles"][index], pile)
        for effect in rules.effects:
            self._fill_effect(game, effect)
        columns = sorted(rules.columns, key=lambda pile: pile.capacity or MOST_CARDS)
        self._fill_list(game["spaces"], [*tables.of_kind(Kind.CELL), *columns])
        self._fill_list(game["columns"], rules.columns)
        self._fill_list(game["homes"], tables.of_kind(Kind.FOUNDATION))
        self._fill_list(game["stocks"], self._stocks)
        self._fill_list(game["turning"], (pile for pile in rules.piles if pile.turns_up))
        game["needs"] = self._proofs.needs or NOTHING
        game["single"] = mask_of(card for card, copies in tables.copies.items() if copies == 1)
        self._fill_ordering(game)

    def _fill_list(self, record: Record, piles: Iterable[Pile]) -> None:
        indexes = [self._index[pile.id] for pile in piles]
        record["count"], record["piles"][: len(indexes)] = len(indexes), indexes

    def _fill_pile(self, record: Record, pile: Pile) -> None:
        rules, tables, index = self._rules, self._tables, self._index[pile.id]
        alike = [self._index[each.id] for each in self._proofs.like_piles.like(pile)]
        takes = joined(tables.ways_into(pile))
        values = {
            "sort": alike[0],
            "previous_alike": max((each for each in alike if each < index), default=NONE),
            "counter": NONE,
            "capacity": min(pile.capacity or MOST_CARDS + 1, MOST_CARDS + 1),
            "lifts": tables.lifts(pile),
            "is_home": pile.kind is Kind.FOUNDATION,
            "is_column": pile.kind is Kind.TABLEAU,
            "is_refilled": bool(rules.refills_of(pile)),
            "is_waste": pile.kind is Kind.WASTE,
            "must_be_empty": rules.must_be_empty(pile),
            "takes_groups": pile.takes_groups,
            "holds_partners": any(pairs.holds_partners(pile) for pairs in rules.pairs),
            "takes": (*takes.children, takes.starts, 0),
            "riders": tables.riders(pile),
            "covers": len(covers := {self._index[id] for id in pile.covered_by}),
            "forgets": self._proofs.hides_buried_cards(pile),
            "regroups": self._proofs.regroups(pile),
            "kept_as": self._kept_as(pile),
        }
        for name, value in values.items():
            record[name] = value
        record["covered_by"][: len(covers)] = sorted(covers)
        for target, other in enumerate(rules.piles):
            record["routes"][target] = self._routes[tables.route(pile, other)]
            if rules.limits_groups:
                record["room_to_wait"][target] = rules.room_to_wait(pile, other)

    def _kept_as(self, pile: Pile) -> list[int]:
        """For each card, the first that takes the same cards when it is on top of the pile."""
        tables = [NOTHING, *(route.children for route in self._tables.ways_into(pile))]
        rows = list(zip(*tables, strict=True))
        return list(map(rows.index, rows))

    def _fill_effect(self, game: Record, effect: Effects) -> None:
        match effect:
            case Draw():
                self._fill_draw(game["piles"][self._index[effect.stock]], effect)
            case Deal():
                stock = game["piles"][self._index[effect.stock]]
                stock["deals"], stock["deals_on_spaces"] = True, effect.on_spaces
            case Refill():
                settler = _add_settler(game, REFILL, self._index[effect.source])
                self._fill_list(settler["fills"], filter(effect.fills, self._rules.piles))
            case Pairs():
                partners = self._rules.partners(effect)
                _add_settler(game, REMOVE_PAIR, self._index[effect.discard], partners)
            case WholeRuns():
                _add_settler(game, CLEAR_RUN, NONE)
            case GroupLimit():
                game["limits_groups"] = True
            case Clearing():
                pass  # It is in each pile's `must_be_empty`.
            case Rearrange():
                raise NotImplementedError("Only the general search can run a plugin's redeal")
            case _:
                assert_never(effect)

    def _fill_draw(self, stock: Record, draw: Draw) -> None:
        stock["draws"], stock["waste"] = min(draw.cards, MOST_CARDS), self._index[draw.waste]
        stock["is_limited"] = draw.redeals is not None
        if draw.redeals:
            stock["counter"] = self._rules.counted.index(draw)

    def _fill_ordering(self, game: Record) -> None:
        rules, earlier = self._rules, [0] * CARDS
        depths: dict[int, int] = {}
        for home in self._tables.of_kind(Kind.FOUNDATION):
            for card, before in _steps_home(joined(self._tables.ways_into(home))):
                depths[card] = min(depths.get(card, CARDS), len(before))
                earlier[card] |= sum(1 << each for each in before)
        if rules.clears_runs:
            depths = {pack_order(card): card.rank - 1 for card in PACK}
            earlier = [mask_of(PACK[card % 4 : card : 4]) for card in range(CARDS)]
        game["depth"], game["earlier"] = [depths.get(card, 0) for card in range(CARDS)], earlier
        game["shallower"] = [
            sum(1 << card for card in depths if depths[card] < depth) for depth in game["depth"]
        ]
        ways = [
            way
            for pile in rules.piles
            if rules.must_be_empty(pile)
            for way in self._tables.ways_into(pile)
        ]
        game["parents"] = inverse(joined(ways).children)


def _add_settler(game: Record, kind: int, pile: int, partners: Sequence[int] = NOTHING) -> Record:
    settler = game["settlers"][game["settler_count"]]
    settler["kind"], settler["pile"], settler["partners"] = kind, pile, partners
    game["settler_count"] += 1
    return settler


def _steps_home(route: Route) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each card that a foundation can come to take, with the fewest cards that go there first."""
    ways: list[tuple[int, tuple[int, ...]]] = [(card, ()) for card in members(route.starts)]
    reached = route.starts
    for card, before in ways:
        ways += [(each, (*before, card)) for each in members(route.children[card] & ~reached)]
        reached |= route.children[card]
    return iter(ways)
