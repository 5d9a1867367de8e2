"""Where everything lies on a table of a given size. Nothing here needs a window."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solitaire_core import Fan, Kind, Pile, State
from solitaire_gui.table.fans import (
    COMFORTABLE_STEP,
    FACE_DOWN_STEP,
    LEAST_FACE_DOWN_STEP,
    blocker_of,
    column_steps,
    row_steps,
    side_step,
)
from solitaire_gui.table.needs import Needs
from solitaire_gui.table.spots import SLOT, Spot, first_in_sight
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH
from solitaire_gui.themes.faces import INDEX_WIDTH, STRIP

# In card units.
_MARGIN = 12
_NUMBER = 17
_ROW = CARD_HEIGHT + _NUMBER
_LEAST_GAP, _MOST_GAP = 9, 36
_HEADING = 44
# Free felt for messages, under columns that never grow.
_FOOT = 90
# The least room for a column that grows: as a rule, under a waste's own row and under other rows.
_COLUMN_ROOM = 10 * STRIP
_UNDER_WASTE_ROOM = 7 * STRIP
_LEAST_COLUMN_ROOM = 3 * STRIP
_ROW_ROOM = 224

_WAYS = {Fan.DOWN: QPointF(0, 1), Fan.RIGHT: QPointF(1, 0), Fan.LEFT: QPointF(-1, 0)}

# Cards larger than this shrink towards it, to leave a long column comfortable.
_LARGE_SCALE = 1.4


class Geometry:
    """The places of some piles and their cards, in the pixels of a table.

    `piles` has them as they lie and are fanned, in the order of the arrow keys. If they are
    `is_beside`, those that the game puts above its columns lie at their sides.
    """

    def __init__(
        self, piles: Sequence[Pile], size: QSizeF, needs: Needs, is_beside: bool = False
    ) -> None:
        self.size, self.needs, self.is_beside = size, needs, is_beside
        self.piles = sorted(piles, key=lambda p: (p.x, p.y) if is_beside else (p.y, p.x))
        self.order = _stacking_order(piles)
        self._by_id = {pile.id: pile for pile in piles}
        self._blockers = {pile.id: blocker_of(pile, piles) for pile in piles}
        self._top = top = min(pile.y for pile in piles)
        least_pitch = CARD_WIDTH + _LEAST_GAP
        left = min(pile.x - self._left_of(pile) / least_pitch for pile in piles)
        across = max(p.x - left + self._reserved(p, Fan.RIGHT) / least_pitch for p in piles)
        is_captioned = is_beside or any(self.has_caption(p) and p.y < top + 0.1 for p in piles)
        headroom = _NUMBER - _MARGIN + 2 if is_captioned else 0
        height = self._height() + headroom * (not is_beside)
        self.scale = min(
            size.width() / (across * least_pitch + CARD_WIDTH + 2 * _MARGIN),
            self._scale_for(height),
        )
        self.card_size = QSizeF(CARD_WIDTH, CARD_HEIGHT) * self.scale

        table = size / self.scale
        pitch = min(
            (table.width() - CARD_WIDTH - 2 * _MARGIN) / (across or 1),
            CARD_WIDTH + self._widest_gap(),
        )
        x = (table.width() - across * pitch - CARD_WIDTH) / 2
        is_open_below = any(not pile.capacity for pile in self._columns())
        y = _MARGIN if is_beside or is_open_below else (table.height() - height) / 2
        self._origins = {
            pile.id: QPointF(x + (pile.x - left) * pitch, y + headroom + (pile.y - top) * _ROW)
            for pile in piles
        }

    @property
    def strip(self) -> float:
        """The pixels that show of each face-up card in a long column."""
        down, up, _ = self.needs.column
        room = min(map(self._room, self._columns()), default=0) - down * LEAST_FACE_DOWN_STEP
        return min(room / max(up - 1, 1), STRIP) * self.scale

    def pile(self, id: str) -> Pile:
        """The pile as it lies here."""
        return self._by_id[id]

    def has_caption(self, pile: Pile) -> bool:
        """Whether a column's number or a reserve's name stands above the pile."""
        if pile.kind is not Kind.RESERVE:
            return has_number(pile)
        return not (pile.covered_by or any(pile.id in other.covered_by for other in self.piles))

    def part_in_sight(self, pile: Pile) -> int:
        """How many card units of a slot's height the next in a heap of them leaves in sight."""
        below = (p.y - pile.y for p in self.piles if p.x == pile.x and p.y > pile.y)
        return round(min(min(below, default=1) * _ROW, CARD_HEIGHT))

    def slot(self, pile: str) -> QRectF:
        """The place of a pile's bottom card."""
        return QRectF(self._origins[pile] * self.scale, self.card_size)

    def boxes(self, state: State, pile: str) -> list[QRectF]:
        """The place of each card of a pile, from the bottom up."""
        origin = self._origins[pile]
        return [
            QRectF((origin + offset) * self.scale, self.card_size)
            for offset in self._offsets(state, self.pile(pile))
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
        pile = self.pile(spot.pile)
        if pile.fan not in (Fan.LEFT, Fan.RIGHT) or spot.count(state) < 2:
            return 0
        offsets = self._offsets(state, pile)
        step = round(offsets[spot.index + 1].x() - offsets[spot.index].x())
        # Even widths only: each new one means painting every card of the fan again.
        return 2 * int(step / 2) if step < INDEX_WIDTH else 0

    def area(self, state: State, pile: str) -> QRectF:
        """The place of a pile with all its cards."""
        return self.slot(pile).united(self.box(state, Spot(pile, len(state[pile]) - 1)))

    def drop_zone(self, state: State, pile: str) -> QRectF:
        """A pile's area, and for a column the free table below it."""
        zone = self.area(state, pile)
        if self.pile(pile) in self._columns():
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

    def _columns(self) -> list[Pile]:
        """The piles that may fan down to the table's edge, but for a waste."""
        fans = (p for p in self.piles if p.fan is Fan.DOWN and p.id not in self.needs.wastes)
        return [pile for pile in fans if not self._blockers[pile.id]]

    def _widest_gap(self) -> float:
        """Piles that overlap must go on overlapping, and a grid of single cards stay even."""
        if any(pile.covered_by for pile in self.piles):
            return _LEAST_GAP
        return _MOST_GAP if any(map(has_number, self.piles)) else _NUMBER

    def _height(self) -> float:
        """The least that the piles need, with their fans."""
        reaches = ((p.y - self._top) * _ROW + self._reserved(p, Fan.DOWN) for p in self.piles)
        return max(reaches) + CARD_HEIGHT

    def _scale_for(self, height: float) -> float:
        """The scale that fits this height, or a large card's that also fits a long column."""
        down, up, _ = self.needs.column
        long = down * LEAST_FACE_DOWN_STEP + (up - 1) * COMFORTABLE_STEP
        rooms = (
            self._reserved(p, Fan.DOWN) for p in self._columns() if not (p.shown or p.capacity)
        )
        height += 2 * _MARGIN
        roomy = height + max(long - min(rooms, default=long), 0)
        return min(self.size.height() / height, max(self.size.height() / roomy, _LARGE_SCALE))

    def _left_of(self, pile: Pile) -> float:
        return _HEADING if pile.id in self.needs.headings else self._reserved(pile, Fan.LEFT)

    def _reserved(self, pile: Pile, fan: Fan) -> float:
        """The room that the table must keep for a fan that no other pile limits."""
        if pile.fan is not fan or self._blockers[pile.id]:
            return 0
        step, most = (
            (STRIP, self._column_room(pile)) if fan is Fan.DOWN else (side_step(pile), _ROW_ROOM)
        )
        cards = pile.shown or pile.capacity
        return min((cards - 1) * step, most) if cards else most

    def _column_room(self, pile: Pile) -> float:
        down, up, grows = self.needs.column
        if pile.id in self.needs.wastes:
            return _LEAST_COLUMN_ROOM
        # Beside the other piles, the columns get the row that those have left, and the cards stay
        # the size that they were.
        room = _COLUMN_ROOM + _ROW * self.is_beside
        if not (grows or self.is_beside):
            return min(down * FACE_DOWN_STEP + (up - 1) * STRIP + _FOOT, room)
        # Under several rows of piles, full room would leave every card too small.
        least = _UNDER_WASTE_ROOM if self.needs.wastes else _LEAST_COLUMN_ROOM
        return max(room - _ROW * max(pile.y - self._top - 1, 0), least)

    def _offsets(self, state: State, pile: Pile) -> list[QPointF]:
        cards = state[pile]
        if pile.fan is Fan.NONE or not cards:
            return [QPointF()] * len(cards)
        first = first_in_sight(state, pile)
        covered, room = cards[first:-1], self._room(pile)
        if pile.fan is Fan.DOWN:
            steps = column_steps(covered, room, may_overflow=not self._blockers[pile.id])
        else:
            steps = row_steps(covered, room, side_step(pile))
        way = _WAYS[pile.fan]
        return [way * reach for reach in accumulate([0.0] * (first + 1) + steps)]

    def _room(self, pile: Pile) -> float:
        """How far from its slot a fan's top card may lie."""
        blocker = self._blockers[pile.id]
        edge = QPointF(self.size.width(), self.size.height()) / self.scale
        if pile.fan is Fan.LEFT:
            edge = QPointF(-CARD_WIDTH, 0)
        reach = (self._origins[blocker.id] if blocker else edge) - self._origins[pile.id]
        if pile.fan is Fan.RIGHT and pile.id in self.needs.wastes:
            # It ends well clear of the next pile, or in line with the last.
            last = max(origin.x() for origin in self._origins.values()) - self._origins[pile.id].x()
            return max(reach.x() - CARD_WIDTH - _NUMBER, 0) if blocker else max(last, _ROW_ROOM)
        if pile.fan is not Fan.DOWN:
            return max(abs(reach.x()) - CARD_WIDTH - _LEAST_GAP / 2, 0)
        has_room_for_number = blocker and self.has_caption(blocker) and reach.y() > 1.1 * _ROW
        return max(
            reach.y() - CARD_HEIGHT - (_NUMBER if has_room_for_number else _LEAST_GAP / 2), 0
        )


def has_number(pile: Pile) -> bool:
    """Whether the pile's number is shown above it. Hints and keys know a column by that."""
    return pile.kind is Kind.TABLEAU and pile.fan is not Fan.NONE


def _stacking_order(piles: Sequence[Pile]) -> list[Pile]:
    """The piles from the lowest to the uppermost: each lies over those that it covers."""
    heights = dict.fromkeys((pile.id for pile in piles), 0)
    covers = [(pile.id, cover) for pile in piles for cover in pile.covered_by]
    for _ in piles:
        for under, over in covers:
            heights[over] = max(heights[over], heights[under] + 1)
    return sorted(piles, key=lambda pile: (heights[pile.id], pile.y, pile.x))
