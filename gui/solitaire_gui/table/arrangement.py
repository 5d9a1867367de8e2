"""Which way the piles lie: as their author drew them, or moved to give others more room."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from PySide6.QtCore import QSizeF

from solitaire_core import Fan, Kind, Pile
from solitaire_core.plugins.validation import overlapping
from solitaire_gui.table.geometry import Geometry
from solitaire_gui.table.needs import Needs

# The pixels that must show of each face-up card in a long column.
_READABLE = 16
# Finished runs move aside unless the cards would shrink to less than this share of their size.
_LEAST_SHRINK = 0.86

_MOST_ROWS = 4
_MOST_IN_A_SIDE_WASTE = 24
# As parts of the usual distance between piles: a closer row, each further card of a fan or run
# of a heap, and the space between the columns and the piles beside them.
_ROW = 0.94
_FANNED_CARD = 0.52
_HEAPED_RUN = 0.2
_APART = 0.35
# The same for each card of a waste, and the furthest that a pile gives way to one.
_WASTE_CARD = 1 / 6
_MOST_SHIFT = 2


def arranged(piles: Sequence[Pile], needs: Needs, size: QSizeF, layout: str) -> Geometry:
    """The geometry for the setting: "automatic", "above", "left" or "right"."""
    above = Geometry(_as_drawn(piles, needs), size, needs)
    if layout == "above" or (moved := _beside(piles, needs, layout)) is None:
        return above
    aside = Geometry(moved, size, needs, is_beside=True)
    is_cramped = above.strip < min(_READABLE, aside.strip)
    is_cramped &= all(cards <= _MOST_IN_A_SIDE_WASTE for cards in needs.wastes.values())
    frees_a_row = needs.whole_runs and aside.scale >= _LEAST_SHRINK * above.scale
    return aside if layout != "automatic" or is_cramped or frees_a_row else above


def _as_drawn(piles: Sequence[Pile], needs: Needs) -> Sequence[Pile]:
    """The author's piles, with the wastes fanned and given room where there is any."""
    for id, cards in needs.wastes.items():
        piles = [replace(pile, fan=Fan.RIGHT) if pile.id == id else pile for pile in piles]
        waste = next(pile for pile in piles if pile.id == id)
        moved = _making_room(piles, waste, cards * _WASTE_CARD)
        if len(overlapping(moved)) <= len(overlapping(piles)):
            piles = moved
    return piles


def _making_room(piles: Sequence[Pile], waste: Pile, wanted: float) -> list[Pile]:
    """The waste's row spreads out, or if that cannot do, the waste gets a row of its own."""
    row = [pile for pile in piles if abs(pile.y - waste.y) < 1]
    left, right = min(pile.x for pile in piles), max(pile.x for pile in piles)
    after = [pile for pile in row if pile.x > waste.x]
    lacking = wanted - (min((pile.x - 1 for pile in after), default=right) - waste.x)
    if after and lacking > 2 * _MOST_SHIFT and not any(map(_is_fixed, row)):
        lower = [replace(p, y=p.y + (p.y >= waste.y + 1)) for p in piles if p is not waste]
        return [*lower, replace(waste, x=left, y=waste.y + 1)]
    most = min(lacking / 2, _MOST_SHIFT) if after else min(lacking, min(p.x for p in row) - left)
    shifts = {p.id: max(most, 0) * (1 if p in after else -1) for p in row if not _is_fixed(p)}
    return [replace(pile, x=pile.x + shifts.get(pile.id, 0)) for pile in piles]


def _is_fixed(pile: Pile) -> bool:
    return pile.kind is Kind.TABLEAU or bool(pile.covered_by)


def _beside(piles: Sequence[Pile], needs: Needs, side: str) -> list[Pile] | None:
    """The piles with the upper ones on the "left", the "right" or else the side that is nearer.

    It is None unless the game is one row of columns under piles of a fixed size, and wastes.
    """
    level = max(pile.y for pile in piles)
    row = [replace(pile, y=0) for pile in piles if pile.y == level]
    upper = sorted((pile for pile in piles if pile.y < level), key=lambda pile: (pile.x, pile.y))
    if (
        not (upper and any(pile.fan is Fan.DOWN for pile in row))
        or not all(_is_movable(pile) or pile.id in needs.wastes for pile in upper)
        or any(pile.covered_by for pile in piles)
        or any(pile.id in needs.wastes for pile in row)
    ):
        return None
    left: list[list[Pile]] = []
    right: list[list[Pile]] = []
    for group in _groups(upper, needs):
        is_nearer_left = _middle(group[:1] if needs.whole_runs else group) < _middle(row)
        goes_left = side == "left" or (side != "right" and is_nearer_left)
        (left if goes_left else right).extend(_stacks(group, needs))
    start = min(pile.x for pile in row) - sum(map(_width, left)) - _APART
    end = max(pile.x for pile in row) + 1 + _APART
    return [*_placed(left, start), *row, *_placed(right, end)]


def _is_movable(pile: Pile) -> bool:
    return pile.fan is Fan.NONE or pile.shown == 1 or (pile.fan is Fan.RIGHT and bool(pile.shown))


def _middle(piles: Sequence[Pile]) -> float:
    return sum(pile.x for pile in piles) / len(piles)


def _groups(piles: list[Pile], needs: Needs) -> list[list[Pile]]:
    """Neighbours that move together. Finished runs take so little room that they join the rest."""
    if needs.whole_runs:
        return [sorted(piles, key=lambda pile: pile.kind is Kind.FOUNDATION)]
    groups = groupby(piles, key=lambda p: p.kind is Kind.FOUNDATION and p.id not in needs.wastes)
    return [list(group) for _, group in groups]


def _stacks(piles: list[Pile], needs: Needs) -> list[list[Pile]]:
    """The piles in lots that fit one above the other, each at its height."""
    stacks: list[list[Pile]] = []
    y = float(_MOST_ROWS)
    heap = [pile for pile in piles if needs.whole_runs and pile.kind is Kind.FOUNDATION]
    for pile in piles:
        # A heap stays in one piece.
        below = (len(heap) - 1) * _HEAPED_RUN if pile in heap else 0
        if pile not in heap[1:] and y + below > _MOST_ROWS - 1:
            stacks.append([])
            y = 0
        if pile.id in needs.wastes:
            stacks[-1].append(replace(pile, y=y, fan=Fan.DOWN, shown=_MOST_IN_A_SIDE_WASTE))
            y = _MOST_ROWS
        elif pile in heap:
            stacks[-1].append(replace(pile, y=y))
            y += _HEAPED_RUN
        else:
            stacks[-1].append(replace(pile, y=y))
            has_space = needs.whole_runs or any(each.kind is Kind.RESERVE for each in piles)
            y += 1 if has_space else _ROW
    return stacks


def _width(stack: Sequence[Pile]) -> float:
    fanned = (pile.shown or 1 for pile in stack if pile.fan is Fan.RIGHT)
    return 1 + _FANNED_CARD * (max(fanned, default=1) - 1)


def _placed(stacks: Sequence[Sequence[Pile]], x: float) -> list[Pile]:
    placed = []
    for stack in stacks:
        placed += [replace(pile, x=x) for pile in stack]
        x += _width(stack)
    return placed
