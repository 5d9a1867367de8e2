"""Russian: Yukon, built down by suit."""

from solitaire_core import Card, Kind, Pile, down_by_suit, hookimpl
from solitaire_variants.yukon import Yukon


class Russian(Yukon):
    id = "russian"
    name = "Russian"
    summary = "Yukon, built by suit"
    other_names = "Russian Solitaire"
    rules = Yukon.rules.replace("the other colour", "the same suit")

    strategy = """
        Each card has just one place, so look for the ones whose place lies beneath them: such a
        card can only go home, or ride away on another.

        Turn up cards in the deepest columns first, and keep a space for a king that covers some.
    """

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_suit(card, onto) if pile.kind is Kind.TABLEAU else None
