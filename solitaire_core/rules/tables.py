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
        self.riders = cache(self._riders)
        self.starts = cache(self._starts)
        self._children_from = cache(self._children)
        self._by_card = cache(self._turn_round)

    def of_kind(self, kind: Kind) -> list[Pile]:
        """The piles of one kind."""
        return [pile for pile in self.piles if pile.kind is kind]

    def _lifts(self, pile: Pile) -> int:
        """The cards that may leave the pile."""
        return mask_of(card for card in self.copies if self.answers.lifts(pile.id, card))

    def carriers(self, pile: Pile) -> CardTable:
        """For each card, those that carry it along when it lies on them."""
        return self._by_card(self.riders(pile))

    def _riders(self, pile: Pile) -> CardTable:
        """For each card, those that it carries along when they lie on it."""
        carries, cards = self.answers.carries, list(self.copies)
        if self._carry_heeds_cards:
            return self.table(lambda onto: self.answers.riders(pile.id, onto).among(cards))
        riders = cards if carries(pile.id, cards[0], cards[-1]) else []
        return self.table(lambda onto: riders)

    def _starts(self, source: Pile, target: Pile) -> int:
        """The cards that may go from the source to the empty target."""
        spot = self.answers.spot(self.answers.stand_in[source.id], target.id, None)
        return mask_of(spot.among(self.copies))

    def parents(self, source: Pile, target: Pile) -> CardTable:
        """For each card from the source, those that it may go on in the target."""
        return self._by_card(self.children(source, target))

    def children(self, source: Pile, target: Pile) -> CardTable:
        """For each card in the target, those from the source that may go on it."""
        return self._children_from(self.answers.like_source(source.id, target.id), target.id)

    def _children(self, source: str, target: str) -> CardTable:
        return self.table(lambda onto: self.answers.spot(source, target, onto).among(self.copies))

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

    def table(self, cards_on: Callable[[Card], Iterable[Card]]) -> CardTable:
        """For each card of the pack, the set that a function gives."""
        checkpoint()
        return tuple(mask_of(cards_on(onto)) if onto in self.copies else 0 for onto in PACK)

    def _turn_round(self, table: CardTable) -> CardTable:
        # In one pack a card never meets itself.
        return tuple(row & ~(self.is_one_pack << card) for card, row in enumerate(inverse(table)))


def play_fields(pile: Pile) -> tuple[object, ...]:
    """The fields of a pile that bear on play."""
    return pile.kind, pile.capacity, pile.turns_up, pile.takes_groups, pile.covered_by


def all_equal(items: Iterable[object]) -> bool:
    """Whether there is at most one distinct item. It looks no further than a second."""
    return all(one == other for one, other in pairwise(items))
