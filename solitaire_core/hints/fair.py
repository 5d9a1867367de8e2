"""The hints that a good player could give, knowing only what the player knows."""

from collections.abc import Iterator
from typing import NamedTuple

from solitaire_core.hints.automatic import finish_moves, safe_move
from solitaire_core.hints.evaluator import WEIGHTS, Evaluator, Weights, evaluator_for
from solitaire_core.hints.memory import NO_MEMORY, Memory
from solitaire_core.hints.one_way import is_counted, one_way_actions
from solitaire_core.hints.planning import Plan, best_plan, plans
from solitaire_core.hints.reasons import explain
from solitaire_core.hints.visibility import Forecast, changes_columns, intent_of, masked, move_for
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Click, State

# How many plans to weigh for a hint, and for each position of a pass through the stock.
_BUDGET = 400
_GLANCE = 20


class Hint(NamedTuple):
    """An action and the reason for it, such as "turns up a card in column 6"."""

    action: Action
    reason: str


def fair_hint(
    rules: Rules, state: State, memory: Memory = NO_MEMORY, weights: Weights = WEIGHTS
) -> Hint | None:
    """A useful action, or None if none is in sight. Following hints never repeats a position."""
    return next(fair_hints(rules, state, memory, weights), None)


def fair_hints(
    rules: Rules, state: State, memory: Memory = NO_MEMORY, weights: Weights = WEIGHTS
) -> Iterator[Hint]:
    """Every useful action in sight, the best first."""
    if rules.is_won(state):
        return
    seen, given = masked(state, memory), set()
    evaluator = evaluator_for(rules, state.base_rank, weights)
    for first, *rest in _useful_lines(rules, seen, evaluator, memory):
        # A hook may look at face-down cards, and so refuse what it allowed in the masked position.
        if first not in given and first in rules.legal_moves(state):
            given.add(first)
            yield Hint(first, explain(rules, seen, first, rest, memory))


def _useful_lines(
    rules: Rules, state: State, evaluator: Evaluator, memory: Memory
) -> Iterator[tuple[Action, ...]]:
    """The lines that gain. Failing those, whatever is left to try, and only then a redeal."""
    has_gains = False
    for line in _gainful_lines(rules, state, evaluator, memory):
        has_gains = True
        yield line
    if not has_gains:
        yield from ((action,) for action in one_way_actions(rules, state, evaluator, memory))
        yield from ((click,) for click in _clicks(rules, state) if _is_redeal(rules, state, click))


def _gainful_lines(
    rules: Rules, state: State, evaluator: Evaluator, memory: Memory
) -> Iterator[tuple[Action, ...]]:
    if finish := finish_moves(rules, state, memory, may_choose=True):
        yield tuple(finish)
    if safe := safe_move(rules, state):
        yield (safe,)
    staying, *others = plans(rules, state, evaluator, _BUDGET)
    gains = sorted((p for p in others if p.value > staying.value), key=lambda p: -p.value)
    yield from (plan.moves for plan in gains[:1])
    yield from (plan.moves for plan in gains if _needs_first_move(rules, state, plan))
    for click in _clicks(rules, state):
        if _is_useful_draw(rules, state, click, evaluator, memory):
            yield (click,)


def _clicks(rules: Rules, state: State) -> list[Click]:
    return [action for action in rules.legal_moves(state) if isinstance(action, Click)]


def _is_redeal(rules: Rules, state: State, click: Click) -> bool:
    """Whether the click makes a new layout, and is counted, so that it cannot go on for ever."""
    after = rules.after(state, click)
    return changes_columns(state, after) and is_counted(state, after)


def _needs_first_move(rules: Rules, state: State, plan: Plan) -> bool:
    """Any idle move can be put before a good plan, and is no better for that."""
    if len(plan.moves) == 1:
        return True
    return not move_for(rules, state, intent_of(rules.after(state, plan.moves[0]), plan.moves[1]))


def _is_useful_draw(
    rules: Rules, state: State, click: Click, evaluator: Evaluator, memory: Memory
) -> bool:
    """Drawing towards an unseen card always is, and so is dealing on the columns.

    Going through cards that were all seen is useful if, before the next pass ends, one gains.
    """
    after = rules.after(state, click)
    is_draw = len(after[click.pile]) < len(state[click.pile])
    if is_draw and any(pile == click.pile for pile, _ in memory.unseen(state)):
        return True
    if changes_columns(state, after):
        return is_draw
    now = evaluator(Forecast(state))
    glances = (best_plan(rules, each, evaluator, _GLANCE) for each in _passing(rules, state, click))
    return any(plan.moves and plan.value > now for plan in glances)


def _passing(rules: Rules, start: State, click: Click) -> Iterator[State]:
    """The positions that clicking leads through, until the stock has been refilled and used up."""
    state, is_refilled = start, False
    for _ in range(2 * len(rules.pack)):
        is_refilled |= not state[click.pile]
        state = rules.after(state, click)
        if state == start:
            return
        yield state
        if (is_refilled and not state[click.pile]) or click not in rules.legal_moves(state):
            return
