"""A game and a position as flat records, and how a move changes a position.

A card is its index in an unshuffled pack, and a set of cards is a bit mask. A position says
what lies below each card, so moving a group changes one byte and columns have no order.
"""

from typing import Any

import numpy as np

from solitaire_core.solver.compiled.native import (
    Record,
    compiled,
    has,
    inlined,
    lowest,
    without_lowest,
)

CARDS = 52
RUN = 13

# What may be below a card, other than a card. The bottom of column n is FLOOR + n while a stock
# can still tell the columns apart, and plain FLOOR after that.
HOME = CARDS
STOCK = CARDS + 1
FLOOR = CARDS + 2

_SET, _TABLE = np.int64, (np.int64, CARDS)

# The fields of `Shape` and `Order`, and for the cuts `needs` and `checks_reachability`. `following`
# goes home next after a card, and `later` at any time after it. `stock` is from the bottom up.
GAME = np.dtype(
    [
        *((name, _SET) for name in ("pack", "lifts", "starts", "comes_back", "starts_from_home")),
        *((name, _TABLE) for name in ("carriers", "parents", "parents_from_home", "needs")),
        ("firsts", _SET),
        ("previous", _TABLE),
        ("following", _TABLE),
        ("later", _TABLE),
        ("run_parents", _TABLE),
        ("stock", np.int64, CARDS),
        ("columns", np.int64),
        ("clears_runs", np.bool_),
        ("deals_on_spaces", np.bool_),
        ("checks_reachability", np.bool_),
    ],
    align=True,
)

# `words` overlays the fields that tell positions apart. `tops` are the columns' top cards, and
# `strays` lie on something that they could not be moved to.
WORDS = 8
_FIELDS: Any = {
    "words": ((np.int64, WORDS), 0),
    "below": ((np.uint8, CARDS), 0),
    "in_stock": (np.uint8, CARDS),
    "hidden": (_SET, 56),
    "tops": (_SET, 64),
    "home": (_SET, 72),
    "strays": (_SET, 80),
}
POSITION = np.dtype(_FIELDS)


@compiled
def move_of(card: int, onto: int) -> int:
    """A move as one number: the card that is lifted, and what will be below it."""
    return card << 8 | onto


@inlined
def card_of(move: int) -> int:
    """The card that a move lifts."""
    return move >> 8


@inlined
def place_of(move: int) -> int:
    """What will be below that card."""
    return move & 255


DEAL = move_of(STOCK, STOCK)


@compiled
def play(game: Record, position: Record, move: int) -> None:
    """Make a legal move, and all that follows by itself."""
    if move == DEAL:
        _deal(game, position)
    else:
        _shift(position, card_of(move), place_of(move))
    if game.clears_runs:
        _clear_runs(game, position)


@compiled
def floor_under(position: Record, card: int) -> int:
    """The floor of the card's column."""
    while card < CARDS:
        card = position.below[card]
    return card


@compiled
def is_stray(game: Record, card: int, below: int) -> bool:
    """Whether no move could have put the card where it lies."""
    return not (has(game.parents[card], below) if below < CARDS else has(game.starts, card))


@compiled
def _shift(position: Record, card: int, onto: int) -> None:
    bit = 1 << card
    if position.home & bit:
        position.home &= ~bit
        position.tops |= bit
    else:
        _uncover(position, position.below[card])
    if onto == HOME:
        position.home |= bit
        position.tops &= ~bit
    elif onto < CARDS:
        position.tops &= ~(1 << onto)
    position.below[card] = onto
    position.strays &= ~bit


@compiled
def _uncover(position: Record, card: int) -> None:
    if card < CARDS:
        position.tops |= 1 << card
        position.hidden &= ~(1 << card)


@compiled
def _deal(game: Record, position: Record) -> None:
    tops = position.tops
    for floor in range(FLOOR, FLOOR + min(game.columns, position.in_stock)):
        onto = _top_of(position, tops, floor)
        position.in_stock -= 1
        card = game.stock[position.in_stock]
        position.below[card] = onto
        position.tops |= 1 << card
        if is_stray(game, card, onto):
            position.strays |= 1 << card
        if onto < CARDS:
            position.tops &= ~(1 << onto)
    if not position.in_stock:
        for card in range(CARDS):
            position.below[card] = min(position.below[card], FLOOR)


@compiled
def _top_of(position: Record, tops: int, floor: int) -> int:
    while tops:
        if floor_under(position, lowest(tops)) == floor:
            return lowest(tops)
        tops = without_lowest(tops)
    return floor


@compiled
def _clear_runs(game: Record, position: Record) -> None:
    unchecked = position.tops
    while unchecked:
        card = lowest(unchecked)
        unchecked = without_lowest(unchecked)
        if _ends_a_run(game, position, card):
            for _ in range(RUN):
                below = position.below[card]
                _shift(position, card, HOME)
                card = below
            unchecked = position.tops


@compiled
def _ends_a_run(game: Record, position: Record, card: int) -> bool:
    for _ in range(RUN - 1):
        below = position.below[card]
        if below >= CARDS or not has(game.run_parents[card] & ~position.hidden, below):
            return False
        card = below
    return True
