"""What to suggest when no plan gains: an action that cannot be undone by playing on.

Such a hint keeps a game going whose goal the evaluator cannot see, and leads in no circle. One that
lowers the rating, which a plan might then restore, needs proof that there is no way back.
"""

from itertools import chain
from typing import NamedTuple

from solitaire_core.hints.dead_ends import turns_from, way_on
from solitaire_core.hints.evaluator import Evaluator
from solitaire_core.hints.memory import Memory, disturbs, shuffles
from solitaire_core.hints.visibility import Forecast, changes_columns, distinct_moves
from solitaire_core.plugins.watchdog import checkpoint
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Click, Kind, Move, State, Turn, variables_of

_MOST_POSITIONS = 50


class _Sequel(NamedTuple):
    """What can follow a turn: whether a card turns up or goes home, and how many positions."""

    leads_on: bool
    positions: int


def one_way_actions(
    rules: Rules, state: State, evaluator: Evaluator, memory: Memory
) -> list[Action]:
    """The best first: those that lead on, then by rating, then by the play that they leave."""
    now, moves = evaluator(Forecast(state)), set(distinct_moves(rules, state))
    found: dict[Action, tuple[bool, int, int]] = {}
    for turn in turns_from(rules, state):
        if turn.action not in moves and not _only_rearranges(rules, turn, memory):
            continue
        if sequel := _sequel(rules, turn, memory):
            rating = evaluator(Forecast(turn.after if turn.revealed == 0 else turn.steps[0]))
            is_sure = rating >= now or sequel.positions <= _MOST_POSITIONS
            if is_sure and (sequel.leads_on or _may_have_purpose(rules, turn)):
                found[turn.action] = (sequel.leads_on, rating, sequel.positions)
    return sorted(found, key=found.__getitem__, reverse=True)


def _only_rearranges(rules: Rules, turn: Turn, memory: Memory) -> bool:
    """Whether this is a click that moves cards on the table in a foreseeable way, at no cost."""
    return (
        isinstance(turn.action, Click)
        and changes_columns(turn.before, turn.after)
        and not (is_counted(turn.before, turn.after) or shuffles(rules, turn))
        and not disturbs(turn, memory.unseen(turn.before))
    )


def is_counted(before: State, after: State) -> bool:
    """Whether a variable has changed, as when a redeal is spent."""
    return variables_of(before) != variables_of(after)


def _may_have_purpose(rules: Rules, turn: Turn) -> bool:
    """Whether the turn brings a card into play, or hooks may want it for reasons of their own."""
    action = turn.action
    source = turn.before.pile(action.source).kind if isinstance(action, Move) else None
    return source in (Kind.STOCK, Kind.WASTE) or bool(rules.model.opaque)


def _sequel(rules: Rules, first: Turn, memory: Memory) -> _Sequel | None:
    """None if there is a way back. It looks no further than an unseen card or a shuffle."""
    unseen, is_way_on = set(memory.unseen(first.before)), way_on(rules, first.before, memory)
    leads_on, seen, pending = False, set[State](), [iter([first])]
    for turn in chain.from_iterable(pending):
        checkpoint()
        if disturbs(turn, unseen) or shuffles(rules, turn):
            leads_on |= isinstance(turn.action, Move)
        elif turn.after == first.before:
            return None
        elif turn.after not in seen:
            seen.add(turn.after)
            leads_on |= is_way_on(turn)
            if len(seen) > _MOST_POSITIONS:
                break
            pending.append(turns_from(rules, turn.after))
    return _Sequel(leads_on, len(seen))
