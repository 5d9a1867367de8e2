"""Which position to try next. Nothing here bears on a verdict, only on how soon it comes."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from solitaire_core.rules.rules import Rules
from solitaire_core.values.cards import KING
from solitaire_core.values.piles import Kind, Pile
from solitaire_core.values.state import Stack, State

# For each pile, how many cards lie under the run on its top.
Stage = tuple[int, ...]


class Weights(NamedTuple):
    """What each fault of a position costs."""

    away: int = 20  # a card that is not home
    hidden: int = 30  # a face-down card
    stray: int = 16  # a card on one that it does not fit
    joint: int = 8  # a card on one that it fits, but cannot move with
    block: int = 10  # a card above a lower one
    burial: int = 0  # about three cards on an ace, or more on a higher card
    column: int = 36  # a column in use
    cell: int = 36  # a cell in use
    undrawn: int = 10  # a card in a waste or its stock
    undealt: int = 36  # a card in any other stock
    length: int = 2  # four actions played
    stale: int = 20  # each doubling of the positions tried at this stage
    patience: int = 8  # not a cost: how many positions a stage gets for nothing


class Scorer:
    """Estimates the work left in the positions of one search."""

    def __init__(self, rules: Rules, start: State, weights: Weights) -> None:
        self._weights = weights
        self._piles = start.piles
        self._base_rank = start.base_rank
        self._answers = rules.card_rules(start.base_rank)
        self._stock_weight = weights.undrawn if start.of_kind(Kind.WASTE) else weights.undealt
        self._visits: Counter[Stage] = Counter()
        self._rate_pile = lru_cache(maxsize=20_000)(self._rate_new_pile)

    def cost(self, state: State, length: int) -> int:
        """Lower is more promising. `length` counts the actions that led here."""
        weights, (cost, stage) = self._weights, self._rate(state)
        staleness = (self._visits.get(stage, 0) // weights.patience).bit_length()
        return cost + weights.length * length // 4 + weights.stale * staleness

    def visit(self, state: State) -> None:
        """Note that the position has been tried."""
        self._visits[self._rate(state)[1]] += 1

    def _rate(self, state: State) -> tuple[int, Stage]:
        ratings = map(self._rate_pile, range(len(self._piles)), state.stacks)
        costs, stage = zip(*ratings, strict=True)
        return sum(costs), stage

    def _rate_new_pile(self, index: int, cards: Stack) -> tuple[int, int]:
        pile, weights = self._piles[index], self._weights
        if pile.kind is Kind.FOUNDATION or not cards:
            return 0, 0
        if pile.kind in (Kind.STOCK, Kind.WASTE):
            return (weights.away + self._stock_weight) * len(cards), 0
        cost, stage = self._disorder(pile, cards)
        cost += weights.cell if pile.kind is Kind.CELL else weights.column
        return cost + weights.away * len(cards) + self._obstruction(cards), stage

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
