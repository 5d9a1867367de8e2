"""Our own decks. They share their faces; a back is a lattice and a rosette in a paper border."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solitaire_core import Card
from solitaire_core.storage.settings import Settings
from solitaire_core.values.language import tr
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH, outline, paint_blank
from solitaire_gui.themes.drawing import brush, paint_picture, pen, placed
from solitaire_gui.themes.faces import STRIP, paint_edge, paint_face

_TILE = 14
_GOLD = "#e6c470"
_MEDALLION = "ground: O0 0 27; gold 1.1: O0 0 25; light .5: O0 0 22.4;"
_RAYS = """
    light: M0 -5 Q2.6 -10 6.4 -15.4 Q4.6 -9 0 -5;
    gold: M0 -21 Q5 -12 0 -4 Y;
"""
_HUB = "gold: O0 0 4.4; ground: O0 0 3; light: O0 0 1.6;"


@dataclass(frozen=True)
class Deck:
    """How cards look. `id` is what the settings store. A subclass may paint in its own way.

    `palette` has the back's ground, its lattice and the ornaments in that, and `tile` is the
    lattice's picture of 14 by 14.
    """

    id: str
    name: str
    palette: str
    tile: str
    four_colour: bool = False

    @property
    def key(self) -> Hashable:
        """Equal for decks whose pictures are the same."""
        return self.id, self.four_colour

    @property
    def box(self) -> QRectF:
        """The part of a card's place that its picture fills."""
        return QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)

    @property
    def has_large_index(self) -> bool:
        """Whether the faces bear our rank and suit, and so depend on how much of them shows."""
        return True

    def paint_face(
        self, painter: QPainter, card: Card, strip: float = STRIP, edge: int = 0
    ) -> None:
        """Paint the card face up, with its index inside the top `strip` or along an `edge`."""
        paint_face(painter, card, four_colour=self.four_colour, strip=strip)
        if edge:
            paint_edge(painter, card, four_colour=self.four_colour, edge=edge)

    def paint_back(self, painter: QPainter, squeezed: bool = False) -> None:
        """Paint a face-down card. A sliver of a `squeezed` one shows its colour."""
        colours = dict(
            zip(("ground", "mid", "light"), self.palette.split(), strict=True), gold=_GOLD
        )
        paint_blank(painter)
        painter.fillPath(outline(1.3 if squeezed else 3.2), brush(colours["ground"]))
        with placed(painter, CARD_WIDTH / 2, CARD_HEIGHT / 2):
            _paint_lattice(painter, self.tile, colours)
            _paint_rosette(painter, colours)
        painter.strokePath(outline(6.4), pen(_GOLD, 0.8))


def decks() -> list[Deck]:
    """Every deck on offer, the default first."""
    return [
        Deck(
            "blue",
            tr("Blue"),
            "#1c3a7a #3a60ab #a9c1ef",
            "mid: M0 -7 Q1.4 -1.4 7 0 Q1.4 1.4 0 7 Y; light: M0 -2 L2 0 0 2 Y;",
        ),
        Deck(
            "red",
            tr("Red"),
            "#8e1626 #b83a45 #f3bfae",
            "mid: M0 -7 L7 0 0 7 Y; ground: M0 -4.4 L4.4 0 0 4.4 Y; light: M0 -2 L2 0 0 2 Y;",
        ),
        Deck(
            "teal",
            tr("Teal"),
            "#0d4f5c #267f8a #a5dcd8",
            "mid: M0 0 Q1 -6 7 -7 Q6 -1 0 0 Q6 1 7 7 Q1 6 0 0 X; light: O0 0 1.3;",
        ),
        Deck(
            "black",
            tr("Black"),
            "#1e1f28 #4a4434 #d9b765",
            "mid: M0 -7 L7 -1.5 7 1.5 0 7 0 4.4 5.6 0 0 -4.4 X; light: M0 -2.4 L1.6 0 0 2.4 Y;",
        ),
    ]


def own_deck(settings: Settings) -> Deck:
    """The deck of ours that the settings name, or the default if this release lacks that."""
    deck = next((deck for deck in decks() if deck.id == settings.back), decks()[0])
    return replace(deck, four_colour=settings.four_colour)


def _paint_lattice(painter: QPainter, tile: str, colours: dict[str, str]) -> None:
    for row in range(-4, 5):
        for column in range(-3, 3):
            with placed(painter, (column + 0.5) * _TILE, row * _TILE):
                paint_picture(painter, tile, colours)


def _paint_rosette(painter: QPainter, colours: dict[str, str]) -> None:
    paint_picture(painter, _MEDALLION, colours)
    for _ in range(8):
        paint_picture(painter, _RAYS, colours)
        painter.rotate(45)
    paint_picture(painter, _HUB, colours)
