"""A card's face: the index in the top strip, which is all that a fan shows, and a panel below.

The panel keeps the index's suit from being counted as a pip. It holds pips, an ace's emblem, or a
portrait that is dressed in warm colours if red and cool ones if black.
"""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from solitaire_core import Card, Suit
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS, PAPER, paint_blank
from solitaire_gui.themes.drawing import brush, paint_picture, pen, placed, shape
from solitaire_gui.themes.figures import FIGURES, HAND, MEDAL
from solitaire_gui.themes.glyphs import RANK_HEIGHT, paint_suit, rank_path, suit_colour

STRIP = 29
INDEX_WIDTH = 56
_LEFT = 4.5
_RANK_WIDTH = 25
_SUIT_CENTRE = 39.6


def paint_index(painter: QPainter, card: Card, colour: str, strip: float) -> None:
    """Paint the index as large as fits in a strip of this height."""
    strip = min(strip, STRIP)
    # The margins give way faster than the lettering does.
    margin = 1 + 2.6 * max(0, (strip - 12) / (STRIP - 12)) ** 2
    scale = (strip - 2 * margin - 0.3) / RANK_HEIGHT
    middle = strip / 2 + 0.35
    # Width is not scarce, and wide letters keep their counters open.
    width_scale = scale**0.35
    with placed(painter, _LEFT + _RANK_WIDTH / 2 * width_scale, middle):
        painter.scale(width_scale, scale)
        painter.fillPath(rank_path(card.rank), brush(colour))
    with placed(painter, _LEFT + _SUIT_CENTRE * width_scale, middle):
        painter.scale(scale**0.6, scale)
        paint_suit(painter, card.suit, colour, 0, 0, RANK_HEIGHT)


_PANEL_CENTRE = 82.5
_PANEL = "M0 -51.5 L41 -51.5 Q44 -51.5 44 -48.5 L44 48.5 Q44 51.5 41 51.5 L0 51.5 Y"


def _paint_ground(painter: QPainter, colour: str) -> None:
    """Fill the panel, about the origin."""
    painter.fillPath(shape(_PANEL), brush(colour))


def _paint_frame(painter: QPainter, colour: str, width: float) -> None:
    """Rule a line round the panel, about the origin."""
    painter.strokePath(shape(_PANEL), pen(colour, width))


_GROUND, _FRAME = "#faf4e4", "#dcc795"


def paint_face(
    painter: QPainter, card: Card, *, four_colour: bool = False, strip: float = STRIP
) -> None:
    """Paint the card face up, with its index inside the top `strip` units."""
    colour = suit_colour(card.suit, four_colour)
    paint_blank(painter)
    paint_index(painter, card, colour, strip)
    with placed(painter, CARD_WIDTH / 2, _PANEL_CENTRE):
        if card.rank > 10:
            _paint_court(painter, card, colour)
            return
        _paint_ground(painter, _GROUND)
        _paint_frame(painter, _FRAME, 0.8)
        if card.rank == 1:
            _paint_ace(painter, card.suit, colour)
        else:
            _paint_pips(painter, card, colour)


def paint_edge(painter: QPainter, card: Card, *, four_colour: bool, edge: float) -> None:
    """Paint the rank over the suit, in the `edge` units that a sideways fan leaves in sight.

    They are on the left, or on the right if that is negative.
    """
    width = abs(edge)
    left = 0 if edge > 0 else CARD_WIDTH - width
    with placed(painter):
        # A little more, for what shows past the round corners of the next card.
        painter.setClipRect(QRectF(left - CORNER_RADIUS, 0, width + 2 * CORNER_RADIUS, CARD_HEIGHT))
        paint_blank(painter)
    paint_edge_index(painter, card, suit_colour(card.suit, four_colour), left, width)


def paint_edge_index(painter: QPainter, card: Card, colour: str, left: float, width: float) -> None:
    """Paint the rank over the suit, as large as fits in an upright band."""
    with placed(painter, left + width / 2, STRIP / 2 + 0.35):
        painter.scale(min((width - 3) / _RANK_WIDTH, 1), 1)
        painter.fillPath(rank_path(card.rank), brush(colour))
        paint_suit(painter, card.suit, colour, 0, STRIP - 3, RANK_HEIGHT)


# Columns and rows run from -1 to 1 about the middle of the body.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
_LAYOUTS: dict[int, Sequence[tuple[float, float]]] = {
    2: [(0, -0.8), (0, 0.8)],
    3: [(0, -1), (0, 0), (0, 1)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: _SIX,
    7: [*_SIX, (0, -0.5)],
    8: [*_SIX, (0, -0.5), (0, 0.5)],
    9: [*_EIGHT, (0, 0)],
    10: [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def _paint_pips(painter: QPainter, card: Card, colour: str) -> None:
    """Paint the pips about the origin, those of the lower half upside down."""
    size = 27 if card.rank <= 3 else 25 if card.rank <= 6 else 22 if card.rank <= 8 else 20
    across, down = min(24, 35 - size / 2), 46.5 - size / 2
    for x, y in _LAYOUTS[card.rank]:
        paint_suit(painter, card.suit, colour, x * across, y * down, -size if y > 0 else size)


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


def _paint_ace(painter: QPainter, suit: Suit, colour: str) -> None:
    """Paint the ace's emblem about the origin."""
    colours = {"gold": _GOLD, "paper": PAPER}
    paint_picture(painter, _RINGS, colours)
    for turn in (0.95, -0.95):
        with placed(painter, scale=turn):
            paint_picture(painter, _FLOURISH, colours)
    paint_suit(painter, suit, colour, 0, {Suit.HEARTS: 3, Suit.DIAMONDS: 0}.get(suit, -2), 51)
    with placed(painter, y=_INLAY_HEIGHTS[suit]):
        paint_picture(painter, _INLAY, colours)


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


def _paint_court(painter: QPainter, card: Card, colour: str) -> None:
    """Paint the portrait about the origin."""
    colours = _colours(card)
    parts, held = FIGURES[card.rank, card.suit]
    _paint_ground(painter, colours["ground"])
    with placed(painter, y=-51.5):
        if card.is_red:
            painter.scale(-1, 1)
        for part in (_HALO, *parts, MEDAL):
            paint_picture(painter, part, colours)
        paint_suit(painter, card.suit, colour, 0, 91, 10)
        with placed(painter, x=32.5):
            paint_picture(painter, held + HAND, colours)
    _paint_frame(painter, colours["dark"], 1.2)


def _colours(card: Card) -> dict[str, str]:
    colours = _COLOURS | dict(zip(_DRESS_NAMES, _DRESS[card.suit].split(), strict=True))
    if card.rank == 13 and card.suit in (Suit.HEARTS, Suit.SPADES):
        colours |= _SILVER_HAIR
    return colours
