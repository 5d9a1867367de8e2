"""The lettering of the ranks, and the shapes and colours of the suits."""

from functools import cache, lru_cache

from PySide6.QtGui import QPainter, QPainterPath, QPainterPathStroker, QTransform

from solitaire_core import Suit
from solitaire_gui.themes.drawing import brush, pen, shape

_WEIGHT = 3.5
RANK_HEIGHT = 18 + _WEIGHT

# Centre lines about x = 0, from y = -9 to 9.
_STROKES = {
    1: "M-7.5 9 L-.5 -9 .5 -9 7.5 9 M-5 4.2 L5 4.2",
    2: "M-5.7 -4.8 C-5 -10.4 5.7 -10.6 5.7 -4 C5.7 .4 -2.5 3.6 -5.8 9 L6.2 9",
    3: "M-5.2 -9 L5.4 -9 -.8 -2 C8.4 -2.4 8 9 -.2 9 Q-4.3 9 -6 6",
    4: "M3.6 9 L3.6 -9 2.8 -9 -7 4.4 7.2 4.4",
    5: "M5.2 -9 L-4.2 -9 -5.1 -.9 C-.5 -3.8 6.1 -2.4 6.1 3.2 C6.1 9.8 -3.2 10.6 -5.9 6.3",
    6: "M4 -8.7 C-2.5 -10.2 -6.1 -5 -6.1 3.1 C-6.1 11 6.1 11 6.1 3.2 C6.1 -3.6 -4.4 -4 -6.1 2.4",
    7: "M-6.2 -9 L6.2 -9 Q0 -1 -1.8 9",
    8: """M0 -.8 C-7 -1.4 -6.8 -9 0 -9 C6.8 -9 7 -1.4 0 -.8
        C-8.3 -.4 -8.3 9 0 9 C8.3 9 8.3 -.4 0 -.8""",
    9: "M-4 8.7 C2.5 10.2 6.1 5 6.1 -3.1 C6.1 -11 -6.1 -11 -6.1 -3.2 C-6.1 3.6 4.4 4 6.1 -2.4",
    10: """M-10.6 -6.8 L-7.4 -9 -7.4 9
        M4.8 -9 C1 -9 -.7 -5.6 -.7 0 C-.7 5.6 1 9 4.8 9 C8.6 9 10.3 5.6 10.3 0
        C10.3 -5.6 8.6 -9 4.8 -9""",
    11: "M-.6 -9 L4.8 -9 4.8 3.4 C4.8 10.8 -5.6 10.8 -5.8 4",
    12: """M0 -9 C-5 -9 -7.3 -5 -7.3 -.2 C-7.3 4.8 -5 8.7 0 8.7 C5 8.7 7.3 4.8 7.3 -.2
        C7.3 -5 5 -9 0 -9 M1 3 L8.4 9""",
    13: "M-5.8 -9 L-5.8 9 M6 -9 L-5.6 2.6 M-1.2 -1.4 L6.8 9",
}


@cache
def rank_path(rank: int) -> QPainterPath:
    """The rank's outline for filling, centred on the origin and `RANK_HEIGHT` high."""
    return QPainterPathStroker(pen("#000000", _WEIGHT)).createStroke(shape(_STROKES[rank]))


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
