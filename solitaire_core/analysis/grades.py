"""Each action against the coach's plan, with what the cards did kept apart from what play cost."""

from collections import Counter
from collections.abc import Mapping
from math import sqrt
from typing import Literal, NamedTuple

from solitaire_core.analysis.causes import cause_of
from solitaire_core.analysis.chances import Arrangements, Chance, settled_share
from solitaire_core.analysis.coach import coach_for
from solitaire_core.hints import Plan
from solitaire_core.hints.drawing import endless_stock
from solitaire_core.hints.memory import Place
from solitaire_core.hints.trimming import Trimmer, Turns, actions_of
from solitaire_core.play.line import Line
from solitaire_core.solver.results import Verdict

Mark = Literal["good", "inaccuracy", "mistake", "blunder"]

# By their seeds, the arrangements that are won before a plan and not after it, and how they end.
_Spoilt = Mapping[int, Verdict]

# The least cost of each, in points of the chance to win.
POINTS: dict[Mark, int] = {"blunder": 25, "mistake": 10, "inaccuracy": 5, "good": 0}
# How many standard errors a difference must pass, to be more than sampling error.
_ERRORS = 1.96
# To guess which actions to grade first: the arrangements for each and for all together, and the
# part of the usual budget that one gets.
_GLANCE, _GLANCES, _GLANCE_SHARE = 20, 1000, 0.06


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

    `counts` are those behind its chance. `risk` is the part of that chance which a good action is
    proven to have given up, and the best plan would not have kept. `places` are those of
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

    @property
    def mark(self) -> Mark:
        points = round(100 * self.share, 6) if self.is_sure else 0
        return next(mark for mark, least in POINTS.items() if points >= least)

    @property
    def is_mistake(self) -> bool:
        return POINTS[self.mark] >= POINTS["mistake"]


