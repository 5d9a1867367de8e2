"""The plan to follow in a game. Hints and reviews both come from here.

A plan is kept until a card shows or the player leaves it. Which plan is in force follows from the
moves since the last new card, so a game that is opened elsewhere gets the same hint.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, takewhile
from operator import eq
from typing import NamedTuple

from solitaire_core.analysis.chances import Arrangements
from solitaire_core.analysis.ranking import Ranking
from solitaire_core.hints import Memory, Plan, Planner
from solitaire_core.hints.trimming import actions_of
from solitaire_core.play.line import Line
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.solver import attempt, search_name
from solitaire_core.values import State

# The work of going over plans that the player left, counted as positions of a compiled search.
_MOST_WASTED = 400_000
_PLANNING, _SOLVING = 50_000, 5000
_MOST_GIVEN = 5000


class Situation(NamedTuple):
    """All that a new plan depends on. Plans have led through `visited` since the last new card."""

    state: State
    memory: Memory
    visited: frozenset[State]
    is_first: bool


class Thought(NamedTuple):
    """A plan, which is empty if there is none, and the work of finding it."""

    plan: Plan
    work: int


class Coach:
    """Plans under one set of rules. One that `is_quick` asks only the planner."""

    def __init__(self, rules: Rules, is_quick: bool) -> None:
        self._rules, self._is_quick = rules, is_quick
        self.think = lru_cache(maxsize=512)(self._think)
        self._given: dict[tuple[State, Memory], tuple[Plan, frozenset[State]]] = {}

    def plan(self, line: Line) -> Plan:
        """What is left of the plan in force at the cursor."""
        start, visited, wasted = last_new_card(line), frozenset[State](), 0
        while start < line.cursor and wasted < _MOST_WASTED:
            plan, work = self.think(_situation(line, start, visited))
            played = (turn.action for turn in line.turns[start : line.cursor])
            followed = sum(takewhile(bool, map(eq, plan, played)))
            end = start + followed
            if plan and followed == len(plan):
                start, visited = end, visited.union(map(line.state_at, range(start, end)))
            elif end == line.cursor and plan[followed] in self._rules.legal_moves(line.state):
                return plan[followed:]
            else:
                start, visited, wasted = _next_choice(line, end), frozenset(), wasted + work
        if wasted >= _MOST_WASTED:
            return self._remembered(line)
        return self.think(_situation(line, line.cursor, visited)).plan

    def _remembered(self, line: Line) -> Plan:
        """After many moves of the player's own it takes too long to go over them all."""
        state, memory = line.state, line.memory
        plan, visited = self._given.get((state, memory), ((), frozenset()))
        if plan and plan[0] in self._rules.legal_moves(state):
            return plan
        if len(self._given) > _MOST_GIVEN:
            self._given.clear()
        plan = self.think(_situation(line, line.cursor, visited)).plan
        ahead = line.up_to(line.cursor)
        for number, action in enumerate(plan):
            self._given[ahead.state, ahead.memory] = plan[number:], visited
            visited |= {ahead.state}
            if action not in self._rules.legal_moves(ahead.state):
                break
            ahead.play(action)
        self._given[ahead.state, ahead.memory] = (), visited
        return plan

    def _think(self, situation: Situation) -> Thought:
        rules, (state, memory, visited, is_first) = self._rules, situation
        planner = Planner(rules, state, memory, visited)
        if self._is_quick or search_name(rules, state) == "general":
            return Thought(next(planner.plans(may_look=not is_first), ()), _PLANNING)
        if rules.is_won(state):
            return Thought((), 0)
        if sure := next(planner.sure_plans(may_look=not is_first), ()):
            return Thought(sure, _SOLVING)
        if memory.unseen(state):
            if len(rules.legal_moves(state)) == 1 and (only := next(planner.plans(), ())):
                return Thought(only, _PLANNING)
            ranking = Ranking(rules, state, memory, visited)
            best = ranking.best()
            return Thought(actions_of(best or ()), _PLANNING + ranking.work)
        result = attempt(rules, state, Arrangements(rules, state, memory).budget, with_line=True)
        if planner.trimmer.is_whole(planner.trimmer.played(result.moves)):
            return Thought(result.moves, _SOLVING + result.positions)
        best = next(planner.long_plans(), None)
        return Thought(actions_of(best or ()), _PLANNING + result.positions)


coach_for = lru_cache(maxsize=4)(Coach)


def last_new_card(line: Line) -> int:
    """The cursor after the last turn that showed an unseen card, or 0."""
    cursor, count = line.cursor, len(line.memory.unseen(line.state))
    while cursor and len(line.memory_at(cursor - 1).unseen(line.state_at(cursor - 1))) == count:
        cursor -= 1
    return cursor


def _situation(line: Line, cursor: int, visited: frozenset[State]) -> Situation:
    return Situation(line.state_at(cursor), line.memory_at(cursor), visited, cursor == 0)


def _next_choice(line: Line, cursor: int) -> int:
    """The next cursor at which the player could have asked for a hint."""
    cursor = min(cursor + 1, line.cursor)
    while cursor < line.cursor and line.turns[cursor].automatic:
        cursor += 1
    return cursor
