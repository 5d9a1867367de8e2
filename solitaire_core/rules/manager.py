"""One game's pluggy manager, behind calls that name the plugin at fault."""

import reprlib
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import pluggy

from solitaire_core.rules import hooks
from solitaire_core.rules.defaults import Defaults
from solitaire_core.rules.plugins import Modifier, Variant
from solitaire_core.rules.validation import HOOK_NAMES, check_hooks
from solitaire_core.values.errors import PluginError

T = TypeVar("T")

# A plugin that calls sys.exit() must not end the player's game.
PLUGIN_FAILURES = (Exception, SystemExit)

_APART = "#"


@contextmanager
def blaming(plugin_id: str, doing: str) -> Iterator[None]:
    """Turn whatever a plugin's code raises into an error that names the plugin."""
    try:
        yield
    except PluginError:
        raise
    except PLUGIN_FAILURES as error:
        raise PluginError(f"The plugin {plugin_id} failed {doing}: {_describe(error)}") from error


class Manager:
    """Asks the modifiers, then the variant, then its parts, then the defaults."""

    def __init__(self, variant: Variant, modifiers: Sequence[Modifier]) -> None:
        self._variant = variant
        self._pluggy = pluggy.PluginManager(hooks.PROJECT)
        self._pluggy.add_hookspecs(hooks)
        self._owners: dict[int, str] = {}
        # pluggy asks the last registered first. A variant answers for the defaults it keeps.
        self._register(Defaults(), variant.id)
        for part in reversed(_parts_of(variant)):
            self._register(part, variant.id)
        self._register(variant, variant.id)
        for modifier in reversed(modifiers):
            self._register(modifier, modifier.id)
        self._callers = {name: getattr(self._pluggy.hook, name) for name in HOOK_NAMES}

    def implementers(self, hook: str) -> list[object]:
        """The objects that implement a hook, in the order in which they are asked."""
        return [impl.plugin for impl in reversed(self._callers[hook].get_hookimpls())]

    def is_read(self, hook: str, argument: str) -> bool:
        """Whether any implementation but the core's default takes this argument of a hook."""
        return any(
            argument in (*impl.argnames, *impl.kwargnames) and type(impl.plugin) is not Defaults
            for impl in self._callers[hook].get_hookimpls()
        )

    def split(self, hook: str) -> list[str]:
        """Names under which `ask` reaches each implementation of a hook alone, in order."""
        impls = [i for i in self._callers[hook].get_hookimpls() if not (i.wrapper or i.hookwrapper)]
        names = [f"{hook}{_APART}{index}" for index in range(len(impls))]
        for name, impl in zip(names, reversed(impls), strict=True):
            others = [other.plugin for other in impls if other is not impl]
            self._callers[name] = self._pluggy.subset_hook_caller(hook, others)
        return names

    def ask(self, hook: str, kind: type[T], **arguments: object) -> T | None:
        """The first answer, which must be of the given kind."""
        answer = self._call(hook, arguments)
        if answer is None or isinstance(answer, kind):
            return answer
        fault = f"it must return {kind.__name__} or None, not {reprlib.repr(answer)}"
        raise self.blame(hook, fault, **arguments)

    def poll(self, hook: str) -> Callable[[dict[str, object]], bool]:
        """`ask` for a yes-or-no hook, without pluggy's dispatch, which costs most of a call.

        The solver's tables take 30,000 calls. A wrapper or a wrong answer goes the usual way.
        """
        impls = self._callers[hook].get_hookimpls()[::-1]
        calls = [(impl.function, impl.argnames) for impl in impls]
        is_plain = not any(impl.wrapper or impl.hookwrapper or impl.kwargnames for impl in impls)

        def ask(arguments: dict[str, object]) -> bool:
            try:
                for function, names in calls if is_plain else ():
                    answer = function(*map(arguments.__getitem__, names))
                    if answer is True or answer is False:
                        return answer
                    if answer is not None:
                        break
            except PLUGIN_FAILURES as error:
                raise self._failure_from(error, hook, arguments) from error
            return bool(self.ask(hook, bool, **arguments))

        return ask

    def ask_for_list(
        self,
        hook: str,
        kind: type[T],
        *,
        joined: bool,
        fault_of: Callable[[list[T]], str | None] = lambda items: None,
    ) -> list[T]:
        """The items that a hook without arguments lists: in all its answers, or in the first."""

        def fault_in(answers: list[Any]) -> str | None:
            if not all(_is_list_of(kind, answer) for answer in answers):
                return f"it must return a list of {kind.__name__}"
            return fault_of([item for answer in answers for item in answer])

        answers = self._call(hook, {}) if joined else [self._call(hook, {})]
        fault = fault_in(answers)
        if fault is None:
            return [item for answer in answers for item in answer]
        if not joined:
            raise self.blame(hook, fault)
        # To blame is the first to spoil the list, counting from the variant outwards.
        so_far = []
        for owner, answer in reversed(list(self._answers(hook, {}))):
            so_far.append(answer)
            if fault_in(so_far) == fault:
                raise _failure(owner, hook, fault)
        raise _failure(self._variant.id, hook, fault)

    def blame(self, hook: str, fault: str, **arguments: object) -> PluginError:
        """An error for whichever plugin answers this call."""
        owner, _ = next(self._answers(hook, arguments), (self._variant.id, None))
        return _failure(owner, hook, fault)

    def _register(self, plugin: object, owner: str) -> None:
        self._owners[id(plugin)] = owner
        try:
            self._pluggy.register(plugin, f"{owner}.{len(self._owners)}")
        except (pluggy.PluginValidationError, ValueError) as error:
            fault = " ".join(str(error).split())
            raise PluginError(f"The plugin {owner} is invalid: {fault}") from error

    def _call(self, hook: str, arguments: dict[str, object]) -> Any:
        try:
            return self._callers[hook](**arguments)
        except PLUGIN_FAILURES as error:
            raise self._failure_from(error, hook, arguments) from error

    def _failure_from(
        self, error: BaseException, hook: str, arguments: dict[str, object]
    ) -> PluginError:
        owner = self._who_raised(error)
        if owner is None:
            # No method is in the traceback. Asked by itself, the culprit fails by name.
            next(self._answers(hook, arguments), None)
        return _failure(owner or self._variant.id, hook, _describe(error))

    def _who_raised(self, error: BaseException) -> str | None:
        owner, entry = None, error.__traceback__
        while entry:
            owner = self._owners.get(id(entry.tb_frame.f_locals.get("self")), owner)
            entry = entry.tb_next
        return owner

    def _answers(self, hook: str, arguments: dict[str, object]) -> Iterator[tuple[str, object]]:
        """Who answers what. pluggy does not say, so ask each plugin again by itself."""
        for impl in reversed(self._callers[hook].get_hookimpls()):
            if impl.wrapper or impl.hookwrapper:
                continue
            owner, names = self._owners[id(impl.plugin)], {*impl.argnames, *impl.kwargnames}
            try:
                answer = impl.function(**{name: arguments[name] for name in names & {*arguments}})
            except PLUGIN_FAILURES as error:
                raise _failure(owner, hook, _describe(error)) from error
            if answer is not None:
                yield owner, answer


