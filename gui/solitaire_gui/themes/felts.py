"""The cloth on the table, and what marks a pile there: its place, caption, count and label."""

from functools import cache
from random import Random
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QImage, QPainter, QRadialGradient

from solitaire_core import ACE, KING, Suit
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH, outline
from solitaire_gui.themes.drawing import brush, paint_picture, pen, placed
from solitaire_gui.themes.glyphs import paint_suit, rank_path

# The colour under the lamp and in the far corners.
_CLOTHS = {
    "green": ("#237a4b", "#0e4429"),
    "blue": ("#29669c", "#112f52"),
    "red": ("#8a2b38", "#44111b"),
    "purple": ("#5c4488", "#291c45"),
    "grey": ("#4d555f", "#20242a"),
}
FELTS = tuple(_CLOTHS)
_GRAIN_SIZE = 96
_BADGE_TEXT = 16


def paint_felt(painter: QPainter, rect: QRect, felt: str) -> None:
    """Cover `rect`, in pixels, with one of `FELTS`."""
    light, dark = _CLOTHS[felt]
    lamp = QRadialGradient(0.5, 0.38, 0.85)
    lamp.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    lamp.setColorAt(0.1, QColor(light))
    lamp.setColorAt(1, QColor(dark))
    with placed(painter):
        painter.fillRect(rect, lamp)
        painter.fillRect(rect, QBrush(_grain()))


@cache
def _grain() -> QImage:
    """A tile of faint dark specks, which also hides the bands of the gradient."""
    specks = Random(1).randbytes(_GRAIN_SIZE**2).translate(bytes(range(16)) * 16)
    tile = QImage(specks, _GRAIN_SIZE, _GRAIN_SIZE, QImage.Format.Format_Alpha8)
    return tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


_WELL = "#26000000"
# Under the lamp of the lightest felt, a mark has a contrast of 3 to 1, and text of 4.5 to 1.
_FAINT, _TEXT = "#a4ffffff", "#f0ffffff"
# Each mark is a single layer, because translucent layers would show where they overlap.
_MARKS = {
    "redeal": """faint 6: M19.6 4 C17 22 -8 26 -17.3 10 C-26 -5 -14 -21 1 -20 Q11 -19 18 -10
        M19.5 -22 L19 -9 6 -9;""",
    "spent": "faint 6: M-15 -15 L15 15 X;",
}


class Wanted(NamedTuple):
    """What is fixed about the card that an empty pile takes."""

    rank: int | None = None
    suit: Suit | None = None


# A word is "redeal", "spent" or "run", for a whole run from king to ace.
SlotMark: TypeAlias = Wanted | str | None


def paint_slot(painter: QPainter, mark: SlotMark, part: int | None = None) -> None:
    """Paint a hollow in the felt with its mark, or only the `part` of its height that shows."""
    with placed(painter):
        if part and part < CARD_HEIGHT:
            below = outline(1).translated(0, part)
            painter.setClipPath(outline(-1).subtracted(below))
            mark = None
        painter.fillPath(outline(1), brush(_WELL))
        painter.strokePath(outline(1), pen(_FAINT, 1.3))
    with placed(painter, CARD_WIDTH / 2, CARD_HEIGHT / 2):
        if isinstance(mark, Wanted):
            _paint_wanted(painter, mark)
        elif mark == "run":
            _paint_rank(painter, KING, -24, 0, 1.2)
            paint_picture(painter, "faint 4: M-5 0 L6 0;", {"faint": _FAINT})
            _paint_rank(painter, ACE, 24, 0, 1.2)
        elif mark is not None:
            paint_picture(painter, _MARKS[mark], {"faint": _FAINT})


def _paint_wanted(painter: QPainter, wanted: Wanted) -> None:
    rank, suit = wanted
    apart = 0 if rank is None or suit is None else 25
    if rank is not None:
        _paint_rank(painter, rank, 0, -apart, 1.8)
    if suit is not None:
        paint_suit(painter, suit, _FAINT, 0, apart, 38)


def _paint_rank(
    painter: QPainter, rank: int, x: float, y: float, scale: float, colour: str = _FAINT
) -> None:
    with placed(painter, x, y, scale):
        painter.fillPath(rank_path(rank), brush(colour))


def paint_number(painter: QPainter, caption: str | tuple[int, ...]) -> None:
    """Paint words along a card's lower edge, or ranks down its right one, to stand by a pile."""
    if isinstance(caption, tuple):
        for index, rank in enumerate(caption):
            y = CARD_HEIGHT / 2 + 27 * (index - (len(caption) - 1) / 2)
            _paint_rank(painter, rank, CARD_WIDTH - 22, y, 0.95, _TEXT)
        return
    with placed(painter):
        painter.setPen(QColor(_TEXT))
        painter.setFont(_font(13))
        text = QFontMetricsF(_font(13)).elidedText(caption, Qt.TextElideMode.ElideRight, CARD_WIDTH)
        line = QRectF(0, CARD_HEIGHT - 17, CARD_WIDTH, 16)
        painter.drawText(line, Qt.AlignmentFlag.AlignCenter, text)


def paint_count(painter: QPainter, count: int) -> None:
    """Paint a number on a badge in a card's lower right corner."""
    _paint_badge(painter, QRectF(CARD_WIDTH - 42, CARD_HEIGHT - 30, 36, 24), str(count))


def paint_label(painter: QPainter, text: str, is_raised: bool) -> None:
    """Paint a plugin's words on a badge at a card's foot, or raised above the count."""
    metrics = QFontMetricsF(_font(_BADGE_TEXT))
    # Long words are narrowed by up to a quarter before any is cut off.
    text = metrics.elidedText(
        " ".join(text.split()), Qt.TextElideMode.ElideRight, 1.25 * CARD_WIDTH - 18
    )
    width = metrics.horizontalAdvance(text) + 14
    with placed(painter, CARD_WIDTH / 2, CARD_HEIGHT - (56 if is_raised else 28)):
        painter.scale(min((CARD_WIDTH - 4) / width, 1), 1)
        _paint_badge(painter, QRectF(-width / 2, 0, width, 24), text)


def _paint_badge(painter: QPainter, badge: QRectF, text: str) -> None:
    with placed(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush("#e610141a"))
        painter.drawRoundedRect(badge, 12, 12)
        painter.setPen(QColor("white"))
        painter.setFont(_font(_BADGE_TEXT))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, text)


def _font(size: int) -> QFont:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(True)
    return font
