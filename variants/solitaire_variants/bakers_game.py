"""Baker's Game: FreeCell, built down by suit."""

from solitaire_core import Card, Kind, Pile, Text, down_by_suit, hookimpl
from solitaire_variants.freecell import FreeCell


class BakersGame(FreeCell):
    id = "bakers-game"
    name = Text("Baker's Game")
    summary = Text("FreeCell, built by suit")
    rules = Text("""
        Build the four foundations up by suit, from ace to king.

        In the columns, a card goes on one of the next higher rank and the same suit. Any card
        goes to an empty column. Each free cell holds one card.

        A run moves in one go if the free cells and empty columns would let you move it card by
        card.
    """)
    strategy = Text("""
        Each card has just one place, so a card in a cell may stay there for long. Count the cells
        that a plan fills, and those that it frees.

        Look for a card that lies above a lower one of its suit. It has to move at least once.
    """)

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_suit(card, onto) if pile.kind is Kind.TABLEAU else None
