"""Where a card could go, and where a tap sends it."""

from enum import IntEnum, auto

from solitaire_core.hints.evaluator import WEIGHTS, Evaluator, evaluator_for
from solitaire_core.hints.memory import NO_MEMORY
from solitaire_core.hints.planning import Lookahead
from solitaire_core.hints.visibility import (
    Forecast,
    distinct_moves,
    foresee,
    goes_home,
    leaves_home,
    masked,
)
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Kind, Move, State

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
