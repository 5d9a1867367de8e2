"""Black Hole: Golf with no stock."""

from collections.abc import Sequence

from solitaire_core import ACE, Card, Fan, Pile, State, Suit, Text, deal_rows, hookimpl
from solitaire_variants.golf import Golf


class BlackHole(Golf):
    id = "black-hole"
    name = Text("Black Hole")
    summary = Text("Golf with no stock, all face up")
    rules = Text("""
        Put every card in the black hole, which starts with the ace of spades.

        The top card of a pile goes there if it is one rank higher or lower than the last one, in
        any suit. Kings and aces are neighbours. There is no other move.

        You score 1 for each card that goes in.
    """)
    strategy = Text("""
        Every rank is a bridge between its two neighbours, and can be crossed only four times. Go
        round in one direction, and turn back only when that frees a card which you need.

        Start early on a pile that holds two cards of one rank: it takes two rounds to clear.
    """)

    wrap = True

    def parts(self) -> list[object]:
        return []

    @hookimpl
    def piles(self) -> list[Pile]:
        places = [(x, y) for y in (0, 1.55) for x in range(9) if (x, y) != (4, 0)]
        name = Text("pile {number}", context="pile")
        piles = [
            Pile(f"t{n}", x, y, fan=Fan.DOWN, capacity=3, name=name)
            for n, (x, y) in enumerate(places, 1)
        ]
        return [*piles, Pile("f1", 4, 0.2, name=Text("the black hole", context="pile"))]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[3] * 17, starters={"f1": Card(ACE, Suit.SPADES)})

    @hookimpl
    def label(self, pile: Pile) -> str | None:
        # Translators: it must fit on a card, so about ten letters.
        return Text("black hole", context="label") if pile.id == "f1" else None
