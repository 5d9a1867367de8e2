"""How a player is doing in one of a variant's lessons."""

from enum import Enum, auto

from solitaire_core.hints import is_out_of_reach
from solitaire_core.plugins.classes import Lesson
from solitaire_core.plugins.failures import blaming
from solitaire_core.rules.rules import Rules
from solitaire_core.values import State

# Few enough to try between two frames of the window.
_MOST_POSITIONS = 150


class Standing(Enum):
    """Whether a lesson's goal is reached, proven out of reach, or neither."""

    OPEN = auto()
    SOLVED = auto()
    FAILED = auto()


def standing(lesson: Lesson, rules: Rules, state: State) -> Standing:
    """How the lesson stands in a position."""

    def is_solved(state: State) -> bool:
        with blaming(rules.variant.id, f"in the goal of the lesson {lesson.name!r}"):
            return bool(lesson.goal(state))

    if is_solved(state):
        return Standing.SOLVED
    is_lost = is_out_of_reach(rules, state, lambda turn: is_solved(turn.after), _MOST_POSITIONS)
    return Standing.FAILED if is_lost else Standing.OPEN
