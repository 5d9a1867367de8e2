"""Parts that bring cards into play: by a click on a stock, or to fill a space."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import Self

from solitaire_core.plugins.hooks import hookimpl
from solitaire_core.rules.card_rules import CardRules
from solitaire_core.rules.effects import Deal, Draw, Rearrange, Refill
from solitaire_core.rules.parts import Part
from solitaire_core.values import Action, Card, Click, Kind, Pile, State
from solitaire_core.values.language import Text, tr

REDEALS = "redeals"


@dataclass(frozen=True, kw_only=True)
class DrawToWaste(Part):
    """A click on the stock turns `count` cards onto the waste.

    A click on the empty stock turns the waste back, `redeals` times; None means without limit.
    The variable `redeals` counts them. A second part with a limit has its own, such as
    `redeals_s2`.
    """

    count: int = 1
    redeals: int | None = None
    stock: str = "s1"
    waste: str = "w1"
    _counter: str = field(default=REDEALS, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.count, int) or self.count < 1:
            raise ValueError(f"count must be at least 1, not {self.count!r}")
        if self.redeals is not None and (not isinstance(self.redeals, int) or self.redeals < 0):
            raise ValueError(f"redeals must be None or at least 0, not {self.redeals!r}")

    @hookimpl
    def variables(self) -> list[str]:
        return [self._counter]

    @hookimpl
    def forbid(self, state: State, action: Action) -> str | None:
        if not _clicks(action, self.stock) or state[self.stock] or self.redeals is None:
            return None
        if state.variable(self._counter) < self.redeals:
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
            state = state.with_variable(self._counter, state.variable(self._counter) + 1)
        turned = [card.down() for card in reversed(state[self.waste])]
        return state.put(pile, turned).put(self.waste, ())

    @hookimpl
    def label(self, state: State, pile: Pile) -> str | None:
        if pile.id != self.stock or not self.redeals:
            return None
        # Translators: about ten letters, on a stock that cannot be turned back again.
        last = tr("last pass") if state[pile] else None
        return _redeals_label(self.redeals - state.variable(self._counter)) or last

    def _effect(self) -> Draw:
        return Draw(self.stock, self.waste, self.count, self.redeals, self._counter)

    def _fitted(self, card_rules: Callable[[int], CardRules], earlier: Sequence[object]) -> Self:
        is_taken = any(isinstance(part, DrawToWaste) and part.redeals for part in earlier)
        return (
            self._with("_counter", f"{REDEALS}_{self.stock}") if self.redeals and is_taken else self
        )


@dataclass(frozen=True, kw_only=True)
class DealToColumns(Part):
    """A click on the stock deals one card face up on each column, as far as the cards go."""

    allow_empty_columns: bool = True
    stock: str = "s1"

    @hookimpl
    def forbid(self, state: State, action: Action) -> str | None:
        if self.allow_empty_columns or not _clicks(action, self.stock) or not state[self.stock]:
            return None
        if all(state[column] for column in state.of_kind(Kind.TABLEAU)):
            return None
        # Translators: the stock refuses to deal a card on each column.
        return tr("No deal while a column is empty")

    @hookimpl
    def click(self, state: State, pile: Pile) -> State | None:
        if pile.id != self.stock or not state[pile]:
            return None
        for column, card in zip(state.of_kind(Kind.TABLEAU), reversed(state[pile]), strict=False):
            state = state.put(pile, state[pile][:-1]).add(column, [card.up()])
        return state

    @hookimpl
    def label(self, state: State, pile: Pile) -> str | None:
        if pile.id != self.stock or not state[pile]:
            return None
        left = ceil(len(state[pile]) / (len(state.of_kind(Kind.TABLEAU)) or 1))
        # Translators: about ten letters: how often the stock can still deal a card on each column.
        return Text("{count} deal", plural="{count} deals", context="left in a stock", count=left)

    def _effect(self) -> Deal:
        return Deal(self.stock, self.allow_empty_columns)


@dataclass(frozen=True, kw_only=True)
class Redeal(Part):
    """A click on the empty stock lays the cards out afresh, up to `times` times.

    `rearrange(state, shuffle)` returns the new position, as the `click` hook would. The window
    shows the stock as a button with the redeals that are left, and the variable `redeals` counts
    those that were used.
    """

    times: int
    rearrange: Callable[[State, Callable[[Iterable[Card]], list[Card]]], State]
    stock: str = "s1"

    def __post_init__(self) -> None:
        if not isinstance(self.times, int) or self.times < 0:
            raise ValueError(f"times must be at least 0, not {self.times!r}")

    @hookimpl
    def variables(self) -> list[str]:
        return [REDEALS]

    @hookimpl
    def forbid(self, state: State, action: Action) -> str | None:
        is_redeal = _clicks(action, self.stock) and not state[self.stock]
        return tr("No redeals are left") if is_redeal and self._left(state) <= 0 else None

    @hookimpl
    def click(
        self, state: State, pile: Pile, shuffle: Callable[[Iterable[Card]], list[Card]]
    ) -> State | None:
        if pile.id != self.stock or state[pile]:
            return None
        return self.rearrange(state, shuffle).with_variable(REDEALS, state.variable(REDEALS) + 1)

    @hookimpl
    def label(self, state: State, pile: Pile) -> str | None:
        return _redeals_label(self._left(state)) if pile.id == self.stock else None

    def _left(self, state: State) -> int:
        return self.times - state.variable(REDEALS)

    def _effect(self) -> Rearrange:
        return Rearrange(self.stock, self.times, REDEALS)


@dataclass(frozen=True)
class RefillFrom(Part):
    """An empty column gets the top card of the pile `source` at once, face up, while it lasts.

    `onto` chooses other piles to refill: `Kind.RESERVE`, `Kind.CELL`, or ids such as
    `["t1", "t2"]`. Of several spaces, the first on a board is filled first.
    """

    source: str
    onto: Kind | Sequence[str] = field(default=Kind.TABLEAU, kw_only=True)

    def __post_init__(self) -> None:
        if self.onto in (Kind.TABLEAU, Kind.RESERVE, Kind.CELL):
            return
        if not isinstance(self.onto, list | tuple) or {*map(type, self.onto)} != {str}:
            raise ValueError(
                "onto must be Kind.TABLEAU, Kind.RESERVE, Kind.CELL or a list of piles' ids, "
                f"not {self.onto!r}"
            )

    @hookimpl
    def settle(self, state: State) -> State | None:
        if cards := state[self.source]:
            for pile, held in zip(state.piles, state.stacks, strict=True):
                if not held and self._effect().fills(pile):
                    return state.put(self.source, cards[:-1]).add(pile, [cards[-1].up()])
        return None

    def _effect(self) -> Refill:
        return Refill(self.source, self.onto if isinstance(self.onto, Kind) else tuple(self.onto))


def _redeals_label(left: int) -> str | None:
    if left <= 0:
        return None
    # Translators: about ten letters: how often the cards can still be turned back or laid afresh.
    return Text("{count} redeal", plural="{count} redeals", context="left in a stock", count=left)


def _clicks(action: Action, stock: str) -> bool:
    return isinstance(action, Click) and action.pile == stock
