import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from solitaire_core import IllegalMoveError, InputError, Modifier, hookimpl
from solitaire_core.formats.exports import export_game
from solitaire_core.formats.opening import open_text
from solitaire_core.play.line import Line
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.games import Slot
from tests.core.formats.samples import REGISTRY, STORED, WIN, dealt, eventful, everything, rules_of
from tests.core.storage.playing import outcomes, play, start
from tests.support import board_file

PLUGIN = """
from solitaire_core import Modifier, hookimpl

class Strict(Modifier):
    id = name = rules = "strict"

    @hookimpl
    def forbid(self, action):
        return "Not any more" if str(action) == {refused!r} else None
"""


def reopened(text):
    return open_text(text, REGISTRY, rules_of().key)


def registry_with(folder, refused):
    file = folder / f"strict{len(refused)}.py"
    file.write_text(PLUGIN.format(refused=refused))
    return Registry([file])


def test_a_first_start_has_nothing_and_says_nothing(window, told):
    store = window()
    assert (store.resume("yukon", REGISTRY), store.results(), told) == (None, [], [])


def test_the_whole_record_is_resumed(window):
    store = window()
    store.begin(eventful())
    store.close()
    assert everything(window().resume("yukon", REGISTRY)) == everything(eventful())


def test_each_variant_has_its_own_game(window):
    store = window()
    yukon, freecell = start(store, 1, WIN[:3]), start(store, 2, rules=rules_of("freecell"))
    assert store.resume("yukon", REGISTRY) is yukon
    store.close()
    store = window()
    assert everything(store.resume("yukon", REGISTRY)) == everything(yukon)
    assert everything(store.resume("freecell", REGISTRY)) == everything(freecell)
    assert store.results() == []


def test_any_run_of_changes_is_resumed(window):
    chance, store = random.Random(1), window()
    record = start(store, rules=rules_of("klondike"))
    for _ in range(30):
        for _ in range(12):
            line = record.line
            change = chance.choice([None] * 6 + [line.undo, line.undo, line.redo, line.restart])
            with suppress(IllegalMoveError):
                if change:
                    change()
                else:
                    line.play(
                        chance.choice(line.rules.legal_moves(line.state)), chance.random() < 0.2
                    )
            if chance.random() < 0.7:
                store.save(record)
        store.save(record)
        store.close()
        store, before = window(), everything(record)
        record = store.resume("klondike", REGISTRY)
        assert everything(record) == before


def test_a_record_may_be_given_another_line(window):
    store = window()
    record = start(store, 1, WIN[:3])
    record.line = Line(rules_of(), rules_of().deal(2), 2)
    store.save(record)
    store.close()
    assert everything(window().resume("yukon", REGISTRY)) == everything(record)


def test_a_save_writes_only_what_is_new():
    record = dealt(1, WIN[:60])
    slot = Slot("a", None, record, stored=True)
    record.line.play(WIN[60])
    assert [len(rows) for _, rows in slot.changes()] == [1, 1, 1]
    record.line.undo()
    assert [len(rows) for _, rows in slot.changes()] == [1, 1, 0]


def test_the_sample_of_version_1_opens(home, window, told):
    home.mkdir()
    shutil.copy(STORED / "games-1.sqlite", home / "games.sqlite")
    store = window()
    assert everything(store.resume("yukon", REGISTRY)) == everything(eventful())
    win, loss = store.results()
    assert (win.deal, win.won, win.moves, win.seconds) == (1, True, len(WIN), 200.5)
    assert (loss.deal, loss.won, loss.moves) == (1, False, 2)
    assert [turn.action for turn in store.replay(win, REGISTRY).line.turns] == WIN
    assert told == []


def test_resuming_imports_nothing_heavy():
    code = "import sys, solitaire_core.storage.store, solitaire_core.storage.settings\n"
    code += "print({'numba', 'numpy', 'typer', 'rich', 'PySide6'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


