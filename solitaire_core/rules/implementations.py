"""A plugin's hook methods, each registered with pluggy by itself.

Alone, pluggy passes over a method under a decorator such as `functools.cache`, and can leave a
plugin out of a call only as a whole.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from inspect import getattr_static, unwrap
from types import CodeType
from typing import Any

import pluggy

from solitaire_core.rules.hooks import PROJECT, hookimpl
from solitaire_core.values.errors import PluginError


@dataclass(frozen=True, eq=False)
class Implementation:
    """One method of `plugin`. `owner` is the id of the variant or modifier that answers for it."""

    owner: str
    plugin: object
    registered: pluggy.HookImpl

    @property
    def is_wrapper(self) -> bool:
        """Whether it runs around the others."""
        return self.registered.wrapper or self.registered.hookwrapper

    @property
    def argument_names(self) -> tuple[str, ...]:
        """The arguments that it takes."""
        return (*self.registered.argnames, *self.registered.kwargnames)

    @property
    def code(self) -> CodeType | None:
        """What a stack shows while it runs."""
        return getattr(unwrap(self.registered.function), "__code__", None)

    def answer(self, arguments: Mapping[str, object]) -> object:
        """Call it alone. Not for a wrapper."""
        impl = self.registered
        optional = {name: arguments[name] for name in impl.kwargnames if name in arguments}
        return impl.function(*[arguments[name] for name in impl.argnames], **optional)


def marks_of(plugin: object, name: str) -> Mapping[str, Any] | None:
    """What `@hookimpl` says of a member, whether above or below `@staticmethod` or the like."""
    member = getattr_static(plugin, name, None)
    for layer in (member, getattr(member, "__func__", None)):
        if isinstance(marks := getattr(layer, f"{PROJECT}_impl", None), dict):
            return marks
    return None


def register(manager: pluggy.PluginManager, plugin: object, owner: str) -> Iterator[Implementation]:
    """Hand each of a plugin's hook methods to pluggy."""
    for name in dir(plugin):
        if name.startswith("__") or (marks := marks_of(plugin, name)) is None:
            continue
        method = hookimpl(staticmethod(getattr(plugin, name)), **marks)
        holder = type("Holder", (_Holder,), {name: method})(name)
        try:
            manager.register(holder, f"{owner}.{len(manager.get_plugins())}")
        except pluggy.PluginValidationError as error:
            fault = " ".join(str(error).split())
            raise PluginError(f"The plugin {owner} is invalid: {fault}") from error
        impls = getattr(manager.hook, marks.get("specname") or name).get_hookimpls()
        yield Implementation(owner, plugin, next(each for each in impls if each.plugin is holder))


class _Holder:
    """Shows pluggy one method, and spares it a look at every other attribute."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __dir__(self) -> list[str]:
        return [self._name]
