"""Where everything lies on a table of a given size. Nothing here needs a window."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solitaire_core import Card, Fan, Kind, Pile, State
from solitaire_gui.table.arrangement import beside
from solitaire_gui.table.spots import SLOT, Spot, first_in_sight
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH
from solitaire_gui.themes.faces import INDEX_WIDTH, STRIP

# In card units.
_MARGIN = 12
_NUMBER = 17
_ROW = CARD_HEIGHT + _NUMBER
_LEAST_GAP, _MOST_GAP = 9, 36
_COLUMN_ROOM = 10 * STRIP
_LEAST_COLUMN_ROOM = 3 * STRIP
# A sideways fan of a few cards shows their usual index, and a long one a narrower index.
_SIDE_STEP, _EDGE_STEP = INDEX_WIDTH, 40
_ROW_ROOM = 224
_FACE_DOWN_STEP = 11
_LEAST_FACE_DOWN_STEP = 6
_COMFORTABLE_STEP = 20

_WAYS = {Fan.DOWN: QPointF(0, 1), Fan.RIGHT: QPointF(1, 0), Fan.LEFT: QPointF(-1, 0)}

# Piles move to the sides by themselves only if the cards keep this much of their size.
_LEAST_SHRINK = 0.88


class Geometry:
    """The places of some piles and their cards, in the pixels of a table.

    `piles` has them as they lie, in the order of the arrow keys. If they are `is_beside`, those
    that the game puts above its columns lie at their sides.
    """

    def __init__(self, piles: Sequence[Pile], size: QSizeF, is_beside: bool = False) -> None:
        self.size, self.is_beside = size, is_beside
        self.piles = sorted(piles, key=lambda p: (p.x, p.y) if is_beside else (p.y, p.x))
        self.order = _stacking_order(piles)
        self._blockers = {pile.id: _blocker(pile, piles) for pile in piles}
        least_pitch = CARD_WIDTH + _LEAST_GAP
        self._top = top = min(pile.y for pile in piles)
        left = min(pile.x - self._reserved(pile, Fan.LEFT) / least_pitch for pile in piles)
        across = max(p.x - left + self._reserved(p, Fan.RIGHT) / least_pitch for p in piles)
        height = max((p.y - top) * _ROW + self._reserved(p, Fan.DOWN) for p in piles) + CARD_HEIGHT
        is_numbered = not is_beside and any(has_number(p) and p.y < top + 0.1 for p in piles)
        headroom = _NUMBER - _MARGIN + 2 if is_numbered else 0
        height += headroom
        self.scale = min(
            size.width() / (across * least_pitch + CARD_WIDTH + 2 * _MARGIN),
            size.height() / (height + 2 * _MARGIN),
        )
        self.card_size = QSizeF(CARD_WIDTH, CARD_HEIGHT) * self.scale

        table = size / self.scale
        # Piles that overlap must go on overlapping, however wide the window.
        gap = _LEAST_GAP if any(pile.covered_by for pile in piles) else _MOST_GAP
        pitch = min((table.width() - CARD_WIDTH - 2 * _MARGIN) / (across or 1), CARD_WIDTH + gap)
        x = (table.width() - across * pitch - CARD_WIDTH) / 2
        has_columns = any(self._reserved(pile, Fan.DOWN) for pile in piles)
        y = _NUMBER if is_beside else _MARGIN if has_columns else (table.height() - height) / 2
        self._origins = {
            pile.id: QPointF(x + (pile.x - left) * pitch, y + headroom + (pile.y - top) * _ROW)
            for pile in piles
        }

    def slot(self, pile: str) -> QRectF:
        """The place of a pile's bottom card."""
        return QRectF(self._origins[pile] * self.scale, self.card_size)

    def boxes(self, state: State, pile: str) -> list[QRectF]:
        """The place of each card of a pile, from the bottom up."""
        origin = self._origins[pile]
        return [
            QRectF((origin + offset) * self.scale, self.card_size)
            for offset in self._offsets(state, state.pile(pile))
        ]

    def box(self, state: State, spot: Spot) -> QRectF:
        """The place of one card, or of the pile's slot."""
        if spot.index == SLOT:
            return self.slot(spot.pile)
        return self.boxes(state, spot.pile)[spot.index]

    def exposed(self, state: State, spot: Spot) -> QRectF:
        """The part of a card that the next one in its fan leaves uncovered."""
        box = self.box(state, spot)
        if spot.index != SLOT and spot.count(state) > 1:
            over = self.box(state, Spot(spot.pile, spot.index + 1))
            if over.top() > box.top():
                box.setBottom(over.top())
            elif over.left() > box.left():
                box.setRight(over.left())
            elif over.left() < box.left():
                box.setLeft(over.right())
        return box.intersected(QRectF(QPointF(), self.size))

    def index_box(self, state: State, spot: Spot) -> QRectF:
        """The place of a card's rank and suit."""
        shown = self.exposed(state, spot)
        size = QSizeF(INDEX_WIDTH, STRIP * (2 if self.edge(state, spot) else 1)) * self.scale
        return shown.intersected(QRectF(shown.topLeft(), size))

    def edge(self, state: State, spot: Spot) -> int:
        """The width that shows of a card whose usual index does not: negative on its right."""
        pile = state.pile(spot.pile)
        if pile.fan not in (Fan.LEFT, Fan.RIGHT) or spot.count(state) < 2:
            return 0
        offsets = self._offsets(state, pile)
        step = round(offsets[spot.index + 1].x() - offsets[spot.index].x())
        return step if step < INDEX_WIDTH else 0

    def area(self, state: State, pile: str) -> QRectF:
        """The place of a pile with all its cards."""
        return self.slot(pile).united(self.box(state, Spot(pile, len(state[pile]) - 1)))

    def drop_zone(self, state: State, pile: str) -> QRectF:
        """A pile's area, and for a column the free table below it."""
        zone = self.area(state, pile)
        if self._reserved(state.pile(pile), Fan.DOWN):
            zone.setBottom(max(zone.bottom(), self.size.height()))
        return zone

    def spot_at(self, state: State, point: QPointF) -> Spot | None:
        """The uppermost card at a point, or else the empty pile there."""
        for pile in reversed(self.order):
            for index, box in reversed(list(enumerate(self.boxes(state, pile.id)))):
                if box.contains(point):
                    return Spot(pile.id, index)
        slots = (pile.id for pile in reversed(self.order) if not state[pile])
        return next((Spot(id) for id in slots if self.slot(id).contains(point)), None)

    def _reserved(self, pile: Pile, fan: Fan) -> float:
        """The room that the table must keep for a fan that no other pile limits."""
        if pile.fan is not fan or self._blockers[pile.id]:
            return 0
        # Beside the other piles, the columns get the row that those have left, and the cards stay
        # the size that they were.
        column: float = _COLUMN_ROOM + _ROW * self.is_beside
        # Under several rows of piles, full room would leave every card too small.
        column = max(column - _ROW * max(pile.y - self._top - 1, 0), _LEAST_COLUMN_ROOM)
        step, most = (STRIP, column) if fan is Fan.DOWN else (_side_step(pile), _ROW_ROOM)
        cards = pile.shown or pile.capacity
        return min((cards - 1) * step, most) if cards else most

    def _offsets(self, state: State, pile: Pile) -> list[QPointF]:
        cards = state[pile]
        if pile.fan is Fan.NONE or not cards:
            return [QPointF()] * len(cards)
        first = first_in_sight(state, pile.id)
        covered, room = cards[first:-1], self._room(pile)
        if pile.fan is Fan.DOWN:
            steps = column_steps(covered, room, may_overflow=not self._blockers[pile.id])
        else:
            steps = row_steps(covered, room, _side_step(pile))
        way = _WAYS[pile.fan]
        return [way * reach for reach in accumulate([0.0] * (first + 1) + steps)]

    def _room(self, pile: Pile) -> float:
        """How far from its slot a fan's top card may lie."""
        blocker = self._blockers[pile.id]
        edge = QPointF(self.size.width(), self.size.height()) / self.scale
        if pile.fan is Fan.LEFT:
            edge = QPointF(-CARD_WIDTH, 0)
        reach = (self._origins[blocker.id] if blocker else edge) - self._origins[pile.id]
        if pile.fan is not Fan.DOWN:
            return max(abs(reach.x()) - CARD_WIDTH - _LEAST_GAP / 2, 0)
        has_room_for_number = blocker and has_number(blocker) and reach.y() > 1.1 * _ROW
        return max(
            reach.y() - CARD_HEIGHT - (_NUMBER if has_room_for_number else _LEAST_GAP / 2), 0
        )