class TestResults:
    def test_an_untouched_game_is_no_loss(self, window):
        store = window()
        start(store, 1)
        start(store, 2)
        assert store.results() == []

    @pytest.mark.parametrize("back", ["undo", "restart"])
    def test_one_move_makes_a_loss_even_if_taken_back_and_put_away(self, window, back):
        store = window()
        record = start(store, 1, WIN[:1])
        getattr(record.line, back)()
        store.save(record)
        store.close()
        store = window()
        store.resume("yukon", REGISTRY)
        assert store.results() == []
        start(store, 2)
        assert outcomes(store) == [(1, False)]

    def test_starting_with_a_deal_replaces_the_saved_game(self, window):
        store = window()
        start(store, 1, WIN[:1], rules_of("yukon", ("no-peeking",), take_back=False))
        store.close()
        store = window()
        start(store, 2)
        assert outcomes(store) == [(1, False)]
        assert window().resume("yukon", REGISTRY) is None

    def test_a_win_is_recorded_as_it_happens(self, window):
        store = window()
        record = start(store, 1, WIN[:-1])
        record.seconds, record.helped = 61.5, True
        play(store, record, WIN[-1:])
        (result,) = window().results()
        assert (result.uid, result.key, result.won) == (record.uid, rules_of().key, True)
        assert (result.helped, result.moves, result.seconds) == (True, len(WIN), 61.5)

    def test_a_won_game_never_has_a_second_result(self, window):
        store = window()
        record = start(store, 1, WIN[:-1])
        early = export_game(record)
        play(store, record, WIN[-1:])
        record.line.undo()
        store.save(record)
        store.close()
        store = window()
        record = play(store, store.resume("yukon", REGISTRY), WIN[-1:])
        record.line.restart()
        start(store, 2)
        store.begin(record := reopened(early))
        assert record.counted
        play(store, record, WIN[-1:])
        store.begin(reopened(early))
        start(store, 3)
        store.begin(reopened(early))
        start(store, 4)
        assert outcomes(store) == outcomes(window()) == [(1, True)]

    @pytest.mark.parametrize("undone", [0, 1])
    def test_a_game_won_elsewhere_adds_nothing(self, window, undone):
        theirs = dealt(1, WIN)
        theirs.line.cursor -= undone
        store, record = window(), reopened(export_game(theirs))
        store.begin(record)
        play(store, record, WIN[len(WIN) - undone :])
        start(store, 2)
        assert store.results() == []

    def test_a_board_that_is_already_won_adds_nothing(self, window):
        store = window()
        store.begin(reopened(str(dealt(1, WIN).line.state)))
        assert store.results() == []

    def test_a_board_can_be_lost_and_replayed(self, window):
        store, record = window(), reopened(board_file("pysol-yukon-24").read_text())
        store.begin(record)
        play(store, record, rules_of().legal_moves(record.line.state)[:1])
        start(store, 2)
        (result,) = store.results()
        assert result.deal is None
        assert store.replay(result, REGISTRY).line.state == record.line.start

    def test_opening_an_earlier_export_is_no_loss_and_keeps_the_help(self, window):
        store = window()
        record = start(store, 1, WIN[:1])
        early, record.helped = export_game(record), True
        store.begin(record := reopened(early))
        play(store, record, WIN[1:])
        assert [(result.won, result.helped) for result in store.results()] == [(True, True)]

    def test_a_result_keeps_its_hints_even_if_an_earlier_export_is_opened(self, window):
        store = window()
        record = start(store, 1, WIN[:1])
        early = export_game(record)
        record.note_hint()
        store.begin(record := reopened(early))
        play(store, record, WIN[1:])
        start(store, 1, WIN)
        store.close()
        assert [(each.hints, each.helped) for each in window().results()] == [
            (1, False),
            (0, False),
        ]

    @pytest.mark.parametrize("damage", ['{"hints": -1}', '{"hints": "x"}', '{"hints": 2'])
    def test_a_damaged_count_of_hints_costs_no_result(self, home, window, damage):
        start(store := window(), 1, WIN)
        store.close()
        with closing(sqlite3.connect(home / "games.sqlite")) as connection, connection:
            connection.execute("UPDATE results SET game = ?", (damage,))
        assert [(each.won, each.hints) for each in window().results()] == [(True, 0)]

    def test_a_replay_adds_no_result(self, window):
        store = window()
        start(store, 1, WIN[:4])
        start(store, 2)
        record = store.replay(store.results()[0], REGISTRY)
        assert (record.line.state, record.seconds) == (rules_of().deal(1), 0)
        store.begin(record)
        record.line.redo()
        play(store, record, WIN[1:])
        start(store, 3)
        assert outcomes(window()) == [(1, False)]

    def test_a_late_save_does_not_bring_a_replaced_game_back(self, window):
        store = window()
        old, new = start(store, 1, WIN[:1]), start(store, 2)
        store.save(old)
        store.close()
        assert window().resume("yukon", REGISTRY).uid == new.uid


