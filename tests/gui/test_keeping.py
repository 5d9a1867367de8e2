"""Resuming, replacing, exporting and counting games."""

import gc
import weakref

import pytest
from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtWidgets import QApplication

from solitaire_core import new_game
from solitaire_core.formats.actions import parse_action
from solitaire_core.formats.exports import write_game
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from tests.core.tables import rules_of
from tests.gui.boards import nearly_won, winning_line
from tests.support import board_file

OPENING = winning_line(1)[:4]


# The one constructor of QDragEnterEvent that the oldest supported PySide has.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def figures(player):
    player.keys("Ctrl+T")
    shown = {heading: figure.text for heading, figure in player.dialog.figures.items()}
    player.push("Close")
    return shown


@pytest.fixture
def playing(sit):
    player = sit("yukon", 1)
    player.play(*OPENING)
    return player


def test_start_up_resumes_the_last_game_with_its_history_options_and_clock(sit):
    player = sit("klondike", 1, options={"draw": "3"})
    player.play("s1", "s1", "s1")
    player.keys("Ctrl+Z")
    player.window.game.clock.reset(247)
    player.window.close()
    player = sit()
    assert player.window.windowTitle() == "Klondike (Cards to draw: 3)"
    assert (player.moves, player.window.scoreboard.time.text) == (["s1", "s1"], "4:07")
    player.keys("Ctrl+Y")
    assert len(player.moves) == 3
    assert figures(player)["Played"] == "0"


def test_asking_for_the_deal_in_progress_resumes_it_and_another_says_what_it_replaced(sit, playing):
    playing.window.close()
    player = sit("yukon", 1)
    assert (player.moves, player.notices) == (OPENING, [])
    player.window.close()
    player = sit("yukon", 2)
    assert player.moves == []
    assert "replaces your unfinished game of Yukon" in player.notices[0]


def test_each_variant_keeps_its_own_game(playing):
    playing.window.starter.switch("freecell")
    playing.play("t1-c1")
    playing.window.starter.switch("yukon")
    assert playing.moves == OPENING
    playing.window.starter.switch("freecell")
    assert playing.moves == ["t1-c1"]


def test_new_game_asks_first_and_only_then_counts_a_loss(playing):
    playing.keys("Ctrl+N")
    playing.keys("Esc")
    assert (playing.moves, figures(playing)["Played"]) == (OPENING, "0")
    playing.keys("Ctrl+N")
    playing.keys("Return")
    playing.keys("Ctrl+N")
    assert (playing.dialog, playing.moves) == (None, [])
    assert figures(playing).items() >= {"Played": "1", "Won": "0 (0%)"}.items()


def test_winning_again_after_undo_or_a_new_start_adds_no_result(sit):
    player = sit("yukon", board=nearly_won())
    player.keys("F Ctrl+Z F")
    player.window.close()
    player = sit()
    assert player.banner is None
    assert figures(player).items() >= {"Played": "1", "Won": "1 (100%)", "Streak": "1"}.items()


def test_a_past_game_can_be_replayed(playing):
    playing.keys("Ctrl+N")
    playing.push("Replace it")
    playing.keys("Ctrl+T")
    games = playing.dialog.games
    assert [games.topLevelItem(0).text(column) for column in (1, 2, 3)] == ["1", "Lost", "4"]
    games.setCurrentItem(games.topLevelItem(0))
    assert not playing.dialog.grab().isNull()
    playing.push("Replay")
    playing.keys("Ctrl+Y " * 4)
    assert playing.moves == OPENING


@pytest.mark.parametrize(
    ("typed", "deal"),
    [("617", 617), (" 2,147,483,647 ", 2**31 - 1), ("2147483648", 1), ("0", 1), ("1.5", 1)],
)
def test_a_deal_is_chosen_by_number_and_a_wrong_one_is_refused(sit, typed, deal):
    player = sit("yukon", 1)
    player.keys("Ctrl+D")
    player.dialog.field.setText(typed)
    player.keys("Return")
    assert player.state == new_game("yukon", deal=deal).state
    assert (player.dialog is None) == (deal != 1)


def test_a_copied_board_pastes_back_into_its_own_game(sit):
    player = sit("spider", 5, options={"suits": "4"})
    player.keys("Ctrl+C")
    state, text = player.state, QApplication.clipboard().text()
    player.window.starter.switch("yukon")
    player.paste(text)
    assert player.state == state


def test_a_board_of_default_options_pastes_into_a_game_with_another_pack(sit):
    first = sit("spider", 5)
    first.keys("Ctrl+C")
    player = sit("spider", 6, options={"suits": "4"})
    player.keys("Ctrl+V")
    assert player.state == first.state


def test_a_bad_paste_names_the_cause_and_loses_nothing(playing):
    playing.paste("t1: AS ZZ")
    assert "ZZ" in playing.notices[0]
    assert (playing.dialog, playing.moves) == (None, OPENING)


def test_an_exported_game_opens_with_its_history(playing, tmp_path):
    playing.keys("Ctrl+S")
    playing.choose_file(tmp_path / "kept.json")
    playing.keys("Ctrl+R Ctrl+O")
    playing.choose_file(tmp_path / "kept.json")
    playing.push("Replace it")
    assert playing.moves == OPENING
    assert figures(playing)["Played"] == "0"


