"""Pyramid."""

from collections.abc import Iterator, Sequence

from solitaire_core import (
    KING,
    Action,
    Card,
    DrawToWaste,
    Kind,
    Move,
    Option,
    Pile,
    State,
    Variant,
    deal_rows,
    hookimpl,
)

ROWS = 7


def pyramid() -> Iterator[Pile]:
    """One pile for each card, from the apex down. Each lies under two of the next row."""
    number = 0
    for row in range(1, ROWS + 1):
        for place in range(row):
            number += 1
            covers = (f"t{number + row}", f"t{number + row + 1}") if row < ROWS else ()
            yield Pile(f"t{number}", (ROWS - row) / 2 + place, (row - 1) / 2, covered_by=covers)


class Pyramid(Variant):
    id = "pyramid"
    name = "Pyramid"
    rules = """
        Clear the pyramid by removing pairs of cards that add up to 13. An ace counts 1, a jack
        11 and a queen 12. Move a card onto its partner, and both leave. A king goes to the
        foundation alone.

        You can use any card that no other covers, and the top card of the waste.

        Click the stock to turn a card onto the waste. Click the empty stock to turn the waste
        back over, as often as the options allow.
    """

    redeals = Option("Redeals", 2, 1, 0)

    def parts(self) -> list[object]:
        return [DrawToWaste(redeals=self.redeals)]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), Pile("f1", 6, 0), *pyramid()]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[1] * 28)

    @hookimpl
    def can_start(self, pile: Pile, card: Card) -> bool:
        return pile.kind is Kind.FOUNDATION and card.rank == KING

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool:
        if pile.kind is Kind.FOUNDATION:
            return card.rank == KING
        return pile.kind is not Kind.STOCK and card.rank + onto.rank == 13

    @hookimpl
    def settle(self, state: State, action: Action | None, step: int) -> State | None:
        if step == 0 and isinstance(action, Move) and action.target != "f1":
            return state.move(action.target, "f1", 2)
        return None

    @hookimpl
    def is_won(self, state: State) -> bool:
        return not any(state[pile] for pile in state.of_kind(Kind.TABLEAU))
