"""An easier game with far fewer positions. What is lost in it is lost in the real one.

A red six may lie on either black seven, and each such choice doubles the real positions while
changing little. Here a card that has moved onto another is only *loose*: it takes up one place
among the cards of that kind, and nobody says which. Any other card is *floored* at the bottom of
a column, *home*, or still *pinned* where the search began. A card with none pinned on it is *bare*.

Every real move is a move here too, or changes nothing. So if a depth-first search of this game
ends without a win, there is none. It knows no stock and no cleared runs.

The *lenient* game is easier still. Once a place has been laid bare for each lodger of a kind,
they *float*: they take up no place and need no support. Moving one then costs nothing, so it is
the only move tried.
"""

import numpy as np

from solitaire_core.solver.compiled.columns.moves import has_place_at_home
from solitaire_core.solver.compiled.columns.position import CARDS
from solitaire_core.solver.compiled.columns.seen import (
    SKETCH_MARK,
    add_sketch_if_new,
    is_in_first_slot,
)
from solitaire_core.solver.compiled.native import (
    EXHAUSTED,
    FULL,
    PAUSED,
    WON,
    Array,
    Record,
    compiled,
    lowest,
    size,
    without_lowest,
)

_MOST_MOVES = 3 * CARDS

# Here cards are numbered as they lie at the start, up one column after another, so a pinned card
# lies on the one before it. A kind is a set of `places` with all the `lodgers` that may lie on any
# of them. The last three sets are the position in hand.
WALK = np.dtype(
    [
        *((name, np.int64, CARDS) for name in ("places", "lodgers", "parents", "children")),
        *((name, np.int64) for name in ("kinds", "hidden", "stored", "waiting", "tried")),
        ("proposed", np.int64),
        ("is_lenient", np.int64),
        *((name, np.int64, _MOST_MOVES) for name in ("lows", "highs")),
        *((name, np.int64) for name in ("loose", "floored", "home")),
    ]
)

# A card's bits in the two sets of a sketch. A pinned card has neither.
_LOOSE, _FLOORED, _HOME = 0b01, 0b10, 0b11


def explore(
    game: Record, walk: Record, sketches: Array, stack: Array, is_open: Array, steps: int
) -> int:
    """Try up to `steps` more positions, and say how the search stands.

    The stack holds slots of `sketches`. One that has been tried stays there, marked in `is_open`,
    until all that follow it have been. After a win, those are the path.
    """
    if not walk.stored:
        _propose(walk, sketches, 0, _HOME)
    for _ in range(steps):
        _stack_new(walk, sketches, stack)
        while walk.waiting and is_open[walk.waiting - 1]:
            walk.waiting -= 1
            is_open[walk.waiting] = False
        if not walk.waiting:
            return EXHAUSTED
        if walk.stored + _MOST_MOVES > len(stack):
            return FULL
        walk.tried += 1
        sketch = sketches[stack[walk.waiting - 1]]
        is_open[walk.waiting - 1] = True
        low, high = sketch.low & ~SKETCH_MARK, sketch.high
        walk.loose, walk.floored, walk.home = low & ~high, high & ~low, low & high
        if walk.home == game.pack:
            return WON
        _expand(game, walk, sketches)
    return PAUSED


@compiled
def _expand(game: Record, walk: Record, sketches: Array) -> None:
    pinned = game.pack & ~(walk.loose | walk.floored | walk.home)
    floating = _floating(walk, pinned) if walk.is_lenient else 0
    bare = _bare_cards(walk, pinned, floating)
    free, welcome = _vacancies(walk, bare, floating)
    homeward, safe = _homeward(game, walk, free)
    face_up = (bare | ~walk.hidden) & game.pack & ~walk.home
    harmless = _lodging(walk, face_up & welcome & floating & ~walk.loose, pinned, free)
    if safe:
        _propose(walk, sketches, safe & -safe, _HOME)
    elif harmless:
        _propose(walk, sketches, harmless, _LOOSE)
    elif bare:
        back = _coming_back(game, walk)
        starters = face_up & game.starts & ~walk.floored | back & game.starts_from_home
        # The stack gives back first what it took last.
        for cards, status in (
            (_lodging(walk, back & welcome, pinned, free), _LOOSE),
            (starters if size(walk.floored) < game.columns else 0, _FLOORED),
            (_lodging(walk, face_up & welcome & ~walk.loose, pinned, free), _LOOSE),
            (homeward, _HOME),
        ):
            while cards:
                _propose(walk, sketches, cards & -cards, status)
                cards = without_lowest(cards)


