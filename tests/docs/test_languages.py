"""A plugin is translated by the steps in docs/languages.md."""

import re
import shlex
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest
from babel.messages.frontend import CommandLineInterface
from babel.messages.pofile import read_po, write_po
from hatchling.build import build_wheel

from solitaire_core import load_plugins, new_game
from solitaire_core.rules.registry import Registry
from solitaire_core.values.language import local, speaking, tr
from solitaire_core.values.words import pile_name

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "languages.md").read_text(encoding="utf-8")
COMMANDS = {line.split()[1]: line for line in re.findall("^ *(pybabel .*)", PAGE, re.MULTILINE)}
CATALOGUE = Path("solitaire_examples/locale/de/LC_MESSAGES/messages.po")

PLUGIN = """
from solitaire_core import Pile, Text, hookimpl
from solitaire_variants.yukon import Yukon

class Moat(Yukon):
    id = "moat"
    name = Text("Open")
    family = Text("Open", context="family")
    summary = Text("Not translated")
    rules = Text('''
        Cross the
        moat.

        Then rest.
    ''')

    @hookimpl
    def piles(self, parent):
        return [*parent(), Pile("c1", 0, 0, name=Text("the tower"))]

    @hookimpl
    def label(self, state, pile):
        return Text("{count} card", plural="{count} cards", count=len(state[pile]))
"""
GERMAN = {
    ("Open", None): "Öffnen",
    ("Open", "family"): "Offen",
    ("Cross the moat.", None): "Überquere den Graben.",
    ("Then rest.", None): "Dann ruhe.",
    ("the tower", None): "der Turm | dat: dem Turm",
    ("{count} card", None): ("eine Karte", "{count} Karten"),
}


def pybabel(*commands):
    for command in commands:
        assert not CommandLineInterface().run(shlex.split(COMMANDS[command]))


def read(file):
    with file.open("rb") as text:
        return read_po(text, abort_invalid=True)


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of the examples, as a fresh clone has them."""
    shutil.copytree(ROOT / "examples", tmp_path / "copy", ignore=shutil.ignore_patterns("*.mo"))
    shutil.copy(ROOT / ".gitignore", tmp_path)
    monkeypatch.chdir(tmp_path / "copy")
    return Path("solitaire_examples").absolute()


def test_a_plugins_own_catalogue_is_used(package):
    shutil.rmtree(package / "locale")
    (package / "moat.py").write_text(PLUGIN)
    pybabel("extract", "init")
    catalogue = read(CATALOGUE)
    for key, words in GERMAN.items():
        catalogue.get(*key).string = words
    with CATALOGUE.open("wb") as file:
        write_po(file, catalogue)
    pybabel("update", "compile")

    [moat] = load_plugins(package / "moat.py")
    rules = Registry().rules(moat)
    state = rules.deal(1)
    with speaking("de"):
        assert (local(moat.name), local(moat.family)) == ("Öffnen", "Offen")
        assert local(moat.summary) == "Not translated"
        assert local(moat.rules) == "Überquere den Graben.\n\nDann ruhe."
        labels = [local(rules.label(state, state.pile(id))) for id in ("t1", "t2")]
        assert labels == ["eine Karte", "6 Karten"]
        sentence = tr("{pile}, auf {pile:dat}").format(pile=pile_name(state.pile("c1")))
        assert sentence == "der Turm, auf dem Turm"
        assert new_game(moat, deal=1).variant.name == "Open"


def test_the_examples_catalogue_is_complete(package):
    pybabel("extract", "update")
    catalogue = read(CATALOGUE)
    assert all(message.string and not message.fuzzy for message in catalogue)
    assert not catalogue.obsolete


def test_the_examples_wheel_holds_the_compiled_catalogue(package, tmp_path):
    with ZipFile(tmp_path / build_wheel(str(tmp_path))) as wheel:
        assert CATALOGUE.with_suffix(".mo").as_posix() in wheel.namelist()
