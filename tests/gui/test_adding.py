"""Adding a game from a file, replacing it and removing it."""

import pytest
from PySide6.QtCore import QProcess, QUrl
from PySide6.QtWidgets import QLabel, QPushButton

from solitaire_core import SolitaireError
from tests.core.cli.running import run

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")

AGREE = "Run it and add the game"
GAME = """
from solitaire_core import hookimpl
from solitaire_variants.black_hole import BlackHole

class Mine(BlackHole):
    id = "mine"
    name = "<b>Mine</b>"
"""
SECOND = """
class Second(Mine):
    id = name = "second"
"""
REFUSES_ALL = """
    @hookimpl
    def forbid(self, state, action):
        return "No"
"""
MODIFIER = """
from solitaire_core import Modifier

class Few(Modifier):
    id = name = rules = "few"
"""


@pytest.fixture
def folder(home):
    return home / "plugins"


@pytest.fixture
def added(folder):
    folder.mkdir(parents=True)
    (folder / "mine.py").write_text(GAME)
    return folder / "mine.py"


def files(folder):
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.py"))


def words(player):
    labels = player.dialog.findChildren(QLabel)
    return " ".join(label.text() for label in labels if label.isVisible())


def buttons(player):
    found = player.dialog.findChildren(QPushButton)
    return [button.text().replace("&", "") for button in found if button.isVisible()]


def agree(player):
    player.push(AGREE)
    player.wait(lambda: not player.dialog or "Checking" not in words(player))


def begin(player):
    """Make a move in deal 1, and return the moves."""
    player.window.starter.deal(1)
    player.rush(str(player.session.rules.legal_moves(player.state)[0]))
    return player.moves


def test_the_bytes_that_were_agreed_to_are_added_for_good(sit, tmp_path, folder):
    source = b"\xef\xbb\xbf" + f"print('hi')\n{GAME}{SECOND}".replace("\n", "\r\n").encode()
    (file := tmp_path / ".My game (1).PY").write_bytes(source)
    player = sit("yukon", 1)
    player.ask("H")  # The solver's process has now listed the games.
    player.keys("Ctrl+G")
    player.push("Add a game…")
    player.choose_file(file)
    file.write_text("raise SystemExit")
    agree(player)
    assert (folder / "My_game_1.py").read_bytes() == source
    assert (player.dialog, player.status) == (None, "Added to your games: <b>Mine</b>, second")
    player.window.starter.deal(1)
    player.ask("H")
    assert (player.session.record.hints, player.notices) == (1, [])
    player.window.close()
    assert sit().window.windowTitle() == "<b>Mine</b>"


@pytest.mark.parametrize("way", ["command line", "drop", "open", "add_game"])
def test_nothing_runs_until_the_player_agrees_and_enter_declines(sit, plugin, folder, way):
    file = plugin(f"open({str(folder.parents[1] / 'ran')!r}, 'w')\n{GAME}")
    player = sit(file=file if way == "command line" else None)
    if way == "drop":
        player.drop(QUrl.fromLocalFile(file))
    elif way != "command line":
        player.commands[way].trigger()
        player.choose_file(file)
    assert "This file is a program" in words(player)
    player.keys("Return")
    assert player.dialog is None
    assert not file.with_name("ran").exists()
    assert not folder.exists()


@pytest.mark.parametrize(
    ("source", "reason", "detail"),
    [
        ("import sys; sys.stdin.read()", "cannot start", "plugin.py, line 1"),
        ("import os; os._exit(0)", "stopped before the check was over", None),
        (MODIFIER, "holds no game", None),
        (GAME.replace('"mine"', '"golf"'), '"golf" belongs to a game that is installed', None),
        (GAME + REFUSES_ALL.replace('"No"', "1 / 0"), "mistakes in its rules", "ZeroDivision"),
    ],
    ids=["input", "exit", "modifier", "built-in id", "faulty hook"],
)
def test_a_file_that_fails_is_explained_and_not_copied(sit, plugin, folder, source, reason, detail):
    player = sit(file=plugin(source))
    agree(player)
    assert "plugin.py was not added" in words(player)
    assert reason in words(player)
    assert detail is None or detail in player.page_text()
    assert not folder.exists()


def test_a_check_that_never_ends_can_be_cancelled(sit, plugin, folder):
    file = plugin(f"open({str(folder.parents[1] / 'ran')!r}, 'w')\nwhile True: print('x')")
    player = sit(file=file)
    player.push(AGREE)
    player.wait(file.with_name("ran").exists)
    states = []
    player.dialog.process.stateChanged.connect(states.append)
    player.push("Cancel")
    assert (player.dialog, states) == (None, [QProcess.ProcessState.NotRunning])
    assert not folder.exists()


def test_the_same_file_again_only_opens_its_game(sit, plugin, added):
    player = sit(file=plugin(GAME))
    assert (player.dialog, player.status) == (None, "Already among your games: <b>Mine</b>")
    assert files(added.parent) == ["mine.py"]


