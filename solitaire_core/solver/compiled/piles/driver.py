"""The search as a series of rounds.

A search that has not won soon has usually gone wrong early, so each round makes a fresh attempt
with other weights. Only one that is never restarted can prove a hard loss, so the rounds also
carry that on. Nothing in a round depends on the clock, so a longer budget only ever goes further.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from solitaire_core.rules.cuts import EVERY_CUT, Cut
from solitaire_core.rules.model import Model
from solitaire_core.rules.pile_rules import PileRules
from solitaire_core.rules.rules import Rules
from solitaire_core.rules.tables import PACK
from solitaire_core.solver.compiled.native import EXHAUSTED, PAUSED, WON, Record
from solitaire_core.solver.compiled.piles.attempt import Attempt
from solitaire_core.solver.compiled.piles.encoding import Encoder
from solitaire_core.solver.compiled.piles.exits import has_card_without_exit
from solitaire_core.solver.compiled.piles.reachability import has_unreachable_card
from solitaire_core.solver.compiled.piles.scoring import Weights
from solitaire_core.solver.compiled.piles.weight_sets import varied, weight_set_for
from solitaire_core.solver.results import SEARCH_MEMORY, Conclusion, Meter, Verdict
from solitaire_core.values import Move, State


class Method(Enum):
    """What a round does."""

    FRESH = auto()  # a new attempt
    LASTING = auto()  # more of the one that is never restarted
    FREE_TALON = auto()  # the same with every card of the talon at hand, which proves only losses
    REACHABILITY = auto()  # a look for a card that can never get home
    EXITS = auto()  # a look for a card that can never be paired or reached


class Round(NamedTuple):
    """A method, and how many positions it may try by which weights."""

    method: Method
    positions: int = 0
    weights: Weights = Weights()


# How many positions each fresh attempt may try.
_SIZES = (500, 1000, 2000, 4000, *[8000] * 4, *[16_000] * 8, *[32_000] * 16, *[64_000] * 64)
# Most deals are settled by this many, before the lasting attempts take their memory.
_QUICK_ATTEMPTS = 3
_MEMORY_SHARES = {Method.FRESH: 0.16, Method.LASTING: 0.64, Method.FREE_TALON: 0.14}
_LOOKS = {Method.REACHABILITY: has_unreachable_card, Method.EXITS: has_card_without_exit}

_encoder_for = lru_cache(maxsize=16)(Encoder)


def rounds_with(rules: PileRules, weight_set: Sequence[Weights]) -> Iterator[Round]:
    """The usual schedule."""
    # Few large games are ever exhausted, so their lasting attempts get less.
    is_large = rules.tables.copies.total() > len(PACK) or rules.clears_runs
    for number, size in enumerate(_SIZES):
        if number == _QUICK_ATTEMPTS:
            yield from map(Round, _LOOKS)
        yield Round(Method.FRESH, size, varied(weight_set, number))
        if number >= _QUICK_ATTEMPTS:
            for method in (Method.LASTING, Method.FREE_TALON):
                yield Round(method, size if is_large else 4 * size, weight_set[0])


@lru_cache(maxsize=16)
def _usual_rounds(rules: PileRules) -> Sequence[Round]:
    return tuple(rounds_with(rules, weight_set_for(rules)))


class PileSearch:
    """A search from a position for which the game's model, or this one, has every pile's rules."""

    def __init__(
        self,
        rules: Rules,
        start: State,
        rounds: Sequence[Round] = (),
        cuts: frozenset[Cut] = EVERY_CUT,
        model: Model | None = None,
    ) -> None:
        self._start, self._proofs = start, (model or rules.model).proofs(start, cuts)
        self._encoder = _encoder_for(self._proofs)
        self._rounds = rounds or _usual_rounds(self._proofs.rules)
        self._closed: tuple[Move, ...] = ()

    def without_route(self, move: Move) -> "PileSearch":
        """The search with no move between those two piles, or like ones. Only its wins count."""
        search = copy(self)
        search._closed = (*self._closed, move)
        search._rounds = [each for each in self._rounds if each.method is Method.FRESH]
        return search

    def run(self, meter: Meter, *, with_line: bool = True) -> Conclusion:
        """Search until the position is settled, or the budget or the rounds are spent."""
        problem = self._encoder.encode(self._start)
        for move in self._closed:
            self._encoder.close_route(problem[0], move)
        lasting: dict[Method, Attempt | None] = {}
        for current in self._rounds:
            if not meter.allowance():
                break
            if look := _LOOKS.get(current.method):
                if look(self._proofs, self._start):
                    return Conclusion(Verdict.UNWINNABLE)
            elif attempt := self._attempt(current, problem, lasting):
                status = attempt.advance(current.positions, meter)
                if status == EXHAUSTED:
                    return Conclusion(Verdict.UNWINNABLE)
                if status == WON and current.method is not Method.FREE_TALON:
                    return self._win(attempt, meter, with_line)
                if status != PAUSED:
                    lasting[current.method] = None
                del attempt  # Its tables go before the next are made.
        return Conclusion(Verdict.UNKNOWN)

    def _attempt(
        self, current: Round, problem: tuple[Record, Record], lasting: dict[Method, Attempt | None]
    ) -> Attempt | None:
        """The attempt that a round begins or carries on. None if it has ended, or has no use."""
        method, memory = current.method, int(_MEMORY_SHARES[current.method] * SEARCH_MEMORY)
        if method is Method.FRESH:
            return Attempt(*problem, current.weights, memory, current.positions)
        if method not in lasting:
            played = problem if method is Method.LASTING else self._with_free_talon()
            lasting[method] = Attempt(*played, current.weights, memory) if played else None
        return lasting[method]

    def _with_free_talon(self) -> tuple[Record, Record] | None:
        """What is lost with every card of the talon at hand is lost, and far sooner proven so."""
        proofs, talon = self._proofs, self._proofs.talon(self._start)
        if talon and proofs.allows(Cut.FREE_TALON) and (proofs.has_like_cards or not talon.is_free):
            return self._encoder.encode(self._start, frees_talon=True)
        return None

    def _win(self, attempt: Attempt, meter: Meter, with_line: bool) -> Conclusion:
        line = attempt.short_line() if with_line else []
        moves = tuple(self._encoder.decode(attempt.game, line))
        return Conclusion(Verdict.WINNABLE, moves, meter.positions - (len(attempt.path()) - 1))
