"""Spiderette: Spider with one pack."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    Option,
    Pile,
    State,
    Text,
    deal_rows,
    foundations,
    hookimpl,
    pack,
    tableau,
)
from solitaire_variants.spider import SUITS, Spider


class Spiderette(Spider):
    id = "spiderette"
    name = Text("Spiderette")
    summary = Text("Spider with one pack")
    rules = Text("""
        Build four runs in the columns, each of one suit, from king down to ace. A finished run
        leaves for a foundation by itself.

        A card goes on one of the next higher rank, in any suit, but only a run of one suit moves
        together. Any card goes to an empty column. A face-down card turns up when it is
        uncovered.

        Click the stock to deal a card on every column. You cannot deal while a column is empty,
        unless you turn that option on.

        You start with 500 points. Each move or deal costs 1, and each finished run adds 100.
    """)
    strategy = Text("""
        The short columns on the left are your best hope of a space. Clear one before you deal.

        With four suits, each card has only one place in its own suit, so mix suits only to turn up
        a card.
    """)

    suits = Option(Text("Suits"), 4, 2, 1)
    deal_on_spaces = Spider.deal_on_spaces

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0), *foundations(4, x=3), *tableau(7)]

    @hookimpl
    def cards(self) -> list[Card]:
        return pack(SUITS[self.suits])

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, down=range(7), up=[1] * 7)
