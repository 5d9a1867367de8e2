"""The room that the columns get, and hints and taps on the real table."""

from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QGraphicsPathItem, QToolBar

from solitaire_core import Move
from solitaire_gui.table.card_item import IN_THE_AIR
from solitaire_gui.table.marks import Mark
from solitaire_gui.table.spots import spots_in_sight
from tests.gui.boards import yukon
from tests.support import board_file

LONG = board_file("yukon-long-column").read_text()


def test_at_1024x600_the_long_column_fits_and_its_hidden_cards_can_be_counted(sit):
    player = sit("yukon", board=LONG)
    geometry, height = player.view.table.geometry, player.view.height()
    assert height - geometry.slot("t1").top() >= 490
    assert geometry.card_size.width() >= 80
    boxes = geometry.boxes(player.state, "t7")
    assert boxes[-1].bottom() <= height
    assert min(over.top() - under.top() for under, over in pairwise(boxes)) >= 4.5


def test_the_toolbar_is_one_slim_row(sit):
    toolbar = sit("yukon", 1).window.findChild(QToolBar)
    names = [action.iconText() for action in toolbar.actions() if not action.isSeparator()]
    assert names == ["Games", "New", "Restart", "Undo", "Redo", "Hint", "Winnable?", "Finish"]
    assert toolbar.height() <= 34


def test_the_layout_follows_its_setting_at_once(sit):
    player = sit("yukon", 1)
    player.window.preferences.change(layout="left")
    geometry = player.view.table.geometry
    assert geometry.slot("f1").right() < geometry.slot("t1").left()
    player.play("t2-t4")
    player.check_view()


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_tap_on_a_hinted_card_plays_the_hint(sit, by_keys):
    player = sit("yukon", board=LONG)
    player.tap("5D")
    assert player.moves == ["t4-t2"]
    player.keys("Ctrl+Z")
    player.view.point_out(Mark.HINT, Move("t4", "f3"))
    if by_keys:
        player.keys("Right Right Right Right Return")
    else:
        player.tap("5D")
    assert player.moves == ["t4-f3"]


def test_no_arrow_hides_a_rank(sit):
    player = sit("yukon", 7)
    state, table = player.state, player.view.table
    spots = [spot for pile in state.piles for spot in spots_in_sight(state, pile.id)]
    face_up = [table.geometry.index_box(state, s) for s in spots if s.card(state).face_up]
    for move in player.session.rules.legal_moves(state):
        player.view.point_out(Mark.HINT, move)
        paths = [item for item in table.items() if isinstance(item, QGraphicsPathItem)]
        [solid] = [p for p in paths if p.zValue() > IN_THE_AIR and p.brush().color().alpha() == 255]
        assert not solid.path().isEmpty()
        assert not any(solid.path().intersects(box.adjusted(1, 1, -1, -1)) for box in face_up)


def test_two_quick_taps_are_two_moves_on_two_cards_and_one_on_one(sit):
    player = sit("yukon", board=yukon(t1="9S 4H", t2="TH", t3="5C", t4="5S", t7="7S"))
    edge = player.view.table.geometry.box(player.state, player.spot("4H")).topLeft()
    edge = player.view.mapTo(player.window, edge + QPointF(30, 0)).toPoint()
    player.double_click("4H")
    assert len(player.moves) == 1
    player.keys("Ctrl+Z")
    # So near each other, Qt takes them for a double-click.
    for point in (edge + QPoint(0, 2), edge - QPoint(0, 2)):
        QTest.mouseClick(
            player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point, delay=1
        )
    assert [move[:2] for move in player.moves] == ["t1", "t1"]


@pytest.mark.parametrize(("ms", "moves"), [(100, 1), (300, 2)])
def test_a_tap_on_the_card_just_uncovered_counts_unless_it_is_a_double_click(sit, ms, moves):
    player = sit("yukon", board=yukon(t1="2S AS", t7="7S"))
    handle, point = player.window.windowHandle(), player.point("AS") + QPoint(0, 30)
    for press, delay in zip([QTest.mousePress, QTest.mouseRelease] * 2, (1, 1, ms, 1), strict=True):
        press(handle, Qt.MouseButton.LeftButton, pos=point, delay=delay)
    assert len(player.moves) == moves
