"""Monte Carlo."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    Kind,
    Pile,
    RemovePairs,
    State,
    Text,
    Variant,
    deal_rows,
    grid,
    hookimpl,
)


class MonteCarlo(Variant):
    id = "monte-carlo"
    name = Text("Monte Carlo")
    summary = Text("Pair neighbours of the same rank")
    other_names = Text("Weddings", context="other names")
    family = Text("Clearing", context="family")
    rules = Text("""
        Discard the whole pack, in pairs of one rank. The two cards must be neighbours: side by
        side, one above the other, or corner to corner. Move one onto the other, and both leave.

        Click the stock to close the gaps, even when it is empty. The cards move left and up, in
        reading order, and new ones fill the places at the end.
    """)
    strategy = Text("""
        You need not take every pair. Closing the gaps moves each card back by the number of gaps
        before it, so count which pairs would come together, and which would be parted.
    """)

    def parts(self) -> list[object]:
        return [RemovePairs(lambda card, onto: card.rank == onto.rank)]

    @hookimpl
    def piles(self) -> list[Pile]:
        name = Text("row {row}, place {column}", context="pile")
        places = grid(Pile("t1", 0, 0, name=name), rows=5, columns=5)
        discard = Pile("f1", 5.5, 2, name=Text("the discard pile", context="pile"))
        return [*places, Pile("s1", -1.5, 2), discard]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[1] * 25)

    @hookimpl
    def can_start(self) -> bool:
        return False

    @hookimpl
    def can_stack(self, pile: Pile, source: Pile) -> bool | None:
        return None if max(abs(pile.x - source.x), abs(pile.y - source.y)) == 1 else False

    @hookimpl
    def click(self, state: State) -> State:
        places = state.of_kind(Kind.TABLEAU)
        cards = [card for place in places for card in state[place]] + [*reversed(state["s1"])]
        for index, place in enumerate(places):
            state = state.put(place, [card.up() for card in cards[index : index + 1]])
        return state.put("s1", reversed(cards[len(places) :]))
