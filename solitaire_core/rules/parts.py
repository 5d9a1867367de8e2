"""Position-level behaviours that many games share. A variant lists them in `parts()`.

The solver knows each by its exact type, so a subclass counts as an unknown rule.
"""

from dataclasses import dataclass
from itertools import pairwise

from solitaire_core.rules.hooks import hookimpl
from solitaire_core.rules.relations import down_by_suit
from solitaire_core.values.actions import Action, Click, Move
from solitaire_core.values.cards import KING
from solitaire_core.values.piles import Kind, Pile
from solitaire_core.values.state import Stack, State
from solitaire_core.values.words import tr

REDEALS = "redeals"


@dataclass(frozen=True, kw_only=True)
class DrawToWaste:
    """A click on the stock turns `count` cards onto the waste.

    A click on the empty stock turns the waste back, `redeals` times; None means without limit.
    """

    count: int = 1
    redeals: int | None = None
    stock: str = "s1"
    waste: str = "w1"

    def __post_init__(self) -> None:
        if not isinstance(self.count, int) or self.count < 1:
            raise ValueError(f"count must be at least 1, not {self.count!r}")
        if self.redeals is not None and (not isinstance(self.redeals, int) or self.redeals < 0):
            raise ValueError(f"redeals must be None or at least 0, not {self.redeals!r}")

    @hookimpl
    def variables(self) -> list[str]:
        return [REDEALS]

    @hookimpl
    def forbid(self, state: State, action: Action) -> str | None:
        if not _clicks(action, self.stock) or state[self.stock] or self.redeals is None:
            return None
        if state.variable(REDEALS) < self.redeals:
            return None
        return tr("No redeals are left") if self.redeals else tr("The stock is empty")

    @hookimpl
    def click(self, state: State, pile: Pile) -> State | None:
        if pile.id != self.stock:
            return None
        if stock := state[pile]:
            drawn = [card.up() for card in reversed(stock[-self.count :])]
            return state.put(pile, stock[: -self.count]).add(self.waste, drawn)
        if not state[self.waste]:
            return None
        # Counting unlimited redeals would mean that no position ever repeats.
        if self.redeals is not None:
            state = state.with_variable(REDEALS, state.variable(REDEALS) + 1)
        turned = [card.down() for card in reversed(state[self.waste])]
        return state.put(pile, turned).put(self.waste, ())


@dataclass(frozen=True, kw_only=True)
class DealToColumns:
    """A click on the stock deals one card face up on each column, as far as the cards go."""

    allow_empty_columns: bool = True
    stock: str = "s1"

    @hookimpl
    def forbid(self, state: State, action: Action) -> str | None:
        if self.allow_empty_columns or not _clicks(action, self.stock) or not state[self.stock]:
            return None
        if all(state[column] for column in state.of_kind(Kind.TABLEAU)):
            return None
        return tr("No deal while a column is empty")

    @hookimpl
    def click(self, state: State, pile: Pile) -> State | None:
        if pile.id != self.stock or not state[pile]:
            return None
        for column, card in zip(state.of_kind(Kind.TABLEAU), reversed(state[pile]), strict=False):
            state = state.put(pile, state[pile][:-1]).add(column, [card.up()])
        return state


@dataclass(frozen=True)
class ClearRuns:
    """A face-up king-to-ace run of one suit on top of a column goes to an empty foundation.

    It goes by itself, and nothing else goes to a foundation.
    """

    @hookimpl
    def can_start(self, pile: Pile) -> bool | None:
        return False if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def can_stack(self, pile: Pile) -> bool | None:
        return False if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def settle(self, state: State) -> State | None:
        for column, cards in zip(state.piles, state.stacks, strict=True):
            if len(cards) >= KING and column.kind is Kind.TABLEAU and is_cleared_run(cards[-KING:]):
                for foundation in state.of_kind(Kind.FOUNDATION):
                    if not state[foundation]:
                        return state.move(column, foundation, KING)
        return None


@dataclass(frozen=True)
class LimitByFreeCells:
    """A group moves only if the free cells and empty columns could move it card by card."""

    @hookimpl
    def forbid(self, state: State, action: Action) -> str | None:
        if not isinstance(action, Move) or action.count == 1:
            return None
        cells = sum(not state[cell] for cell in state.of_kind(Kind.CELL))
        columns = sum(not state[c] for c in state.of_kind(Kind.TABLEAU) if c.id != action.target)
        most = (cells + 1) * 2**columns
        if action.count <= most:
            return None
        reason = tr("The free cells and empty columns can move {most} at a time, not {count}")
        return reason.format(most=most, count=action.count)


def _clicks(action: Action, stock: str) -> bool:
    return isinstance(action, Click) and action.pile == stock


def is_cleared_run(run: Stack) -> bool:
    """Whether these are the face-up cards of one suit, from king down to ace."""
    return (
        len(run) == KING
        and all(card.face_up for card in run)
        and all(down_by_suit(card, onto) for onto, card in pairwise(run))
    )
