"""Normandy: Easthaven with two packs. Its id and its class keep the name that was released."""

from collections.abc import Sequence

from solitaire_core import Card, Pile, State, Text, deal_rows, foundations, hookimpl, pack, tableau
from solitaire_variants.easthaven import Easthaven


class Gypsy(Easthaven):
    id = "gypsy"
    name = Text("Normandy")
    summary = Text("Two packs, and a stock dealt on the columns")
    # Translators: leave this as it is. It is only there for those who search by the old name.
    other_names = Text("Gypsy", context="other names")
    rules = Text("""
        With two packs, build the eight foundations up by suit, from ace to king.

        In the columns, a card goes on one of the next higher rank and the other colour. Cards in
        that order move together. Any card or run goes to an empty column. A foundation's top card
        may come back to a column.

        Click the stock to deal a card on every column. There is no redeal.
    """)
    strategy = Text("""
        An empty column is the tool for everything else. Make one early, and try to get it back
        after each deal.

        Take a card back from a foundation when it lets you move a run off a covered low card.
    """)

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0), *foundations(8, x=1), *tableau(8, x=0.5)]

    @hookimpl
    def cards(self) -> list[Card]:
        return pack() * 2

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, down=[1] * 8, up=[2] * 8)
