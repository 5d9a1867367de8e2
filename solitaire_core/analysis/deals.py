"""Finding winnable deals, graded by counts that do not depend on the machine."""

import time
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from solitaire_core.rules.dealing import random_deal_number
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.results import Budget, SearchResult, Verdict
from solitaire_core.solver.solver import solve

# How many positions find most wins, in a moment.
QUICK_POSITIONS = {"compiled": 30_000, "general": 3000}
# The sample ends at this many wins, or this many deals, or this many positions.
SAMPLE_WINS = 30
SAMPLE_DEALS = 2000
SAMPLE_POSITIONS = {"compiled": 1_200_000, "general": 18_000}
# A search for a deal gives up after this many deals or seconds: some rules are never won.
MOST_DEALS = 3000
MOST_SECONDS = 90

Effort = tuple[int, int]


class Difficulty(StrEnum):
    """How much searching a winnable deal takes."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass
class _Progress:
    """How far the search for a deal has come, so that it can go on after other work."""

    deal: int = field(default_factory=random_deal_number)
    tried: int = 0
    seconds: float = 0


class DealFinder:
    """Ranks a deal among the first winnable deals under the same rules: a third are easy.

    A deal's effort is the search's detours, the positions that it tries off its winning line.
    The length of the line breaks ties.
    """

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._progress: dict[Difficulty | None, _Progress] = {}
        self._sample: list[Effort] = []
        self._sampled_deals = 0
        self._sampled_positions = Counter[str]()

    def find(self, difficulty: Difficulty | None) -> int | None:
        """A random deal that suits, or None if a long look finds none."""
        progress = self._progress.setdefault(difficulty, _Progress())
        while progress.tried < MOST_DEALS and progress.seconds < MOST_SECONDS:
            started = time.monotonic()
            if self.suits(progress.deal, difficulty):
                return self._progress.pop(difficulty).deal
            progress.deal = random_deal_number()
            progress.tried += 1
            progress.seconds += time.monotonic() - started
        del self._progress[difficulty]
        return None

    def suits(self, deal: int, difficulty: Difficulty | None) -> bool:
        """Whether the deal is soon proven winnable, at that difficulty if one is given."""
        result = self._solve(deal)
        if result.verdict is not Verdict.WINNABLE:
            return False
        return difficulty is None or difficulty is self._grade(_effort(result))

    def _grade(self, effort: Effort) -> Difficulty:
        self._finish_sample()
        easier = sum(other < effort for other in self._sample)
        return list(Difficulty)[len(Difficulty) * easier // (len(self._sample) + 1)]

    def _finish_sample(self) -> None:
        """An interruption loses only the deal in hand."""
        while (
            len(self._sample) < SAMPLE_WINS
            and self._sampled_deals < SAMPLE_DEALS
            and all(self._sampled_positions[name] < most for name, most in SAMPLE_POSITIONS.items())
        ):
            result = self._solve(self._sampled_deals + 1)
            self._sampled_deals += 1
            # The count may include those of a compiled search that went first.
            positions = min(result.positions, QUICK_POSITIONS[result.search])
            self._sampled_positions[result.search] += positions
            if result.verdict is Verdict.WINNABLE:
                self._sample.append(_effort(result))

    def _solve(self, deal: int) -> SearchResult:
        return solve(self._rules, self._rules.deal(deal), Budget.by_search(QUICK_POSITIONS))


def _effort(result: SearchResult) -> Effort:
    return result.detours, len(result.moves)
