"""Where words can lie on the table and hide no card."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solitaire_gui.look import px
from solitaire_gui.table.scene import Table

# The felt that is left around the words.
CLEARANCE = 10


def card_boxes(table: Table) -> list[QRectF]:
    """The place of each pile that has cards."""
    state = table.state
    return [table.geometry.area(state, pile.id) for pile in state.piles if state[pile]]


def free_room(
    sizes: Sequence[QSizeF],
    table: QRectF,
    taken: Sequence[QRectF],
    concerned: Sequence[QRectF] = (),
) -> QRectF:
    """The free place of one of these sizes that is nearest the `concerned`, or else the foot.

    A later size, or a place at the very edge, must be clearly nearer. On a full table it is the
    place that hides least: first of the `concerned`, then of the upper parts of what is `taken`,
    where the ranks are.
    """
    gap = px(CLEARANCE)
    aims = concerned or [QRectF(table.center().x(), table.bottom(), 0, 0)]
    obstacles = [*taken, *concerned]
    rooms = {0: table.adjusted(gap, gap, -gap, -gap), 4 * gap: table}
    places = [
        (_remoteness(place, aims) + 2 * gap * rank + cramped, place)
        for rank, size in enumerate(sizes)
        for cramped, room in rooms.items()
        for place in _places(size, room, obstacles, aims)
    ]
    nearest_first = [place for _, place in sorted(places, key=lambda each: each[0])]
    free = (place for place in nearest_first if not any(map(place.intersects, obstacles)))
    ranks = [box.adjusted(0, 0, 0, -0.7 * min(box.width(), box.height())) for box in taken]
    # Words about no card in particular stay in the middle, at the cost of a few cards' feet.
    spared = (concerned, ranks, taken) if concerned else (ranks,)
    return next(free, None) or min(
        nearest_first, key=lambda at: [_hidden(at, boxes) for boxes in spared]
    )


def _places(
    size: QSizeF, room: QRectF, obstacles: Sequence[QRectF], aims: Sequence[QRectF]
) -> Iterator[QRectF]:
    """Those in line with an aim, or beside an obstacle. The best place is one of them."""
    gap, width, height = px(CLEARANCE), size.width(), size.height()
    xs = {x for box in obstacles for x in (box.right() + gap, box.left() - gap - width)}
    ys = {y for box in obstacles for y in (box.bottom() + gap, box.top() - gap - height)}
    xs |= {aim.center().x() - width / 2 for aim in aims}
    ys |= {aim.center().y() - height / 2 for aim in aims}
    for x in {round(max(min(x, room.right() - width), room.left())) for x in xs}:
        for y in {round(max(min(y, room.bottom() - height), room.top())) for y in ys}:
            yield QRectF(QPointF(x, y), size)


def _remoteness(place: QRectF, aims: Sequence[QRectF]) -> float:
    """The way to the nearest aim. The way between the centres breaks near ties."""
    aside = sum((aim.center() - place.center()).manhattanLength() for aim in aims) / len(aims)
    return min(distance(place, aim) for aim in aims) + aside / 2


def distance(one: QRectF, other: QRectF) -> float:
    """The way across and down between the nearest edges."""
    across = max(one.left() - other.right(), other.left() - one.right(), 0)
    return across + max(one.top() - other.bottom(), other.top() - one.bottom(), 0)


def _hidden(place: QRectF, boxes: Sequence[QRectF]) -> float:
    return sum(part.width() * part.height() for part in map(place.intersected, boxes))
