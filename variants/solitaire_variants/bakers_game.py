"""Baker's Game: FreeCell, built down by suit."""

from solitaire_core import Card, Kind, Pile, down_by_suit, hookimpl
from solitaire_variants.freecell import FreeCell


class BakersGame(FreeCell):
    id = "bakers-game"
    name = "Baker's Game"
    summary = "FreeCell, built by suit"
    rules = FreeCell.rules.replace("the other colour", "the same suit")
    strategy = """
        Each card has just one place, so a card in a cell may stay there for long. Count the cells
        that a plan fills, and those that it frees.

        Look for a card that lies above a lower one of its suit. It has to move at least once.
    """

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_suit(card, onto) if pile.kind is Kind.TABLEAU else None
