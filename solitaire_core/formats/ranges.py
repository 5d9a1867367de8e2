"""Refusing a board whose counts are beyond play: of cards on a pile, and of redeals.

Releases 1.0 and 1.1 let such boards through, so a stored game is not put to these checks.
"""

import random
from itertools import product
from math import ceil

from solitaire_core.formats.board_checks import overfull
from solitaire_core.formats.deals import MANY_DEALS, are_places, sample_deals
from solitaire_core.rules.effects import Deal, Refill
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Card, Click, InputError, Kind, Move, Pile, State
from solitaire_core.values.language import tr

_SAMPLE_MOVES = 60


def check_count(name: str, count: int, rules: Rules) -> None:
    """Refuse a count of redeals outside its range, unless a plugin's own code may set it."""
    most = rules.model.limits.get(name)
    if most is None or 0 <= count <= most or "settle" in rules.model.opaque:
        return
    if not any(deal.variable(name) for deal in sample_deals(rules)):
        reason = tr("{name} must be from 0 to {most} under these rules")
        if not most:
            reason = tr("{name} must be 0, since these rules count no redeals")
        raise InputError(reason.format(name=name, most=most))


def check_height(state: State, pile: Pile, rules: Rules) -> None:
    """Refuse more cards than are dealt to a pile on which no move leaves another."""
    count, room = len(state[pile]), pile.capacity or 1
    if count <= room or pile.kind in (Kind.STOCK, Kind.WASTE) or "settle" in rules.model.opaque:
        return
    stocks = _stocks_dealt_on(state, pile, rules)
    is_place = pile.kind is Kind.TABLEAU and not rules.model.takes_pairs(pile)
    if stocks is None and not ((is_place or pile.capacity) and are_places(rules)):
        return
    if not pile.capacity and _is_built_on(state, pile, rules):
        return

    def height(deal: State) -> int:
        rounds = (len(deal[stock]) / len(deal.of_kind(Kind.TABLEAU)) for stock in stocks or ())
        return max(room, len(deal[pile])) + sum(map(ceil, rounds))

    most = height(sample_deals(rules)[0])
    if count <= most or any(height(rules.deal(number)) != most for number in MANY_DEALS):
        return
    if stocks is None:
        may_grow = _is_seen_to_grow(pile, most, rules)
    else:
        may_grow = any(map(rules.model.tables(state.base_rank).takes_cards, stocks))
    if not may_grow:
        raise InputError(overfull(pile, count, most))


def is_pair(card: Card, onto: Card, pile: Pile, rules: Rules) -> bool:
    """Whether a part takes both away once the card is put on the other, in this pile.

    The position that it asks about lacks all other cards, so it is not for an opaque `settle`.
    """
    both = rules.empty.put(pile, [onto, card])
    return not rules.manager.settle(both, Move(pile.id, pile.id), lambda state: None)[-1][pile]


def _stocks_dealt_on(state: State, pile: Pile, rules: Rules) -> list[Pile] | None:
    """The stocks that deal on the pile. None if anything else but a move may add to its cards."""
    model = rules.model
    effects = [effect for effect in model.effects if effect.fills(pile)]
    if model.may_move_any_card or not all(isinstance(each, Deal | Refill) for each in effects):
        return None
    stocks = [state.pile(effect.stock) for effect in effects if isinstance(effect, Deal)]
    return None if any(map(model.may_fill, stocks)) else stocks


def _is_built_on(state: State, pile: Pile, rules: Rules) -> bool:
    """Whether a move might leave a card on one of those in the pile."""
    card_rules, pack = rules.card_rules(state.base_rank), list(dict.fromkeys(rules.pack))
    cards = [card.up() for card in state[pile]]
    others = [other for other in state.piles if other is not pile]
    for onto, source in product(cards, card_rules.widest_sources(others)):
        fitting = (card for card in pack if card_rules.fits(source, card, pile.id, onto))
        if not all(is_pair(card, onto, pile, rules) for card in fitting):
            return True
    riders = (card_rules.riders(other.id, onto).among(pack) for other in others for onto in cards)
    return pile.takes_groups and any(riders)


def _is_seen_to_grow(pile: Pile, most: int, rules: Rules) -> bool:
    """Only its own code can say what a click does, so it is tried after moves of all sorts."""
    chance = random.Random(0)
    for state in sample_deals(rules):
        for _ in range(_SAMPLE_MOVES):
            if not (actions := rules.legal_moves(state)):
                break
            clicks = [action for action in actions if isinstance(action, Click)]
            state = rules.after(state, chance.choice(chance.choice([actions, clicks or actions])))
            if any(len(state[each]) > most for each in state.of_kind(pile.kind)):
                return True
    return False
