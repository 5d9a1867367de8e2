"""The results of finished games, as rows of the database."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from solitaire_core.formats.exports import action_fields, heading_fields
from solitaire_core.formats.fields import Fields
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.storage.statistics import Result
from solitaire_core.storage.writer import Statement


class Ending(NamedTuple):
    """A result, and the game that led to it as JSON."""

    result: Result
    game: str

    @classmethod
    def of(cls, record: GameRecord, *, won: bool) -> "Ending":
        """The record, ended now."""
        line = record.line
        result = Result(
            record.uid,
            line.rules.key,
            line.deal,
            won,
            record.helped,
            moves=line.cursor,
            seconds=round(record.seconds, 3),
            ended=datetime.now(UTC).astimezone(),
        )
        fields = {**heading_fields(record), **action_fields(line)}
        return cls(result, json.dumps(fields, separators=(",", ":")))

    def statement(self) -> Statement:
        """A game's first result stands."""
        result = self.result
        row = (result.uid, json.dumps(result.key.to_json()), result.deal, result.won, result.helped)
        rest = (result.moves, result.seconds, result.ended.timestamp(), self.game)
        return "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", [row + rest]


def read_results(connection: sqlite3.Connection) -> tuple[list[Result], int]:
    """Every result, oldest first, and the number of rows that are too damaged to be one."""
    sql = "SELECT uid, rules, deal, won, helped, moves, seconds, ended FROM results ORDER BY rowid"
    rows, results = connection.execute(sql).fetchall(), []
    for row in rows:
        with suppress(ValueError, TypeError, OverflowError, OSError):
            results.append(_result(row))
    return results, len(rows) - len(results)


def read_ended_game(connection: sqlite3.Connection, uid: str) -> str | None:
    """The game behind a result, if there is such a result."""
    row = connection.execute("SELECT game FROM results WHERE uid = ?", (uid,)).fetchone()
    return str(row[0]) if row else None


def _result(row: Sequence[Any]) -> Result:
    uid, rules, deal, won, helped, moves, seconds, ended = row
    return Result(
        str(uid),
        _key(rules),
        None if deal is None else int(deal),
        bool(won),
        bool(helped),
        int(moves),
        Fields({"seconds": seconds}).seconds("seconds"),
        datetime.fromtimestamp(ended, UTC).astimezone(),
    )


@lru_cache(maxsize=64)
def _key(text: str) -> RulesKey:
    return Fields.parse(text).key()
