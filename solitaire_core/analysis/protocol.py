"""What a window asks of the analyst in the solver's process, and how that travels.

A message is an id and a body, on one line. To the process, the body is a `Question`, or None to
cancel the one with that id. From it, the body is the answer or a `SolitaireError`. Under
the id `COMPILING`, the process says unasked whether it is compiling a search.
"""

import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Any, Generic, TypeVar

from solitaire_core.analysis.analyst import Advice, Analyst, Judgement, Retraced
from solitaire_core.analysis.attempts import Attempt
from solitaire_core.analysis.chances import Chance, samples_for_waiting
from solitaire_core.analysis.daily import find_daily_deal
from solitaire_core.analysis.deals import Difficulty
from solitaire_core.analysis.grades import Assessment, Grader
from solitaire_core.analysis.reviews import Review
from solitaire_core.formats.boards import read_stored_board
from solitaire_core.hints import Hint, Plan
from solitaire_core.hints.why_stuck import why_stuck
from solitaire_core.installation import module_command
from solitaire_core.play.lessons import Guidance
from solitaire_core.play.line import Line
from solitaire_core.play.record import DailyDeal
from solitaire_core.plugins.classes import RulesKey, lessons_of
from solitaire_core.plugins.watchdog import USUAL_SECONDS
from solitaire_core.solver.results import Budget, Verdict
from solitaire_core.solver.solver import is_ready
from solitaire_core.values import InputError, State
from solitaire_core.values.language import language

T = TypeVar("T")

COMPILING = -1
# For the deal of one lost game.
LOSS_POSITIONS = {"compiled": 300_000, "general": 10_000}


class Question(ABC, Generic[T]):
    """Something to ask under the rules with this key. One that `can_wait` gives way to others.

    One that `needs_search` gets no answer while the search compiles.
    """

    key: RulesKey
    seconds: float = USUAL_SECONDS
    can_wait = False
    needs_search = True

    def analyst(self, of_installed: Callable[[RulesKey], Analyst]) -> Analyst:
        """The one to ask."""
        return of_installed(self.key)

    @abstractmethod
    def answer(self, analyst: Analyst) -> T:
        """Ask it, in the solver's process."""


class _AboutGame(Question[T]):
    """Positions travel as boards, since a plugin's own objects cannot."""

    def __init__(self, line: Line, seconds: float = USUAL_SECONDS) -> None:
        self.key, self.seconds = line.rules.key, seconds
        cursors = (0, max(line.cursor - 1, 0), line.cursor)
        self._boards = [str(line.state_at(cursor)) for cursor in cursors]
        self._memory = line.memory

    def _states(self, analyst: Analyst) -> list[State]:
        return [read_stored_board(board, analyst.rules) for board in self._boards]


class _AboutMoves(_AboutGame[T]):
    """A question that needs every action up to the cursor."""

    def __init__(self, line: Line, seconds: float = USUAL_SECONDS) -> None:
        super().__init__(line, seconds)
        self._actions = [(turn.action, turn.automatic) for turn in line.turns[: line.cursor]]

    def _line(self, analyst: Analyst) -> Line:
        line = Line(analyst.rules, self._states(analyst)[0])
        line.replay(self._actions)
        return line


class Prepare(_AboutGame[None]):
    """Begin to load the game's search, and to compile it if need be."""

    can_wait, needs_search = True, False

    def answer(self, analyst: Analyst) -> None:
        is_ready(analyst.rules, self._states(analyst)[-1])


class FaceUpHints(_AboutMoves[list[Hint]]):
    """Which moves are best, up to so many? While the search compiles, the planner answers."""

    needs_search = False

    def __init__(self, line: Line, most: int = 1) -> None:
        super().__init__(line)
        self._most = most

    def answer(self, analyst: Analyst) -> list[Hint]:
        line = self._line(analyst)
        hints = analyst.hints(line, is_quick=not is_ready(analyst.rules, line.state))
        return list(islice(hints, self._most))


class LessonHint(_AboutMoves[Guidance]):
    """Which move leads to the goal of the variant's lesson with this index?"""

    needs_search = False

    def __init__(self, line: Line, index: int) -> None:
        super().__init__(line)
        self._index = index

    def answer(self, analyst: Analyst) -> Guidance:
        lesson = lessons_of(type(analyst.rules.variant))[self._index]
        attempt = Attempt(lesson, analyst.rules)
        attempt.line = self._line(analyst)
        return attempt.guidance()


