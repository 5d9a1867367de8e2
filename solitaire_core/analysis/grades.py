"""Each action against the coach's plan, with what the cards did kept apart from what play cost."""

from collections import Counter
from math import sqrt
from typing import Literal, NamedTuple

from solitaire_core.analysis.causes import cause_of
from solitaire_core.analysis.chances import Arrangements, Chance, settled_share
from solitaire_core.analysis.coach import coach_for
from solitaire_core.hints import Plan
from solitaire_core.hints.drawing import endless_stock
from solitaire_core.hints.memory import Place
from solitaire_core.hints.trimming import Turns, actions_of
from solitaire_core.play.line import Line
from solitaire_core.solver.results import Verdict

Mark = Literal["good", "inaccuracy", "mistake", "blunder"]

# The least cost of each, in points of the chance to win.
POINTS: dict[Mark, int] = {"blunder": 25, "mistake": 10, "inaccuracy": 5, "good": 0}
# How many standard errors a difference must pass, to be more than sampling error.
_ERRORS = 1.96
# How many arrangements it takes to guess which actions to grade first.
_GLANCE = 16


class Grade(NamedTuple):
    """Shares run from 0 to 1, and are None where too many arrangements stay unsettled."""

    chance: float | None
    cost: float | None
    luck: float | None
    grade: Mark | None
    better_line: Plan | None
    why: str | None


class Assessment(NamedTuple):
    """A grade, with what a review shows beside it.

    `counts` are those behind its chance. `risk` is the part of that chance which the action gave
    up and the best plan would have too, if it is more than sampling error. `places` are those of
    the cards that its `why` names.
    """

    grade: Grade
    counts: Chance
    risk: float = 0
    places: tuple[Place, ...] = ()


class _Gap(NamedTuple):
    """How much more often one plan wins than another, and whether that is beyond chance."""

    share: float
    is_sure: bool = False


class Grader:
    """Grades the turns of a line, up to its cursor, on so many arrangements."""

    def __init__(self, line: Line, samples: int) -> None:
        self._line, self._rules, self._samples = line, line.rules, samples
        self._coach, self._stock = coach_for(line.rules, False), endless_stock(line.rules)

    def suspects(self) -> list[int]:
        """The index of each turn, with those first that a glance shows to have risked most."""

        def spoilt(index: int) -> int:
            arrangements, turns = self._arrangements(index), self._played_from(index)
            if self._is_idle_click(index) or arrangements.is_sole:
                return 0
            before, after = (arrangements.chance(_GLANCE, each) for each in ((), turns))
            return before.won - after.won

        return sorted(range(self._line.cursor), key=spoilt, reverse=True)

    def counts(self, cursor: int) -> Chance:
        """The chance of the position after that many turns."""
        while cursor and self._is_idle_click(cursor - 1):
            cursor -= 1
        return self._arrangements(cursor).chance(self._samples)

    def assess(self, index: int) -> Assessment:
        """Grade the turn with this index."""
        found = self.assess_play(index)
        return found._replace(grade=found.grade._replace(luck=self._luck(index)))

    def assess_play(self, index: int, length: int = 1) -> Assessment:
        """The same but for luck, of one turn or of several that show no card before the last."""
        counts = self.counts(index)
        found = Assessment(Grade(settled_share(counts), None, None, None, None, None), counts)
        return found if found.grade.chance is None else self._with_cost(found, index, length)

    def _with_cost(self, found: Assessment, index: int, length: int) -> Assessment:
        good = found._replace(grade=found.grade._replace(cost=0.0, grade="good"))
        if not found.counts.won or (length == 1 and self._is_idle_click(index)):
            return good
        arrangements = self._arrangements(index)
        own = self._own_plan(arrangements, index, length)
        if settled_share(arrangements.chance(self._samples, own)) is None:
            return good if self._was_hinted(index, length) else found
        risk = self._gap(arrangements, (), own)
        if not risk.share:
            return good
        best = self._coach.whole_plan(self._line.up_to(index))
        cost = self._gap(arrangements, best, own) if best else _Gap(0)
        if cost.share and self._was_hinted(index, length, is_thorough=cost.is_sure):
            cost = _Gap(0)
        marks = (mark for mark, points in POINTS.items() if round(100 * cost.share, 6) >= points)
        mark = next(marks) if cost.is_sure else "good"
        found = found._replace(grade=found.grade._replace(cost=cost.share, grade=mark))
        if mark != "good":
            return self._with_better_line(found, index, actions_of(best))
        shared = self._gap(arrangements, (), best)
        return found._replace(risk=shared.share * (shared.is_sure and risk.is_sure))

    def _with_better_line(self, found: Assessment, index: int, better: Plan) -> Assessment:
        turn, memory = self._line.turns[index], self._line.memory_at(index)
        why, places = cause_of(self._rules, turn.before, memory, turn.action, better) or (None, ())
        return found._replace(
            grade=found.grade._replace(better_line=better, why=why), places=places
        )

    def _own_plan(self, arrangements: Arrangements, index: int, length: int) -> Turns:
        """The best that starts with these turns: as the player went on, or as the coach would."""
        first, played = tuple(self._line.turns[index : index + length]), self._played_from(index)
        if arrangements.is_sole or self._line.shows_card(index + length - 1):
            return first
        is_whole = self._line.shows_card(index + len(played) - 1)
        if is_whole and not self._gap(arrangements, (), played).share:
            return played
        plans = [first + self._coach.whole_plan(self._line.up_to(index + length))]
        plans += [played] * is_whole
        return max(plans, key=lambda plan: arrangements.chance(self._samples, plan).won)

    def _played_from(self, index: int) -> Turns:
        """The turns from there to the next that shows a card, or to the last."""
        indexes = range(index, self._line.cursor)
        last = next(filter(self._line.shows_card, indexes), indexes[-1])
        return tuple(self._line.turns[index : last + 1])

    def _gap(self, arrangements: Arrangements, one: Turns, other: Turns) -> _Gap:
        def wins(seed: int, turns: Turns) -> bool:
            return arrangements.verdict(seed, turns) is Verdict.WINNABLE

        leads = Counter(wins(seed, one) - wins(seed, other) for seed in range(self._samples))
        lead = max(leads[1] - leads[-1], 0)
        error = 0 if arrangements.is_sole else _ERRORS * sqrt(leads[1] + leads[-1])
        return _Gap(lead / self._samples, lead > error)

    def _was_hinted(self, index: int, length: int, is_thorough: bool = False) -> bool:
        return all(
            self._coach.would_hint(self._line.up_to(at), self._line.turns[at].action, is_thorough)
            for at in range(index, index + length)
        )

    def _luck(self, index: int) -> float | None:
        if not self._line.shows_card(index):
            return 0.0
        turns = self._line.turns[index : index + 1]
        expected = settled_share(self._arrangements(index).chance(self._samples, turns))
        real = settled_share(self.counts(index + 1))
        return None if expected is None or real is None else round(real - expected, 6)

    def _is_idle_click(self, index: int) -> bool:
        """Whether the turn goes through seen cards, and further clicks would undo it."""
        turn = self._line.turns[index]
        if not self._stock or turn.action != self._stock.click or self._line.shows_card(index):
            return False
        return self._stock.comes_round(turn.before)

    def _arrangements(self, cursor: int) -> Arrangements:
        return Arrangements(self._rules, self._line.state_at(cursor), self._line.memory_at(cursor))
