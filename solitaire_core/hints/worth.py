"""How promising a position looks. The weights were tuned by playing deals on hints alone."""

from functools import cache
from itertools import pairwise

from solitaire_core.hints.sight import Outcome
from solitaire_core.rules.rules import Rules
from solitaire_core.values.actions import Click
from solitaire_core.values.cards import KING, Card
from solitaire_core.values.piles import Kind, Pile
from solitaire_core.values.state import Stack, State

W = dict(
    HOME=20,
    LOOSE=30,
    BREAK=30,
    WEAK=15,
    BLOCK=6,
    SUITBLOCK=10,
    DEPTH=2,
    SPACE=40,
    KSPACE=5,
    CELL=45,
    HID=3,
    COVER=1,
    REVEAL=200,
    STEP=1,
    RSTEP=10,
    UP=2,
    BASE=3,
    DOWN=8,
    BUDGET=600,
    LOW=0,
    BOTTOM=1,
    FLAT=1,
)
_STALLED = 200


class Worth:
    """Rates positions of one game. Higher is better."""

    def __init__(self, rules: Rules, base_rank: int) -> None:
        self._rules = rules
        self._cards = rules.card_rules(base_rank)
        self._base_rank = base_rank
        self._ids = [pile.id for pile in rules.empty.piles]
        self._of_pile = cache(self._rate_pile)
        self.is_open = cache(self._is_open)
        self.is_final = cache(self._is_final)

    def __call__(self, outcome: Outcome) -> int:
        state = outcome.state
        worth = sum(map(self._of_pile, self._ids, state.stacks))
        if outcome.turned:
            return (
                worth
                + W["REVEAL"] * len(outcome.turned)
                + W["HID"] * sum(len(state[id]) for id in outcome.turned)
            )
        return worth - self._stall(state)

    def _is_open(self, id: str) -> bool:
        """Whether the pile takes any card when it is empty."""
        return all(self._cards.fits(id, card, id, None) for card in self._rules.pack)

    def _is_final(self, id: str) -> bool:
        """Whether a card that goes to this pile is done with."""
        kind = self._rules.empty.pile(id).kind
        if kind in (Kind.FOUNDATION, Kind.STOCK):
            return kind is Kind.FOUNDATION
        return not any(self._cards.lifts(id, card) for card in self._rules.pack)

    def _stall(self, state: State) -> int:
        """A stock that refuses to deal is taken to wait for the empty columns to be filled."""
        spaces = sum(not state[column] for column in state.of_kind(Kind.TABLEAU))
        for stock in state.of_kind(Kind.STOCK) if spaces else ():
            if state[stock] and self._rules.forbidden(state, Click(stock.id)) is not None:
                return _STALLED * spaces
        return 0

    def _rate_pile(self, id: str, cards: Stack) -> int:
        pile = self._rules.empty.pile(id)
        if self.is_final(id):
            return W["HOME"] * len(cards) - W["FLAT"] * len(cards) ** 2 // 2 * (
                len(cards) <= KING and len(self._rules.empty.of_kind(pile.kind)) > 1
            )
        if pile.kind is Kind.TABLEAU:
            return self._rate_column(pile, cards)
        # The stock and the waste count alike, so that drawing is neither gain nor loss.
        return -len(cards) * (W["CELL"] if pile.kind is Kind.CELL else W["LOOSE"])

    def _rate_column(self, pile: Pile, cards: Stack) -> int:
        if not cards:
            return W["SPACE"] if self.is_open(pile.id) else W["KSPACE"]
        shown = [card for card in cards if card.face_up]
        hidden = len(cards) - len(shown)
        faults = sum(self._joint(pile.id, onto, card) for onto, card in pairwise(cards))
        if cards[0].face_up:
            if not self._cards.fits(pile.id, cards[0], pile.id, None):
                faults += W["BREAK"]
            elif self.is_open(pile.id):
                faults += W["BOTTOM"] * (KING - 1 - self._height(cards[0]))
        return -(faults + self._burial(pile.id, shown) + W["COVER"] * len(shown) * bool(hidden))

    def _joint(self, id: str, onto: Card, card: Card) -> int:
        """What it costs that one card lies on another."""
        if not card.face_up:
            return 0
        if not onto.face_up or not self._cards.fits(id, card, id, onto):
            return W["BREAK"]
        return 0 if self._cards.carries(id, card, onto) else W["WEAK"]

    def _burial(self, id: str, cards: list[Card]) -> int:
        """What it costs that cards lie over lower ones, which have to go home first."""
        cost, lowest = 0, KING
        lowest_of_suit = [KING] * 4
        for card in cards:
            height = self._height(card)
            if height > lowest:
                cost += W["BLOCK"] + W["DEPTH"] * (KING - lowest) // 4
            if height > lowest_of_suit[card.suit]:
                cost += W["SUITBLOCK"]
            lowest = min(lowest, height)
            lowest_of_suit[card.suit] = min(lowest_of_suit[card.suit], height)
        return cost

    def _height(self, card: Card) -> int:
        return (card.rank - self._base_rank) % KING
