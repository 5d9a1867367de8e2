"""The answers of the card-level hooks as tables, in which a set of cards is a bit mask."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from solitaire_core.plugins.manager import Manager
from solitaire_core.plugins.watchdog import checkpoint
from solitaire_core.rules.card_rules import CardRules
from solitaire_core.values import Card, Kind, Pile, pack, pack_order

PACK = tuple(pack())
CardTable = tuple[int, ...]
NOTHING: CardTable = (0,) * len(PACK)


def mask_of(cards: Iterable[Card]) -> int:
    """The set of these cards, whichever way up they lie."""
    return sum({1 << pack_order(card) for card in cards})


def members(mask: int) -> Iterator[int]:
    """The cards in a set, as indexes of `PACK`."""
    return (index for index in range(mask.bit_length()) if mask >> index & 1)


def union(one: CardTable, other: CardTable) -> CardTable:
    """For each card, its sets in both tables together."""
    return tuple(map(int.__or__, one, other))


def inverse(table: Sequence[int]) -> CardTable:
    """For each card, those whose sets hold it."""
    rows = [0] * len(table)
    for card, row in enumerate(table):
        for member in members(row):
            rows[member] |= 1 << card
    return tuple(rows)


def closure(table: Sequence[int]) -> CardTable:
    """For each card, its set, the sets of that set's members, and so on."""
    for link in range(len(table)):
        table = [row | table[link] if row >> link & 1 else row for row in table]
    return tuple(table)


class Tables:
    """The card-level rules for one base rank. A table has one set of cards for each card.

    Each is built when it is first needed, and once for all sources that no hook can tell apart.
    """

    def __init__(
        self, manager: Manager, piles: Sequence[Pile], cards: Sequence[Card], answers: CardRules
    ) -> None:
        self.piles = piles
        self.answers = answers
        self.copies = Counter(cards)
        self.pack = mask_of(cards)
        self.is_one_pack = len(self.copies) == len(cards)
        self._carry_heeds_cards = any(
            manager.is_read("can_carry", each) for each in ("card", "onto")
        )
        self.lifts = cache(self._lifts)
        self.carriers = cache(self._carriers)
        self.starts = cache(self._starts)
        self._parents_from = cache(self._parents)

    def of_kind(self, kind: Kind) -> list[Pile]:
        """The piles of one kind."""
        return [pile for pile in self.piles if pile.kind is kind]

    def _lifts(self, pile: Pile) -> int:
        """The cards that may leave the pile."""
        return mask_of(card for card in self.copies if self.answers.lifts(pile.id, card))

    def _carriers(self, pile: Pile) -> CardTable:
        """For each card, those that carry it along when it lies on them."""
        carries, cards = self.answers.carries, list(self.copies)
        if self._carry_heeds_cards:
            return self._table(
                lambda onto: [card for card in cards if carries(pile.id, card, onto)]
            )
        riders = cards if carries(pile.id, cards[0], cards[-1]) else []
        return self._table(lambda onto: riders)

    def _starts(self, source: Pile, target: Pile) -> int:
        """The cards that may go from the source to the empty target."""
        spot = self.answers.spot(self.answers.stand_in[source.id], target.id, None)
        return mask_of(spot.among(self.copies))

    def parents(self, source: Pile, target: Pile) -> CardTable:
        """For each card from the source, those that it may go on in the target."""
        return self._parents_from(self.answers.like_source(source.id, target.id), target.id)

    def _parents(self, source: str, target: str) -> CardTable:
        return self._table(lambda onto: self.answers.spot(source, target, onto).among(self.copies))

    def routes(
        self, sources: Iterable[Pile], targets: Sequence[Pile]
    ) -> Iterator[tuple[int, CardTable]]:
        """`starts` and `parents` for each way from one of the sources to another pile."""
        for source in sources:
            for target in targets:
                if target is not source and self.lifts(source):
                    parents = NOTHING if target.capacity == 1 else self.parents(source, target)
                    yield self.starts(source, target), parents

    def takes_cards(self, pile: Pile) -> bool:
        """Whether any move could put a card on the pile."""
        return any(starts or any(parents) for starts, parents in self.routes(self.piles, [pile]))

    def keeps_cards(self, pile: Pile) -> bool:
        """Whether a card that lies here is done with: at home, or cleared away."""
        if pile.kind in (Kind.FOUNDATION, Kind.STOCK):
            return pile.kind is Kind.FOUNDATION
        return not any(self.answers.lifts(pile.id, card) for card in self.copies)

    def are_alike(self, piles: Sequence[Pile]) -> bool:
        """Whether no card-level rule tells these piles apart."""
        others = [pile for pile in self.piles if pile not in piles]
        return (
            all_equal(map(self.lifts, piles))
            and all_equal(map(self.carriers, piles))
            and all_equal(self.routes(piles, piles))
            and all(all_equal(self.routes([other], piles)) for other in others)
            and all(all_equal(self.routes(piles, [other])) for other in others)
        )

    def _table(self, cards_on: Callable[[Card], Iterable[Card]]) -> CardTable:
        checkpoint()
        rows = [0] * len(PACK)
        for onto in self.copies:
            bit = 1 << pack_order(onto)
            for card in cards_on(onto):
                # In one pack a card never meets itself.
                rows[pack_order(card)] |= 0 if card is onto and self.is_one_pack else bit
        return tuple(rows)


def play_fields(pile: Pile) -> tuple[object, ...]:
    """The fields of a pile that bear on play."""
    return pile.kind, pile.capacity, pile.turns_up, pile.takes_groups, pile.covered_by


def all_equal(items: Iterable[object]) -> bool:
    """Whether there is at most one distinct item. It looks no further than a second."""
    return all(one == other for one, other in pairwise(items))
