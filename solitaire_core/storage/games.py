"""The games in progress, as rows of the database."""

import json
import sqlite3
import time
from contextlib import suppress
from dataclasses import replace
from datetime import date
from io import FileIO
from typing import Any, NamedTuple

from solitaire_core.formats.exports import heading_fields, restore
from solitaire_core.formats.fields import Fields
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.writer import Statement
from solitaire_core.values import InputError, SolitaireError, Turn
from solitaire_core.values.language import tr


class Series(NamedTuple):
    """Games that replace one another: a variant's ordinary ones, or one day's challenge."""

    variant: str
    day: date | None = None

    @classmethod
    def of(cls, record: GameRecord) -> "Series":
        """The one that a game belongs to."""
        return cls(record.line.rules.key.variant, record.day)

    def __str__(self) -> str:
        return f"{self.variant} {self.day}" if self.day else self.variant


def stored_heading(record: GameRecord) -> dict[str, Any]:
    """An export's heading, with the day of a challenge."""
    return heading_fields(record) | ({"day": record.day.isoformat()} if record.day else {})


def restore_stored(fields: Fields, rules: Rules) -> GameRecord:
    """The record of a game that was stored with such a heading."""
    return replace(restore(fields, rules), day=fields.day("day"))


class Slot:
    """The place of one window's game of one series, and the lock that keeps others out."""

    def __init__(self, name: str, lock: FileIO | None, record: GameRecord, *, stored: bool) -> None:
        self.name = name
        self.lock = lock
        self.record = record
        self._line: Line | None = record.line if stored else None
        self._turns: list[Turn] = list(record.line.turns) if stored else []

    def changes(self) -> list[Statement]:
        """What brings the rows up to date. Its size depends on the change, not on the game."""
        record, turns = self.record, self.record.line.turns
        same = record.line.count_kept(self._turns) if record.line is self._line else 0
        self._line, self._turns[same:] = record.line, turns[same:]
        game = (
            self.name,
            str(Series.of(record)),
            record.uid,
            record.started and not record.counted,
            time.time(),
            json.dumps(stored_heading(record)),
        )
        actions = [
            (self.name, number, str(turn.action), turn.automatic)
            for number, turn in enumerate(turns[same:], same)
        ]
        return [
            (_SAVE, [game]),
            ("DELETE FROM actions WHERE slot = ? AND number >= ?", [(self.name, same)]),
            ("INSERT INTO actions VALUES (?, ?, ?, ?)", actions),
        ]


_SAVE = """
    INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, NULL, ?6) ON CONFLICT (slot) DO UPDATE
    SET variant = ?2, uid = ?3, in_play = ?4, saved = ?5, explained = NULL, heading = ?6
"""


class Listed(NamedTuple):
    """A slot in use, and what the player was last told about a game there that will not load."""

    name: str
    explained: str | None


def list_slots(connection: sqlite3.Connection, series: Series) -> list[Listed]:
    """The slots of a series in the order of resuming: games under way first, then the latest."""
    if not series.variant.isascii():  # No id is, and SQLite refuses some such text.
        return []
    sql = "SELECT slot, explained FROM games WHERE variant = ? ORDER BY in_play DESC, saved DESC"
    return [Listed(*row) for row in connection.execute(sql, (str(series),)) if _is_name(row[0])]


def last_day(connection: sqlite3.Connection, variant_id: str) -> date | None:
    """The day of the variant's game that was saved last, if that is a challenge."""
    sql = """
        SELECT heading FROM games WHERE variant = ?1 OR instr(variant, ?1 || ' ') = 1
        ORDER BY saved DESC LIMIT 1
    """
    for (heading,) in connection.execute(sql, (variant_id,)).fetchall():
        with suppress(InputError):
            return Fields.parse(str(heading)).day("day")
    return None


class Glance(NamedTuple):
    """A saved game, as far as it can be told without replaying it."""

    key: RulesKey
    in_play: bool
    moves: int


def glances(connection: sqlite3.Connection) -> dict[str, Glance]:
    """For each variant's id, the game that would be resumed. The last played comes first."""
    found: dict[str, Glance] = {}
    sql = "SELECT in_play, heading FROM games WHERE variant NOT LIKE '% %' ORDER BY saved DESC"
    for in_play, heading in connection.execute(sql).fetchall():
        with suppress(InputError):  # Resuming it will say what is wrong.
            fields = Fields.parse(str(heading))
            glance = Glance(fields.key(), bool(in_play), fields.count("cursor", 0))
            if glance.in_play > found.setdefault(glance.key.variant, glance).in_play:
                found[glance.key.variant] = glance
    return found


def read_slot(connection: sqlite3.Connection, name: str) -> Fields:
    """The fields of the game in a slot."""
    row = connection.execute("SELECT heading FROM games WHERE slot = ?", (name,)).fetchone()
    sql = "SELECT action, automatic FROM actions WHERE slot = ? ORDER BY number"
    actions = connection.execute(sql, (name,)).fetchall()
    return Fields(
        {
            **Fields.parse(str(row[0]) if row else "").values,
            "actions": [action for action, _ in actions],
            "automatic": [number for number, (_, automatic) in enumerate(actions) if automatic],
        }
    )


def is_also_elsewhere(connection: sqlite3.Connection, slot: Slot) -> bool:
    """Whether the slot's game goes on in another, as when its export was opened there."""
    sql = "SELECT 1 FROM games WHERE uid = ? AND slot != ? AND in_play"
    return connection.execute(sql, (slot.record.uid, slot.name)).fetchone() is not None


def unplayable(variant_id: str, error: SolitaireError) -> str:
    """What to tell the player about a saved game that will not load."""
    # Translators: {variant} is a game's id, such as yukon, and {reason} a sentence.
    text = tr("A saved game of {variant} cannot be resumed, and is kept for later. {reason}")
    return text.format(variant=variant_id, reason=error)


def note_explained(name: str, text: str) -> Statement:
    """Remember what the player was told, so as not to say it at every start."""
    return "UPDATE games SET explained = ? WHERE slot = ?", [(ascii(text), name)]


def _is_name(name: object) -> bool:
    """A slot's name becomes a lock file's name."""
    return isinstance(name, str) and name.isalnum()
