"""Results, and what they add up to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache

from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.values.words import tr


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


@dataclass(frozen=True)
class Tally:
    """Totals and records. `helped` counts the helped wins, which `won` includes.

    The best score is that of any deal without help, won or lost, and the total of every deal.
    """

    played: int
    won: int
    helped: int
    streak: int
    best_streak: int
    best_seconds: float | None
    fewest_moves: int | None
    best_score: int | None = None
    total_score: int | None = None


def tally(results: Iterable[Result]) -> Tally:
    """Add up results, given oldest first. A helped win neither extends a streak nor ends it."""
    results = list(results)
    streak = best_streak = 0
    for result in results:
        streak = streak + (not result.helped) if result.won else 0
        best_streak = max(best_streak, streak)
    wins = [result for result in results if result.won]
    # A board can start one move from the end, so only a deal sets a time or a number of moves.
    records = [win for win in wins if not win.helped and win.deal is not None]
    scores = [(r.score, r.helped) for r in results if r.score is not None and r.deal is not None]
    return Tally(
        played=len(results),
        won=len(wins),
        helped=sum(win.helped for win in wins),
        streak=streak,
        best_streak=best_streak,
        best_seconds=min((win.seconds for win in records), default=None),
        fewest_moves=min((win.moves for win in records), default=None),
        best_score=max((score for score, helped in scores if not helped), default=None),
        total_score=sum(score for score, _ in scores) if scores else None,
    )


def feats(results: Sequence[Result]) -> list[str]:
    """The records and the streak that the last of these results has set, in words."""
    before, now = tally(results[:-1]), tally(results)
    if now.streak <= before.streak:
        return []
    if not before.best_streak:
        return [tr("Your first win without help") if before.won else tr("Your first win")]
    found = []
    if now.best_seconds != before.best_seconds:
        found.append(tr("Your best time"))
    if now.fewest_moves != before.fewest_moves:
        found.append(tr("Your fewest moves"))
    if now.best_score != before.best_score and before.best_score is not None:
        found.append(tr("Your best score"))
    if now.best_streak > before.best_streak:
        found.append(tr("Your best streak: {count} wins in a row").format(count=now.streak))
    elif now.streak > 1:
        found.append(tr("{count} wins in a row").format(count=now.streak))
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
