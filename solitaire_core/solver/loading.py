"""Loading a compiled search, which the first time means compiling it."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from types import ModuleType

from solitaire_core.plugins.watchdog import checkpoint

_listeners: list[Callable[[bool], object]] = []
_compiling: set[threading.Thread] = set()


def listen_for_compiling(listener: Callable[[bool], object]) -> None:
    """Have the process's one listener told when compiling starts (True) and ends, on any thread."""
    _listeners[:] = [listener]


@contextmanager
def announced_compiling() -> Iterator[None]:
    """Marks the work that a user will want to be told of."""
    _compiling.add(threading.current_thread())
    for listener in _listeners:
        listener(True)
    try:
        yield
    finally:
        _compiling.discard(threading.current_thread())
        for listener in _listeners:
            listener(False)


def load(module: str) -> ModuleType:
    """Import a search. If a checkpoint raises meanwhile, compiling carries on for next time."""
    loading = _start_loading(module)
    while wait([loading], timeout=0.02).not_done:
        checkpoint()
    return loading.result()


def loads_soon(module: str) -> bool:
    """Import a search, unless some search turns out to need compiling. Then that carries on."""
    loading = _start_loading(module)
    while wait([loading], timeout=0.02).not_done and not _compiling:
        checkpoint()
    return loading.done()


@cache
def _start_loading(module: str) -> Future[ModuleType]:
    loading: Future[ModuleType] = Future()

    def work() -> None:
        try:
            loading.set_result(import_module(module))
        except Exception as error:
            loading.set_exception(error)

    # An executor's thread would hold up the end of the process.
    threading.Thread(target=work, name=module, daemon=True).start()
    return loading
