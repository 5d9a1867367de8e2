"""The shipped catalogues are whole, and the check that says so finds each kind of fault."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages import Catalog

from solitaire_core import InputError
from solitaire_core.values.language import languages

SCRIPTS = Path(__file__).parents[2] / "scripts"
CARDS = ("{count} card", "{count} cards")


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    return importlib.import_module("translations")


def catalogue(entries, **details):
    made = Catalog("de")
    for english, translation in entries.items():
        made.add(english, translation, **details)
    return made


def test_the_shipped_catalogues_have_no_fault():
    assert {"de", "es", "fr"} <= set(languages())
    command = [sys.executable, SCRIPTS / "translations.py", "--check"]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert (ran.stderr, ran.returncode) == ("", 0)


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Hint", "", "missing"),
        (CARDS, ("{count} Karte", ""), "missing"),
        ("{card} is covered", "Die Karte ist verdeckt", "the field card does not match"),
        ("{card} is covered", "{card} ist von {other} verdeckt", "the field other does not match"),
        ("{kept:.0%} kept", "{kept} behalten", "the field kept does not match"),
        ("on {pile}", "auf {pile:gen}", "the field pile does not match"),
        (CARDS, ("{count} Karte", "Karten"), "the field count does not match"),
        ("fan {number}", "Fächer {number} | dat: Fächer", "the field number does not match"),
        ("the stock", "der Talon | gen: des Talons", "has the form gen"),
        ("the stock", "der Talon |dat: dem Talon", "has a stray brace or bar"),
        ("&Undo", "Rückgängig", "the & before a key's letter"),
    ],
)
def test_a_wrong_entry_is_found(script, english, translation, fault):
    [found] = script.faults(catalogue({english: translation}), catalogue({english: None}), ["dat"])
    assert found.startswith(fault)


def test_a_missing_and_a_stale_entry_are_found(script):
    found = script.faults(catalogue({"Old": "Alt"}), catalogue({"New": None}), [])
    assert list(found) == ["missing: 'New'", "no longer in the source: 'Old'"]


def test_a_reworded_message_must_be_translated_again(script, tmp_path):
    file, source = tmp_path / "messages.po", catalogue({"The stock is used up now.": None})
    script.update(file, "de", catalogue({"The stock is used up.": None}))
    assert "@" not in file.read_text()
    file.write_text(file.read_text().replace('up."\nmsgstr ""', 'up."\nmsgstr "Leer."'))
    script.update(file, "de", source)
    assert "Leer." in file.read_text()
    [found] = script.faults(script.read(file), source, [])
    assert found.startswith("translated from other words")


def test_forms_and_a_singular_without_its_count_are_sound(script):
    entries = {
        "on {pile}": "auf {pile:dat}",
        "the stock": "der Talon | dat: dem Talon",
        CARDS: ("eine Karte", "{count} Karten"),
    }
    assert not list(script.faults(catalogue(entries), catalogue(dict.fromkeys(entries)), ["dat"]))


def test_marks_are_found_with_their_contexts_plurals_paragraphs_and_notes(script, tmp_path):
    (tmp_path / "game.py").write_text(
        'rules = Text("""\n    One line\n    wrapped.\n\n    Two.\n""")\n'
        "# Translators: a heading,\n# and short.\n"
        'family = sol.Text("Open", context="family")\n'
        'left = Text("{count} left", plural="{count} are left", count=3, context="label")\n'
        'cards = trn("{count} card", "{count} cards", 2), tr("Hint"), print("Not marked")\n'
    )
    found = [(m.id, m.context, m.auto_comments) for m in script.messages_in([tmp_path]) if m.id]
    assert found == [
        ("One line wrapped.", None, []),
        ("Two.", None, []),
        ("Open", "family", ["a heading, and short."]),
        (("{count} left", "{count} are left"), "label", []),
        (CARDS, None, []),
        ("Hint", None, []),
    ]


def test_a_mark_that_no_catalogue_could_hold_is_refused(script, tmp_path):
    (tmp_path / "game.py").write_text('\nlabel = Text(f"needs {rank}")')
    with pytest.raises(InputError, match=r"game\.py, line 2: Text takes words in quotes"):
        script.messages_in([tmp_path])
