"""Double Yukon: Yukon with two packs."""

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
from solitaire_variants.yukon import Yukon


class DoubleYukon(Yukon):
    id = "double-yukon"
    name = Text("Double Yukon")
    summary = Text("Yukon with two packs and ten columns")
    rules = Text("""
        With two packs, build the eight foundations up by suit, from ace to king.

        In the ten columns, a card goes on one of the next higher rank and the other colour. Any
        face-up card can move, and everything on it comes along.

        Only a king goes to an empty column. A face-down card turns up when it is uncovered.
    """)
    strategy = Text("""
        Four cards fit each place. Give it to the one that covers the most hidden cards.

        Empty the first two columns early: there are eight kings, and most start in the way.
    """)

    take_back = Option(Text("Cards may come back from the foundations"), False, True)

    @hookimpl
    def piles(self) -> list[Pile]:
        return [*foundations(8, x=2), *tableau(10)]

    @hookimpl
    def cards(self) -> list[Card]:
        return pack() * 2

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, down=[*range(9), 8], up=[6] * 10)
