"""What a game's deals have in common, which a board may take for granted."""

from collections import Counter
from functools import lru_cache

from solitaire_core.rules.rules import Rules
from solitaire_core.values import Fan, Kind, Pile, Stack, State

# Those that are looked through before a board is refused as unlike any deal.
MANY_DEALS = range(1, 101)


@lru_cache(maxsize=1)
def sample_deals(rules: Rules) -> list[State]:
    """A few deals, which stand for the rest."""
    return [rules.deal(number) for number in range(1, 6)]


def are_places(rules: Rules) -> bool:
    """Whether the tableau is a shape or a grid of single cards, and no columns."""
    piles = rules.empty.of_kind(Kind.TABLEAU)
    if any(pile.fan is not Fan.NONE for pile in piles):
        return False
    return max((len(deal[pile]) for pile in piles for deal in sample_deals(rules)), default=0) == 1


def starters(rules: Rules) -> dict[Pile, Stack]:
    """The foundations that get the same cards in every deal, with those cards."""
    first, *others = sample_deals(rules)
    return {
        pile: first[pile]
        for pile in first.of_kind(Kind.FOUNDATION)
        if first[pile] and all(Counter(deal[pile]) == Counter(first[pile]) for deal in others)
    }


def dealt_columns(rules: Rules) -> list[Stack]:
    """The tableau of one deal."""
    deal = sample_deals(rules)[0]
    return [deal[pile] for pile in deal.of_kind(Kind.TABLEAU)]


def has_one_shape(rules: Rules) -> bool:
    """Whether each deal puts as many cards on each pile of the tableau."""
    piles = rules.empty.of_kind(Kind.TABLEAU)
    return len({tuple(len(deal[pile]) for pile in piles) for deal in sample_deals(rules)}) == 1
