"""A group of cards in the player's hand."""

from PySide6.QtCore import QPointF, QRectF

from solitaire_core import Move
from solitaire_gui.table.drops import drop_target
from solitaire_gui.table.marks import Mark, Marks
from solitaire_gui.table.scene import Table
from solitaire_gui.table.spots import Spot, top_spot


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
