"""The solver's front door: choose a search, and check what it finds."""

import atexit
import gc
import threading
from collections.abc import Sequence
from concurrent.futures import Future, wait
from functools import cache
from typing import TYPE_CHECKING

from solitaire_core.play.line import Line
from solitaire_core.plugins.watchdog import checkpoint
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.general.search import GeneralSearch
from solitaire_core.solver.results import (
    Budget,
    Conclusion,
    Meter,
    SearchName,
    SearchResult,
    Verdict,
)
from solitaire_core.values import Action, IllegalMoveError, PluginError, State

if TYPE_CHECKING:
    from solitaire_core.solver.compiled.driver import CompiledSearch


def dedicate_process() -> None:
    """Spare a process of our own the collection of Numba's many lasting objects."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def search_name(rules: Rules, state: State) -> SearchName:
    """The search that a position gets."""
    return "general" if rules.model.why_general(state) else "compiled"


def prepare(rules: Rules, state: State) -> "GeneralSearch | CompiledSearch":
    """That search, with its tables built and its code compiled, which is slow the first time."""
    if search_name(rules, state) == "general":
        return GeneralSearch(rules, state.base_rank)
    return _compiled_search()(rules, state.base_rank)


def solve(rules: Rules, state: State, budget: Budget) -> SearchResult:
    """The verdict on a position. Preparing is not charged to the budget."""
    name = search_name(rules, state)
    if rules.is_won(state):
        return SearchResult(Verdict.WINNABLE, (), 0, 0.0, name)
    search = prepare(rules, state)
    meter = Meter(budget)
    try:
        verdict, moves, detours = search.run(state, meter)
    except MemoryError:
        verdict, moves, detours = Conclusion(Verdict.UNKNOWN)
    result = SearchResult(verdict, moves, meter.positions, meter.seconds, name, detours)
    if verdict is Verdict.WINNABLE:
        _check_win(rules, state, moves)
    return result


def decide(rules: Rules, state: State, budget: Budget) -> Verdict:
    """The verdict alone, for counting. Tidying and replaying a win take longer than finding it."""
    if rules.is_won(state):
        return Verdict.WINNABLE
    try:
        return prepare(rules, state).run(state, Meter(budget), with_line=False).verdict
    except MemoryError:
        return Verdict.UNKNOWN


def _check_win(rules: Rules, start: State, moves: Sequence[Action]) -> None:
    line = Line(rules, start)
    try:
        line.replay((move, False) for move in moves)
        fault = None if line.is_won else "It does not end in a win"
    except IllegalMoveError as error:
        fault = str(error)
    if fault:
        raise PluginError(
            f"The solver's line for {rules.variant.name} failed when it was replayed. "
            f"Does a hook give two answers to one question? {fault}"
        )


def _compiled_search() -> "type[CompiledSearch]":
    """Compiling takes seconds. If a checkpoint raises meanwhile, it carries on for next time."""
    loading = _start_loading()
    while wait([loading], timeout=0.02).not_done:
        checkpoint()
    return loading.result()


@cache
def _start_loading() -> "Future[type[CompiledSearch]]":
    loading: Future[type[CompiledSearch]] = Future()

    def load() -> None:
        try:
            from solitaire_core.solver.compiled.driver import CompiledSearch
        except Exception as error:
            loading.set_exception(error)
        else:
            loading.set_result(CompiledSearch)

    # An executor's thread would hold up the end of the process.
    threading.Thread(target=load, daemon=True).start()
    return loading
