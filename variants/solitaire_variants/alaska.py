"""Alaska: Russian, built up as well as down."""

from solitaire_core import Card, Kind, Option, Pile, Text, down_by_suit, hookimpl, up_by_suit
from solitaire_variants.russian import Russian


class Alaska(Russian):
    id = "alaska"
    name = Text("Alaska")
    summary = Text("Yukon by suit, built up or down")
    rules = Text("""
        Build the four foundations up by suit, from ace to king.

        In the columns, a card goes on the next higher or the next lower card of its suit. King and
        ace are not neighbours. Any face-up card can move, and everything on it comes along.

        Only a king goes to an empty column. A face-down card turns up when it is uncovered.
    """)
    strategy = Text("""
        Most cards have two places, so a run can be turned round. Use that to lift a card off the
        hidden ones, and to get low cards back on top.

        A run that was built upwards buries its lowest card. Know how you will undo it.
    """)

    take_back = Option(Text("Cards may come back from the foundations"), False, True)

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        is_next = down_by_suit(card, onto) or up_by_suit(card, onto)
        return is_next if pile.kind is Kind.TABLEAU else None
