"""From the ids of plugins to the rules that they add up to."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache

from solitaire_core.plugins.classes import (
    Modifier,
    OptionValue,
    Plugin,
    RulesKey,
    Variant,
    choose_options,
    declared_options,
)
from solitaire_core.plugins.discovery import PluginIndex
from solitaire_core.plugins.failures import blaming
from solitaire_core.plugins.manager import Manager
from solitaire_core.plugins.validation import check_plugin_class, overlapping, pile_fault
from solitaire_core.rules.rules import Rules, parts_of
from solitaire_core.values import InputError, Pile, PluginError
from solitaire_core.values.language import tr


class Registry(PluginIndex):
    """The variants on offer, and their rules."""

    def variants(self) -> list[type[Variant]]:
        """Every variant that loads and deals, by name."""
        found = []
        for plugin in self.import_each():
            with self.reporting():
                if issubclass(plugin, Variant):
                    self.rules(plugin).deal(1)
                    found.append(plugin)
        return sorted(found, key=lambda variant: variant.name.casefold())

    def modifiers(self, variant: Variant) -> list[type[Modifier]]:
        """Every modifier that loads and suits the variant, by name."""
        found = []
        for plugin in self.import_each():
            with self.reporting():
                if issubclass(plugin, Modifier) and self.load(plugin.id):
                    found += [plugin] if _is_on_offer(plugin, variant) else []
        return sorted(found, key=lambda modifier: modifier.name.casefold())

    def default_variant(self, last: str | None = None) -> str:
        """The game for a player who names none: a plugin file's, the last played, or the usual."""
        in_files = [plugin.id for plugin in self.uninstalled if issubclass(plugin, Variant)]
        if last and (last in in_files or not in_files):
            return last
        ids = in_files or self.marked or [variant.id for variant in self.variants()]
        if not ids:
            raise InputError(tr("No variant is installed"))
        return ids[0]

    def variant(self, id: str) -> type[Variant]:
        """The variant with this id."""
        plugin = self.load(id)
        if plugin is None or not issubclass(plugin, Variant):
            ids = ", ".join(variant.id for variant in self.variants())
            words = tr("There is no variant {id}. Installed: {ids}")
            if not ids:
                words = tr("There is no variant {id}. Installed: none")
            raise InputError(words.format(id=repr(id), ids=ids))
        return plugin

    def rules(
        self,
        variant: str | type[Variant],
        options: Mapping[str, OptionValue] | None = None,
        modifiers: Iterable[str | type[Modifier]] = (),
        *,
        shared: bool = True,
    ) -> Rules:
        """The rules that a variant, its options and some modifiers add up to.

        Unless told otherwise, games share them, with all that is remembered of their hooks.
        """
        if isinstance(variant, str):
            variant = self.variant(variant)
        elif not issubclass(check_plugin_class(variant, repr(variant)), Variant):
            raise InputError(f"{variant.name} is a modifier, not a variant")
        if isinstance(modifiers, str):
            modifiers = [modifiers]
        by_id = {each.id: each for each in (self.modifier(one, variant) for one in modifiers)}
        # A wrong option is the caller's fault; anything else that goes wrong is the plugin's.
        values = choose_options([variant, *by_id.values()], options or {})
        given = tuple((name, values[name]) for name in sorted(options or {}))
        make = _shared_rules if shared else _new_rules
        return make(variant, given, tuple(by_id[id] for id in sorted(by_id)))

    def rules_for(self, key: RulesKey) -> Rules:
        """The rules that a save or a record names."""
        self.check_present(key.variant, key.modifiers)
        return self.rules(key.variant, dict(key.options), key.modifiers)

    def check_present(self, variant: str, modifiers: Iterable[str] = ()) -> None:
        """Where games can be added, refuse a missing one by saying how to get it back."""
        missing = [id for id in (variant, *modifiers) if id not in self]
        if not (missing and self._folder):
            return
        if missing[0] == variant:
            # Translators: name the menu and its item as you translated them. The command stays as
            # it is.
            words = tr(
                "There is no variant {id} here. To get it back, add its .py file: "
                'choose "Add a game" in the Game menu, or run "solitaire FILE.py".'
            )
        else:
            words = tr(
                "There is no modifier {id} here. To get it back, put its .py file in {folder}."
            )
        sentences = [words.format(id=repr(missing[0]), folder=self._folder.path)]
        if os.path.isdir(removed := self._folder.removed):  # noqa: PTH112 - Path's may raise
            sentences.append(tr("Games that you removed are in {folder}").format(folder=removed))
        raise InputError(" ".join(sentences))

    def is_outdated(self, rules: Rules) -> bool:
        """Whether one of their plugins has gone since, or has been loaded again."""
        return any(self.load(each.id) is not each for each in rules.plugins)

    def current_key(self, key: RulesKey) -> RulesKey:
        """A stored key, with the default of each option that its plugins have gained since."""
        with suppress(PluginError):
            plugins = filter(None, map(self.load, (key.variant, *key.modifiers)))
            options = choose_options(list(plugins), {}) | dict(key.options)
            return key._replace(options=tuple(sorted(options.items())))
        return key

    def modifier(self, wanted: str | type[Modifier], variant: type[Variant]) -> type[Modifier]:
        """The modifier with this id, or this class once it is checked."""
        is_id = isinstance(wanted, str)
        plugin = self.load(str(wanted)) if is_id else check_plugin_class(wanted, repr(wanted))
        if plugin is None or not issubclass(plugin, Modifier):
            suited = self.modifiers(self.rules(variant).variant)
            ids = ", ".join(modifier.id for modifier in suited)
            # Translators: {ids} lists the modifiers that suit the game.
            words = tr("There is no modifier {id}. For {game}: {ids}")
            if not ids:
                words = tr("There is no modifier {id}. For {game}: none")
            raise InputError(words.format(id=repr(wanted), game=variant.name, ids=ids))
        return plugin


