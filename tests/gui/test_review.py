"""A review in the window, through the solver's real process."""

from solitaire_gui.table.marks import Mark
from tests.gui.boards import lost_line, nearly_won, yukon

# Its first move is the mistake.
LINE = lost_line(10)[:4]


def finished(player):
    player.wait(lambda: not player.window.reviewer.is_working)
    return player.window.panels.review_panel


def test_a_past_game_is_judged_charted_and_played_on_with_no_new_result(sit):
    player = sit("yukon", 10)
    player.rush(*LINE)
    player.keys("Ctrl+N")
    player.push("Replace it")
    results = player.results
    player.keys("Ctrl+T")
    player.dialog.games.setCurrentItem(player.dialog.games.topLevelItem(0))
    player.push("Review")
    assert player.window.panels.review_panel.progress.isVisible()
    panel = finished(player)
    assert panel.heading.text() == "A mistake: your chance fell from 94% to 74%"
    assert panel.details.text().startswith("Move 1 lost the game: ")
    shares = [panel.moves.rows.topLevelItem(row).text(2) for row in range(5)]
    assert (shares[0], ", ".join(shares)) == ("94%", panel.chart.accessibleDescription())
    better = player.view.marks.hinted
    assert (player.moves, len(player.marked(Mark.MISTAKE))) == ([], 2)
    assert better == player.window.reviewer.review.better_move
    player.tap("t7")
    assert (player.moves, "Play on from here" in player.status) == ([], True)
    player.push("Play on from here")
    player.play(better)
    assert (player.session.record.helped, panel.isVisible()) == (True, False)
    player.window.starter.deal(1)
    player.push("Replace it")
    assert player.results == results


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
    assert finished(player).heading.text() == "This deal could never be won"
    assert player.results == [(False, False, 1)]


def test_a_review_of_a_win_leaves_it_unhelped(sit):
    player = sit("yukon", board=nearly_won())
    player.keys("Ctrl+Shift+E")
    assert player.status == "No game has ended yet"
    player.keys("F")
    player.push("Review")
    assert finished(player).heading.text() == "This game was won"
    player.push("Close")
    assert (player.banner, player.results) == ("You won!", [(True, False, 2)])
