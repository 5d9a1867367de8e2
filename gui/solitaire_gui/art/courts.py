"""The court cards: a framed portrait, dressed in warm colours if red and cool ones if black."""

from PySide6.QtGui import QPainter

from solitaire_core import Card, Suit

from .drawing import brush, paint_picture, pen, placed
from .figures import FIGURES, HAND
from .paths import shape
from .suits import paint_suit

_COLOURS = {
    "line": "#2a2230",
    "white": "#fffdf8",
    "gold": "#e9b53c",
    "bronze": "#b9812a",
    "steel": "#8f9db0",
    "leaf": "#3f8a55",
    "lips": "#c0303c",
    "skin": "#fbd9b8",
    "shade": "#dba582",
    "blush": "#f7bba4",
}
_DRESS_NAMES = ("ground", "halo", "robe", "dark", "trim", "hair", "beard", "strand")
_DRESS = {
    Suit.CLUBS: "#cfe2dc #e3efe9 #1f6a78 #15424f #26324f #6b4429 #86583a #40281a",
    Suit.DIAMONDS: "#f8e2b8 #fcf0d6 #d4502a #962d1d #6e2236 #a8522a #c26c38 #733218",
    Suit.HEARTS: "#f6d5cd #fbe8e1 #c41f35 #861429 #2c3b6b #c98f3a #dfae5c #93611f",
    Suit.SPADES: "#d2dbee #e6ebf7 #2b4283 #1a2650 #5b4a9c #33303f #4d495c #1b1924",
}
_SILVER_HAIR = {"hair": "#a9aebb", "beard": "#dcdfe6", "strand": "#7c8293"}
_PANEL = "M0 0 L44 0 44 103 0 103 Y"
_HALO = "halo: O0 40 33;"


def paint_court(painter: QPainter, card: Card, colour: str) -> None:
    """Paint the portrait about the origin."""
    colours = _colours(card)
    parts, held = FIGURES[card.rank, card.suit]
    with placed(painter, y=-51.5):
        painter.fillPath(shape(_PANEL), brush(colours["ground"]))
        if card.is_red:
            painter.scale(-1, 1)
        for part in (_HALO, *parts):
            paint_picture(painter, part, colours)
        paint_suit(painter, card.suit, colour, 0, 91.4, 8.4)
        with placed(painter, x=32.5):
            paint_picture(painter, held + HAND, colours)
        painter.strokePath(shape(_PANEL), pen(colours["dark"], 1.2))


def _colours(card: Card) -> dict[str, str]:
    colours = _COLOURS | dict(zip(_DRESS_NAMES, _DRESS[card.suit].split(), strict=True))
    if card.rank == 13 and card.suit in (Suit.HEARTS, Suit.SPADES):
        colours |= _SILVER_HAIR
    return colours
