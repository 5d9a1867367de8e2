"""Spider."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    ClearRuns,
    DealToColumns,
    Kind,
    Option,
    Pile,
    State,
    Suit,
    Variant,
    deal_rows,
    down_by_rank,
    down_by_suit,
    foundations,
    hookimpl,
    pack,
    tableau,
)

SUITS = {1: [Suit.SPADES] * 4, 2: [Suit.HEARTS, Suit.SPADES] * 2, 4: list(Suit)}


class Spider(Variant):
    id = "spider"
    name = "Spider"
    rules = """
        Build eight runs in the columns, each of one suit, from king down to ace. A finished run
        leaves for a foundation by itself.

        A card goes on one of the next higher rank, in any suit, but only a run of one suit moves
        together. Any card goes to an empty column. A face-down card turns up when it is
        uncovered.

        Click the stock to deal a card on every column. You cannot deal while a column is empty.
    """

    suits = Option("Suits", 1, 2, 4)

    def parts(self) -> list[object]:
        return [DealToColumns(allow_empty_columns=False), ClearRuns()]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0), *foundations(8, x=2), *tableau(10)]

    @hookimpl
    def cards(self) -> list[Card]:
        return pack(SUITS[self.suits]) * 2

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, down=[5] * 4 + [4] * 6, up=[1] * 10)

    @hookimpl
    def can_carry(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_suit(card, onto) if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_rank(card, onto) if pile.kind is Kind.TABLEAU else None
