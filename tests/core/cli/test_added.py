"""The commands load the games in the player's folder, and the library does not."""

import pytest

from solitaire_core import InputError, new_game
from tests.core.cli.running import run

GAME = """
from solitaire_core import hookimpl
from solitaire_variants.black_hole import BlackHole

class Mine(BlackHole):
    id = "mine"
    name = "Mine"
"""
# Only a second process shows that this is not repeatable.
BY_PROCESS = """
    @hookimpl
    def progress(self, state):
        return __import__("os").getpid()
"""


@pytest.fixture
def folder(home):
    (home / "plugins" / "removed").mkdir(parents=True)
    (home / "plugins" / "mine.py").write_text(GAME)
    return home / "plugins"


def test_commands_see_an_added_game_and_the_library_does_not(folder):
    (folder / "removed" / "old.py").write_text(GAME.replace("mine", "old"))
    (folder / "._mine.py").write_bytes(b"\0")
    status, out, err = run("variants")
    assert (status, "\nmine " in out, "\nold " in out, err) == (0, True, False, "")
    with pytest.raises(InputError, match="Installed: "):
        new_game("mine")


def test_a_broken_or_repeated_file_is_named_once_and_fails_no_check(folder):
    (folder / "broken.py").write_text("def (")
    (folder / "twin.py").write_text(GAME)
    status, out, err = run("check", "mine", "--games", 1)
    assert (status, out.startswith("mine passes")) == (0, True)
    broken, twin = err.splitlines()
    assert broken.endswith(str(folder / "broken.py"))
    assert "repeats the id mine" in twin


def test_the_second_process_of_check_sees_an_added_game(folder):
    (folder / "mine.py").write_text(GAME + BY_PROCESS)
    assert "another answer in a new run" in run("check", "mine", "--games", 1).out


def test_the_processes_of_a_survey_see_an_added_game(folder):
    # The hook keeps the game from the compiled search, which is slow to load.
    (folder / "mine.py").write_text(
        f"{GAME}    @hookimpl\n    def is_won(self, state):\n        return True"
    )
    status, out, _ = run("survey", "mine", "--deals", "1-2", "--jobs", 2)
    assert (status, "100" in out) == (0, True)


def test_a_plugin_file_outranks_an_added_game_in_silence(folder, tmp_path):
    (copy := tmp_path / "copy.py").write_text(GAME.replace('"Mine"', '"Edited"'))
    status, out, err = run("variants", "--plugin", copy)
    assert (status, "Edited" in out, "Mine" in out, err) == (0, True, False, "")