def test_another_game_with_the_same_file_name_is_kept_beside_it(sit, plugin, added):
    player = sit(file=plugin(GAME.replace('"mine"', '"other"'), "mine.py"))
    agree(player)
    assert files(added.parent) == ["mine-2.py", "mine.py"]
    assert player.session.rules.key.variant == "other"


def test_a_new_version_is_asked_about_and_the_game_goes_on(sit, plugin, added):
    player = sit("mine")
    moves = begin(player)
    player.drop(QUrl.fromLocalFile(plugin(GAME + "    summary = 'New'", "v2.py")))
    agree(player)
    assert "Replace <b>Mine</b> with this version?" in words(player)
    assert files(added.parent) == ["mine.py"]
    player.push("Replace")
    assert files(added.parent) == ["removed/mine.py", "v2.py"]
    assert (player.session.rules.variant.summary, player.moves) == ("New", moves)


def test_a_save_that_a_new_version_refuses_is_explained_and_comes_back(sit, added):
    player = sit("mine")
    moves = begin(player)
    player.window.added.install("mine.py", (GAME + REFUSES_ALL).encode(), ["mine"])
    assert player.moves == []
    assert "cannot be resumed, and is kept" in player.notices[0]
    player.window.added.install("mine.py", GAME.encode(), ["mine"])
    assert files(added.parent) == ["mine.py", "removed/mine-2.py", "removed/mine.py"]
    assert (player.moves, player.results) == (moves, [])


def test_an_unplayed_deal_of_an_earlier_version_is_not_resumed(sit, added):
    player = sit("mine", 1)
    source = GAME.replace("black_hole", "golf").replace("BlackHole", "Golf")
    player.window.added.install("mine.py", source.encode(), ["mine"])
    assert ("s1" in [pile.id for pile in player.state.piles], player.notices) == (True, [])


def test_a_failed_install_changes_nothing(sit, added):
    added.with_name("removed").touch()  # No folder can be made here, even by root.
    player = sit("mine")
    with pytest.raises(SolitaireError, match="plugins cannot be written"):
        player.window.added.install("mine.py", (GAME + "# New").encode(), ["mine"])
    assert sorted(file.name for file in added.parent.iterdir()) == ["mine.py", "removed"]
    assert added.read_text() == GAME


def test_removing_the_game_on_the_table_keeps_its_file_save_and_results(sit, added, tmp_path):
    player = sit("golf", 1)
    player.window.starter.switch("mine")
    begin(player)
    player.window.store.concede(player.session.record)
    moves, export = player.moves, tmp_path / "game.json"
    player.keys("Ctrl+S")
    player.choose_file(export)
    player.keys("Ctrl+G")
    player.push("Remove…")
    player.push("Remove")
    assert (player.dialog, player.window.windowTitle()) == (None, "Golf")
    assert player.status.endswith(f"The file is now in {added.parent / 'removed'}")
    assert files(added.parent) == ["removed/mine.py"]
    player.drop(QUrl.fromLocalFile(export))
    player.keys("Ctrl+T")
    player.dialog.rules.setCurrentIndex(1)
    player.window.store.close()
    commands = [run(*each).err for each in (["stats"], ["saved", "mine"], ["review", export])]
    for text in (player.notices[0], words(player), *commands):
        assert "To get it back, add its .py file" in text
        assert str(added.parent / "removed") in text
    player.window.close()
    player = sit()
    player.window.added.install("mine.py", GAME.encode(), ["mine"])
    assert (player.moves, len(player.results)) == (moves, 1)


def test_the_gallery_lists_added_games_apart_and_saves_a_copy(sit, added, tmp_path):
    player = sit()
    assert player.window.windowTitle() == "Yukon"
    player.keys("Ctrl+G")
    player.wait(lambda: not player.dialog.is_reading)
    assert "Remove…" not in buttons(player)
    player.dialog.games.setCurrentRow(1)
    assert (player.dialog.chosen, player.dialog.games.chosen.heading) == ("mine", "Added by you")
    player.push("Save a copy…")
    player.choose_file(tmp_path / "gift")
    assert (tmp_path / "gift.py").read_text() == GAME


def test_a_broken_file_is_named_at_one_start_and_the_last_game_resumes(sit, added):
    added.with_name("broken.py").write_text("def (")
    player = sit("golf")
    [notice] = player.notices
    assert str(added.with_name("broken.py")) in notice
    player.window.close()
    player = sit()
    assert (player.window.windowTitle(), player.notices) == ("Golf", [])


def test_a_watched_copy_wins_quietly_whatever_else_is_in_the_folder(sit, plugin, added):
    added.with_name("broken.py").write_text("def (")
    file = plugin(GAME.replace("<b>Mine</b>", "Copy"))
    player = sit(plugins=[file], watch=True)
    assert (player.window.windowTitle(), len(player.notices)) == ("Copy", 1)
    file.write_text(GAME.replace("<b>Mine</b>", "Edited"))
    player.wait(lambda: player.status == "Reloaded" or len(player.notices) != 1)
    assert (player.window.windowTitle(), player.notices) == ("Edited", [])
