"""Mod3."""

from collections.abc import Iterator, Sequence
from itertools import product

from solitaire_core import (
    ACE,
    KING,
    Card,
    DealToColumns,
    Fan,
    Kind,
    Pile,
    RefillFrom,
    State,
    Text,
    Variant,
    deal_rows,
    hookimpl,
    pack,
    tableau,
    up_by_suit,
)


def first_rank(pile: Pile) -> int:
    """The rank that starts a foundation: two, three or four by its row, or else an ace."""
    return ACE if pile.id == "f25" else int(pile.y) + 2


def grid() -> Iterator[Pile]:
    """A dealt card that does not start its foundation lies on it, as a reserve of one card."""
    for number, (y, x) in enumerate(product(range(3), range(8)), 1):
        name = Text("row {row}, place {column}", context="pile", row=y + 1, column=x + 1)
        yield Pile(f"f{number}", x, y, fan=Fan.DOWN, covered_by=(f"r{number}",), name=name)
        yield Pile(f"r{number}", x, y, capacity=1, name=name)


class Mod3(Variant):
    id = "mod3"
    name = Text("Mod3")
    summary = Text("Fill three rows that count in threes")
    # Translators: the cards show J, Q, K and A in every language.
    rules = Text("""
        With two packs, fill the three upper rows with piles of one suit, in steps of three: 2, 5,
        8, J in the first row, 3, 6, 9, Q in the second and 4, 7, 10, K in the third. An empty place
        takes its row's first rank. Nothing goes on a card that was dealt out of place. Aces go to
        their own pile.

        Any top card can move, but nothing is built in the columns below. An empty column gets
        a card from the stock at once, and takes any card when the stock is used up.

        Click the stock to deal a card on every column. There is no redeal.
    """)
    strategy = Text("""
        Clear the misplaced cards out of the rows first: each keeps a whole pile from starting.

        When twins want the same place, take the one in the rows, or the one that empties a column.
    """)

    def parts(self) -> list[object]:
        return [DealToColumns(), RefillFrom("s1")]

    @hookimpl
    def piles(self) -> list[Pile]:
        aces = Pile("f25", 8.4, 0, name=Text("the ace pile", context="pile"))
        return [*grid(), aces, *tableau(8, y=3.15), Pile("s1", 8.4, 3.15)]

    @hookimpl
    def cards(self) -> list[Card]:
        return pack() * 2

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        for card, pile in zip(deck[:24], state.of_kind(Kind.FOUNDATION), strict=False):
            state = state.add(pile if card.rank == first_rank(pile) else f"r{pile.number}", [card])
        return deal_rows(deck[24:], state, up=[1] * 8)

    @hookimpl
    def can_lift(self, pile: Pile, card: Card) -> bool | None:
        return card.rank != ACE if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def can_start(self, pile: Pile, card: Card) -> bool | None:
        return card.rank == first_rank(pile) if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        if pile.kind is not Kind.FOUNDATION:
            return None
        if pile.id == "f25":
            return card.rank == ACE
        is_in_row = onto.rank in range(first_rank(pile), KING, 3)
        return is_in_row and up_by_suit(card, onto, step=3)
