"""What the felt says about the piles, and whether it can be read there."""

from functools import partial

import pytest
from PySide6.QtCore import QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsPixmapItem

from solitaire_core import ACE, QUEEN, Kind, Suit, hookimpl
from solitaire_core.storage.settings import Settings
from solitaire_gui.dialogs.deal_picture import deal_picture
from solitaire_gui.table.labels import wanted_text
from solitaire_gui.table.needs import needs_of
from solitaire_gui.table.scene import Table
from solitaire_gui.themes.felts import FELTS, Wanted, paint_felt, paint_number, paint_slot
from solitaire_variants.yukon import Yukon
from tests.core.tables import BUILT_IN, rules_of

pytestmark = pytest.mark.usefixtures("qapp")


class Suited(Yukon):
    @hookimpl
    def can_start(self, pile, card):
        if pile.kind is Kind.FOUNDATION:
            return card.suit == pile.number - 1 and (card.rank == ACE or pile.id == "f4")
        return None


def table_of(variant):
    rules = rules_of(variant)
    table = Table(rules, rules.deal(1), Settings(), None)
    table.lay_out(QSizeF(1024, 500), 1, Settings())
    return table


def places(table, pixmap):
    """Where the table shows this picture."""
    items = (item for item in table.items() if isinstance(item, QGraphicsPixmapItem))
    return [i.sceneBoundingRect() for i in items if i.pixmap().cacheKey() == pixmap.cacheKey()]


@pytest.mark.parametrize(
    ("variant", "pile", "mark", "words"),
    [
        ("klondike", "f1", Wanted(ACE), "takes any ace"),
        ("canfield", "f2", Wanted(QUEEN), "takes any queen"),
        (Suited, "f3", Wanted(ACE, Suit.HEARTS), "takes the ace of hearts"),
        (Suited, "f4", Wanted(None, Suit.SPADES), "takes only spades"),
        ("freecell", "c1", None, ""),
    ],
)
def test_an_empty_pile_shows_the_card_that_it_takes(variant, pile, mark, words):
    table = table_of(variant)
    middle = table.geometry.slot(pile).center()
    assert any(place.contains(middle) for place in places(table, table.images.slot(mark, None)))
    assert wanted_text(table.rules, table.state, table.state.pile(pile)) == words


def test_a_reserve_is_labelled():
    table = table_of("canfield")
    [place] = places(table, table.images.number("Reserve"))
    assert (place.bottomLeft() - table.geometry.slot("r1").topLeft()).manhattanLength() < 3


def test_mod3s_rows_show_their_ranks_and_no_other_games_do():
    table = table_of("mod3")
    for pile, ranks in {"f1": (2, 5, 8, 11), "f9": (3, 6, 9, 12), "f17": (4, 7, 10, 13)}.items():
        [place] = places(table, table.images.number(ranks))
        assert (place.topRight() - table.geometry.slot(pile).topLeft()).manhattanLength() < 3
    assert not any(table.geometry.has_caption(pile) for pile in table.state.of_kind(Kind.RESERVE))
    assert [id for id in BUILT_IN if needs_of(rules_of(id)).headings] == ["mod3"]


def test_a_small_picture_is_laid_out_as_drawn_whatever_the_settings():
    rules = rules_of("yukon")
    usual, aside = (
        deal_picture(rules, rules.deal(1), settings, QSize(220, 130), 1).toImage()
        for settings in (Settings(layout="above"), Settings(layouts={"yukon": "left"}))
    )
    assert usual == aside


def lightest(felt, paint):
    """The highest luminance of a patch of felt under the lamp, after painting on it."""
    image = QImage(300, 420, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_felt(painter, QRect(-4850, -3600, 10000, 10000), felt)
        painter.scale(3, 3)
        paint(painter)
    data = bytes(image.constBits())
    colours = set(zip(data[2::4], data[1::4], data[::4], strict=True))
    linear = ([((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour] for colour in colours)
    return max(0.2126 * red + 0.7152 * green + 0.0722 * blue for red, green, blue in linear)


def inside(paint):
    """The mark without the slot's outline."""

    def clipped(painter):
        painter.setClipRect(10, 10, 80, 120)
        paint(painter)

    return clipped


@pytest.mark.parametrize("felt", FELTS)
def test_marks_and_words_stand_out_from_the_felt(felt):
    ground = lightest(felt, lambda painter: None) + 0.05
    assert lightest(felt, partial(paint_slot, mark=None)) + 0.05 >= 3 * ground
    for mark in (Wanted(ACE), Wanted(None, Suit.CLUBS), "redeal", "spent", "run"):
        assert lightest(felt, inside(partial(paint_slot, mark=mark))) + 0.05 >= 3 * ground
    for caption in ("Reserve", (2, 5)):
        assert lightest(felt, partial(paint_number, caption=caption)) + 0.05 >= 4.5 * ground
