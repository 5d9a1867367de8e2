"""Writing to the database at once, without ever waiting for the disk or for another window."""

import sqlite3
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from solitaire_core.storage.database import STORAGE_FAULTS, connect
from solitaire_core.storage.faults import Alarm

Statement: TypeAlias = tuple[str, Sequence[Sequence[object]]]
"""SQL, and the rows of parameters to run it with."""

_BRIEF_WAIT_MS = 4
_LAST_WAIT_MS = 3000
_RETRY_SECONDS = 0.05
_PATIENCE_SECONDS = 3
_MOST_AT_ONCE = 4
_COMMITS_PER_CHECKPOINT = 200
_MOST_COMMITS_PER_CHECKPOINT = 2000
_CALM_SECONDS = 1


class Writer:
    """Commits changes in order, each whole or not at all.

    A commit reaches the system's cache before `write` returns, so it outlives the process. What
    is slow falls to a thread: syncing to the disk, and trying again after a lock or a full disk.
    With a write-ahead log, NORMAL syncs only at a checkpoint and when the log starts over.
    """

    def __init__(self, connection: sqlite3.Connection, path: Path | None, alarm: Alarm) -> None:
        """`path` is None for a database in memory."""
        connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 0;")
        # A save touches a few pages. By default 2 MiB of past games would stay in memory.
        connection.execute("PRAGMA cache_size = 128")
        _start_log(connection)
        self._connection = connection
        self._path = path
        self._alarm = alarm
        self._waiting: deque[tuple[float, Sequence[Statement]]] = deque()
        self._commits = 0
        self._last_write = 0.0
        self._fault: sqlite3.Error | None = None
        self._turn = threading.Lock()
        self._closing = threading.Event()
        self._helper: threading.Thread | None = None

    @property
    def is_behind(self) -> bool:
        """Whether some change is still waiting."""
        return bool(self._waiting)

    def write(self, statements: Sequence[Statement]) -> None:
        """Commit a change now or, failing that, as soon as possible."""
        with self._turn:
            self._last_write = time.monotonic()
            self._waiting.append((self._last_write, statements))
            # Another window's commit is over in a moment. A longer lock is waited for only once.
            self._commit(_MOST_AT_ONCE, 0 if self._fault else _BRIEF_WAIT_MS)
            fault = self._lasting_fault()
            if self._has_work() and not self._helper:
                self._helper = threading.Thread(target=self._catch_up, name="saving", daemon=True)
                self._helper.start()
        if fault:
            self._alarm.sound(fault)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """The connection, for queries. No writer blocks those."""
        with self._turn:
            self._connection.execute(f"PRAGMA busy_timeout = {_LAST_WAIT_MS}")
            yield self._connection

    def close(self) -> None:
        """Write what is left, waiting a little for it this time."""
        self._closing.set()
        if helper := self._helper:
            helper.join()
        with closing(self._connection), suppress(sqlite3.Error):
            self._connection.execute("PRAGMA synchronous = FULL")
            self._commit(len(self._waiting), _LAST_WAIT_MS)
        if self._fault:
            self._alarm.sound(self._fault)

    def _commit(self, most: int, wait_ms: int) -> None:
        try:
            self._connection.execute(f"PRAGMA busy_timeout = {wait_ms}")
            for _ in range(min(most, len(self._waiting))):
                with self._connection:
                    self._connection.execute("BEGIN IMMEDIATE")
                    for sql, rows in self._waiting[0][1]:
                        self._connection.executemany(sql, rows)
                self._waiting.popleft()
                self._commits += 1
                self._fault = None
        except sqlite3.Error as error:
            self._fault = error

    def _lasting_fault(self) -> sqlite3.Error | None:
        """Another window's lock is no fault until it has been held for seconds."""
        if self._fault and self._fault.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            waited = time.monotonic() - self._waiting[0][0]
            return self._fault if waited > _PATIENCE_SECONDS else None
        return self._fault

    def _has_work(self) -> bool:
        return bool(self._waiting) or self._commits >= _COMMITS_PER_CHECKPOINT

    def _is_calm(self) -> bool:
        return time.monotonic() - self._last_write > _CALM_SECONDS

    def _is_checkpoint_due(self) -> bool:
        most = _COMMITS_PER_CHECKPOINT if self._is_calm() else _MOST_COMMITS_PER_CHECKPOINT
        return self._commits >= most

    def _catch_up(self) -> None:
        while not self._closing.wait(self._pause()):
            with self._turn:
                self._commit(_MOST_AT_ONCE, 0)
                if not self._has_work():
                    self._helper = None
                    return
                if due := self._is_checkpoint_due():
                    self._commits = 0
            if due:
                self._checkpoint()

    def _pause(self) -> float:
        with self._turn:
            if not self._fault:
                return 0.001 if self._waiting else _RETRY_SECONDS
            return 1 if self._lasting_fault() else _RETRY_SECONDS

    def _checkpoint(self) -> None:
        """Move the log into the database and sync both. This kind blocks no writer."""
        if self._path:
            with suppress(*STORAGE_FAULTS), closing(connect(self._path, "mode=rw")) as connection:
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
                # This holds the write lock while it syncs, so it is done only between moves.
                if self._is_calm():
                    _start_log(connection)


def _start_log(connection: sqlite3.Connection) -> None:
    """The first commit to an empty log waits for the disk. Let it be one that changes nothing."""
    with suppress(sqlite3.Error):
        connection.execute(f"PRAGMA busy_timeout = {_BRIEF_WAIT_MS}")
        connection.execute("PRAGMA application_id = 0")
