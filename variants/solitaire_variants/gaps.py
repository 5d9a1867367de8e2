"""Gaps."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain

from solitaire_core import (
    ACE,
    Action,
    Card,
    Kind,
    Move,
    Pile,
    Redeal,
    State,
    Text,
    Variant,
    grid,
    hookimpl,
    up_by_suit,
)

ROWS = [[f"t{13 * y + x + 1}" for x in range(13)] for y in range(4)]
_WRONG_GAP = Text("A card needs a gap just after the next lower card of its suit")


def in_order(state: State, line: Sequence[str]) -> int:
    """How many cards at the start of a row run from a two upwards in suit."""
    first = state.top(line[0])
    run = [Card(rank, first.suit) for rank in range(2, 14)] if first else []
    return next(n for n, id in enumerate(line) if n == len(run) or state.top(id) is not run[n])


def reshuffled(state: State, shuffle: Callable[[Iterable[Card]], list[Card]]) -> State:
    loose = [line[in_order(state, line) :] for line in ROWS]
    cards = shuffle(card for places in loose for id in places for card in state[id])
    dealt = dict(zip((id for _, *places in loose for id in places), cards, strict=False))
    for id in chain(*loose):
        state = state.put(id, [dealt[id]] if id in dealt else [])
    return state


class Gaps(Variant):
    id = "gaps"
    name = Text("Gaps")
    summary = Text("Sort four rows through their four gaps")
    other_names = Text("Montana, Spaces", context="other names")
    rules = Text("""
        Arrange each row in one suit, from the two on the left to the king. The aces are taken out,
        which leaves four gaps.

        A gap takes the card that follows the one on its left, in the same suit. A gap at the start
        of a row takes any two. Nothing goes after a king, or after another gap.

        You may redeal twice. The cards that are in order from a two stay, with a gap after each
        run, and the others are shuffled.
    """)
    strategy = Text("""
        Each move makes a new gap, so follow the chain in your head first, and put off one that ends
        behind a king.

        Only runs that start with a two survive a redeal. Work to clear the places after them.
    """)

    def parts(self) -> list[object]:
        return [Redeal(times=2, rearrange=reshuffled)]

    @hookimpl
    def piles(self) -> list[Pile]:
        first = Pile("t1", 0, 0, capacity=1, name=Text("row {row}, place {column}", context="pile"))
        aces = Pile("f1", 13.25, 0, capacity=4, name=Text("the ace pile", context="pile"))
        button = Pile("s1", 13.25, 3, name=Text("the redeal button", context="pile"))
        return [*grid(first, rows=4, columns=13), aces, button]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        for card, place in zip(deck, state.of_kind(Kind.TABLEAU), strict=True):
            state = state.add("f1" if card.rank == ACE else place, [card])
        return state

    @hookimpl
    def can_start(self, pile: Pile, card: Card) -> bool | None:
        return (card.rank == 2) == (pile.x == 0) if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def forbid(self, state: State, action: Action) -> str | None:
        if not isinstance(action, Move) or (gap := state.pile(action.target)).x == 0:
            return None
        left = state.top(f"t{gap.number - 1}")
        fits = left and up_by_suit(state[action.source][-1], left)
        return None if fits else _WRONG_GAP

    @hookimpl
    def is_won(self, state: State) -> bool:
        return all(in_order(state, line) == 12 for line in ROWS)

    @hookimpl
    def progress(self, state: State) -> int:
        return sum(in_order(state, line) for line in ROWS)

    @hookimpl
    def label(self, pile: Pile) -> str | None:
        # Translators: it must fit on a card, so about ten letters.
        return Text("aces", context="label") if pile.id == "f1" else None
