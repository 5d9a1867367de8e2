"""A win: the cards leave their piles and wheel round the table in a wreath."""

from math import cos, degrees, pi, sin

from PySide6.QtCore import QEasingCurve, QPointF
from PySide6.QtWidgets import QGraphicsPixmapItem

from solitaire_gui.table.card_item import IN_THE_AIR, picture
from solitaire_gui.table.scene import Table

_SECONDS = 5.0
_TURNS = 1.25
_SHRINK = 0.8
_EASE = QEasingCurve(QEasingCurve.Type.InOutSine)


class Celebration:
    """Flies copies of the cards, so that the table itself goes on showing the game."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._copies: list[tuple[QGraphicsPixmapItem, QPointF]] = []

    @property
    def showing(self) -> bool:
        """Whether the wreath is on the table."""
        return bool(self._copies)

    def start(self, animate: bool) -> None:
        """Fly the wreath in, or only lay it down."""
        self.stop()
        table, size = self._table, self._table.geometry.card_size
        for item in (item for stack in table.stacks.values() for item in reversed(stack)):
            copy = picture(None, table.images.card(item.card.up()))
            copy.setOffset(-size.width() / 2, -size.height() / 2)
            table.addItem(copy)
            self._copies.append((copy, item.place - copy.offset()))
        table.root.setOpacity(0)
        self._draw(0 if animate else 1)
        if animate:
            table.animator.run(self, _SECONDS, self._draw)

    def stop(self) -> None:
        """Clear the wreath away."""
        self._table.animator.cancel(self)
        for copy, _ in self._copies:
            self._table.removeItem(copy)
        self._copies.clear()
        self._table.root.setOpacity(1)

    def _draw(self, progress: float) -> None:
        centre, count = self._table.sceneRect().center(), len(self._copies)
        inset = self._table.geometry.card_size.height() * _SHRINK * 0.62
        high = max(centre.y() - inset, 1)
        wide = min(max(centre.x() - inset, 1), 1.9 * high)
        turned = 2 * pi * _TURNS * (1 - (1 - progress) ** 2)
        for index, (copy, home) in enumerate(self._copies):
            joined = _EASE.valueForProgress(max(0, progress - 0.55 * index / count) / 0.16)
            angle = turned - 2 * pi * index / count
            on_wreath = centre + QPointF(wide * sin(angle), -high * cos(angle))
            copy.setPos(home + (on_wreath - home) * joined)
            copy.setRotation(degrees(angle) * joined)
            copy.setScale(1 - (1 - _SHRINK) * joined)
            copy.setZValue(IN_THE_AIR * bool(joined) + count - index)
