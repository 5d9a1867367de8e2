"""What a player can see of a position, and of the one that an action leads to."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Click, Kind, Move, Stack, State, all_cards, pack_order


class Forecast(NamedTuple):
    """The last position that can be foreseen, and the piles in which a card then turns up."""

    state: State
    turned: tuple[str, ...] = ()


def masked(state: State) -> State:
    """The position with its face-down cards sorted, so that their real order is lost."""
    hidden = iter(sorted((card for card in all_cards(state) if not card.face_up), key=pack_order))
    for pile, cards in zip(state.piles, state.stacks, strict=True):
        if not all(card.face_up for card in cards):
            state = state.put(pile, [card if card.face_up else next(hidden) for card in cards])
    return state


def foresee(rules: Rules, state: State, move: Move) -> Forecast:
    """What comes of a legal move, up to the moment at which a card turns up."""
    steps = rules.steps(state, move)
    for before, after in pairwise(steps):
        if turned := _turned(before, after):
            return Forecast(before, turned)
    return Forecast(steps[-1])


def distinct_moves(state: State, actions: Iterable[Action]) -> Iterator[Move]:
    """The moves among these that change something, with empty piles of one kind as one spot."""
    seen = set()
    for move in actions:
        if not isinstance(move, Move):
            continue
        if not state[move.target]:
            kind = state.pile(move.target).kind
            is_whole = move.count == len(state[move.source])
            spot = (move.source, move.count, kind)
            if spot in seen or (is_whole and kind is state.pile(move.source).kind):
                continue
            seen.add(spot)
        yield move


def goes_home(state: State, move: Move) -> bool:
    """Whether the move brings a card to the foundations."""
    return state.pile(move.target).kind is Kind.FOUNDATION and not leaves_home(state, move)


def leaves_home(state: State, move: Move) -> bool:
    """Whether the move takes a card off a foundation."""
    return state.pile(move.source).kind is Kind.FOUNDATION


def is_stalled(rules: Rules, state: State) -> bool:
    """Whether a stock still holds cards, but refuses to deal them."""
    return any(
        state[stock] and rules.forbidden(state, Click(stock.id)) is not None
        for stock in state.of_kind(Kind.STOCK)
    )


def _turned(before: State, after: State) -> tuple[str, ...]:
    """The piles in which a card turned up."""
    changes = zip(before.piles, before.stacks, after.stacks, strict=True)
    return tuple(
        pile.id for pile, old, new in changes if old != new and _hidden(new) < _hidden(old)
    )


def _hidden(cards: Stack) -> int:
    return sum(not card.face_up for card in cards)
