"""The answers of the card-level hooks as tables, in which a set of cards is a bit mask."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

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


class Route(NamedTuple):
    """What may go from one pile to another: when that is empty, and onto each card in it."""

    starts: int
    children: CardTable


CLOSED = Route(0, NOTHING)


def joined(routes: Iterable[Route]) -> Route:
    """What may go by any of the routes."""
    starts, tables = zip(CLOSED, *routes, strict=True)
    return Route(reduce(or_, starts), reduce(union, tables))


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
        self.covers = {cover for pile in piles for cover in pile.covered_by}
        self._carry_heeds_cards = any(
            manager.is_read("can_carry", each) for each in ("card", "onto")
        )
        self.lifts = cache(self._lifts)
        self.riders = cache(self._riders)
        self.route = cache(self._route)
        self.ways_into = cache(self._ways_into)
        self.takes_cards = cache(self._takes_cards)
        self.turned_round = cache(self._turned_round)
        self._starts_from = cache(self._starts)
        self._children_from = cache(self._children)

    def of_kind(self, kind: Kind) -> list[Pile]:
        """The piles of one kind."""
        return [pile for pile in self.piles if pile.kind is kind]

    def _lifts(self, pile: Pile) -> int:
        """The cards that may leave the pile."""
        return mask_of(card for card in self.copies if self.answers.lifts(pile.id, card))

    def _riders(self, pile: Pile) -> CardTable:
        """For each card in the pile, those that could leave with it, on top of it."""
        takers = (each for each in self.piles if each.takes_groups and each.capacity != 1)
        if pile.capacity == 1 or all(self.route(pile, each) == CLOSED for each in takers):
            return NOTHING
        cards = list(self.copies)
        if self._carry_heeds_cards:
            return self.table(lambda onto: self.answers.riders(pile.id, onto).among(cards))
        riders = cards if self.answers.carries(pile.id, cards[0], cards[-1]) else []
        return self.table(lambda onto: riders)

    def starts(self, source: Pile, target: Pile) -> int:
        """The cards that may go from the source to the empty target."""
        return self._starts_from(self.answers.like_source(source.id, target.id), target.id)

    def children(self, source: Pile, target: Pile) -> CardTable:
        """For each card in the target, those from the source that may go on it."""
        return self._children_from(self.answers.like_source(source.id, target.id), target.id)

    def _starts(self, source: str, target: str) -> int:
        return mask_of(self.answers.spot(source, target, None).among(self.copies))

    def _children(self, source: str, target: str) -> CardTable:
        return self.table(lambda onto: self.answers.spot(source, target, onto).among(self.copies))

    def _route(self, source: Pile, target: Pile) -> Route:
        """What a move may take from the source to the target."""
        if source == target or not self.lifts(source):
            return CLOSED
        children = NOTHING if target.capacity == 1 else self.children(source, target)
        return Route(self.starts(source, target), children)

    def _ways_into(self, target: Pile) -> frozenset[Route]:
        """The routes by which a move could put a card on the pile."""
        return frozenset(self.route(source, target) for source in self.piles) - {CLOSED}

    def distinct_routes(self) -> set[Route]:
        """Every route of the game, and the closed one."""
        return {CLOSED}.union(*map(self.ways_into, self.piles))

    def _takes_cards(self, pile: Pile) -> bool:
        """Whether any move could put a card on the pile."""
        return any(self.route(source, pile) != CLOSED for source in self.piles)

    def keeps_cards(self, pile: Pile) -> bool:
        """Whether a card that lies here is done with: at home, or cleared away."""
        if pile.kind in (Kind.FOUNDATION, Kind.STOCK):
            return pile.kind is Kind.FOUNDATION
        return not any(self.answers.lifts(pile.id, card) for card in self.copies)

    def grouped(self, piles: Iterable[Pile]) -> list[list[Pile]]:
        """The piles, in groups that no card-level rule tells apart."""
        groups: list[list[Pile]] = []
        for pile in piles:
            if group := next((each for each in groups if self._are_alike(each[0], pile)), None):
                group.append(pile)
            else:
                groups.append([pile])
        return groups

    def _are_alike(self, one: Pile, other: Pile) -> bool:
        """Whether the tables would be the same with the two piles swapped."""
        route, stand_in = self.route, self.answers.stand_in
        rest = [pile for pile in self.piles if pile.id not in (one.id, other.id)]
        return (
            play_fields(one) == play_fields(other)
            and self.covers.isdisjoint((one.id, other.id))
            and self.lifts(one) == self.lifts(other)
            and route(one, other) == route(other, one)
            and all(route(pile, one) == route(pile, other) for pile in rest)
            and (
                stand_in[one.id] == stand_in[other.id]
                or all(route(one, pile) == route(other, pile) for pile in rest)
            )
            and self.riders(one) == self.riders(other)
        )

    def table(self, cards_on: Callable[[Card], Iterable[Card]]) -> CardTable:
        """For each card of the pack, the set that a function gives."""
        checkpoint()
        return tuple(mask_of(cards_on(onto)) if onto in self.copies else 0 for onto in PACK)

    def _turned_round(self, table: CardTable) -> CardTable:
        """For each card, those that it may lie on, from a table of those that may lie on it."""
        # In one pack a card never meets itself.
        return tuple(row & ~(self.is_one_pack << card) for card, row in enumerate(inverse(table)))


def play_fields(pile: Pile) -> tuple[object, ...]:
    """The fields of a pile that bear on play."""
    return pile.kind, pile.capacity, pile.turns_up, pile.takes_groups, pile.covered_by
