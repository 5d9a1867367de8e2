"""Compiling through a cache that can only ever cost time.

Numba's cache notices a change to a function's own file but not to the files that it calls, and
runs damaged machine code unchecked. So a seal holds a digest of the sources and of the cache.
"""

import hashlib
import os
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from types import FunctionType
from typing import Any, Self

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


class DownloadLocator:
    """Shows Numba a download's cache, which Numba alone would pass over in a read-only folder.

    The methods are those that Numba asks of a class named in NUMBA_CACHE_LOCATOR_CLASSES.
    """

    def __init__(self, function: FunctionType, source: Path) -> None:
        self._line, self._cache = function.__code__.co_firstlineno, source.with_name("__pycache__")

    @classmethod
    def from_function(cls, function: FunctionType, source: str) -> Self | None:
        """None for a cache that can neither be trusted nor mended. Numba then takes the user's."""
        locator = cls(function, Path(source))
        seal = _Seal(locator._cache, Path(source).parent)
        return locator if os.access(locator._cache, os.W_OK) or seal.is_intact() else None

    def ensure_cache_path(self) -> None:
        """The folder is part of the download."""

    def get_cache_path(self) -> str:
        return str(self._cache)

    def get_source_stamp(self) -> None:
        """The seal covers the sources."""

    def get_disambiguator(self) -> str:
        return str(self._line)


class _Seal:
    """The digest of a search's sources and of their cache, kept in a file beside the cache."""

    def __init__(self, cache: Path, sources: Path) -> None:
        self._file = cache / f"solver.{_PYTHON}.seal"
        self._sources = _digest([*sources.glob("*.py"), *Path(__file__).parent.glob("*.py")])

    def is_intact(self) -> bool:
        try:
            return self._file.read_bytes() == self._imprint()
        except OSError:
            return False

    def renew(self) -> None:
        with suppress(OSError):
            if not self.is_intact():
                self._file.write_bytes(self._imprint())

    def _imprint(self) -> bytes:
        code = _digest(self._file.parent.glob(f"*.{_PYTHON}*.nb[ic]"))
        return self._sources + code + f"{numba.__version__}".encode()


def compile_all(signatures: Mapping[Kernel, tuple[Any, ...]], sources: Path) -> list[Kernel]:
    """The functions as machine code. All that they call must be in `sources`, or in this folder."""
    with ExitStack() as notices, event.install_listener("numba:compile", _Announcer(notices)):
        try:
            return _through_cache(signatures, sources)
        except Exception:  # A cache fails in many ways. A fault in the code comes again below.
            return [numba.njit(types, **_OPTIONS)(entry) for entry, types in signatures.items()]


def _through_cache(signatures: Mapping[Kernel, tuple[Any, ...]], sources: Path) -> list[Kernel]:
    kernels: list[Any] = [numba.njit(cache=True, **_OPTIONS)(entry) for entry in signatures]
    seal = _Seal(Path(kernels[0].stats.cache_path), sources)
    is_intact = seal.is_intact()
    for kernel, signature in zip(kernels, signatures.values(), strict=True):
        if not is_intact:
            kernel.recompile()  # With nothing compiled yet, this only empties the cache.
        kernel.compile(signature)
        kernel.disable_compile()
    seal.renew()
    return kernels


def _digest(files: Iterable[Path]) -> bytes:
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).digest()
