"""The backs of the cards: a lattice and a rosette inside a paper border."""

from PySide6.QtGui import QPainter

from .blank import CARD_HEIGHT, CARD_WIDTH, outline, paint_blank
from .drawing import brush, paint_picture, pen, placed

# The ground, the lattice and the small ornaments in it, and the lattice's tile of 14 by 14.
_DESIGNS = {
    "blue": (
        "#1c3a7a #3a60ab #a9c1ef",
        "mid: M0 -7 Q1.4 -1.4 7 0 Q1.4 1.4 0 7 Y; light: M0 -2 L2 0 0 2 Y;",
    ),
    "red": (
        "#8e1626 #b83a45 #f3bfae",
        "mid: M0 -7 L7 0 0 7 Y; ground: M0 -4.4 L4.4 0 0 4.4 Y; light: M0 -2 L2 0 0 2 Y;",
    ),
    "teal": (
        "#0d4f5c #267f8a #a5dcd8",
        "mid: M0 0 Q1 -6 7 -7 Q6 -1 0 0 Q6 1 7 7 Q1 6 0 0 X; light: O0 0 1.3;",
    ),
    "black": (
        "#1e1f28 #4a4434 #d9b765",
        "mid: M0 -7 L7 -1.5 7 1.5 0 7 0 4.4 5.6 0 0 -4.4 X; light: M0 -2.4 L1.6 0 0 2.4 Y;",
    ),
}
BACKS = tuple(_DESIGNS)
_TILE = 14
_GOLD = "#e6c470"
_MEDALLION = "ground: O0 0 27; gold 1.1: O0 0 25; light .5: O0 0 22.4;"
_RAYS = """
    light: M0 -5 Q2.6 -10 6.4 -15.4 Q4.6 -9 0 -5;
    gold: M0 -21 Q5 -12 0 -4 Y;
"""
_HUB = "gold: O0 0 4.4; ground: O0 0 3; light: O0 0 1.6;"


def paint_back(painter: QPainter, back: str, *, squeezed: bool = False) -> None:
    """Paint a face-down card in one of `BACKS`. A sliver of a `squeezed` one shows its colour."""
    palette, tile = _DESIGNS[back]
    colours = dict(zip(("ground", "mid", "light"), palette.split(), strict=True), gold=_GOLD)
    paint_blank(painter)
    painter.fillPath(outline(1.3 if squeezed else 3.2), brush(colours["ground"]))
    with placed(painter, CARD_WIDTH / 2, CARD_HEIGHT / 2):
        _paint_lattice(painter, tile, colours)
        _paint_rosette(painter, colours)
    painter.strokePath(outline(6.4), pen(_GOLD, 0.8))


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
