"""Easthaven."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    DealToColumns,
    Kind,
    Pile,
    State,
    Text,
    Variant,
    deal_rows,
    down_by_alternate_colour,
    foundations,
    hookimpl,
    tableau,
)


class Easthaven(Variant):
    id = "easthaven"
    name = Text("Easthaven")
    summary = Text("Klondike with a stock dealt on the columns")
    family = Text("Stock and waste", context="family")
    rules = Text("""
        Build the foundations up by suit, from ace to king.

        In the columns, a card goes on one of the next higher rank and the other colour. Cards in
        that order move together. Any card or run goes to an empty column. A foundation's top card
        may come back to a column.

        Click the stock to deal a card on every column. There is no redeal.
    """)
    strategy = Text("""
        Each deal covers your runs, so turn up all the cards that you can before it.

        Keep a low card in play if one that is still to come may need it as a place.
    """)

    def parts(self) -> list[object]:
        return [DealToColumns()]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0), *foundations(4, x=3), *tableau(7)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, down=[2] * 7, up=[1] * 7)

    @hookimpl
    def can_lift(self, pile: Pile) -> bool | None:
        return True if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def can_carry(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return self.can_stack(pile, card, onto)

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_alternate_colour(card, onto) if pile.kind is Kind.TABLEAU else None
