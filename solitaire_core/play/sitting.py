"""A game as its player has it: the line, and what saves and statistics add to that."""

import os
from dataclasses import dataclass, field

from solitaire_core.play.line import Line


def new_uid() -> str:
    """A name that no other game has."""
    return os.urandom(16).hex()


@dataclass(eq=False)
class Sitting:
    """One game, from its deal to its one result, however often it is put away or exported.

    `started` says that this player made a move, even one since undone. `counted` says that
    the game has had its result, so that neither winning it nor leaving it adds another.
    """

    line: Line
    uid: str = field(default_factory=new_uid)
    seconds: float = 0.0
    helped: bool = False
    started: bool = False
    counted: bool = False
