"""The solver's front door: choose a search, and check what it finds."""

from collections.abc import Sequence

from solitaire_core.play.line import Line
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.budget import Budget, Meter, Outcome
from solitaire_core.solver.general import GeneralSearch
from solitaire_core.values.actions import Action
from solitaire_core.values.state import State


class Solver:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    def prepare(self, state: State, checkpoint=None) -> None:
        pass

    def solve(self, state: State, budget: Budget) -> Outcome:
        meter = Meter(budget)
        found = GeneralSearch(self.rules).run(state, meter)
        Line(self.rules, state).replay((move, False) for move in found.moves)
        return Outcome(found.verdict, found.moves, meter.positions, meter.seconds, found.detours)

    def grading_positions(self, state: State) -> int:
        return 3000
