"""A game as its player has it: the line, and what saves and statistics add to that."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from solitaire_core.play.line import Line
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Card, Kind, PluginError, State, cards_at_home


def new_uid() -> str:
    """A name that no other game has."""
    return os.urandom(16).hex()


class DailyDeal(NamedTuple):
    """The deal of a day's challenge, and whether the solver has won it."""

    number: int
    is_winnable: bool


@dataclass(eq=False)
class GameRecord:
    """The record of one game, from its deal to its one result, however often it is put away.

    `started` says that this player made a move, even one since undone. `counted` says that
    the game has had its result, so that neither winning it nor leaving it adds another.
    `held` are the cards that the player took down, which automatic play leaves where they are.
    `hints` counts the positions in which a hint was shown. Those, `hinted`, are not saved.
    Nor is `mark`, the line to a position that the player means to come back to,
    nor `notice`, which is what the player should be told on opening the game.
    A daily challenge has its `day`, which is saved but not exported.
    """

    line: Line
    uid: str = field(default_factory=new_uid)
    seconds: float = 0.0
    helped: bool = False
    started: bool = False
    counted: bool = False
    held: frozenset[Card] = frozenset()
    mark: Line | None = None
    notice: str = ""
    hints: int = 0
    hinted: frozenset[State] = frozenset()
    day: date | None = None

    @classmethod
    def dealt(cls, rules: Rules, number: int) -> "GameRecord":
        """A new game of a numbered deal."""
        return cls(Line(rules, rules.deal(number), number))

    @property
    def is_in_progress(self) -> bool:
        """Whether the game has been begun, and is not over."""
        return self.started and not self.line.is_won

    @property
    def is_as_good_as_won(self) -> bool:
        """Whether only Finish is left to do, so that leaving the game is a win."""
        # A hook that fails must not keep the player from leaving.
        with suppress(PluginError):
            return self.is_in_progress and bool(self.line.finish_moves())
        return False

    def is_lost_to(self, successor: "GameRecord | None") -> bool:
        """Whether replacing this game, by that one or by a deal yet to be made, is a loss."""
        is_same = successor is not None and successor.uid == self.uid
        is_spared = self.counted or self.day or is_same
        return self.is_in_progress and not (is_spared or self.is_as_good_as_won)

    def note_hint(self) -> None:
        """Count a hint, unless this position has had one."""
        if self.line.state not in self.hinted:
            self.hinted |= {self.line.state}
            self.hints += 1

    def note_held(self, states: Iterable[State]) -> None:
        """Follow positions in turn: a card that leaves the foundations is held until it returns."""
        for before, after in pairwise(states):
            if any(before[pile] != after[pile] for pile in before.of_kind(Kind.FOUNDATION)):
                then, now = cards_at_home(before), cards_at_home(after)
                self.held = self.held.union(then - now).difference(now - then)

    def recall_held(self) -> None:
        """Add the cards that the moves played have taken down."""
        known, self.held = self.held, frozenset()
        self.note_held(map(self.line.state_at, range(self.line.cursor + 1)))
        self.held |= known


class DailyOffer(NamedTuple):
    """A day's unfinished game, and its deal, where those are at hand."""

    saved: GameRecord | None = None
    deal: DailyDeal | None = None