class Grader:
    """Grades the turns of a line, up to its cursor, on so many arrangements."""

    def __init__(self, line: Line, samples: int) -> None:
        self._line, self._rules, self._samples = line, line.rules, samples
        self._coach, self._stock = coach_for(line.rules, False), endless_stock(line.rules)
        self._arranged: dict[tuple[int, float], Arrangements] = {}

    def suspects(self) -> list[int]:
        """The index of each turn, with those first that a glance shows to have risked most."""

        def spoilt(index: int) -> int:
            arrangements = self._arrangements(index, _GLANCE_SHARE)
            if self._is_idle_click(index) or arrangements.is_sole:
                return 0
            return len(self._spoilt(arrangements, (self._line.turns[index],), samples))

        samples = min(_GLANCE, self._samples, _GLANCES // (self._line.cursor + 1) + 1)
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

    def is_mistake(self, index: int) -> bool | None:
        """Whether its grade is that or worse. Bounds on the cost often tell, and are quicker."""
        arrangements, played = self._arrangements(index), self._played_from(index)
        is_whole = self._line.shows_card(index + len(played) - 1)
        if is_whole and not self._at_worst(self._spoilt(arrangements, played)).is_mistake:
            return False
        spoilt = self._spoilt(arrangements, played[:1])
        lost = {seed: each for seed, each in spoilt.items() if each is Verdict.UNWINNABLE}
        least = self._lead(arrangements, self._coach.whole_plan(self._line.up_to(index)), lost)
        if least.is_mistake:
            return not self._was_hinted(index, 1, is_thorough=True)
        mark = self.assess_play(index).grade.grade
        return mark and POINTS[mark] >= POINTS["mistake"]

    def _with_cost(self, found: Assessment, index: int, length: int) -> Assessment:
        good = found._replace(grade=found.grade._replace(cost=0.0, grade="good"))
        if not found.counts.won or (length == 1 and self._is_idle_click(index)):
            return good
        arrangements = self._arrangements(index)
        spoilt = self._spoilt(arrangements, self._own_plan(arrangements, index, length))
        if self._at_worst(spoilt).mark == "good":
            return good  # No plan could lead by enough, so none is sought.
        if 2 * Counter(spoilt.values())[Verdict.UNKNOWN] > self._samples:
            return good if self._was_hinted(index, length) else found
        best = self._coach.whole_plan(self._line.up_to(index))
        cost = self._lead(arrangements, best, spoilt)
        if cost.is_sure and (resumed := self._resumed(best, index, length)):
            spoilt = min(spoilt, self._spoilt(arrangements, resumed), key=len)
            cost = self._lead(arrangements, best, spoilt)
        if cost.share and self._was_hinted(index, length, is_thorough=cost.is_sure):
            cost = _Gap(0.0)
        found = found._replace(grade=found.grade._replace(cost=cost.share, grade=cost.mark))
        if cost.mark != "good":
            return self._with_better_line(found, index, actions_of(best))
        lost = Counter(spoilt.values())[Verdict.UNWINNABLE]
        return found._replace(risk=max(lost / self._samples - cost.share, 0))

    def _resumed(self, best: Turns, index: int, length: int) -> Turns:
        """The best plan after these turns, which may only have changed the order of play."""
        state, memory = self._line.state_at(index), self._line.memory_at(index)
        first = tuple(self._line.turns[index : index + length])
        return Trimmer(self._rules, state, memory).resumed(best, first)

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

        def count(plan: Turns) -> int:
            return len(self._spoilt(arrangements, plan))

        if is_whole:
            spoilt = self._spoilt(arrangements, played)
            # It is good enough, or no way on can win back what the first turns have spoilt.
            if self._at_worst(spoilt).mark == "good" or len(spoilt) <= count(first):
                return played
        plans = [first + self._coach.whole_plan(self._line.up_to(index + length))]
        plans += [played] * is_whole
        return min(plans, key=count)

    def _played_from(self, index: int) -> Turns:
        """The turns from there to the next that shows a card, or to the last."""
        indexes = range(index, self._line.cursor)
        last = next(filter(self._line.shows_card, indexes), indexes[-1])
        return tuple(self._line.turns[index : last + 1])

    def _spoilt(self, arrangements: Arrangements, turns: Turns, samples: int = 0) -> _Spoilt:
        won = filter(arrangements.wins, range(samples or self._samples))
        verdicts = ((seed, arrangements.verdict(seed, turns)) for seed in won)
        return {seed: verdict for seed, verdict in verdicts if verdict is not Verdict.WINNABLE}

    def _at_worst(self, spoilt: _Spoilt) -> _Gap:
        """The cost of spoiling these arrangements, if the best plan should spoil none."""
        return _Gap(len(spoilt) / self._samples, is_sure=True)

    def _lead(self, arrangements: Arrangements, best: Turns, spoilt: _Spoilt) -> _Gap:
        """How much better the best plan does than one that spoils these arrangements."""
        saved = [each for seed, each in spoilt.items() if best and arrangements.wins(seed, best)]
        lost = len(self._spoilt(arrangements, best).keys() - spoilt) if saved else 0
        # One that is only unsettled may be the search's bad luck, so it adds twice to the error.
        variance = 0 if arrangements.is_sole else len(saved) + saved.count(Verdict.UNKNOWN) + lost
        lead = len(saved) - lost
        return _Gap(max(lead, 0) / self._samples, lead > _ERRORS * sqrt(variance))

    def _was_hinted(self, index: int, length: int, is_thorough: bool = False) -> bool:
        return all(
            self._coach.would_hint(self._line.up_to(at), self._line.turns[at].action, is_thorough)
            for at in range(index, index + length)
        )

    def _luck(self, index: int) -> float | None:
        if not self._line.shows_card(index):
            return 0.0
        won, lost, unknown = self.counts(index)
        spoilt = self._spoilt(self._arrangements(index), (self._line.turns[index],))
        unsettled = Counter(spoilt.values())[Verdict.UNKNOWN]
        after = Chance(won - len(spoilt), lost + len(spoilt) - unsettled, unknown + unsettled)
        expected = settled_share(after)
        real = settled_share(self.counts(index + 1))
        return None if expected is None or real is None else round(real - expected, 6)

    def _is_idle_click(self, index: int) -> bool:
        """Whether the turn goes through seen cards, and further clicks would undo it."""
        turn = self._line.turns[index]
        if not self._stock or turn.action != self._stock.click or self._line.shows_card(index):
            return False
        return self._stock.comes_round(turn.before)

    def _arrangements(self, cursor: int, share: float = 1) -> Arrangements:
        if (key := (cursor, share)) not in self._arranged:
            state, memory = self._line.state_at(cursor), self._line.memory_at(cursor)
            start = self._line.last_new_card(cursor)
            earlier = self._arrangements(start, share) if start < cursor else None
            self._arranged[key] = Arrangements(self._rules, state, memory, share, earlier)
        return self._arranged[key]
