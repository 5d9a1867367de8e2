"""Plugins in a single file that is not installed."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

from solitaire_core.rules.failures import blaming
from solitaire_core.rules.plugins import Modifier, Variant
from solitaire_core.values.errors import PluginError


def plugin_classes(file: Path) -> list[type]:
    """Run a plugin file, and return the variants and modifiers that it defines."""
    name = f"_solitaire_plugin_{abs(hash(file)):x}"
    spec = spec_from_file_location(name, file)
    if spec is None or spec.loader is None:
        raise PluginError(f"The plugin {file.name} is not a Python file")
    module = sys.modules[name] = module_from_spec(spec)
    with blaming(file.name, "to load"):
        spec.loader.exec_module(module)
    own = [
        member
        for member in dict.fromkeys(filter(lambda m: isinstance(m, type), vars(module).values()))
        if issubclass(member, Variant | Modifier) and member.__module__ == name
    ]
    # A class without an id of its own that others extend is only a shared base.
    bases = {base for member in own for base in member.__mro__[1:] if "id" not in vars(base)}
    if not own:
        raise PluginError(f"The plugin {file.name} defines no Variant or Modifier")
    return [member for member in own if member not in bases]
