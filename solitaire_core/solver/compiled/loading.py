"""Bringing in the compiled search, which takes seconds the first time on a machine."""

import gc
import threading
from concurrent.futures import Future, wait
from functools import cache
from typing import TYPE_CHECKING

from solitaire_core.solver.budget import Checkpoint

if TYPE_CHECKING:
    from solitaire_core.solver.compiled.driver import CompiledSearch


def load_search(checkpoint: Checkpoint) -> "type[CompiledSearch]":
    """The search's class. If the checkpoint raises, compiling carries on for next time."""
    loading = _start_loading()
    while wait([loading], timeout=0.02).not_done:
        checkpoint()
    return loading.result()


@cache
def _start_loading() -> "Future[type[CompiledSearch]]":
    loading: Future[type[CompiledSearch]] = Future()

    def load() -> None:
        # Numba makes a great many lasting objects. Collecting them slows both start and exit.
        gc.disable()
        try:
            from solitaire_core.solver.compiled.driver import CompiledSearch
        except Exception as error:
            loading.set_exception(error)
        else:
            loading.set_result(CompiledSearch)
        finally:
            gc.freeze()
            gc.enable()

    # An executor's thread would hold up the end of the process.
    threading.Thread(target=load, daemon=True).start()
    return loading
