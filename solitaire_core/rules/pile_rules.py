"""The whole of a game as data, pile by pile, for a search that never calls a hook."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, reduce
from operator import or_
from typing import NamedTuple

from solitaire_core.rules.parts import Draw, Effects, Pairs
from solitaire_core.rules.tables import NOTHING, CardTable, Tables, union
from solitaire_core.values import Kind, Pile, State

MOST_PILES = 128
MOST_CARDS = 208
MOST_ROUTES = 256
MOST_PARTS = 16
# Stocks whose redeals are counted, and how many each may have.
MOST_COUNTERS = 2
MOST_REDEALS = 127


class Route(NamedTuple):
    """What may go from one pile to another: when that is empty, and onto each card in it."""

    starts: int
    children: CardTable


CLOSED = Route(0, NOTHING)


def joined(routes: Iterable[Route]) -> Route:
    """What may go by any of the routes."""
    starts, tables = zip(CLOSED, *routes, strict=True)
    return Route(reduce(or_, starts), reduce(union, tables))


class PileRules:
    """The tables and parts of a game that has no opaque hook, for one base rank.

    `parts` come in the order in which they settle a position.
    """

    def __init__(self, tables: Tables, parts: Sequence[Effects]) -> None:
        self.tables, self.piles, self.parts = tables, tables.piles, parts
        self.columns = tables.of_kind(Kind.TABLEAU)
        self.draws = [part.draw for part in parts if part.draw]
        self.counted = [draw for draw in self.draws if draw.redeals]
        self.deals = [part.deal for part in parts if part.deal]
        self.stocks = [draw.stock for draw in self.draws] + [deal.stock for deal in self.deals]
        self.pairs = [part.pairs for part in parts if part.pairs]
        self.refills = [part.refills_from for part in parts if part.refills_from]
        self.clears_runs = any(part.clears_runs for part in parts)
        self.limits_groups = any(part.limits_groups for part in parts)
        goals = (part.wins_by_clearing for part in parts)
        self.cleared_kind = next(filter(None, goals), None)
        self.ways_into = cache(self._ways_into)
        self.riders = cache(self._riders)

    def pile(self, id: str) -> Pile:
        """The pile with this id."""
        return next(pile for pile in self.piles if pile.id == id)

    def must_be_empty(self, pile: Pile) -> bool:
        """Whether the game is won only once this pile is empty."""
        if self.cleared_kind:
            return pile.kind is self.cleared_kind
        return pile.kind is not Kind.FOUNDATION

    @cached_property
    def routes(self) -> dict[str, dict[str, Route]]:
        """The route from each source to each target, by their ids."""
        return {s.id: {t.id: self._route(s, t) for t in self.piles} for s in self.piles}

    def _ways_into(self, target: Pile) -> frozenset[Route]:
        """The routes by which a move could put a card on the pile."""
        return frozenset(routes[target.id] for routes in self.routes.values()) - {CLOSED}

    def _riders(self, pile: Pile) -> CardTable:
        """For each card in the pile, those that could leave with it, on top of it."""
        takers = (each for each in self.piles if each.takes_groups and each.capacity != 1)
        has_use = pile.capacity != 1 and any(self.routes[pile.id][t.id] != CLOSED for t in takers)
        return self.tables.riders(pile) if has_use else NOTHING

    def partners(self, pairs: Pairs) -> CardTable:
        """For each card, those that make a pair when they are put on it."""
        cards = self.tables.copies
        return self.tables.table(lambda onto: (card for card in cards if pairs.match(card, onto)))

    def room_to_wait(self, source: Pile, space: Pile) -> int | None:
        """How many cards of a group from the source an empty pile holds while the rest move.

        None if that depends on which cards they are.
        """
        riders = reduce(or_, self.riders(source))
        if not riders or space.kind not in (Kind.CELL, Kind.TABLEAU) or space is source:
            return 0
        waiting = riders & self.tables.starts(source, space) & self.tables.lifts(space)
        room = 1 if space.kind is Kind.CELL else min(space.capacity or MOST_CARDS, MOST_CARDS)
        return room if waiting == riders else None if waiting else 0

    def redeals_left(self, draw: Draw, state: State) -> int:
        """How often a stock with a limit may still be turned over."""
        return min(max(0, (draw.redeals or 0) - state.variable(draw.counter)), MOST_REDEALS)

    @cached_property
    def obstacle(self) -> str | None:
        """Why the compiled search cannot hold this game, if it cannot."""
        return next(self._obstacles(), None)

    def _obstacles(self) -> Iterator[str]:
        stocks, wastes = self.stocks, [draw.waste for draw in self.draws]
        discards = [pairs.discard for pairs in self.pairs]
        named = {*stocks, *wastes, *discards, *self.refills}
        for id in sorted(named - {pile.id for pile in self.piles}):
            yield f"A part names the pile {id}, which is not on the table"
        if len(set(stocks)) < len(stocks) or set(stocks).intersection(wastes + discards):
            yield "A stock has two uses"
        for what, count, most in self._sizes():
            if count > most:
                yield f"The compiled search holds at most {most} {what}"
        for source in self.piles if self.limits_groups else ():
            if None in (self.room_to_wait(source, space) for space in self.piles):
                yield "Groups are limited by spaces that take only some of their cards"

    def _sizes(self) -> Iterator[tuple[str, int, int]]:
        yield "piles", len(self.piles), MOST_PILES
        yield "cards", self.tables.copies.total(), MOST_CARDS
        yield "parts", len(self.parts), MOST_PARTS
        yield "stocks with a limit on redeals", len(self.counted), MOST_COUNTERS
        yield "redeals", max((draw.redeals or 0 for draw in self.draws), default=0), MOST_REDEALS
        routes = {route for routes in self.routes.values() for route in routes.values()}
        yield "different rules for moves", len(routes), MOST_ROUTES

    def _route(self, source: Pile, target: Pile) -> Route:
        if source is target or not self.tables.lifts(source):
            return CLOSED
        children = NOTHING if target.capacity == 1 else self.tables.children(source, target)
        return Route(self.tables.starts(source, target), children)
