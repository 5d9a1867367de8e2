"""Common answers to "does `card` follow `onto`?". With `wrap`, king and ace are neighbours."""

from solitaire_core.values.cards import KING, Card


def down_by_rank(card: Card, onto: Card, *, wrap: bool = False) -> bool:
    """One rank lower, in any suit."""
    gap = onto.rank - card.rank
    return (gap % KING if wrap else gap) == 1


def down_by_suit(card: Card, onto: Card, *, wrap: bool = False) -> bool:
    """One rank lower, in the same suit."""
    return card.suit == onto.suit and down_by_rank(card, onto, wrap=wrap)


def down_by_alternate_colour(card: Card, onto: Card, *, wrap: bool = False) -> bool:
    """One rank lower, in the other colour."""
    return card.is_red != onto.is_red and down_by_rank(card, onto, wrap=wrap)


def up_by_suit(card: Card, onto: Card, *, wrap: bool = False) -> bool:
    """One rank higher, in the same suit."""
    return down_by_suit(onto, card, wrap=wrap)
