"""Dead ends, and what a win says."""

import pytest
from PySide6.QtWidgets import QLabel, QPushButton

from solitaire_core.formats.exports import export_game
from solitaire_core.hints.why_stuck import why_stuck
from solitaire_core.storage import store
from solitaire_gui.table.marks import Mark
from solitaire_gui.window.banner import Banner
from tests.core.tables import home
from tests.gui.boards import lost_line, nearly_won, winning_line, yukon
from tests.support import board_file

STUCK = "No way forward"
NO_HINT = "There is no hint, because no move leads anywhere from here"
SQUARES = """
    from solitaire_core import *

    class Squares(Variant):
        id = name = rules = "squares"

        @hookimpl
        def cards(self):
            return pack([Suit.SPADES], [1, 2, 3, 4])

        @hookimpl
        def piles(self):
            return [Pile("s1", 0, 0, turns_up=True), *grid(Pile("t1", 2, 0), rows=2, columns=2)]

        @hookimpl
        def deal(self, deck, state):
            return deal_rows(deck, state, up=[0] * 4)

        @hookimpl
        def can_lift(self, pile):
            return pile.kind is Kind.STOCK

        @hookimpl
        def is_won(self):
            return False

        @hookimpl
        def score(self, turn):
            return turn.after.top(turn.action.target).rank
"""


def offers(player):
    buttons = player.window.findChild(Banner).findChildren(QPushButton)
    return [button.text() for button in buttons if button.isVisible()]


def test_a_dead_end_stops_the_clock_and_offers_ways_on_without_being_help(sit):
    player = sit("yukon", 10)
    player.rush(*lost_line(10)[:10])
    clock = player.window.game.clock
    assert (player.banner, clock.running) == (None, True)
    player.wait(lambda: player.banner == STUCK)
    assert offers(player) == ["Review", "Restart", "New game", "Dismiss"]
    assert (clock.running, player.session.record.helped, player.results) == (False, False, [])
    player.window.preferences.change(fair_play=False)
    assert offers(player) == ["Review", "Rewind", "Restart", "New game", "Dismiss"]
    player.keys("Ctrl+Z")
    assert (player.banner, clock.running, len(player.moves)) == (None, True, 9)


def test_a_dismissed_dead_end_stays_so_and_a_new_game_is_not_asked_about(sit):
    player = sit("yukon", 10)
    player.rush(*lost_line(10)[:10])
    player.wait(lambda: player.banner == STUCK)
    player.keys("Esc")
    player.play(lost_line(10)[10])
    assert (player.banner, player.window.game.clock.running) == (None, False)
    player.keys("Ctrl+N")
    assert (player.dialog, player.results) == (None, [(False, False, 11)])
    assert "Review the last game" in player.status


def test_with_no_legal_move_it_is_said_at_once_and_a_resumed_game_says_so_again(sit):
    player = sit("yukon", board=yukon(t1="9H", t2="TS", t7="7S"))
    player.play("t1-t2")
    assert player.banner == STUCK
    player.window.close()
    assert sit().banner == STUCK


def test_a_dead_end_on_a_full_table_is_announced_in_the_middle(sit):
    player = sit("golf", 1)
    player.window.resize(1024, 580)
    player.wait(lambda: player.window.height() == 580)
    player.play(*["s1"] * 16, "t2-f1")
    assert player.banner == "Game over. Your score is 1"
    middle = player.window.findChild(Banner).geometry().center()
    assert middle.x() == pytest.approx(player.view.width() / 2, abs=2)


def test_a_game_that_is_played_out_ends_on_its_score(sit, plugin):
    player = sit(None, 1, plugins=[plugin(SQUARES)])
    player.play("s1-t1", "s1-t2", "s1-t3")
    line = player.session.line
    assert why_stuck(line.rules, line.state, line.memory) is None
    player.play("s1-t4")
    assert player.banner == "Game over. Your score is 10"
    assert offers(player) == ["Review", "Restart", "New game", "Dismiss"]
    player.keys("Ctrl+Z")
    assert (player.banner, len(player.moves)) == (None, 3)


def test_a_dead_end_says_why_and_fits_the_smallest_window(sit):
    player = sit("spider", board=board_file("spider-too-few-cards").read_text())
    player.wait(lambda: player.banner == STUCK)
    assert "3 cards cannot fill them all" in player.banner_text
    assert player.banner_text.endswith("Score: 500")
    assert "“Deal while a column is empty”" in player.banner_text
    player.window.resize(1, 1)
    player.wait(lambda: player.view.height() == player.view.minimumHeight())
    banner = player.window.findChild(Banner)
    assert player.view.rect().contains(banner.geometry())
    assert all(
        each.height() >= each.heightForWidth(each.width()) for each in banner.findChildren(QLabel)
    )


