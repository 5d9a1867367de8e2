"""Beleaguered Castle."""

from collections.abc import Sequence

from solitaire_core import (
    ACE,
    Card,
    Fan,
    Kind,
    Pile,
    State,
    Suit,
    Text,
    Variant,
    deal_rows,
    down_by_rank,
    grid,
    hookimpl,
)


class BeleagueredCastle(Variant):
    id = "beleaguered-castle"
    name = Text("Beleaguered Castle")
    summary = Text("All face up, one card at a time")
    other_names = Text("Sham Battle, Laying Siege", context="other names")
    # Translators: the games in which every card is face up from the start.
    family = Text("Open", context="family")
    rules = Text("""
        Build the four foundations up by suit, from the aces in the middle to the kings.

        In the rows on either side, the outer card can move. It goes on one of the next higher
        rank, in any suit. Cards move one at a time, and any card goes to an empty row.
    """)
    strategy = Text("""
        Work out how to empty a row before your first move. Without a space, few deals get far.

        Keep the foundations level: a card that has gone home is no longer a place for another.
    """)

    @hookimpl
    def piles(self) -> list[Pile]:
        name = Text("row {number}", context="pile")
        left = grid(Pile("t1", 0, 0, fan=Fan.LEFT, name=name), rows=4)
        right = grid(Pile("t5", 2.2, 0, fan=Fan.RIGHT, name=name), rows=4)
        return [*left, *grid(Pile("f1", 1.1, 0), rows=4), *right]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        aces = {f"f{suit + 1}": Card(ACE, suit) for suit in Suit}
        return deal_rows(deck, state, up=[6] * 8, starters=aces)

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_rank(card, onto) if pile.kind is Kind.TABLEAU else None
