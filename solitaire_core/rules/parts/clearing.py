"""Parts for games in which cards are cleared away, and not built up."""

from collections.abc import Callable
from dataclasses import dataclass

from solitaire_core.plugins.hooks import hookimpl
from solitaire_core.rules.effects import Clearing, Pairs
from solitaire_core.rules.parts import Part
from solitaire_core.values import Action, Card, Kind, Move, Pile, State


@dataclass(frozen=True)
class WinByClearing(Part):
    """The game is won when every pile of this `kind` is empty, wherever the other cards are."""

    kind: Kind = Kind.TABLEAU

    def __post_init__(self) -> None:
        if not isinstance(self.kind, Kind):
            raise TypeError(f"kind must be a Kind, not {self.kind!r}")

    @hookimpl
    def is_won(self, state: State) -> bool:
        return not any(state[pile] for pile in state.of_kind(self.kind))

    def _effect(self) -> Clearing:
        return Clearing(self.kind)


@dataclass(frozen=True)
class RemovePairs(Part):
    """A card goes on a partner for which `match(card, onto)` holds, and both go to `discard`.

    Nothing else goes on a card, and the discard pile takes nothing by a move. A variant's own
    `can_stack` and `can_start` are asked first, so they can allow or refuse more.
    """

    match: Callable[[Card, Card], bool]
    discard: str = "f1"

    @hookimpl
    def can_start(self, pile: Pile) -> bool | None:
        return False if pile.id == self.discard else None

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        if pile.id == self.discard:
            return False
        return bool(self.match(card, onto)) if _holds_partners(pile) else None

    @hookimpl
    def settle(self, state: State, action: Action | None, step: int) -> State | None:
        if step or not isinstance(action, Move) or action.target == self.discard:
            return None
        cards = state[action.target]
        if action.count > 1 or len(cards) < 2 or not _holds_partners(state.pile(action.target)):
            return None
        is_pair = self.match(cards[-1], cards[-2])
        return state.move(action.target, self.discard, 2) if is_pair else None

    def _effect(self) -> Pairs:
        return Pairs(self.match, _holds_partners, self.discard)


def _holds_partners(pile: Pile) -> bool:
    return pile.kind not in (Kind.STOCK, Kind.FOUNDATION)