class TestTwoWindows:
    def test_neither_touches_the_others_game_and_both_resume(self, window):
        first, second = window(), window()
        one = start(first, 1, WIN[:2])
        assert second.resume("yukon", REGISTRY) is None
        two = start(second, 1, WIN[:5])
        play(first, one, WIN[2:3])
        first.close()
        second.close()
        assert everything(window().resume("yukon", REGISTRY)) == everything(one)
        assert everything(window().resume("yukon", REGISTRY)) == everything(two)
        assert window().results() == []

    def test_a_game_under_way_comes_before_an_untouched_one(self, window):
        first, second = window(), window()
        waiting = start(first, 1, WIN[:2])
        start(second, 2)
        first.close()
        second.close()
        assert window().resume("yukon", REGISTRY).uid == waiting.uid

    def test_a_new_deal_does_not_replace_a_game_that_another_window_has_left(self, window):
        first, second = window(), window()
        left = start(first, 1, WIN[:2])
        second.resume("yukon", REGISTRY)
        first.close()
        start(second, 2)
        assert second.results() == []
        assert window().resume("yukon", REGISTRY).uid == left.uid

    def test_dropping_a_copy_does_not_spoil_the_original(self, window):
        first, second = window(), window()
        original = start(first, 1, WIN[:2])
        second.begin(reopened(export_game(original)))
        start(second, 2)
        play(first, original, WIN[2:])
        assert outcomes(second) == [(1, True)]


class TestPluginsThatChange:
    @pytest.fixture
    def kept(self, tmp_path, window):
        store, registry = window(), registry_with(tmp_path, "")
        record = start(store, 1, WIN[:3], registry.rules("yukon", modifiers=["strict"]))
        store.close()
        return record, registry

    @pytest.mark.parametrize(
        ("refused", "reason"),
        [(None, "no modifier 'strict'"), ("t5-f1", "Action 3, t5-f1, is illegal: Not any more")],
    )
    def test_the_game_is_kept_and_explained_once(
        self, tmp_path, window, told, kept, refused, reason
    ):
        for _ in range(2):
            store = window()
            store.resume("yukon", registry_with(tmp_path, refused) if refused else REGISTRY)
            start(store, 2)
            store.close()
        assert len(told) == 1
        assert "kept" in told[0]
        assert reason in told[0]
        store = window()
        assert everything(store.resume("yukon", kept[1])) == everything(kept[0])
        assert store.results() == []

    def test_starting_with_a_deal_keeps_it_too(self, window, told, kept):
        store = window()
        start(store, 2)
        assert store.results() == []
        assert "no modifier 'strict'" in told[0]
        assert window().resume("yukon", kept[1]).uid == kept[0].uid

    def test_a_result_outlives_its_plugin(self, window):
        class Gone(Modifier):
            id = name = rules = "gone"

            @hookimpl
            def score(self):
                return 1

        store = window()
        start(store, 1, WIN, rules_of("yukon", (Gone,)))
        (result,) = window().results()
        assert result.key.modifiers == ("gone",)
        with pytest.raises(InputError, match="no modifier 'gone'"):
            store.replay(result, REGISTRY)


def test_damaged_rows_are_kept_and_the_rest_is_used(home, window, told):
    store = window()
    start(store, 1, WIN)
    start(store, 1, WIN)
    store.close()
    with closing(sqlite3.connect(home / "games.sqlite")) as connection, connection:
        connection.execute("UPDATE games SET heading = '{'")
        connection.execute("UPDATE results SET seconds = 'x' WHERE rowid = 1")
    store = window()
    assert store.resume("yukon", REGISTRY) is None
    assert outcomes(store) == outcomes(store) == [(1, True)]
    assert len(told) == 2
    assert "kept" in told[0]
    assert "Damaged results" in told[1]
