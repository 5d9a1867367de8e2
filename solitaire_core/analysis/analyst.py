"""Every question about a position or a game, for the library, the commands and the window."""

import time
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import reduce
from itertools import accumulate, chain, islice
from typing import NamedTuple

from solitaire_core.analysis.chances import SAMPLES, Arrangements, Chance, settled_share, won_share
from solitaire_core.analysis.coach import coach_for
from solitaire_core.analysis.deals import DealFinder
from solitaire_core.analysis.grades import Grade, Grader
from solitaire_core.analysis.reviews import Review
from solitaire_core.hints import (
    NO_MEMORY,
    Hint,
    Memory,
    Plan,
    Planner,
    explain,
    is_dead_end,
)
from solitaire_core.hints.trimming import Trimmer, Turns, actions_of
from solitaire_core.play.line import Line
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.results import Budget, SearchResult, Verdict
from solitaire_core.solver.solver import prepare, solve
from solitaire_core.values import Action, Click, State
from solitaire_core.values.language import tr

MOST_REMEMBERED = 10_000
FIRST_PROBE_SECONDS = 0.1
# To find a review's losing move, and to prove each other choice there winnable.
REVIEW_SECONDS = 20
CHOICE_SECONDS = 0.5
_MOST_CHOICES = 4

Moves = tuple[Action, ...]


class Outlook(Enum):
    """An answer to "Can this be won?". `NOT_FROM_HERE` leaves open whether it ever could be."""

    YES = auto()
    NO_LONGER = auto()
    NEVER = auto()
    NOT_FROM_HERE = auto()
    NOT_KNOWN = auto()

    @property
    def is_lost(self) -> bool:
        """Whether it is proven that there is no win."""
        return self not in (Outlook.YES, Outlook.NOT_KNOWN)

    @property
    def text(self) -> str:
        """The answer for the player."""
        return {
            Outlook.YES: tr("Yes, this can be won"),
            Outlook.NO_LONGER: tr("This can no longer be won"),
            Outlook.NEVER: tr("This deal never could be won"),
            Outlook.NOT_FROM_HERE: tr("This cannot be won from here"),
            Outlook.NOT_KNOWN: tr("Not known whether this can be won"),
        }[self]


class Judgement(NamedTuple):
    """The outlook for a position, and a winning line if that is `YES`."""

    outlook: Outlook
    moves: Moves = ()


class Advice(NamedTuple):
    """A hint that starts a winning line if the outlook is `YES`, and otherwise a face-up one."""

    outlook: Outlook
    hint: Hint | None


class Retraced(NamedTuple):
    """The last stop proven winnable, and the index of the action that is proven to have lost."""

    stop: int | None
    lost_at: int | None


