"""Handing a plugin's hook methods to pluggy, each by itself.

Alone, pluggy passes over a method under a decorator such as `functools.cache`, and can leave a
plugin out of a call only as a whole.
"""

from collections.abc import Iterator
from inspect import getattr_static

import pluggy

from solitaire_core.plugins.hooks import hookimpl
from solitaire_core.plugins.implementations import Implementation, holding, marks_of
from solitaire_core.plugins.parents import for_pluggy
from solitaire_core.values import PluginError


def register(manager: pluggy.PluginManager, plugin: object, owner: str) -> Iterator[Implementation]:
    """Hand each of a plugin's hook methods to pluggy."""
    for name in dir(plugin):
        member = None if name.startswith("__") else getattr_static(plugin, name, None)
        if member is None or (marks := marks_of(member, name)) is None:
            continue
        hook = marks.get("specname") or name
        function = for_pluggy(getattr(plugin, name), plugin, hook)
        holder = holding(name, hookimpl(staticmethod(function), **marks))
        try:
            manager.register(holder, f"{owner}.{len(manager.get_plugins())}")
        except pluggy.PluginValidationError as error:
            fault = " ".join(str(error).split())
            raise PluginError(f"The plugin {owner} is invalid: {fault}") from error
        impls = getattr(manager.hook, hook).get_hookimpls()
        registered = next(each for each in impls if each.plugin is holder)
        yield Implementation(owner, plugin, name, registered)
