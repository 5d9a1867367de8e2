"""The plan to follow in a game. Hints and reviews both come from here.

A plan is kept until a card shows or the player leaves it. Which plan is in force follows from the
moves since the last new card, so a game that is opened elsewhere gets the same hint.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, takewhile
from operator import eq
from typing import NamedTuple

from solitaire_core.analysis.ranking import PLANNING_WORK, IsWanted, ranking_for
from solitaire_core.hints import Memory, Plan, Planner
from solitaire_core.hints.evaluator import WEIGHTS, Weights
from solitaire_core.hints.trimming import Turns, actions_of
from solitaire_core.hints.visibility import masked
from solitaire_core.play.line import Line
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.solver import is_compiled
from solitaire_core.values import Action, State

# The most work to spend on plans that the player left, in positions of a compiled search.
_MOST_WASTED = 400_000
# How many positions of such a game's plans to remember instead.
_MOST_GIVEN = 5000
# Safe cards and the planner's tidying are plans of their own. A review joins up to this many.
_MOST_PARTS = 12


class Situation(NamedTuple):
    """All that a new plan depends on. Plans have led through `visited` since the last new card."""

    state: State
    memory: Memory
    visited: frozenset[State]
    may_look: bool


class Thought(NamedTuple):
    """A plan, which is empty if there is none, and the work of finding it."""

    plan: Plan
    work: int


class Coach:
    """Plans under one set of rules. One that `is_quick` asks only the planner."""

    def __init__(self, rules: Rules, is_quick: bool, weights: Weights = WEIGHTS) -> None:
        self._rules, self._is_quick, self._weights = rules, is_quick, weights
        self._think = lru_cache(maxsize=512)(self._think_afresh)
        self._given: dict[tuple[State, Memory], tuple[Plan, frozenset[State]]] = {}

    def plan(self, line: Line) -> Plan:
        """What is left of the plan in force at the cursor. It is empty if there is none."""
        plan = self._retraced(line, _MOST_WASTED)
        return self._remembered(line) if plan is None else plan

    def plans(self, line: Line) -> Iterator[Plan]:
        """That plan, and then the next best for each other first action."""
        if best := self.plan(line):
            given = set()
            for plan in chain([best], self.ranked(line)):
                if plan[0] not in given:
                    given.add(plan[0])
                    yield plan

    def ranked(self, line: Line, is_wanted: IsWanted = bool) -> Iterator[Plan]:
        """The plans from the position at the cursor, the best first, whichever is in force.

        No time is spent on ranking one that is not wanted, though the planner may offer it last.
        """
        state, memory, _, may_look = _situation(line, line.cursor)
        planner = Planner(self._rules, state, memory, weights=self._weights)
        if self._can_solve(state):
            ranking = ranking_for(self._rules, state, memory, planner)
            yield from map(actions_of, ranking.ranked(is_wanted))
        else:
            yield from planner.plans(may_look=may_look)

    def whole_plan(self, line: Line) -> Turns:
        """The turns that following plans would make, until a card shows or the game is won."""
        ahead = line.up_to(line.cursor)
        for _ in range(_MOST_PARTS):
            for action in self._unremembered(ahead):
                if action in self._rules.legal_moves(ahead.state):
                    ahead.play(action)
            if ahead.cursor == line.cursor or ahead.is_won or ahead.shows_card(ahead.cursor - 1):
                break
        return tuple(ahead.turns[line.cursor :])

    def would_hint(self, line: Line, action: Action, is_thorough: bool) -> bool:
        """Whether this is the hint. If it `is_thorough`, no plan is too far back to be in force."""
        if self._unremembered(line)[:1] == (action,):
            return True
        return is_thorough and (self._retraced(line, math.inf) or ())[:1] == (action,)

    def _retraced(self, line: Line, most_wasted: float) -> Plan | None:
        """Go over the turns since the last new card, unless too many plans were left on the way."""
        start, visited, wasted = line.last_new_card(line.cursor), frozenset[State](), 0
        while start < line.cursor:
            plan, work = self._think(_situation(line, start, visited))
            played = (turn.action for turn in line.turns[start : line.cursor])
            end = start + sum(takewhile(bool, map(eq, plan, played)))
            rest = plan[end - start :]
            if plan and not rest:
                start, visited = end, visited.union(_seen_at(line, n) for n in range(start, end))
            elif end == line.cursor and rest[0] in self._rules.legal_moves(line.state):
                return rest
            elif (wasted := wasted + work) > most_wasted:
                return None
            else:
                start, visited = _next_choice(line, end), frozenset()
        return self._think(_situation(line, start, visited)).plan

    def _unremembered(self, line: Line) -> Plan:
        plan = self._retraced(line, _MOST_WASTED)
        return self._think(_situation(line, line.cursor)).plan if plan is None else plan

    def _remembered(self, line: Line) -> Plan:
        """The rest of a plan that this process has given, or else a new one."""
        plan, visited = self._given.get((line.state, line.memory), ((), frozenset()))
        if plan and plan[0] in self._rules.legal_moves(line.state):
            return plan
        if len(self._given) > _MOST_GIVEN:
            self._given.clear()
        plan = self._think(_situation(line, line.cursor, visited)).plan
        ahead = line.up_to(line.cursor)
        for number, action in enumerate(plan):
            if action not in self._rules.legal_moves(ahead.state):
                break
            visited |= {_seen_at(ahead, ahead.cursor)}
            ahead.play(action)
            self._given[ahead.state, ahead.memory] = plan[number + 1 :], visited
        return plan

    def _think_afresh(self, situation: Situation) -> Thought:
        rules, (state, memory, visited, may_look) = self._rules, situation
        planner = Planner(rules, state, memory, visited, self._weights)
        if not self._can_solve(state):
            return Thought(next(planner.plans(may_look=may_look), ()), PLANNING_WORK)
        if sure := next(planner.sure_plans(may_look), ()):
            return Thought(sure, PLANNING_WORK // 10)
        ranking = ranking_for(rules, state, memory, planner)
        plan = actions_of(ranking.best())
        return Thought(plan, ranking.work)

    def _can_solve(self, state: State) -> bool:
        """The general search is far too slow for this."""
        return not (self._is_quick or self._rules.is_won(state)) and is_compiled(self._rules, state)


coach_for = lru_cache(maxsize=4)(Coach)


def _situation(line: Line, cursor: int, visited: frozenset[State] = frozenset()) -> Situation:
    # A program that hands over each position as a new board would look through the stock for ever.
    return Situation(line.state_at(cursor), line.memory_at(cursor), visited, may_look=cursor > 0)


def _seen_at(line: Line, cursor: int) -> State:
    """Plans are made with the unseen cards masked, so that is how they meet a position again."""
    return masked(line.state_at(cursor), line.memory_at(cursor))


def _next_choice(line: Line, cursor: int) -> int:
    """The next cursor at which the player could have asked for a hint."""
    cursor = min(cursor + 1, line.cursor)
    while cursor < line.cursor and line.turns[cursor].automatic:
        cursor += 1
    return cursor
