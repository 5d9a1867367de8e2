import os
import random
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from solitaire_core.storage import database
from solitaire_core.storage.faults import Alarm
from solitaire_core.storage.settings import SettingsFile
from solitaire_core.storage.store import Store
from solitaire_core.storage.writer import Writer
from tests.core.formats.samples import REGISTRY, STORED, WIN, eventful, everything
from tests.core.storage.playing import contents, outcomes, play, start

SAMPLE = (STORED / "games-1.sqlite").read_bytes()
NOBODY = 65534
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Uses POSIX permissions and limits")


def foreign_database():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE recipes (name)")
        return connection.serialize()


def stored_actions(home):
    with closing(sqlite3.connect(home / "games.sqlite")) as connection:
        return connection.execute("SELECT count(*) FROM actions").fetchone()[0]


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@pytest.fixture(params=["closed", "killed", "killed, and copied without the log's index"])
def left_behind(request, home, window, tmp_path):
    """A folder with a saved game, which no window has open."""
    store = window()
    store.begin(eventful())
    if request.param == "closed":
        store.close()
    left_out = shutil.ignore_patterns("*-shm") if "without" in request.param else None
    return shutil.copytree(home, tmp_path / "copy", ignore=left_out)


@contextmanager
def read_only(folder):
    """Root may write anywhere, so root takes an ordinary user's rights meanwhile."""
    paths, user = [folder, *folder.rglob("*")], os.geteuid()
    for path in paths:
        path.chmod(0o555 if path.is_dir() else 0o444)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755)


@contextmanager
def full_disk():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"x",
        b"no database" * 200,
        SAMPLE[:2000],
        SAMPLE[:1024] + bytes(9000),
        foreign_database(),
    ],
    ids=["empty", "one byte", "text", "cut short", "zeroed", "another program's"],
)
def test_a_damaged_database_is_kept_and_saving_goes_on(home, window, told, data):
    home.mkdir()
    for number in (1, 2):
        (home / "games.sqlite").write_bytes(data)
        store = window()
        assert store.resume("yukon", REGISTRY) is None
        record = start(store, 1, WIN[:2])
        store.close()
        assert len(told) == number
        assert f"games.damaged-{number}.sqlite" in told[-1]
    assert contents(home)["games.damaged-1.sqlite"] == data
    assert contents(home)["games.damaged-2.sqlite"] == data
    assert everything(window().resume("yukon", REGISTRY)) == everything(record)


def test_the_log_is_kept_with_its_database(home, window):
    home.mkdir()
    (home / "games.sqlite").write_bytes(b"")
    (home / "games.sqlite-wal").write_bytes(b"the last moves")
    window()
    assert contents(home)["games.damaged-1.sqlite-wal"] == b"the last moves"


def test_no_damage_stops_the_game(tmp_path):
    chance, warned = random.Random(1), 0
    for number in range(150):
        data, folder, told = bytearray(SAMPLE), tmp_path / str(number), []
        for _ in range(chance.choice([1, 3, 20])):
            data[chance.randrange(len(data))] = chance.randrange(256)
        folder.mkdir()
        (folder / "games.sqlite").write_bytes(data)
        with closing(Store(folder, told.append)) as store:
            store.resume("yukon", REGISTRY)
            start(store, 1, WIN[:1])
            start(store, 2)
            assert outcomes(store)[-1] == (1, False)
        warned += bool(told)
    assert warned > 30


def test_a_newer_database_is_left_where_it_is(home, window, told):
    home.mkdir()
    (home / "games.sqlite").write_bytes(SAMPLE)
    with closing(sqlite3.connect(home / "games.sqlite")) as connection:
        connection.execute(f"PRAGMA user_version = {database.VERSION + 1}")
    before, store = contents(home), window()
    start(store, 1, WIN)
    assert outcomes(store) == [(1, True)]
    store.close()
    assert contents(home) == before
    assert len(told) == 1
    assert "newer version" in told[0]


def test_a_file_in_place_of_the_folder_gives_one_warning(home, window, told):
    home.write_text("mine")
    settings, store = SettingsFile(home, told.append), window()
    settings.change(felt="red")
    record = start(store, 1, WIN)
    assert store.resume("yukon", REGISTRY) is record
    assert settings.settings.felt == "red"
    assert len(told) == 1
    assert str(home) in told[0]
    assert home.read_text() == "mine"


