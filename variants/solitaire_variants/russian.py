"""Russian: Yukon, built down by suit."""

from solitaire_core import Card, Kind, Pile, Text, down_by_suit, hookimpl
from solitaire_variants.yukon import Yukon


class Russian(Yukon):
    id = "russian"
    name = Text("Russian")
    summary = Text("Yukon, built by suit")
    other_names = Text("Russian Solitaire", context="other names")
    rules = Text("""
        Build the four foundations up by suit, from ace to king, one card at a time.

        In the columns, a card goes on one of the next higher rank and the same suit. Any
        face-up card can move, however deep it lies. Everything on it comes along, in order or
        not: only the card that you lift has to fit.

        Only a king, with whatever is on it, goes to an empty column. A face-down card turns up
        when it is uncovered. There is no stock.

        A foundation's top card may come back to a column, unless you turn that option off.
    """)

    strategy = Text("""
        Each card has just one place, so look for the ones whose place lies beneath them: such a
        card can only go home, or ride away on another.

        Turn up cards in the deepest columns first, and keep a space for a king that covers some.
    """)

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_suit(card, onto) if pile.kind is Kind.TABLEAU else None