def _new_rules(
    variant: type[Variant],
    options: tuple[tuple[str, OptionValue], ...],
    modifiers: tuple[type[Modifier], ...],
) -> Rules:
    with blaming(variant.id, "to start"):
        chosen = variant(**_own_options(variant, options))
        if not hasattr(chosen, "options"):
            raise TypeError("its __init__ must call super().__init__(**options)")
    fitted, taken = [], set(chosen.options)
    for plugin in modifiers:
        if shared := taken.intersection(declared_options(plugin)):
            words = tr(
                "The modifier {id} does not suit {game}: the game has an option {name} already"
            )
            raise InputError(words.format(id=plugin.id, game=variant.name, name=min(shared)))
        taken.update(declared_options(plugin))
        if not (modifier := _fitted(plugin, chosen, _own_options(plugin, options))):
            words = tr("The modifier {id} does not suit {game}")
            raise InputError(words.format(id=plugin.id, game=variant.name))
        fitted.append(modifier)
    return Rules(chosen, fitted)


# By class and not by id, since a plugin file may be loaded again.
_shared_rules: Callable[..., Rules] = lru_cache(maxsize=16)(_new_rules)


def _own_options(
    plugin: Plugin, options: Iterable[tuple[str, OptionValue]]
) -> dict[str, OptionValue]:
    return {name: value for name, value in options if name in declared_options(plugin)}


def _fitted(
    plugin: type[Modifier], variant: Variant, options: Mapping[str, OptionValue]
) -> Modifier | None:
    with blaming(plugin.id, "in fits()"):
        modifier = plugin()
        modifier.variant = variant
        if declared_options(plugin):  # An older plugin may use the name for something else.
            modifier.options = choose_options([plugin], options)
        return modifier if modifier.fits(variant) else None


def _is_on_offer(plugin: type[Modifier], variant: Variant) -> bool:
    """Whether the modifier suits the variant, and the table has room for its piles."""
    if not variant.options.keys().isdisjoint(declared_options(plugin)):
        return False
    modifier = _fitted(plugin, variant, {})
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
