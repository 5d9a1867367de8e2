"""The artwork, judged by the pixels that it paints."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pytest
from numpy.typing import NDArray
from PySide6.QtCore import QRect, QRectF, QSize
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPixmap

from solitaire_core import Card, Suit, pack
from solitaire_gui.look import Tone
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH, SHADOW_MARGIN, paint_shadow
from solitaire_gui.themes.decks import decks
from solitaire_gui.themes.drawing import shape
from solitaire_gui.themes.faces import STRIP, paint_face
from solitaire_gui.themes.felts import FELTS, Wanted, paint_felt, paint_slot
from solitaire_gui.themes.glyphs import suit_path
from solitaire_gui.themes.icons import SYMBOLS, app_icon, icon, paint_app_icon

pytestmark = pytest.mark.usefixtures("qapp")

Pixels = NDArray[np.int_]
Paint = Callable[[QPainter], None]
MARKS = (None, Wanted(1), Wanted(13), Wanted(1, Suit.HEARTS), "redeal", "spent", "run")


def pixels(image: QImage) -> Pixels:
    """Rows of (red, green, blue, alpha)."""
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    flat = np.frombuffer(image.constBits(), np.uint8).astype(int)
    return flat.reshape(image.height(), image.width(), 4)


def render(paint: Paint, scale: float = 1, margin: int = 0) -> Pixels:
    size = QSize(CARD_WIDTH + 2 * margin, CARD_HEIGHT + 2 * margin) * scale
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(margin, margin)
        paint(painter)
    return pixels(image)


def ink(face: Pixels) -> NDArray[np.bool_]:
    """Where a suit's colour is: all four have less green than the paper, its edge and the gilt."""
    return (face[..., 1] < 125) & (face[..., 3] == 255)


def count_blots(mask: NDArray[np.bool_]) -> int:
    left = {(y, x) for y, x in np.argwhere(mask).tolist()}
    blots = 0
    while left:
        blots += 1
        front = {left.pop()}
        while front:
            front = left & {
                (y + i, x + j) for y, x in front for i in (-1, 0, 1) for j in (-1, 0, 1)
            }
            left -= front
    return blots


def all_differ(pictures: list[Pixels]) -> bool:
    return len({picture.tobytes() for picture in pictures}) == len(pictures)


def test_every_index_is_clearly_different_on_small_cards_in_a_tight_fan() -> None:
    strips = np.array(
        [render(partial(paint_face, card=c, strip=15 / 0.78), 0.78)[:15, :43] for c in pack()]
    )
    for number, strip in enumerate(strips[:-1]):
        unlike = abs(strips[number + 1 :] - strip).max(axis=3) > 80
        assert unlike.sum(axis=(1, 2)).min() >= 10, pack()[number]


@pytest.mark.parametrize("strip", [12, 15, 20, 25, STRIP])
def test_the_index_fills_its_strip_and_nothing_else_is_there(strip: int) -> None:
    for card in pack():
        face = render(partial(paint_face, card=card, strip=strip), 2)
        rows, columns = np.nonzero(ink(face)[: 2 * (STRIP + 1)])
        assert rows.max() < 2 * strip, card
        assert np.ptp(rows) > 2 * strip * 0.7, card
        assert columns.max() < 2 * 55, card


@pytest.mark.parametrize("card", pack(ranks=range(2, 11)), ids=str)
def test_a_card_has_as_many_separate_pips_as_its_rank(card: Card) -> None:
    body = render(partial(paint_face, card=card), 2)[2 * STRIP :]
    assert count_blots(ink(body)) == card.rank


def test_every_court_has_its_own_portrait() -> None:
    courts = [render(partial(paint_face, card=card)) for card in pack(ranks=(11, 12, 13))]
    assert all_differ([face[STRIP:100] for face in courts])


@pytest.mark.parametrize(("four_colour", "count"), [(False, 2), (True, 4)])
def test_red_suits_are_warm_and_black_suits_are_not(four_colour: bool, count: int) -> None:
    colours = set()
    for card in pack(ranks=[3]):
        face = render(partial(paint_face, card=card, four_colour=four_colour))
        red, green, blue, _ = face[82, 50]
        assert (red > blue) == card.is_red
        colours.add((red, green, blue))
    assert len(colours) == count


