"""Canfield."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    DrawToWaste,
    Fan,
    Kind,
    Pile,
    RefillFrom,
    State,
    Text,
    Variant,
    deal_rows,
    down_by_alternate_colour,
    foundations,
    hookimpl,
    tableau,
)


class Canfield(Variant):
    id = "canfield"
    name = Text("Canfield")
    summary = Text("A reserve of thirteen fills the spaces")
    other_names = Text("Demon", context="other names")
    family = Text("Stock and waste", context="family")
    rules = Text("""
        Build the four foundations up by suit, thirteen cards each, with the ace following the
        king. The card that is dealt to the first one gives the rank that starts them all.

        In the columns, a card goes on one of the next higher rank and the other colour, and a king
        on an ace, but nothing on a card of the starting rank. A run moves whole or in part.

        The top card of the reserve can be played, and fills an empty column at once. When the
        reserve is used up, any card or run goes there.

        Click the stock to turn three cards onto the waste, and the empty stock to turn the waste
        back over, as often as you like.
    """)
    strategy = Text("""
        The reserve is what loses games. Play from it before anything else, and empty columns to
        pull cards out of it.

        Each card that you take from the waste changes which ones you see on the next pass.
    """)

    def parts(self) -> list[object]:
        return [DrawToWaste(count=3), RefillFrom("r1")]

    @hookimpl
    def piles(self) -> list[Pile]:
        waste = Pile("w1", 1, 0, fan=Fan.RIGHT, shown=3)
        reserve = Pile("r1", 1, 1, turns_up=True, name=Text("the reserve", context="pile"))
        return [Pile("s1", 0, 0), waste, reserve, *foundations(4, x=3), *tableau(4, x=3)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        state = state.put("r1", [card.down() for card in deck[:13]]).put("f1", [deck[13]])
        return deal_rows(deck[14:], state.with_variable("base_rank", deck[13].rank), up=[1] * 4)

    @hookimpl
    def can_carry(self, pile: Pile, card: Card, onto: Card, base_rank: int) -> bool | None:
        return self.can_stack(pile, card, onto, base_rank)

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card, base_rank: int) -> bool | None:
        if pile.kind is not Kind.TABLEAU:
            return None
        return onto.rank != base_rank and down_by_alternate_colour(card, onto, wrap=True)
