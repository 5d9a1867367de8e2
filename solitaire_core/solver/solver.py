"""The solver's front door: choose a search, and check what it finds."""

import atexit
import gc
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import cast

from solitaire_core.rules.model import Model
from solitaire_core.rules.refusals import refusal
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.general.search import GeneralSearch
from solitaire_core.solver.loading import load, loads_soon
from solitaire_core.solver.results import (
    Budget,
    Conclusion,
    Meter,
    Search,
    SearchName,
    SearchResult,
    Verdict,
)
from solitaire_core.solver.without_forbid import SearchWithoutForbid
from solitaire_core.values import Action, PluginError, State


def dedicate_process() -> None:
    """Spare a process of our own the collection of Numba's many lasting objects."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def search_name(rules: Rules, state: State) -> SearchName:
    """The search that a position gets, though a compiled one may try it without `forbid` first."""
    rules.check_parts()
    return "general" if rules.model.why_general(state) else "compiled"


def prepare(rules: Rules, state: State) -> Search:
    """Its first search, with tables built and code compiled, which is slow the first time."""
    if not (model := _compiled_model(rules, state)):
        return GeneralSearch(rules, state)
    module, name = _compiled_search(model, state)
    search = cast("Search", getattr(load(module), name)(rules, state, model=model))
    return search if model is rules.model else SearchWithoutForbid(rules, state, search)


def is_compiled(rules: Rules, state: State) -> bool:
    """Whether a position gets a compiled search. A game with a faulty part gets no search."""
    with suppress(PluginError):
        return search_name(rules, state) == "compiled"
    return False


def is_ready(rules: Rules, state: State) -> bool:
    """Whether its search can be had with no wait for compiling, which else has now begun."""
    model = None
    with suppress(PluginError):
        model = _compiled_model(rules, state)
    return not model or loads_soon(_compiled_search(model, state)[0])


def _compiled_model(rules: Rules, state: State) -> Model | None:
    """The game that a compiled search plays from this position, if any does."""
    if search_name(rules, state) == "compiled":
        return rules.model
    return rules.model.without_forbid(state)


def _compiled_search(model: Model, state: State) -> tuple[str, str]:
    """Its module and class, by name, since to import one is to compile it."""
    if model.shape(state):
        return "solitaire_core.solver.compiled.columns.driver", "ColumnSearch"
    return "solitaire_core.solver.compiled.piles.driver", "PileSearch"


def solve(rules: Rules, state: State, budget: Budget) -> SearchResult:
    """The verdict on a position. Preparing is not charged to the budget."""
    result = attempt(rules, state, budget, with_line=True)
    if result.verdict is Verdict.WINNABLE:
        _check_win(rules, state, result.moves)
    return result


def decide(rules: Rules, state: State, budget: Budget) -> Verdict:
    """The verdict alone, for counting. Tidying and replaying a win take longer than finding it."""
    return attempt(rules, state, budget, with_line=False).verdict


def attempt(rules: Rules, state: State, budget: Budget, *, with_line: bool) -> SearchResult:
    """A search whose win is replayed only if it was found without `forbid`."""
    name = search_name(rules, state)
    if rules.is_won(state):
        return SearchResult(Verdict.WINNABLE, (), 0, 0.0, name)
    search = prepare(rules, state)
    if isinstance(search, GeneralSearch):
        return _run(search, "general", budget.left_for_general(), with_line)
    first = _run(search, "compiled", budget, with_line)
    left = budget.left_for_general(first.seconds, first.positions)
    if name == "compiled" or first.verdict is not Verdict.UNKNOWN or not Meter(left).allowance():
        return first
    second = _run(GeneralSearch(rules, state), "general", left, with_line)
    return replace(
        second,
        positions=first.positions + second.positions,
        seconds=first.seconds + second.seconds,
        detours=first.positions + second.detours,
    )


def _run(search: Search, name: SearchName, budget: Budget, with_line: bool) -> SearchResult:
    meter = Meter(budget)
    try:
        verdict, moves, detours = search.run(meter, with_line=with_line)
    except MemoryError:
        verdict, moves, detours = Conclusion(Verdict.UNKNOWN)
    return SearchResult(verdict, moves, meter.positions, meter.seconds, name, detours)


def _check_win(rules: Rules, start: State, moves: Sequence[Action]) -> None:
    if fault := _fault_in_win(rules, start, moves):
        raise PluginError(
            f"The solver's line for {rules.variant.name} failed when it was replayed. "
            f"Does a hook give two answers to one question? {fault}"
        )


def _fault_in_win(rules: Rules, state: State, moves: Sequence[Action]) -> str | None:
    for number, move in enumerate(moves, 1):
        if reason := refusal(rules, state, move):
            return f"Action {number}, {move}, is illegal: {reason}"
        state = rules.after(state, move)
    return None if rules.is_won(state) else "It does not end in a win"
