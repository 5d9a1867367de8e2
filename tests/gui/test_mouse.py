"""Tapping, dragging, pointing and peeking."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from solitaire_core import pack
from solitaire_gui.table.marks import Mark
from tests.core.tables import FIRST_SIX, card, position, rules_of
from tests.gui.boards import winning_line, yukon
from tests.gui.player import RIGHT
from tests.support import board_file, read_table

TWO_KINGS = yukon(t1="QC 4D", t2="KH", t3="KD", t4="9S", t7="7S")


def test_a_whole_game_of_yukon_is_won_by_dragging(sit):
    player, line = sit("yukon", 1, settings={"animation": "fast"}), winning_line(1)
    player.play(*line)
    player.wait(lambda: player.banner)
    assert player.banner == "You won!"
    assert player.view.celebration.showing
    assert player.window.scoreboard.moves.text == str(len(line))
    assert not player.window.game.clock.running
    player.check_view()


LAYOUTS = {*FIRST_SIX, "beleaguered-castle", "calculation", "gaps", "mod3", "tripeaks"}
WINS = [row for row in read_table("wins.tsv") if row["variant"] in LAYOUTS]


@pytest.mark.parametrize("row", WINS, ids=lambda row: row["variant"])
def test_every_kind_of_table_is_won_with_the_mouse(sit, row):
    options = dict(option.split("=") for option in row["options"].split())
    player = sit(row["variant"], int(row["deal"]), options=options)
    player.play(*row["moves"].split())
    assert player.banner == "You won!"
    player.check_view()


def test_a_pair_in_overlapping_piles_leaves_by_drag_or_by_tap(sit):
    player = sit("pyramid", 1)
    assert player.window.windowTitle() == "Pyramid"
    player.drag("AS", "QH")
    assert set(map(str, player.state["f1"])) == {"AS", "QH"}
    player.keys("Ctrl+Z")
    player.tap("3C")
    assert set(map(str, player.state["f1"])) == {"3C", "TS"}
    player.check_view()


def test_a_tap_prefers_a_safe_foundation_play(sit):
    player = sit("yukon", board=yukon(t1="AS", t2="2H", t7="7S"))
    player.tap("AS")
    assert player.moves == ["t1-f1"]


def test_tapping_the_moved_card_again_tries_each_other_spot(sit):
    player = sit("yukon", board=TWO_KINGS)
    piles = []
    for _ in range(3):
        player.tap("QC")
        piles.append(player.spot("QC").pile)
    assert piles == ["t2", "t3", "t2"]


def test_a_double_click_is_one_tap(sit):
    player = sit("yukon", board=yukon(t1="2S AS", t7="7S"))
    corner = player.point("AS") + QPoint(0, 30)
    player.double_click(corner)
    assert player.moves == ["t1-f1"]


@pytest.mark.parametrize(("variant", "clicks"), [("klondike", 2), ("spider", 1)])
def test_quick_clicks_go_through_a_stock_but_never_deal_two_rows(sit, variant, clicks):
    player = sit(variant, 1, settings={"auto_play": True})
    player.double_click("s1")
    assert player.moves.count("s1") == clicks


def test_a_click_that_slips_a_little_is_still_a_tap(sit):
    player = sit("yukon", board=TWO_KINGS)
    start = player.point("QC")
    player.press(start)
    player.move_to(start + QPoint(8, 5))
    player.release(start + QPoint(8, 5))
    assert len(player.moves) == 1


def test_a_tap_never_takes_a_card_off_a_foundation_but_a_drag_does(sit):
    player = sit("yukon", board=yukon(f1="AS 2S", t1="3H", t7="7S"))
    player.tap("2S")
    assert (player.moves, player.status) == ([], "Drag 2♠ to bring it back from the foundation")
    player.play("f1-t1")


def test_a_tap_on_a_stuck_card_says_why(sit):
    player = sit("yukon", board=TWO_KINGS)
    player.tap("9S")
    assert player.status == "9♠ has nowhere to go"
    player.tap(str(player.state["t7"][0]))
    assert player.status == "A face-down card cannot move"


def test_a_tap_gives_the_reason_of_a_hook_that_forbids_the_move(sit):
    fillers = {f"t{n}": f"{n}C" for n in range(3, 9)} | {f"c{n}": f"{n + 1}D" for n in range(1, 5)}
    state = position(rules_of("freecell"), "t8", t1="9H 8S", t2="TS", **fillers)
    player = sit("freecell", board=str(state).replace("<", "").replace(">", ""))
    player.tap("9H")
    assert "can move 1 at a time, not 2" in player.status


def test_legal_targets_light_up_during_a_drag(sit):
    player = sit("yukon", board=TWO_KINGS)
    player.press("QC")
    player.move_to("KD")
    assert (player.marked(Mark.TARGET), player.marked(Mark.AIM)) == (["KH", "KD"], ["KD"])
    player.release("KD")
    assert player.moves == ["t1-t3/2"]
    assert player.marked(Mark.TARGET) == player.marked(Mark.AIM) == []


@pytest.mark.parametrize("miss", [QPoint(75, 0), QPoint(0, 250), QPoint(-30, -90)], ids=str)
def test_a_drop_is_forgiving(sit, miss):
    player = sit("yukon", board=TWO_KINGS)
    player.drag("QC", player.point("KD") + miss)
    assert player.moves == ["t1-t3/2"]


def test_a_drop_on_any_foundation_finds_the_right_one(sit):
    player = sit("yukon", board=yukon(f1="AS", f4="AH", t1="2S", t7="7S"))
    player.drag("2S", "f4")
    assert player.moves == ["t1-f1"]


def test_a_refused_group_glides_back_with_the_reason(sit):
    player = sit("yukon", board=TWO_KINGS, settings={"animation": "fast"})
    player.drag("QC", "9S")
    assert (player.moves, player.status) == ([], "Q♣ needs a red king")
    assert player.view.table.animator.busy
    player.check_view()


def test_a_group_put_back_down_stays_without_complaint(sit):
    player = sit("yukon", board=TWO_KINGS)
    player.drag("QC", player.point("QC") + QPoint(35, 10))
    assert (player.moves, player.status) == ([], "")


@pytest.mark.parametrize("interruption", ["Esc", "right button", "resize"])
def test_an_interrupted_drag_plays_nothing(sit, interruption):
    player = sit("yukon", board=TWO_KINGS)
    player.press("QC")
    player.move_to("KD")
    {
        "Esc": lambda: player.keys("Esc"),
        "right button": lambda: (player.press("KD", RIGHT), player.release("KD", RIGHT)),
        "resize": lambda: player.window.resize(900, 580),
    }[interruption]()
    player.release("KD")
    assert player.moves == []
    player.check_view()


def test_pointing_marks_the_cards_that_a_card_could_go_on(sit):
    player = sit("yukon", board=yukon(t1="QC", t2="KH 3C", t3="KS", t7="7S"))
    player.move_to("QC")
    assert player.marked(Mark.LANDING) == ["KH"]
    player.move_to("t5")
    assert player.marked(Mark.LANDING) == []


def test_the_right_button_shows_a_buried_card_whole(sit):
    player = sit("yukon", file=board_file("column-of-52"))
    table, spot = player.view.table, player.spot("QD")
    box = table.geometry.box(player.state, spot).toRect().adjusted(9, 9, -9, -9)
    whole = table.images.card(card("QD")).toImage().convertToFormat(QImage.Format.Format_RGB32)

    def shows_whole():
        corner = (
            box.topLeft() - table.snap(table.geometry.box(player.state, spot).topLeft()).toPoint()
        )
        seen = player.view.grab(box).toImage().convertToFormat(QImage.Format.Format_RGB32)
        return seen == whole.copy(corner.x(), corner.y(), box.width(), box.height())

    assert not shows_whole()
    player.press(spot, RIGHT)
    assert shows_whole()
    player.release(spot, RIGHT)
    assert not shows_whole()
    assert player.moves == []


def test_every_face_up_card_of_a_long_column_can_be_picked_up(sit):
    player = sit("yukon", file=board_file("column-of-28"))
    face_up = [each for each in player.state["t7"] if each in pack()]
    for each in face_up:
        player.press(str(each))
        player.move_to(player.point("f1"))
        lifted = [item.card for item in player.view.table.stacks["t7"] if item.pos() != item.place]
        assert lifted[0] is each
        player.keys("Esc")
        player.release(player.point("f1"))
    assert len(face_up) == 22


@pytest.mark.parametrize("text", ["Plain words", "Q♣ needs a red king", "两\nlines ⎰"])
def test_a_message_never_resizes_the_table(sit, text):
    player = sit("yukon", 1)
    size = player.view.size()
    player.window.messages.say(text)
    QTest.qWait(20)
    assert player.view.size() == size
