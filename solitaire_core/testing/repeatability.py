"""Hooks that answer from chance, from the clock or from what they were asked before.

They are asked in a new process too, as the solver and a saved game will ask them. Only there do
the order of a set, `hash()` and a module's variables come out differently.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from operator import attrgetter
from pathlib import Path
from random import Random

from solitaire_core.installation import module_command
from solitaire_core.plugins.classes import Modifier, OptionValue, Variant
from solitaire_core.rules.dealing import shuffled
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.testing.findings import Finding
from solitaire_core.testing.playouts import Playout
from solitaire_core.values import Card, Click, Kind, Move, Pile, PluginError, State, Turn

_ADVICE = {
    "deal": "Place the cards in the order of `deck`, which the core has shuffled",
    "cards": "Return the pack unshuffled",
    "click": "Keep counts in the state's variables, and shuffle only with the `shuffle` argument",
}
_ANY_ADVICE = "Answer from the arguments and the options alone"

# Importing a plugin's module may call the kit again, which must not start yet another process.
_INSIDE = "SOLITAIRE_CHECK_INSIDE"

_CallFields = tuple[str, type, Mapping[str, object]]

_ASKED_ONCE = {
    "piles": attrgetter("empty.piles"),
    "variables": attrgetter("variables"),
    "cards": attrgetter("pack"),
}


@dataclass(frozen=True)
class HookCall:
    """A call of a hook that arises in a deal after `played` turns."""

    hook: str
    kind: type
    arguments: Mapping[str, object]
    deal: int
    played: int

    def answer(self, rules: Rules) -> object:
        """What the rules say, or the PluginError that they raise."""
        if self.hook in _ASKED_ONCE:
            return _ASKED_ONCE[self.hook](rules)
        try:
            return rules.manager.ask(self.hook, self.kind, **self.arguments)
        except PluginError as error:
            return error


@dataclass(frozen=True)
class Recipe:
    """All that it takes to make the rules anew."""

    files: tuple[Path, ...]
    variant: str | type[Variant]
    options: Mapping[str, OptionValue]
    modifiers: Sequence[str | type[Modifier]]

    def rules(self) -> Rules:
        """New rules, from new objects."""
        return Registry(self.files).rules(self.variant, self.options, self.modifiers, shared=False)


def unrepeatable_hooks(
    rules: Rules, playouts: Sequence[Playout], recipe: Recipe
) -> Iterator[Finding]:
    """Ask everything three times: in order, backwards, and in a new process."""
    by_deal = {playout.deal: playout for playout in playouts}
    asked = [call for playout in playouts for call in hook_calls(rules, playout)]
    first = [call.answer(rules) for call in asked]
    backwards = [call.answer(rules) for call in reversed(asked)][::-1]
    elsewhere = _answers_elsewhere(recipe, asked)
    for call, *answers in zip(asked, first, backwards, elsewhere, strict=True):
        if errors := [answer for answer in answers if isinstance(answer, PluginError)]:
            problem = f"{errors[0]}{_arguments(call)}"
        elif answers[0] != answers[1] or answers[0] != answers[2]:
            when = "when asked again" if answers[0] != answers[1] else "in a new run"
            problem = (
                f"It is not repeatable: it gave another answer {when}{_arguments(call)}. "
                f"{_ADVICE.get(call.hook, _ANY_ADVICE)}"
            )
        else:
            continue
        actions = by_deal[call.deal].actions(call.played)
        yield Finding(call.hook, problem, call.deal, actions)


def _arguments(call: HookCall) -> str:
    """Those of a card hook, which the position alone does not show."""
    if "card" not in call.arguments:
        return ""
    shown = (f"{name}={getattr(value, 'id', value)}" for name, value in call.arguments.items())
    return f" ({', '.join(shown)})"


def hook_calls(rules: Rules, playout: Playout) -> Iterator[HookCall]:
    """The calls that a game made, and a seeded sample of those that it might have made."""
    chance = Random(playout.deal)
    deck = tuple(shuffled(rules.pack, playout.deal))
    for hook in _ASKED_ONCE:
        yield HookCall(hook, object, {}, playout.deal, 0)
    yield HookCall("opening_score", int, {}, playout.deal, 0)
    yield HookCall("deal", State, {"deck": deck, "state": rules.empty}, playout.deal, 0)
    for played, state in enumerate(playout.states):
        calls = [*_about_position(state), *_about_any_cards(rules, state, chance)]
        if played:
            calls = [*_about_turn(playout.turns[:played]), *calls]
        for call in calls:
            yield HookCall(*call, playout.deal, played)


def _about_position(state: State) -> Iterator[_CallFields]:
    yield "is_won", bool, {"state": state}
    yield "progress", int, {"state": state}
    for stock in state.of_kind(Kind.STOCK):
        yield "forbid", str, {"state": state, "action": Click(stock.id)}


def _about_turn(history: tuple[Turn, ...]) -> Iterator[_CallFields]:
    turn = history[-1]
    state, action = turn.before, turn.action
    if isinstance(action, Move):
        source, target = state.pile(action.source), state.pile(action.target)
        card, onto = state[source][-action.count], state.top(target)
        yield from _about_move(state, source, card, target, onto)
    yield "forbid", str, {"state": state, "action": action}
    if isinstance(action, Click):
        shuffle = partial(shuffled, seed=len(history))
        yield "click", State, {"state": state, "pile": state.pile(action.pile), "shuffle": shuffle}
    for step, unsettled in enumerate(turn.steps):
        yield "settle", State, {"state": unsettled, "action": action, "step": step}
    yield "score", int, {"turn": turn, "total": 0, "history": history[:-1]}
    yield "undo", int, {"history": history}
    yield "forbid_undo", str, {"turn": turn, "undos": 0}


def _about_any_cards(rules: Rules, state: State, chance: Random) -> Iterator[_CallFields]:
    """Refusals and the solver's tables ask about any card on any pile, not only those there."""
    if len(state.piles) > 1:
        source, target = chance.sample(state.piles, 2)
        card, onto = chance.choices(rules.pack, k=2)
        yield from _about_move(state, source, card, target, onto)
        yield from _about_move(state, source, onto, target, None)
        about = {"pile": source, "card": card, "onto": onto, "base_rank": state.base_rank}
        yield "can_carry", bool, about


