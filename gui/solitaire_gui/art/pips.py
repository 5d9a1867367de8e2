"""The pips of the cards from two to ten."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from solitaire_core import Card

from .suits import paint_suit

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


def paint_pips(painter: QPainter, card: Card, colour: str) -> None:
    """Paint the pips about the origin, those of the lower half upside down."""
    size = 27 if card.rank <= 3 else 25 if card.rank <= 6 else 22 if card.rank <= 8 else 20
    across, down = min(24, 35 - size / 2), 46.5 - size / 2
    for x, y in _LAYOUTS[card.rank]:
        paint_suit(painter, card.suit, colour, x * across, y * down, -size if y > 0 else size)