def arranged(piles: Sequence[Pile], size: QSizeF, layout: str) -> Geometry:
    """The geometry for the setting: "automatic", "above", "left" or "right"."""
    above, moved = Geometry(piles, size), beside(piles, layout)
    if layout == "above" or moved is None:
        return above
    aside = Geometry(moved, size, is_beside=True)
    return above if layout == "automatic" and aside.scale < _LEAST_SHRINK * above.scale else aside


def _blocker(pile: Pile, piles: Sequence[Pile]) -> Pile | None:
    """The nearest pile in the way of this one's fan."""
    if pile.fan is Fan.DOWN:
        below = [other for other in piles if abs(other.x - pile.x) < 1 and other.y > pile.y]
        return min(below, key=lambda other: other.y, default=None)
    way = -1 if pile.fan is Fan.LEFT else 1
    level = [p for p in piles if abs(p.y - pile.y) < 1 and (p.x - pile.x) * way > 0]
    return min(level, key=lambda other: other.x * way, default=None)


def has_number(pile: Pile) -> bool:
    """Whether the pile's number is shown above it. Hints and keys know a column by that."""
    return pile.kind is Kind.TABLEAU and pile.fan is not Fan.NONE


def _side_step(pile: Pile) -> float:
    return _SIDE_STEP if pile.shown or pile.capacity else _EDGE_STEP


