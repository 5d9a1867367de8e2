"""A game and a position as flat records.

A card is its index in an unshuffled pack, and a set of cards is a bit mask. A pile is its index
in the game's piles. A position gives each pile the id of a stack, which `stacks` describes.
"""

from typing import Any

import numpy as np

from solitaire_core.rules.pile_rules import (
    MOST_CARDS,
    MOST_COUNTERS,
    MOST_PARTS,
    MOST_PILES,
    MOST_ROUTES,
)
from solitaire_core.solver.compiled.native import Record, compiled, inlined

CARDS = 52
# What a pile may show in place of a card: nothing, or no place for one.
SPACE, BLOCKED = CARDS, CARDS + 1
FACE_DOWN = 64
NONE = -1

# What a part does by itself after an action.
REMOVE_PAIR, CLEAR_RUN, REFILL = range(3)
# What a cut lets come next: any move, one that sends a certain card home or builds on it, or none.
ANY_MOVE, SEND_HOME, BUILD_ON, NO_MOVE = range(4)


def _numbers(names: str, *shape: int) -> list[Any]:
    return [(name, np.int64, shape) for name in names.split()]


def _flags(names: str) -> list[Any]:
    return [(name, np.bool_) for name in names.split()]


PILE = np.dtype(
    [
        # The first and the nearest earlier pile that are just like this one, and its own rules.
        *_numbers("sort previous_alike capacity lifts"),
        *_flags("is_home is_column is_refilled must_be_empty takes_groups holds_partners"),
        # `takes` has the cards that could go on each top card, from anywhere.
        *_numbers("takes", BLOCKED + 1),
        *_numbers("riders", CARDS),
        *_numbers("covers"),
        ("covered_by", np.uint8, MOST_PILES),
        # For each target: the route there, and how many of a group could wait there.
        ("routes", np.uint8, MOST_PILES),
        ("room_to_wait", np.uint8, MOST_PILES),
        # A stock's click. `counter` is its place in a position's `redeals`, if it has any.
        *_numbers("draws waste counter"),
        *_flags("is_limited deals deals_on_spaces is_waste"),
        # For cuts. A pile that `forgets` holds only its top card, as the one in `kept_as`.
        # Taking a card from one that `regroups` changes which others come into play.
        *_flags("forgets regroups"),
        ("kept_as", np.int8, CARDS),
    ],
    align=True,
)

LIST = np.dtype([("count", np.int64), ("piles", np.int64, MOST_PILES)])
SETTLER = np.dtype(
    [*_numbers("kind pile"), *_numbers("partners", CARDS), ("fills", LIST)], align=True
)

GAME = np.dtype(
    [
        *_numbers("pile_count settler_count"),
        ("piles", PILE, MOST_PILES),
        ("settlers", SETTLER, MOST_PARTS),
        # For each route, the cards that may go on each top card.
        *_numbers("routes", MOST_ROUTES, BLOCKED + 1),
        # `spaces` are the cells and columns that count towards the size of a group, small first.
        *((name, LIST) for name in ("columns", "homes", "stocks", "spaces", "turning")),
        *_flags("limits_groups"),
        # For cuts, from `Proofs`. `single` cards are those that the pack has only once.
        *_numbers("needs", CARDS),
        *_numbers("single talon_stock talon_waste spare_stock"),
        *_flags("has_safe_cards has_plain_runs has_free_talon talon_can_wait waits_for_home"),
        *_flags("only_goes_home more_is_better"),
        # For ordering. `depth` counts the cards that go home before a card, which are `earlier`.
        *_numbers("depth earlier shallower parents", CARDS),
        # The position to start from, pile after pile, and how many cells hold a position.
        *_numbers("heights", MOST_PILES),
        *_numbers("cards", MOST_CARDS),
        *_numbers("cells talon_cells"),
    ],
    align=True,
)

# The talon is the waste and then the stock, as one row in the order of drawing. Its cards are
# stored plus one, so that zeros end it, and `drawn` of them are in the waste. `forced` is what may
# come next, for `forced_card`. To be stored or copied, all is overlaid by `cells` or `words`.
COUNTER_CELLS = 3
_TALON = 2 * MOST_PILES + 8
_FIELDS: Any = {
    "cells": ((np.uint16, COUNTER_CELLS + MOST_PILES), 0),
    "words": ((np.int64, _TALON // 8), 0),
    "redeals": ((np.int8, MOST_COUNTERS), 0),
    "forced": (np.uint8, MOST_COUNTERS),
    "drawn": (np.uint8, MOST_COUNTERS + 1),
    "talon_size": (np.uint8, MOST_COUNTERS + 2),
    "forced_card": (np.int8, MOST_COUNTERS + 3),
    "piles": ((np.uint16, MOST_PILES), 2 * COUNTER_CELLS),
    "talon": ((np.int8, MOST_CARDS + 8), _TALON),
    "talon_cells": ((np.uint16, MOST_CARDS // 2 + 4), _TALON),
    "talon_words": ((np.int64, MOST_CARDS // 8 + 1), _TALON),
}
POSITION = np.dtype(_FIELDS)


@inlined
def stack_on(stacks: Record, position: Record, pile: int) -> Record:
    """The cards on a pile."""
    return stacks.all[position.piles[pile]]


@inlined
def is_empty(game: Record, position: Record, pile: int) -> bool:
    """Whether a pile holds no card. The empty stacks have the first ids."""
    return bool(position.piles[pile] < game.pile_count)


@inlined
def talon_card(position: Record, index: int) -> int:
    """A card of the talon, counted from the bottom of the waste."""
    card: int = position.talon[index] - 1
    return card


@compiled
def empty_columns(game: Record, position: Record) -> int:
    """How many columns hold no card."""
    count = 0
    for index in range(game.columns.count):
        count += is_empty(game, position, game.columns.piles[index])
    return count
