"""What the solver has found out about games afterwards: reviews, and verdicts on their deals."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from solitaire_core.formats.fields import Fields
from solitaire_core.play.line import Line
from solitaire_core.storage.access import Access
from solitaire_core.storage.writer import Statement
from solitaire_core.values import InputError

_BOARD = "CASE WHEN json_valid({0}) THEN json_extract({0}, '$.board') END"
_IS_IN_PLAY = f"""
    {_BOARD.format("game")} IN (
        SELECT {_BOARD.format("heading")} FROM games
        WHERE uid NOT IN (SELECT uid FROM results WHERE won)
    )
"""
# "unknown" only says that a search was in vain, so a proof takes its place.
_KEEP_VERDICT = """
    INSERT INTO verdicts VALUES (?1, ?2) ON CONFLICT (uid) DO UPDATE SET verdict = ?2
    WHERE ?2 != 'unknown'
"""


class Loss(NamedTuple):
    """What is known of a lost game's deal. One that `is_in_play` again has its verdict withheld."""

    verdict: str | None
    is_in_play: bool


class Hindsight:
    """All of it can be worked out again, so what is damaged is passed over without a word."""

    def __init__(self, access: Access) -> None:
        self._access = access

    def review(self, uid: str, line: Line) -> str | None:
        """The findings that were kept for this game with these very moves."""
        sql = "SELECT findings FROM reviews WHERE uid = ? AND actions = ?"
        return next((str(text) for (text,) in self._access.rows(sql, uid, _played(line))), None)

    def keep_review(self, uid: str, line: Line, findings: str, accuracy: float | None) -> None:
        """Store the findings on a line, in place of any earlier ones."""
        row = (uid, _played(line), accuracy, findings)
        self._access.write([("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?)", [row])])

    def accuracies(self) -> dict[str, float]:
        """By uid, the accuracy of each result whose game was reviewed just as it ended."""
        sql = """
            SELECT uid, actions, accuracy, game FROM reviews JOIN results USING (uid)
            WHERE accuracy BETWEEN 0 AND 1
        """
        found = {}
        for uid, reviewed, accuracy, game in self._access.rows(sql):
            with suppress(InputError):
                fields = Fields.parse(str(game))
                actions = fields.items("actions", str)
                if reviewed == " ".join(actions[: fields.count("cursor") or None]):
                    found[uid] = accuracy
        return found

    def losses(self) -> dict[str, Loss]:
        """Every lost game, by uid."""
        sql = f"""
            SELECT uid, verdict, {_IS_IN_PLAY} FROM results LEFT JOIN verdicts USING (uid)
            WHERE NOT won
        """
        return {
            uid: Loss(None if is_in_play else verdict, bool(is_in_play))
            for uid, verdict, is_in_play in self._access.rows(sql)
        }

    def board(self, uid: str) -> str:
        """The first position of the game behind a result. It is empty if that is damaged."""
        for (game,) in self._access.rows("SELECT game FROM results WHERE uid = ?", uid):
            with suppress(InputError):
                return "\n".join(Fields.parse(str(game)).items("board", str))
        return ""

    def keep_verdict(self, uid: str, verdict: str) -> None:
        """Store whether a game could be won from its first position."""
        self._access.write([(_KEEP_VERDICT, [(uid, str(verdict))])])


def forget(uids: Iterable[str]) -> list[Statement]:
    """What deletes these games' results, and all that was found out about them."""
    chosen = [(json.dumps(list(uids)),)]
    return [
        (f"DELETE FROM {table} WHERE uid IN (SELECT value FROM json_each(?))", chosen)
        for table in ("results", "reviews", "verdicts")
    ]


def _played(line: Line) -> str:
    return " ".join(str(turn.action) for turn in line.turns[: line.cursor])
