"""Errors that name the plugin at fault."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from traceback import walk_tb
from types import FrameType

from solitaire_core.values import PluginError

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
        raise PluginError(f"The plugin {plugin_id} failed {doing}: {describe(error)}") from error


def hook_failure(plugin_id: str, hook: str, fault: str) -> PluginError:
    """The error for a fault in one of a plugin's hooks."""
    return PluginError(f"The plugin {plugin_id} failed in {hook}: {fault}", hook)


def describe(error: BaseException) -> str:
    """The error, and the last line of a plugin's that it passed through."""
    places = [
        f" ({place})"
        for frame, line in walk_tb(error.__traceback__)
        if (place := plugin_place(frame, line))
    ]
    return f"{type(error).__name__}: {error}{''.join(places[-1:])}"


def plugin_place(frame: FrameType, line: int) -> str | None:
    """The file and line of a frame, or None if its code is the core's, pluggy's or Python's."""
    package = frame.f_globals.get("__name__", "").partition(".")[0]
    if package in {"solitaire_core", "pluggy", *sys.stdlib_module_names}:
        return None
    return f"{Path(frame.f_code.co_filename).name}, line {line}"
