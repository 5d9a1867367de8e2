"""How often a position can be won, when the cards that the player has not seen lie at random."""

from collections import Counter
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from solitaire_core.hints import NO_MEMORY, Memory
from solitaire_core.hints.trimming import Turns
from solitaire_core.hints.visibility import sorted_cards, with_cards
from solitaire_core.plugins.watchdog import checkpoint
from solitaire_core.rules.refusals import refusal
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.results import Budget, Verdict
from solitaire_core.solver.solver import decide, search_name
from solitaire_core.values import Card, InputError, State

SAMPLES = 100
_FEWEST_SAMPLES = 20
# For one arrangement. Counts of positions give the same figure on any machine.
POSITIONS = {"compiled": 50_000, "general": 1000}
# Where nothing is unseen there is only one arrangement, which gets this many times as much.
_SOLE_SHARE = 20


class Chance(NamedTuple):
    """How many arrangements were proven winnable, proven lost, and left unsettled."""

    won: int
    lost: int
    unknown: int


def won_share(chance: Chance) -> float:
    """The part of the arrangements that was proven winnable."""
    return chance.won / sum(chance)


def settled_share(chance: Chance) -> float | None:
    """The same, unless most of them were beyond the solver."""
    return None if 2 * chance.unknown > sum(chance) else won_share(chance)


def check_samples(samples: int, prefix: str = "") -> int:
    """The number of arrangements that a user asks for, if it is one. A flag has a `prefix`."""
    if type(samples) is not int or samples < 1:
        raise InputError(f"{prefix}samples must be a whole number from 1 up, not {samples!r}")
    return samples


class Arrangements:
    """The ways in which the unseen cards of one position might lie, each known by its seed.

    Each gets this `share` of the usual count of positions. What was lost in an `earlier` position,
    from which play has shown no card, is lost here with no search.
    """

    def __init__(
        self,
        rules: Rules,
        state: State,
        memory: Memory,
        share: float = 1,
        earlier: "Arrangements | None" = None,
    ) -> None:
        self._rules, self.start = rules, state
        self._places = memory.unseen(state)
        self._cards = sorted_cards(state, self._places)
        self._earlier = earlier if earlier and earlier._places == self._places else None
        self._order, self._at_start = cache(self._shuffled), cache(self._verdict_at_start)
        # Where all the unseen cards are alike, the player knows where each one lies.
        self.is_sole = len(set(self._cards)) < 2
        share *= 1 if self._places else _SOLE_SHARE
        self._budget = Budget.by_search(POSITIONS, share)

    def position(self, seed: int, turns: Turns = ()) -> State:
        """One arrangement, after some turns of which only the last may show a card."""
        state = self._before_last(seed, turns)
        return self._rules.after(state, turns[-1].action) if turns else state

    def verdict(self, seed: int, turns: Turns = ()) -> Verdict:
        """How that would end for a player who then knew every card."""
        if not turns or self._at_start(seed) is Verdict.UNWINNABLE:
            return self._at_start(seed)
        if refusal(self._rules, self._before_last(seed, turns), turns[-1].action):
            return Verdict.UNKNOWN  # A hook looks at face-down cards.
        return _decide(self._rules, self.position(seed, turns), self._budget)

    def wins(self, seed: int, turns: Turns = ()) -> bool:
        """Whether that is a proven win."""
        return self.verdict(seed, turns) is Verdict.WINNABLE

    def chance(self, samples: int, turns: Turns = ()) -> Chance:
        """The chance of the position, or after some turns in it, whatever card they show."""
        if self.is_sole:
            counts = Counter({self.verdict(0, turns): samples})
        else:
            counts = Counter(self.verdict(seed, turns) for seed in range(samples))
        return Chance(*(counts[verdict] for verdict in Verdict))

    def _verdict_at_start(self, seed: int) -> Verdict:
        if self._earlier and self._earlier.verdict(seed) is Verdict.UNWINNABLE:
            return Verdict.UNWINNABLE
        return _decide(self._rules, self.position(seed), self._budget)

    def _before_last(self, seed: int, turns: Turns) -> State:
        checkpoint()
        return with_cards(
            turns[-1].before if turns else self.start, self._places, self._order(seed)
        )

    def _shuffled(self, seed: int) -> list[Card]:
        """Python promises the same numbers in every release from `random`, but not `shuffle`."""
        generator = Random(seed)
        return sorted(self._cards, key=lambda card: generator.random())


def samples_for_waiting(rules: Rules, start: State) -> int:
    """As many as a player can wait for. One that stays unsettled takes its whole budget."""
    if search_name(rules, start) == "general":
        return _FEWEST_SAMPLES
    share = Arrangements(rules, start, NO_MEMORY).chance(10).unknown / 10
    return SAMPLES if share <= 0.2 else SAMPLES // 2 if share <= 0.4 else _FEWEST_SAMPLES


# Arrangements recur: before and after a move, and wherever few cards are unseen.
_decide = lru_cache(maxsize=16_000)(decide)
