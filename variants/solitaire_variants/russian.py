"""Russian: Yukon, built down by suit."""

from solitaire_core import Card, Kind, Pile, down_by_suit, hookimpl
from solitaire_variants.yukon import Yukon


class Russian(Yukon):
    id = "russian"
    name = "Russian"
    rules = Yukon.rules.replace("the other colour", "the same suit")

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_suit(card, onto) if pile.kind is Kind.TABLEAU else None