@compiled
def _floating(walk: Record, pinned: int) -> int:
    """The lodgers of kinds that have had a place laid bare for each of them."""
    covered, floating = pinned >> 1, 0
    for kind in range(walk.kinds):
        if size(walk.places[kind] & ~covered) >= size(walk.lodgers[kind]):
            floating |= walk.lodgers[kind]
    return floating


@compiled
def _bare_cards(walk: Record, pinned: int, floating: int) -> int:
    """The bare cards, or none if some loose card could rest on nothing but its own load.

    In a real position every card rests, through others, on a floor.
    """
    bare, unsupported, supported = 0, walk.loose & ~floating, walk.floored | walk.loose & floating
    while supported:
        top = _top_over(lowest(supported), pinned)
        bare |= 1 << top
        supported = without_lowest(supported) | walk.children[top] & unsupported
        unsupported &= ~supported
    return 0 if unsupported else bare


@compiled
def _top_over(card: int, pinned: int) -> int:
    return card + lowest(~(pinned >> card + 1))


@compiled
def _vacancies(walk: Record, bare: int, floating: int) -> tuple[int, int]:
    """The bare cards of kinds with more places than loose lodgers, and those kinds' lodgers."""
    free, welcome = bare, 0
    for kind in range(walk.kinds):
        places, lodgers = walk.places[kind], walk.lodgers[kind]
        has_room = size(places & bare) > size(lodgers & walk.loose & ~floating)
        free &= ~(0 if has_room else places)
        welcome |= lodgers if has_room else 0
    return free, welcome


@compiled
def _lodging(walk: Record, cards: int, pinned: int, free: int) -> int:
    """Those of the cards that have a free place to go to, other than on their own load."""
    able = 0
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        if walk.parents[card] & free & ~(1 << _top_over(card, pinned)):
            able |= 1 << card
    return able


@compiled
def _homeward(game: Record, walk: Record, free: int) -> tuple[int, int]:
    """The cards that can go home, and those of them that are safe.

    Here a card `needs` all its lodgers too. So nothing lies on a safe card, in any real position
    that looks like this.
    """
    able, safe, cards = 0, 0, free & game.lifts
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        if has_place_at_home(game, card, walk.home):
            able |= 1 << card
        if not game.needs[card] & ~walk.home:
            safe |= 1 << card
    return able, able & safe


@compiled
def _coming_back(game: Record, walk: Record) -> int:
    """The foundations' top cards, but for those that it was safe to send there."""
    back, cards = 0, walk.home & game.comes_back
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        is_top = not game.following[card] & walk.home
        if is_top and game.needs[card] & ~walk.home:
            back |= 1 << card
    return back


@compiled
def _propose(walk: Record, sketches: Array, cards: int, status: int) -> None:
    """Note the position in which these cards have this status, unless it is plainly known."""
    low = (walk.loose | walk.home) & ~cards | (cards if status & _LOOSE else 0) | SKETCH_MARK
    high = (walk.floored | walk.home) & ~cards | (cards if status & _FLOORED else 0)
    walk.lows[walk.proposed], walk.highs[walk.proposed] = low, high
    # Without a branch here, the processor fetches the slots of all the moves at once.
    walk.proposed += 1 - is_in_first_slot(sketches, low, high)


@compiled
def _stack_new(walk: Record, sketches: Array, stack: Array) -> None:
    for index in range(walk.proposed):
        slot = add_sketch_if_new(sketches, walk.lows[index], walk.highs[index])
        if slot >= 0:
            stack[walk.waiting] = slot
            walk.waiting += 1
            walk.stored += 1
    walk.proposed = 0
