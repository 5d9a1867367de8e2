"""A review in the window, through the solver's real process."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from solitaire_core import new_game
from solitaire_gui.table.marks import Mark
from tests.gui.boards import TRAP, lost_line, nearly_won, yukon

LINE = lost_line(10)[:4]


def board_after(variant, moves):
    game = new_game(variant, deal=1)
    for move in moves.split():
        game.play(move)
    return game.state


def finished(player):
    player.wait(lambda: not player.window.reviewer.is_working)
    return player.window.panels.review_panel


def note(player):
    return player.window.panels.review_panel.note.text.text()


def tags(row):
    return row.data(1, Qt.ItemDataRole.AccessibleDescriptionRole)


def tried(player, move):
    player.play(move)
    player.wait(lambda: not note(player).startswith("Checking"))
    return note(player)


def is_offered(player, text):
    buttons = player.window.panels.review_panel.findChildren(QPushButton)
    return any(button.text() == text and button.isEnabled() for button in buttons)


@pytest.fixture
def reviewing(sit):
    def review(variant, board, *moves):
        player = sit(variant, board=board, settings={"fair_play": False, "animation": "fast"})
        player.rush(*moves)
        player.keys("Ctrl+E")
        return player

    return review


@pytest.fixture
def last_cell(reviewing):
    """An open game, whose second move fills the last free cell and loses."""
    board = board_after("freecell", "t2-c1 t6-c2 t6-c3 t8-c4 t6-f1 t1-t8 t6-f2")
    return reviewing("freecell", board, "c3-f1", "t5-c3")


def test_a_past_game_opens_at_its_blunder_and_is_played_on_with_no_new_result(last_cell):
    player = last_cell
    player.keys("Esc Ctrl+N")
    results = player.results
    player.keys("Ctrl+T")
    player.dialog.games.setCurrentItem(player.dialog.games.topLevelItem(0))
    player.push("Review")
    assert player.window.panels.review_panel.progress.isVisible()
    panel = finished(player)
    assert panel.summary.title.text() == "Move 2 lost a game that could be won"
    assert panel.chart.accessibleDescription() == "100%, 100%, 0%"
    rows = [panel.moves.topLevelItem(row) for row in range(2)]
    assert [(tags(row), row.text(2)) for row in rows] == [(None, "100%"), ("Blunder", "0%")]
    assert (player.moves, player.marked(Mark.MISTAKE)) == (["c3-f1"], ["6C", "c3"])
    player.tap("t7")
    assert (player.moves, "Play on from here" in player.status) == (["c3-f1"], True)
    player.push("Play on from here")
    player.play("t8-t2/2")
    assert (player.session.record.helped, panel.isVisible()) == (True, False)
    player.window.starter.deal(1)
    player.push("Replace it")
    assert player.results == results


def test_the_table_stays_where_the_player_has_gone(last_cell):
    last_cell.keys("Home")
    finished(last_cell)
    assert (last_cell.moves, is_offered(last_cell, "Try again")) == ([], False)
    panel = last_cell.window.panels.review_panel
    [down] = [b for b in panel.findChildren(QPushButton) if b.toolTip() == "Next marked move"]
    down.click()
    assert (last_cell.moves, is_offered(last_cell, "Try again")) == (["c3-f1"], True)


def test_a_try_is_judged_and_changes_neither_the_line_nor_a_result(last_cell):
    player = last_cell
    finished(player)
    player.push("Try again")
    assert player.marked(Mark.MISTAKE) == player.marked(Mark.HINT) == []
    assert not player.commands["hint"].isEnabled()
    assert tried(player, "t5-c3").startswith("Not this way")
    player.tap("c3")
    assert player.status.startswith("This try is over")
    player.keys("Ctrl+Z")
    assert tried(player, "t8-t2/2").startswith("Well done")
    assert not player.window.game.clock.running
    player.keys("Esc")
    assert ("Better: " in note(player), player.moves) == (True, ["c3-f1"])
    player.keys("End")
    assert player.moves == ["c3-f1", "t5-c3"]
    player.keys("Esc")
    assert (player.window.game.visit, player.moves) == (None, ["c3-f1", "t5-c3"])
    assert player.results == []


def test_the_better_plan_is_secret_until_asked_for_then_plays_and_comes_back(reviewing):
    player = reviewing("yukon", board_after("yukon", "t2-t7/2 t6-t7/4 t3-t1/3"), "t4-t3/3")
    finished(player)
    start = player.state
    assert note(player).startswith("Blunder: it cut your chance to win from 9")
    assert "10♥" not in note(player)
    assert player.marked(Mark.HINT) == player.marked(Mark.CAUSE) == []
    player.push("Show better plan")
    player.wait(
        lambda: any(turn.revealed for turn in player.session.line.turns[: len(player.moves)])
    )
    player.wait(lambda: player.state == start)
    assert "covered J♠" in note(player)
    assert {"JS", "TH"} <= set(player.marked(Mark.CAUSE))
    assert player.view.marks.hinted == player.window.reviewer.findings.better_plan(0)[0]
    player.push("Try again")
    assert tried(player, "t7-t4/5").startswith("Good so far")
    assert tried(player, "t6-t3").startswith("Well done")


def test_a_loss_by_luck_blames_no_move_and_shows_what_would_have_won(reviewing):
    player = reviewing("yukon", TRAP, "t2-t5/2")
    panel = finished(player)
    assert panel.summary.title.text().startswith("Bad luck: you made no mistake")
    assert (tags(panel.moves.topLevelItem(0)), player.marked(Mark.MISTAKE)) == ("Hidden trap", [])
    assert not is_offered(player, "Try again")
    player.push("Show what would win")
    assert note(player).startswith("As the cards lay, this would have kept a win: ")
    player.push("Back")
    player.keys("End")
    assert player.moves == ["t2-t5/2"]


def test_a_review_of_the_game_in_play_is_help_and_gives_the_game_back(sit):
    player = sit("yukon", 10, modifiers=["no-peeking"], settings={"fair_play": False})
    player.rush(*LINE)
    player.keys("Ctrl+E Home")
    assert player.moves == []
    player.keys("Esc")
    assert (player.moves, player.session.record.helped, player.results) == (LINE, True, [])
    assert not player.window.reviewer.is_working
    player.keys("Ctrl+E Up")
    player.push("Play on from here")
    assert (player.dialog, player.moves, player.results) == (None, LINE[:3], [])
    player.window.close()
    assert sit().moves == LINE[:3]


def test_with_fair_play_a_review_first_ends_the_game(sit):
    player = sit("yukon", board=yukon(t1="QC", t2="KH", t7="7S"))
    player.play("t1-t2")
    player.keys("Ctrl+E")
    assert player.results == []
    player.push("End it and review")
    assert finished(player).summary.title.text() == "This deal could never be won"
    assert player.results == [(False, False, 1)]


def test_a_review_of_a_win_leaves_it_unhelped(sit):
    player = sit("yukon", board=nearly_won())
    player.keys("Ctrl+Shift+E")
    assert player.status == "No game has ended yet"
    player.keys("F")
    player.push("Review")
    assert finished(player).summary.title.text() == "You won without a mistake"
    player.push("Close")
    assert (player.banner, player.results) == ("You won!", [(True, False, 2)])
