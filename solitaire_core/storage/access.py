"""One window's way into the database, where a fault is a warning and never an exception."""

import sqlite3
from collections.abc import Callable, Sequence
from io import FileIO
from pathlib import Path
from typing import Any, TypeVar

from solitaire_core.storage import database
from solitaire_core.storage.database import STORAGE_FAULTS
from solitaire_core.storage.faults import NewerVersionError, Presence, Warn, alarm_for
from solitaire_core.storage.folder import claim
from solitaire_core.storage.writer import Statement, Writer
from solitaire_core.values.language import tr

T = TypeVar("T")


class Access:
    """Unless it `is_on_disk`, it works on a copy in memory of whatever could be read."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._folder = folder
        self._warn = warn
        self._alarm = alarm_for(folder, warn)
        self.is_closed = False
        connection = self._open()
        self.is_on_disk = connection is not None
        path = folder / database.FILE_NAME if connection else None
        self._writer = Writer(connection or database.in_memory(folder), path, self._alarm)
        self._presence = Presence([path, Path(f"{path}-wal")] if path else [], warn)

    @property
    def is_behind(self) -> bool:
        """Whether a lock or a full disk has kept some change out of the database so far."""
        return self._writer.is_behind

    def ask(self, query: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        """The answer to a query, or `otherwise` after a fault."""
        if self.is_closed:
            return otherwise
        try:
            with self._writer.reading() as connection:
                return query(connection)
        except sqlite3.Error as error:
            self._alarm.sound(error)
            return otherwise

    def rows(self, sql: str, *parameters: object) -> list[tuple[Any, ...]]:
        """The rows that a statement selects, or none after a fault."""
        return self.ask(lambda connection: connection.execute(sql, parameters).fetchall(), [])

    def write(self, statements: Sequence[Statement]) -> None:
        """Make a change, whole or not at all."""
        if not self.is_closed:
            self._writer.write(statements)
            self._presence.check()

    def lock(self, name: str) -> FileIO | None:
        """Keep other windows from something, unless one has it."""
        try:
            return claim(self._folder, name) if self.is_on_disk else None
        except OSError as error:
            self._alarm.sound(error)
            return None

    def close(self) -> None:
        """Finish writing."""
        if not self.is_closed:
            self.is_closed = True
            self._writer.close()

    def _open(self) -> sqlite3.Connection | None:
        try:
            return database.open_for_writing(self._folder, self._warn)
        except NewerVersionError:
            text = tr(
                "{file} is from a newer version of the program, and is kept as it is. "
                "You can play, but games and results will not be saved."
            )
            self._warn(text.format(file=self._folder / database.FILE_NAME))
        except STORAGE_FAULTS as error:
            self._alarm.sound(error)
        return None
