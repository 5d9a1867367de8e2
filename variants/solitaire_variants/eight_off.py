"""Eight Off: Seahaven Towers with eight columns and eight cells."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    Kind,
    Pile,
    State,
    Text,
    cells,
    deal_rows,
    foundations,
    hookimpl,
    tableau,
)
from solitaire_variants.seahaven import Seahaven


class EightOff(Seahaven):
    id = "eight-off"
    name = Text("Eight Off")
    summary = Text("Eight free cells, built by suit")
    other_names = Text("8 Off", context="other names")
    rules = Seahaven.rules
    strategy = Text("""
        Nearly every deal can be won. Dig for the aces and twos, but keep two or three cells free,
        and move cards from the cells back to the columns whenever they fit.
    """)

    @hookimpl
    def piles(self) -> list[Pile]:
        return [*cells(8), *foundations(4, x=8), *tableau(8, x=2)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[6] * 8, also={Kind.CELL: [1] * 4 + [0] * 4})
