"""The core's own behaviour: ordinary hook implementations that are asked last."""

from collections.abc import Sequence

from solitaire_core.plugins.hooks import hookimpl
from solitaire_core.values import BASE_RANK, Card, Kind, Pile, State, Turn, pack, up_by_suit


class Defaults:
    """What holds unless a plugin says otherwise."""

    @hookimpl
    def variables(self) -> list[str]:
        return [BASE_RANK]

    @hookimpl
    def cards(self) -> list[Card]:
        return pack()

    @hookimpl
    def can_lift(self, pile: Pile) -> bool:
        return pile.kind not in (Kind.STOCK, Kind.FOUNDATION)

    @hookimpl
    def can_carry(self) -> bool:
        return False

    @hookimpl
    def can_start(self, pile: Pile, card: Card, source: Pile, base_rank: int) -> bool:
        if pile.kind is Kind.FOUNDATION:
            return card.rank == base_rank and source.kind is not Kind.FOUNDATION
        return pile.kind in (Kind.TABLEAU, Kind.CELL)

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card, source: Pile, base_rank: int) -> bool:
        if pile.kind is not Kind.FOUNDATION or source.kind is Kind.FOUNDATION:
            return False
        # With two packs, a second card of the base rank must not go on a full foundation.
        return card.rank != base_rank and up_by_suit(card, onto, wrap=True)

    @hookimpl
    def settle(self, state: State) -> State | None:
        turned = state
        for pile, cards in zip(state.piles, state.stacks, strict=True):
            if cards and not cards[-1].face_up and pile.turns_up and not state.is_covered(pile):
                turned = turned.put(pile, (*cards[:-1], cards[-1].up()))
        return None if turned is state else turned

    @hookimpl
    def is_won(self, state: State) -> bool:
        stacks = zip(state.piles, state.stacks, strict=True)
        return not any(cards for pile, cards in stacks if pile.kind is not Kind.FOUNDATION)

    @hookimpl
    def undo(self, history: Sequence[Turn]) -> int:
        count = 1
        while count < len(history) and history[-count].automatic:
            count += 1
        return count