def _is_list_of(kind: type, answer: object) -> bool:
    return isinstance(answer, list | tuple) and all(isinstance(item, kind) for item in answer)


def _parts_of(variant: Variant) -> list[object]:
    with blaming(variant.id, "in parts()"):
        parts = list(variant.parts())
    for part in parts:
        if isinstance(part, type):
            raise _failure(variant.id, "parts", f"list {part.__name__}(), not the class itself")
        check_hooks(type(part), variant.id, may_reorder=False)
    return parts


def _failure(plugin_id: str, hook: str, fault: str) -> PluginError:
    hook = hook.partition(_APART)[0]
    return PluginError(f"The plugin {plugin_id} failed in {hook}: {fault}", hook)


def _describe(error: BaseException) -> str:
    """The error, and the last line of a plugin's that it passed through."""
    from traceback import walk_tb

    places = [
        f" ({Path(frame.f_code.co_filename).name}, line {line})"
        for frame, line in walk_tb(error.__traceback__)
        if not _is_machinery(frame.f_globals.get("__name__", ""))
    ]
    return f"{type(error).__name__}: {error}{''.join(places[-1:])}"


def _is_machinery(module: str) -> bool:
    return module.partition(".")[0] in {"solitaire_core", "pluggy", *sys.stdlib_module_names}