def test_backs_differ_and_have_a_light_border() -> None:
    backs = [render(deck.paint_back) for deck in decks()]
    assert all_differ(backs)
    for back in backs:
        assert back[1, 10:90].min() > 230
        assert back[4, 10:90, :3].mean() < 100


def test_slots_differ_and_let_the_felt_through() -> None:
    slots = [render(partial(paint_slot, mark=mark)) for mark in MARKS]
    assert all_differ(slots)
    assert max(slot[..., 3].max() for slot in slots) < 192


def test_shadows_keep_to_the_margin_and_grow_when_lifted() -> None:
    resting, lifted = (
        render(partial(paint_shadow, lifted=lifted), margin=SHADOW_MARGIN + 2)[..., 3]
        for lifted in (False, True)
    )
    for shadow in (resting, lifted):
        assert shadow.sum() == shadow[2:-2, 2:-2].sum()
    below = SHADOW_MARGIN + 2 + CARD_HEIGHT
    assert lifted[below:].sum() > 3 * resting[below:].sum() > 0


@pytest.mark.parametrize("felt", FELTS)
def test_a_felt_covers_its_rectangle_and_sets_off_white_text(felt: str) -> None:
    table = render(partial(paint_felt, rect=QRect(10, 20, 80, 100), felt=felt))
    cloth = table[20:120, 10:90]
    assert table[..., 3].sum() == cloth[..., 3].sum() == 255 * 80 * 100
    luminance = ((cloth[..., :3] / 255 + 0.055) / 1.055) ** 2.4 @ [0.2126, 0.7152, 0.0722]
    assert 1.05 / (luminance.max() + 0.05) >= 4.5


def test_painting_leaves_the_painter_as_it_was() -> None:
    paints: list[Paint] = [
        *(partial(paint_face, card=card) for card in pack()),
        *(deck.paint_back for deck in decks()),
        *(partial(paint_slot, mark=mark) for mark in MARKS),
        partial(paint_shadow, lifted=True),
        partial(paint_felt, rect=QRect(0, 0, 9, 9), felt="green"),
        paint_app_icon,
    ]
    canvas = QPixmap(10, 10)
    with QPainter(canvas) as painter:
        before = painter.transform(), painter.pen(), painter.brush()
        for paint in paints:
            paint(painter)
            assert (painter.transform(), painter.pen(), painter.brush()) == before


def test_icons_differ_take_their_colour_and_fade_when_disabled() -> None:
    icons = [icon(name, Tone.BAD) for name in SYMBOLS]
    pictures = [pixels(each.pixmap(24).toImage()) for each in icons]
    assert all_differ(pictures)
    ink = QColor(Tone.BAD.colour).getRgb()[:3]
    for each, picture in zip(icons, pictures, strict=True):
        assert {tuple(pixel[:3]) for pixel in picture[picture[..., 3] == 255]} == {ink}
        assert 0 < pixels(each.pixmap(24, QIcon.Mode.Disabled).toImage())[..., 3].max() < 128


def test_icons_are_drawn_at_the_screen_s_resolution() -> None:
    for each in (icon("undo"), app_icon()):
        pixmap = each.pixmap(QSize(200, 200), 2.0)
        assert (pixmap.width(), pixmap.devicePixelRatio()) == (400, 2)


def test_a_changed_copy_of_an_icon_outlives_the_original() -> None:
    original = icon("undo")
    expected = original.pixmap(24).toImage()
    copy = QIcon(original)
    copy.setIsMask(True)
    del original
    assert copy.pixmap(24).toImage() == expected


@pytest.mark.parametrize("suit", Suit)
def test_a_suit_fills_the_unit_box(suit: Suit) -> None:
    bounds = suit_path(suit).boundingRect()
    assert QRectF(-0.501, -0.501, 1.002, 1.002).contains(bounds)
    assert bounds.height() > 0.9


def test_half_a_shape_can_be_completed_or_paired() -> None:
    whole, pair = shape("M0 0 L4 2 0 4 Y"), shape("O3 2 1 X")
    assert whole.boundingRect() == QRectF(-4, 0, 8, 4)
    assert pair.boundingRect() == QRectF(-4, 1, 8, 2)
    assert whole.contains(whole.boundingRect().center())
    assert not pair.contains(pair.boundingRect().center())
