"""Finding plugins: installed ones by entry point, others in files, named or added."""

import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from importlib.metadata import Distribution, EntryPoint, distributions, version
from importlib.util import module_from_spec, spec_from_file_location
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from solitaire_core.plugins.added import AddedFolder
from solitaire_core.plugins.classes import Modifier, Plugin, Variant
from solitaire_core.plugins.failures import blaming
from solitaire_core.plugins.validation import check_naming, check_plugin_class
from solitaire_core.values import InputError, PluginError
from solitaire_core.values.language import tr

DISTRIBUTION = "solitaire-framework"
GROUP = "solitaire"
DEFAULT_GROUP = "solitaire.default"
_FILE_MODULE = "_solitaire_plugin_"
# The built-ins of release 1.0. Any later one gives way to a plugin that has the same id.
_RESERVED = (
    *("yukon", "russian", "scorpion", "klondike", "freecell", "spider"),
    *("open-spaces", "no-peeking"),
)


def installed_version() -> str:
    """Such as "1.2.0"."""
    return version(DISTRIBUTION)


def installed_entries() -> list[EntryPoint]:
    """The entry points in our groups, the built-in ones first."""
    packages: dict[str, list[EntryPoint]] = {DISTRIBUTION: []}
    # One by one, since a malformed package makes `entry_points()` raise for them all.
    for package in distributions():
        with suppress(OSError, TypeError, ValueError):
            if ours := [e for e in package.entry_points if e.group in (GROUP, DEFAULT_GROUP)]:
                name = re.sub("[-_.]+", "-", _name_of(package) or ours[0].value).lower()
                # Of two copies of a package, the first on the path counts.
                packages[name] = packages.get(name) or ours
    return [entry for entries in packages.values() for entry in entries]


def installed_ids() -> set[str]:
    """The ids of the built-in plugins, and of those in other packages."""
    return {entry.name for entry in installed_entries()}


def _name_of(package: Distribution) -> str | None:
    """None for a package without metadata, about which Python 3.15 raises."""
    with suppress(FileNotFoundError):
        return next(iter(package.metadata.get_all("Name", ())), None)
    return None


def gives_way(source: EntryPoint | Plugin) -> bool:
    """Whether this is a built-in whose id another plugin may take."""
    is_built_in = isinstance(source, EntryPoint) and source.module.startswith("solitaire_variants.")
    return is_built_in and source.name not in _RESERVED


def load_plugins(path: str | PathLike[str]) -> list[Plugin]:
    """Run a plugin file, and return the variants and modifiers that it defines."""
    file = Path(path).absolute()
    return [_checked(found, file) for found in _classes_in(file)]


def plugin_file(plugin: Plugin) -> str | None:
    """The path of the plugin file that defined the class. None if it was imported."""
    return str(_file_of(plugin)) if plugin.__module__.startswith(_FILE_MODULE) else None


class FileContents(NamedTuple):
    """What came of running a plugin file."""

    plugins: list[Plugin]
    problems: list[str]


