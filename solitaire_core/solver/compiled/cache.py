"""Compiling through a cache that can only ever cost time.

Numba's cache notices a change to a function's own file but not to the files that it calls, and
runs damaged machine code unchecked. So a seal holds a digest of the sources and of the cache.
"""

import hashlib
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import numba
from numba.core import event

from solitaire_core.solver.loading import announced_compiling

Kernel = Callable[..., int]

_PYTHON = f"py{sys.version_info.major}{sys.version_info.minor}"
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy"}


class _Announcer(event.Listener):
    """Speaks up once Numba really compiles, whatever made it pass over its cache."""

    def __init__(self, notices: ExitStack) -> None:
        self._notices, self._has_spoken = notices, False

    def on_start(self, event: event.Event) -> None:
        if not self._has_spoken:
            self._has_spoken = True
            self._notices.enter_context(announced_compiling())

    def on_end(self, event: event.Event) -> None:
        """The notice stands until all the functions are compiled."""


def compile_all(signatures: Mapping[Kernel, tuple[Any, ...]], sources: Path) -> list[Kernel]:
    """The functions as machine code. All that they call must be in `sources`, or in this folder."""
    shared = Path(__file__).parent.glob("*.py")
    with ExitStack() as notices, event.install_listener("numba:compile", _Announcer(notices)):
        try:
            return _through_cache(signatures, _digest([*sources.glob("*.py"), *shared]))
        except Exception:  # A cache fails in many ways. A fault in the code comes again below.
            return [numba.njit(types, **_OPTIONS)(entry) for entry, types in signatures.items()]


def _through_cache(signatures: Mapping[Kernel, tuple[Any, ...]], sources: bytes) -> list[Kernel]:
    kernels: list[Any] = [numba.njit(cache=True, **_OPTIONS)(entry) for entry in signatures]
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
