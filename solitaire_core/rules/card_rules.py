"""The remembered answers of the card-level hooks."""

from collections.abc import Iterable
from functools import cache

from solitaire_core.rules.manager import Manager
from solitaire_core.values.cards import Card
from solitaire_core.values.piles import Kind, Pile


class CardRules:
    """The card-level hooks for one base rank. Piles are given by id, and cards face up.

    `sources` has one pile for each sort of source that the hooks can tell apart.
    """

    def __init__(self, manager: Manager, piles: Iterable[Pile], base_rank: int) -> None:
        self._manager = manager
        self._piles = {pile.id: pile for pile in piles}
        self._base_rank = base_rank
        self.lifts = cache(self._lifts)
        self.carries = cache(self._carries)
        self.fits = cache(self._fits)
        self._stand_ins = _stand_ins(manager, self._piles.values())
        self.sources = tuple(dict.fromkeys(self._stand_ins.values()))

    def _lifts(self, pile: str, card: Card) -> bool:
        return self._ask("can_lift", pile, card=card)

    def _carries(self, pile: str, card: Card, onto: Card) -> bool:
        return self._ask("can_carry", pile, card=card, onto=onto)

    def _fits(self, source: str, card: Card, target: str, onto: Card | None) -> bool:
        """Whether the card may go on `onto`, or on the empty target if that is None."""
        if self._stand_ins[source] != source:
            return self.fits(self._stand_ins[source], card, target, onto)
        if onto is None:
            return self._ask("can_start", target, card=card, source=self._piles[source])
        return self._ask("can_stack", target, card=card, onto=onto, source=self._piles[source])

    def _ask(self, hook: str, pile: str, **arguments: object) -> bool:
        answer = self._manager.ask(
            hook, bool, pile=self._piles[pile], base_rank=self._base_rank, **arguments
        )
        return bool(answer)


def _stand_ins(manager: Manager, piles: Iterable[Pile]) -> dict[str, str]:
    """For each pile, the first that gets the same answers as a source, which saves most calls."""
    if manager.is_read("can_start", "source") or manager.is_read("can_stack", "source"):
        return {pile.id: pile.id for pile in piles}
    # The defaults ask only whether the source is a foundation.
    firsts: dict[bool, str] = {}
    return {pile.id: firsts.setdefault(pile.kind is Kind.FOUNDATION, pile.id) for pile in piles}
