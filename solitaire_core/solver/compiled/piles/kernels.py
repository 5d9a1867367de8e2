"""The three ways into the compiled code. Importing this module compiles or loads them."""

from pathlib import Path

import numba
from numba import int32, int64, uint16

from solitaire_core.solver.compiled.cache import compile_all
from solitaire_core.solver.compiled.piles import lines, search
from solitaire_core.solver.compiled.piles.game import GAME
from solitaire_core.solver.compiled.piles.moves import MOVES
from solitaire_core.solver.compiled.piles.stacks import STACKS

_GAME, _STACKS, _MOVES = map(numba.from_dtype, (GAME, STACKS, MOVES))
# A record with overlaid fields can be passed only in an array.
_RUNS, _NODES, _STEPS = (
    numba.types.Array(numba.from_dtype(dtype), 1, "C", aligned=False)
    for dtype in (search.RUN, search.NODE, lines.STEP)
)
_RECORDS = (_GAME, _STACKS, _RUNS, _MOVES)

advance, retrace, shorten = compile_all(
    {
        search.advance: (*_RECORDS, uint16[::1], _NODES, int32[::1], int64),
        lines.retrace: (*_RECORDS, uint16[::1], int64[::1], _STEPS),
        lines.shorten: (*_RECORDS, _STEPS, _STEPS),
    },
    sources=Path(__file__).parent,
)
