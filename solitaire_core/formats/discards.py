"""The cards that a board leaves out, because they lie unseen in the game's one foundation.

A card that was forgotten is left out too, so they go there only if play could have put them there.
"""

from collections.abc import Callable, Sequence

from solitaire_core.formats.deals import sample_deals, starters
from solitaire_core.formats.ranges import is_pair
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Card, Kind, Pile, State
from solitaire_core.values.matching import distinct_choices


def with_discards(state: State, pile: Pile, missing: Sequence[Card], rules: Rules) -> State | None:
    """The position with the missing cards beneath those of the pile. None if that cannot be."""
    cards = [*missing, *state[pile]]
    card_rules, model = rules.card_rules(state.base_rank), rules.model
    sources = card_rules.widest_sources(other for other in state.piles if other is not pile)

    def follows(card: Card, onto: Card | None) -> bool:
        return any(card_rules.fits(source, card, pile.id, onto) for source in sources)

    if "settle" in model.opaque:
        return state.put(pile, cards)
    if model.takes_pairs(pile):
        paired = [card for card in cards if not follows(card, None)]
        return state.put(pile, cards) if _pair_off(paired, rules) else None
    if model.may_move_any_card or (model.may_fill(pile) and _has_drawn(state, rules)):
        return state.put(pile, cards)
    firsts = starters(rules).get(pile, ())[:1] or missing
    for index in (index for index, card in enumerate(missing) if card in firsts):
        if ordered := _in_sequence([cards[index], *cards[:index], *cards[index + 1 :]], follows):
            return state.put(pile, ordered)
    return None


def _has_drawn(state: State, rules: Rules) -> bool:
    deal = sample_deals(rules)[0]
    return any(len(state[stock]) < len(deal[stock]) for stock in state.of_kind(Kind.STOCK))


def _pair_off(cards: Sequence[Card], rules: Rules) -> bool:
    left, piles = list(cards), rules.empty.of_kind(Kind.TABLEAU)[:1]
    while left:
        card = left.pop()
        partners = (onto for pile in piles for onto in left if is_pair(card, onto, pile, rules))
        if not (partner := next(partners, None)):
            return False
        left.remove(partner)
    return True


def _in_sequence(cards: Sequence[Card], follows: Callable[[Card, Card], bool]) -> list[Card] | None:
    """An order in which each card follows the one before, with the first and the last in place.

    Trying orders would take too long. So each card gets a successor of its own, the first counting
    as the last one's. That makes rings, and two rings become one when they swap successors.
    """
    later = range(1, len(cards))
    choices = [[n for n in later if follows(cards[n], onto)] for onto in cards[:-1]] + [[0]]
    if (after := distinct_choices(choices)) is None:
        return None
    while True:
        ring = [0]
        while after[ring[-1]]:
            ring.append(after[ring[-1]])
        if len(ring) == len(cards):
            return [cards[index] for index in ring]
        pairs = ((a, b) for b in later if b not in ring for a in ring)
        swaps = ((a, b) for a, b in pairs if after[b] in choices[a] and after[a] in choices[b])
        if not (swap := next(swaps, None)):
            return None
        after[swap[0]], after[swap[1]] = after[swap[1]], after[swap[0]]
