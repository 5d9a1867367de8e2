"""Simple Simon: Spiderette with every card dealt face up."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    ClearRuns,
    Pile,
    State,
    Text,
    deal_rows,
    foundations,
    hookimpl,
    tableau,
)
from solitaire_variants.spiderette import Spiderette


class SimpleSimon(Spiderette):
    id = "simple-simon"
    name = Text("Simple Simon")
    summary = Text("Spider with one pack, all face up")
    rules = Text("""
        Build four runs in the columns, each of one suit, from king down to ace. A finished run
        leaves for a foundation by itself.

        A card goes on one of the next higher rank, in any suit, but only a run of one suit moves
        together. Any card goes to an empty column. There is no stock.

        You start with 500 points. Each move costs 1, and each finished run adds 100.
    """)
    strategy = Text("""
        Everything is in sight, so plan before you move. Empty the short columns on the right
        first: with two spaces, almost any mixed run can be sorted.

        A king can only go to a space, and keeps it. Move one only when that frees much.
    """)

    suits = 4

    def parts(self) -> list[object]:
        return [ClearRuns()]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [*foundations(4, x=6), *tableau(10)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[8, 8, 8, 7, 6, 5, 4, 3, 2, 1])
