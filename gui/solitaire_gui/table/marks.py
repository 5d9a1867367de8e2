"""Outlines and arrows that draw the eye to cards."""

from collections.abc import Iterable
from enum import Enum

from PySide6.QtCore import QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen
from PySide6.QtWidgets import QGraphicsPathItem

from solitaire_core import Action, Move
from solitaire_gui.table.arrows import arrow_path
from solitaire_gui.table.card_item import IN_THE_AIR
from solitaire_gui.table.scene import Table
from solitaire_gui.table.spots import Spot, lifted_spot, spots_in_sight, top_spot
from solitaire_gui.themes.blank import CARD_HEIGHT, CORNER_RADIUS
from solitaire_gui.widgets import tint

_EDGE = "#b0101418"
_ARROW_TINT = 70


class Mark(Enum):
    """Why a card is marked: a colour, how strongly it tints, and whether it takes in the group."""

    LANDING = ("#19c8ff", 42, False)
    TARGET = ("#ffd23f", 50, False)
    AIM = ("#ffd23f", 120, False)
    CHOICE = ("#ff9f1c", 70, False)
    HELD = ("#3d9bff", 30, True)
    HINT = ("#ffc61a", 40, True)
    MISTAKE = ("#ff4d4d", 40, True)
    PLAYED = ("#f4f6f8", 0, True)
    CAUSE = ("#19c8ff", 0, False)
    CURSOR = ("#e63ef0", 0, False)


class Marks:
    """The marks on one table. They are drawn where the cards come to rest."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._spots: dict[Mark, list[Spot]] = {}
        self._items: dict[Mark, list[QGraphicsPathItem]] = {}
        self._actions: dict[Mark, Action] = {}

    @property
    def hinted(self) -> Action | None:
        """The action of the hint that shows, if one does."""
        return self._actions.get(Mark.HINT)

    def spots(self, mark: Mark) -> list[Spot]:
        """Where a mark shows now."""
        return self._spots.get(mark, [])

    def arrow_boxes(self) -> list[QRectF]:
        """The place of each arrow that shows."""
        moves = (mark for mark, action in self._actions.items() if isinstance(action, Move))
        return [self._items[mark][-1].boundingRect() for mark in moves]

    def put(self, mark: Mark, spots: Iterable[Spot]) -> None:
        """Show a mark at these spots, and nowhere else."""
        spots = list(spots)
        if spots != self.spots(mark):
            self._spots[mark] = spots
            self._actions.pop(mark, None)
            self._draw(mark)

    def point_out(self, mark: Mark, action: Action) -> None:
        """Mark the cards of an action, with an arrow to where they go."""
        self.clear(Mark.LANDING)
        state, self._actions[mark] = self._table.state, action
        if isinstance(action, Move):
            self._spots[mark] = [lifted_spot(state, action), top_spot(state, action.target)]
        else:
            self._spots[mark] = [top_spot(state, action.pile)]
        self._draw(mark)

    def clear(self, *marks: Mark) -> None:
        """Take these marks off the table."""
        for mark in marks:
            self.put(mark, [])

    def redraw(self) -> None:
        """Follow the cards to a new layout."""
        for mark in self._spots:
            self._draw(mark)

    def _draw(self, mark: Mark) -> None:
        for item in self._items.pop(mark, []):
            self._table.removeItem(item)
        spots = self.spots(mark)
        self._items[mark] = [item for spot in spots for item in self._outline(mark, spot)]
        if isinstance(self._actions.get(mark), Move):
            self._items[mark] += self._arrow(mark, *spots)
        for item in self._items[mark]:
            item.setParentItem(self._table.root)

    def _outline(self, mark: Mark, spot: Spot) -> list[QGraphicsPathItem]:
        table, (colour, alpha, whole_group) = self._table, mark.value
        box, layer = table.geometry.box(table.state, spot), table.layer(spot) + 0.5
        exposed = table.geometry.exposed(table.state, spot)
        if whole_group:
            top = top_spot(table.state, spot.pile)
            box, layer = box.united(table.geometry.box(table.state, top)), table.layer(top) + 0.5
        elif mark is Mark.CURSOR:
            box, layer = exposed, table.layer(top_spot(table.state, spot.pile)) + 0.7
        elif exposed != box and spot.count(table.state) > 1:
            box, layer = exposed, table.layer(top_spot(table.state, spot.pile)) + 0.5
        scale = table.geometry.scale
        path = _rounded(self._drawn_part(box, spot), scale)
        # Not colour alone tells the card in hand from those that it could go to.
        width = max(2.6 * scale, 2) * (1.8 if mark is Mark.HELD else 1)
        return [
            _item(path, QPen(QColor(_EDGE), width + 1.5), tint(colour, alpha), layer),
            _item(path, QPen(QColor(colour), width), Qt.GlobalColor.transparent, layer + 0.1),
        ]

    def _drawn_part(self, box: QRectF, spot: Spot) -> QRectF:
        """Leave out what a deck of another shape than ours does not fill of its cards' places."""
        table, drawn = self._table, self._table.images.box
        side, foot = drawn.left(), CARD_HEIGHT - drawn.bottom()
        margins = QMarginsF(side, 0, side, foot) * table.geometry.scale
        return box.intersected(table.geometry.area(table.state, spot.pile) - margins)

    def _arrow(self, mark: Mark, source: Spot, target: Spot) -> list[QGraphicsPathItem]:
        """It passes behind each rank and suit in its way, and leaves only a tint there."""
        geometry, state = self._table.geometry, self._table.state
        start, end = (geometry.exposed(state, spot) for spot in (source, target))
        # Both ends keep clear of their card's rank and suit.
        leave, arrive = (0.28, -0.34) if end.center().x() >= start.center().x() else (-0.52, 0.25)
        tail = start.center() + QPointF(start.width() * leave, 0)
        tip = end.center() + QPointF(end.width() * arrive, end.height() * 0.08)
        indexes = self._indexes()
        path = arrow_path(tail, tip, geometry.scale, indexes, self._table.sceneRect())
        colour, faint = QColor(mark.value[0]), tint(mark.value[0], _ARROW_TINT)
        return [
            _item(path, QPen(Qt.PenStyle.NoPen), faint, 3 * IN_THE_AIR),
            _item(path.subtracted(indexes), QPen(QColor(_EDGE), 1.3), colour, 3 * IN_THE_AIR + 1),
        ]

    def _indexes(self) -> QPainterPath:
        state, path = self._table.state, QPainterPath()
        path.setFillRule(Qt.FillRule.WindingFill)
        piles = self._table.geometry.piles
        for spot in (spot for pile in piles for spot in spots_in_sight(state, pile)):
            if state[spot.pile][spot.index].face_up:
                path.addRect(self._table.geometry.index_box(state, spot))
        return path


def _item(
    path: QPainterPath, pen: QPen, fill: QColor | Qt.GlobalColor, layer: float
) -> QGraphicsPathItem:
    item = QGraphicsPathItem(path)
    item.setPen(pen)
    item.setBrush(fill)
    item.setZValue(layer)
    return item


def _rounded(box: QRectF, scale: float) -> QPainterPath:
    path, radius = QPainterPath(), CORNER_RADIUS * scale
    path.addRoundedRect(box.adjusted(-scale, 0, scale, 0), radius, radius)
    return path
