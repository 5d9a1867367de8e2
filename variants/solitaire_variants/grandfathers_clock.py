"""Grandfather's Clock: Beleaguered Castle with a foundation for each hour."""

from collections.abc import Sequence

from solitaire_core import Card, Fan, Pile, State, Suit, Text, deal_rows, grid, hookimpl, up_by_suit
from solitaire_variants.beleaguered_castle import BeleagueredCastle

# From one o'clock round to twelve: the card that each foundation starts with, and where it lies.
RANKS = (10, 11, 12, 13, 2, 3, 4, 5, 6, 7, 8, 9)
SUITS = (Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS, Suit.CLUBS)
STARTERS = {f"f{hour}": Card(rank, SUITS[hour % 4]) for hour, rank in enumerate(RANKS, 1)}
ACROSS = (1, 2, 2.4, 2, 1, 0, -1, -2, -2.4, -2, -1, 0)
DOWN = (0.15, 0.5, 1.5, 2.5, 2.85, 3, 2.85, 2.5, 1.5, 0.5, 0.15, 0)


def _hour_name(hour: int) -> str:
    # Translators: the foundation at that hour of the clock face, as in "5♣ to 6 o'clock".
    return Text("{number} o'clock", plural="{number} o'clock", context="pile", count=hour)


class GrandfathersClock(BeleagueredCastle):
    id = "grandfathers-clock"
    name = Text("Grandfather's Clock")
    summary = Text("Build the twelve hours of a clock")
    rules = Text("""
        Build each foundation of the clock face up by suit, with the ace following the king, until
        its top card shows its hour. A jack is eleven, and a queen twelve.

        In the columns, a card goes on one of the next higher rank, in any suit. Cards move one at
        a time, and any card goes to an empty column.
    """)
    strategy = Text("""
        Each foundation needs only three or four cards, and nearly every deal can be won. Empty one
        column early, and use it to reach the cards that lie deepest.
    """)

    @hookimpl
    def piles(self) -> list[Pile]:
        places = enumerate(zip(ACROSS, DOWN, strict=True), 1)
        hours = [Pile(f"f{n}", 6.7 + x, y, name=_hour_name(n)) for n, (x, y) in places]
        return [*hours, *grid(Pile("t1", 0, 0, fan=Fan.DOWN), rows=2, columns=4, dy=2)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[5] * 8, starters=STARTERS)

    @hookimpl
    def can_start(self, pile: Pile, card: Card) -> bool | None:
        return card is STARTERS[pile.id] if pile.id in STARTERS else None

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        if pile.id in STARTERS:
            return onto.rank != pile.number and up_by_suit(card, onto, wrap=True)
        return super().can_stack(pile, card, onto)

    @hookimpl
    def label(self, state: State, pile: Pile) -> str | None:
        if pile.id not in STARTERS:
            return None
        if any(card.rank == pile.number for card in state[pile]):
            # Translators: said of a finished pile. It must fit on a card, so about ten letters.
            return Text("done", context="label")
        # Translators: it must fit on a card, so about ten letters.
        return Text("{count} o'clock", plural="{count} o'clock", context="label", count=pile.number)
