"""How often a designed game can be won, found a deal at a time in the solver's process."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, TypeVar

from solitaire_core.analysis.analyst import Analyst
from solitaire_core.analysis.protocol import Question
from solitaire_core.analysis.survey import winnable_interval
from solitaire_core.design.choices import Design
from solitaire_core.design.source import designed_rules
from solitaire_core.play.line import Line
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.solver.results import Budget, Verdict
from solitaire_core.solver.solver import is_ready

T = TypeVar("T")

# Both count from deal 1, so `survey` can repeat the solver's figures.
SOLVED_DEALS, HINTED_DEALS = 500, 100
POSITIONS = 100_000
# An answer that takes longer has waited for the search to load.
_LONGEST_SEARCH = 0.5

_analyst_for = lru_cache(maxsize=1)(lambda design: Analyst(designed_rules(design)))


class _AboutDesign(Question[T]):
    """A question about a deal of a game that is in no file yet."""

    needs_search = False

    def __init__(self, design: Design, deal: int) -> None:
        self._design, self._deal = design, deal

    def analyst(self, of_installed: Callable[[RulesKey], Analyst]) -> Analyst:
        return _analyst_for(self._design)


class SolveDeal(_AboutDesign[Verdict | None]):
    """Can it be won? None while the search compiles, so that hints can be tried meanwhile."""

    def answer(self, analyst: Analyst) -> Verdict | None:
        start = analyst.rules.deal(self._deal)
        if not is_ready(analyst.rules, start):
            return None
        return analyst.solve(start, Budget(positions=POSITIONS)).verdict


class FollowHints(_AboutDesign[bool]):
    """Does a player win it who follows the quick hint, and never undoes?"""

    def answer(self, analyst: Analyst) -> bool:
        line, seen = Line(analyst.rules, analyst.rules.deal(self._deal)), set()
        while (spot := (line.state, line.memory.known)) not in seen:
            seen.add(spot)
            if hint := analyst.hint(line, is_quick=True):
                line.play(hint.action)
        return line.is_won


@dataclass
class Odds:
    """The answers so far about one design's rules."""

    design: Design
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    hinted: list[bool] = field(default_factory=list)
    is_compiling: bool = False
    # The seconds that the solver has had, less those of the hint. It has a head start.
    _lead: float = -1

    @classmethod
    def of(cls, design: Design) -> "Odds":
        """With nothing known yet. Designs that differ only in their words get equal ones."""
        return cls(replace(design, name="Design", summary=""))

    @property
    def winnable_range(self) -> tuple[float, float]:
        """The 95% interval, with unknown deals lost at its low end and won at its high end."""
        won, unknown = self.verdicts[Verdict.WINNABLE], self.verdicts[Verdict.UNKNOWN]
        return winnable_interval(won, unknown, self.verdicts.total())

    @property
    def hinted_range(self) -> tuple[float, float]:
        """The 95% interval of the share that the hint wins."""
        return winnable_interval(sum(self.hinted), 0, len(self.hinted))

    def next_question(self) -> Question[Any] | None:
        """The solver and the hint get equal time, until one has had all its deals."""
        solved, hinted = self.verdicts.total(), len(self.hinted)
        if hinted < HINTED_DEALS and (self._lead > 0 or solved == SOLVED_DEALS):
            return FollowHints(self.design, hinted + 1)
        return SolveDeal(self.design, solved + 1) if solved < SOLVED_DEALS else None

    def take(self, answer: Verdict | bool | None, seconds: float) -> None:
        """Count the answer to that question."""
        if isinstance(answer, bool):
            self.hinted.append(answer)
            self._lead -= seconds
        elif answer is None:
            self.is_compiling, self._lead = True, seconds
        else:
            self.verdicts[answer] += 1
            self.is_compiling = False
            self._lead += min(seconds, _LONGEST_SEARCH)