def _about_move(
    state: State, source: Pile, card: Card, target: Pile, onto: Card | None
) -> Iterator[_CallFields]:
    about = {"card": card, "base_rank": state.base_rank}
    yield "can_lift", bool, {**about, "pile": source}
    if onto is None:
        yield "can_start", bool, {**about, "pile": target, "source": source}
    else:
        yield "can_stack", bool, {**about, "pile": target, "source": source, "onto": onto}


def _answers_elsewhere(recipe: Recipe, calls: Sequence[HookCall]) -> list[object]:
    """The answers of new rules: in a new process, unless that cannot import the plugin."""
    answers = None if _INSIDE in os.environ else _from_new_process(recipe, calls)
    return answers_of(recipe, calls) if answers is None else answers


def answers_of(recipe: Recipe, calls: Sequence[HookCall]) -> list[object]:
    """What new rules answer to the calls, in this process."""
    rules = recipe.rules()
    return [call.answer(rules) for call in calls]


def _from_new_process(recipe: Recipe, calls: Sequence[HookCall]) -> list[object] | None:
    try:
        request = pickle.dumps((recipe, calls))
    except (pickle.PicklingError, AttributeError):
        return None  # A class that is defined inside a function has no name to import.
    environment = {**os.environ, _INSIDE: "1", "PYTHONHASHSEED": "random"}
    command = module_command("solitaire_core.testing.second_process", *sys.path)
    result = subprocess.run(command, input=request, capture_output=True, env=environment)
    return None if result.returncode else list(pickle.loads(result.stdout))
