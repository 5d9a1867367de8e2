"""How hard a deal is, by counts that do not depend on the machine."""

from solitaire_core.solver.budget import Budget, Outcome
from solitaire_core.solver.protocol import Difficulty, Verdict
from solitaire_core.solver.solver import Solver

# The sample ends at this many wins, or this many deals, or this many budgets' worth of positions.
SAMPLE_WINS = 30
SAMPLE_DEALS = 2000
SAMPLE_BUDGETS = 6

Effort = tuple[int, int]


class Grader:
    """Ranks a deal among the first winnable deals under the same rules: a third are easy.

    A deal's effort is the search's detours, the positions that it tries off its winning line.
    The length of the line breaks ties.
    """

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._budget = solver.search_for(solver.rules.deal(1)).quick_positions
        self._sample: list[Effort] = []
        self._sampled_deals = 0
        self._sampled_positions = 0

    def suits(self, deal: int, difficulty: Difficulty | None) -> bool:
        """Whether the deal is soon proven winnable, at that difficulty if one is given."""
        outcome = self._solve(deal)
        if outcome.verdict is not Verdict.WINNABLE:
            return False
        return difficulty is None or difficulty is self._grade(_effort(outcome))

    def _grade(self, effort: Effort) -> Difficulty:
        self._finish_sample()
        easier = sum(other < effort for other in self._sample)
        return list(Difficulty)[len(Difficulty) * easier // (len(self._sample) + 1)]

    def _finish_sample(self) -> None:
        """An interruption loses only the deal in hand."""
        while (
            len(self._sample) < SAMPLE_WINS
            and self._sampled_deals < SAMPLE_DEALS
            and self._sampled_positions < SAMPLE_BUDGETS * self._budget
        ):
            outcome = self._solve(self._sampled_deals + 1)
            self._sampled_deals += 1
            self._sampled_positions += outcome.positions
            if outcome.verdict is Verdict.WINNABLE:
                self._sample.append(_effort(outcome))

    def _solve(self, deal: int) -> Outcome:
        return self._solver.solve(self._solver.rules.deal(deal), Budget(positions=self._budget))


def _effort(outcome: Outcome) -> Effort:
    return outcome.detours, len(outcome.moves)
