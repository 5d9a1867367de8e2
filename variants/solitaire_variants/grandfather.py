"""Grandfather: Russian, dealt in a zigzag, with two redeals."""

from collections.abc import Iterable, Sequence
from itertools import chain, cycle

from solitaire_core import Card, Kind, Option, Pile, Redeal, State, Text, hookimpl
from solitaire_variants.russian import Russian

# The columns that each row is dealt on. Its first card lies face up, and the others face down.
ZIGZAG = ("1234567", "765432", "23456", "6543", "345", "54", "4")


def laid_out(cards: Iterable[Card], state: State) -> State:
    """The zigzag, and then face-up rows on all columns but the first."""
    hidden = ((column, column == line[0]) for line in ZIGZAG for column in line)
    places = chain(hidden, ((column, True) for column in cycle("234567")))
    for card, (column, is_up) in zip(cards, places, strict=False):
        state = state.add(f"t{column}", [card.up() if is_up else card.down()])
    return state


def gathered(state: State, shuffle: object) -> State:
    cards: list[Card] = []
    for column in state.of_kind(Kind.TABLEAU):
        cards += reversed(state[column])
        state = state.put(column, [])
    return laid_out(cards, state)


class Grandfather(Russian):
    id = "grandfather"
    name = Text("Grandfather")
    summary = Text("Yukon by suit, with two redeals")
    rules = Text("""
        Build the four foundations up by suit, from ace to king.

        In the columns, a card goes on the next higher card of its suit. Any face-up card can move,
        and everything on it comes along. Only a king goes to an empty column.

        You may redeal twice. The columns are picked up from left to right, each from its top card
        down, and dealt again in the same pattern, with no shuffle.
    """)
    strategy = Text("""
        Send home all that you can before a redeal, since those cards stay there.

        The cards on the left are picked up first, and mostly land face down. Gather the low cards
        that you need next on the right, so that they come back on top.
    """)

    take_back = Option(Text("Cards may come back from the foundations"), False, True)

    def parts(self) -> list[object]:
        return [*super().parts(), Redeal(times=2, rearrange=gathered)]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0, name=Text("the redeal button", context="pile")), *super().piles()]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return laid_out(deck, state)
