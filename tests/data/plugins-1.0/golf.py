"""Golf."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    DrawToWaste,
    Kind,
    Option,
    Pile,
    State,
    Variant,
    deal_rows,
    down_by_rank,
    hookimpl,
    tableau,
)


class Golf(Variant):
    id = "golf"
    name = "Golf"
    rules = """
        Clear the seven columns. The top card of a column goes on the foundation if it is one
        rank higher or lower than the card there, in any suit. Nothing goes back to a column.

        Click the stock to turn its next card onto the foundation. There is no redeal.

        Kings and aces are not neighbours, unless you turn that option on.
    """

    wrap = Option("Kings and aces are neighbours", False, True)

    def parts(self) -> list[object]:
        return [DrawToWaste(waste="f1", redeals=0)]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0), Pile("f1", 1, 0), *tableau(7)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck[:-1], state, up=[5] * 7).add("f1", deck[-1:])

    @hookimpl
    def can_start(self) -> bool:
        return False

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        if pile.kind is not Kind.FOUNDATION:
            return None
        return down_by_rank(card, onto, wrap=self.wrap) or down_by_rank(onto, card, wrap=self.wrap)

    @hookimpl
    def is_won(self, state: State) -> bool:
        return not any(state[column] for column in state.of_kind(Kind.TABLEAU))
