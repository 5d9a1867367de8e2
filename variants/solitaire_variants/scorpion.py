"""Scorpion."""

from collections.abc import Sequence

from solitaire_core import (
    KING,
    Card,
    ClearRuns,
    DealToColumns,
    Kind,
    Pile,
    State,
    Text,
    Variant,
    deal_rows,
    down_by_suit,
    foundations,
    hookimpl,
    tableau,
)
from solitaire_variants.yukon import GroupMove


class Scorpion(Variant):
    id = "scorpion"
    name = Text("Scorpion")
    summary = Text("Spider's goal with Yukon's moves")
    family = Text("Spider", context="family")
    rules = Text("""
        Build four runs in the columns, each of one suit, from king down to ace. A finished run
        at the top of a column leaves for a foundation by itself. Nothing else goes there.

        A card goes on the next higher card of its suit. Any face-up card can move, however deep
        it lies, and everything on it comes along. Only a king, with whatever is on it, goes to
        an empty column. A face-down card turns up when it is uncovered.

        Click the three spare cards, at any time, to deal them on the first three columns.
    """)

    strategy = Text("""
        A card that lies on the one it needs can only be carried off. Before each move, check that
        it does not tie such a knot.

        Free the four hidden piles first, and keep the spare cards until nothing else is left.
    """)

    def parts(self) -> list[object]:
        return [GroupMove(), DealToColumns(), ClearRuns()]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0), *foundations(4, x=3), *tableau(7)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, down=[3, 3, 3, 3, 0, 0, 0], up=[4, 4, 4, 4, 7, 7, 7])

    @hookimpl
    def can_start(self, pile: Pile, card: Card) -> bool | None:
        return card.rank == KING if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_suit(card, onto) if pile.kind is Kind.TABLEAU else None
