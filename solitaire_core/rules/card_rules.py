"""The remembered answers of the card-level hooks."""

from collections.abc import Collection, Iterable
from functools import cache

from solitaire_core.plugins.manager import Manager
from solitaire_core.values import Card, Kind, Pile


class FittingCards(dict[Card, bool]):
    """Whether each card fits one place. A card is asked about when it is first looked up."""

    __slots__ = ("_arguments", "_hook", "_manager")

    def __init__(self, manager: Manager, hook: str, **arguments: object) -> None:
        self._manager, self._hook, self._arguments = manager, hook, arguments

    def __missing__(self, card: Card) -> bool:
        answer = self[card] = bool(
            self._manager.ask(self._hook, bool, card=card, **self._arguments)
        )
        return answer

    def among(self, cards: Collection[Card]) -> list[Card]:
        """Those of the cards that fit, asked about all at once."""
        if unknown := [card for card in cards if card not in self]:
            self.update(self._manager.ask_about_cards(self._hook, unknown, **self._arguments))
        return [card for card in cards if self[card]]


class CardRules:
    """The card-level hooks for one base rank. Piles are given by id, and cards face up.

    Sources that the hooks cannot tell apart share one of `sources` as their `stand_in`.
    """

    def __init__(self, manager: Manager, piles: Iterable[Pile], base_rank: int) -> None:
        self._manager = manager
        self._piles = {pile.id: pile for pile in piles}
        self._base_rank = base_rank
        self.lifts = cache(self._lifts)
        self.riders = cache(self._riders)
        self.spot = cache(self._spot)
        self._heeds_source = heeds_source(manager)
        self.stand_in = _stand_ins(self._piles.values(), self._heeds_source)
        self.sources = tuple(dict.fromkeys(self.stand_in.values()))

    def fits(self, source: str, card: Card, target: str, onto: Card | None) -> bool:
        """Whether the card may go on `onto`, or on the empty target if that is None."""
        return self.spot(self.stand_in[source], target, onto)[card]

    def carries(self, pile: str, card: Card, onto: Card) -> bool:
        """Whether the card, which lies on `onto`, rides along when that moves."""
        return self.riders(pile, onto)[card]

    def widest_sources(self, piles: Iterable[Pile]) -> list[str]:
        """The fewest sources from which a card fits wherever it does from any of these piles."""
        if self._heeds_source:
            return [pile.id for pile in piles]
        # The defaults allow no more from a foundation than from another pile.
        return sorted(self.sources, key=lambda id: self._piles[id].kind is Kind.FOUNDATION)[:1]

    def like_source(self, source: str, target: str) -> str:
        """The first pile from which cards fit the target just as they do from this source."""
        # The defaults ask about the source only for a foundation.
        is_moot = not self._heeds_source and self._piles[target].kind is not Kind.FOUNDATION
        return self.sources[0] if is_moot else self.stand_in[source]

    def _lifts(self, pile: str, card: Card) -> bool:
        about = {"pile": self._piles[pile], "base_rank": self._base_rank}
        return bool(self._manager.ask("can_lift", bool, card=card, **about))

    def _riders(self, pile: str, onto: Card) -> FittingCards:
        about = {"pile": self._piles[pile], "base_rank": self._base_rank}
        return FittingCards(self._manager, "can_carry", onto=onto, **about)

    def _spot(self, source: str, target: str, onto: Card | None) -> FittingCards:
        if (like := self.like_source(source, target)) != source:
            return self.spot(like, target, onto)
        about = {
            "pile": self._piles[target],
            "source": self._piles[source],
            "base_rank": self._base_rank,
        }
        if onto is None:
            return FittingCards(self._manager, "can_start", **about)
        return FittingCards(self._manager, "can_stack", onto=onto, **about)


def heeds_source(manager: Manager) -> bool:
    """Whether a plugin's answers may depend on the pile that a card comes from."""
    return any(manager.is_read(hook, "source") for hook in ("can_start", "can_stack"))


def _stand_ins(piles: Iterable[Pile], is_heeded: bool) -> dict[str, str]:
    """For each pile, the first that gets the same answers as a source, which saves most calls."""
    if is_heeded:
        return {pile.id: pile.id for pile in piles}
    # The defaults ask only whether the source is a foundation.
    firsts: dict[bool, str] = {}
    return {pile.id: firsts.setdefault(pile.kind is Kind.FOUNDATION, pile.id) for pile in piles}
