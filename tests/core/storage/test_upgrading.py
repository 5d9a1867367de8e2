"""What earlier releases stored, and the sample of each version of the database."""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from solitaire_core.analysis.keeping import read_findings
from solitaire_core.formats.exports import export_game, import_game
from solitaire_core.storage import database
from solitaire_core.storage.folder import players_registry
from solitaire_core.storage.settings import SettingsFile
from solitaire_core.storage.store import Store
from tests.core.cli.running import run
from tests.core.formats.samples import REGISTRY, STORED, eventful, everything, rules_of
from tests.core.storage.playing import contents, outcomes
from tests.core.storage.test_faults import full_disk, posix_only, read_only

RELEASE = STORED / "release-1.1"
RESULTS = [(2, True), (3, False), (1, True), (43, False), (1, True), (1, False), (11982, False)]
RESULTS += [(1, False)]
# It dies in the middle of the upgrade, with some tables made.
CRASH = """
import os, sqlite3
from solitaire_core.storage.folder import data_folder
from solitaire_core.storage.store import Store

def connect(*arguments, real=sqlite3.connect, **named):
    connection = real(*arguments, **named)
    connection.set_trace_callback(lambda sql: "TABLE reviews" in sql and os._exit(9))
    return connection

sqlite3.connect = connect
Store(data_folder(), print)
"""


def rows(folder, sql):
    with closing(sqlite3.connect(folder / "games.sqlite")) as connection:
        return connection.execute(sql).fetchall()


def version(folder):
    return rows(folder, "PRAGMA user_version")[0][0]


@pytest.fixture
def old(home):
    return shutil.copytree(RELEASE, home)


@pytest.mark.parametrize(
    "sample", ["games-1.sqlite", "before-options/games-1.sqlite", "release-1.1/games.sqlite"]
)
def test_an_upgrade_keeps_every_row_and_makes_the_tables_of_a_new_database(home, tmp_path, sample):
    home.mkdir()
    shutil.copy(STORED / sample, home / "games.sqlite")
    queries = [f"SELECT * FROM {table}" for table in ("games", "actions", "results")]
    before = [rows(home, sql) for sql in queries]
    for folder in (home, home, tmp_path / "new"):
        Store(folder, pytest.fail).close()
    assert ([rows(home, sql) for sql in queries], version(home)) == (before, database.VERSION)
    schema = "SELECT sql FROM sqlite_master ORDER BY name"
    assert rows(home, schema) == rows(tmp_path / "new", schema)


def test_the_games_and_results_of_release_1_1_open_whole(old, window, told):
    saves = rows(old, "SELECT variant, slot, heading FROM games")
    store = window()
    assert set(store.glances()) == {variant for variant, _, _ in saves}
    for variant, slot, heading in saves:
        fields = json.loads(export_game(store.resume(variant, REGISTRY)))
        sql = f"SELECT action FROM actions WHERE slot = '{slot}' ORDER BY number"
        assert fields["actions"] == [action for (action,) in rows(old, sql)] != []
        assert fields.items() >= json.loads(heading).items()
    assert (len(saves), outcomes(store), store.win_counts()["golf"]) == (8, RESULTS, (1, 2))
    for result in store.scored_results(REGISTRY):
        line = store.ended_game(result, REGISTRY).line
        assert (line.cursor, line.is_won) == (result.moves, result.won)
    assert told == []


@pytest.mark.parametrize("release", ["release-1.1", "release-1.2"])
def test_the_export_and_the_settings_of_a_release_open_whole(home, release):
    old = shutil.copytree(STORED / release, home)
    text = (old / "export.json").read_text()
    assert json.loads(export_game(import_game(text, REGISTRY))) == json.loads(text)
    written = json.loads((old / "settings.json").read_text())
    del written["version"]
    settings = SettingsFile(old, pytest.fail).settings
    assert json.loads(json.dumps({name: getattr(settings, name) for name in written})) == written


def test_the_commands_read_an_earlier_version_and_leave_it(old):
    before = contents(old)
    assert sum(each["played"] for each in json.loads(run("stats", "--json").out)) == len(RESULTS)
    assert (run("saved", "golf").status, contents(old)) == (0, before)


def test_a_crash_during_the_upgrade_leaves_the_earlier_version(old, window, told):
    assert subprocess.run([sys.executable, "-c", CRASH]).returncode == 9
    assert (version(old), len(rows(old, "SELECT * FROM sqlite_master WHERE type = 'table'"))) == (
        1,
        3,
    )
    assert (outcomes(window()), version(old), told) == (RESULTS, 2, [])


def test_a_window_of_release_1_1_that_is_open_meanwhile_goes_on_saving(old, window, told):
    with closing(sqlite3.connect(old / "games.sqlite", isolation_level=None)) as earlier:
        [row, *_] = earlier.execute("SELECT * FROM results").fetchall()
        first, second = window(), window()
        earlier.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", ("a", *row[1:]))
    assert outcomes(first) == outcomes(second) == [*RESULTS, RESULTS[0]]
    assert told == []


@posix_only
@pytest.mark.parametrize("fault", ["read-only", "full"])
def test_where_nothing_can_be_written_it_opens_whole_and_stays_as_it_is(told, fault):
    with tempfile.TemporaryDirectory() as name:
        folder = shutil.copytree(RELEASE, Path(name), dirs_exist_ok=True)
        hindrance = read_only(folder) if fault == "read-only" else full_disk()
        with hindrance, closing(Store(folder, told.append)) as store:
            store.hindsight.keep_verdict(uid := store.results()[1].uid, "winnable")
            found = outcomes(store), store.hindsight.losses()[uid].verdict
        assert found == (RESULTS, "winnable")
        assert contents(folder)["games.sqlite"] == contents(RELEASE)["games.sqlite"]
    assert ["Nothing can be saved" in text for text in told] == [True]


def test_the_data_folder_of_release_1_2_opens_whole(home):
    shutil.copytree(STORED / "release-1.2", home)
    registry, day = players_registry(), date(2026, 12, 31)
    with closing(Store(home, pytest.fail, lambda: day)) as store:
        designed = store.resume("topo-8711", registry)
        assert (designed.line.rules.variant.name, designed.line.cursor) == ("Topo", 1)
        assert store.resume("yukon", registry).line.cursor == 10
        challenge = store.resume_challenge("yukon", registry)
        assert (challenge.day, challenge.line.deal) == (day, 1167538565)
        won = store.ended_game(store.results()[0], registry)
        review = read_findings(store.hindsight.review(won.uid, won.line), won.line)
        assert (won.line.is_won, review.grade(25).grade) == (True, "inaccuracy")


def test_the_sample_of_version_2_opens(home):
    home.mkdir()
    shutil.copy(STORED / "games-2.sqlite", home / "games.sqlite")
    day = date(2027, 1, 2)
    with closing(Store(home, pytest.fail, lambda: day)) as store:
        assert everything(store.resume("yukon", REGISTRY)) == everything(eventful())
        challenge = store.resume_challenge("yukon", REGISTRY)
        assert (challenge.day, challenge.line.cursor) == (day, 3)
        assert store.challenges.deal(rules_of().key, day, REGISTRY) == (1, True)
        assert store.challenges.calendar("yukon").streak == 1
        lost = store.ended_game(store.results()[0], REGISTRY)
        found = read_findings(store.hindsight.review(lost.uid, lost.line), lost.line)
        assert [found.grade(index).grade for index in range(4)] == ["good"] * 3 + ["blunder"]
        assert store.hindsight.accuracies() == {lost.uid: found.accuracy}
        assert rows(home, "SELECT * FROM verdicts") == [(lost.uid, "winnable")]