@posix_only
def test_a_read_only_folder_resumes_and_gives_one_warning(left_behind, told):
    with tempfile.TemporaryDirectory() as name:
        folder = shutil.copytree(left_behind, Path(name), dirs_exist_ok=True)
        before = contents(folder)
        with read_only(folder), closing(Store(folder, told.append)) as store:
            SettingsFile(folder, told.append).change(felt="red")
            assert everything(store.resume("yukon", REGISTRY)) == everything(eventful())
            start(store, 1, WIN)
            assert outcomes(store) == [(1, False), (1, True)]
        assert contents(folder) == before
    assert len(told) == 1
    assert "Nothing can be saved" in told[0]


@posix_only
def test_a_full_disk_gives_one_warning_and_the_moves_are_saved_once_there_is_room(
    home, window, told
):
    settings, store = SettingsFile(home, told.append), window()
    record = start(store, 1, WIN[:2])
    with full_disk():
        play(store, record, WIN[2:])
        settings.change(felt="red")
        results = outcomes(store)
    assert results == [(1, True)]
    assert len(told) == 1
    assert "Nothing can be saved" in told[0]
    assert eventually(lambda: stored_actions(home) == len(WIN))
    assert outcomes(window()) == [(1, True)]


@posix_only
def test_a_full_disk_at_the_start_resumes_and_harms_nothing(left_behind, told):
    with full_disk(), closing(Store(left_behind, told.append)) as store:
        record = store.resume("yukon", REGISTRY)
        assert everything(record) == everything(eventful())
        play(store, record, WIN[1:3])
    with closing(Store(left_behind, pytest.fail)) as store:
        assert everything(store.resume("yukon", REGISTRY)) == everything(eventful())
    assert ["Nothing can be saved" in text for text in told] == [True]


@posix_only
@pytest.mark.parametrize("fate", ["deleted", "replaced", "log deleted"])
def test_a_folder_that_vanishes_during_play_is_reported_once(home, window, told, fate):
    store = window()
    record = start(store, 1, WIN[:2])
    if fate == "log deleted":
        (home / "games.sqlite-wal").unlink()
    else:
        shutil.rmtree(home)
    if fate == "replaced":
        start(window(), 2)
    play(store, record, WIN[2:])
    assert len(told) == 1
    assert "has been moved or deleted" in told[0]
    assert outcomes(store) == [(1, True)]


def test_saves_use_a_mode_that_a_power_cut_cannot_corrupt(home):
    connection = database.open_for_writing(home, pytest.fail)
    with closing(Writer(connection, home / "games.sqlite", Alarm(home, pytest.fail))):
        modes = [
            connection.execute(f"PRAGMA {n}").fetchone() for n in ("journal_mode", "synchronous")
        ]
    assert modes == [("wal",), (1,)]


@posix_only
def test_a_full_disk_at_the_first_start_leaves_nothing_damaged(window, told):
    with full_disk():
        store = window()
        start(store, 1, WIN[:2])
        store.close()
    start(window(), 1, WIN)
    assert outcomes(window()) == [(1, True)]
    assert len(told) == 1


def test_a_lock_delays_saving_but_not_play(home, window, told):
    store = window()
    record = start(store)
    with closing(sqlite3.connect(home / "games.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        play(store, record, WIN[:3])
        assert stored_actions(home) == 0
    assert eventually(lambda: stored_actions(home) == 3)
    assert told == []


def test_a_lock_that_stays_is_reported(home, window, told, monkeypatch):
    monkeypatch.setattr("solitaire_core.storage.writer._PATIENCE_SECONDS", 0)
    store = window()
    record = start(store)
    with closing(sqlite3.connect(home / "games.sqlite", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        play(store, record, WIN)
    store.close()
    assert len(told) == 1
    assert "locked" in told[0]
    assert outcomes(window()) == [(1, True)]


def test_the_log_is_moved_into_the_database_during_play(home, window):
    store = window()
    size = (home / "games.sqlite").stat().st_size
    for _ in range(3):
        start(store, 1, WIN)
    assert eventually(lambda: (home / "games.sqlite").stat().st_size > size)


def test_a_folder_may_have_any_name(tmp_path, told):
    folder = tmp_path / "50% #1 é & co"
    with closing(Store(folder, told.append)) as store:
        store.begin(eventful())
    with closing(Store(folder, told.append)) as store:
        assert store.resume("yukon", REGISTRY).uid == eventful().uid
    assert told == []