class IsStuck(_AboutGame[list[str] | None]):
    """Is this a dead end? None if not, or else any plain reasons. It looks at no unseen card."""

    can_wait, needs_search = True, False

    def answer(self, analyst: Analyst) -> list[str] | None:
        return why_stuck(analyst.rules, self._states(analyst)[-1], self._memory)


class FindLoss(_AboutMoves[Review]):
    """Which move lost the game?"""

    def answer(self, analyst: Analyst) -> Review:
        return analyst.find_loss(self._line(analyst))


class FindSavingPlan(_AboutMoves[Plan]):
    """Which plan would have kept this winnable game so, as the cards really lie?"""

    def answer(self, analyst: Analyst) -> Plan:
        return analyst.saving_plan(self._line(analyst))


class _AboutGrades(_AboutMoves[T]):
    """A part of a review."""

    can_wait = True

    def _grader(self, analyst: Analyst) -> Grader:
        line = self._line(analyst)
        return Grader(line, samples_for_waiting(line.rules, line.start))


class FindSuspects(_AboutGrades[list[int]]):
    """In which order should the turns be graded, for the costliest to come early?"""

    def answer(self, analyst: Analyst) -> list[int]:
        return self._grader(analyst).suspects()


class FindChance(_AboutGrades[Chance]):
    """What is the chance to win at the cursor?"""

    def answer(self, analyst: Analyst) -> Chance:
        return self._grader(analyst).counts(len(self._actions))


class AssessMove(_AboutGrades[Assessment]):
    """How good was the turn with this index?"""

    def __init__(self, line: Line, index: int) -> None:
        super().__init__(line)
        self._index = index

    def answer(self, analyst: Analyst) -> Assessment:
        return self._grader(analyst).assess(self._index)


class AssessAttempt(AssessMove):
    """How good are the turns from this index on, as the start of one plan?"""

    can_wait = False

    def answer(self, analyst: Analyst) -> Assessment:
        return self._grader(analyst).assess_play(self._index, len(self._actions) - self._index)


class Judge(_AboutGame[Judgement]):
    """Can the game be won from here?"""

    def answer(self, analyst: Analyst) -> Judgement:
        return analyst.judge(self._states(analyst), self.seconds)


class Advise(_AboutGame[Advice]):
    """What is the best move here?"""

    def answer(self, analyst: Analyst) -> Advice:
        return analyst.advise(self._states(analyst), self.seconds, self._memory)


class Retrace(_AboutMoves[Retraced]):
    """Where, among the places that Undo could reach, was the game last winnable?"""

    def __init__(self, line: Line, seconds: float) -> None:
        super().__init__(line, seconds)
        self._stops = [line.cursor, *line.undo_stops()]

    def answer(self, analyst: Analyst) -> Retraced:
        start, actions = self._states(analyst)[0], tuple(action for action, _ in self._actions)
        return analyst.retrace(start, actions, self._stops, self.seconds)


class FindDeal(Question[int | None]):
    """Which deal can be won?"""

    can_wait = True

    def __init__(self, key: RulesKey, difficulty: Difficulty | None) -> None:
        self.key, self._difficulty = key, difficulty

    def answer(self, analyst: Analyst) -> int | None:
        return analyst.deals.find(self._difficulty)


class FindDailyDeal(Question[DailyDeal]):
    """Which deal is that day's challenge?"""

    def __init__(self, key: RulesKey, day: date) -> None:
        self.key, self._day = key, day

    def answer(self, analyst: Analyst) -> DailyDeal:
        return find_daily_deal(analyst.rules, self._day)


class JudgeDeal(Question[Verdict]):
    """Could the lost game that began with this board ever be won?"""

    can_wait = True

    def __init__(self, key: RulesKey, board: str) -> None:
        self.key, self._board = key, board

    def answer(self, analyst: Analyst) -> Verdict:
        start = read_stored_board(self._board, analyst.rules)
        return analyst.solve(start, Budget.by_search(LOSS_POSITIONS)).verdict


def encode(id: int, body: object) -> bytes:
    """A message as one line, with its line break. Both ends are this program, so it is pickled."""
    return pickle.dumps((id, body)).hex().encode() + b"\n"


def decode(line: bytes) -> tuple[int, Any]:
    """The id and the body of the message on a line."""
    try:
        id, body = pickle.loads(bytes.fromhex(line.decode()))
    except (ValueError, EOFError, pickle.UnpicklingError):
        raise InputError(f"{line[:60]!r} is not a message of the solver's") from None
    return id, body


def worker_command(plugin_files: Iterable[Path | str] = ()) -> list[str]:
    """The program and arguments that start a solver process, which speaks this one's language."""
    return module_command("solitaire_core.analysis.worker", language(), *plugin_files)
