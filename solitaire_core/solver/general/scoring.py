"""Which position to try next. Nothing here bears on a verdict, only on how soon it comes."""

from collections import Counter
from functools import lru_cache

from solitaire_core.rules.rules import Rules
from solitaire_core.values.cards import KING
from solitaire_core.values.piles import Kind
from solitaire_core.values.state import Stack, State

W = dict(
    away=8,
    hidden=16,
    stray=6,
    joint=4,
    block=6,
    cell=6,
    column=4,
    depth=2,
    stale=6,
    stock=0,
    deep=0,
)


class Scorer:
    """Estimates the work left in the positions of one search."""

    def __init__(self, rules: Rules, start: State) -> None:
        self._piles = start.piles
        self._base_rank = start.base_rank
        self._answers = rules.card_rules(start.base_rank)
        self._visits: Counter[object] = Counter()
        self._rate = lru_cache(maxsize=20_000)(self._rate_stack)

    def cost(self, state: State, depth: int) -> int:
        """Lower is more promising. A stage that the search keeps coming back to costs more."""
        costs, stages = zip(*map(self._rate, range(len(self._piles)), state.stacks), strict=True)
        self._visits[stages] += 1
        staleness = self._visits[stages].bit_length()
        return int(sum(costs) + W["depth"] * depth // 4 + W["stale"] * staleness)

    def _rate_stack(self, index: int, cards: Stack) -> tuple[int, int]:
        """The cost of a pile's cards, and how many of them are still out of order."""
        pile = self._piles[index]
        if pile.kind is Kind.FOUNDATION or not cards:
            return 0, 0
        cost = W["away"] * len(cards)
        if pile.kind in (Kind.STOCK, Kind.WASTE):
            return cost + W["stock"] * len(cards), 0
        cost += W["cell"] if pile.kind is Kind.CELL else W["column"]
        lowest, disorder = KING, 0
        for height, card in enumerate(cards):
            onto = cards[height - 1] if height else None
            rank = (card.rank - self._base_rank) % KING
            cost += W["block"] * (rank > lowest)
            lowest = min(lowest, rank)
            cost += W["deep"] * (KING - rank) * (len(cards) - height - 1) // 32
            if not card.face_up:
                cost += W["hidden"]
                disorder = height + 1
            elif onto and onto.face_up:
                if not self._answers.fits(pile.id, card, pile.id, onto):
                    cost += W["stray"]
                    disorder = height + 1
                elif not self._answers.carries(pile.id, card, onto):
                    cost += W["joint"]
        return cost, disorder
