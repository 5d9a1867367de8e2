"""An override that returns None where its parent has an answer, and so drops the parent's rule."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product

from solitaire_core.plugins.failures import PLUGIN_FAILURES
from solitaire_core.plugins.implementations import Implementation, hook_arguments
from solitaire_core.plugins.parents import Arguments, arguments_of, asks_parent, inherited
from solitaire_core.rules.rules import Rules
from solitaire_core.testing.findings import Finding
from solitaire_core.testing.playouts import Playout
from solitaire_core.testing.repeatability import hook_calls
from solitaire_core.values import Action, Card, Kind, Pile

# A hook's arguments, and the deal and the actions in which they arise, if they depend on those.
_Question = tuple[Mapping[str, object], int | None, tuple[Action, ...]]


@dataclass(frozen=True)
class _Generation:
    """One class's version of a hook method, bound to the plugin."""

    name: str
    method: Callable[..., object]
    arguments: Arguments


def lost_answers(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """For each override, one question to which its parent's answer would have made a difference."""
    for hook, implementations in rules.manager.implementations.items():
        asked = [each for each in implementations if not each.is_wrapper]
        for index, each in enumerate(asked):
            line = _generations(each)
            if all(asks_parent(child.method) for child in line[:-1]):
                continue
            read = {name for one in line for names in one.arguments for name in names}
            for values, deal, actions in _questions(rules, playouts, hook, read):
                if problem := _loss(line, asked[index + 1 :], values, read):
                    yield Finding(hook, problem, deal, actions)
                    break


def _generations(implementation: Implementation) -> list[_Generation]:
    """The method itself, then the one that it overrides, and so on."""
    plugin, name, line = implementation.plugin, implementation.name, []
    method = getattr(plugin, name)
    for owner in (base for base in type(plugin).__mro__ if name in vars(base)):
        line.append(_Generation(f"{owner.__name__}.{name}", method, arguments_of(method, plugin)))
        if not (method := inherited(plugin, owner, name)):
            break
    return line


def _loss(
    line: Sequence[_Generation],
    later: Sequence[Implementation],
    values: Mapping[str, object],
    read: set[str],
) -> str | None:
    # The game never asks the parent this, so it is entitled to fail.
    with suppress(*PLUGIN_FAILURES):
        for depth, parent in enumerate(line):
            if (answer := parent.arguments.call(parent.method, values)) is None:
                continue
            if depth == 0 or asks_parent(line[depth - 1].method):
                return None
            answers = (each.answer(values) for each in later)
            instead = next((each for each in answers if each is not None), None)
            if (answer or None) == (instead or None):
                return None
            shown = {name: value for name, value in values.items() if name in read}
            return _words(line[depth - 1].name, parent.name, shown, answer)
    return None


def _words(child: str, parent: str, values: Mapping[str, object], answer: object) -> str:
    shown = [
        f"{name}={getattr(value, 'id', value)}"
        for name, value in values.items()
        if isinstance(value, Pile | Card | Action)
    ]
    question = f" for {', '.join(shown)}" if shown else ""
    says = f"returns {answer!r}" if isinstance(answer, int | str) else "has an answer"
    way = "return True or False" if isinstance(answer, bool) else "take `parent` and never call it"
    return (
        f"{child} returns None{question}, where {parent} {says}. That rule is lost, because None "
        "does not ask the parent. To keep it, add the argument `parent` and return `parent()` in "
        f"place of None. To drop it on purpose, {way}"
    )


def _questions(
    rules: Rules, playouts: Sequence[Playout], hook: str, read: set[str]
) -> Iterator[_Question]:
    if "card" in hook_arguments(hook):
        yield from ((values, None, ()) for values in _about_cards(rules, playouts, hook, read))
        return
    for playout in playouts:
        for call in hook_calls(rules, playout):
            if call.hook == hook:
                yield call.arguments, call.deal, playout.actions(call.played)
        for played, state in enumerate(playout.states):
            where = playout.deal, playout.actions(played)
            for action in rules.legal_moves(state) if hook == "forbid" else ():
                yield {"state": state, "action": action}, *where
            for pile in state.piles if hook == "label" else ():
                yield {"state": state, "pile": pile}, *where


def _about_cards(
    rules: Rules, playouts: Sequence[Playout], hook: str, read: set[str]
) -> Iterator[Mapping[str, object]]:
    """Random play seldom empties a column, so try every card on each kind's first and last pile."""
    kinds = [piles for kind in Kind if (piles := rules.empty.of_kind(kind))]
    cards = list(dict.fromkeys(rules.pack))
    choices: dict[str, Sequence[object]] = {
        "pile": list(dict.fromkeys(piles[end] for piles in kinds for end in (0, -1))),
        "source": [piles[0] for piles in kinds],
        "card": cards,
        "onto": cards,
        "base_rank": [playouts[0].start.base_rank],
    }
    names = hook_arguments(hook)
    for row in product(*(choices[name][: None if name in read else 1] for name in names)):
        yield dict(zip(names, row, strict=True))
