"""The database file: its tables, and opening it without harm to whatever is there."""

import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from solitaire_core.storage.faults import DamagedError, NewerVersionError, Warn, set_aside
from solitaire_core.storage.folder import exclusively
from solitaire_core.values.language import tr

FILE_NAME = "games.sqlite"
VERSION = 2

# A slot holds one window's game of one variant, and then the game that replaces it. A daily
# challenge has a slot of its own, whose `variant` is the id, a space and the day.
# `heading` and `game` are JSON, with the fields of an export.
_VERSION_1 = """
    PRAGMA page_size = 1024;
    BEGIN;
    CREATE TABLE games (
        slot TEXT PRIMARY KEY,
        variant TEXT NOT NULL,
        uid TEXT NOT NULL,
        in_play INTEGER NOT NULL,
        saved REAL NOT NULL,
        explained TEXT,
        heading TEXT NOT NULL
    );
    CREATE TABLE actions (
        slot TEXT NOT NULL,
        number INTEGER NOT NULL,
        action TEXT NOT NULL,
        automatic INTEGER NOT NULL,
        PRIMARY KEY (slot, number)
    ) WITHOUT ROWID;
    CREATE TABLE results (
        uid TEXT NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        deal INTEGER,
        won INTEGER NOT NULL,
        helped INTEGER NOT NULL,
        moves INTEGER NOT NULL,
        seconds REAL NOT NULL,
        ended REAL NOT NULL,
        game TEXT NOT NULL
    );
    PRAGMA user_version = 1;
    COMMIT;
"""
# It only adds tables, so a window of version 1 that is still open goes on saving.
# Days are local dates, as YYYY-MM-DD.
_TO_VERSION_2 = """
    BEGIN IMMEDIATE;
    CREATE TABLE daily_deals (
        day TEXT NOT NULL,
        rules TEXT NOT NULL,
        deal INTEGER NOT NULL,
        winnable INTEGER NOT NULL,
        UNIQUE (day, rules)
    );
    CREATE TABLE challenges (
        variant TEXT NOT NULL,
        day TEXT NOT NULL,
        begun TEXT NOT NULL,
        won TEXT,
        helped INTEGER,
        moves INTEGER,
        seconds REAL,
        PRIMARY KEY (variant, day)
    ) WITHOUT ROWID;
    CREATE TABLE reviews (
        uid TEXT NOT NULL,
        actions TEXT NOT NULL,
        accuracy REAL,
        findings TEXT NOT NULL,
        UNIQUE (uid, actions)
    );
    CREATE TABLE verdicts (uid TEXT PRIMARY KEY, verdict TEXT NOT NULL) WITHOUT ROWID;
    PRAGMA user_version = 2;
    COMMIT;
"""
_SCHEMA = _VERSION_1 + _TO_VERSION_2
_COLUMNS = """
    SELECT slot, variant, uid, in_play, saved, explained, heading FROM games LIMIT 0;
    SELECT slot, number, action, automatic FROM actions LIMIT 0;
    SELECT uid, rules, deal, won, helped, moves, seconds, ended, game FROM results LIMIT 0;
"""
_COLUMNS_SINCE_2 = """
    SELECT day, rules, deal, winnable FROM daily_deals LIMIT 0;
    SELECT variant, day, begun, won, helped, moves, seconds FROM challenges LIMIT 0;
    SELECT uid, actions, accuracy, findings FROM reviews LIMIT 0;
    SELECT uid, verdict FROM verdicts LIMIT 0;
"""
_COMPANIONS = ("-wal", "-shm", "-journal")
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_NO_ROOM_FOR_INDEX = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
_WITHOUT_LOCKS = "win32-none" if sys.platform == "win32" else "unix-none"

STORAGE_FAULTS = (OSError, sqlite3.Error)


