"""How hard a deal is, by a count that does not depend on the machine."""

from solitaire_core.solver.budget import Budget
from solitaire_core.solver.protocol import Difficulty, Verdict
from solitaire_core.solver.solver import Solver


def grade(solver: Solver, deal: int) -> Difficulty | None:
    """The difficulty of a deal, or None unless it is soon proven winnable.

    The measure is the search's detours: the positions that it tries off its winning line.
    """
    start = solver.rules.deal(deal)
    grades = solver.search_for(start).grades
    outcome = solver.solve(start, Budget(positions=grades.most_positions))
    if outcome.verdict is not Verdict.WINNABLE:
        return None
    if outcome.detours <= grades.easy:
        return Difficulty.EASY
    return Difficulty.MEDIUM if outcome.detours <= grades.medium else Difficulty.HARD
