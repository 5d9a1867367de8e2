"""Moving the piles that lie above the columns to their sides, to give them more room."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from solitaire_core import Fan, Kind, Pile

_MOST_ROWS = 4
# As parts of the usual distance between piles: a closer row, and each further card of a fan.
_ROW = 0.94
_FANNED_CARD = 0.52


def beside(piles: Sequence[Pile], side: str) -> list[Pile] | None:
    """The piles with the upper ones on the "left", the "right" or else the side that is nearer.

    It is None unless the game is one row of columns under piles of a fixed size.
    """
    level = max(pile.y for pile in piles)
    row = [replace(pile, y=0) for pile in piles if pile.y == level]
    upper = sorted((pile for pile in piles if pile.y < level), key=lambda pile: (pile.x, pile.y))
    has_columns = any(pile.fan is Fan.DOWN for pile in row)
    if not (upper and has_columns and all(map(_is_movable, upper))) or _overlap(piles):
        return None
    left: list[list[Pile]] = []
    right: list[list[Pile]] = []
    for _, group in groupby(upper, key=lambda pile: pile.kind is Kind.FOUNDATION):
        stacks = _stacks(alike := list(group))
        is_nearer_left = _middle(alike) < _middle(row)
        goes_left = side == "left" or (side != "right" and is_nearer_left)
        (left if goes_left else right).extend(stacks)
    start = min(pile.x for pile in row) - sum(map(_width, left))
    return [*_placed(left, start), *row, *_placed(right, max(pile.x for pile in row) + 1)]


def _is_movable(pile: Pile) -> bool:
    return pile.fan is Fan.NONE or pile.shown == 1 or (pile.fan is Fan.RIGHT and bool(pile.shown))


def _middle(piles: Sequence[Pile]) -> float:
    return sum(pile.x for pile in piles) / len(piles)


def _overlap(piles: Sequence[Pile]) -> bool:
    return any(pile.covered_by for pile in piles)


def _stacks(piles: list[Pile]) -> list[list[Pile]]:
    """The piles, in lots that fit one above the other."""
    return [piles[first : first + _MOST_ROWS] for first in range(0, len(piles), _MOST_ROWS)]


def _width(stack: Sequence[Pile]) -> float:
    fanned = (pile.shown or 1 for pile in stack if pile.fan is Fan.RIGHT)
    return 1 + _FANNED_CARD * (max(fanned, default=1) - 1)


def _placed(stacks: Sequence[Sequence[Pile]], x: float) -> list[Pile]:
    placed = []
    for stack in stacks:
        placed += [replace(pile, x=x, y=_ROW * row) for row, pile in enumerate(stack)]
        x += _width(stack)
    return placed
