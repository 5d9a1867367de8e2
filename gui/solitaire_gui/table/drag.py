"""A group of cards in the player's hand, and where they are meant to go."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF

from solitaire_core import Kind, Move, State
from solitaire_gui.table.geometry import Geometry
from solitaire_gui.table.marks import Mark, Marks
from solitaire_gui.table.scene import Table
from solitaire_gui.table.spots import Spot, top_spot

_STILL_AT_HOME = 0.5  # Of a card's area.
_REACH = 0.5  # Of its width.


class Drag:
    """Only the pictures move. The game does not change until the move has been played."""

    def __init__(self, table: Table, marks: Marks, spot: Spot, grip: QPointF) -> None:
        self._table, self._marks, self._source, self._grip = table, marks, spot.pile, grip
        state = table.state
        self._count = spot.count(state)
        self._legal = [
            move.target
            for move in table.rules.legal_moves(state)
            if isinstance(move, Move) and (move.source, move.count) == (spot.pile, self._count)
        ]
        self._items = table.group(spot)
        self.move: Move | None = None
        for item in self._items:
            item.lift(self._count)
        marks.clear(Mark.LANDING, Mark.HINT, Mark.MISTAKE)
        marks.put(Mark.TARGET, [top_spot(state, pile) for pile in self._legal])

    def follow(self, point: QPointF) -> None:
        """Keep the cards under the pointer, and `move` at what letting go would mean."""
        table, shift = self._table, self._table.snap(point - self._grip)
        for item in self._items:
            item.setPos(item.place + shift)
        card = QRectF(self._items[0].pos(), table.geometry.card_size)
        target = drop_target(table.geometry, table.state, card, self._source, self._legal)
        self.move = Move(self._source, target, self._count) if target else None
        aimed = [top_spot(table.state, target)] if target and target in self._legal else []
        self._marks.put(Mark.AIM, aimed)

    def end(self) -> None:
        """Let the cards glide back. If the move is then played, they turn towards its target."""
        self._marks.clear(Mark.TARGET, Mark.AIM)
        for item in self._items:
            item.put_back()


def drop_target(
    geometry: Geometry, state: State, card: QRectF, source: str, legal: Collection[str]
) -> str | None:
    """The pile meant by a card let go at `card`: a legal one whenever that is plausible."""
    zones = {pile.id: geometry.drop_zone(state, pile.id) for pile in geometry.order}
    touched = _by_overlap(zones, card)
    at_home = _share(geometry.area(state, source), card) > _STILL_AT_HOME
    # Where piles overlap, a card can lie on its target without having left its own place.
    if at_home and not any(_share(zones[pile], card) > _STILL_AT_HOME for pile in legal):
        return None
    meant = [pile for pile in touched if pile in legal]
    if not meant and touched and state.pile(touched[0]).kind is Kind.FOUNDATION:
        meant = [pile for pile in legal if state.pile(pile).kind is Kind.FOUNDATION]
    if not touched:
        reach = card.width() * _REACH
        near = _by_overlap(zones, card.adjusted(-reach, -reach, reach, reach))
        meant = [pile for pile in near if pile in legal]
    target = next(iter(meant or touched), None)
    return None if target == source else target


def _by_overlap(zones: dict[str, QRectF], card: QRectF) -> list[str]:
    shares = {pile: _share(zone, card) for pile, zone in zones.items()}
    return sorted(filter(shares.__getitem__, shares), key=shares.__getitem__, reverse=True)


def _share(zone: QRectF, card: QRectF) -> float:
    common = zone.intersected(card)
    return common.width() * common.height() / (card.width() * card.height())