def _stacking_order(piles: Sequence[Pile]) -> list[Pile]:
    """The piles from the lowest to the uppermost: each lies over those that it covers."""
    heights = dict.fromkeys((pile.id for pile in piles), 0)
    covers = [(pile.id, cover) for pile in piles for cover in pile.covered_by]
    for _ in piles:
        for under, over in covers:
            heights[over] = max(heights[over], heights[under] + 1)
    return sorted(piles, key=lambda pile: (heights[pile.id], pile.y, pile.x))


def column_steps(covered: Sequence[Card], room: float, may_overflow: bool) -> list[float]:
    """The height that shows of each covered card, if together they may take up `room`.

    Face-down cards give way first. Then face-up ones do, until they would be hard to read; from
    there the top card slides off the table's edge, since its strip is all that a player needs.
    """
    ups = sum(card.face_up for card in covered)
    downs = len(covered) - ups
    down = max((room - ups * STRIP) / max(downs, 1), _LEAST_FACE_DOWN_STEP)
    down = min(down, _FACE_DOWN_STEP, room / max(downs + ups, 1))
    left = room - downs * down
    up = min(left / max(ups, 1), STRIP)
    if may_overflow and up < _COMFORTABLE_STEP:
        up = min((left + CARD_HEIGHT - STRIP) / max(ups, 1), _COMFORTABLE_STEP)
    return [up if card.face_up else down for card in covered]


def row_steps(covered: Sequence[Card], room: float, full: float) -> list[float]:
    """The width that shows of each covered card in a sideways fan."""
    steps = [full if card.face_up else _FACE_DOWN_STEP for card in covered]
    squeeze = min(1, room / sum(steps)) if steps else 1
    return [step * squeeze for step in steps]
