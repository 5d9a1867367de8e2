"""Golf."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    DrawToWaste,
    Kind,
    Option,
    Pile,
    State,
    Text,
    WinByClearing,
    deal_rows,
    down_by_rank,
    hookimpl,
    tableau,
    up_by_rank,
)
from solitaire_variants.clearing_score import ScoredByClearing


class Golf(ScoredByClearing):
    id = "golf"
    name = Text("Golf")
    summary = Text("Clear the table, one rank up or down")
    well_known = True
    # Translators: the games that are won by clearing the table.
    family = Text("Clearing", context="family")
    rules = Text("""
        Clear the seven columns. The top card of a column goes on the discard pile if it is one
        rank higher or lower than the card there, in any suit. Nothing goes back to a column.

        Click the stock to turn its next card onto the discard pile. There is no redeal.

        Kings and aces are not neighbours, unless you turn that option on.

        You score 1 for each card that you clear. A win adds 1 for each card left in the stock.
    """)
    strategy = Text("""
        Look for the longest chain before you take a card, and prefer the longer columns.

        A king can only follow a queen, and an ace a two. Count them, and do not waste the queens
        and twos that they need.
    """)

    wrap = Option(Text("Kings and aces are neighbours"), False, True)

    def parts(self) -> list[object]:
        return [DrawToWaste(waste="f1", redeals=0), WinByClearing()]

    @hookimpl
    def piles(self) -> list[Pile]:
        discard = Pile("f1", 1, 0, name=Text("the discard pile", context="pile"))
        return [Pile("s1", 0, 0), discard, *tableau(7)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck[:-1], state, up=[5] * 7).add("f1", deck[-1:])

    @hookimpl
    def can_start(self) -> bool:
        return False

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        if pile.kind is not Kind.FOUNDATION:
            return None
        return down_by_rank(card, onto, wrap=self.wrap) or up_by_rank(card, onto, wrap=self.wrap)
