"""Compiling the three entry points, through a cache that can only ever cost time.

Numba's cache notices a change to an entry point's own file but not to the files that it calls,
and runs damaged machine code unchecked. So a seal holds a digest of the sources and the cache.
"""

import hashlib
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numba
from numba import int32, int64

from solitaire_core.solver.compiled import relaxed, search, shorten
from solitaire_core.solver.compiled.position import GAME, POSITION
from solitaire_core.solver.compiled.seen import SKETCH

Kernel = Callable[..., int]

_PYTHON = f"py{sys.version_info.major}{sys.version_info.minor}"
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy"}


def _signatures() -> dict[Kernel, tuple[Any, ...]]:
    game, run, walk = map(numba.from_dtype, (GAME, search.RUN, relaxed.WALK))
    positions, nodes, sketches = (
        numba.types.Array(numba.from_dtype(dtype), 1, "C", aligned=False)
        for dtype in (POSITION, search.NODE, SKETCH)
    )
    return {
        search.advance: (game, run, positions, nodes, int32[::1], int32[::1], int64),
        relaxed.explore: (game, walk, sketches, int32[::1], int64),
        shorten.tidy: (game, positions, *[int64[::1]] * 4),
    }


def _compile_through_cache() -> list[Kernel]:
    signatures = _signatures()
    kernels: list[Any] = [numba.njit(cache=True, **_OPTIONS)(entry) for entry in signatures]
    sources = _digest(Path(__file__).parent.glob("*.py"))
    seal = Path(kernels[0].stats.cache_path) / f"solver.{_PYTHON}.seal"

    def imprint() -> bytes:
        return sources + _digest(seal.parent.glob(f"*.{_PYTHON}*.nb[ic]"))

    found = seal.read_bytes() if seal.exists() else None
    is_intact = found == imprint()
    for kernel, signature in zip(kernels, signatures.values(), strict=True):
        if not is_intact:
            kernel.recompile()  # With nothing compiled yet, this only empties the cache.
        kernel.compile(signature)
        kernel.disable_compile()
    with suppress(OSError):
        if found != imprint():
            seal.write_bytes(imprint())
    return kernels


def _digest(files: Iterable[Path]) -> bytes:
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).digest()


def _compile() -> list[Kernel]:
    try:
        return _compile_through_cache()
    except Exception:  # A cache fails in many ways. A fault in the code itself comes again below.
        return [numba.njit(types, **_OPTIONS)(entry) for entry, types in _signatures().items()]


advance, explore, tidy = _compile()
