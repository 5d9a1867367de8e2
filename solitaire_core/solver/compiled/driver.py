"""The compiled search as a series of rounds, each with more room than the last.

Wins come soonest from short searches with different tastes, and losses from the relaxed game.
Nothing in a round depends on the clock, so a longer budget only ever goes further.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np

from solitaire_core.rules.rules import Rules
from solitaire_core.rules.shape import Shape
from solitaire_core.solver.compiled import kernels
from solitaire_core.solver.compiled.encoding import (
    decode_line,
    encode_shape,
    encode_state,
    encode_walk,
)
from solitaire_core.solver.compiled.frontier import EMPTY
from solitaire_core.solver.compiled.moves import MOST_MOVES
from solitaire_core.solver.compiled.native import EXHAUSTED, PAUSED, WON, Array, Record
from solitaire_core.solver.compiled.position import CARDS, POSITION
from solitaire_core.solver.compiled.scoring import Weights
from solitaire_core.solver.compiled.search import NODE, RUN
from solitaire_core.solver.compiled.seen import SKETCH
from solitaire_core.solver.compiled.shorten import SCRATCH
from solitaire_core.solver.results import Conclusion, Meter, Verdict
from solitaire_core.values import State

SLICE = 2000

# Picked from random weights: each wins many of the deals that those before it miss.
QUICK, *STUBBORN = (
    Weights(hidden=12, away=20, stray=8, knot=24, block=16, stale_stage=30, stale_sketch=90),
    Weights(hidden=6, away=40, stray=0, knot=24, block=0, stale_stage=100, stale_sketch=200),
    Weights(hidden=6, away=10, stray=0, knot=24, block=30, stale_stage=30, stale_sketch=150),
    Weights(hidden=12, away=40, stray=30, knot=50, block=0, stale_stage=100, stale_sketch=90),
    Weights(hidden=30, away=20, stray=0, knot=0, block=16, stale_stage=100, stale_sketch=150),
    Weights(hidden=6, away=0, stray=16, knot=0, block=0, stale_stage=60, stale_sketch=150),
)


class Round(NamedTuple):
    """Room for that many positions. A round without weights searches the relaxed game."""

    room: int
    weights: Weights | None = None


# The last two rounds each come close to SEARCH_MEMORY.
ROUNDS = (
    Round(4_000, QUICK),
    Round(10_000, STUBBORN[0]),
    Round(24_000),
    *(Round(12_000, weights) for weights in STUBBORN[1:]),
    Round(1_500_000),
    *(Round(100_000, weights) for weights in STUBBORN[:3]),
    Round(6_000_000),
    Round(1_300_000, STUBBORN[0]),
)


class CompiledSearch:
    """Searches positions of one base rank, for which the model has a shape."""

    def __init__(self, rules: Rules, base_rank: int) -> None:
        self._rules = rules
        self._shape = cast("Shape", rules.model.shape(base_rank))
        self._games = encode_shape(self._shape).copy()

    def run(self, start: State, meter: Meter, *, with_line: bool = True) -> Conclusion:
        """Search from a position until it is settled, or the budget or the rounds are spent."""
        root = encode_state(self._games, start)
        may_relax = not (self._shape.clears_runs or root["in_stock"][0])
        for room, weights in ROUNDS:
            status = PAUSED
            if not meter.allowance():
                break
            if weights:
                status, path = self._search(root, room, weights, meter)
                if status == WON and not with_line:
                    return Conclusion(Verdict.WINNABLE)
                if status == WON:
                    moves = decode_line(self._rules, self._shape, start, self._tidy(root, path))
                    return Conclusion(Verdict.WINNABLE, moves, meter.positions - len(path))
            elif may_relax:
                status = self._search_relaxed(root, room, meter)
                may_relax = status != WON
            if status == EXHAUSTED:
                return Conclusion(Verdict.UNWINNABLE)
        return Conclusion(Verdict.UNKNOWN)

    def _search(
        self, root: Array, room: int, weights: Weights, meter: Meter
    ) -> tuple[int, list[int]]:
        """How a best-first search ends, and its path if it wins."""
        runs = np.zeros(1, RUN)
        runs["newest"], runs["weights"] = EMPTY, weights
        positions, nodes = np.empty(room, POSITION), np.empty(room, NODE)
        positions[:1] = root
        slots, visits = np.zeros((2, _slots_for(room)), np.int32)
        arguments = (self._games[0], runs[0], positions, nodes, slots, visits)
        status = _in_slices(lambda steps: kernels.advance(*arguments, steps), runs[0], meter)
        path, index = [], runs[0]["stored"] - 1
        while status == WON and index:
            index, move, _ = nodes[index].item()
            path.append(move)
        return status, path[::-1]

    def _search_relaxed(self, root: Array, room: int, meter: Meter) -> int:
        walk = encode_walk(self._shape, root)[0]
        sketches, stack = np.zeros(_slots_for(room), SKETCH), np.empty(room, np.int32)
        arguments = (self._games[0], walk, sketches, stack)
        return _in_slices(lambda steps: kernels.explore(*arguments, steps), walk, meter)

    def _tidy(self, root: Array, path: list[int]) -> list[int]:
        # Each card goes home once, and once more for each time that the path takes one back.
        line, trial = np.empty((2, 2 * len(path) + CARDS), np.int64)
        scratch, moves = np.repeat(root, len(SCRATCH)), np.empty(2 * MOST_MOVES, np.int64)
        length = kernels.tidy(self._games[0], scratch, np.array(path, np.int64), line, trial, moves)
        return list(map(int, line[:length]))


def _slots_for(room: int) -> int:
    """A power of two that leaves at least a quarter of the slots empty."""
    return 1 << (room * 4 // 3).bit_length()


def _in_slices(work: Callable[[int], int], counts: Record, meter: Meter) -> int:
    status, spent = PAUSED, meter.positions
    while status == PAUSED and (steps := meter.allowance(SLICE)):
        status = work(steps)
        meter.positions = spent + int(counts["tried"])
    return status
