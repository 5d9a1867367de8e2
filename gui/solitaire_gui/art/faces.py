"""A card's face: the index in the top strip and the body below it."""

from PySide6.QtGui import QPainter

from solitaire_core import Card

from .aces import paint_ace
from .blank import CARD_WIDTH, paint_blank
from .courts import paint_court
from .drawing import placed
from .index import STRIP, paint_index
from .panel import PANEL_CENTRE, paint_frame, paint_ground
from .pips import paint_pips
from .suits import suit_colour

_GROUND, _FRAME = "#faf4e4", "#dcc795"


def paint_face(
    painter: QPainter, card: Card, *, four_colour: bool = False, strip: float = STRIP
) -> None:
    """Paint the card face up, with its index inside the top `strip` units."""
    colour = suit_colour(card.suit, four_colour)
    paint_blank(painter)
    paint_index(painter, card, colour, strip)
    with placed(painter, CARD_WIDTH / 2, PANEL_CENTRE):
        if card.rank > 10:
            paint_court(painter, card, colour)
            return
        paint_ground(painter, _GROUND)
        paint_frame(painter, _FRAME, 0.8)
        if card.rank == 1:
            paint_ace(painter, card.suit, colour)
        else:
            paint_pips(painter, card, colour)
