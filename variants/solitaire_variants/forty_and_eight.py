"""Forty and Eight: Forty Thieves with eight columns and a redeal."""

from solitaire_core import (
    Card,
    DrawToWaste,
    Fan,
    LimitByFreeCells,
    Pile,
    Text,
    foundations,
    hookimpl,
    tableau,
)
from solitaire_variants.forty_thieves import FortyThieves


class FortyAndEight(FortyThieves):
    id = "forty-and-eight"
    name = Text("Forty and Eight")
    summary = Text("Forty Thieves with a redeal")
    other_names = Text("40 and 8", context="other names")
    rules = Text("""
        With two packs, build the eight foundations up by suit, from ace to king.

        In the columns, a card goes on the next higher card of its suit. Any card goes to an empty
        column. A run moves in one go if the empty columns would let you move it card by card.

        Click the stock to turn a card onto the waste, whose top card can be played. You may turn
        the waste back over once.
    """)
    strategy = Text("""
        Spend the first pass on emptying columns and starting the foundations, and leave high cards
        in the waste. They come round again, when you have room for them.
    """)

    def parts(self) -> list[object]:
        return [DrawToWaste(redeals=1), LimitByFreeCells()]

    @hookimpl
    def piles(self) -> list[Pile]:
        waste = Pile("w1", 1, 0, fan=Fan.RIGHT)
        return [Pile("s1", 0, 0), waste, *foundations(8, x=2), *tableau(8, x=1)]

    @hookimpl
    def can_carry(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return self.can_stack(pile, card, onto)
