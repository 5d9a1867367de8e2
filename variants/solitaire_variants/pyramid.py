"""Pyramid."""

from collections.abc import Iterator, Sequence

from solitaire_core import (
    KING,
    Card,
    DrawToWaste,
    Kind,
    Option,
    Pile,
    RemovePairs,
    State,
    Text,
    WinByClearing,
    deal_rows,
    hookimpl,
)
from solitaire_variants.clearing_score import ScoredByClearing

ROWS = 7


def pyramid() -> Iterator[Pile]:
    """One pile for each card, from the apex down. Each lies under two of the next row."""
    number = 0
    for row in range(1, ROWS + 1):
        for place in range(row):
            number += 1
            covers = (f"t{number + row}", f"t{number + row + 1}") if row < ROWS else ()
            yield Pile(f"t{number}", (ROWS - row) / 2 + place, (row - 1) / 2, covered_by=covers)


class Pyramid(ScoredByClearing):
    id = "pyramid"
    name = Text("Pyramid")
    summary = Text("Pair cards that add up to 13")
    well_known = True
    family = Text("Clearing", context="family")
    rules = Text("""
        Clear the pyramid by removing pairs of cards that add up to 13. An ace counts 1, a jack
        11 and a queen 12. Move a card onto its partner, and both leave. A king goes to the
        discard pile alone.

        You can use any card that no other covers, and the top card of the waste.

        Click the stock to turn a card onto the waste. Click the empty stock to turn the waste
        back over, as often as the options allow. You need not clear the stock or the waste.

        You score 1 for each card that leaves the pyramid. A win adds 1 for each card left in the
        stock and the waste.
    """)
    strategy = Text("""
        Pair two cards of the pyramid when you can, since the stock comes round again.

        A card cannot be paired with one that covers it. Before you spend a partner, count whether
        a card higher up has any other left.
    """)

    # Translators: the label for how often the waste may be turned back over.
    redeals = Option(Text("Redeals"), 2, 1, 0)

    def parts(self) -> list[object]:
        pairs = RemovePairs(lambda card, onto: card.rank + onto.rank == 13)
        return [DrawToWaste(redeals=self.redeals), pairs, WinByClearing()]

    @hookimpl
    def piles(self) -> list[Pile]:
        discard = Pile("f1", 6, 0, name=Text("the discard pile", context="pile"))
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), discard, *pyramid()]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[1] * 28)

    @hookimpl
    def can_start(self, pile: Pile, card: Card) -> bool:
        return pile.kind is Kind.FOUNDATION and card.rank == KING

    @hookimpl
    def can_stack(self, pile: Pile, card: Card) -> bool | None:
        return card.rank == KING if pile.kind is Kind.FOUNDATION else None
