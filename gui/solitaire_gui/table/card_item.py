"""One card on the table, and the ways in which it moves."""

from math import cos, hypot, pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, Qt
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from solitaire_core import Card
from solitaire_gui.table.animator import Animator
from solitaire_gui.table.images import Images
from solitaire_gui.themes.faces import STRIP

IN_THE_AIR = 10**7
_FLIP_SECONDS = 0.2
_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)


def picture(parent: QGraphicsItem | None, pixmap: QPixmap | None = None) -> QGraphicsPixmapItem:
    """A plain item that shows a pixmap."""
    return _prepared(QGraphicsPixmapItem(pixmap or QPixmap(), parent))


def _prepared(item: QGraphicsPixmapItem) -> QGraphicsPixmapItem:
    item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
    return item


class CardItem(QGraphicsPixmapItem):
    """`card`, `place` and `layer` are what the item shows, and where, once it comes to rest."""

    def __init__(
        self, card: Card, parent: QGraphicsItem, images: Images, animator: Animator
    ) -> None:
        super().__init__(parent)
        _prepared(self)
        self.card = self._face = card
        self.place, self.layer = QPointF(), 0
        self.images = images
        self.strip: float = STRIP
        self.is_dim = False
        self.edge = 0
        self.shade = 1.0
        self._animator = animator
        self._airborne = False
        # `Images` keeps some faces only for as long as an item holds them.
        self._shown: QPixmap | None = None
        self._veil: QGraphicsPixmapItem | None = None
        self._shadow = picture(self)
        self._shadow.setFlag(QGraphicsItem.GraphicsItemFlag.ItemStacksBehindParent)

    def jump(self, card: Card, place: QPointF, layer: int) -> None:
        """Be there at once."""
        self.card = self._face = card
        self.place, self.layer = place, layer
        self._animator.cancel((self, "glide"))
        self._animator.cancel((self, "flip"))
        self.resetTransform()
        self._land()

    def glide(self, card: Card, place: QPointF, layer: int, fly: bool, delay: float = 0) -> None:
        """Get there smoothly: over the other cards if `fly`, or else sliding within a fan."""
        if card is not self.card:
            self.card = card
            self._flip(delay)
        self._dress()
        if place != self.place or layer != self.layer or fly:
            self.place, self.layer = place, layer
            self._travel(fly or self._airborne, delay)

    def lift(self, group_size: int) -> None:
        """Rise into the player's hand."""
        self._animator.cancel((self, "glide"))
        self._airborne = True
        self.setZValue(2 * IN_THE_AIR + self.layer)
        # The shadows of a group overlap, and together must not turn black.
        self._show_shadow(lifted=True, opacity=1 / min(group_size, 3))

    def put_back(self) -> None:
        """Glide from the player's hand to where the card belongs."""
        self._travel(fly=True, delay=0)

    def shake(self) -> None:
        """Show that the card cannot go anywhere."""
        reach = self.boundingRect().width() / 14

        def draw(progress: float) -> None:
            self.setPos(self.place + QPointF(reach * sin(5 * pi * progress) * (1 - progress), 0))

        if not self._airborne:
            self._animator.run((self, "glide"), 0.35, draw)

    def _travel(self, fly: bool, delay: float) -> None:
        start, way = self.pos(), self.place - self.pos()
        self._airborne = fly
        # Cards that wait their turn lie with the first to leave on top.
        self.setZValue(IN_THE_AIR - delay if delay else IN_THE_AIR * fly + self.layer)

        def draw(progress: float) -> None:
            if progress == 1:
                self._land()
                return
            self.setZValue(IN_THE_AIR * fly + self.layer)
            self.setPos(start + way * _EASE.valueForProgress(progress))

        cards_away = hypot(way.x(), way.y()) / self.boundingRect().width()
        self._animator.run((self, "glide"), min(0.15 + 0.025 * cards_away, 0.32), draw, delay)

    def _land(self) -> None:
        self._airborne = False
        self.setPos(self.place)
        self.setZValue(self.layer)
        self._dress()
        self._show_shadow(lifted=False, opacity=self.shade)

    def _flip(self, delay: float) -> None:
        def draw(progress: float) -> None:
            if progress >= 0.5 and self._face is not self.card:
                self._face = self.card
                self._dress()
            width = abs(cos(pi * progress))
            inset = self.boundingRect().center().x() * (1 - width)
            self.setTransform(QTransform(max(width, 0.01), 0, 0, 1, inset, 0))

        self._animator.run((self, "flip"), _FLIP_SECONDS, draw, delay)

    def _dress(self) -> None:
        pixmap = self.images.card(self._face, self.strip, self.edge)
        if pixmap is not self._shown:
            self._shown = pixmap
            self.setPixmap(pixmap)
        if self.is_dim and self._veil is None:
            self._veil = picture(self)
        if self._veil is not None:
            self._veil.setPixmap(self.images.veil())
            self._veil.setVisible(self.is_dim and self._face.face_up)

    def _show_shadow(self, lifted: bool, opacity: float) -> None:
        self._shadow.setPixmap(self.images.shadow(lifted))
        self._shadow.setOffset(-self.images.shadow_margin, -self.images.shadow_margin)
        self._shadow.setOpacity(opacity)
