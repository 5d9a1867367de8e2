"""Forty Thieves."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    DrawToWaste,
    Kind,
    Pile,
    State,
    Text,
    Variant,
    deal_rows,
    down_by_suit,
    foundations,
    hookimpl,
    pack,
    tableau,
)


class FortyThieves(Variant):
    id = "forty-thieves"
    name = Text("Forty Thieves")
    summary = Text("Two packs by suit, one card at a time")
    other_names = Text("40 Thieves, Napoleon at St Helena, Big Forty", context="other names")
    well_known = True
    family = Text("Stock and waste", context="family")
    rules = Text("""
        With two packs, build the eight foundations up by suit, from ace to king.

        In the columns, a card goes on the next higher card of its suit. Cards move one at a time.
        Any card goes to an empty column.

        Click the stock to turn a card onto the waste, whose top card can be played. There is no
        redeal.
    """)
    strategy = Text("""
        Empty a column as soon as you can, even if that means letting some waste cards go by.

        Remember the low cards that are buried in the waste: the spaces are for digging back to
        them at the end.
    """)

    def parts(self) -> list[object]:
        return [DrawToWaste(redeals=0)]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), *foundations(8, x=2), *tableau(10)]

    @hookimpl
    def cards(self) -> list[Card]:
        return pack() * 2

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[4] * len(state.of_kind(Kind.TABLEAU)))

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_suit(card, onto) if pile.kind is Kind.TABLEAU else None
