"""A best-first search through the hooks."""

import heapq

from solitaire_core.rules.rules import Rules
from solitaire_core.solver.budget import Finding, Meter
from solitaire_core.solver.protocol import Verdict
from solitaire_core.values.piles import Kind
from solitaire_core.values.state import State, hidden_count


class GeneralSearch:
    """Tries the most promising position first."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def run(self, start: State, meter: Meter) -> Finding:
        rules, seen = self._rules, {start}
        queue = [(0, 0, start, ())]
        while queue:
            if not meter.allowance() or len(seen) > 100_000:
                return Finding(Verdict.UNKNOWN)
            _, _, state, line = heapq.heappop(queue)
            if rules.is_won(state):
                return Finding(Verdict.WINNABLE, line, meter.positions - len(line))
            meter.positions += 1
            for action in rules.legal_moves(state):
                if (after := rules.after(state, action)) not in seen:
                    seen.add(after)
                    home = sum(len(after[pile]) for pile in after.of_kind(Kind.FOUNDATION))
                    cost = 30 * hidden_count(after) - 10 * home + len(line)
                    heapq.heappush(queue, (cost, -len(seen), after, (*line, action)))
        return Finding(Verdict.UNWINNABLE)
