"""The score that Golf and Pyramid share, so that a near miss counts."""

from collections.abc import Callable

from solitaire_core import Kind, State, Turn, Variant, hookimpl


def _cards_in(state: State, kind: Kind) -> int:
    """How many cards lie in the piles of one kind."""
    return sum(len(state[pile]) for pile in state.of_kind(kind))


def _points(turn: Turn) -> int:
    left = _cards_in(turn.after, Kind.TABLEAU)
    cleared = max(_cards_in(turn.before, Kind.TABLEAU) - left, 0)
    unused = _cards_in(turn.after, Kind.STOCK) + _cards_in(turn.after, Kind.WASTE)
    return cleared + (unused if cleared and not left else 0)


class ScoredByClearing(Variant):
    """A point for each card cleared from the table, and with the last one, for each unused card.

    A subclass or a part with a score of its own replaces this one.
    """

    @hookimpl
    def score(self, turn: Turn, parent: Callable[[], int | None]) -> int | None:
        """The points, for an override that asks its parent. It hides no later base's score."""
        is_asked = type(self).score is not ScoredByClearing.score
        return _points(turn) if is_asked and not hasattr(super(), "score") else parent()

    # Under this name it is asked after a subclass's own hooks, which sort later.
    @hookimpl(specname="score")
    def _clearing_score(self, turn: Turn) -> int | None:
        is_replaced = type(self).score is not ScoredByClearing.score
        if is_replaced or any(hasattr(each, "score") for each in (super(), *self.parts())):
            return None
        return _points(turn)
