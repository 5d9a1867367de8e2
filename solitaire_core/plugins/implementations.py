"""A plugin's hook methods, each registered with pluggy by itself.

Alone, pluggy passes over a method under a decorator such as `functools.cache`, and can leave a
plugin out of a call only as a whole.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from inspect import getattr_static, unwrap
from types import CodeType, FunctionType
from typing import Any

import pluggy

from solitaire_core.plugins import hooks
from solitaire_core.plugins.classes import Option
from solitaire_core.plugins.defaults import Defaults
from solitaire_core.plugins.hooks import hookimpl
from solitaire_core.values import PluginError

# It holds no plugin, and only reads marks.
_READER = pluggy.PluginManager(hooks.PROJECT)
HOOK_NAMES = [name for name in vars(hooks) if _READER.parse_hookspec_opts(hooks, name)]


@dataclass(frozen=True, eq=False)
class Implementation:
    """One method of `plugin`. `owner` is the id of the variant or modifier that answers for it."""

    owner: str
    plugin: object
    registered: pluggy.HookImpl

    @property
    def is_default(self) -> bool:
        """Whether it is the core's own last resort."""
        return isinstance(self.plugin, Defaults)

    @cached_property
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


def marks_of(member: object, name: str) -> pluggy.HookimplOpts | None:
    """What `@hookimpl` says of a member, whether above or below `@staticmethod` or the like."""
    if isinstance(member, FunctionType):
        return _function_marks(member, name)
    return None if isinstance(member, str | int | Option) else _marks(member, name)


def _marks(member: Any, name: str) -> pluggy.HookimplOpts | None:
    shown = member if isinstance(member, staticmethod | classmethod) else staticmethod(member)
    return _READER.parse_hookimpl_opts(_holding(name, shown), name)


# Games share most of their methods with their parents, their parts and the defaults.
_function_marks = lru_cache(maxsize=1024)(_marks)


def register(manager: pluggy.PluginManager, plugin: object, owner: str) -> Iterator[Implementation]:
    """Hand each of a plugin's hook methods to pluggy."""
    for name in dir(plugin):
        member = None if name.startswith("__") else getattr_static(plugin, name, None)
        if member is None or (marks := marks_of(member, name)) is None:
            continue
        holder = _holding(name, hookimpl(staticmethod(getattr(plugin, name)), **marks))
        try:
            manager.register(holder, f"{owner}.{len(manager.get_plugins())}")
        except pluggy.PluginValidationError as error:
            fault = " ".join(str(error).split())
            raise PluginError(f"The plugin {owner} is invalid: {fault}") from error
        impls = getattr(manager.hook, marks.get("specname") or name).get_hookimpls()
        yield Implementation(owner, plugin, next(each for each in impls if each.plugin is holder))


def _holding(name: str, method: object) -> object:
    """An object that shows pluggy one method, and spares it a look at every other attribute."""
    return type("Holder", (), {name: method, "__dir__": lambda self: [name]})()