def open_for_writing(folder: Path, warn: Warn) -> sqlite3.Connection:
    """The folder's database, brought up to date. If it is missing or damaged, a new one is made."""
    path = folder / FILE_NAME
    with exclusively(folder, "database"):
        try:
            with reading(folder):
                pass
        except DamagedError as error:
            # Translators: {fault} is a clause such as "it is empty", and {kept} a file's name.
            text = tr(
                "The file of saved games and statistics is damaged ({fault}). "
                "It is kept as {kept}, and a new one takes its place."
            )
            warn(text.format(fault=error, kept=set_aside(path, _COMPANIONS)))
        if not path.exists():
            _create(path)
        connection = connect(path, "mode=rw")
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            _upgrade(connection)
        except sqlite3.Error:
            connection.close()
            raise
    return connection


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """The folder's database, checked and at one moment in time. No file is changed or made.

    It may be of an earlier version, and lack the later tables.
    """
    path = folder / FILE_NAME
    if not path.exists():
        with closing(in_memory()) as connection:
            yield connection
        return
    if not path.stat().st_size:
        # Translators: a {fault}, shown in brackets. "It" is a file.
        raise DamagedError(tr("it is empty"))
    with closing(_connect_to_read(path)) as connection:
        _check(connection)
        connection.execute("BEGIN")
        yield connection


def in_memory(folder: Path | None = None) -> sqlite3.Connection:
    """A database that is never saved, with a copy of whatever can be read in the folder."""
    if folder:
        with suppress(*STORAGE_FAULTS, DamagedError, NewerVersionError), reading(folder) as source:
            source.backup(copy := _connection(":memory:"))
            _upgrade(copy)
            return copy
    connection = _connection(":memory:")
    connection.executescript(_SCHEMA)
    return connection


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """A connection that any thread may use, with transactions left to the caller."""
    # SQLite takes no host name, so a Windows network path keeps its own two slashes.
    location = re.sub("^file://(?!/)", "file:////", path.absolute().as_uri())
    return _connection(f"{location}?{mode}")


def _connect_to_read(path: Path) -> sqlite3.Connection:
    # Without a log no window has it open. SQLite would make one, or fail in a read-only folder.
    if not Path(f"{path}-wal").exists():
        return connect(path, "immutable=1")
    connection = connect(path, "mode=ro")
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        if error.sqlite_errorcode & 0xFF in _NO_ROOM_FOR_INDEX:
            connection.close()
            # The log's index cannot be made, so no window has it open. An exclusive reader keeps
            # the index in memory, but a read-only one cannot take real locks.
            connection = connect(path, f"mode=ro&vfs={_WITHOUT_LOCKS}")
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    return connection


def _connection(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        uri, timeout=2, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _check(connection: sqlite3.Connection) -> None:
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise NewerVersionError
        if version < 1:
            # Translators: a {fault}, shown in brackets. "It" is a file.
            raise DamagedError(tr("it is not this program's database"))
        connection.executescript(_COLUMNS + (_COLUMNS_SINCE_2 if version > 1 else ""))
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            # Translators: a {fault}, shown in brackets. "It" is a file.
            raise DamagedError(tr("it fails SQLite's check"))
    except UnicodeDecodeError as error:  # SQLite's message quotes the damage.
        raise DamagedError(tr("it fails SQLite's check")) from error
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in _DAMAGE:
            raise DamagedError(str(error)) from error
        raise


def _upgrade(connection: sqlite3.Connection) -> None:
    """In one transaction, so a fault or a crash leaves the earlier version whole."""
    if connection.execute("PRAGMA user_version").fetchone() == (1,):
        connection.executescript(_TO_VERSION_2)


def _create(path: Path) -> None:
    """Build it under another name, so that a crash never leaves half a database."""
    draft = path.with_suffix(".new")
    for suffix in ("", *_COMPANIONS):
        Path(f"{draft}{suffix}").unlink(missing_ok=True)
    with closing(connect(draft, "mode=rwc")) as connection:
        connection.executescript(f"PRAGMA journal_mode = OFF; {_SCHEMA} PRAGMA journal_mode = WAL;")
    # The log of a deleted database must not be replayed into this one.
    if any(Path(f"{path}{suffix}").exists() for suffix in _COMPANIONS):
        set_aside(path, _COMPANIONS)
    draft.rename(path)
