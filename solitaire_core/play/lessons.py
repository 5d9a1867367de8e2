"""How a player is doing in one of a variant's lessons, and the way to its goal."""

from enum import Enum, auto
from typing import NamedTuple

from solitaire_core.hints import Hint, Memory, explain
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


def search(
    lesson: Lesson, rules: Rules, state: State, most: int = _MOST_POSITIONS
) -> tuple[Standing, list[Action]]:
    """How the lesson stands, and a shortest way to its goal if one is within `most` positions."""
    if is_solved(lesson, rules, state):
        return Standing.SOLVED, []
    came_by: dict[State, Turn | None] = {state: None}
    for turn, positions in turns_within_reach(rules, state):
        came_by.setdefault(turn.after, turn)
        if is_solved(lesson, rules, turn.after):
            return Standing.OPEN, _way_to(turn.after, came_by)
        if positions > most:
            return Standing.OPEN, []
    return Standing.FAILED, []


def guidance(lesson: Lesson, rules: Rules, state: State, memory: Memory) -> Guidance:
    """The first action of a shortest way to the goal. Unlike a game's hint, it sees every card."""
    found, way = search(lesson, rules, state, MOST_FOR_A_HINT)
    if not way:
        return Guidance(found)
    return Guidance(found, Hint(way[0], explain(rules, state, way[0], way[1:], memory)))


def is_solved(lesson: Lesson, rules: Rules, state: State) -> bool:
    """Whether a position meets the lesson's goal."""
    with blaming(rules.variant.id, f"in the goal of the lesson {lesson.name!r}"):
        return bool(lesson.goal(state))


def _way_to(state: State, came_by: dict[State, Turn | None]) -> list[Action]:
    way: list[Action] = []
    while turn := came_by[state]:
        way.insert(0, turn.action)
        state = turn.before
    return way
