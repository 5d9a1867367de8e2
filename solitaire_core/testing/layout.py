"""Faults in how the piles lie."""

from collections.abc import Iterator, Sequence

from solitaire_core.rules.rules import Rules
from solitaire_core.rules.validation import overlapping
from solitaire_core.testing.findings import Finding
from solitaire_core.testing.playouts import Playout
from solitaire_core.values.piles import Pile
from solitaire_core.values.state import State


def overlaps(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """Piles that lie on each other without saying so."""
    covers = {pile.id: _covers(rules.empty, pile) for pile in rules.empty.piles}
    for one, other in overlapping(rules.empty.piles):
        if one.id not in covers[other.id] and other.id not in covers[one.id]:
            yield Finding(
                "piles",
                f"{one.id} and {other.id} overlap. Move them a whole unit apart, or name the "
                "upper one in the other's covered_by",
            )


def cover_cycles(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """Piles that wait for each other to empty."""
    for playout in playouts:
        state = playout.start
        for pile in state.piles:
            if pile.id in _covers(state, pile, only_filled=True):
                problem = f"covered_by leads from {pile.id} back to itself, so it can never be used"
                yield Finding("piles", problem, playout.deal)


def _covers(state: State, pile: Pile, *, only_filled: bool = False) -> set[str]:
    """The piles that cover this one, directly or through others."""
    found: set[str] = set()
    waiting = list(pile.covered_by)
    while waiting:
        id = waiting.pop()
        if id not in found and (state[id] or not only_filled):
            found.add(id)
            waiting += state.pile(id).covered_by
    return found
