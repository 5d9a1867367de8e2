"""The solver's front door: choose a search, and check what it finds."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from solitaire_core.play.line import Line
from solitaire_core.rules.known import known_parts
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.budget import Budget, Checkpoint, Finding, Meter, Outcome
from solitaire_core.solver.compiled.loading import load_search
from solitaire_core.solver.compiled.shape import Shape, find_shape
from solitaire_core.solver.general.search import GeneralSearch
from solitaire_core.solver.protocol import Verdict
from solitaire_core.solver.tables import Tables
from solitaire_core.values.actions import Action
from solitaire_core.values.errors import IllegalMoveError, PluginError
from solitaire_core.values.state import State


class Search(Protocol):
    """A way to settle positions."""

    # How many positions find most wins, in a moment.
    quick_positions: int

    def run(self, start: State, meter: Meter) -> Finding:
        """Search from a position that is not yet won."""


class Solver:
    """Judges positions under one set of rules."""

    def __init__(self, rules: Rules, checkpoint: Checkpoint = lambda: None) -> None:
        self.rules = rules
        self._checkpoint = checkpoint
        self._tables = cache(lambda base_rank: Tables(rules, base_rank, checkpoint))
        self._general = cache(lambda base_rank: GeneralSearch(rules, self._tables(base_rank)))
        self._shape = cache(self._find_shape)
        self._compiled = cache(lambda shape: load_search(checkpoint)(rules, shape))

    def search_for(self, state: State) -> Search:
        """The search that suits a position. The first call does all the slow preparing."""
        shape = self._shape(state.base_rank)
        if shape and shape.admits(state):
            return self._compiled(shape)
        return self._general(state.base_rank)

    def solve(self, state: State, budget: Budget) -> Outcome:
        """The verdict on a position. Preparing is not charged to the budget."""
        if self.rules.is_won(state):
            return Outcome(Verdict.WINNABLE, (), 0, 0.0, 0)
        search = self.search_for(state)
        meter = Meter(budget, self._checkpoint)
        try:
            found = search.run(state, meter)
        except MemoryError:
            found = Finding(Verdict.UNKNOWN)
        outcome = Outcome(found.verdict, found.moves, meter.positions, meter.seconds, found.detours)
        if found.verdict is Verdict.WINNABLE:
            self._check_win(state, found.moves)
        return outcome

    def _find_shape(self, base_rank: int) -> Shape | None:
        parts = known_parts(self.rules)
        return None if parts is None else find_shape(self._tables(base_rank), parts)

    def _check_win(self, start: State, moves: Sequence[Action]) -> None:
        line = Line(self.rules, start)
        try:
            line.replay((move, False) for move in moves)
            fault = None if line.is_won else "It does not end in a win"
        except IllegalMoveError as error:
            fault = str(error)
        if fault:
            raise PluginError(
                f"The solver's line for {self.rules.variant.name} failed when it was replayed. "
                f"Does a hook give two answers to one question? {fault}"
            )
