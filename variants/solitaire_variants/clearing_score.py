"""The score that Golf and Pyramid share, so that a near miss counts."""

from solitaire_core import Kind, State, Turn, Variant, hookimpl


def _cards_in(state: State, kind: Kind) -> int:
    """How many cards lie in the piles of one kind."""
    return sum(len(state[pile]) for pile in state.of_kind(kind))


class ScoredByClearing(Variant):
    """A point for each card cleared from the table, and with the last one, for each unused card.

    A subclass or a part with a score of its own replaces this one.
    """

    # Under this name it is asked after a subclass's own hooks, which sort later.
    @hookimpl(specname="score")
    def _clearing_score(self, turn: Turn) -> int | None:
        if any(hasattr(plugin, "score") for plugin in (self, *self.parts())):
            return None
        left = _cards_in(turn.after, Kind.TABLEAU)
        cleared = max(_cards_in(turn.before, Kind.TABLEAU) - left, 0)
        unused = _cards_in(turn.after, Kind.STOCK) + _cards_in(turn.after, Kind.WASTE)
        return cleared + (unused if cleared and not left else 0)
