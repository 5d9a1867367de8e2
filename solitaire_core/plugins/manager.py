"""One game's pluggy manager, behind calls that name the plugin at fault."""

import reprlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import repeat
from traceback import walk_tb
from types import FrameType, MappingProxyType
from typing import Any, TypeAlias, TypeVar

import pluggy

from solitaire_core.plugins import hooks
from solitaire_core.plugins.classes import Modifier, Variant
from solitaire_core.plugins.defaults import Defaults
from solitaire_core.plugins.failures import PLUGIN_FAILURES, describe, hook_failure
from solitaire_core.plugins.implementations import HOOK_NAMES, Implementation
from solitaire_core.plugins.registration import register
from solitaire_core.values import Action, Card, PluginError, State

T = TypeVar("T")

MOST_SETTLE_STEPS = 1000
_DEFAULTS = Defaults()

# One call of a hook, to be made with these of its implementations.
_Call: TypeAlias = Callable[[Sequence[Implementation]], Any]
# What is wrong with an answer, if anything.
_Check: TypeAlias = Callable[[Any], str | None]


class Manager:
    """Asks the modifiers, then the variant, then its parts, then the defaults."""

    # The watchdog's thread may look while `__init__` still runs.
    implementations: Mapping[str, list[Implementation]] = MappingProxyType({})

    def __init__(
        self, variant: Variant, parts: Sequence[object], modifiers: Sequence[Modifier]
    ) -> None:
        self._variant = variant
        self._pluggy = pluggy.PluginManager(hooks.PROJECT)
        self._pluggy.add_hookspecs(hooks)
        # A variant answers for its parts, and for the defaults that it keeps.
        owners = [(each, each.id) for each in modifiers] + [
            (each, variant.id) for each in (variant, *parts, _DEFAULTS)
        ]
        # pluggy asks the last registered first.
        found = {
            each.registered: each
            for plugin, owner in reversed(owners)
            for each in register(self._pluggy, plugin, owner)
        }
        self._callers = {name: getattr(self._pluggy.hook, name) for name in HOOK_NAMES}
        self.implementations = {
            name: [found[impl] for impl in reversed(caller.get_hookimpls())]
            for name, caller in self._callers.items()
        }
        self._settles_by_default = not self.is_implemented("settle")
        # pluggy's dispatch is most of the cost of a call, and only these hooks can do without it.
        self._plain_calls: dict[str, list[tuple[Callable[..., Any], Sequence[str]]]] = {
            hook: [(each.registered.function, each.registered.argnames) for each in found]
            for hook, found in self.implementations.items()
            if not any(each.is_wrapper or each.registered.kwargnames for each in found)
        }

    def is_implemented(self, hook: str) -> bool:
        """Whether anything but the core's default answers a hook."""
        return not all(each.is_default for each in self.implementations[hook])

    def is_read(self, hook: str, argument: str) -> bool:
        """Whether any implementation but the core's default takes this argument of a hook."""
        return any(
            argument in each.argument_names and not each.is_default
            for each in self.implementations[hook]
        )

    def ask(
        self, hook: str, kind: type[T], fault_of: _Check | None = None, /, **arguments: object
    ) -> T | None:
        """The first answer. It must be of the given kind, and `fault_of` must find no fault."""
        answer: T | None = None
        try:
            if hook not in self._plain_calls:
                answer = self._callers[hook](**arguments)
            for function, names in self._plain_calls.get(hook, ()):
                if (answer := function(*map(arguments.__getitem__, names))) is not None:
                    break
        except PLUGIN_FAILURES as error:
            call = partial(self._through_pluggy, hook, arguments)
            raise self._failure_from(error, hook, call) from error
        if fault := _fault_in(kind, fault_of, answer):
            call = partial(self._through_pluggy, hook, arguments)
            raise self._wrong_answer(fault, hook, call, partial(_fault_in, kind, fault_of))
        return answer

    def ask_about_cards(
        self, hook: str, cards: Sequence[Card], **arguments: object
    ) -> dict[Card, bool]:
        """A yes-or-no hook's answer for each card. A game's tables take 30,000 of them."""
        found: dict[Card, object] = {}
        # Whatever fails here is asked again below, where its plugin is named.
        with suppress(*PLUGIN_FAILURES):
            for function, names in self._plain_calls.get(hook, ()):
                left = [card for card in cards if found.get(card) is None]
                values = (left if name == "card" else repeat(arguments[name]) for name in names)
                found.update(zip(left, map(function, *values), strict=False))
        return {
            card: answer
            if isinstance(answer := found.get(card), bool)
            else bool(self.ask(hook, bool, card=card, **arguments))
            for card in cards
        }

    def ask_for_list(
        self,
        hook: str,
        kind: type[T],
        *,
        joined: bool,
        fault_of: Callable[[list[T]], str | None] = lambda items: None,
    ) -> list[T]:
        """The items that a hook without arguments lists: in all its answers, or in the first."""

        def call(implementations: Sequence[Implementation]) -> object:
            answer = self._through_pluggy(hook, {}, implementations)
            return answer if joined else [answer]

        def fault_in(answers: Any) -> str | None:
            if not _is_list_of(object, answers):
                return "a wrapper must return the list of answers"
            if not all(_is_list_of(kind, answer) for answer in answers):
                return f"it must return a list of {kind.__name__}"
            return fault_of([item for answer in answers for item in answer])

        return [item for answer in self._checked(hook, call, fault_in) for item in answer]

    def settle(self, state: State, action: Action | None, fault_of: _Check) -> tuple[State, ...]:
        """The position itself, then each answer of `settle` until there is none."""
        if self._settles_by_default:
            # The core's own hook needs no checking, and has done all in one step.
            turned = _DEFAULTS.settle(state)
            return (state, turned) if turned else (state,)
        steps, check = [state], partial(_fault_in, State, fault_of)
        earlier: list[Implementation] = []
        while True:
            answerers: list[Implementation] = []
            arguments = {"state": steps[-1], "action": action, "step": len(steps) - 1}
            call = partial(self._settle_once, arguments, earlier, answerers)
            is_last = len(steps) > MOST_SETTLE_STEPS
            following = self._checked("settle", call, _endless if is_last else check)
            if following is None:
                return tuple(steps)
            steps.append(following)
            earlier += answerers

    def is_unsettled(self, state: State) -> bool:
        """Whether a `settle` that sees only the position has anything to do in this one."""
        timeless = (
            each
            for each in self.implementations["settle"]
            if each.argument_names == ("state",) and not each.is_wrapper
        )
        try:
            return any(each.answer({"state": state}) is not None for each in timeless)
        except PLUGIN_FAILURES:
            return True  # Asked again by `settle`, the hook fails under its plugin's name.

    def running_in(self, frame: FrameType) -> tuple[str, str] | None:
        """The plugin's id and the hook, if this is the frame of an implementation."""
        found = [
            (each.plugin is not frame.f_locals.get("self"), each.owner, hook)
            for hook, implementations in self.implementations.items()
            for each in implementations
            if each.code is frame.f_code
        ]
        # Two plugins may have inherited one method.
        return min(found)[1:] if found else None

    def _through_pluggy(
        self, hook: str, arguments: dict[str, object], implementations: Sequence[Implementation]
    ) -> Any:
        return self._caller(hook, implementations)(**arguments)

    def _settle_once(
        self,
        arguments: Mapping[str, object],
        earlier: Sequence[Implementation],
        answerers: list[Implementation],
        implementations: Sequence[Implementation],
    ) -> Any:
        """pluggy gives all implementations the same arguments, but each has a `step` of its own."""

        def first_answer() -> object:
            for each in implementations[len(wrappers) :]:
                if (answer := each.answer({**arguments, "step": earlier.count(each)})) is not None:
                    answerers.append(each)
                    return answer
            return None

        if wrappers := [each for each in implementations if each.is_wrapper]:
            return self._caller("settle", wrappers).call_extra([first_answer], arguments)
        return first_answer()

    def _caller(self, hook: str, implementations: Sequence[Implementation]) -> Any:
        if implementations is self.implementations[hook]:
            return self._callers[hook]
        others = set(self.implementations[hook]).difference(implementations)
        return self._pluggy.subset_hook_caller(hook, [each.registered.plugin for each in others])

    def _checked(self, hook: str, call: _Call, fault_in: _Check) -> Any:
        try:
            answer = call(self.implementations[hook])
        except PLUGIN_FAILURES as error:
            raise self._failure_from(error, hook, call) from error
        if fault := fault_in(answer):
            raise self._wrong_answer(fault, hook, call, fault_in)
        return answer

    def _wrong_answer(self, fault: str, hook: str, call: _Call, fault_in: _Check) -> PluginError:
        owner = self._culprit(hook, partial(_fault_of_call, call, fault_in), fault)
        return hook_failure(owner or self._variant.id, hook, fault)

    def _failure_from(self, error: BaseException, hook: str, call: _Call) -> PluginError:
        owner = self._culprit(hook, partial(_fault_of_call, call, lambda _: None), repr(error))
        running = [self.running_in(frame) for frame, _ in walk_tb(error.__traceback__)]
        raisers = (found[0] for found in reversed(running) if found and found[1] == hook)
        return hook_failure(owner or next(raisers, self._variant.id), hook, describe(error))

    def _culprit(self, hook: str, fault_with: _Call, fault: str) -> str | None:
        """pluggy does not say who answered. Leave out one after another until the fault goes.

        None if the fault does not recur, or stays without any of them.
        """
        implementations = self.implementations[hook]
        for index, owner in enumerate([None, *(each.owner for each in implementations)]):
            if fault_with(implementations[index:]) != fault:
                return owner
        return None


def _fault_in(kind: type, fault_of: _Check | None, answer: object) -> str | None:
    if answer is not None and not isinstance(answer, kind):
        return f"it must return {kind.__name__} or None, not {reprlib.repr(answer)}"
    return fault_of(answer) if fault_of else None


def _fault_of_call(
    call: _Call, fault_in: _Check, implementations: Sequence[Implementation]
) -> str | None:
    try:
        return fault_in(call(implementations))
    except PLUGIN_FAILURES as error:
        return repr(error)


def _endless(answer: object) -> str | None:
    if answer is None:
        return None
    return f"it is endless. Return None when nothing is left to do ({MOST_SETTLE_STEPS} steps ran)"


def _is_list_of(kind: type, answer: object) -> bool:
    return isinstance(answer, list | tuple) and all(isinstance(item, kind) for item in answer)
