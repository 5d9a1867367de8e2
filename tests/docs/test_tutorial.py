"""The tutorial is followed step by step, so that it cannot drift from the product."""

import os
import re
import shlex
import subprocess
import sys
import tomllib
from dataclasses import replace
from pathlib import Path
from textwrap import indent

import pytest

from solitaire_core import load_plugins, new_game
from solitaire_core.analysis.odds import POSITIONS, SOLVED_DEALS
from solitaire_core.design.choices import Match, Spaces
from solitaire_core.design.reading import design_of
from solitaire_core.design.source import designed_rules, plugin_source
from solitaire_core.rules.registry import Registry
from solitaire_core.solver.results import Budget
from solitaire_core.solver.solver import decide
from solitaire_core.testing import kit
from tests.core.tables import BUILT_IN

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r'^```(\w+)(?: title="(.*?)")?\n(.*?)^```', PAGE, re.MULTILINE | re.DOTALL)
CODE = [(title, text) for language, title, text in BLOCKS if language == "python"]


def python(folder, *arguments):
    path = os.pathsep.join(filter(None, [str(folder / "moat"), os.environ.get("PYTHONPATH")]))
    environment = {**os.environ, "PYTHONPATH": path, "PYTHONUTF8": "1"}
    return subprocess.run(
        [sys.executable, "-B", *arguments],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def cli(folder, command):
    program, *arguments = shlex.split(command)
    assert program == "solitaire-cli"
    return python(folder, "-c", "from solitaire_core.cli import main; main()", *arguments).stdout


@pytest.fixture
def folder(tmp_path):
    """The reader's folder, with the package's entry points written as pip would write them."""
    cli(tmp_path, re.search("^solitaire-cli new-plugin.*", PAGE, re.MULTILINE)[0])
    project = tomllib.loads((tmp_path / "moat" / "pyproject.toml").read_text())["project"]
    entries = [f"{id} = {value}" for id, value in project["entry-points"]["solitaire"].items()]
    installed = tmp_path / "moat" / "moat-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: moat\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("\n".join(["[solitaire]", *entries]))
    for title, text in CODE:
        if not title.startswith("examples/"):
            (tmp_path / title).write_text(text, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("page", "count"), [("tutorial.md", 4), ("recipes.md", 17), ("languages.md", 1)]
)
def test_each_excerpt_is_in_its_game(page, count):
    pattern = r'^```python title="((?:examples|variants)/.*?)"\n(.*?)^```'
    excerpts = re.findall(pattern, (ROOT / "docs" / page).read_text("utf-8"), re.M | re.S)
    assert len(excerpts) == count
    for title, text in excerpts:
        assert " ".join(text.split()) in " ".join((ROOT / title).read_text().split())


def test_each_command_prints_what_is_shown(folder):
    shown = "".join(text for language, _, text in BLOCKS if language == "console")
    sessions = re.findall(r"^\$ (.*)\n(.*)", shown, re.MULTILINE)
    assert len(sessions) == shown.count("$ ") > 0
    for command, output in sessions:
        assert cli(folder, command).startswith(output.removesuffix("..."))


def test_the_changed_package_still_passes_its_tests(folder):
    result = python(folder, "-m", "pytest", "moat")
    assert result.returncode == 0, result.stdout


def test_the_designed_game_has_the_hook_and_the_odds_that_are_shown():
    by_suit = replace(design_of(Registry().rules("yukon")), name="Open", match=Match.SAME_SUIT)
    opened = replace(by_suit, cells=1, spaces=Spaces.ANY)
    assert indent(dict(CODE)["open_yukon.py"], "    ") in plugin_source(opened)
    for design, words in ((by_suit, "only {:.0%} can be won"), (opened, "up to {:.0%}.")):
        rules, budget = designed_rules(design), Budget(positions=POSITIONS)
        verdicts = [decide(rules, rules.deal(n + 1), budget) for n in range(SOLVED_DEALS)]
        assert words.format(verdicts.count("winnable") / SOLVED_DEALS) in PAGE


def test_the_slip_is_found(folder):
    rules = folder / "moat" / "solitaire_plugin_moat.py"
    slip = re.search("`(return pile.kind .*?)`", PAGE)[1]
    rules.write_text(re.sub("return sol.down_by_rank.*", slip, rules.read_text()))
    assert "can_stack: It answers False" in cli(folder, "solitaire-cli check moat --games 1")


def test_the_modifier_allows_three_undos(folder):
    program = """
from solitaire_core import new_game
from three_undos import ThreeUndos
game = new_game("moat", deal=1, modifiers=[ThreeUndos])
for _ in range(4):
    game.play("t1-c1")
    print(game.can_undo)
    if game.can_undo:
        game.undo()
"""
    assert python(folder, "-c", program).stdout.split() == ["True", "True", "True", "False"]


def test_the_readmes_example_runs_as_it_stands(tmp_path):
    example = re.search("```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)[1]
    (tmp_path / "game.py").write_text(example)
    [variant] = load_plugins(tmp_path / "game.py")
    assert new_game(variant, deal=1).legal_moves != new_game("yukon", deal=1).legal_moves
    assert Registry([tmp_path / "game.py"]).problems == []
    report = kit.check(Registry(), variant, {"take_back": True}, [], 1, with_notes=True)
    assert (report.findings, report.warnings) == ([], [])


def test_the_page_of_games_lists_each_with_its_options():
    page = (ROOT / "docs" / "games.md").read_text("utf-8")
    rows = dict(re.findall(r"^\| [^|]* \| `([a-z0-9-]+)` \|[^|]*\|(.*)\|$", page, re.M))
    assert set(rows) == set(BUILT_IN)
    for id, options in rows.items():
        assert re.findall(r"`(\w+)=", options) == list(new_game(id).variant.options)
