"""Finding plugins: installed ones by entry point, others in files that the user names."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import EntryPoint, distributions, version
from importlib.util import module_from_spec, spec_from_file_location
from os import PathLike
from pathlib import Path

from solitaire_core.plugins.classes import Modifier, Plugin, Variant
from solitaire_core.plugins.failures import blaming
from solitaire_core.plugins.validation import check_plugin_class
from solitaire_core.values import InputError, PluginError

DISTRIBUTION = "solitaire-framework"
GROUP = "solitaire"
DEFAULT_GROUP = "solitaire.default"


def installed_version() -> str:
    """Such as "1.0.0"."""
    return version(DISTRIBUTION)


def installed_entries() -> list[EntryPoint]:
    """The entry points in our groups, the built-in ones first, so that no stranger ousts them."""
    packages: dict[str, list[EntryPoint]] = {DISTRIBUTION: []}
    # One by one, since a malformed package makes `entry_points()` raise for them all.
    for package in distributions():
        with suppress(OSError, TypeError, ValueError):
            if ours := [e for e in package.entry_points if e.group in (GROUP, DEFAULT_GROUP)]:
                name = re.sub("[-_.]+", "-", package.name or ours[0].value).lower()
                # Of two copies of a package, the first on the path counts.
                packages[name] = packages.get(name) or ours
    return [entry for entries in packages.values() for entry in entries]


def load_plugins(path: str | PathLike[str]) -> list[Plugin]:
    """Run a plugin file, and return the variants and modifiers that it defines."""
    file = Path(path).absolute()
    return [_checked(found, file) for found in _classes_in(file)]


class PluginIndex:
    """The plugins on offer, by id. An installed one is imported only when it is needed.

    A broken plugin never stops the others: it is left out, and `problems` says why.
    """

    def __init__(self, files: Iterable[Path] = (), classes: Iterable[Plugin] = ()) -> None:
        self.files = tuple(dict.fromkeys(Path(file).absolute() for file in files))
        self.problems: list[str] = []
        self._sources: dict[str, EntryPoint | Plugin] = {}
        entries = installed_entries()
        for entry in entries:
            if entry.group == GROUP:
                self._add(entry.name, entry)
        self.marked = [
            e.name for e in entries if e.group == DEFAULT_GROUP and e.name in self._sources
        ]
        for file in self.files:
            self._add_file(file)
        for plugin in classes:
            self._sources[check_plugin_class(plugin, repr(plugin)).id] = plugin

    @property
    def uninstalled(self) -> list[Plugin]:
        """Those that came from files, or as classes."""
        return [source for source in self._sources.values() if isinstance(source, type)]

    def load(self, id: str) -> Plugin | None:
        """The plugin with this id, if there is one."""
        source = self._sources.get(id)
        if not isinstance(source, EntryPoint):
            return source
        with blaming(f"{id} ({source.value})", "to load"):
            loaded = source.load()
        plugin = check_plugin_class(loaded, f"{id} ({source.value})")
        if plugin.id != id:
            raise PluginError(f"The plugin {id} has the id {plugin.id}: make the two the same")
        return plugin

    def load_all(self) -> list[Plugin]:
        """Every plugin that loads."""
        plugins = []
        for id in self._sources:
            with self.reporting():
                plugins.append(self.load(id))
        return list(filter(None, plugins))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Add a plugin's fault to `problems`, once, and carry on."""
        try:
            yield
        except PluginError as error:
            if str(error) not in self.problems:
                self.problems.append(str(error))

    def _add(self, id: str, source: EntryPoint | Plugin) -> None:
        if (rival := self._sources.setdefault(id, source)) is not source:
            fault = f"it repeats the id {id} of {_origin(rival)}"
            self.problems.append(f"The plugin {_origin(source)} is left out: {fault}")

    def _add_file(self, file: Path) -> None:
        with self.reporting():
            for found in _classes_in(file):
                with self.reporting():
                    plugin = _checked(found, file)
                    self._add(plugin.id, plugin)


def _classes_in(file: Path) -> list[type]:
    if not file.is_file():
        raise InputError(f"There is no plugin file {file}")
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


def _checked(found: type, file: Path) -> Plugin:
    return check_plugin_class(found, f"{found.__name__} in {file.name}")


def _origin(source: EntryPoint | Plugin) -> str:
    if isinstance(source, EntryPoint):
        return source.value
    return f"{source.__name__} in {Path(str(sys.modules[source.__module__].__file__)).name}"
