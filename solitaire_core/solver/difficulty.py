"""How hard a deal is, by a count that does not depend on the machine."""

from collections.abc import Callable

from solitaire_core.solver.budget import Budget
from solitaire_core.solver.protocol import Difficulty, Verdict
from solitaire_core.solver.solver import Solver


def grade(solver: Solver, deal: int, checkpoint: Callable[[], None]) -> Difficulty | None:
    """The difficulty of a deal, or None unless it is proven winnable."""
    outcome = solver.solve(solver.rules.deal(deal), Budget(None, 3000, checkpoint))
    if outcome.verdict is not Verdict.WINNABLE:
        return None
    return list(Difficulty)[(outcome.detours > 100) + (outcome.detours > 1000)]
