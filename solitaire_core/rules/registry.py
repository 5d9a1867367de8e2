"""Finding plugins: installed ones by entry point, others in files that the user names."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from solitaire_core.rules.entry_points import EntryPoint, entry_points
from solitaire_core.rules.failures import blaming
from solitaire_core.rules.key import RulesKey
from solitaire_core.rules.manager import Manager
from solitaire_core.rules.plugin_files import plugin_classes
from solitaire_core.rules.plugins import Modifier, OptionValue, Plugin, Variant, choose_options
from solitaire_core.rules.rules import Rules, parts_of
from solitaire_core.rules.validation import check_plugin_class, overlapping, pile_fault
from solitaire_core.values.errors import InputError, PluginError
from solitaire_core.values.piles import Pile

DISTRIBUTION = "solitaire-framework"
GROUP = "solitaire"
DEFAULT_GROUP = "solitaire.default"


class Registry:
    """The plugins on offer. An installed one is imported only when it is needed.

    A broken plugin never stops the others: it is left out, and `problems` says why.
    """

    def __init__(self, files: Iterable[Path] = ()) -> None:
        self.files = tuple(dict.fromkeys(Path(file).absolute() for file in files))
        self.problems: list[str] = []
        self._sources: dict[str, EntryPoint | Plugin] = {}
        entries = entry_points()
        self._marked = [entry.name for entry in entries if entry.group == DEFAULT_GROUP]
        for entry in entries:
            if entry.group == GROUP:
                self._add_entry(entry)
        for file in self.files:
            self._add_file(file)

    def variants(self) -> list[type[Variant]]:
        """Every variant that loads and deals, by name."""
        found = [plugin for plugin in self._load_all() if issubclass(plugin, Variant)]
        return sorted(filter(self._deals, found), key=lambda variant: variant.name.casefold())

    def modifiers(self, variant: Variant) -> list[type[Modifier]]:
        """Every modifier that loads and suits the variant, by name."""
        found = []
        for plugin in self._load_all():
            try:
                if issubclass(plugin, Modifier) and _is_on_offer(plugin, variant):
                    found.append(plugin)
            except PluginError as error:
                self._report(error)
        return sorted(found, key=lambda modifier: modifier.name.casefold())

    def default_variant(self, last: str | None = None) -> str:
        """The game for a player who names none: a plugin file's, the last played, or the usual."""
        in_files = [
            id
            for id, source in self._sources.items()
            if isinstance(source, type) and issubclass(source, Variant)
        ]
        if last and (last in in_files or not in_files):
            return last
        ids = in_files or [id for id in self._marked if id in self._sources]
        ids = ids or [variant.id for variant in self.variants()]
        if not ids:
            raise InputError("No variant is installed")
        return ids[0]

    def variant(self, id: str) -> type[Variant]:
        """The variant with this id."""
        plugin = self._load(id) if id in self._sources else None
        if plugin is None or not issubclass(plugin, Variant):
            ids = ", ".join(variant.id for variant in self.variants()) or "none"
            raise InputError(f"There is no variant {id!r}. Installed: {ids}")
        return plugin

    def rules(
        self,
        variant: str | type[Variant],
        options: Mapping[str, OptionValue] | None = None,
        modifiers: Iterable[str | type[Modifier]] = (),
    ) -> Rules:
        """The rules that a variant, its options and some modifiers add up to."""
        if isinstance(variant, str):
            variant = self.variant(variant)
        elif not issubclass(check_plugin_class(variant, repr(variant)), Variant):
            raise InputError(f"{variant.name} is a modifier, not a variant")
        if isinstance(modifiers, str):
            modifiers = [modifiers]
        chosen = _configured(variant, options or {})
        fitted = (self._modifier(modifier, chosen) for modifier in dict.fromkeys(modifiers))
        return Rules(chosen, list({modifier.id: modifier for modifier in fitted}.values()))

    def rules_for(self, key: RulesKey) -> Rules:
        """The rules that a save or a record names."""
        return self.rules(key.variant, dict(key.options), key.modifiers)

    def _modifier(self, wanted: str | type[Modifier], variant: Variant) -> Modifier:
        if not isinstance(wanted, str):
            plugin: Plugin | None = check_plugin_class(wanted, repr(wanted))
        else:
            plugin = self._load(wanted) if wanted in self._sources else None
        if plugin is None or not issubclass(plugin, Modifier):
            ids = ", ".join(modifier.id for modifier in self.modifiers(variant)) or "none"
            raise InputError(f"There is no modifier {wanted!r}. For {variant.name}: {ids}")
        if modifier := _fitted(plugin, variant):
            return modifier
        raise InputError(f"The modifier {plugin.id} does not suit {variant.name}")

    def _add_entry(self, entry: EntryPoint) -> None:
        rival = self._sources.setdefault(entry.name, entry)
        if rival is entry:
            return
        # The order of entry points is arbitrary, and a stranger must not oust a built-in.
        if entry.distribution == DISTRIBUTION:
            self._sources[entry.name] = entry
            self._report_repeat(entry.name, rival, entry)
        else:
            self._report_repeat(entry.name, entry, rival)

    def _add_file(self, file: Path) -> None:
        if not file.is_file():
            raise InputError(f"There is no plugin file {file}")
        try:
            classes = plugin_classes(file)
        except PluginError as error:
            self._report(error)
            return
        for found in classes:
            try:
                plugin = check_plugin_class(found, f"{found.__name__} in {file.name}")
            except PluginError as error:
                self._report(error)
                continue
            if (rival := self._sources.setdefault(plugin.id, plugin)) is not plugin:
                self._report_repeat(plugin.id, plugin, rival)

    def _load(self, id: str) -> Plugin:
        source = self._sources[id]
        if not isinstance(source, EntryPoint):
            return source
        with blaming(f"{id} ({source.value})", "to load"):
            loaded = source.load()
        plugin = check_plugin_class(loaded, f"{id} ({source.value})")
        if plugin.id != id:
            raise PluginError(f"The plugin {id} has the id {plugin.id}: make the two the same")
        return plugin

    def _load_all(self) -> list[Plugin]:
        plugins = []
        for id in self._sources:
            try:
                plugins.append(self._load(id))
            except PluginError as error:
                self._report(error)
        return plugins

    def _deals(self, variant: type[Variant]) -> bool:
        try:
            self.rules(variant).deal(1)
        except PluginError as error:
            self._report(error)
            return False
        return True

    def _report_repeat(
        self, id: str, loser: EntryPoint | Plugin, winner: EntryPoint | Plugin
    ) -> None:
        self._report(
            f"The plugin {_origin(loser)} is left out: it repeats the id {id} of {_origin(winner)}"
        )

    def _report(self, problem: PluginError | str) -> None:
        if str(problem) not in self.problems:
            self.problems.append(str(problem))


