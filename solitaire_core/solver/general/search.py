"""A best-first search through the hooks."""

import heapq
from collections.abc import Sequence
from typing import NamedTuple

from solitaire_core.rules.rules import Rules
from solitaire_core.solver.budget import SEARCH_MEMORY, Finding, Grades, Meter
from solitaire_core.solver.general.scoring import Scorer
from solitaire_core.solver.general.shortcuts import EveryMove, Shortcuts
from solitaire_core.solver.general.shorten import shorten
from solitaire_core.solver.protocol import Verdict
from solitaire_core.solver.tables import Tables
from solitaire_core.values.actions import Action
from solitaire_core.values.state import State


class _Node(NamedTuple):
    """A position waiting its turn. Of two that cost the same, the newer goes first."""

    cost: int
    age: int
    state: State
    depth: int = 0
    parent: "_Node | None" = None
    actions: Sequence[Action] = ()


class GeneralSearch:
    """Searches with shortcuts first. If they cannot be proven sound, searches again without."""

    grades = Grades(easy=30, medium=250, most_positions=3000)

    def __init__(self, rules: Rules, tables: Tables) -> None:
        self._rules = rules
        self._shortcuts = Shortcuts(rules, tables)
        # Measured: a node, its key, its tuple of piles, and the stacks that are new in it.
        position_bytes = 600 + 24 * len(tables.piles) + 8 * len(rules.pack)
        self._most_stored = SEARCH_MEMORY // position_bytes

    def run(self, start: State, meter: Meter) -> Finding:
        """Search from a position until it is settled, or the budget or the memory is spent."""
        found = self._best_first(start, meter, self._shortcuts)
        if found.verdict is Verdict.UNWINNABLE and not self._shortcuts.are_sound(start):
            found = self._best_first(start, meter, EveryMove(self._rules))
        return found._replace(moves=shorten(self._rules, start, found.moves, meter.checkpoint))

    def _best_first(self, start: State, meter: Meter, moves: EveryMove) -> Finding:
        scorer, seen = Scorer(self._rules, start), {moves.key(start)}
        queue = [_Node(0, 0, start)]
        while queue:
            if not meter.allowance() or len(seen) > self._most_stored:
                return Finding(Verdict.UNKNOWN)
            parent = heapq.heappop(queue)
            meter.positions += 1
            for actions, state in moves.successors(parent.state):
                if (key := moves.key(state)) not in seen:
                    seen.add(key)
                    depth = parent.depth + len(actions)
                    node = _Node(
                        scorer.cost(state, depth), -len(seen), state, depth, parent, actions
                    )
                    if self._rules.is_won(state):
                        return _win(node, meter)
                    heapq.heappush(queue, node)
        return Finding(Verdict.UNWINNABLE)


def _win(node: _Node, meter: Meter) -> Finding:
    steps = []
    while node.parent:
        steps.append(node.actions)
        node = node.parent
    moves = tuple(action for actions in reversed(steps) for action in actions)
    return Finding(Verdict.WINNABLE, moves, meter.positions - len(steps))
