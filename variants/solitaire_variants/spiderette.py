"""Spiderette: Spider with one pack."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    Option,
    Pile,
    State,
    deal_rows,
    foundations,
    hookimpl,
    pack,
    tableau,
)
from solitaire_variants.spider import SUITS, Spider


class Spiderette(Spider):
    id = "spiderette"
    name = "Spiderette"
    summary = "Spider with one pack"
    rules = Spider.rules.replace("eight runs", "four runs")
    strategy = """
        The short columns on the left are your best hope of a space. Clear one before you deal.

        With four suits, each card has only one place in its own suit, so mix suits only to turn up
        a card.
    """

    suits = Option("Suits", 4, 2, 1)
    deal_on_spaces = Spider.deal_on_spaces

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0), *foundations(4, x=3), *tableau(7)]

    @hookimpl
    def cards(self) -> list[Card]:
        return pack(SUITS[self.suits])

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, down=range(7), up=[1] * 7)
