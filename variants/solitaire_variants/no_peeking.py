"""A modifier: no Undo once a card has been seen."""

from solitaire_core import Modifier, Text, Turn, hookimpl


class NoPeeking(Modifier):
    id = "no-peeking"
    name = Text("No peeking")
    rules = Text("Undo cannot take back a move that turned up a card.")

    @hookimpl
    def forbid_undo(self, turn: Turn) -> str | None:
        return Text("No peeking: that move turned up a card") if turn.revealed else None
