"""What a player does, and what came of it."""

from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from solitaire_core.values.state import State, hidden_count


@dataclass(frozen=True, slots=True)
class Move:
    """Carry the top `count` cards from one pile to another.

    `source` and `target` are ids: `state.pile(move.source)` is the pile.
    """

    source: str
    target: str
    count: int = 1

    def __str__(self) -> str:
        return f"{self.source}-{self.target}" + (f"/{self.count}" if self.count != 1 else "")


@dataclass(frozen=True, slots=True)
class Click:
    """Click the stock with this id."""

    pile: str

    def __str__(self) -> str:
        return self.pile


Action: TypeAlias = Move | Click


@dataclass(frozen=True, slots=True)
class Turn:
    """An action and its results: the position after the action, then after each `settle`.

    `automatic` marks a play made for the player, as by Finish.
    """

    before: State
    action: Action
    steps: tuple[State, ...]
    automatic: bool = False

    @property
    def after(self) -> State:
        """The position once everything has settled."""
        return self.steps[-1]

    @property
    def revealed(self) -> int:
        """How many cards the turn turned face up."""
        counts = map(hidden_count, (self.before, *self.steps))
        return sum(max(earlier - later, 0) for earlier, later in pairwise(counts))
