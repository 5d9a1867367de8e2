"""Baker's Dozen: Beleaguered Castle with thirteen columns that are never refilled."""

from collections.abc import Sequence

from solitaire_core import (
    KING,
    Card,
    Kind,
    Pile,
    State,
    Text,
    deal_rows,
    foundations,
    hookimpl,
    tableau,
)
from solitaire_variants.beleaguered_castle import BeleagueredCastle


class BakersDozen(BeleagueredCastle):
    id = "bakers-dozen"
    name = Text("Baker's Dozen")
    summary = Text("Thirteen columns, and spaces stay empty")
    rules = Text("""
        Build the four foundations up by suit, from ace to king.

        In the columns, a card goes on one of the next higher rank, in any suit. Cards move one at
        a time, and an empty column stays empty. The deal puts each king beneath its column.
    """)
    strategy = Text("""
        A column that is emptied is gone, so leave its last card until it can go home.

        A card that lies above a lower one of its own suit has to move. Find it a place early.
    """)

    @hookimpl
    def piles(self) -> list[Pile]:
        return [*foundations(4, x=9), *tableau(13)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        state = deal_rows(deck, state, up=[4] * 13)
        for column in state.of_kind(Kind.TABLEAU):
            state = state.put(column, sorted(state[column], key=lambda card: card.rank != KING))
        return state

    @hookimpl
    def can_start(self, pile: Pile) -> bool | None:
        return False if pile.kind is Kind.TABLEAU else None
