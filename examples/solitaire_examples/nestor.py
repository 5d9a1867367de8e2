"""Nestor."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    Kind,
    Pile,
    RemovePairs,
    State,
    Variant,
    deal_rows,
    hookimpl,
    row,
    tableau,
)


class Nestor(Variant):
    id = "nestor"
    name = "Nestor"
    family = "Clearing"
    rules = """
        Discard the whole pack, in pairs of one rank. You can use the top card of each column, and
        the four spare cards. Move a card onto its partner, and both leave.
    """

    def parts(self) -> list[object]:
        return [RemovePairs(lambda card, onto: card.rank == onto.rank)]

    @hookimpl
    def piles(self) -> list[Pile]:
        spares = row(Pile("r1", 0, 0, name="spare {number}"), 4)
        return [*spares, Pile("f1", 7, 0, name="the discard pile"), *tableau(8)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        left = list(deck)
        for column in state.of_kind(Kind.TABLEAU):
            for _ in range(6):
                # Where it can be helped, no column gets two cards of one rank.
                ranks = {card.rank for card in state[column]}
                card = next((card for card in left if card.rank not in ranks), left[0])
                left.remove(card)
                state = state.add(column, [card])
        return deal_rows(left, state, up=[1] * 4, onto=Kind.RESERVE)

    @hookimpl
    def can_start(self) -> bool:
        return False
