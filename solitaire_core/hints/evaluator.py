"""How promising a position looks. `benchmarks/tune.py` tunes the weights by playing on hints."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from solitaire_core.hints.visibility import Forecast, is_stalled
from solitaire_core.rules.effects import Draw
from solitaire_core.rules.rules import Rules
from solitaire_core.values import KING, Card, Kind, Pile, Stack, Suit

_WIN = 100_000  # a win that is not simply every card at home
_STALL = 2000  # an empty column while the stock refuses to deal


class Weights(NamedTuple):
    """What each merit of a position gains, and from `loose` on, what each fault costs."""

    home: int = 60  # a card that is done with
    progress: int = 120  # a point from the `progress` hook
    space: int = 60  # an empty column that takes any card
    turned: int = 650  # a card turned up
    turned_depth: int = 50  # and each card hidden in its pile
    in_hand: int = 120  # at that moment, each move of a buried card that has not been spent
    loose: int = 20  # a card in a stock, waste or reserve: all alike, so drawing changes nothing
    passing: int = 60  # the same, where each must be played and the passes are limited
    cell: int = 105  # a card in a cell
    stray: int = 55  # a card that could not have been put where it lies
    split: int = 85  # a card that fits the one beneath, but cannot ride on it
    low_base: int = 2  # each rank by which a column's first card falls short of the highest
    burial: int = 2  # a card above a lower one, for each rank by which that falls short of it
    suit_burial: int = 5  # a card above a lower one of its own suit


WEIGHTS = Weights()


class Evaluator:
    """Rates the forecasts of moves in one game. Higher is better."""

    def __init__(self, rules: Rules, base_rank: int, weights: Weights) -> None:
        self._rules, self._weights = rules, weights
        self._tables = rules.model.tables(base_rank)
        self._cards = self._tables.answers
        self._base_rank = base_rank
        self.has_own_goal = not rules.model.is_won_at_home
        draws = (each for each in rules.model.effects if isinstance(each, Draw))
        limited = (draw for draw in draws if draw.redeals is not None and not self.has_own_goal)
        self._passing = {id for draw in limited for id in draw.piles}
        self._ids = [pile.id for pile in rules.empty.piles]
        self._columns = rules.empty.of_kind(Kind.TABLEAU)
        self._pile = lru_cache(maxsize=2048)(self._rate_pile)
        self._in_hand = lru_cache(maxsize=2048)(self._count_in_hand)
        self._final_piles = rules.model.final_piles(base_rank)
        self._is_tangled = cache(self._carries_every_card)
        self._moves_groups = cache(self._carries_some_card)
        self.is_open = cache(self._takes_every_card)

    def __call__(self, forecast: Forecast) -> int:
        state, weights = forecast.state, self._weights
        worth = sum(map(self._pile, self._ids, state.stacks))
        worth += weights.progress * self._rules.progress(state)
        if forecast.turned:
            for id in forecast.turned:
                worth += weights.turned + weights.turned_depth * len(state[id])
            return worth + weights.in_hand * sum(map(self._in_hand, self._ids, state.stacks))
        if self.has_own_goal and self._rules.is_won(state):
            return worth + _WIN
        # Columns come first among the piles.
        spaces = state.stacks[: len(self._columns)].count(())
        return worth - _STALL * spaces if spaces and is_stalled(self._rules, state) else worth

    def _rate_pile(self, id: str, cards: Stack) -> int:
        pile = self._rules.empty.pile(id)
        if id in self._final_piles:
            return self._weights.home * len(cards)
        if pile.kind is Kind.TABLEAU:
            return self._rate_column(pile, cards)
        if id in self._passing:
            return -len(cards) * self._weights.passing
        return -len(cards) * (self._weights.cell if pile.kind is Kind.CELL else self._weights.loose)

    def _rate_column(self, pile: Pile, cards: Stack) -> int:
        if not cards:
            return self._weights.space if self.is_open(pile.id) else 0
        cost = self._weights.stray * self._strays(pile.id, cards)
        if self._moves_groups(pile.id):
            cost += self._weights.split * self._splits(pile.id, cards)
        if cards[0].face_up and self.is_open(pile.id):
            cost += self._weights.low_base * self._shortfall(cards[0])
        return -cost - self._burial(cards)

    def _strays(self, id: str, cards: Stack) -> int:
        fits = self._cards.fits
        return sum(
            card.face_up and not ((onto is None or onto.face_up) and fits(id, card, id, onto))
            for onto, card in zip((None, *cards), cards, strict=False)
        )

    def _splits(self, id: str, cards: Stack) -> int:
        fits, carries = self._cards.fits, self._cards.carries
        return sum(
            fits(id, card, id, onto) and not carries(id, card, onto)
            for onto, card in pairwise(cards)
            if onto.face_up and card.face_up
        )

    def _burial(self, cards: Stack) -> int:
        """What it costs that cards lie above lower ones, which have to go home first."""
        cost, deepest, deepest_of_suit = 0, 0, [0] * len(Suit)
        for card in cards:
            if card.face_up:
                shortfall = self._shortfall(card)
                if shortfall < deepest:
                    cost += self._weights.burial * deepest
                else:
                    deepest = shortfall
                if shortfall < deepest_of_suit[card.suit]:
                    cost += self._weights.suit_burial
                else:
                    deepest_of_suit[card.suit] = shortfall
        return cost

    def _count_in_hand(self, id: str, cards: Stack) -> int:
        """Where any group moves, a stray card is a move in hand, best kept until it is needed."""
        return self._strays(id, cards) if self._is_tangled(id) else 0

    def _shortfall(self, card: Card) -> int:
        """How many ranks go home after this card's."""
        return (self._base_rank - 1 - card.rank) % KING

    def _takes_every_card(self, id: str) -> bool:
        pile = self._rules.empty.pile(id)
        return self._tables.starts(pile, pile) == self._tables.pack

    def _carries_some_card(self, id: str) -> bool:
        return any(self._tables.riders(self._rules.empty.pile(id)))

    def _carries_every_card(self, id: str) -> bool:
        return self._rules.model.carries_any_card(self._rules.empty.pile(id), self._base_rank)


@lru_cache(maxsize=2)
def evaluator_for(rules: Rules, base_rank: int, weights: Weights) -> Evaluator:
    """One game's ratings, kept from hint to hint because most piles stay as they were."""
    return Evaluator(rules, base_rank, weights)
