"""Seahaven Towers: Baker's Game with ten columns, and kings to spaces."""

from collections.abc import Sequence

from solitaire_core import (
    KING,
    Card,
    Kind,
    Pile,
    State,
    Text,
    cells,
    deal_rows,
    foundations,
    hookimpl,
    tableau,
)
from solitaire_variants.bakers_game import BakersGame


class Seahaven(BakersGame):
    id = "seahaven"
    name = Text("Seahaven Towers")
    summary = Text("FreeCell by suit, with ten columns")
    rules = Text("""
        Build the four foundations up by suit, from ace to king.

        In the columns, a card goes on the next higher card of its suit. Only a king, with its run,
        goes to an empty column. Each free cell holds one card, and some start full.

        A run moves in one go if the free cells would let you move it card by card.
    """)
    strategy = Text("""
        A space is no use without a king, so cells are your only room. Start a plan only if it ends
        with as many free as before.

        A long run is hard to move again. Build it on a king, or on cards that you will not need
        soon.
    """)

    @hookimpl
    def piles(self) -> list[Pile]:
        return [*cells(4), *foundations(4, x=6), *tableau(10)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[5] * 10, also={Kind.CELL: [1, 1, 0, 0]})

    @hookimpl
    def can_start(self, pile: Pile, card: Card) -> bool | None:
        return card.rank == KING if pile.kind is Kind.TABLEAU else None
