"""A short look ahead, for the moves that lead to the best position within reach.

Following plans never goes round in circles. A plan's value is the worth of its end less the
effort of getting there. The search takes in every position up to some effort, so after the
plan's first move it finds the rest of that plan again, for less effort. The best value
therefore rises with every move, and no position can come back.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from solitaire_core.hints.evaluator import Evaluator
from solitaire_core.hints.visibility import Forecast, distinct_moves, foresee, leaves_home
from solitaire_core.plugins.watchdog import checkpoint
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Move, State


class Plan(NamedTuple):
    """Some moves, where they lead, the worth of that and the effort of getting there."""

    moves: tuple[Move, ...]
    end: Forecast
    worth: int
    effort: int

    @property
    def value(self) -> float:
        """A card that can be turned up should be soon: it may change what is best."""
        return self.worth - self.effort * (10 if self.end.turned else 0.25)


def best_plan(rules: Rules, state: State, evaluator: Evaluator, budget: int) -> Plan:
    """The best plan among about `budget` of the easiest. It is empty if none gains anything."""
    return max(plans(rules, state, evaluator, budget), key=lambda plan: plan.value)


def plans(rules: Rules, state: State, evaluator: Evaluator, budget: int) -> Iterator[Plan]:
    """About `budget` of the easiest plans, the empty one first."""
    yield (empty := Plan((), Forecast(state), evaluator(Forecast(state)), 0))
    by_effort = defaultdict(list, {0: [empty]})
    seen = set()
    while by_effort:
        found: list[Plan] = []
        for plan in by_effort.pop(min(by_effort)):
            if plan.end.state not in seen:
                seen.add(plan.end.state)
                found += _extensions(rules, plan, evaluator)
                if len(found) > budget and plan.moves:
                    return
        budget -= len(found)
        yield from found
        for plan in found:
            if not plan.end.turned:
                by_effort[plan.effort].append(plan)


def _extensions(rules: Rules, plan: Plan, evaluator: Evaluator) -> Iterator[Plan]:
    checkpoint()
    state = plan.end.state
    for move in distinct_moves(rules, state):
        if leaves_home(state, move) and _is_done_with(rules, state, move):
            continue
        end = foresee(rules, state, move)
        rating = evaluator(end)
        yield Plan((*plan.moves, move), end, rating, plan.effort + _effort(rating - plan.worth))


def _is_done_with(rules: Rules, state: State, move: Move) -> bool:
    """A card that is safe to send home is never worth taking back."""
    after = state.move(move.source, move.target, move.count)
    return rules.model.is_spare(after, state[move.source][-1])


def _effort(gain: int) -> int:
    """Moves that gain are cheap, so that the search follows them further."""
    return 2 if gain > 0 else 7 + -gain // 5
