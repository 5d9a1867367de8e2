"""Which of a plugin's members implement hooks, and one such method once it is registered."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from inspect import signature, unwrap
from types import CodeType, FunctionType
from typing import Any

import pluggy

from solitaire_core.plugins import hooks
from solitaire_core.plugins.classes import Option
from solitaire_core.plugins.defaults import Defaults

# It holds no plugin, and only reads marks.
_READER = pluggy.PluginManager(hooks.PROJECT)
HOOK_NAMES = [name for name in vars(hooks) if _READER.parse_hookspec_opts(hooks, name)]
# A plugin written for release 1.0 may use these names for something of its own.
LATER_HOOKS = ("label", "progress", "opening_score")


@dataclass(frozen=True, eq=False)
class Implementation:
    """The method `name` of `plugin`. `owner` is the id of the variant or modifier behind it."""

    owner: str
    plugin: object
    name: str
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
        return getattr(unwrap(getattr(self.plugin, self.name)), "__code__", None)

    def answer(self, arguments: Mapping[str, object]) -> object:
        """Call it alone. Not for a wrapper."""
        impl = self.registered
        optional = {name: arguments[name] for name in impl.kwargnames if name in arguments}
        return impl.function(*[arguments[name] for name in impl.argnames], **optional)


@cache
def hook_arguments(hook: str) -> tuple[str, ...]:
    """The arguments that a hook offers, in order."""
    return tuple(signature(getattr(hooks, hook)).parameters) if hook in HOOK_NAMES else ()


def marks_of(member: object, name: str) -> pluggy.HookimplOpts | None:
    """What `@hookimpl` says of a member, whether above or below `@staticmethod` or the like."""
    if isinstance(member, FunctionType):
        return _function_marks(member, name)
    return None if isinstance(member, str | int | Option) else _marks(member, name)


def _marks(member: Any, name: str) -> pluggy.HookimplOpts | None:
    shown = member if isinstance(member, staticmethod | classmethod) else staticmethod(member)
    return _READER.parse_hookimpl_opts(holding(name, shown), name)


# Games share most of their methods with their parents, their parts and the defaults.
_function_marks = lru_cache(maxsize=1024)(_marks)


def holding(name: str, method: object) -> object:
    """An object that shows pluggy one method, and spares it a look at every other attribute."""
    return type("Holder", (), {name: method, "__dir__": lambda self: [name]})()
