"""Finding the slips in a typed board, and how like a game's own positions it looks.

No position that play can reach is refused.
"""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise

from solitaire_core.formats.deals import MANY_DEALS
from solitaire_core.rules.rules import Rules
from solitaire_core.values import (
    Card,
    InputError,
    Kind,
    Pile,
    Stack,
    State,
    all_cards,
    hidden_count,
    is_cleared_run,
)
from solitaire_core.values.language import tr, trn
from solitaire_core.values.words import pile_name

_MOST_NAMED = 8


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
        # Translators: a "board" is a position typed as text. In every message, its labels and cards
        # (t1:, Foundations:, AS) stay as they are.
        raise InputError(tr("There is no board here: no line has cards such as t1: <JH> AS 8S"))
    faults = []
    for card in list(found - wanted)[:_MOST_NAMED]:
        numbers = sorted(number for number, each in given if each.up() is card)
        faults.append(_surplus(card, found[card], wanted[card], numbers))
    if missing := list(map(str, missing_cards(state, rules))):
        lack = _lack(missing)
        faults += [lack, advice] if advice and not faults else [lack]
    if faults:
        raise InputError(". ".join(faults))


def check_pile(state: State, pile: Pile, rules: Rules) -> None:
    """Refuse a pile that is overfull, or a foundation out of order, if play cannot make it so."""
    fault = _pile_fault(state, pile, rules)
    if not fault or rules.model.may_fill(pile):
        return
    if not any(_pile_fault(rules.deal(number), pile, rules) for number in MANY_DEALS):
        raise InputError(fault)


def overfull(pile: Pile, count: int, most: int) -> str:
    """The fault of a pile with too many cards."""
    return trn(
        "There is {count} card in {pile}, which holds {most}",
        "There are {count} cards in {pile}, which holds {most}",
        count,
    ).format(count=count, pile=pile_name(pile), most=most)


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


def _lack(missing: Sequence[str]) -> str:
    names, more = " ".join(missing[:_MOST_NAMED]), len(missing) - _MOST_NAMED
    # Translators: {cards} is one or more cards as a board writes them: AS TH.
    words = trn("The board is missing {cards}", "The board is missing {cards}", len(missing))
    if more > 0:
        words = trn(
            "The board is missing {cards} and {count} more",
            "The board is missing {cards} and {count} more",
            more,
        )
    return words.format(cards=names, count=more)


def _surplus(card: Card, found: int, wanted: int, numbers: list[int]) -> str:
    # Translators: a line of text. {places} in the next two messages is a list of these.
    places = ", ".join(tr("line {line}").format(line=number) for number in dict.fromkeys(numbers))
    if not wanted:
        return tr("{card} ({places}) is not in this game's pack").format(card=card, places=places)
    reason = trn(
        "{card} is there {count} time ({places}), but the pack has {wanted}",
        "{card} is there {count} times ({places}), but the pack has {wanted}",
        found,
    )
    return reason.format(card=card, count=found, places=places, wanted=wanted)


def _pile_fault(state: State, pile: Pile, rules: Rules) -> str | None:
    cards = state[pile]
    if pile.capacity is not None and len(cards) > pile.capacity:
        return overfull(pile, len(cards), pile.capacity)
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
