"""Which position to try next. Nothing here bears on a verdict, only on how soon it comes."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from solitaire_core.rules.rules import Rules
from solitaire_core.rules.tables import mask_of
from solitaire_core.values import KING, Card, Kind, Pile, Stack, State

# For each pile, how many cards lie under the run on its top.
Stage = tuple[int, ...]
# How many positions are tried at a stage before it goes stale.
PATIENCE = 8
# Which cards lie in each of these areas makes up one number, the cards' whereabouts.
_AREAS = {Kind.FOUNDATION: 1, Kind.STOCK: 1 << 64, Kind.WASTE: 1 << 64, Kind.CELL: 1 << 128}


class Costs(NamedTuple):
    """What each fault of a position costs."""

    away: int = 20  # a card that is not home
    behind: int = 60  # a point that the `progress` hook withholds
    hidden: int = 30  # a face-down card
    stray: int = 16  # a card on one that it does not fit
    joint: int = 8  # a card on one that it fits, but cannot move with
    block: int = 10  # a card above a lower one
    burial: int = 0  # about three cards on an ace, or more on a higher card
    column: int = 36  # a column in use
    cell: int = 36  # a cell in use
    undrawn: int = 10  # a card in a waste or its stock
    undealt: int = 36  # a card in any other stock
    idle: int = 0  # the last move took a card from the waste that no run was waiting for
    length: int = 2  # four actions played
    stale: int = 20  # each doubling of the positions tried at this stage
    crowded: int = 0  # each doubling of the positions met at this stage
    repeated: int = 0  # each doubling of those that differ only in which runs cards lie in


class Scorer:
    """Estimates the work left in the positions of one search."""

    def __init__(self, rules: Rules, start: State, weights: Costs) -> None:
        self._weights = weights
        self._progress = rules.progress
        self._piles = start.piles
        self._base_rank = start.base_rank
        self._answers = rules.card_rules(start.base_rank)
        self._stock_weight = weights.undrawn if start.of_kind(Kind.WASTE) else weights.undealt
        self._tried: Counter[Stage] = Counter()
        self._met: Counter[object] = Counter()
        self._columns = start.of_kind(Kind.TABLEAU)
        self._unwanted: set[Card] = set()
        self._rate_pile = lru_cache(maxsize=20_000)(self._rate_new_pile)

    def cost(self, state: State, length: int) -> int:
        """Lower is more promising. `length` counts the actions that led here."""
        weights, (cost, stage, whereabouts) = self._weights, self._rate(state)
        sketch = (stage, whereabouts)
        self._met[stage] += 1
        self._met[sketch] += 1
        is_idle = bool(self._unwanted) and not self._unwanted.isdisjoint(
            map(state.top, self._columns)
        )
        return (
            cost
            - weights.behind * self._progress(state)
            + weights.idle * is_idle
            + weights.length * length // 4
            + weights.stale * (self._tried.get(stage, 0) // PATIENCE).bit_length()
            + weights.crowded * self._met[stage].bit_length()
            + weights.repeated * (self._met[sketch].bit_length() - 1)
        )

    def visit(self, state: State) -> None:
        """Note that the position has been tried, and that its successors come next."""
        self._tried[self._rate(state)[1]] += 1
        if self._weights.idle:
            self._unwanted = self._unwanted_in(state)

    def _unwanted_in(self, state: State) -> set[Card]:
        """The stock and waste cards that no column's run could go on, even by way of others."""
        talon = (*state.of_kind(Kind.STOCK), *state.of_kind(Kind.WASTE))
        left = {card.up() for pile in talon for card in state[pile]}
        for column in self._columns:
            seekers = [card for card in state[column] if card.face_up][:1]
            for card in seekers:
                hosts = [
                    onto for onto in left if self._answers.fits(column.id, card, column.id, onto)
                ]
                seekers += hosts
                left.difference_update(hosts)
        return left

    def _rate(self, state: State) -> tuple[int, Stage, int]:
        ratings = map(self._rate_pile, range(len(self._piles)), state.stacks)
        costs, stage, whereabouts = zip(*ratings, strict=True)
        return sum(costs), stage, sum(whereabouts)

    def _rate_new_pile(self, index: int, cards: Stack) -> tuple[int, int, int]:
        """The cost of a pile, its part in the stage, and its part in the cards' whereabouts."""
        pile, weights = self._piles[index], self._weights
        whereabouts = mask_of(cards) * _AREAS.get(pile.kind, 0)
        if pile.kind is Kind.FOUNDATION or not cards:
            return 0, 0, whereabouts
        if pile.kind in (Kind.STOCK, Kind.WASTE):
            return (weights.away + self._stock_weight) * len(cards), 0, whereabouts
        cost, stage = self._disorder(pile, cards)
        cost += weights.cell if pile.kind is Kind.CELL else weights.column
        return cost + weights.away * len(cards) + self._obstruction(cards), stage, whereabouts

    def _disorder(self, pile: Pile, cards: Stack) -> tuple[int, int]:
        """The cost of the breaks between runs, and the height of the last."""
        cost, stage, weights = 0, 0, self._weights
        for height, card in enumerate(cards):
            onto = cards[height - 1]
            if not card.face_up:
                cost, stage = cost + weights.hidden, height + 1
            elif height and onto.face_up:
                if not self._answers.fits(pile.id, card, pile.id, onto):
                    cost, stage = cost + weights.stray, height + 1
                elif not self._answers.carries(pile.id, card, onto):
                    cost += weights.joint
        return cost, stage

    def _obstruction(self, cards: Stack) -> int:
        """The cost of cards that lie on those which the foundations want sooner."""
        blocks, burial, lowest = 0, 0, KING
        for height, card in enumerate(cards, 1):
            rank = (card.rank - self._base_rank) % KING
            blocks += rank > lowest
            burial += (KING - rank) * (len(cards) - height)
            lowest = min(lowest, rank)
        return self._weights.block * blocks + self._weights.burial * burial // 32
