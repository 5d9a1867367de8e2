"""The search as a series of rounds, each with more room than the last.

Wins come soonest from short searches with different tastes, and losses from the relaxed games.
Nothing in a round depends on the clock, so a longer budget only ever goes further.
"""

from typing import NamedTuple, cast

import numpy as np

from solitaire_core.rules.rules import Rules
from solitaire_core.rules.shape import Shape
from solitaire_core.solver.compiled.columns import kernels
from solitaire_core.solver.compiled.columns.encoding import (
    decode_line,
    decode_sketches,
    encode_guide,
    encode_shape,
    encode_state,
    encode_walk,
    numbers_as_dealt,
)
from solitaire_core.solver.compiled.columns.moves import MOST_MOVES
from solitaire_core.solver.compiled.columns.position import CARDS, POSITION
from solitaire_core.solver.compiled.columns.scoring import Weights
from solitaire_core.solver.compiled.columns.search import NODE, RUN
from solitaire_core.solver.compiled.columns.seen import SKETCH
from solitaire_core.solver.compiled.columns.shorten import SCRATCH
from solitaire_core.solver.compiled.frontier import EMPTY
from solitaire_core.solver.compiled.native import EXHAUSTED, WON, Array
from solitaire_core.solver.compiled.slices import in_slices, slots_for
from solitaire_core.solver.results import Conclusion, Meter, Verdict
from solitaire_core.values import State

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
    """Room for that many positions. A round without weights searches a relaxed game."""

    room: int
    weights: Weights | None = None
    is_lenient: bool = False


# The last three rounds each come close to SEARCH_MEMORY.
ROUNDS = (
    Round(4_000, QUICK),
    Round(6_000, is_lenient=True),
    Round(6_000),
    Round(10_000, STUBBORN[0]),
    Round(12_000, STUBBORN[3]),
    Round(1_500_000, is_lenient=True),
    Round(1_500_000),
    *(Round(12_000, STUBBORN[number]) for number in (1, 2, 4)),
    *(Round(100_000, weights) for weights in STUBBORN[:3]),
    Round(6_000_000, is_lenient=True),
    Round(6_000_000),
    Round(1_300_000, STUBBORN[0]),
)
# What follows a win in the relaxed game, with that win as its guide.
GUIDED = Round(40_000, STUBBORN[0])


class ColumnSearch:
    """Searches positions of one base rank, for which the model has a shape."""

    def __init__(self, rules: Rules, base_rank: int) -> None:
        self._rules = rules
        self._shape = cast("Shape", rules.model.shape(base_rank))
        self._games = encode_shape(self._shape).copy()

    def run(self, start: State, meter: Meter, *, with_line: bool = True) -> Conclusion:
        """Search from a position until it is settled, or the budget or the rounds are spent."""
        root = encode_state(self._games, start)
        can_relax = not (self._shape.clears_runs or root["in_stock"][0])
        rounds, guide = [each for each in ROUNDS if each.weights or can_relax], None
        while rounds and meter.allowance():
            room, weights, is_lenient = current = rounds.pop(0)
            if weights:
                status, path = self._search(root, room, weights, guide, meter)
                guide = None
            else:
                status, sketches = self._search_relaxed(start, root, current, meter)
            if status == EXHAUSTED:
                return Conclusion(Verdict.UNWINNABLE)
            if status == WON and weights:
                line = self._tidy(root, path) if with_line else []
                moves = decode_line(self._rules, self._shape, start, line)
                return Conclusion(Verdict.WINNABLE, moves, meter.positions - len(path))
            if status == WON:
                # That game, and any easier one, can prove nothing.
                rounds = [each for each in rounds if each.weights or each.is_lenient < is_lenient]
                if not is_lenient:
                    rounds, guide = [GUIDED, *rounds], sketches
        return Conclusion(Verdict.UNKNOWN)

    def _search(
        self, root: Array, room: int, weights: Weights, guide: Array | None, meter: Meter
    ) -> tuple[int, list[int]]:
        """How a best-first search ends, and its path if it wins."""
        runs = np.zeros(1, RUN)
        runs["newest"], runs["weights"] = EMPTY, weights
        if guide is not None:
            encode_guide(self._shape, root, guide, runs)
        positions, nodes = np.empty(room, POSITION), np.empty(room, NODE)
        positions[:1] = root
        slots, visits = np.zeros((2, slots_for(room)), np.int32)
        arguments = (self._games[0], runs[0], positions, nodes, slots, visits)
        status = in_slices(lambda steps: kernels.advance(*arguments, steps), runs[0], meter)
        path, index = [], runs[0]["stored"] - 1
        while status == WON and index:
            index, move, _ = nodes[index].item()
            path.append(move)
        return status, path[::-1]

    def _search_relaxed(
        self, start: State, root: Array, current: Round, meter: Meter
    ) -> tuple[int, Array]:
        """How a search of a relaxed game ends, and the sketches on the path that it ends on."""
        order = numbers_as_dealt(start)
        [game], [walk] = encode_walk(self._shape, root, order)
        walk["is_lenient"] = current.is_lenient
        sketches, stack = (
            np.zeros(slots_for(current.room), SKETCH),
            np.empty(current.room, np.int32),
        )
        arguments = (game, walk, sketches, stack)
        status = in_slices(lambda steps: kernels.explore(*arguments, steps), walk, meter)
        slots = stack[: walk["waiting"]]
        return status, decode_sketches(sketches[~slots[slots < 0]], order)

    def _tidy(self, root: Array, path: list[int]) -> list[int]:
        # Each card goes home once, and once more for each time that the path takes one back.
        line, trial = np.empty((2, 2 * len(path) + CARDS), np.int64)
        scratch, moves = np.repeat(root, len(SCRATCH)), np.empty(2 * MOST_MOVES, np.int64)
        length = kernels.tidy(self._games[0], scratch, np.array(path, np.int64), line, trial, moves)
        return list(map(int, line[:length]))