def test_the_reason_follows_the_moves_made_at_a_dead_end(sit):
    player = sit("yukon", board=yukon(t1="9H", t2="TS", t3="TC", t7="7S"))
    player.wait(lambda: player.banner == STUCK)
    assert player.banner_text.startswith("Cards can still move")
    player.rush("t1-t2")
    assert player.banner == STUCK
    player.wait(lambda: player.banner_text == "The only moves left shift cards to and fro.")


def test_a_hint_goes_when_the_dead_end_is_noticed_and_no_other_comes(sit):
    player = sit("yukon", board=yukon(f1="AS", t1="2H", t7="7S"))
    shown = []
    player.window.adviser.hinted.connect(lambda _: shown.append(player.marked(Mark.HINT)))
    player.rush("f1-t1", "t1-f1")
    player.keys("Ctrl+Z H")
    player.wait(lambda: player.status == NO_HINT)
    assert (shown, player.marked(Mark.HINT), player.banner) == ([["AS", "f1"]], [], STUCK)
    player.keys("Esc")
    assert (player.ask("H"), player.marked(Mark.HINT), len(shown)) == (NO_HINT, [], 1)


def test_a_win_counts_the_positions_that_had_a_hint_and_is_not_helped(sit):
    player, line = sit("yukon", 1), winning_line(1)
    player.ask("H")
    player.ask("H")
    player.rush(line[0])
    player.ask("H")
    player.ask("Ctrl+Z H")
    player.window.close()
    player = sit()
    player.rush(*line[:2])
    player.ask("H")
    player.rush(*line[2:])
    assert (player.banner, "Hints: 3" in player.banner_text) == ("You won!", True)
    player.push("Statistics")
    games = player.dialog.games
    assert (games.isColumnHidden(6), games.topLevelItem(0).text(6)) == (False, "3")


def test_a_win_says_what_it_set(sit):
    player = sit("yukon", 1)
    player.rush(*winning_line(1))
    assert player.banner_text.endswith("\nYour first win")
    assert "Hints" not in player.banner_text
    player.paste(f"variant: yukon\n{nearly_won()}")
    player.keys("F")
    assert player.banner_text.endswith("\nYour best streak: 2 wins in a row")


def test_a_win_reads_the_results_once_however_often_the_window_is_resized(sit, monkeypatch):
    reads, read = [], store.read_rivals
    monkeypatch.setattr(store, "read_rivals", lambda *given: reads.append(1) or read(*given))
    monkeypatch.delattr(store, "read_results")
    player = sit("yukon", board=nearly_won())
    player.keys("F")
    player.window.resize(900, 650)
    player.keys("Ctrl+Shift+E")
    player.push("Close")
    assert (player.banner_text.splitlines()[1], reads) == ("Your first win", [1])


@pytest.mark.parametrize("way", ["replay", "review", "export"])
def test_going_through_a_win_again_claims_no_record(sit, way):
    player = sit("yukon", board=nearly_won())
    player.keys("F")
    if way == "replay":
        player.window.starter.replay(player.window.store.results()[0])
    elif way == "review":
        player.keys("Ctrl+E Home")
        player.push("Play on from here")
    else:
        player.paste(export_game(player.session.record))
        player.keys("Ctrl+Z")
    player.keys("Ctrl+Y")
    assert player.banner_text.splitlines()[1:] == [
        "This game had ended before, so the win is not counted"
    ]
    assert player.results == [(True, False, 2)]


def test_leaving_a_game_while_finish_is_on_offer_is_a_win_of_its_full_length(sit):
    homes = {f"f{n}": home(suit, "K") for n, suit in enumerate("CDH", 1)}
    player = sit("yukon", board=yukon(t1="KS QS JS", f4=home("S", "T"), **homes))
    player.play("t1-f4")
    player.keys("Ctrl+N")
    assert (player.dialog, player.results) == (None, [(True, False, 3)])
    assert "counts as a win" in player.status


def test_safe_cards_go_at_the_deal_and_on_command(sit):
    player = sit("yukon", 7, settings={"auto_play": True, "animation": "fast"})
    assert (player.moves, player.window.game.clock.running) == (["t2-f1", "t6-f2"], False)
    player.window.starter.deal(7)
    assert (player.moves, player.results) == (["t2-f1", "t6-f2"], [])
    player.check_view()
    player.keys("Ctrl+Z S")
    assert player.moves == ["t2-f1", "t6-f2"]
