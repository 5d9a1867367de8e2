"""How a player is doing in one of a variant's lessons, and the way to its goal."""

from enum import Enum, auto
from typing import NamedTuple

from solitaire_core.hints import Hint, Memory, explain, is_out_of_reach
from solitaire_core.hints.dead_ends import turns_within_reach
from solitaire_core.plugins.classes import Lesson
from solitaire_core.plugins.failures import blaming
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, State, Turn

# Few enough to try between two frames of the window.
_MOST_POSITIONS = 150
# A hint is looked for in the solver's process, which can take a few seconds.
MOST_FOR_A_HINT = 5000


class Standing(Enum):
    """Whether a lesson's goal is reached, proven out of reach, or neither."""

    OPEN = auto()
    SOLVED = auto()
    FAILED = auto()


class Guidance(NamedTuple):
    """How a lesson stands, and a hint if it is open and a way to its goal was found."""

    standing: Standing
    hint: Hint | None = None


def standing(lesson: Lesson, rules: Rules, state: State) -> Standing:
    """How the lesson stands in a position."""
    if _is_solved(lesson, rules, state):
        return Standing.SOLVED
    is_lost = is_out_of_reach(
        rules, state, lambda turn: _is_solved(lesson, rules, turn.after), _MOST_POSITIONS
    )
    return Standing.FAILED if is_lost else Standing.OPEN


def guidance(lesson: Lesson, rules: Rules, state: State, memory: Memory) -> Guidance:
    """The first action of a shortest way to the goal. Unlike a game's hint, it sees every card."""
    if _is_solved(lesson, rules, state):
        return Guidance(Standing.SOLVED)
    came_by: dict[State, Turn | None] = {state: None}
    for turn, positions in turns_within_reach(rules, state):
        came_by.setdefault(turn.after, turn)
        if _is_solved(lesson, rules, turn.after):
            first, *rest = _way_to(turn.after, came_by)
            return Guidance(Standing.OPEN, Hint(first, explain(rules, state, first, rest, memory)))
        if positions > MOST_FOR_A_HINT:
            return Guidance(Standing.OPEN)
    return Guidance(Standing.FAILED)


def _is_solved(lesson: Lesson, rules: Rules, state: State) -> bool:
    with blaming(rules.variant.id, f"in the goal of the lesson {lesson.name!r}"):
        return bool(lesson.goal(state))


def _way_to(state: State, came_by: dict[State, Turn | None]) -> list[Action]:
    way: list[Action] = []
    while turn := came_by[state]:
        way.insert(0, turn.action)
        state = turn.before
    return way
