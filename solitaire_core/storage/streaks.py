"""A game's daily challenges, and the streak that they add up to."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from typing import NamedTuple

from solitaire_core.values.language import tr, trn


class Win(NamedTuple):
    """A challenge's first win, and the local date on which it came."""

    on: date
    helped: bool
    moves: int
    seconds: float


class Challenge(NamedTuple):
    """How far the player has got with the challenge of a `day`. Dates are local."""

    day: date
    begun: date
    win: Win | None = None

    def is_on_time(self, when: date) -> bool:
        """Whether a win then is soon enough for the streak. A game may run past midnight."""
        return (when - self.day).days <= (1 if self.begun <= self.day else 0)

    @property
    def was_won_on_time(self) -> bool:
        """Whether it has such a win, with help or without."""
        return self.win is not None and self.is_on_time(self.win.on)

    @property
    def adds_to_streak(self) -> bool:
        """Whether it was won on time and without help."""
        return self.win is not None and self.was_won_on_time and not self.win.helped


@dataclass(frozen=True)
class Calendar:
    """The challenges that were begun, by day. After a flight west, one may be later than `today`.

    A streak is a run of days that were won on time. A helped win neither extends nor ends it,
    and nor does a day that can still be won on time.
    """

    challenges: Mapping[date, Challenge]
    today: date

    @property
    def streak(self) -> int:
        """The length of the run that reaches today."""
        unbroken = (day for day in self.challenges if self.is_open(day) or self._was_on_time(day))
        run = next(run for run in _runs({self.today, *unbroken}) if self.today in run)
        return self._length(run)

    @property
    def best_streak(self) -> int:
        """The length of the longest run."""
        runs = _runs(filter(self._was_on_time, self.challenges))
        return max([self.streak, *map(self._length, runs)])

    @property
    def days_won(self) -> int:
        """Late wins and helped ones too."""
        return sum(each.win is not None for each in self.challenges.values())

    @property
    def last_day(self) -> date:
        """The latest that is on offer."""
        return max([self.today, *self.challenges])

    def offers(self, day: date) -> bool:
        """Whether this day's challenge can be played."""
        return day <= self.today or day in self.challenges

    def is_open(self, day: date) -> bool:
        """Whether a first win of this day's challenge would be on time today."""
        challenge = self.challenges.get(day, Challenge(day, self.today))
        return not challenge.win and challenge.is_on_time(self.today)

    def feats(self, day: date) -> list[str]:
        """What the win of this day's challenge has done, in words."""
        challenge, streak = self.challenges.get(day), self.streak
        if not (challenge and challenge.win):  # A lock or a full disk has held the win up.
            return []
        if not challenge.was_won_on_time:
            return [tr("A past day's challenge is won, which adds nothing to your daily streak")]
        if not challenge.adds_to_streak:
            # Translators: {count} is a number of days.
            words = trn(
                "Your daily streak stays at {count}", "Your daily streak stays at {count}", streak
            )
            return [words.format(count=streak)]
        if streak > 1:
            words = trn("Your daily streak: {count} day", "Your daily streak: {count} days", streak)
            return [words.format(count=streak)]
        return [tr("Your daily streak has begun")]

    def _was_on_time(self, day: date) -> bool:
        return self.challenges[day].was_won_on_time

    def _length(self, run: list[date]) -> int:
        return sum(self.challenges[day].adds_to_streak for day in run if day in self.challenges)


def _runs(days: Iterable[date]) -> list[list[date]]:
    """The days in groups of consecutive ones."""
    groups = groupby(enumerate(sorted(days)), key=lambda each: each[1].toordinal() - each[0])
    return [[day for _, day in group] for _, group in groups]
