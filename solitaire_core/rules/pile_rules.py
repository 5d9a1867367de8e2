"""The whole of a game as data, pile by pile, for a search that never calls a hook."""

from collections.abc import Iterator, Sequence
from functools import cached_property, reduce
from operator import or_

from solitaire_core.rules.effects import (
    Clearing,
    Deal,
    Draw,
    Effect,
    Effects,
    GroupLimit,
    Pairs,
    Refill,
    WholeRuns,
)
from solitaire_core.rules.tables import CardTable, Tables
from solitaire_core.values import Kind, Pile, State

MOST_PILES = 128
MOST_CARDS = 208
MOST_ROUTES = 256
MOST_PARTS = 16
# Stocks whose redeals are counted, and how many each may have.
MOST_COUNTERS = 2
MOST_REDEALS = 127
# What the pile search can play without asking a hook.
PLAYABLE_EFFECTS = (Draw, Deal, Refill, Pairs, WholeRuns, GroupLimit, Clearing)


class PileRules:
    """The tables of a game for one base rank, and the effects that are in force.

    Those that settle a position come in the order in which they do so.
    """

    def __init__(self, tables: Tables, effects: Sequence[Effects]) -> None:
        self.tables, self.piles, self.effects = tables, tables.piles, effects
        self.columns = tables.of_kind(Kind.TABLEAU)
        self.named = {id for effect in effects for id in effect.piles}
        self.draws = [each for each in effects if isinstance(each, Draw)]
        self.counted = [draw for draw in self.draws if draw.redeals]
        self.deals = [each for each in effects if isinstance(each, Deal)]
        self.stocks = [draw.stock for draw in self.draws] + [deal.stock for deal in self.deals]
        self.pairs = [each for each in effects if isinstance(each, Pairs)]
        self.refills = [each for each in effects if isinstance(each, Refill)]
        self.clears_runs = any(isinstance(each, WholeRuns) for each in effects)
        self.limits_groups = any(isinstance(each, GroupLimit) for each in effects)
        goals = (each.kind for each in effects if isinstance(each, Clearing))
        self.cleared_kind = next(goals, None)

    def pile(self, id: str) -> Pile:
        """The pile with this id."""
        return next(pile for pile in self.piles if pile.id == id)

    def must_be_empty(self, pile: Pile) -> bool:
        """Whether the game is won only once this pile is empty."""
        if self.cleared_kind:
            return pile.kind is self.cleared_kind
        return pile.kind is not Kind.FOUNDATION

    def is_fed(self, pile: Pile, owner: Effect) -> bool:
        """Whether a move, or any effect but this one, could put a card on the pile."""
        others = (effect for effect in self.effects if effect is not owner)
        return any(effect.fills(pile) for effect in others) or self.tables.takes_cards(pile)

    def refills_of(self, pile: Pile) -> list[Refill]:
        """The refills that may put a card on the pile."""
        return [refill for refill in self.refills if refill.fills(pile)]

    def partners(self, pairs: Pairs) -> CardTable:
        """For each card, those that make a pair when they are put on it."""
        cards = self.tables.copies
        return self.tables.table(lambda onto: (card for card in cards if pairs.match(card, onto)))

    def room_to_wait(self, source: Pile, space: Pile) -> int | None:
        """How many cards of a group from the source an empty pile holds while the rest move.

        None if that depends on which cards they are.
        """
        riders = reduce(or_, self.tables.riders(source))
        if not riders or space.kind not in (Kind.CELL, Kind.TABLEAU) or space is source:
            return 0
        waiting = riders & self.tables.starts(source, space) & self.tables.lifts(space)
        room = 1 if space.kind is Kind.CELL else min(space.capacity or MOST_CARDS, MOST_CARDS)
        return room if waiting == riders else None if waiting else 0

    def redeals_left(self, draw: Draw, state: State) -> int:
        """How often a stock with a limit may still be turned over."""
        return max(0, (draw.redeals or 0) - state.variable(draw.counter))

    @cached_property
    def obstacle(self) -> str | None:
        """Why the compiled search cannot hold this game, if it cannot."""
        return next(self._obstacles(), None)

    def _obstacles(self) -> Iterator[str]:
        stocks, wastes = self.stocks, [draw.waste for draw in self.draws]
        discards = [pairs.discard for pairs in self.pairs]
        if len(set(stocks)) < len(stocks) or set(stocks).intersection(wastes + discards):
            yield "A stock has two uses"
        if self._refills_in_a_ring():
            yield "Piles are refilled from one another"
        for what, count, most in self._sizes():
            if count > most:
                yield f"The compiled search holds at most {most} {what}"
        for source in self.piles if self.limits_groups else ():
            if None in (self.room_to_wait(source, space) for space in self.piles):
                yield "Groups are limited by spaces that take only some of their cards"

    def _refills_in_a_ring(self) -> bool:
        """Whether a card might be passed round for ever, which compiled code would not notice."""
        sources = {self.pile(refill.source) for refill in self.refills}
        for _ in self.refills:
            ids = {pile.id for pile in sources}
            sources = {
                pile
                for pile in sources
                if any(refill.source in ids - {pile.id} for refill in self.refills_of(pile))
            }
        return bool(sources)

    def _sizes(self) -> Iterator[tuple[str, int, int]]:
        yield "piles", len(self.piles), MOST_PILES
        yield "cards", self.tables.copies.total(), MOST_CARDS
        yield "parts", len(self.effects), MOST_PARTS
        yield "stocks with a limit on redeals", len(self.counted), MOST_COUNTERS
        yield "redeals", max((draw.redeals or 0 for draw in self.draws), default=0), MOST_REDEALS
        yield "different rules for moves", len(self.tables.distinct_routes()), MOST_ROUTES
