"""The search as a series of rounds.

A search that has not won soon has usually gone wrong early, so each round makes a fresh attempt
with other weights. Only one that is never restarted can prove a hard loss, so the rounds also
carry that on. Nothing in a round depends on the clock, so a longer budget only ever goes further.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from solitaire_core.rules.pile_rules import PileRules
from solitaire_core.rules.proofs import Proofs
from solitaire_core.rules.rules import Rules
from solitaire_core.rules.tables import PACK
from solitaire_core.solver.compiled.native import EXHAUSTED, PAUSED, WON
from solitaire_core.solver.compiled.piles.attempt import Attempt
from solitaire_core.solver.compiled.piles.encoding import Encoder
from solitaire_core.solver.compiled.piles.knots import is_knotted
from solitaire_core.solver.compiled.piles.scoring import Weights
from solitaire_core.solver.compiled.piles.tastes import tastes_for, varied
from solitaire_core.solver.results import SEARCH_MEMORY, Conclusion, Meter, Verdict
from solitaire_core.values import State

# How many positions each fresh attempt may try.
ROUNDS = (500, 1000, 2000, 4000, *[8000] * 4, *[16_000] * 8, *[32_000] * 16, *[64_000] * 64)
# Most deals are settled in these, before the lasting attempts take their memory.
QUICK_ROUNDS = 3
# The shares of the memory: for a fresh attempt, the lasting one, and that of the easier game.
FRESH, LASTING, EASIER = 0.16, 0.64, 0.14


class PileSearch:
    """Searches positions of one base rank, for which the model has the rules of every pile."""

    def __init__(self, rules: Rules, base_rank: int) -> None:
        self._rules, self._proofs = rules.model.pile_rules(base_rank), rules.model.proofs(base_rank)
        self._encoder, self._tastes = _prepared(self._rules, self._proofs)
        # How much more a lasting attempt tries in a round. Few large games are ever exhausted.
        is_large = len(rules.pack) > len(PACK) or self._rules.clears_runs
        self._patience = 1 if is_large else 4

    def run(self, start: State, meter: Meter, *, with_line: bool = True) -> Conclusion:
        """Search from a position until it is settled, or the budget or the rounds are spent."""
        for number, (attempt, steps, is_real) in enumerate(self._schedule(start)):
            if not meter.allowance():
                break
            if number == QUICK_ROUNDS and is_knotted(self._rules, start):
                return Conclusion(Verdict.UNWINNABLE)
            status = attempt.advance(steps, meter)
            if status == EXHAUSTED:
                return Conclusion(Verdict.UNWINNABLE)
            if status == WON and is_real:
                line = attempt.short_line() if with_line else []
                moves = tuple(self._encoder.decode(attempt.game, line))
                detours = meter.positions - (len(attempt.path()) - 1)
                return Conclusion(Verdict.WINNABLE, moves, detours)
        return Conclusion(Verdict.UNKNOWN)

    def _schedule(self, start: State) -> Iterator[tuple[Attempt, int, bool]]:
        """Each attempt with its next number of positions, and whether it plays the real game."""
        problem, lasting = self._encoder.encode(start), []
        for number, steps in enumerate(ROUNDS):
            if number == QUICK_ROUNDS:
                lasting = self._lasting_attempts(start)
            weights = varied(self._tastes, number)
            yield Attempt(*problem, weights, int(FRESH * SEARCH_MEMORY), steps), steps, True
            for attempt, is_real in lasting:
                yield attempt, steps * self._patience, is_real
            lasting = [each for each in lasting if each[0].status == PAUSED]

    def _lasting_attempts(self, start: State) -> list[tuple[Attempt, bool]]:
        weights, encode = self._tastes[0], self._encoder.encode
        attempts = [(Attempt(*encode(start), weights, int(LASTING * SEARCH_MEMORY)), True)]
        # What is lost with every card of the talon at hand is lost, and far sooner proven so.
        if (talon := self._proofs.talon(start)) and not talon.is_free:
            easier = encode(start, frees_talon=True)
            attempts.append((Attempt(*easier, weights, int(EASIER * SEARCH_MEMORY)), False))
        return attempts


@lru_cache(maxsize=16)
def _prepared(rules: PileRules, proofs: Proofs) -> tuple[Encoder, Sequence[Weights]]:
    return Encoder(rules, proofs), tastes_for(rules)
