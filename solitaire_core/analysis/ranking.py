"""Which plan wins most often, over random arrangements of the cards that have not been seen.

This is determinised sampling (Ginsberg, "GIB", JAIR 14, 2001), with the plans run as a race
(Maron and Moore, "Hoeffding races", 1993). Every limit is a count, so no clock has a say.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import count, islice
from math import log, sqrt

from solitaire_core.analysis.chances import Arrangements
from solitaire_core.hints import Memory, Planner
from solitaire_core.hints.trimming import Turns
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.results import Budget, SearchResult, Verdict
from solitaire_core.solver.solver import attempt
from solitaire_core.values import Action, State

E = lambda n, d: type(d)(os.environ.get(n, d))
POSITIONS = E("POS", 3000)
OVERHEAD = 500
TRIAL = E("TRIAL", 32)
TRIAL_WORK = E("TW", 100_000)
SPOILS = E("SPOILS", 2)
RACE = E("RACE", 120)
RACE_WORK = E("RW", 400_000)
LINES = E("LINES", 4)
PLANNED = E("PLANNED", 3)
DROP = E("DROP", 2.0)
PICK = E("PICK", 1.0)
EASE = E("EASE", 0.0)
PATIENT = E("PATIENT", 30_000)
PLANNING_WORK = 50_000
FIRST_SEED = 1_000_000


def ranking_for(
    rules: Rules, state: State, memory: Memory, planner: Planner
) -> "OpenRanking | SampledRanking":
    """The ranking of the plans from a position that gets a compiled search."""
    arrangements = Arrangements(rules, state, memory)
    return (SampledRanking if memory.unseen(state) else OpenRanking)(rules, arrangements, planner)


class OpenRanking:
    """With nothing unseen a plan is a win, and the shorter the better. `work` is what was spent."""

    def __init__(self, rules: Rules, arrangements: Arrangements, planner: Planner) -> None:
        self._rules, self._planner, self._budget = rules, planner, arrangements.budget
        self._state = arrangements.position(0)
        self.work = 0

    def best(self) -> Turns:
        """The solver's win, or else the planner's plan."""
        if win := self._win(self._budget):
            return win
        self.work += PLANNING_WORK
        return next(self._planner.long_plans(), ())

    def ranked(self) -> Iterable[Turns]:
        """The wins that start with each action, or else the planner's plans."""
        alike, state = self._rules.model.proofs(self._state).like_piles, self._state
        actions = (a for a in self._rules.legal_moves(state) if not alike.repeats_a_space(state, a))
        wins = filter(None, (self._win(Budget(positions=PATIENT), each) for each in actions))
        return sorted(wins, key=len) or self._planner.long_plans()

    def _win(self, budget: Budget, *first: Action) -> Turns:
        trimmer, state = self._planner.trimmer, reduce(self._rules.after, first, self._state)
        result = attempt(self._rules, state, budget, with_line=True)
        self.work += PLANNING_WORK // 10 + result.positions
        turns = trimmer.played((*first, *result.moves))
        return turns if trimmer.is_whole(turns) else ()


class SampledRanking:
    """With cards unseen, the best plan spoils the fewest arrangements. `work` is what was spent."""

    def __init__(self, rules: Rules, arrangements: Arrangements, planner: Planner) -> None:
        self._rules, self._arrangements = rules, arrangements
        self._planner, self._trimmer = planner, planner.trimmer
        self._results: dict[State | None, SearchResult] = {}
        self._budget = Budget(positions=POSITIONS)
        self.work = 0

    def best(self) -> Turns:
        planned = self._planner.long_plans()
        own = next(planned, ())
        if len(own) == len(self._rules.legal_moves(self._arrangements.position(0))) == 1:
            return own
        usual = own if self._trimmer.is_whole(own) else None
        won, spoilt = self._trial(usual)
        if not won:
            self._budget, self._results, self.work = Budget(positions=PATIENT), {}, 0
            won, spoilt = self._trial(usual)
        if not won or (usual and len(spoilt) < SPOILS and len(won) > 2 * len(spoilt)):
            return own
        seeds = [*spoilt, *(seed for seed in won if seed not in spoilt)]
        others = filter(self._trimmer.is_whole, islice(planned, PLANNED))
        rivals = [*others, *self._from_wins(seeds)]
        return self._race(usual, rivals) or own

    def ranked(self) -> Iterator[Turns]:
        planned = list(islice(self._planner.long_plans(), 1 + PLANNED))
        won, _ = self._trial(None)
        field = [*filter(self._trimmer.is_whole, planned), *self._from_wins(won)] if won else []
        while field:
            self.work = 0
            yield (best := self._race(None, field) or field[0])
            field = [each for each in field if each[0].action != best[0].action]
        yield from planned

    def _trial(self, usual: Turns | None) -> tuple[list[int], list[int]]:
        won, spoilt = [], []
        for seed in range(FIRST_SEED, FIRST_SEED + 2 * TRIAL):
            if len(won) == TRIAL or len(spoilt) == LINES or self.work > TRIAL_WORK:
                break
            if usual and self._score(seed, usual):
                won.append(seed)
            elif self._score(seed):
                won.append(seed)
                spoilt.append(seed)
        return won, spoilt

    def _from_wins(self, seeds: Sequence[int]) -> Iterator[Turns]:
        for seed in seeds[:LINES]:
            state = self._arrangements.position(seed)
            assert state
            line = attempt(self._rules, state, self._budget, with_line=True).moves
            if self._trimmer.is_whole(whole := self._trimmer.played(line)):
                bare = self._trimmer.trimmed(whole)
                if not self._score(seed, bare):
                    yield self._trimmer.trimmed(whole, lambda each: bool(self._score(seed, each)))
                yield bare

    def _race(self, usual: Turns | None, rivals: Iterable[Turns]) -> Turns | None:
        field = [usual] * bool(usual) + sorted(rivals, key=lambda each: len(each))
        ends = {each[-1].after: each for each in reversed(field)}
        scores: dict[Turns, list[float]] = {c: [] for c in field if c is ends[c[-1].after]}
        entrants = list(scores)
        rows: list[list[float]] = [[] for _ in entrants]
        alive = list(range(len(entrants)))
        for seed in range(2 * FIRST_SEED, 2 * FIRST_SEED + 2 * RACE):
            if len(alive) < 2 or len(rows[alive[0]]) == RACE or self.work > RACE_WORK:
                break
            leader = max(alive, key=lambda n: sum(rows[n]))
            alive = [n for n in alive if not _leads(rows[leader], rows[n], DROP)]
            if self._score(seed, entrants[leader]) or self._score(seed):
                for n in alive:
                    rows[n].append(self._score(seed, entrants[n]))
        if not alive:
            return None
        leader = max(alive, key=lambda n: sum(rows[n]))
        if usual and 0 in alive and not _leads(rows[leader], rows[0], PICK):
            return usual
        return entrants[leader]

    def _score(self, seed: int, candidate: Turns | None = None) -> float:
        state = self._arrangements.position(seed, candidate if candidate else ())
        if state not in self._results:
            assert state
            self._results[state] = result = attempt(
                self._rules, state, self._budget, with_line=False
            )
            self.work += OVERHEAD + result.positions
        result = self._results[state]
        if result.verdict is not Verdict.WINNABLE:
            return 0
        return 1 - EASE * log(1 + result.detours / 100) / log(1 + self._budget.positions / 100)


def _leads(one: Sequence[float], other: Sequence[float], errors: float) -> bool:
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    return sum(gaps) > errors * sqrt(sum(gap * gap for gap in gaps)) + 1e-9
