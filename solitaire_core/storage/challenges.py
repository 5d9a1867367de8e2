"""The daily challenges' deals and wins, as rows of the database. A damaged row is passed over."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

from solitaire_core.formats.fields import Fields
from solitaire_core.play.record import DailyDeal, GameRecord
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.dealing import check_deal_number
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.access import Access
from solitaire_core.storage.streaks import Calendar, Challenge, Win
from solitaire_core.storage.writer import Statement
from solitaire_core.values import InputError

_BEGIN = "INSERT OR IGNORE INTO challenges (variant, day, begun) VALUES (?, ?, ?)"
_WIN = """
    UPDATE challenges SET won = ?3, helped = ?4, moves = ?5, seconds = ?6
    WHERE variant = ?1 AND day = ?2 AND won IS NULL
"""


class Challenges:
    """A variant has one calendar, whatever its options. Each set of rules has its own deals."""

    def __init__(self, access: Access, today: Callable[[], date]) -> None:
        self._access = access
        self.today = today

    def calendar(self, variant_id: str) -> Calendar:
        """The variant's challenges, as of today."""
        sql = "SELECT day, begun, won, helped, moves, seconds FROM challenges WHERE variant = ?"
        found = filter(None, (_challenge(*row) for row in self._access.rows(sql, variant_id)))
        return Calendar({each.day: each for each in found}, self.today())

    def deal(self, key: RulesKey, day: date, registry: Registry) -> DailyDeal | None:
        """The deal that was first found for that day, which a later solver might not choose."""
        sql = "SELECT rules, deal, winnable FROM daily_deals WHERE day = ? ORDER BY rowid"
        for rules, number, is_winnable in self._access.rows(sql, day.isoformat()):
            with suppress(InputError):
                stored = Fields.parse(str(rules)).key()
                if stored.variant == key.variant and registry.current_key(stored) == key:
                    return DailyDeal(check_deal_number(number), bool(is_winnable))
        return None

    def keep_deal(self, key: RulesKey, day: date, deal: DailyDeal) -> None:
        """Store a day's deal, unless it has one."""
        row = (day.isoformat(), json.dumps(key.to_json()), *deal)
        self._access.write([("INSERT OR IGNORE INTO daily_deals VALUES (?, ?, ?, ?)", [row])])

    def is_first_win(self, record: GameRecord) -> bool:
        """Whether this is a won challenge, whose day has had no win."""
        if not (record.day and record.line.is_won):
            return False
        sql = "SELECT 1 FROM challenges WHERE variant = ? AND day = ? AND won NOT NULL"
        return not self._access.rows(sql, record.line.rules.key.variant, record.day.isoformat())

    def changes(self, record: GameRecord) -> list[Statement]:
        """What brings the calendar up to date with a game. The first start and win stand."""
        if not record.day:
            return []
        row = (record.line.rules.key.variant, record.day.isoformat(), self.today().isoformat())
        win = (*row, record.helped, record.line.cursor, round(record.seconds, 3))
        return [(_BEGIN, [row]), (_WIN, [win] if record.line.is_won else [])]


def _challenge(
    day: Any, begun: Any, won: Any, helped: Any, moves: Any, seconds: Any
) -> Challenge | None:
    with suppress(ValueError, TypeError, OverflowError):
        seconds = Fields({"seconds": seconds}).seconds("seconds")
        win = Win(date.fromisoformat(won), bool(helped), int(moves), seconds) if won else None
        return Challenge(date.fromisoformat(day), date.fromisoformat(begun), win)
    return None
