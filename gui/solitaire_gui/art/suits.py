"""The shapes and colours of the suits."""

from functools import lru_cache

from PySide6.QtGui import QPainter, QPainterPath, QTransform

from solitaire_core import Suit

from .drawing import brush
from .paths import shape

# In a box of 100. The club has deep notches so that it is not taken for a spade when tiny.
_SHAPES = {
    Suit.CLUBS: """M0 -50 C13 -50 22 -40 22 -28 C22 -20 17 -13 10 -5 C16 -9 21 -11 27 -11
        C40 -11 49 -1 49 11 C49 24 40 34 27 34 C17 34 9 28 4 19 C5 33 9 43 19 50 L0 50 Y""",
    Suit.DIAMONDS: "M0 -50 Q18 -22 41 0 Q18 22 0 50 Y",
    Suit.HEARTS: """M0 -25 C4 -39 13 -47 25 -47 C39 -47 48 -36 48 -21 C48 5 18 22 0 49 Y""",
    Suit.SPADES: """M0 -50 C14 -28 45 -13 45 11 C45 24 36 33 25 33 C16 33 8 28 4 20
        C5 33 9 43 19 50 L0 50 Y""",
}
_BLACK, _RED = "#1a1c24", "#cc1a2b"
_TWO_COLOURS = {Suit.CLUBS: _BLACK, Suit.DIAMONDS: _RED, Suit.HEARTS: _RED, Suit.SPADES: _BLACK}
_FOUR_COLOURS = _TWO_COLOURS | {Suit.CLUBS: "#143f9e", Suit.DIAMONDS: "#e26400"}


def suit_colour(suit: Suit, four_colour: bool) -> str:
    """The ink that the suit is printed in."""
    return (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]


def suit_path(suit: Suit) -> QPainterPath:
    """The suit's shape in a unit box centred on the origin."""
    return QTransform.fromScale(0.01, 0.01).map(shape(_SHAPES[suit]))


def paint_suit(painter: QPainter, suit: Suit, colour: str, x: float, y: float, size: float) -> None:
    """Paint the suit centred on (x, y). A negative size turns it upside down."""
    painter.fillPath(_sized(suit, size).translated(x, y), brush(colour))


@lru_cache(maxsize=64)
def _sized(suit: Suit, size: float) -> QPainterPath:
    return QTransform.fromScale(size, size).map(suit_path(suit))
