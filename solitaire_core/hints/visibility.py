"""What a player can see of a position, and of the one that an action leads to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from solitaire_core.hints.memory import NO_MEMORY, Memory, Place
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Card, Click, Kind, Move, Stack, State, pack_order


class Forecast(NamedTuple):
    """The last position that can be foreseen, and the piles in which a card then turns up."""

    state: State
    turned: tuple[str, ...] = ()


class Intent(NamedTuple):
    """A move as a player thinks of it: this card on that one, or on an empty pile of that kind."""

    card: Card
    kind: Kind
    onto: Card | None


def masked(state: State, memory: Memory = NO_MEMORY) -> State:
    """The position with its unseen cards sorted, so that their real order is lost."""
    places = memory.unseen(state)
    return with_cards(state, places, sorted_cards(state, places))


def sorted_cards(state: State, places: Iterable[Place]) -> list[Card]:
    """The cards in these places, in the order of a pack."""
    return sorted((state[pile][index] for pile, index in places), key=pack_order)


def with_cards(state: State, places: Sequence[Place], cards: Iterable[Card]) -> State:
    """The position with these cards in these places."""
    stacks = {pile: list(state[pile]) for pile in dict(places)}
    for (pile, index), card in zip(places, cards, strict=True):
        stacks[pile][index] = card
    for pile, stack in stacks.items():
        state = state.put(pile, stack)
    return state


def foresee(rules: Rules, state: State, move: Move) -> Forecast:
    """What comes of a legal move, up to the moment at which a card turns up."""
    steps = rules.steps(state, move)
    for before, after in pairwise(steps):
        if turned := _turned(before, after):
            return Forecast(before, turned)
    return Forecast(steps[-1])


def distinct_moves(
    rules: Rules, state: State, among: Iterable[Move] | None = None
) -> Iterator[Move]:
    """The legal moves that change something, with empty piles that are alike as one spot."""
    seen, sort_of = set(), rules.model.sort_of_space
    for move in card_moves(rules, state) if among is None else among:
        if not state[move.target]:
            about = (state[move.source][-move.count], move.source, state.base_rank)
            sort = sort_of(move.target, *about)
            is_whole = move.count == len(state[move.source])
            spot = (move.source, move.count, sort)
            if spot in seen or (is_whole and sort == sort_of(move.source, *about)):
                continue
            seen.add(spot)
        yield move


def card_moves(rules: Rules, state: State) -> list[Move]:
    """The legal actions that are not clicks."""
    return [move for move in rules.legal_moves(state) if isinstance(move, Move)]


def intent_of(state: State, move: Move) -> Intent:
    """What a move does, wherever its cards lie."""
    card = state[move.source][-move.count]
    return Intent(card, state.pile(move.target).kind, state.top(move.target))


def move_for(rules: Rules, state: State, intent: Intent) -> Move | None:
    """The legal move that does this, if there is one."""
    moves = card_moves(rules, state)
    return next((move for move in moves if intent_of(state, move) == intent), None)


def moves_like(state: State, model: State, action: Action) -> Iterator[Action]:
    """Actions that take the same card to the same sort of place as this one does in the model."""
    if isinstance(action, Click):
        yield action
        return
    card, onto = model[action.source][-action.count], model.top(action.target)
    kind = model.pile(action.target).kind
    targets = [pile.id for pile in state.of_kind(kind) if state.top(pile) is onto]
    for source, count in _places_of(card, state, action.source):
        for target in sorted(targets, key=lambda target: target != action.target):
            yield Move(source, target, count)


def _places_of(card: Card, state: State, likeliest: str) -> Iterator[tuple[str, int]]:
    """Each pile that holds the card, with how deep it lies."""
    for pile in (likeliest, *(pile.id for pile in state.piles if pile.id != likeliest)):
        if card in state[pile]:
            yield pile, state[pile][::-1].index(card) + 1


def goes_home(state: State, move: Move) -> bool:
    """Whether the move brings a card to the foundations."""
    return state.pile(move.target).kind is Kind.FOUNDATION and not leaves_home(state, move)


def leaves_home(state: State, move: Move) -> bool:
    """Whether the move takes a card off a foundation."""
    return state.pile(move.source).kind is Kind.FOUNDATION


def changes_columns(before: State, after: State) -> bool:
    """Whether any column differs."""
    return any(after[pile] != before[pile] for pile in before.of_kind(Kind.TABLEAU))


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
