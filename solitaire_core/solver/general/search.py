"""A best-first search through the hooks."""

import heapq
import sys
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solitaire_core.hints import NO_MEMORY, Planner
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.general.scoring import Costs, Scorer
from solitaire_core.solver.general.shortcuts import EveryMove, Forgetful, Shortcuts
from solitaire_core.solver.general.shorten import shorten
from solitaire_core.solver.results import SEARCH_MEMORY, Conclusion, Meter, Verdict
from solitaire_core.values import Action, State, Turn

_HASTY = Costs(away=40, hidden=20, block=30, burial=40, column=0, undrawn=40, length=6)
_ROVING = Costs(hidden=40, block=30, burial=10, column=50, undrawn=40, crowded=20, repeated=20)
_THRIFTY = Costs(hidden=20, block=0, burial=10, column=20, undrawn=-10, stale=40, repeated=40)
_SPARING = Costs(
    away=2, hidden=60, block=0, column=20, undrawn=20, idle=1000, length=0, stale=10, repeated=60
)
_RESTLESS = Costs(away=8, hidden=16, stray=6, block=6, column=4, undealt=8, stale=0, crowded=16)
_DIGGING = Costs(away=10, hidden=120, burial=40, column=20, undrawn=0, length=0, repeated=40)

# How many positions to try, and by which weights. A search that has not won soon has usually gone
# wrong early, and a fresh one with other weights does better than more of the same.
ROUNDS = (
    (400, Costs()),
    (600, _ROVING),
    (700, _SPARING),
    (400, _HASTY),
    (700, _RESTLESS),
    (600, _THRIFTY),
    (600, _DIGGING),
    (3000, _SPARING),
    (3000, _RESTLESS),
    (sys.maxsize, Costs(crowded=10)),
)

# The hints may win where best-first gets lost, so a search that goes on follows them as well.
# One hint takes about as long as this many positions.
FIRST_HINT, POSITIONS_A_HINT = 400, 40


def _thrift(worth: int, **more: int) -> Costs:
    """Only cards on the table cost anything, and each card kept in the stock is worth so much."""
    plain = Costs(hidden=0, stray=0, joint=0, block=0, column=0, length=0, stale=0)
    return plain._replace(undrawn=-plain.away - worth, undealt=-plain.away - worth, **more)


# For games that are won by clearing the table, in which the stock is a help and not a chore.
CLEARING_ROUNDS = (
    (1000, _thrift(10)),
    (1000, _thrift(0, length=20)),
    (3000, _thrift(20)),
    (5000, _thrift(10, crowded=6)),
    (30_000, _thrift(14)),
)


class _Candidate(NamedTuple):
    """A position waiting its turn. Of two that cost the same, the newer goes first."""

    cost: int
    age: int
    state: State
    length: int = 0
    parent: "_Candidate | None" = None
    actions: Sequence[Action] = ()


class GeneralSearch:
    """Searches with shortcuts first. They prove nothing, so a loss is searched again without."""

    def __init__(
        self, rules: Rules, start: State, rounds: Sequence[tuple[int, Costs]] = ROUNDS
    ) -> None:
        self._rules, self._start, self._rounds = rules, start, rounds
        self._shortcuts = Shortcuts(rules, start)
        self._hinted: Iterator[tuple[Action, ...]] = iter(())
        # A node, its key, its stage, its tuple of piles, and the stacks that are new in it.
        position_bytes = 800 + 40 * len(rules.empty.piles) + 8 * len(rules.pack)
        self._most_stored = SEARCH_MEMORY // position_bytes

    def run(self, meter: Meter, *, with_line: bool = True) -> Conclusion:
        """Search until the position is settled, or the budget or the memory is spent."""
        self._hinted = _hinted_play(self._rules, self._start)
        found = self._clear_table(meter) or self._settle(meter)
        moves = shorten(self._rules, self._start, found.moves, meter) if with_line else ()
        return found._replace(moves=moves)

    def _clear_table(self, meter: Meter) -> Conclusion | None:
        if not self._rules.model.is_won_by_clearing(self._start):
            return None
        found = self._in_rounds(meter, Forgetful(self._rules), CLEARING_ROUNDS)
        return found if found.verdict is Verdict.WINNABLE else None

    def _settle(self, meter: Meter) -> Conclusion:
        found = self._in_rounds(meter, self._shortcuts, self._rounds)
        if found.verdict is Verdict.UNWINNABLE:
            found = self._in_rounds(meter, EveryMove(self._rules), self._rounds)
        return found

    def _in_rounds(
        self, meter: Meter, moves: EveryMove, rounds: Sequence[tuple[int, Costs]]
    ) -> Conclusion:
        for tries, weights in rounds:
            scorer = Scorer(self._rules, self._start, weights)
            if found := self._best_first(meter, moves, scorer, tries):
                return found
        return Conclusion(Verdict.UNKNOWN)

    def _best_first(
        self, meter: Meter, moves: EveryMove, scorer: Scorer, tries: int
    ) -> Conclusion | None:
        queue, seen = [_Candidate(0, 0, self._start)], {moves.key(self._start)}
        for _ in range(tries):
            if not meter.allowance() or len(seen) > self._most_stored:
                break
            parent = heapq.heappop(queue)
            meter.positions += 1
            if hinted := self._follow_hint(meter):
                return Conclusion(Verdict.WINNABLE, hinted, meter.positions)
            scorer.visit(parent.state)
            for actions, state in moves.successors(parent.state):
                if (key := moves.key(state)) not in seen:
                    seen.add(key)
                    length = parent.length + len(actions)
                    cost = scorer.cost(state, length)
                    node = _Candidate(cost, -len(seen), state, length, parent, actions)
                    if self._rules.is_won(state):
                        return _win(node, meter)
                    heapq.heappush(queue, node)
            if not queue:
                return Conclusion(Verdict.UNWINNABLE)
        return None

    def _follow_hint(self, meter: Meter) -> tuple[Action, ...]:
        is_due = meter.positions > FIRST_HINT and meter.positions % POSITIONS_A_HINT == 0
        return next(self._hinted, ()) if is_due else ()


def _hinted_play(rules: Rules, state: State) -> Iterator[tuple[Action, ...]]:
    """Follow the planner's short looks, an action at a time. Give the actions if they win."""
    memory, actions = NO_MEMORY, []
    while plan := next(Planner(rules, state, memory).plans(looks_far=False), None):
        turn = Turn(state, plan[0], rules.steps(state, plan[0]))
        state, memory = turn.after, memory.after(rules, turn)
        actions.append(plan[0])
        yield tuple(actions) if rules.is_won(state) else ()


def _win(node: _Candidate, meter: Meter) -> Conclusion:
    steps = []
    while node.parent:
        steps.append(node.actions)
        node = node.parent
    moves = tuple(action for actions in reversed(steps) for action in actions)
    return Conclusion(Verdict.WINNABLE, moves, meter.positions - len(steps))