class PluginIndex:
    """The plugins on offer, by id. An installed one is imported only when it is needed.

    A broken plugin never stops the others: it is left out, and `problems` says why. The files in
    `folder` are the player's `added` games. Their faults are kept apart, in `added_problems`,
    and they give way to `files`, where an author may be editing a copy of one.
    """

    def __init__(
        self,
        files: Iterable[Path] = (),
        classes: Iterable[Plugin] = (),
        folder: AddedFolder | None = None,
    ) -> None:
        self.files = tuple(dict.fromkeys(Path(file).absolute() for file in files))
        self._classes, self._folder = tuple(classes), folder
        self.added: dict[Path, FileContents] = {}
        self._versions: dict[Path, bytes | None] = {}
        self._run_added()
        self._read()

    def reload(self) -> list[str]:
        """Run the plugin files again. If they have faults, return those and change nothing."""
        fresh = copy(self)
        fresh._read()
        if not fresh.file_problems:
            vars(self).update(vars(fresh))
        return fresh.file_problems

    def follow_folder(self) -> None:
        """Run the added files that are new or changed, and forget those that have gone."""
        self._run_added()
        self._list()

    def _run_added(self) -> None:
        versions = self._folder.contents() if self._folder else {}
        self.added = {
            file: self.added[file] if (file, source) in self._versions.items() else _run(file)
            for file, source in versions.items()
        }
        self._versions = versions

    def _read(self) -> None:
        self._named = [_run(file) for file in self.files]
        self._list()

    def _list(self) -> None:
        self._sources: dict[str, EntryPoint | Plugin] = {}
        entries = installed_entries()
        of_installed = [self._add(entry.name, entry) for entry in entries if entry.group == GROUP]
        self.marked = [
            e.name for e in entries if e.group == DEFAULT_GROUP and e.name in self._sources
        ]
        self.added_problems = [
            # Translators: {problem} is an English sentence, meant for the plugin's author.
            tr("{problem}. The file is {file}").format(problem=problem.rstrip("."), file=file)
            for file, contents in self.added.items()
            if file not in self.files
            for problem in self._add_all(contents)
        ]
        self.file_problems = [each for named in self._named for each in self._add_all(named, True)]
        self.problems = [*filter(None, of_installed), *self.file_problems]
        for plugin in self._classes:
            self._sources[check_plugin_class(plugin, repr(plugin)).id] = plugin

    def __contains__(self, id: str) -> bool:
        return id in self._sources

    @property
    def uninstalled(self) -> list[Plugin]:
        """Those that came from the named files, or as classes."""
        classes = (source for source in self._sources.values() if isinstance(source, type))
        return [plugin for plugin in classes if not self.added_file(plugin.id)]

    def added_file(self, id: str) -> Path | None:
        """The file of the game or modifier on offer under this id, if the player added it."""
        if not isinstance(source := self._sources.get(id), type):
            return None
        return next((file for file, each in self.added.items() if source in each.plugins), None)

    def load(self, id: str) -> Plugin | None:
        """The plugin with this id, if there is one."""
        return check_plugin_class(self._import(id), id) if id in self._sources else None

    def import_each(self) -> Iterator[Plugin]:
        """Every plugin that imports, one at a time. Checking its hooks is left to `load`."""
        for id in list(self._sources):
            with self.reporting():
                yield self._import(id)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Add a plugin's fault to `problems`, once, and carry on."""
        try:
            yield
        except PluginError as error:
            if str(error) not in self.problems:
                self.problems.append(str(error))

    def _import(self, id: str) -> Plugin:
        source = self._sources[id]
        if not isinstance(source, EntryPoint):
            return source
        with blaming(f"{id} ({source.value})", "to load"):
            loaded = source.load()
        plugin = check_naming(loaded, f"{id} ({source.value})")
        if plugin.id != id:
            raise PluginError(f"The plugin {id} has the id {plugin.id}: make the two the same")
        return plugin

    def _add(self, id: str, source: EntryPoint | Plugin, is_named: bool = False) -> str | None:
        """Put a plugin on offer, or say why not."""
        rival = self._sources.get(id)
        is_outranked = is_named and self.added_file(id)
        if rival is None or is_outranked or gives_way(rival) or _is_source_of(rival, source):
            self._sources[id] = source
            return None
        fault = f"it repeats the id {id} of {_origin(rival)}"
        return f"The plugin {_origin(source)} is left out: {fault}"

    def _add_all(self, contents: FileContents, is_named: bool = False) -> list[str]:
        refusals = [self._add(plugin.id, plugin, is_named) for plugin in contents.plugins]
        return [*contents.problems, *filter(None, refusals)]


def _run(file: Path) -> FileContents:
    try:
        classes = _classes_in(file)
    except PluginError as error:
        return FileContents([], [str(error)])
    plugins, problems = [], []
    for found in classes:
        try:
            plugins.append(_checked(found, file))
        except PluginError as error:
            problems.append(str(error))
    return FileContents(plugins, list(dict.fromkeys(problems)))


def _classes_in(file: Path) -> list[type]:
    if not file.is_file():
        raise InputError(tr("There is no plugin file {file}").format(file=file))
    name = f"{_FILE_MODULE}{abs(hash(file)):x}"
    spec = spec_from_file_location(name, file)
    if spec is None or spec.loader is None:
        raise PluginError(f"The plugin {file.name} is not a Python file")
    module = sys.modules[name] = module_from_spec(spec)
    with blaming(file.name, "to load"):
        if file.suffix == ".py":
            # Python's cache of bytecode would miss a change made within a second of the last.
            exec(compile(file.read_bytes(), file, "exec"), vars(module))
        else:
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


def _is_source_of(installed: EntryPoint | Plugin, plugin: EntryPoint | Plugin) -> bool:
    """Whether a plugin from a file has the module and class names of an installed one."""
    if not isinstance(installed, EntryPoint) or isinstance(plugin, EntryPoint):
        return False
    names = (installed.module.rpartition(".")[2], installed.attr)
    return names == (_file_of(plugin).stem, plugin.__name__) and installed.name not in _RESERVED


def _file_of(plugin: Plugin) -> Path:
    return Path(str(sys.modules[plugin.__module__].__file__))


def _origin(source: EntryPoint | Plugin) -> str:
    if isinstance(source, EntryPoint):
        return source.value
    return f"{source.__name__} in {_file_of(source).name}"