class Analyst:
    """Answers under one set of rules, and remembers what `judge` and `retrace` have found.

    Each position on a known line keeps the shortest win seen from it. So a player who makes the
    first move of each answer gets a shorter answer every time, and cannot be led in a circle.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.deals = DealFinder(rules)
        self._wins: dict[State, Moves] = {}
        self._losses: set[State] = set()
        self._seconds_in_vain: dict[State, float] = {}

    def solve(self, state: State, budget: Budget) -> SearchResult:
        """A search of its own, whose result does not depend on earlier questions."""
        return solve(self.rules, state, budget)

    def hint(self, line: Line, *, is_quick: bool = False) -> Hint | None:
        """The first action of the coach's plan, or of the planner's if it `is_quick`."""
        return next(self.hints(line, is_quick=is_quick), None)

    def hints(self, line: Line, *, is_quick: bool = False) -> Iterator[Hint]:
        """That hint, and the next best ones. None of them depends on an unseen card."""
        for first, *rest in coach_for(self.rules, is_quick).plans(line):
            points = line.points_for(line.foresee(first)) if isinstance(first, Click) else 0
            yield Hint(first, explain(self.rules, line.state, first, rest, line.memory, points))

    def is_stuck(self, state: State, memory: Memory) -> bool:
        """Whether the position is a dead end."""
        return is_dead_end(self.rules, state, memory)

    def chance(self, state: State, memory: Memory, samples: int) -> Chance:
        """How often the position can be won, for all that the player knows."""
        return Arrangements(self.rules, state, memory).chance(samples)

    def grades(self, line: Line, samples: int = SAMPLES) -> tuple[Grade, ...]:
        """A grade for each turn up to the cursor."""
        grader = Grader(line, samples)
        return tuple(grader.assess(index).grade for index in range(line.cursor))

    def review(self, line: Line, samples: int = SAMPLES) -> Review:
        """The review of the turns up to the cursor."""
        review = self.find_loss(line)
        if not review.losing_move:
            return review
        index = review.losing_move - 1
        review = _judged(review, line, index, samples)
        better = self.saving_plan(line.up_to(index), is_hinted=review.judgement == "mistake")
        return review.with_better_line(better) if better else review

    def find_loss(self, line: Line) -> Review:
        """The first part of that review: the verdicts and the losing move."""
        states = list(map(line.state_at, range(line.cursor + 1)))
        won, lost = self._narrow(states, REVIEW_SECONDS)
        first, last = (
            Verdict.WINNABLE if index <= won else Verdict.UNWINNABLE if index >= lost else None
            for index in (0, line.cursor)
        )
        return Review(first, last, lost if 0 <= won == lost - 1 < line.cursor else None)

    def saving_plan(self, line: Line, *, is_hinted: bool = False) -> Plan:
        """The best plan that keeps a winnable game so, as the cards really lie.

        If it `is_hinted`, Hint's own plan is tried first, which takes longer to find.
        """
        state, coach = line.state, coach_for(self.rules, False)

        def keeps_win(turns: Turns) -> bool:
            after = reduce(self.rules.after, actions_of(turns), state)
            return self._verdict(after, CHOICE_SECONDS) is Verdict.WINNABLE

        trimmer = Trimmer(self.rules, state, line.memory)
        hinted = [actions_of(coach.whole_plan(line))] if is_hinted else []
        for plan in chain(hinted, islice(coach.ranked(line, keeps_win), _MOST_CHOICES)):
            if trimmer.is_whole(turns := trimmer.played(plan)) and keeps_win(turns):
                return plan
        known = trimmer.played(self.judge([state], REVIEW_SECONDS).moves)
        if line.memory.unseen(state):
            known = trimmer.trimmed(known, keeps_win)
        return actions_of(known)

    def judge(self, states: Sequence[State], seconds: float) -> Judgement:
        """Can the last of some positions of a game be won? The first of them is its start."""
        state = self._begin(states)
        if self._losses.intersection(states):
            self._losses.add(state)
        verdict = self._verdict(state, seconds)
        if verdict is Verdict.WINNABLE:
            return Judgement(Outlook.YES, self._wins[state])
        if verdict is Verdict.UNKNOWN:
            return Judgement(Outlook.NOT_KNOWN)
        by_start = {Verdict.WINNABLE: Outlook.NO_LONGER, Verdict.UNWINNABLE: Outlook.NEVER}
        return Judgement(by_start.get(self._verdict(states[0], seconds), Outlook.NOT_FROM_HERE))

    def advise(self, states: Sequence[State], seconds: float, memory: Memory = NO_MEMORY) -> Advice:
        """The best hint that can be had for the position that `judge` would judge."""
        outlook, moves = self.judge(states, seconds)
        moves = moves or next(Planner(self.rules, states[-1], memory).plans(), ())
        if not moves:
            return Advice(outlook, None)
        reason = explain(self.rules, states[-1], moves[0], moves[1:], memory)
        return Advice(outlook, Hint(moves[0], reason))

    def retrace(
        self, start: State, actions: Moves, stops: Sequence[int], seconds: float
    ) -> Retraced:
        """Where the game that these actions make was last winnable. `stops` count actions."""
        states = list(accumulate(actions, self.rules.after, initial=start))
        won, lost = self._narrow(states, seconds)
        stop = max((stop for stop in stops if stop <= won), default=None)
        if stop is not None and states[stop] not in self._wins:
            self._remember(states[stop], actions[stop:won] + self._wins[states[won]])
        return Retraced(stop, won if 0 <= won == lost - 1 < len(actions) else None)

    def _begin(self, states: Sequence[State]) -> State:
        """Make room for what a question will find, and return its position."""
        state = states[-1]
        if len(self._wins) + len(self._losses) + len(self._seconds_in_vain) > MOST_REMEMBERED:
            kept = self._wins.get(state)
            self._wins, self._losses, self._seconds_in_vain = {}, set(), {}
            if kept is not None:
                self._remember(state, kept)
        return state

    def _verdict(self, state: State, seconds: float) -> Verdict:
        if state in self._wins:
            return Verdict.WINNABLE
        if state in self._losses:
            return Verdict.UNWINNABLE
        if seconds <= self._seconds_in_vain.get(state, 0):
            return Verdict.UNKNOWN
        result = self.solve(state, Budget(seconds))
        if result.verdict is Verdict.WINNABLE:
            self._remember(state, result.moves)
        elif result.verdict is Verdict.UNWINNABLE:
            self._losses.add(state)
        else:
            self._seconds_in_vain[state] = seconds
        return result.verdict

    def _narrow(self, states: Sequence[State], all_seconds: float) -> tuple[int, int]:
        """The last index proven winnable and the first proven lost, or just beyond the ends.

        All before a win is winnable and all after a loss is lost, so halving finds the place.
        A hard position must not use up the time, so probes start short and grow.
        """
        prepare(self.rules, self._begin(states))
        deadline = time.monotonic() + all_seconds
        won, lost, seconds = -1, len(states), FIRST_PROBE_SECONDS
        while lost - won > 1 and time.monotonic() < deadline:
            for index in (lost - 1, *_middles_first(won + 1, lost - 1)):
                if won < index < lost:
                    left = deadline - time.monotonic()
                    verdict = self._verdict(states[index], min(seconds, left))
                    won = index if verdict is Verdict.WINNABLE else won
                    lost = index if verdict is Verdict.UNWINNABLE else lost
            seconds *= 4
        return won, lost

    def _remember(self, start: State, moves: Moves) -> None:
        states = list(accumulate(moves, self.rules.after, initial=start))
        rest: Moves = ()
        for index in reversed(range(len(states))):
            rest = moves[index : index + 1] + rest
            rest = self._wins[states[index]] = min(
                self._wins.get(states[index], rest), rest, key=len
            )


def _judged(review: Review, line: Line, index: int, samples: int) -> Review:
    """The review with the losing move's cost, unless most arrangements were beyond the solver."""
    turn, memory = line.turns[index], line.memory_at(index)
    if not memory.unseen(turn.before):
        was_hinted = coach_for(line.rules, False).would_hint(line.up_to(index), turn.action, True)
        review = review._replace(chance_before=1.0, chance_after=0.0)
        return review if was_hinted else review._replace(judgement="mistake")
    arrangements = Arrangements(line.rules, turn.before, memory)
    if (before := settled_share(arrangements.chance(samples))) is None:
        return review
    after = won_share(arrangements.chance(samples, (turn,)))
    review = review._replace(chance_before=before, chance_after=after)
    if (is_mistake := Grader(line, samples).is_mistake(index)) is None:
        return review
    return review._replace(judgement="mistake" if is_mistake else "bad luck")


def _middles_first(first: int, end: int) -> Iterator[int]:
    """The numbers from `first` up to `end`: the middle one, then the middle of each half..."""
    spans = [(first, end)]
    for low, high in spans:
        if low < high:
            middle = (low + high) // 2
            yield middle
            spans += [(middle + 1, high), (low, middle)]
