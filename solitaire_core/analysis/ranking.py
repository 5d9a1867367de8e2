"""Which plan wins most often, over random arrangements of the cards that have not been seen.

This is determinised sampling (Ginsberg, "GIB", JAIR 14, 2001), with the plans run as a race
(Maron and Moore, "Hoeffding races", 1993). Every limit is a count, so no clock has a say.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce
from itertools import islice
from math import fsum, sqrt
from typing import NamedTuple

from solitaire_core.analysis.chances import Arrangements
from solitaire_core.hints import Memory, Planner
from solitaire_core.hints.trimming import Turns
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.results import Budget, SearchResult, Verdict
from solitaire_core.solver.solver import attempt
from solitaire_core.values import Action, Click, Move, State

IsWanted = Callable[[Turns], bool]

# Work is counted in positions of a compiled search. A look by the planner is worth about so many,
PLANNING_WORK = 50_000
# and setting up a search so many.
_SETTING_UP = 400
# A position takes time by its piles and a quarter of its cards. This many count as one.
_USUAL_SIZE = 24
# The most for one ranking, and for the trial within it.
_MOST_WORK, _TRIAL_WORK = 600_000, 150_000

# With nothing unseen: about a second's effort, and the positions for a next best win.
_OPEN_EFFORT, _NEXT_BEST = 16_000_000, 20_000
# An arrangement gets the first of these counts of positions that settles most of the first few.
_BUDGETS, _FIRST_FEW = (1000, 3000), 6
# How many winnable arrangements the planner's plan is tried on, and the race is run on.
_TRIAL, _SHORTEST_RACE, _LONGEST_RACE = 48, 24, 160
# How many of the planner's plans, and of the solver's wins, give a candidate.
_PLANNED, _WINS = 3, 4
# By how many standard errors a plan must trail to drop out, and lead to replace the planner's.
_DROP, _REPLACE = 2.2, 1.3
# A lead in the mean score that replaces the planner's plan, however few the arrangements.
_PLAIN_LEAD = 0.1
# The score of a win at the very end of the budget, and of no answer. One with no detour has 1.
_HARD_WIN, _UNSETTLED = 0.5, 0.2
# Grades use the seeds from 0, which so have no say in the plan that they are measured against.
_FIRST_SEED = 1_000_000


def ranking_for(
    rules: Rules, state: State, memory: Memory, planner: Planner
) -> "OpenRanking | SampledRanking":
    """The ranking of the plans from a position that gets a compiled search."""
    arrangements = Arrangements(rules, state, memory)
    return (SampledRanking if memory.unseen(state) else OpenRanking)(rules, arrangements, planner)


class OpenRanking:
    """With nothing unseen a plan is a win, and the shorter the better. `work` is what was spent."""

    def __init__(self, rules: Rules, arrangements: Arrangements, planner: Planner) -> None:
        self._rules, self._planner, self._state = rules, planner, arrangements.start
        self.work = 0

    def best(self) -> Turns:
        """The solver's win, or else the planner's plan."""
        piles, tables = self._state.piles, self._rules.model.tables(self._state.base_rank)
        effort = len(piles) + sum(map(tables.takes_cards, piles))  # For each position.
        if win := self._win(Budget(positions=_OPEN_EFFORT // effort)):
            return win
        self.work += PLANNING_WORK
        return next(self._planner.long_plans(), ())

    def ranked(self, is_wanted: IsWanted) -> Iterable[Turns]:
        """The wanted wins that start with each action, or else the planner's plans."""
        alike, state = self._rules.model.proofs(self._state).like_piles, self._state
        actions = (a for a in self._rules.legal_moves(state) if not alike.repeats_a_space(state, a))
        wins = filter(None, (self._win(Budget(positions=_NEXT_BEST), each) for each in actions))
        return sorted(filter(is_wanted, wins), key=len) or self._planner.long_plans()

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
        self._results: dict[State, SearchResult] = {}
        self._positions, self._wins_mostly = _BUDGETS[0], False
        self.work = PLANNING_WORK

    def best(self) -> Turns:
        """The planner's plan, unless another is shown to be better or it has none."""
        planned = self._planner.long_plans()
        own = next(planned, ())
        if len(own) == len(self._rules.legal_moves(self._arrangements.start)) == 1:
            return own
        usual = own if self._trimmer.is_whole(own) else ()
        kept, spoilt = self._trial(usual)
        if not spoilt:
            return own
        # A solver that sees every card finds no harm in a hasty deal, so none is put forward.
        others = (
            each
            for each in islice(planned, _PLANNED - 1)
            if self._trimmer.is_whole(each) and isinstance(each[-1].action, Move)
        )
        return self._race(usual, [*others, *self._from_wins(spoilt + kept)]) or own

    def ranked(self, is_wanted: IsWanted) -> Iterator[Turns]:
        """The best wanted plan for each first action, and then the planner's."""
        planned = list(islice(self._planner.long_plans(), _PLANNED + 1))
        _, won = self._trial(())
        field = [*filter(self._trimmer.is_whole, planned), *self._from_wins(won)] if won else []
        field = list(filter(is_wanted, field))
        while field:
            self.work = _MOST_WORK // 2
            yield (best := self._race((), field))
            field = [each for each in field if each[0].action != best[0].action]
        yield from planned

    def _trial(self, usual: Turns) -> tuple[list[int], list[int]]:
        """The seeds of some winnable arrangements: those that the plan keeps so, and the others."""
        self._choose_budget(usual)
        kept, spoilt, most = list[int](), list[int](), self.work + _TRIAL_WORK
        for seed in range(_FIRST_SEED, _FIRST_SEED + 2 * _TRIAL):
            if len(kept) == _TRIAL or len(spoilt) == _WINS or self.work > most:
                break
            if self._is_winnable(seed, usual):
                (kept if usual and self._wins(seed, usual) else spoilt).append(seed)
        return kept, spoilt

    def _choose_budget(self, usual: Turns) -> None:
        for positions in _BUDGETS:
            self._positions = positions
            self._results = {s: r for s, r in self._results.items() if _is_settled(r)}
            seeds = range(_FIRST_SEED, _FIRST_SEED + _FIRST_FEW)
            verdicts = Counter(self._result(seed, usual).verdict for seed in seeds)
            self._wins_mostly = 2 * verdicts[Verdict.WINNABLE] >= _FIRST_FEW
            if 3 * verdicts[Verdict.UNKNOWN] <= _FIRST_FEW:
                return

    def _from_wins(self, seeds: Sequence[int]) -> Iterator[Turns]:
        """The start of each win with only the moves that the card needs, and that the win needs."""
        for seed in seeds[:_WINS]:
            line = self._search(self._arrangements.position(seed), with_line=True).moves
            if not self._trimmer.is_whole(start := self._trimmer.played(line)):
                continue
            is_click = isinstance(start[-1].action, Click)  # That needs none of the moves.
            yield (bare := start if is_click else self._trimmer.trimmed(start))
            if bare != start and not self._wins(seed, bare):
                yield self._trimmer.trimmed(start, partial(self._wins, seed))

    def _race(self, usual: Turns, rivals: Iterable[Turns]) -> Turns:
        """Score the plans on one winnable arrangement after another, until one is left."""
        field: dict[State, Turns] = {}
        for turns in filter(None, [usual, *sorted(rivals, key=len)]):
            field.setdefault(turns[-1].after, turns)
        alive = [_Entrant(turns, []) for turns in field.values()]
        for seed in range(_FIRST_SEED, _FIRST_SEED + 2 * _LONGEST_RACE):
            if len(alive) < 2 or len(alive[0].scores) == _LONGEST_RACE or self.work > _MOST_WORK:
                break
            if self._is_winnable(seed, _leader(alive).turns):
                for entrant in alive:
                    entrant.scores.append(self._score(seed, entrant.turns))
                if len(alive[0].scores) >= _SHORTEST_RACE:
                    alive = [each for each in alive if not _leader(alive).leads(each, _DROP)]
        if alive and alive[0].turns is usual and not _leader(alive).replaces(alive[0]):
            return usual
        return _leader(alive).turns if alive else ()

    def _is_winnable(self, seed: int, turns: Turns) -> bool:
        """Where most arrangements are, a win after the plan shows it and saves a search."""
        return bool(self._wins_mostly and self._wins(seed, turns)) or self._wins(seed)

    def _score(self, seed: int, turns: Turns) -> float:
        """A win that the solver must search for is one that a player who cannot see may miss."""
        result = self._result(seed, turns)
        if result.verdict is not Verdict.WINNABLE:
            return 0 if _is_settled(result) else _UNSETTLED
        hardness = (result.detours // 50).bit_length() / (self._positions // 50).bit_length()
        return 1 - (1 - _HARD_WIN) * hardness

    def _wins(self, seed: int, turns: Turns = ()) -> bool:
        return self._result(seed, turns).verdict is Verdict.WINNABLE

    def _result(self, seed: int, turns: Turns) -> SearchResult:
        state = self._arrangements.position(seed, turns)
        if state not in self._results:
            self._results[state] = self._search(state, with_line=False)
        return self._results[state]

    def _search(self, state: State, *, with_line: bool) -> SearchResult:
        result = attempt(self._rules, state, Budget(positions=self._positions), with_line=with_line)
        size = len(state.piles) + len(self._rules.pack) // 4
        self.work += _SETTING_UP + result.positions * size // _USUAL_SIZE
        return result


class _Entrant(NamedTuple):
    """A plan in a race, and its score on each arrangement so far."""

    turns: Turns
    scores: list[float]

    def leads(self, other: "_Entrant", errors: float) -> bool:
        """Whether it is ahead by more than so many standard errors."""
        gaps = [ours - its for ours, its in zip(self.scores, other.scores, strict=True)]
        return fsum(gaps) > errors * sqrt(fsum(gap * gap for gap in gaps))

    def replaces(self, usual: "_Entrant") -> bool:
        """Whether its lead is sure, or so large that few arrangements are enough to go by."""
        is_large = fsum(self.scores) - fsum(usual.scores) > _PLAIN_LEAD * len(self.scores)
        return is_large or self.leads(usual, _REPLACE)


def _leader(entrants: Iterable[_Entrant]) -> _Entrant:
    return max(entrants, key=lambda each: fsum(each.scores))


def _is_settled(result: SearchResult) -> bool:
    return result.verdict is not Verdict.UNKNOWN