def test_a_dropped_file_opens_and_is_never_moved(sit):
    player = sit("yukon", 1)
    event = player.drop(QUrl.fromLocalFile(board_file("column-of-28")))
    assert len(player.state["t7"]) == 28
    assert event.dropAction() == Qt.DropAction.CopyAction


def test_a_dropped_program_under_another_name_is_not_run(sit, tmp_path):
    script, proof = tmp_path / "game.json", tmp_path / "ran"
    script.write_text(f"open({str(proof)!r}, 'w')")
    player = sit("yukon", 1)
    player.drop(QUrl.fromLocalFile(script))
    assert "game.json" in player.notices[0]
    assert not proof.exists()


def test_two_windows_keep_two_games(sit, playing):
    second = sit("yukon", 2)
    second.play(winning_line(2)[0])
    playing.window.close()
    second.window.close()
    assert sorted([sit().moves, sit().moves], key=len) == [winning_line(2)[:1], OPENING]


def test_damaged_files_are_kept_and_the_game_still_starts(sit, playing, home):
    playing.window.close()
    for name in ("settings.json", "games.sqlite"):
        (home / name).write_text("not what it should be")
    player = sit()
    assert len(player.notices) == 2
    assert player.window.notices.isVisible()
    kept = [file for file in home.iterdir() if file.is_file()]
    assert sum(file.read_bytes() == b"not what it should be" for file in kept) == 2
    player.push("Next (1 more)")
    player.push("Dismiss")
    assert not player.window.notices.isVisible()


def test_opening_a_game_and_leaving_it_is_no_loss_until_a_move_is_made(sit, tmp_path):
    line = Line(rules_of("yukon"), rules_of("yukon").deal(1), 1)
    line.replay((parse_action(move), False) for move in OPENING)
    write_game(GameRecord(line, started=True), file := tmp_path / "theirs.json")
    sit(file=file).window.close()
    player = sit()
    player.keys("Ctrl+Z Ctrl+Y Ctrl+N")
    assert (player.dialog, figures(player)["Played"]) == (None, "0")
    player.drop(QUrl.fromLocalFile(file))
    player.play(winning_line(1)[4])
    player.keys("Ctrl+N")
    player.push("Replace it")
    assert figures(player)["Played"] == "1"


def test_a_replay_keeps_the_game_in_progress(playing):
    playing.window.starter.deal(2)
    playing.push("Replace it")
    playing.play(winning_line(2)[0])
    playing.keys("Ctrl+T")
    playing.dialog.games.setCurrentItem(playing.dialog.games.topLevelItem(0))
    playing.push("Replay")
    playing.push("Next move")
    assert (playing.banner, playing.moves) == ("Replay", OPENING[:1])
    playing.push("Back to my game")
    assert (playing.banner, playing.moves) == (None, winning_line(2)[:1])
    assert figures(playing)["Played"] == "1"


YUKON_BOARD = board_file("pysol-yukon-24")


def offered(player):
    games = player.dialog.games
    return [games.item(row).text() for row in range(games.count())]


@pytest.mark.parametrize("is_launch", [False, True], ids=["pasted", "launched"])
def test_a_board_of_another_game_leads_to_a_choice_and_costs_no_game(sit, is_launch):
    player = sit("freecell", 1)
    player.play("t1-c1")
    if is_launch:
        player.window.close()
        player = sit(file=YUKON_BOARD)
    else:
        player.paste(YUKON_BOARD.read_text())
    assert (offered(player)[0], player.moves) == ("Yukon", ["t1-c1"])
    assert "FreeCell" not in offered(player)
    player.push("Play")
    assert (player.window.windowTitle(), str(player.state["t1"][0])) == ("Yukon", "7C")
    player.window.starter.switch("freecell")
    assert (player.moves, figures(player)["Played"]) == (["t1-c1"], "0")


def test_the_chosen_game_too_is_not_replaced_unasked(playing):
    playing.window.starter.switch("freecell")
    playing.paste(YUKON_BOARD.read_text())
    playing.push("Play")
    playing.push("Cancel")
    playing.window.starter.switch("yukon")
    assert playing.moves == OPENING


@pytest.mark.parametrize(
    ("answer", "moves", "played"), [("Cancel", OPENING, "0"), ("Replace it", [], "1")]
)
def test_a_file_on_the_command_line_asks_first(sit, playing, answer, moves, played):
    playing.window.close()
    player = sit(file=YUKON_BOARD)
    player.push(answer)
    assert (player.moves, figures(player)["Played"]) == (moves, played)


def test_the_open_dialog_offers_pysols_files(sit):
    player = sit("yukon", 1)
    player.keys("Ctrl+O")
    assert "*.board" in player.dialog.selectedNameFilter()


def test_a_pasted_board_keeps_its_options_and_modifiers(sit):
    first = sit("klondike", 1, options={"draw": "3"}, modifiers=["open-spaces"])
    first.keys("Ctrl+C")
    player = sit("yukon", 1, modifiers=["no-peeking"])
    player.keys("Ctrl+V")
    assert player.session.rules.key == first.session.rules.key


def test_a_replaced_table_is_freed_without_waiting_for_the_collector(playing):
    playing.keys("Right Space")
    old = [weakref.ref(each) for each in (playing.view.table, playing.view.table.images)]
    gc.disable()
    try:
        playing.window.starter.switch("spider")
        assert old[1]() is None
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert old[0]() is None
    finally:
        gc.enable()
