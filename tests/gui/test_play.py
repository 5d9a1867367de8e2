"""Undo, the clock, Finish, automatic play and the banners."""

import pytest
from PySide6.QtCore import Qt

from solitaire_core.values.words import clock_text
from solitaire_gui.table.marks import Mark
from tests.gui.boards import nearly_won, winning_line, yukon
from tests.support import board_file


def test_moves_counts_the_current_line(sit):
    player = sit("yukon", 1)
    start, moves = player.state, player.window.scoreboard.moves
    player.play(*winning_line(1)[:3])
    third = player.state
    assert moves.text == "3"
    player.keys("Ctrl+Z Ctrl+Z Ctrl+Z")
    assert (moves.text, player.state, player.commands["undo"].isEnabled()) == ("0", start, False)
    player.keys("Ctrl+Shift+Z Ctrl+Y Ctrl+Y")
    assert (moves.text, player.state, player.commands["redo"].isEnabled()) == ("3", third, False)


def test_restart_can_be_undone(sit):
    player = sit("yukon", 1)
    start, line = player.state, winning_line(1)[:3]
    player.play(*line)
    player.keys("Ctrl+R")
    assert player.state == start
    player.keys("Ctrl+Z")
    assert player.moves == line


def test_a_forbidden_undo_gives_its_reason(sit):
    board = yukon(t1="<5D> QC", t2="KH", t7="7S")
    player = sit("yukon", board=board, modifiers=["no-peeking"])
    player.play("t1-t2")
    player.keys("Ctrl+Z")
    assert player.moves == ["t1-t2"]
    assert "turned up" in player.status


def test_the_clock_runs_from_the_first_move_and_stops_for_a_pause_or_minimising(sit):
    player = sit("yukon", 1)
    clock = player.window.game.clock
    assert not clock.running
    player.play(winning_line(1)[0])
    player.wait(lambda: player.window.scoreboard.time.text != "0:00")
    player.keys("P")
    assert (clock.running, player.banner) == (False, "Paused")
    assert not any(item.isVisible() for item in player.view.table.items())
    player.tap("t1")
    assert (clock.running, player.banner, len(player.moves)) == (True, None, 1)
    player.window.setWindowState(Qt.WindowState.WindowMinimized)
    assert not clock.running
    player.window.setWindowState(Qt.WindowState.WindowNoState)
    assert clock.running


def test_times_are_written_as_on_a_clock():
    assert [clock_text(s) for s in (0, 59.9, 247, 3723)] == ["0:00", "0:59", "4:07", "1:02:03"]


def test_the_score_shows_only_in_a_game_that_has_one(sit):
    assert not sit("yukon", 1).window.scoreboard.score.isVisible()
    player = sit("klondike", 1)
    player.tap("AH")
    assert player.window.scoreboard.score.isVisible()
    assert player.window.scoreboard.score.text == "15"


def test_finish_waits_until_foundation_plays_alone_win_and_one_undo_reverts_it(sit):
    player = sit("yukon", file=board_file("face-up-but-not-finished"))
    assert not player.commands["finish"].isEnabled()
    player.play("t1-t2")
    ready = player.state
    assert player.status.startswith("Every card can go home now")
    player.keys("F")
    assert player.banner == "You won!"
    player.keys("Ctrl+Z")
    assert (player.state, player.banner, player.view.celebration.showing) == (ready, None, False)
    player.check_view()


def test_the_win_banner_deals_again_without_a_question(sit):
    player = sit("yukon", board=nearly_won())
    player.keys("F Return")
    assert (player.dialog, player.banner, player.moves) == (None, None, [])
    assert player.session.line.deal


def test_a_hint_shows_a_card_where_it_goes_and_why(sit):
    player = sit("yukon", board=yukon(t6="<5D> QC 2H", t2="KH", t7="7S"))
    player.ask("H")
    assert player.marked(Mark.HINT) == ["QC", "KH"]
    reason = "moves a buried card, and turns up a card in column 6"
    assert player.status == f"Hint: Q♣ onto K♥ in column 2 — {reason}"
    player.play("t6-t2/2")
    assert (player.marked(Mark.HINT), player.status) == ([], "")


def test_safe_cards_go_home_by_themselves_and_come_back_with_one_undo(sit):
    board = yukon(t1="AS QC", t2="KH", t3="9H", t4="8S", t7="7S")
    player = sit("yukon", board=board, settings={"auto_play": True})
    player.play("t1-t2")
    assert player.moves == ["t1-t2", "t1-f1"]
    player.keys("Ctrl+Z")
    assert player.moves == []
    player.play("t1-t2", "t4-t3")
    assert player.moves == ["t1-t2", "t4-t3"]


def take_down(player):
    player.play("f1-t1", "t6-t5")


def undo_its_way_up(player):
    player.play("f1-t1", "t1-f1")
    player.keys("Ctrl+Z")
    player.play("t6-t5")


def undo_a_restart(player):
    take_down(player)
    player.keys("Ctrl+R Ctrl+Z")


def visit_another_game(player):
    take_down(player)
    player.window.starter.switch("spider")
    player.window.starter.switch("yukon")


@pytest.mark.parametrize("way", [take_down, undo_its_way_up, undo_a_restart, visit_another_game])
def test_a_card_taken_down_is_not_sent_back_up_even_after_a_new_start(sit, way):
    board = yukon(f1="AS", t1="2H", t3="9H", t4="8S", t5="JH", t6="TS", t7="7S")
    player = sit("yukon", board=board, settings={"auto_play": True})
    way(player)
    player.window.close()
    player = sit()
    player.play("t4-t3")
    assert player.moves == ["f1-t1", "t6-t5", "t4-t3"]


def test_a_card_that_undo_brought_down_stays_down_after_a_new_start(sit):
    board = yukon(t1="AS", t3="9H", t4="8S", t5="JH", t6="TS", t7="7S")
    player = sit("yukon", board=board, settings={"auto_play": True})
    player.play("t1-f1")
    player.keys("Ctrl+Z")
    player.play("t6-t5")
    player.window.close()
    player = sit()
    player.play("t4-t3")
    assert player.moves == ["t6-t5", "t4-t3"]
