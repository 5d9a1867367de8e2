"""The search as a series of rounds, each with more room than the last.

Wins come soonest from short searches with different weights, and losses from the relaxed games.
Nothing in a round depends on the clock, so a longer budget only ever goes further.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, cast

import numpy as np

from solitaire_core.rules.cuts import EVERY_CUT, Cut
from solitaire_core.rules.model import Model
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

# Each wins many of the deals that those before it miss. `benchmarks/tune.py` tunes them.
WEIGHT_SET = (
    Weights(
        hidden=12, away=20, stray=8, under_parent=24, block=16, stale_stage=30, stale_sketch=90
    ),
    Weights(hidden=6, away=40, under_parent=24, stale_stage=100, stale_sketch=200),
    Weights(hidden=6, away=10, under_parent=24, block=30, stale_stage=30, stale_sketch=150),
    Weights(hidden=12, away=40, stray=30, under_parent=50, stale_stage=100, stale_sketch=90),
    Weights(hidden=30, away=20, block=16, stale_stage=100, stale_sketch=150),
    Weights(hidden=6, stray=16, stale_stage=60, stale_sketch=150),
)


class Played(IntEnum):
    """The game that a round searches. Each is easier than the one before."""

    REAL, RELAXED, LENIENT = range(3)


class Round(NamedTuple):
    """Room for that many positions of a game.

    The weights order the real game. A relaxed round that has them follows its win with a real
    round, which takes that win as its guide.
    """

    played: Played
    room: int
    weights: Weights | None = None


GUIDED_ROOM = 40_000
# A relaxed game seldom stores more than so many positions for each that it tries. A small budget
# gets a table to match, since clearing a large one takes longer than the search.
_MOST_STORED_EACH, _LEAST_ROOM = 3, 6_000


def rounds_with(weight_set: Sequence[Weights]) -> Sequence[Round]:
    """The usual schedule. Its last three rounds each come close to SEARCH_MEMORY."""
    quick, *stubborn = weight_set

    def easier(room: int) -> tuple[Round, Round]:
        return Round(Played.LENIENT, room), Round(Played.RELAXED, room, stubborn[0])

    return (
        Round(Played.REAL, 4_000, quick),
        *easier(6_000),
        Round(Played.REAL, 10_000, stubborn[0]),
        Round(Played.REAL, 12_000, stubborn[3]),
        *easier(1_500_000),
        *(Round(Played.REAL, 12_000, stubborn[number]) for number in (1, 2, 4)),
        *(Round(Played.REAL, 100_000, weights) for weights in stubborn[:3]),
        *easier(6_000_000),
        Round(Played.REAL, 1_300_000, stubborn[0]),
    )


ROUNDS = rounds_with(WEIGHT_SET)


class ColumnSearch:
    """A search from a position for which the model has a shape."""

    def __init__(
        self,
        rules: Rules,
        start: State,
        rounds: Sequence[Round] = ROUNDS,
        cuts: frozenset[Cut] = EVERY_CUT,
        model: Model | None = None,
    ) -> None:
        self._rules, self._start, model = rules, start, model or rules.model
        self._shape, proofs = cast("Shape", model.shape(start)), model.proofs(start, cuts)
        self._games = encode_shape(self._shape, proofs).copy()
        can_relax = proofs.allows(Cut.RELAXED_GAMES) and not proofs.will_deal(start)
        self._rounds = [each for each in rounds if each.played is Played.REAL or can_relax]

    def run(self, meter: Meter, *, with_line: bool = True) -> Conclusion:
        """Search until the position is settled, or the budget or the rounds are spent."""
        root = encode_state(self._shape, self._games, self._start)
        rounds, guide = list(self._rounds), None
        while rounds and meter.allowance():
            played, _, weights = current = rounds.pop(0)
            if played is Played.REAL:
                status, path = self._search(root, current, guide, meter)
                guide = None
            else:
                status, sketches = self._search_relaxed(root, current, meter)
            if status == EXHAUSTED:
                return Conclusion(Verdict.UNWINNABLE)
            if status == WON and played is Played.REAL:
                line = self._tidy(root, path) if with_line else []
                moves = decode_line(self._rules, self._shape, self._start, line)
                return Conclusion(Verdict.WINNABLE, moves, meter.positions - len(path))
            if status == WON:
                # That game, and any easier one, can prove nothing.
                rounds = [each for each in rounds if each.played < played]
                if weights:
                    rounds, guide = [Round(Played.REAL, GUIDED_ROOM, weights), *rounds], sketches
        return Conclusion(Verdict.UNKNOWN)

    def _search(
        self, root: Array, current: Round, guide: Array | None, meter: Meter
    ) -> tuple[int, list[int]]:
        """How a best-first search ends, and its path if it wins."""
        runs, room = np.zeros(1, RUN), current.room
        runs["newest"], runs["weights"] = EMPTY, current.weights or Weights()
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

    def _search_relaxed(self, root: Array, current: Round, meter: Meter) -> tuple[int, Array]:
        """How a search of a relaxed game ends, and the sketches on the path that it ends on."""
        order = numbers_as_dealt(self._start)
        room = min(current.room, _MOST_STORED_EACH * meter.allowance(current.room) + _LEAST_ROOM)
        [game], [walk] = encode_walk(self._shape, self._games, root, order)
        walk["is_lenient"] = current.played is Played.LENIENT
        sketches = np.zeros(slots_for(room), SKETCH)
        stack, is_open = np.empty(room, np.int32), np.zeros(room, np.bool_)
        arguments = (game, walk, sketches, stack, is_open)
        status = in_slices(lambda steps: kernels.explore(*arguments, steps), walk, meter)
        path = stack[np.flatnonzero(is_open[: walk["waiting"]])]
        return status, decode_sketches(sketches[path], order)

    def _tidy(self, root: Array, path: list[int]) -> list[int]:
        # Each card goes home once, and once more for each time that the path takes one back.
        line, trial = np.empty((2, 2 * len(path) + CARDS), np.int64)
        scratch, moves = np.repeat(root, len(SCRATCH)), np.empty(2 * MOST_MOVES, np.int64)
        length = kernels.tidy(self._games[0], scratch, np.array(path, np.int64), line, trial, moves)
        return list(map(int, line[:length]))
