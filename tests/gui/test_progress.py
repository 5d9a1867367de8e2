"""Statistics' progress and reset, and reviews that are kept."""

import pytest

from solitaire_core.analysis.protocol import AssessMove, FindLoss, JudgeDeal
from solitaire_gui.advice.solver_client import Request
from tests.gui.boards import nearly_won
from tests.gui.test_review import board_after, finished

# The first is proven unwinnable.
LOST_DEAL, WINNABLE_DEAL = 20, 1


@pytest.fixture
def asked(monkeypatch):
    """The kind of every question that the solver's process gets."""
    kinds, ask = [], Request.ask

    def note(request, question, *callbacks):
        kinds.append(type(question))
        ask(request, question, *callbacks)

    monkeypatch.setattr(Request, "ask", note)
    return kinds


def lose(player, *deals):
    """Give up each deal after a move, and leave another on the table."""
    for deal in (*deals, 2):
        player.window.starter.deal(deal)
        if player.dialog:
            player.push("Replace it")
        if deal != 2:
            player.session.play(player.session.rules.legal_moves(player.state)[0])


def checked(player):
    player.keys("Ctrl+T")
    player.wait(lambda: "Being checked…" not in player.dialog.losses.counts)
    return player.dialog


def open_game(sit):
    """Its second move fills the last free cell and loses."""
    board = board_after("freecell", "t2-c1 t6-c2 t6-c3 t8-c4 t6-f1 t1-t8 t6-f2")
    player = sit("freecell", board=board, settings={"fair_play": False})
    player.rush("c3-f1", "t5-c3")
    return player


def test_losses_are_checked_once_while_the_dialog_is_open(sit, asked):
    player = sit("yukon", 2)
    lose(player, LOST_DEAL, WINNABLE_DEAL, WINNABLE_DEAL)
    for _ in range(2):
        dialog = checked(player)
        assert dialog.losses.counts == {"Could never be won": "1", "Could have been won": "2"}
        assert dialog.losses.value.text() == "1 of 3"
        assert dialog.games.topLevelItem(2).text(2) == "Lost, could never be won"
        player.window.close()
        player = sit()
    assert asked.count(JudgeDeal) == 3


def test_a_deal_that_is_being_played_again_keeps_its_secret(sit):
    player = sit("yukon", 2)
    lose(player, LOST_DEAL)
    checked(player).reject()
    player.window.starter.deal(LOST_DEAL)
    dialog = checked(player)
    assert dialog.losses.counts["Secret while you play it"] == "1"
    assert (dialog.losses.value.text(), dialog.games.topLevelItem(0).text(2)) == ("0 of 1", "Lost")


def test_a_loss_that_cannot_be_settled_is_called_so(sit):
    player = sit("yukon", 2)
    lose(player, LOST_DEAL)
    player.window.store.hindsight.keep_verdict(player.window.store.results()[0].uid, "unknown")
    assert checked(player).losses.counts["The solver cannot tell"] == "1"


def test_the_chart_follows_the_share_won_and_a_reset_asks_first(sit):
    player = sit("yukon", board=nearly_won())
    player.keys("F")
    lose(player, WINNABLE_DEAL)
    player.window.starter.switch("freecell")
    lose(player, WINNABLE_DEAL)
    player.keys("Ctrl+T")
    dialog = player.dialog
    dialog.rules.setCurrentText("Yukon")
    assert [point.share for point in dialog.share.chart.points] == [1, 0.5]
    assert (dialog.share.value.text(), dialog.grab().isNull()) == ("50%", False)
    player.push("Reset…")
    player.keys("Return")
    assert (player.dialog, len(player.results), dialog.empty.isVisible()) == (dialog, 3, False)
    player.push("Reset…")
    player.push("Reset")
    assert (dialog.empty.isVisible(), player.window.store.win_counts()) == (
        True,
        {"freecell": (0, 1)},
    )


def test_a_review_reopens_without_the_solver_and_gives_statistics_its_accuracy(sit, asked):
    player = open_game(sit)
    player.keys("Ctrl+E")
    finished(player)
    first = player.window.reviewer.findings
    player.keys("Esc Ctrl+N")
    if player.dialog:
        player.push("Replace it")
    player.window.close()
    player = sit()
    player.keys("Ctrl+Shift+E")
    found = player.window.reviewer.findings
    assert not player.window.reviewer.is_working
    assert vars(found) | {"line": None} == vars(first) | {"line": None}
    player.wait(lambda: player.moves == ["c3-f1"])
    player.keys("Esc")
    dialog = checked(player)
    assert dialog.accuracy.value.text() == dialog.games.topLevelItem(0).text(7) == "0%"
    assert [asked.count(kind) for kind in (FindLoss, AssessMove, JudgeDeal)] == [1, 2, 0]


def test_a_review_goes_on_where_it_was_closed_but_not_for_other_moves(sit, asked):
    player = open_game(sit)
    reviewer = player.window.reviewer
    reviewer.changed.connect(lambda: reviewer.findings.assessments and player.window.close())
    player.keys("Ctrl+E")
    player.wait(lambda: not player.window.isVisible())
    player = sit()
    player.keys("Ctrl+E")
    assert len(player.window.reviewer.findings.assessments) == 1
    finished(player)
    assert (player.window.reviewer.findings.is_complete, asked.count(FindLoss)) == (True, 1)
    player.keys("Esc Ctrl+Z")
    player.rush("t8-t2/2")
    player.keys("Ctrl+E")
    assert (player.window.reviewer.findings.assessments, asked.count(FindLoss)) == ({}, 2)
