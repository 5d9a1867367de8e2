"""One game's pluggy manager, behind calls that name the plugin at fault."""

import reprlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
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
        # pluggy asks the last registered first.
        self._register(Defaults(), "solitaire_core")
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

    def ask(self, hook: str, kind: type[T], **arguments: object) -> T | None:
        """The first answer, which must be of the given kind."""
        answer = self._call(hook, arguments)
        if answer is None or isinstance(answer, kind):
            return answer
        fault = f"it must return {kind.__name__} or None, not {reprlib.repr(answer)}"
        raise self.blame(hook, fault, **arguments)

    def ask_for_list(self, hook: str, kind: type[T], *, joined: bool) -> list[T]:
        """The items of a hook that takes no arguments: of all its answers, or of the first."""

        def is_wrong(answer: object) -> bool:
            return not isinstance(answer, list | tuple) or not all(
                isinstance(item, kind) for item in answer
            )

        answers = self._call(hook, {}) if joined else [self._call(hook, {})]
        if any(map(is_wrong, answers)):
            plugin_id = self._who_answers(hook, {}, is_wrong)
            raise _failure(plugin_id, hook, f"it must return a list of {kind.__name__}")
        return [item for answer in answers for item in answer]

    def blame(self, hook: str, fault: str, **arguments: object) -> PluginError:
        """An error for whichever plugin answers this call."""
        return _failure(self._who_answers(hook, arguments), hook, fault)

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
            raise _failure(self._who_raised(error), hook, _describe(error)) from error

    def _who_raised(self, error: BaseException) -> str:
        owner, entry = self._variant.id, error.__traceback__
        while entry:
            owner = self._owners.get(id(entry.tb_frame.f_locals.get("self")), owner)
            entry = entry.tb_next
        return owner

    def _who_answers(
        self,
        hook: str,
        arguments: dict[str, object],
        is_sought: Callable[[object], bool] = lambda answer: True,
    ) -> str:
        """pluggy does not say who answered, so ask each plugin again by itself."""
        plugins = self.implementers(hook)
        for plugin in plugins:
            others = [other for other in plugins if other is not plugin]
            with blaming(self._owners[id(plugin)], f"in {hook}"):
                answer = self._pluggy.subset_hook_caller(hook, others)(**arguments)
            answers = [answer] if self._callers[hook].spec.opts["firstresult"] else answer
            if any(each is not None and is_sought(each) for each in answers):
                return self._variant.id if type(plugin) is Defaults else self._owners[id(plugin)]
        return self._variant.id


def _parts_of(variant: Variant) -> list[object]:
    with blaming(variant.id, "in parts()"):
        parts = list(variant.parts())
    for part in parts:
        if isinstance(part, type):
            raise _failure(variant.id, "parts", f"list {part.__name__}(), not the class itself")
        check_hooks(type(part), variant.id, may_reorder=False)
    return parts


def _failure(plugin_id: str, hook: str, fault: str) -> PluginError:
    return PluginError(f"The plugin {plugin_id} failed in {hook}: {fault}", hook)


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
