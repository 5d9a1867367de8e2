"""The aces: one large inlaid pip in a gilt surround."""

from PySide6.QtGui import QPainter

from solitaire_core import Suit

from .blank import PAPER
from .drawing import paint_picture, placed
from .suits import paint_suit

_GOLD = "#c99a3a"

_RINGS = "paper: O0 0 35; gold 1.1: O0 0 35; gold .5: O0 0 32.6;"
# Painted above the rings, and again below them.
_FLOURISH = """
    gold: M0 -50 Q5 -44 0 -38 Y;
    gold: M1.5 -38.5 Q4 -46 12 -44.5 Q9 -38.5 1.5 -38.5 X;
    gold .9: M11 -38.5 C19 -36 22 -42 29 -42 C37 -42 38 -32 32.5 -31.5
        C28.5 -31.2 28 -36.5 31.5 -36.5 X;
    gold: O31.5 -36.2 1.2 38.5 -26.5 1.2 39.8 -21.5 .9 X;
"""
_INLAY = """
    paper: M0 -11 Q4.5 -5 0 1 Y;
    paper: M1.2 2 Q2.5 -5 9 -4.5 Q8 2 1.2 2 X;
    gold: M0 2 L2.4 5 0 9.5 Y;
"""
# Where each shape has the most room for the inlay.
_INLAY_HEIGHTS = {Suit.CLUBS: 1, Suit.DIAMONDS: 1, Suit.HEARTS: 5, Suit.SPADES: -2}


def paint_ace(painter: QPainter, suit: Suit, colour: str) -> None:
    """Paint the ace's emblem about the origin."""
    colours = {"gold": _GOLD, "paper": PAPER}
    paint_picture(painter, _RINGS, colours)
    for turn in (0.95, -0.95):
        with placed(painter, scale=turn):
            paint_picture(painter, _FLOURISH, colours)
    paint_suit(painter, suit, colour, 0, {Suit.HEARTS: 3, Suit.DIAMONDS: 0}.get(suit, -2), 51)
    with placed(painter, y=_INLAY_HEIGHTS[suit]):
        paint_picture(painter, _INLAY, colours)
