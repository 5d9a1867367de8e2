import json
import os
import pickle
import random
from dataclasses import replace

import pytest

from solitaire_core import InputError
from solitaire_core.formats import exports
from solitaire_core.formats.exports import export_game, write_game
from solitaire_core.formats.opening import open_file, open_text
from tests.core.formats.samples import (
    REGISTRY,
    STORED,
    WIN,
    dealt,
    eventful,
    everything,
    rules_of,
    wander,
)
from tests.core.tables import position


def opened(text):
    return open_text(text, REGISTRY, rules_of("freecell").key)


def edited(**fields):
    return json.dumps(json.loads(export_game(eventful())) | fields)


def test_an_export_holds_the_whole_record():
    assert everything(opened(export_game(eventful()))) == everything(
        replace(eventful(), started=False)
    )


def test_the_sample_of_version_1_opens():
    record = open_file(STORED / "export-1.json", REGISTRY, rules_of().key)
    assert everything(record) == everything(replace(eventful(), started=False))


def test_hints_are_exported_only_if_there_were_any():
    assert "hints" not in export_game(eventful())
    assert opened(export_game(replace(eventful(), hints=3))).hints == 3


@pytest.mark.parametrize("count", [-1, 2**31, 1.5, "2", True])
def test_a_count_of_hints_is_checked(count):
    with pytest.raises(InputError, match='"hints" must be'):
        opened(edited(hints=count))


def test_cards_taken_down_are_kept_or_else_found_from_the_moves():
    board = str(position(rules_of(), f1="AS", t1="2H", t3="9H", t4="8S")).splitlines()
    fields = {"board": board, "actions": ["f1-t1", "t4-t3"], "cursor": 2, "jumped_from": None}
    for held, expected in ((None, ["AS"]), ([], []), (["2C", "AS"], ["2C", "AS"])):
        record = opened(edited(held=held, options={}, **fields))
        assert json.loads(export_game(record))["held"] == expected


def test_undo_and_redo_go_on_after_opening():
    line = opened(export_game(eventful())).line
    line.undo()
    assert line.cursor == 3
    line.redo()
    line.redo()
    assert line.state == dealt(1, WIN[:5]).line.state


@pytest.mark.parametrize("variant", [variant.id for variant in REGISTRY.variants()])
def test_any_variant_is_exported_from_a_board(variant):
    rules, chance = rules_of(variant), random.Random(1)
    *_, middle = wander(dealt(rules=rules).line, 5, chance)
    record = open_text(str(middle), REGISTRY, rules.key)
    list(wander(record.line, 40, chance))
    assert everything(opened(export_game(record))) == everything(record)


def test_an_export_may_be_pasted_with_its_fence():
    assert opened(f"```json\n{export_game(eventful())}```").uid == eventful().uid


def test_another_program_need_write_only_the_essentials():
    fields = {"format": "solitaire-game", "version": 1, "variant": "yukon", "deal": 1}
    line = opened(json.dumps({**fields, "actions": ["t2-t4"]})).line
    assert line.state == dealt(1, WIN[:1]).line.state


def test_a_board_that_is_not_the_deal_loses_the_number():
    board = str(rules_of().deal(2))
    fields = {"actions": [], "cursor": 0, "jumped_from": None}
    assert opened(edited(board=[board], **fields)).line.deal is None
    assert opened(edited(board=[board.lower()], deal=2, **fields)).line.deal == 2


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"format": "other"}, "not an exported game"),
        ({"version": 2}, "version 2 .* newer release"),
        ({"version": True}, '"version" must be a whole number'),
        ({"variant": "nope"}, "There is no variant 'nope'"),
        ({"variant": "x" * 1000}, "too long for a name"),
        ({"variant": None}, '"variant" is missing'),
        ({"options": {"self": 1}}, "has no option 'self'"),
        ({"options": {"take_back": []}}, '"options" must be'),
        ({"modifiers": ["nope"]}, "There is no modifier 'nope'"),
        ({"deal": 0}, "A deal is a whole number"),
        ({"board": ["t1: ZZ"]}, "^'ZZ' is not a card .* line 1 of the field \"board\""),
        ({"board": ["t1: AS"]}, '^The board is missing .* the field "board"'),
        ({"actions": ["t2-t4", "t1-t2"]}, "Action 2, t1-t2, is illegal"),
        ({"actions": ["x"]}, "'x' is not an action"),
        ({"actions": [1]}, '"actions" must be a list'),
        ({"actions": ["s1"] * 100_001}, "the limit for an export is 100,000"),
        ({"cursor": 6}, '"cursor" must be from 0 to 5'),
        ({"jumped_from": -1}, '"jumped_from" must be from 0 to 5'),
        ({"seconds": float("nan")}, '"seconds" must be'),
        ({"helped": "no"}, '"helped" must be true or false'),
        ({"held": ["AS", "ZZ"]}, '"held" must list cards'),
        ({"uid": "\ud800"}, '"uid" must be'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_field_is_named(fields, message):
    with pytest.raises(InputError, match=message):
        opened(edited(**fields))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"format": "solit', "Line 2: the JSON is damaged or cut short"),
        ('Here is my game\n{"format": "solitaire-game"}', "Line 1: the JSON is damaged"),
        ('{"a":' + "[" * 100_000, "nests too deeply"),
        ('{"a":' + "1" * 10_000 + "}", "too long a number"),
        ("{" + " " * 10 * 2**20, "larger than 10 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_json_is_named(text, message):
    with pytest.raises(InputError, match=message):
        opened(text)


def test_opening_runs_no_code(tmp_path):
    ran, plugin, file = tmp_path / "ran", tmp_path / "plugin.py", tmp_path / "game"
    plugin.write_text(f"open({str(ran)!r}, 'w')")

    class Trap:
        def __reduce__(self):
            return open, (str(ran), "w")

    named = [edited(variant=str(plugin)), edited(modifiers=[str(plugin)]), f"variant: {plugin}"]
    for data in [pickle.dumps(Trap()), pickle.dumps(Trap(), 0), *map(str.encode, named)]:
        file.write_bytes(data)
        with pytest.raises(InputError):
            open_file(file, REGISTRY, rules_of().key)
    assert not ran.exists()


def test_a_game_too_long_to_open_is_not_exported(monkeypatch):
    monkeypatch.setattr(exports, "MOST_ACTIONS", 4)
    with pytest.raises(InputError, match="has 5 actions"):
        export_game(eventful())


def test_writing_replaces_the_file(tmp_path):
    file = tmp_path / "game.json"
    file.write_text("old")
    write_game(eventful(), file)
    assert file.read_text() == export_game(eventful())
    assert list(tmp_path.iterdir()) == [file]


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    file = tmp_path / "game.json"
    file.write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match=r"game\.json cannot be written: No space left"):
        write_game(eventful(), file)
    assert file.read_text() == "old"
    assert list(tmp_path.iterdir()) == [file]
