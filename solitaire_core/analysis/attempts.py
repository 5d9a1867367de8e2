"""One try at a lesson: how far it has come, and where it went wrong."""

from functools import cache, partial
from typing import NamedTuple

from solitaire_core.analysis.causes import cause_of
from solitaire_core.formats.boards import read_stored_board
from solitaire_core.hints import Hint, describe, explain
from solitaire_core.play.lessons import Guidance, Standing, guidance, is_solved, search
from solitaire_core.play.line import Line
from solitaire_core.plugins.classes import Lesson
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Card, IllegalMoveError, InputError, PluginError, State
from solitaire_core.values.language import local, tr


class Step(NamedTuple):
    """What to do next in a lesson with steps. With no `action`, that is Finish."""

    number: int
    total: int
    action: Action | None
    text: str


class Setback(NamedTuple):
    """Why the player should go back to a `cursor` of the line, and the `cards` that this names."""

    cursor: int
    text: str
    cards: tuple[Card, ...] = ()


class Attempt:
    """Follows its `line`, which the player plays. A faulty lesson raises a PluginError."""

    def __init__(self, lesson: Lesson, rules: Rules) -> None:
        self.lesson, self._rules = lesson, rules
        try:
            self.line = Line(rules, read_stored_board(lesson.board, rules))
        except InputError as error:
            raise self._fault("a faulty board", error) from error
        try:
            self._steps = self._read_steps() if lesson.steps else {}
        except (IllegalMoveError, TypeError, ValueError) as error:
            raise self._fault("faulty steps", error) from error
        # The window asks again at every resize and after every animation.
        self._search = cache(partial(search, lesson, rules))

    @property
    def is_solved(self) -> bool:
        """Whether the goal is reached."""
        return is_solved(self.lesson, self._rules, self.line.state)

    @property
    def step(self) -> Step | None:
        """What to do next, if the lesson has steps and the player has kept to them."""
        return self._step_at(self.line.cursor) if self._steps else None

    @property
    def setback(self) -> Setback | None:
        """What went wrong, if the player has left the steps or put the goal out of reach."""
        if self.is_solved or self.step:
            return None
        earlier = reversed(range(self.line.cursor))
        if self._steps:
            words = tr("That move is allowed too, but the lesson goes another way. Take it back.")
            return Setback(next(filter(self._step_at, earlier), 0), words)
        if not self._has_failed(self.line.cursor):
            return None
        return self._failure(next((at for at in earlier if not self._has_failed(at)), 0))

    def guidance(self) -> Guidance:
        """A hint: the step that is due, or in a lesson without steps a shortest way's first."""
        line, step = self.line, self.step
        if self.is_solved or not self._steps:
            return guidance(self.lesson, self._rules, line.state, line.memory)
        if step is None:
            return Guidance(Standing.OPEN)
        action, *rest = [step.action] if step.action else line.finish_moves() or []
        reason = explain(self._rules, line.state, action, rest, line.memory)
        return Guidance(Standing.OPEN, Hint(action, reason))

    def _has_failed(self, cursor: int) -> bool:
        return self._search(self.line.state_at(cursor))[0] is Standing.FAILED

    def _failure(self, cursor: int) -> Setback:
        """A move is blamed only if there was a way to the goal before it."""
        state = self.line.state_at(cursor)
        _, way = self._search(state)
        if not way:
            words = tr("The goal is out of reach now. Go back, and try another move.")
            return Setback(cursor, words)
        action = self.line.turns[cursor].action
        if cause := cause_of(self._rules, state, self.line.memory_at(cursor), action, way):
            # Translators: {cause} is a sentence such as "Q♣ covered K♥, the only place in sight for
            # Q♠".
            words = tr("{cause}. That put the goal out of reach.").format(cause=cause.text)
            cards = (state[pile][index] for pile, index in cause.places if index >= 0)
            return Setback(cursor, words, tuple(cards))
        # Translators: {move} is a move in words, such as "Q♣ to column 3".
        words = tr("This move put the goal out of reach: {move}.")
        return Setback(cursor, words.format(move=describe(self._rules, state, action)))

    def _step_at(self, cursor: int) -> Step | None:
        if step := self._steps.get(self.line.state_at(cursor)):
            return step._replace(text=local(step.text))
        total = self._steps[self.line.start].total
        if total == len(self.lesson.steps) or not self.line.up_to(cursor).finish_moves():
            return None
        # Translators: Finish is the name of a button.
        words = tr("Now every card can go home. Send them one by one, or let Finish do it for you.")
        return Step(total, total, None, words)

    def _read_steps(self) -> dict[State, Step]:
        """Each step, by the position in which it is due."""
        line, steps = self.line.up_to(0), self.lesson.steps
        if not all(isinstance(action, Action) and isinstance(text, str) for action, text in steps):
            raise TypeError("each must be a Move or a Click, and a sentence")
        line.replay((action, False) for action, _ in steps)
        finish = [] if is_solved(self.lesson, self._rules, line.state) else line.finish_moves()
        line.replay((action, True) for action in finish or ())
        if not is_solved(self.lesson, self._rules, line.state):
            raise ValueError("they do not reach its goal, even with Finish")
        return {
            line.state_at(index): Step(index + 1, len(steps) + bool(finish), action, text)
            for index, (action, text) in enumerate(steps)
        }

    def _fault(self, what: str, error: Exception) -> PluginError:
        plugin, name = self._rules.variant.id, self.lesson.name
        return PluginError(f"The plugin {plugin} has {what} in the lesson {name!r}: {error}")
