"""From the ids of plugins to the rules that they add up to."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

from solitaire_core.plugins.classes import (
    Modifier,
    OptionValue,
    RulesKey,
    Variant,
    choose_options,
)
from solitaire_core.plugins.discovery import PluginIndex
from solitaire_core.plugins.failures import blaming
from solitaire_core.plugins.manager import Manager
from solitaire_core.plugins.validation import check_plugin_class, overlapping, pile_fault
from solitaire_core.rules.rules import Rules, parts_of
from solitaire_core.values import InputError, Pile


class Registry(PluginIndex):
    """The variants on offer, and their rules."""

    def variants(self) -> list[type[Variant]]:
        """Every variant that loads and deals, by name."""
        found = []
        for plugin in self.load_all():
            with self.reporting():
                if issubclass(plugin, Variant):
                    self.rules(plugin).deal(1)
                    found.append(plugin)
        return sorted(found, key=lambda variant: variant.name.casefold())

    def modifiers(self, variant: Variant) -> list[type[Modifier]]:
        """Every modifier that loads and suits the variant, by name."""
        found = []
        for plugin in self.load_all():
            with self.reporting():
                if issubclass(plugin, Modifier) and _is_on_offer(plugin, variant):
                    found.append(plugin)
        return sorted(found, key=lambda modifier: modifier.name.casefold())

    def default_variant(self, last: str | None = None) -> str:
        """The game for a player who names none: a plugin file's, the last played, or the usual."""
        in_files = [plugin.id for plugin in self.uninstalled if issubclass(plugin, Variant)]
        if last and (last in in_files or not in_files):
            return last
        ids = in_files or self.marked or [variant.id for variant in self.variants()]
        if not ids:
            raise InputError("No variant is installed")
        return ids[0]

    def variant(self, id: str) -> type[Variant]:
        """The variant with this id."""
        plugin = self.load(id)
        if plugin is None or not issubclass(plugin, Variant):
            ids = ", ".join(variant.id for variant in self.variants()) or "none"
            raise InputError(f"There is no variant {id!r}. Installed: {ids}")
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
        # A wrong option is the caller's fault; anything else that goes wrong is the plugin's.
        values = choose_options(variant, options or {})
        given = tuple((name, values[name]) for name in sorted(options or {}))
        by_id = {each.id: each for each in (self._modifier(one, variant) for one in modifiers)}
        make = _shared_rules if shared else _new_rules
        return make(variant, given, tuple(by_id[id] for id in sorted(by_id)))

    def rules_for(self, key: RulesKey) -> Rules:
        """The rules that a save or a record names."""
        return self.rules(key.variant, dict(key.options), key.modifiers)

    def _modifier(self, wanted: str | type[Modifier], variant: type[Variant]) -> type[Modifier]:
        is_id = isinstance(wanted, str)
        plugin = self.load(str(wanted)) if is_id else check_plugin_class(wanted, repr(wanted))
        if plugin is None or not issubclass(plugin, Modifier):
            suited = self.modifiers(self.rules(variant).variant)
            ids = ", ".join(modifier.id for modifier in suited) or "none"
            raise InputError(f"There is no modifier {wanted!r}. For {variant.name}: {ids}")
        return plugin


def _new_rules(
    variant: type[Variant],
    options: tuple[tuple[str, OptionValue], ...],
    modifiers: tuple[type[Modifier], ...],
) -> Rules:
    with blaming(variant.id, "to start"):
        chosen = variant(**dict(options))
        if not hasattr(chosen, "options"):
            raise TypeError("its __init__ must call super().__init__(**options)")
    fitted = []
    for plugin in modifiers:
        if not (modifier := _fitted(plugin, chosen)):
            raise InputError(f"The modifier {plugin.id} does not suit {variant.name}")
        fitted.append(modifier)
    return Rules(chosen, fitted)


# By class and not by id, since a plugin file may be loaded again.
_shared_rules: Callable[..., Rules] = lru_cache(maxsize=16)(_new_rules)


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
