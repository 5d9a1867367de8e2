"""The results of finished games, as rows of the database."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, lru_cache
from typing import Any, NamedTuple

from solitaire_core.formats.exports import action_fields, restore
from solitaire_core.formats.fields import Fields
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.games import stored_heading
from solitaire_core.storage.statistics import Result, Tally, by_rules
from solitaire_core.storage.writer import Statement
from solitaire_core.values import SolitaireError

_SCORE = "CASE WHEN json_valid(game) THEN json_extract(game, '$.score') END"
# SQLite keeps a row's parsed JSON, so a second field costs no second parse.
_HINTS = "CASE WHEN json_valid(game) THEN json_extract(game, '$.hints') END"
_RESULTS = f"""
    SELECT uid, rules, deal, won, helped, moves, seconds, ended, {_SCORE}, {_HINTS} FROM results
"""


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
            score=line.score,
            hints=record.hints,
        )
        fields = {**stored_heading(record), **action_fields(line), "score": line.score}
        return cls(result, json.dumps(fields, separators=(",", ":")))

    def statement(self) -> Statement:
        """A game's first result stands."""
        result = self.result
        row = (result.uid, json.dumps(result.key.to_json()), result.deal, result.won, result.helped)
        rest = (result.moves, result.seconds, result.ended.timestamp(), self.game)
        return "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", [row + rest]


def read_results(connection: sqlite3.Connection) -> tuple[list[Result], int]:
    """Every result, oldest first, and the number of rows that are too damaged to be one."""
    rows = connection.execute(f"{_RESULTS} ORDER BY rowid").fetchall()
    results = list(_undamaged(rows))
    return results, len(rows) - len(results)


def read_last_result(connection: sqlite3.Connection) -> Result | None:
    """The newest result, if there is any."""
    with closing(connection.execute(f"{_RESULTS} ORDER BY rowid DESC")) as rows:
        return next(_undamaged(rows), None)


def read_rivals(connection: sqlite3.Connection, win: Result, registry: Registry) -> Tally:
    """What a win has to beat: the other results under its rules, added up as `tally` would.

    The player is waiting, so SQLite does the adding. Reading a score means parsing a game, so
    there is no total, and the best score is only the first one found that the win does not beat.
    """

    @cache
    def has_same_rules(text: bytes) -> bool:
        with suppress(SolitaireError):
            key = _key(text.decode(errors="replace"))
            return key.variant == win.key.variant and registry.current_key(key) == win.key
        return False

    connection.create_function("has_same_rules", 1, has_same_rules)
    rivals = """
        FROM results WHERE has_same_rules(CAST(rules AS BLOB)) AND uid != ?
        AND typeof(moves) = 'integer' AND typeof(seconds) = 'real' AND seconds >= 0
    """
    sql = f"""
        SELECT coalesce(group_concat(outcome, ''), ''),
            min(seconds) FILTER (WHERE is_record), min(moves) FILTER (WHERE is_record)
        FROM (
            SELECT CASE WHEN NOT won THEN 'L' WHEN helped THEN 'H' ELSE 'W' END AS outcome,
                won AND NOT helped AND deal NOT NULL AS is_record, seconds, moves
            {rivals} ORDER BY rowid
        )
    """
    outcomes, seconds, moves = connection.execute(sql, (win.uid,)).fetchone()
    streaks = [len(run) for run in outcomes.replace("H", "").split("L")]
    played, lost, helped = len(outcomes), outcomes.count("L"), outcomes.count("H")
    score = None
    if win.score is not None:
        sql = f"SELECT {_SCORE} {rivals} AND NOT helped AND deal NOT NULL"
        score = _score_to_beat(connection.execute(sql, (win.uid,)), win.score)
    return Tally(played, played - lost, helped, streaks[-1], max(streaks), seconds, moves, score)


def _score_to_beat(rows: sqlite3.Cursor, score: int) -> int | None:
    beaten = []
    with closing(rows):
        for rival in (value for (value,) in rows if type(value) is int):
            if rival >= score:
                return rival
            beaten.append(rival)
    return max(beaten, default=None)


def read_ended_game(connection: sqlite3.Connection, uid: str) -> str | None:
    """The game behind a result, if there is such a result."""
    row = connection.execute("SELECT game FROM results WHERE uid = ?", (uid,)).fetchone()
    return str(row[0]) if row else None


def read_win_counts(connection: sqlite3.Connection) -> dict[str, tuple[int, int]]:
    """For each variant's id, the games won and the games played, under any of its rules."""
    sql = """
        SELECT json_extract(rules, '$.variant'), sum(won != 0), count(*)
        FROM results WHERE json_valid(rules) GROUP BY 1
    """
    return {str(id): (won, played) for id, won, played in connection.execute(sql)}


def replayed_scores(
    connection: sqlite3.Connection, results: Iterable[Result], registry: Registry
) -> dict[str, int]:
    """By uid, the scores of the games that were stored before their rules had one."""
    scores = {}
    for group in by_rules(results, registry).values():
        for result in (each for each in group if each.score is None):
            with suppress(SolitaireError):  # Results outlast their plugin.
                if not (rules := registry.rules_for(result.key)).has_score:
                    break
                fields = Fields.parse(read_ended_game(connection, result.uid) or "")
                scores[result.uid] = restore(fields, rules).line.score or 0
    return scores


def with_scores(results: Iterable[Result], scores: Mapping[str, int]) -> list[Result]:
    """The results, with these scores by uid."""
    return [replace(r, score=scores[r.uid]) if r.uid in scores else r for r in results]


def note_scores(scores: Mapping[str, int]) -> Statement:
    """Store replayed scores, so that each game is replayed only once."""
    sql = "UPDATE results SET game = json_set(game, '$.score', json(?2)) WHERE uid = ?1"
    return sql + " AND json_valid(game)", [(uid, str(score)) for uid, score in scores.items()]


def _undamaged(rows: Iterable[Sequence[Any]]) -> Iterator[Result]:
    for row in rows:
        with suppress(ValueError, TypeError, OverflowError, OSError):
            yield _result(row)


def _result(row: Sequence[Any]) -> Result:
    uid, rules, deal, won, helped, moves, seconds, ended, score, hints = row
    return Result(
        str(uid),
        _key(rules),
        None if deal is None else int(deal),
        bool(won),
        bool(helped),
        int(moves),
        Fields({"seconds": seconds}).seconds("seconds"),
        datetime.fromtimestamp(ended, UTC).astimezone(),
        score if type(score) is int else None,
        max(hints, 0) if type(hints) is int else 0,
    )


@lru_cache(maxsize=64)
def _key(text: str) -> RulesKey:
    return Fields.parse(text).key()
