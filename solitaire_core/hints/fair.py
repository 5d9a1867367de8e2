"""The hint that a good player could give, seeing only what the player sees."""

from typing import NamedTuple

from solitaire_core.hints.automatic import finish_moves, safe_move
from solitaire_core.hints.evaluator import Evaluator, evaluator_for
from solitaire_core.hints.planning import best_plan
from solitaire_core.hints.reasons import explain
from solitaire_core.hints.sight import Forecast, masked
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Click, Kind, State, variables_of

# How many plans to weigh for a hint, and for each position of a pass through the stock.
_BUDGET = 400
_GLANCE = 20


class Hint(NamedTuple):
    """An action and the reason for it, such as "turns up a card in column 6"."""

    action: Action
    reason: str


def fair_hint(rules: Rules, state: State) -> Hint | None:
    """A useful action, or None if none is in sight. Following hints never repeats a position."""
    if rules.is_won(state):
        return None
    seen = masked(state)
    line = _best_line(rules, seen)
    # A hook may look at face-down cards, and so refuse what it allowed in the masked position.
    if not line or line[0] not in rules.legal_moves(state):
        return None
    return Hint(line[0], explain(rules, seen, line[0], line[1:]))


def _best_line(rules: Rules, state: State) -> tuple[Action, ...]:
    if finish := finish_moves(rules, state):
        return tuple(finish)
    if safe := safe_move(rules, state):
        return (safe,)
    evaluator = evaluator_for(rules, state.base_rank)
    if moves := best_plan(rules, state, evaluator, _BUDGET).moves:
        return moves
    for click in rules.legal_moves(state):
        if isinstance(click, Click) and _is_useful(rules, state, click, evaluator):
            return (click,)
    return ()


def _is_useful(rules: Rules, state: State, click: Click, evaluator: Evaluator) -> bool:
    """Drawing always is, and so is a new layout, which nobody can foresee, if it is counted.

    Turning the waste back is useful if the next pass, whose cards were all seen, gains.
    """
    after = rules.after(state, click)
    if len(after[click.pile]) < len(state[click.pile]):
        return True
    if any(after[pile] != state[pile] for pile in state.of_kind(Kind.TABLEAU)):
        return variables_of(after) != variables_of(state)
    start, now = state, evaluator(Forecast(state))
    for _ in range(len(rules.pack)):
        state = rules.after(state, click)
        if state == start:
            break
        plan = best_plan(rules, state, evaluator, _GLANCE)
        if plan.moves and plan.value > now:
            return True
        if not state[click.pile] or click not in rules.legal_moves(state):
            break
    return False
