"""Results, and what they add up to."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import accumulate
from typing import TypeVar

from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.values.language import tr, trn

N = TypeVar("N", int, float)


@dataclass(frozen=True)
class Result:
    """How one game ended. `deal` is None for a board, and `ended` is in local time."""

    uid: str
    key: RulesKey
    deal: int | None
    won: bool
    helped: bool
    moves: int
    seconds: float
    ended: datetime
    score: int | None = None
    hints: int = 0


@dataclass(frozen=True)
class Tally:
    """Totals and records. `helped` counts the helped wins, which `won` includes.

    The best score is that of any deal without help, won or lost, and the total of every deal.
    """

    played: int = 0
    won: int = 0
    helped: int = 0
    streak: int = 0
    best_streak: int = 0
    best_seconds: float | None = None
    fewest_moves: int | None = None
    best_score: int | None = None
    total_score: int | None = None


_NOTHING = Tally()


def tally(results: Iterable[Result], earlier: Tally = _NOTHING) -> Tally:
    """Add up results, given oldest first. A helped win neither extends a streak nor ends it."""
    results = list(results)
    streak, best_streak = earlier.streak, earlier.best_streak
    for result in results:
        streak = streak + (not result.helped) if result.won else 0
        best_streak = max(best_streak, streak)
    wins = [result for result in results if result.won]
    # A board can start one move from the end, so only a deal sets a time or a number of moves.
    records = [win for win in wins if not win.helped and win.deal is not None]
    deals = [result for result in results if result.deal is not None]
    return Tally(
        played=earlier.played + len(results),
        won=earlier.won + len(wins),
        helped=earlier.helped + sum(win.helped for win in wins),
        streak=streak,
        best_streak=best_streak,
        best_seconds=_of_known(min, earlier.best_seconds, *(win.seconds for win in records)),
        fewest_moves=_of_known(min, earlier.fewest_moves, *(win.moves for win in records)),
        best_score=_of_known(max, earlier.best_score, *(r.score for r in deals if not r.helped)),
        total_score=_of_known(sum, earlier.total_score, *(result.score for result in deals)),
    )


def _of_known(combine: Callable[[list[N]], N], *values: N | None) -> N | None:
    known = [value for value in values if value is not None]
    return combine(known) if known else None


def recent_shares(results: Iterable[Result], count: int) -> list[float]:
    """After each result, the share won of the last `count`, or of as many as there were."""
    wins = list(accumulate((result.won for result in results), initial=0))
    return [(wins[n] - wins[max(n - count, 0)]) / min(n, count) for n in range(1, len(wins))]


def feats(results: Sequence[Result], earlier: Tally = _NOTHING) -> list[str]:
    """The records and the streak that the last of these results has set, in words."""
    before, now = tally(results[:-1], earlier), tally(results, earlier)
    if now.streak <= before.streak:
        return []
    if not before.best_streak:
        return [tr("Your first win without help") if before.won else tr("Your first win")]
    found = []
    if now.best_seconds != before.best_seconds:
        # Translators: this and the next are records that a win has just set.
        found.append(tr("Your best time"))
    if now.fewest_moves != before.fewest_moves:
        found.append(tr("Your fewest moves"))
    if now.best_score != before.best_score and before.best_score is not None:
        found.append(tr("Your best score"))
    if now.best_streak > before.best_streak:
        words = trn(
            "Your best streak: {count} win in a row",
            "Your best streak: {count} wins in a row",
            now.streak,
        )
        found.append(words.format(count=now.streak))
    elif now.streak > 1:
        words = trn("{count} win in a row", "{count} wins in a row", now.streak)
        found.append(words.format(count=now.streak))
    return found


def by_rules(results: Iterable[Result], registry: Registry) -> dict[RulesKey, list[Result]]:
    """The results under each set of rules, in the order given.

    One from before a game had an option counts as the default's.
    """
    groups: dict[RulesKey, list[Result]] = {}
    current_key = cache(registry.current_key)
    for result in results:
        groups.setdefault(current_key(result.key), []).append(result)
    return groups
