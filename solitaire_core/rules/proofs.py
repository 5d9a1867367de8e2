"""Which shortcuts a game's tables prove, so that a search may take them and lose no win."""

from functools import cached_property
from itertools import combinations

from solitaire_core.rules.foundations import Foundations
from solitaire_core.rules.parts import Draw
from solitaire_core.rules.pile_rules import CLOSED, PileRules, Route
from solitaire_core.rules.tables import (
    NOTHING,
    PACK,
    CardTable,
    closure,
    inverse,
    mask_of,
    play_fields,
)
from solitaire_core.values import Kind, Pile, State, down_by_suit


class Proofs:
    """Each answer is a fact about the rules. Some hold only from certain positions onwards."""

    def __init__(self, rules: PileRules, foundations: Foundations) -> None:
        self._rules, self._tables, self._foundations = rules, rules.tables, foundations
        self._covers = {cover for pile in rules.piles for cover in pile.covered_by}
        self._stocks = set(rules.stocks)
        self._wastes = {draw.waste for draw in rules.draws}
        discards = {pairs.discard for pairs in rules.pairs}
        self._named = self._stocks | self._wastes | discards | set(rules.refills)

    @cached_property
    def first_alike(self) -> dict[str, Pile]:
        """For each pile, the first that it could swap cards with, once no deal is to come."""
        rules = self._rules
        firsts: dict[str, Pile] = {}
        for pile in rules.piles:
            earlier = dict.fromkeys(firsts.values())
            firsts[pile.id] = next((each for each in earlier if self._are_alike(each, pile)), pile)
        # These parts take the first pile that will do, so unlike piles must keep their order.
        ordered = {Kind.TABLEAU: rules.refills, Kind.FOUNDATION: rules.clears_runs}
        for piles in map(self._tables.of_kind, filter(ordered.get, ordered)):
            if len({firsts[pile.id] for pile in piles}) > 1:
                firsts |= {pile.id: pile for pile in piles}
        # A stock that can be filled again may always have another deal to come.
        if any(rules.ways_into(rules.pile(deal.stock)) for deal in rules.deals):
            firsts |= {pile.id: pile for pile in rules.columns}
        return firsts

    @cached_property
    def first_twin(self) -> tuple[int, ...]:
        """For each card, the first that no rule tells from it, as when none reads a suit."""
        rules = self._rules
        routes = {route for pile in rules.piles for route in rules.ways_into(pile)}
        tables = {*map(rules.riders, rules.piles), *map(rules.partners, rules.pairs)}
        tables |= {route.children for route in routes}
        if rules.clears_runs:
            tables.add(tuple(mask_of(c for c in PACK if down_by_suit(c, onto)) for onto in PACK))
        sets = {*map(self._tables.lifts, rules.piles), *(route.starts for route in routes)}
        flags = [[each >> card & 1 for card in range(len(PACK))] for each in sets]
        traits = list(zip(*tables, *map(inverse, tables), *flags, strict=True))
        return tuple(range(len(PACK)) if self.needs else map(traits.index, traits))

    def hides_buried_cards(self, pile: Pile) -> bool:
        """Whether nothing but the top card of the pile can ever matter again."""
        rules = self._rules
        turned_over = {draw.waste for draw in rules.draws if draw.redeals != 0}
        return (
            pile.kind is Kind.FOUNDATION
            and not (pile.capacity or self._tables.lifts(pile))
            and pile.id not in (*turned_over, *rules.refills)
            # These two proofs read off the foundations which cards are in play.
            and not (self.needs or self._builds_plain_runs)
        )

    @cached_property
    def needs(self) -> CardTable | None:
        """For each card, those whose every copy must be home before it is safe there.

        None if no card ever is. The reason is in `Foundations.needs`.
        """
        rules, foundations = self._rules, self._foundations
        feeders = map(rules.pile, self._stocks | self._wastes | set(rules.refills))
        if (
            any((rules.cleared_kind, rules.clears_runs, rules.pairs))
            or any(pile.kind is Kind.FOUNDATION or rules.ways_into(pile) for pile in feeders)
            or any(id in (draw.stock, draw.waste) for id in rules.refills for draw in rules.draws)
            or max(self._tables.copies.values()) > 2
            or not foundations.has_a_place_for_each_card
        ):
            return None
        return tuple(map(foundations.needs_first, PACK))

    def regroups(self, pile: Pile) -> bool:
        """Whether taking a card from the pile changes which others come into play, or where."""
        drawn = (draw for draw in self._rules.draws if pile.id in (draw.stock, draw.waste))
        return pile.id in self._rules.refills or any(draw.cards > 1 for draw in drawn)

    def has_safe_cards(self, state: State) -> bool:
        """Whether `needs` holds from this position on. A board may break the order at home."""
        return bool(self.needs) and self._foundations.is_in_order(state)

    def talon(self, state: State) -> Draw | None:
        """A stock and waste whose clicks can wait until a card is to be played from them.

        Nothing else touches these two piles, so clicks and other moves can be made in any order.
        """
        rules = self._rules
        for draw in rules.draws:
            stock, waste = rules.pile(draw.stock), rules.pile(draw.waste)
            if (
                waste.kind is Kind.WASTE
                and rules.cleared_kind not in (Kind.STOCK, Kind.WASTE)
                and self._is_sealed(stock, draw, state)
                and self._is_left_to(draw, waste)
                and not any(rules.riders(waste))
                and all(card.face_up for card in state[waste])
            ):
                return draw
        return None

    def spare_stock(self, state: State) -> Draw | None:
        """A stock that serves only to put a new card on a discard pile, as Golf's does.

        Its clicks can wait until a card is to go there, and more of it can do all that less can.
        """
        rules = self._rules
        if len(rules.draws) != 1 or not all(p.draw or p.wins_by_clearing for p in rules.parts):
            return None
        draw = rules.draws[0]
        stock, waste = rules.pile(draw.stock), rules.pile(draw.waste)
        is_spare = (
            self._is_sealed(stock, draw, state)
            and self.hides_buried_cards(waste)
            and not (rules.must_be_empty(stock) or rules.must_be_empty(waste))
            and not (waste.takes_groups or waste.covered_by or waste.id in self._covers)
        )
        return draw if is_spare else None

    def only_goes_home(self, state: State) -> bool:
        """Whether a card can leave its pile only for a foundation, and stays there for good."""
        rules = self._rules
        has_other_parts = not all(part.wins_by_clearing for part in rules.parts)
        return (
            rules.cleared_kind is not Kind.FOUNDATION
            and (not has_other_parts or self.spare_stock(state) is not None)
            and not any(
                self._tables.lifts(pile) or pile.takes_groups
                if pile.kind is Kind.FOUNDATION
                else rules.ways_into(pile)
                for pile in rules.piles
            )
        )

    def has_plain_runs(self, state: State) -> bool:
        """Whether it makes no odds which of two fitting parents a card of a run lies on.

        The cards above it could always move across to the other, and back. So it is in Klondike.
        """
        return self._builds_plain_runs and not any(state[deal.stock] for deal in self._rules.deals)

    def can_wait(self, waste: str, state: State) -> bool:
        """Whether a card of a talon that gives any card at any time is as well off as in a column.

        From there it can go wherever it could from the top of a plain run.
        """
        if not self.has_plain_runs(state):
            return False
        routes, (column, other, *_) = self._rules.routes, self._rules.columns
        targets = (other, *self._tables.of_kind(Kind.FOUNDATION))
        return self._tables.lifts(self._rules.pile(waste)) == self._tables.pack and all(
            routes[waste][each.id] == routes[column.id][each.id] for each in targets
        )

    def can_wait_for_home(self, waste: str, state: State) -> bool:
        """Whether such a card is as well off as at home, too, until the next is to go on it."""
        if not (self.can_wait(waste, state) and self.has_safe_cards(state)):
            return False
        routes, column = self._rules.routes, self._rules.columns[0].id
        ways_back = (routes[home.id][column] for home in self._tables.of_kind(Kind.FOUNDATION))
        starts = routes[waste][column].starts
        return self._tables.is_one_pack and not any(way.starts & ~starts for way in ways_back)

    @cached_property
    def _builds_plain_runs(self) -> bool:
        rules, columns = self._rules, self._rules.columns
        if any((rules.limits_groups, rules.clears_runs, rules.pairs, len(columns) < 2)):
            return False
        column, routes = columns[0], rules.routes
        children = routes[column.id][columns[1].id].children
        homes = self._tables.of_kind(Kind.FOUNDATION)
        others = [pile for pile in rules.piles if pile not in columns]
        return (
            all(self.first_alike[each.id] is column for each in columns)
            and not (column.capacity or column.covered_by)
            and self._tables.lifts(column) == self._tables.pack
            and rules.riders(column) == children != NOTHING
            and _is_layered(children)
            and all(way.children in (children, NOTHING) for way in rules.ways_into(column))
            and all(routes[column.id][pile.id] == CLOSED for pile in others if pile not in homes)
            and not any(pile.takes_groups or any(rules.riders(pile)) for pile in others)
        )

    def _is_sealed(self, stock: Pile, draw: Draw, state: State) -> bool:
        is_hidden = not (stock.turns_up or any(card.face_up for card in state[stock]))
        return stock.kind is Kind.STOCK and is_hidden and self._is_left_to(draw, stock)

    def _is_left_to(self, draw: Draw, pile: Pile) -> bool:
        rules = self._rules
        others = [each.waste for each in rules.draws if each is not draw]
        others += [*rules.refills, *(pairs.discard for pairs in rules.pairs), *self._covers]
        return not (rules.ways_into(pile) or pile.covered_by or pile.id in others)

    def _are_alike(self, one: Pile, other: Pile) -> bool:
        rules, lifts = self._rules, self._tables.lifts
        swapped = {one.id: other.id, other.id: one.id}

        def ways(pile: str, between: list[str]) -> list[tuple[Route, Route]]:
            return [(rules.routes[pile][each], rules.routes[each][pile]) for each in between]

        ids = [pile.id for pile in rules.piles]
        return (
            play_fields(one) == play_fields(other)
            and swapped.keys().isdisjoint(self._covers | self._named)
            and (lifts(one), rules.riders(one)) == (lifts(other), rules.riders(other))
            and ways(one.id, ids) == ways(other.id, [swapped.get(id, id) for id in ids])
        )


def _is_layered(children: CardTable) -> bool:
    """Whether two cards take the same cards or none in common, and no run comes full circle."""
    overlap = any(one & other for one, other in combinations(set(children), 2))
    return not (overlap or any(row >> card & 1 for card, row in enumerate(closure(children))))
