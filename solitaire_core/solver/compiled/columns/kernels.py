"""The three ways into the compiled code. Importing this module compiles or loads them."""

from pathlib import Path

import numba
from numba import boolean, int32, int64

from solitaire_core.solver.compiled.cache import compile_all
from solitaire_core.solver.compiled.columns import relaxed, search, shorten
from solitaire_core.solver.compiled.columns.position import GAME, POSITION
from solitaire_core.solver.compiled.columns.seen import SKETCH

_GAME, _RUN, _WALK = map(numba.from_dtype, (GAME, search.RUN, relaxed.WALK))
_POSITIONS, _NODES, _SKETCHES = (
    numba.types.Array(numba.from_dtype(dtype), 1, "C", aligned=False)
    for dtype in (POSITION, search.NODE, SKETCH)
)

advance, explore, tidy = compile_all(
    {
        search.advance: (_GAME, _RUN, _POSITIONS, _NODES, int32[::1], int32[::1], int64),
        relaxed.explore: (_GAME, _WALK, _SKETCHES, int32[::1], boolean[::1], int64),
        shorten.tidy: (_GAME, _POSITIONS, *[int64[::1]] * 4),
    },
    sources=Path(__file__).parent,
)
