"""Variables that count for ever, so that no position repeats and no search ends."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from solitaire_core.rules.rules import Rules
from solitaire_core.testing.findings import Finding, failure
from solitaire_core.testing.playouts import Playout
from solitaire_core.values import Action, Click, Kind, PluginError, State, variables_of

# A limit that this many actions do not reach is no limit to a player or to the solver.
_FOR_EVER = 3000
# Longer than one pass through any stock.
_QUIET = 300


def endless_counters(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """Repeat what can be repeated, and see whether a variable keeps taking new values."""
    for playout in playouts[:1]:
        for stock in rules.empty.of_kind(Kind.STOCK):
            yield from _repeat(rules, playout, 0, (Click(stock.id),))
    for playout in playouts:
        if loop := _loop(rules, playout):
            yield from _repeat(rules, playout, *loop)
            return


def _loop(rules: Rules, playout: Playout) -> tuple[int, tuple[Action, ...]] | None:
    """A number of turns, and the actions that then restore the cards but not the variables."""
    first_seen: dict[object, int] = {}
    states = playout.states
    for played, state in enumerate(states):
        earlier = first_seen.setdefault(state.stacks, played)
        if states[earlier] != state:
            return earlier, playout.actions(played)[earlier:]
    return None


def _repeat(
    rules: Rules, playout: Playout, played: int, loop: tuple[Action, ...]
) -> Iterator[Finding]:
    state, actions = playout.states[played], list(playout.actions(played))
    values = set(variables_of(state))
    changes: list[tuple[int, str, str]] = []
    for action in islice(cycle(loop), _FOR_EVER):
        if len(actions) - (changes[-1][0] if changes else played) > _QUIET:
            return
        try:
            if action not in rules.legal_moves(state):
                return
            actions.append(action)
            steps = rules.steps(state, action)
        except PluginError as error:
            yield failure(error, playout.deal, tuple(actions))
            return
        state = steps[-1]
        for name, value in sorted(set(variables_of(state)) - values):
            changes.append((len(actions), name, _who_set(name, value, steps[0])))
            values.add((name, value))
    count, name, hook = next(change for change in changes if change[1] == changes[-1][1])
    problem = (
        f"The variable {name} counts for ever and limits nothing, so no position repeats and the "
        "solver never finishes. Count only while there is a limit"
    )
    yield Finding(hook, problem, playout.deal, tuple(actions[:count]))


def _who_set(name: str, value: int, unsettled: State) -> str:
    return "click" if unsettled.variable(name) == value else "settle"
