"""How often a position can be won, when the cards that the player has not seen lie at random."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from itertools import islice
from random import Random
from typing import NamedTuple

from solitaire_core.hints import Memory
from solitaire_core.hints.visibility import rearranged
from solitaire_core.plugins.watchdog import checkpoint
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.results import Budget, Verdict
from solitaire_core.solver.solver import decide, search_name
from solitaire_core.values import Action, Card, InputError, State

SAMPLES = 100
CHART_SAMPLES = {"compiled": SAMPLES, "general": 20}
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


def check_samples(samples: int, prefix: str = "") -> int:
    """The number of arrangements that a user asks for, if it is one. A flag has a `prefix`."""
    if type(samples) is not int or samples < 1:
        raise InputError(f"{prefix}samples must be a whole number from 1 up, not {samples!r}")
    return samples


class Arrangements:
    """The ways in which the unseen cards of one position might lie, and how each would end."""

    def __init__(self, rules: Rules, state: State, memory: Memory, samples: int) -> None:
        self._rules, self._state, self._memory, self._samples = rules, state, memory, samples
        share = 1 if memory.unseen(state) else _SOLE_SHARE
        self._budget = Budget(positions=share * POSITIONS[search_name(rules, state)])

    def chance(self, action: Action | None = None) -> Chance:
        """The chance of the position, or after an action in it. That may turn up any card."""
        counts = Counter(self._verdict(state, action) for state in self._states)
        return Chance(*(counts[verdict] for verdict in Verdict))

    def best_of(self, actions: Iterable[Action]) -> Action | None:
        """The first of these actions that spoils the fewest of the arrangements that were won."""
        won = [state for state in self._states if self._verdict(state) is Verdict.WINNABLE]
        best, fewest = None, len(won) + 1
        for action in actions:
            spoilt = (s for s in won if self._verdict(s, action) is not Verdict.WINNABLE)
            if (count := len(list(islice(spoilt, fewest)))) < fewest:
                best, fewest = action, count
            if not fewest:
                break
        return best

    def choices(self) -> list[Action]:
        """The legal actions, but for those that differ only in which empty pile they use."""
        alike = self._rules.model.proofs(self._state).like_piles
        legal = self._rules.legal_moves(self._state)
        return [action for action in legal if not alike.repeats_a_space(self._state, action)]

    @property
    def _states(self) -> Iterator[State]:
        for seed in range(self._samples):
            checkpoint()
            yield rearranged(self._state, self._memory, partial(_shuffled, seed))

    def _verdict(self, state: State, action: Action | None = None) -> Verdict:
        verdict = _decide(self._rules, state, self._budget)
        if action is None or verdict is Verdict.UNWINNABLE:
            return verdict
        if action not in self._rules.legal_moves(state):  # A hook looks at face-down cards.
            return Verdict.UNKNOWN
        return _decide(self._rules, self._rules.after(state, action), self._budget)


# Arrangements recur: before and after a move, and wherever few cards are unseen.
_decide = lru_cache(maxsize=2000)(decide)


def _shuffled(seed: int, cards: list[Card]) -> list[Card]:
    """Python promises the same numbers in every release from `random`, but not from `shuffle`."""
    generator = Random(seed)
    return sorted(cards, key=lambda card: generator.random())
