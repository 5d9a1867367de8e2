"""Australian: Russian, with a stock."""

from collections.abc import Sequence

from solitaire_core import Card, DrawToWaste, Option, Pile, State, Text, deal_rows, hookimpl
from solitaire_variants.russian import Russian


class Australian(Russian):
    id = "australian"
    name = Text("Australian")
    summary = Text("Yukon by suit, face up, with a stock")
    other_names = Text("Australian Patience", context="other names")
    rules = Text("""
        Build the four foundations up by suit, from ace to king.

        In the columns, a card goes on the next higher card of its suit. Any card can move, and
        everything on it comes along. Only a king goes to an empty column.

        Click the stock to turn a card onto the waste, whose top card can be played. There is no
        redeal.
    """)
    strategy = Text("""
        You see each stock card once, so make every useful move before you turn the next.

        Have a space ready for the kings still to come. A king that is stuck in the waste shuts in
        every card beneath it.
    """)

    take_back = Option(Text("Cards may come back from the foundations"), False, True)

    def parts(self) -> list[object]:
        return [*super().parts(), DrawToWaste(redeals=0)]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), *super().piles()]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[4] * 7)
