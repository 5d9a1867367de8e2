"""Between the game's values and the search's records."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from solitaire_core.rules.cuts import Cut
from solitaire_core.rules.proofs import Proofs
from solitaire_core.rules.rules import Rules
from solitaire_core.rules.shape import Shape
from solitaire_core.rules.tables import PACK, closure, inverse, mask_of, union
from solitaire_core.solver.compiled.columns.position import (
    CARDS,
    DEAL,
    FLOOR,
    GAME,
    HOME,
    POSITION,
    STOCK,
    card_of,
    is_stray,
    place_of,
)
from solitaire_core.solver.compiled.columns.relaxed import WALK
from solitaire_core.solver.compiled.columns.scoring import GUIDE_SLOTS, guide_key
from solitaire_core.solver.compiled.native import Array, has
from solitaire_core.values import Action, Card, Click, Kind, Move, State, down_by_suit, pack_order

# What a position earns for lying on a guide's path, and how much more at the end of it.
_ON_GUIDE, _ALONG_GUIDE = 400, 8000


@lru_cache(maxsize=16)
def encode_shape(shape: Shape, proofs: Proofs) -> Array:
    """An array of one game, whose stock is still to be filled in, in a copy."""
    games = np.zeros(1, GAME)
    run_parents = [mask_of(onto for onto in PACK if down_by_suit(card, onto)) for card in PACK]
    following = inverse(shape.order.previous)
    values = {**vars(shape), **shape.order._asdict(), "run_parents": run_parents}
    values |= {"following": following, "later": closure(following)}
    # A card that needs itself home first is never safe.
    values["needs"] = proofs.needs or [1 << card for card in range(CARDS)]
    values["checks_reachability"] = proofs.allows(Cut.COLUMN_REACHABILITY)
    for name in values.keys() & set(GAME.names or ()):
        games[name] = values[name]
    return games


def encode_state(shape: Shape, games: Array, state: State) -> Array:
    """An array of one position. Its stock goes into the game."""
    stock = _cards_of(state, Kind.STOCK)
    games["stock"][0, : len(stock)] = [pack_order(card) for card in stock]
    below, strays = [HOME] * CARDS, 0
    for card in stock:
        below[pack_order(card)] = STOCK
    columns = [state[pile] for pile in state.of_kind(Kind.TABLEAU)]
    for number, cards in enumerate(columns):
        under = FLOOR + number if stock else FLOOR
        for index in map(pack_order, cards):
            strays |= int(is_stray(shape, index, under)) << index
            below[index], under = under, index
    positions = np.zeros(1, POSITION)
    positions["below"], positions["in_stock"], positions["strays"] = below, len(stock), strays
    positions["hidden"] = mask_of(card for cards in columns for card in cards if not card.face_up)
    positions["tops"] = mask_of(cards[-1] for cards in columns if cards)
    positions["home"] = mask_of(_cards_of(state, Kind.FOUNDATION))
    return positions


def numbers_as_dealt(state: State) -> Array:
    """The cards in the order in which the relaxed game numbers them."""
    dealt = [pack_order(card) for card in _cards_of(state, Kind.TABLEAU)]
    return np.array(list(dict.fromkeys([*dealt, *range(CARDS)])))


def encode_walk(shape: Shape, games: Array, positions: Array, order: Array) -> tuple[Array, Array]:
    """Arrays of one game and of one relaxed search from the position, both numbered in `order`."""
    walks, games = _walk_of(shape).copy(), games.copy()
    hidden, parents = int(positions["hidden"][0]), walks["parents"][0].tolist()
    floored, loose = 0, 0
    for card, below in enumerate(positions["below"][0].tolist()):
        floored |= (below == FLOOR) << card
        loose |= (below < CARDS and has(parents[card] & ~hidden, below)) << card
    walks["floored"], walks["loose"] = floored, loose
    walks["hidden"], walks["home"] = hidden, positions["home"]
    # An ace needs no place, but may lie on one already, under a card that it cannot carry.
    games["needs"] |= walks["children"]
    _renumber(walks, order, "hidden loose floored home places lodgers", "parents children")
    sets = "pack lifts starts comes_back starts_from_home firsts"
    _renumber(games, order, sets, "previous following needs")
    return games, walks


@lru_cache(maxsize=16)
def _walk_of(shape: Shape) -> Array:
    """An array of one relaxed search, whose position is still to be filled in, in a copy."""
    walks, parents = np.zeros(1, WALK), union(shape.parents, shape.parents_from_home)
    kinds = _kinds(parents)
    walks["parents"], walks["children"], walks["kinds"] = parents, inverse(parents), len(kinds)
    for number, (places, lodgers) in enumerate(kinds):
        walks["places"][0, number], walks["lodgers"][0, number] = places, lodgers
    return walks


def _renumber(records: Array, order: Array, sets: str, tables: str) -> None:
    for name in (*sets.split(), *tables.split()):
        records[name] = _in_order(records[name], order)
    for name in tables.split():
        records[name] = records[name][:, order]


def _in_order(sets: Array, order: Array) -> Array:
    """The same sets, with card `order[n]` as bit n."""
    return (sets[..., None] >> order & 1) @ (1 << np.arange(CARDS))


def decode_sketches(sketches: Array, order: Array) -> Array:
    """A row for each sketch, with its two sets in the usual numbering."""
    return _in_order(np.stack([sketches["low"], sketches["high"]], 1), np.argsort(order))


def encode_guide(shape: Shape, positions: Array, sketches: Array, runs: Array) -> None:
    """Have a run follow a win of the relaxed game, whose sketches lead on from the position."""
    guide, first_strays = runs["guide"][0], int(positions["strays"][0])
    for step, (low, high) in enumerate(sketches.tolist(), 1):
        moved, home = low | high & shape.starts, low & high
        key = guide_key(first_strays & ~moved, home)
        bonus = _ON_GUIDE + _ALONG_GUIDE * step // len(sketches)
        guide["keys"][key % GUIDE_SLOTS], guide["bonuses"][key % GUIDE_SLOTS] = key, bonus
    runs["most_bonus"] = _ON_GUIDE + _ALONG_GUIDE


def decode_line(rules: Rules, shape: Shape, state: State, line: list[int]) -> tuple[Action, ...]:
    """The actions that make the search's moves, starting from a position."""
    actions: list[Action] = []
    for move in line:
        action = _decode_move(shape, state, move)
        actions.append(action)
        # Turning cards up moves none, and asking the hooks to do it would outlast most searches.
        if isinstance(action, Move) and not shape.clears_runs:
            state = state.move(action.source, action.target, action.count)
        else:
            state = rules.after(state, action)
    return tuple(actions)


