"""FreeCell."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    Kind,
    LimitByFreeCells,
    Option,
    Pile,
    State,
    Text,
    Variant,
    cells,
    deal_rows,
    down_by_alternate_colour,
    foundations,
    hookimpl,
    tableau,
)


class FreeCell(Variant):
    id = "freecell"
    name = Text("FreeCell")
    summary = Text("All face up, with cells to park cards in")
    well_known = True
    family = Text("FreeCell", context="family")
    rules = Text("""
        Build the four foundations up by suit, from ace to king.

        In the columns, a card goes on one of the next higher rank and the other colour. Any card
        goes to an empty column. Each free cell holds one card.

        A run moves in one go if the free cells and empty columns would let you move it card by
        card.
    """)

    strategy = Text("""
        Find the aces and twos first, and plan how to reach them before you move.

        Put a card in a cell only if you can see how it comes out. An empty column is worth more
        than a cell, since it doubles the run that you can move.
    """)

    # Translators: the label for how many there are.
    cells = Option(Text("Free cells"), 4, 3, 2, 1, inherited=False)

    def parts(self) -> list[object]:
        return [LimitByFreeCells()]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [*cells(self.cells), *foundations(4, x=4), *tableau(8)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[7, 7, 7, 7, 6, 6, 6, 6])

    @hookimpl
    def can_carry(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return self.can_stack(pile, card, onto)

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_alternate_colour(card, onto) if pile.kind is Kind.TABLEAU else None
