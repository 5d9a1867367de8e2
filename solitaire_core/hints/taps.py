"""Where a card could go, where a tap sends it, and what a tap on a gap fetches."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum, auto

from solitaire_core.hints.evaluator import WEIGHTS, Evaluator, evaluator_for
from solitaire_core.hints.memory import NO_MEMORY
from solitaire_core.hints.planning import Lookahead
from solitaire_core.hints.visibility import (
    Forecast,
    card_moves,
    distinct_moves,
    foresee,
    goes_home,
    leaves_home,
    masked,
)
from solitaire_core.rules.refusals import refusal
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Kind, Move, State
from solitaire_core.values.language import tr

# How many plans to weigh after each spot, to see which one leaves most to be gained.
_GLANCE = 40


class _Preference(IntEnum):
    """The sorts of spot, the best first."""

    SAFE_FOUNDATION = auto()
    HELPFUL_COLUMN = auto()
    FOUNDATION = auto()
    IDLE_COLUMN = auto()
    CELL = auto()
    SPACE = auto()


def tap_moves(rules: Rules, state: State, pile_id: str, count: int) -> list[Move]:
    """The spots for the top `count` cards of a pile, the best first."""
    moves = [m for m in tappable_moves(rules, state) if (m.source, m.count) == (pile_id, count)]
    if len(moves) < 2:
        return moves
    seen, evaluator = masked(state), evaluator_for(rules, state.base_rank, WEIGHTS)

    def rank(move: Move) -> tuple[_Preference, float]:
        forecast = foresee(rules, seen, move)
        value = (
            evaluator(forecast)
            if forecast.turned
            else Lookahead(rules, forecast.state, NO_MEMORY, evaluator).best(_GLANCE).value
        )
        return _preference(rules, seen, move, forecast, evaluator), -value

    return sorted(moves, key=rank)


def tappable_moves(rules: Rules, state: State) -> list[Move]:
    """Every move that some tap could make."""
    return [move for move in distinct_moves(rules, state) if not leaves_home(state, move)]


def home_move(rules: Rules, state: State, pile_id: str, count: int) -> Move | None:
    """The best way to a foundation for the top `count` cards of a pile, if there is one."""
    return next((m for m in tap_moves(rules, state, pile_id, count) if goes_home(state, m)), None)


def partner_moves(rules: Rules, state: State, pile_id: str) -> dict[str, Move]:
    """For each pile whose top card pairs with this pile's, the move that removes the two.

    The partner is the one that moves only where the rules do not let this card go to it.
    """
    seen, legal = masked(state), card_moves(rules, state)
    ways = [(move.source, move) for move in legal if move.target == pile_id]
    ways += [(move.target, move) for move in legal if move.source == pile_id]
    return {pile: move for pile, move in ways if removes_pair(seen, move, rules.steps(seen, move))}


def removes_pair(before: State, action: Action, steps: Sequence[State]) -> bool:
    """Whether an action puts one card on another, and in its `steps` just those two leave."""
    if not isinstance(action, Move) or action.count > 1:
        return False
    return any(len(step[action.target]) == len(before[action.target]) - 1 for step in steps)


def gap_moves(rules: Rules, state: State, pile_id: str) -> list[Move]:
    """The moves to an empty pile that change something, and take no card off a foundation."""
    moves = [m for m in card_moves(rules, state) if m.target == pile_id]
    return [move for move in distinct_moves(rules, state, moves) if not leaves_home(state, move)]


def gap_refusal(rules: Rules, state: State, pile_id: str) -> str:
    """Why a tap on an empty pile fetches nothing, with the reason that most cards are given."""
    free = {state.top(pile): pile.id for pile in state.piles if 1 in rules.liftable(state, pile)}
    reasons = Counter(refusal(rules, state, Move(source, pile_id)) for source in free.values())
    for reason, cards in reasons.most_common():
        # One that several cards share names none of them, and so states the rule.
        if reason and cards > 1:
            # Translators: {reason} is a sentence such as "Only a king can go to an empty column".
            return tr("There is no card to bring here. {reason}").format(reason=reason)
    return tr("There is no card to bring here")


def landing_cards(rules: Rules, state: State, pile_id: str, index: int) -> list[tuple[str, int]]:
    """The pile and index of each face-up card, buried or not, that this card could go on."""
    card, fits = state[pile_id][index], rules.card_rules(state.base_rank).fits
    if not card.face_up:
        return []
    return [
        (pile.id, at)
        for pile, cards in zip(state.piles, state.stacks, strict=True)
        for at, onto in enumerate(cards)
        if onto.face_up
        and (pile.id, at) != (pile_id, index)
        and at + 1 != pile.capacity
        and (pile.kind is not Kind.FOUNDATION or at == len(cards) - 1)
        and fits(pile_id, card, pile.id, onto)
    ]


def _preference(
    rules: Rules, state: State, move: Move, forecast: Forecast, evaluator: Evaluator
) -> _Preference:
    if goes_home(state, move):
        is_safe = rules.model.is_spare(state, state[move.source][-move.count])
        return _Preference.SAFE_FOUNDATION if is_safe else _Preference.FOUNDATION
    if state.pile(move.target).kind is Kind.CELL:
        return _Preference.CELL
    if not state[move.target] and evaluator.is_open(move.target):
        return _Preference.SPACE
    return (
        _Preference.IDLE_COLUMN
        if _is_idle(rules, state, move, forecast)
        else _Preference.HELPFUL_COLUMN
    )


def _is_idle(rules: Rules, state: State, move: Move, forecast: Forecast) -> bool:
    """Whether the card already lies as well as it can, on a card with nowhere to go."""
    cards, rules_of_cards = state[move.source], rules.card_rules(state.base_rank)
    if len(cards) == move.count or not cards[-move.count - 1].face_up or forecast.turned:
        return False
    card, parent = cards[-move.count], cards[-move.count - 1]
    return (
        rules_of_cards.fits(move.source, card, move.source, parent)
        and rules_of_cards.carries(move.source, card, parent)
        and not any(
            rules_of_cards.fits(move.source, parent, home.id, state.top(home))
            for home in state.of_kind(Kind.FOUNDATION)
        )
    )