def _decode_move(shape: Shape, state: State, move: int) -> Action:
    if move == DEAL:
        return Click(state.of_kind(Kind.STOCK)[0].id)
    card, onto = card_of(move), place_of(move)
    source, count = _locate(state, card)
    if onto == HOME and (previous := shape.order.previous[card]):
        onto = previous.bit_length() - 1
    if onto < CARDS:
        return Move(source, _locate(state, onto)[0], count)
    piles = state.of_kind(Kind.FOUNDATION if onto == HOME else Kind.TABLEAU)
    return Move(source, next(p.id for p in piles[max(onto - FLOOR, 0) :] if not state[p]), count)


def _locate(state: State, index: int) -> tuple[str, int]:
    """The pile that holds a card, and how deep it lies."""
    for card in (PACK[index], PACK[index].down()):
        for number, cards in enumerate(state.stacks):
            if card in cards:
                return state.piles[number].id, len(cards) - cards.index(card)
    raise LookupError(f"{PACK[index]} is not on the table")


def _kinds(parents: Sequence[int]) -> list[tuple[int, int]]:
    """Sets of places, each with its lodgers, such that no card has places in two sets."""
    kinds: list[tuple[int, int]] = []
    for card, places in enumerate(parents):
        if places:
            joined = [kind for kind in kinds if kind[0] & places]
            kinds = [kind for kind in kinds if kind not in joined]
            places |= sum(kind[0] for kind in joined)
            kinds.append((places, sum(kind[1] for kind in joined) | 1 << card))
    return kinds


def _cards_of(state: State, kind: Kind) -> list[Card]:
    return [card for pile in state.of_kind(kind) for card in state[pile]]
