"""A game as its player has it: the line, and what saves and statistics add to that."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from solitaire_core.play.line import Line
from solitaire_core.values.cards import Card
from solitaire_core.values.state import State, cards_at_home


def new_uid() -> str:
    """A name that no other game has."""
    return os.urandom(16).hex()


@dataclass(eq=False)
class Sitting:
    """One game, from its deal to its one result, however often it is put away or exported.

    `started` says that this player made a move, even one since undone. `counted` says that
    the game has had its result, so that neither winning it nor leaving it adds another.
    `held` are the cards that the player took down, which automatic play leaves where they are.
    """

    line: Line
    uid: str = field(default_factory=new_uid)
    seconds: float = 0.0
    helped: bool = False
    started: bool = False
    counted: bool = False
    held: frozenset[Card] = frozenset()

    def note_held(self, states: Iterable[State]) -> None:
        """Follow positions in turn: a card that leaves the foundations is held until it returns."""
        for then, now in pairwise(map(cards_at_home, states)):
            self.held = self.held.union(then - now).difference(now - then)

    def recall_held(self) -> None:
        """Add the cards that the moves played have taken down."""
        known, self.held = self.held, frozenset()
        self.note_held(map(self.line.state_at, range(self.line.cursor + 1)))
        self.held |= known