def _origin(source: EntryPoint | Plugin) -> str:
    if isinstance(source, EntryPoint):
        return source.value
    return f"{source.__name__} in {Path(str(sys.modules[source.__module__].__file__)).name}"


def _configured(variant: type[Variant], options: Mapping[str, OptionValue]) -> Variant:
    # A wrong option is the caller's fault; anything else that goes wrong is the plugin's.
    choose_options(variant, options)
    with blaming(variant.id, "to start"):
        chosen = variant(**options)
        if not hasattr(chosen, "options"):
            raise TypeError("its __init__ must call super().__init__(**options)")
    return chosen


def _fitted(plugin: type[Modifier], variant: Variant) -> Modifier | None:
    with blaming(plugin.id, "in fits()"):
        modifier = plugin()
        modifier.variant = variant
        return modifier if modifier.fits(variant) else None


def _is_on_offer(plugin: type[Modifier], variant: Variant) -> bool:
    """Whether the modifier suits the variant, and the table has room for its piles."""
    modifier = _fitted(plugin, variant)
    if modifier is None or not hasattr(modifier, "piles"):
        return modifier is not None
    own = Rules(variant).empty.piles
    piles = Manager(variant, parts_of(variant), [modifier]).ask_for_list("piles", Pile, joined=True)
    clashes = [
        (a, b)
        for a, b in overlapping(piles)
        if (a in own) != (b in own) and not (a.covered_by or b.covered_by)
    ]
    return not clashes and pile_fault(piles) is None
