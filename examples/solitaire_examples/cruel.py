"""Cruel."""

from collections.abc import Sequence

from solitaire_core import (
    ACE,
    Card,
    Fan,
    Kind,
    Option,
    Pile,
    Redeal,
    State,
    Suit,
    Text,
    Variant,
    down_by_suit,
    foundations,
    hookimpl,
    row,
)


def in_fours(cards: Sequence[Card], state: State) -> State:
    for index, column in enumerate(state.of_kind(Kind.TABLEAU)):
        state = state.put(column, cards[4 * index : 4 * index + 4])
    return state


def gathered(state: State, shuffle: object) -> State:
    return in_fours([card for each in state.of_kind(Kind.TABLEAU) for card in state[each]], state)


class Cruel(Variant):
    id = "cruel"
    name = Text("Cruel")
    family = Text("Open", context="family")
    rules = Text("""
        Build the four foundations up by suit, from the aces to the kings.

        The top card of a column goes on the next higher card of its suit. An empty column stays
        empty. A redeal keeps the cards in their order, and lays them out in fours again.
    """)

    redeals = Option(Text("Redeals"), 20, 10, 5)

    def parts(self) -> list[object]:
        return [Redeal(times=self.redeals, rearrange=gathered)]

    @hookimpl
    def piles(self) -> list[Pile]:
        # Translators: it stands in sentences, such as "Click the redeal button".
        button = Pile("s1", 0, 0, name=Text("the redeal button"))
        return [button, *foundations(4, x=8), *row(Pile("t1", 0, 1, fan=Fan.DOWN), 12)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        for suit, foundation in zip(Suit, state.of_kind(Kind.FOUNDATION), strict=True):
            state = state.add(foundation, [Card(ACE, suit)])
        return in_fours([card for card in deck if card.rank != ACE], state)

    @hookimpl
    def can_start(self, pile: Pile) -> bool | None:
        return False if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_suit(card, onto) if pile.kind is Kind.TABLEAU else None
