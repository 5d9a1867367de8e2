"""One best-first search with its own tables, which can be put down and taken up again."""

import sys
from functools import partial

import numpy as np

from solitaire_core.rules.pile_rules import MOST_CARDS
from solitaire_core.solver.compiled.frontier import EMPTY
from solitaire_core.solver.compiled.native import Record
from solitaire_core.solver.compiled.piles import kernels
from solitaire_core.solver.compiled.piles.lines import STEP
from solitaire_core.solver.compiled.piles.moves import MOVES
from solitaire_core.solver.compiled.piles.scoring import Weights
from solitaire_core.solver.compiled.piles.search import NODE, RUN
from solitaire_core.solver.compiled.piles.seen import INDEX_BITS
from solitaire_core.solver.compiled.piles.stacks import STACKS
from solitaire_core.solver.compiled.slices import in_slices, slots_for
from solitaire_core.solver.results import Meter

# A slot has four bytes, and there are up to 8/3 slots for each position.
_SLOT_BYTES = 11
_MOST_NEW_A_STEP = 12


class Attempt:
    """A search from one position. Its tables take `memory` bytes, or less if `steps` are few."""

    def __init__(
        self, game: Record, start: Record, weights: Weights, memory: int, steps: int = sys.maxsize
    ) -> None:
        self.game = game
        cells = int(game["cells"] + game["talon_cells"])
        position_bytes = 2 * cells + NODE.itemsize + _SLOT_BYTES
        room = min(memory // position_bytes, steps * _MOST_NEW_A_STEP, 2**INDEX_BITS - 1)
        stacks, runs = np.empty(1, STACKS)[0], np.zeros(1, RUN)
        stacks["weights"], runs["start"], runs["newest"] = weights, start, EMPTY
        self._run = runs[0]
        self._rows, self._nodes = np.empty(room * cells, np.uint16), np.empty(room, NODE)
        self._slots = np.zeros(slots_for(room), np.int32)
        self._records = (game, stacks, runs, np.empty(1, MOVES)[0])

    def advance(self, steps: int, meter: Meter) -> int:
        """Try up to that many more positions, and say how the search stands."""
        work = partial(kernels.advance, *self._records, self._rows, self._nodes, self._slots)
        return in_slices(work, self._run, meter, steps)

    def path(self) -> list[int]:
        """After a win, the stored positions that lead to it."""
        path, parents = [int(self._run["stored"]) - 1], self._nodes["parent"]
        while path[-1]:
            path.append(int(parents[path[-1]]))
        return path[::-1]

    def short_line(self) -> list[int]:
        """After a win, its moves without their detours."""
        path = np.array(self.path(), np.int64)
        # Each card goes home once, and once more for each time that the path takes one back.
        line, trial = np.empty((2, 2 * len(path) + MOST_CARDS), STEP)
        line = line[: kernels.retrace(*self._records, self._rows, path, line)]
        moves: list[int] = line[: kernels.shorten(*self._records, line, trial)]["move"].tolist()
        return moves
