import shlex
import subprocess
import sys
import tomllib
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from solitaire_core import new_game
from solitaire_core.cli import main

LOSES_A_CARD = """
from solitaire_core import hookimpl
from solitaire_variants.freecell import FreeCell

class Leaky(FreeCell):
    id = "leaky"

    @hookimpl
    def settle(self, state):
        return state.put("c2", ()) if state["c2"] else None
"""


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(list(arguments))
        return (ended.value.code, *capsys.readouterr())

    return run


def test_check_says_how_much_it_played(cli):
    status, out, _ = cli(
        "check", "klondike", "-o", "draw=3", "--with", "no-peeking", "--games", "1"
    )
    assert status == 0
    assert out.startswith("klondike passes: 6 games, ")


def test_check_prints_a_command_that_repeats_the_fault(cli):
    Path("my game.py").write_text(LOSES_A_CARD)
    status, out, _ = cli("check", "leaky", "--plugin", "my game.py")
    assert status == 1
    assert "settle: The plugin leaky failed in settle: it lost" in out
    status, _, error = cli(*shlex.split(out.splitlines()[-1])[1:])
    assert status != 0
    assert error.strip() in out


@pytest.mark.parametrize(
    ("old", "new", "id", "words"),
    [
        ("    @hookimpl\n", "", "leaky", "lacks @hookimpl"),
        ("class", "clas", "leaky", "SyntaxError"),
        ('"leaky"', '"freecell"', "freecell", "repeats the id freecell"),
    ],
)
def test_check_fails_a_file_that_does_not_load(cli, old, new, id, words):
    Path("game.py").write_text(LOSES_A_CARD.replace(old, new))
    status, out, error = cli("check", id, "--plugin", "game.py")
    assert (status, error) == (1, "")
    assert words in out


@pytest.mark.parametrize("arguments", ["nothing", "yukon -o draw=3", "yukon --with nothing"])
def test_a_wrong_call_of_check(cli, arguments):
    status, out, error = cli("check", *arguments.split())
    assert (status, out) == (2, "")
    assert " no " in error


@pytest.mark.parametrize(
    "id",
    ["forty-thieves", "a_1-2", "class", "none", "card", "variant", "test-1", "core", "x" * 50],
)
def test_any_id_makes_a_package_whose_entry_point_plays(cli, id, monkeypatch):
    assert cli("new-plugin", id)[0] == 0
    project = tomllib.loads(Path(id, "pyproject.toml").read_text())["project"]
    assert project["dependencies"] == []
    monkeypatch.syspath_prepend(Path(id).absolute())
    variant = EntryPoint(id, project["entry-points"]["solitaire"][id], "solitaire").load()
    assert variant.id == id
    assert "t1-c1" in map(str, new_game(variant, deal=1).legal_moves)


def test_a_new_package_passes_its_own_tests(cli):
    cli("new-plugin", "test-game", "--dir", "deep/my folder")
    command = [sys.executable, "-m", "pytest", "-W", "error", "deep/my folder"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
    assert "3 passed" in result.stdout


@pytest.mark.parametrize(
    ("id", "words"),
    [
        *((id, "is not an id") for id in ["", "My Game", "1st", "a--b", "../up", 'a"', "é", "a\n"]),
        ("x" * 51, "at most 50"),
        ("yukon", "is taken"),
        ("no_peeking", "no-peeking is taken"),
    ],
)
def test_a_bad_or_taken_id_writes_nothing(cli, tmp_path, id, words):
    status, _, error = cli("new-plugin", id)
    assert status == 2
    assert words in error
    assert not list(tmp_path.iterdir())


def test_nothing_is_overwritten(cli, tmp_path):
    Path("README.md").write_text("Mine")
    status, _, error = cli("new-plugin", "game", "--dir", ".")
    assert status == 2
    assert "README.md exists already" in error
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]


def test_a_failed_write_leaves_no_half_package(cli, tmp_path):
    Path("tests").write_text("A file, where a folder is needed")
    status, _, error = cli("new-plugin", "game", "--dir", ".")
    assert status == 2
    assert "Cannot write tests" in error
    assert [path.name for path in tmp_path.iterdir()] == ["tests"]
