"""The court cards: a framed portrait, dressed in warm colours if red and cool ones if black."""

from PySide6.QtGui import QPainter

from solitaire_core import Card, Suit

from .drawing import paint_picture, placed
from .figures import FIGURES, HAND, MEDAL
from .panel import paint_frame, paint_ground
from .suits import paint_suit

_COLOURS = {
    "line": "#2a2230",
    "white": "#fffdf8",
    "gold": "#e9b53c",
    "bronze": "#b9812a",
    "steel": "#76859c",
    "leaf": "#3f8a55",
    "lips": "#c0303c",
    "skin": "#fbd9b8",
    "shade": "#dba582",
    "blush": "#f7bba4",
}
_DRESS_NAMES = ("ground", "halo", "robe", "dark", "trim", "hair", "beard", "strand")
_DRESS = {
    Suit.CLUBS: "#a9cdd0 #c6dfe0 #1b6482 #123f55 #26324f #6b4429 #86583a #40281a",
    Suit.DIAMONDS: "#f5cba0 #fae2c0 #d4502a #962d1d #6e2236 #a8522a #c26c38 #733218",
    Suit.HEARTS: "#efb9b4 #f7d5cf #c41f35 #861429 #2c3b6b #c98f3a #dfae5c #93611f",
    Suit.SPADES: "#b0bee0 #ccd6ed #2b4283 #1a2650 #5b4a9c #33303f #4d495c #1b1924",
}
_SILVER_HAIR = {"hair": "#a9aebb", "beard": "#dcdfe6", "strand": "#7c8293"}
_HALO = "halo: O0 41 33; halo .8: O0 41 36;"


def paint_court(painter: QPainter, card: Card, colour: str) -> None:
    """Paint the portrait about the origin."""
    colours = _colours(card)
    parts, held = FIGURES[card.rank, card.suit]
    paint_ground(painter, colours["ground"])
    with placed(painter, y=-51.5):
        if card.is_red:
            painter.scale(-1, 1)
        for part in (_HALO, *parts, MEDAL):
            paint_picture(painter, part, colours)
        paint_suit(painter, card.suit, colour, 0, 91, 10)
        with placed(painter, x=32.5):
            paint_picture(painter, held + HAND, colours)
    paint_frame(painter, colours["dark"], 1.2)


def _colours(card: Card) -> dict[str, str]:
    colours = _COLOURS | dict(zip(_DRESS_NAMES, _DRESS[card.suit].split(), strict=True))
    if card.rank == 13 and card.suit in (Suit.HEARTS, Suit.SPADES):
        colours |= _SILVER_HAIR
    return colours
