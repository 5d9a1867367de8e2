"""Finding the slips in a typed board, and how like a game's own positions it looks.

No position that play can reach is refused.
"""

import random
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise, product

from solitaire_core.formats.deals import are_places, sample_deals
from solitaire_core.rules.rules import Rules
from solitaire_core.values import (
    Card,
    Click,
    InputError,
    Kind,
    Move,
    Pile,
    Stack,
    State,
    all_cards,
    hidden_count,
    is_cleared_run,
)
from solitaire_core.values.words import pile_name, tr

_MOST_NAMED = 8
_SAMPLE_DEALS = range(1, 101)
_SAMPLE_MOVES = 60


class Likeness(IntEnum):
    """How well a position suits a game, from the worst to having the very shape of its deal."""

    IMPOSSIBLE = 0
    MISBUILT = 1  # Only an unusual hook could have left such a pile.
    ODD = 2
    PLAUSIBLE = 3
    DEALT = 4


def missing_cards(state: State, rules: Rules) -> list[Card]:
    """The cards of the pack that the position lacks."""
    return list((Counter(rules.pack) - Counter(card.up() for card in all_cards(state))).elements())


def check_pack(
    state: State, rules: Rules, given: Sequence[tuple[int, Card]], advice: str = ""
) -> None:
    """Refuse a position that does not hold exactly the pack. `given` has each card's line.

    The `advice` is for a board whose only fault is that cards are missing.
    """
    wanted, found = Counter(rules.pack), Counter(card.up() for card in all_cards(state))
    if not found:
        raise InputError(tr("There is no board here: no line has cards such as t1: <JH> AS 8S"))
    faults = []
    for card in list(found - wanted)[:_MOST_NAMED]:
        numbers = sorted(number for number, each in given if each.up() is card)
        faults.append(_surplus(card, found[card], wanted[card], numbers))
    if missing := list(map(str, missing_cards(state, rules))):
        names = " ".join(missing[:_MOST_NAMED])
        if len(missing) > _MOST_NAMED:
            names = tr("{cards} and {more} more").format(
                cards=names, more=len(missing) - _MOST_NAMED
            )
        lack = tr("The board is missing {cards}").format(cards=names)
        faults += [lack, advice] if advice and not faults else [lack]
    if faults:
        raise InputError(". ".join(faults))


def check_pile(state: State, pile: Pile, rules: Rules) -> None:
    """Refuse a pile that is overfull, or a foundation out of order, if play cannot make it so."""
    fault = _pile_fault(state, pile, rules)
    if not fault or rules.model.may_fill(pile):
        return
    if not any(_pile_fault(rules.deal(number), pile, rules) for number in _SAMPLE_DEALS):
        raise InputError(fault)


def check_height(state: State, pile: Pile, rules: Rules) -> None:
    """Refuse more cards than are dealt to a pile on which play never leaves another."""
    count, most = len(state[pile]), pile.capacity or 1
    if count <= most or pile.kind in (Kind.STOCK, Kind.WASTE) or _may_grow(state, pile, rules):
        return
    if count <= len(sample_deals(rules)[0][pile]):
        return
    heights = {max(most, len(rules.deal(number)[pile])) for number in _SAMPLE_DEALS}
    most = heights.pop()
    if heights or (rules.model.may_fill(pile) and _is_seen_to_grow(pile, most, rules)):
        return
    reason = tr("There are {count} cards in {pile}, which holds {most}")
    raise InputError(reason.format(count=count, pile=pile_name(pile), most=most))


def is_pair(card: Card, onto: Card, pile: Pile, rules: Rules) -> bool:
    """Whether a part takes both away once the card is put on the other, in this pile.

    The position that it asks about lacks all other cards, so it is not for an opaque `settle`.
    """
    both = rules.empty.put(pile, [onto, card])
    return not rules.manager.settle(both, Move(pile.id, pile.id), lambda state: None)[-1][pile]


def likeness(state: State, rules: Rules) -> Likeness:
    """Judged by one deal of the game, so it is a guide and no proof."""
    deal = rules.deal(1)
    if list(map(_faces, state.stacks)) == list(map(_faces, deal.stacks)):
        return Likeness.DEALT
    if hidden_count(state) and not hidden_count(deal):
        return Likeness.IMPOSSIBLE
    for pile in state.piles:
        is_misbuilt = _pile_fault(state, pile, rules) and not is_cleared_run(state[pile])
        if is_misbuilt and not _pile_fault(deal, pile, rules):
            return Likeness.MISBUILT
    is_odd = any(_is_odd(state, pile, deal[pile], rules) for pile in state.piles)
    return Likeness.ODD if is_odd else Likeness.PLAUSIBLE


def _may_grow(state: State, pile: Pile, rules: Rules) -> bool:
    """Whether play might leave a card on one of the pile's, clicks on a table of places apart."""
    model, card_rules = rules.model, rules.card_rules(state.base_rank)
    if "settle" in model.opaque or model.takes_pairs(pile):
        return True
    if model.may_fill(pile) and not are_places(rules):
        return True
    if pile.capacity:
        return False
    cards, pack = [card.up() for card in state[pile]], list(dict.fromkeys(rules.pack))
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
            actions = rules.legal_moves(state)
            clicks = [action for action in actions if isinstance(action, Click)]
            if not actions:
                break
            state = rules.after(state, chance.choice(chance.choice([actions, clicks or actions])))
            if any(len(state[each]) > most for each in state.of_kind(pile.kind)):
                return True
    return False


def _faces(cards: Stack) -> list[bool]:
    return [card.face_up for card in cards]


def _is_odd(state: State, pile: Pile, dealt: Stack, rules: Rules) -> bool:
    """Whether the pile hides more than was dealt, or holds cards that no move would bring."""
    cards, card_rules = state[pile], rules.card_rules(state.base_rank)
    if _faces(cards).count(False) > _faces(dealt).count(False):
        return True
    if pile.kind is not Kind.TABLEAU or rules.model.may_fill(pile):
        return False
    return not all(
        card_rules.carries(pile.id, card.up(), onto.up())
        or any(card_rules.fits(id, card.up(), pile.id, onto.up()) for id in card_rules.sources)
        for onto, card in pairwise(cards[max(len(dealt) - 1, 0) :])
    )


def _surplus(card: Card, found: int, wanted: int, numbers: list[int]) -> str:
    places = ", ".join(tr("line {line}").format(line=number) for number in dict.fromkeys(numbers))
    if not wanted:
        return tr("{card} ({places}) is not in this game's pack").format(card=card, places=places)
    reason = tr("{card} is there {found} times ({places}), but the pack has {wanted}")
    return reason.format(card=card, found=found, places=places, wanted=wanted)


def _pile_fault(state: State, pile: Pile, rules: Rules) -> str | None:
    cards = state[pile]
    if pile.capacity is not None and len(cards) > pile.capacity:
        reason = tr("There are {count} cards in {pile}, which holds {most}")
        return reason.format(count=len(cards), pile=pile_name(pile), most=pile.capacity)
    if pile.kind is not Kind.FOUNDATION or pile.takes_groups or rules.model.takes_pairs(pile):
        return None
    fits = rules.card_rules(state.base_rank).fits
    for card, onto in zip(cards, (None, *cards), strict=False):
        sources = (source.id for source in state.piles if source is not pile)
        if not card.face_up or not any(fits(source, card, pile.id, onto) for source in sources):
            if onto is None:
                return tr("{card} cannot start {pile}").format(card=card, pile=pile_name(pile))
            reason = tr("{card} cannot lie on {onto} in {pile}")
            return reason.format(card=card, onto=onto, pile=pile_name(pile))
    return None
