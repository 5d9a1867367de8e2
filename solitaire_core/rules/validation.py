"""Mistakes in a plugin that pluggy would let pass in silence, each with how to mend it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from solitaire_core.rules import hooks
from solitaire_core.rules.plugins import Modifier, Plugin, Variant
from solitaire_core.values.cards import Card
from solitaire_core.values.errors import PluginError
from solitaire_core.values.piles import PILE_ID, Pile

PLUGIN_ID = "[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*"

HOOK_NAMES = [name for name, spec in vars(hooks).items() if hasattr(spec, f"{hooks.PROJECT}_spec")]
_ORDERING_FLAGS = ("tryfirst", "trylast", "wrapper", "hookwrapper")


def check_plugin_class(plugin: object, origin: str) -> Plugin:
    """The object, if it is a variant or modifier that says what it is."""
    if not (isinstance(plugin, type) and issubclass(plugin, Variant | Modifier)):
        raise PluginError(f"The plugin {origin} is not a subclass of Variant or Modifier")
    for attribute in ("id", "name", "rules"):
        value = getattr(plugin, attribute, None)
        if not isinstance(value, str) or not value.strip():
            raise PluginError(f'The plugin {origin} needs the text `{attribute} = "..."`')
    if not re.fullmatch(PLUGIN_ID, plugin.id):
        raise PluginError(
            f"The plugin {origin} has the id {plugin.id!r}: "
            "use lower-case letters, digits and hyphens, and start with a letter"
        )
    check_hooks(plugin, plugin.id, may_reorder=issubclass(plugin, Modifier))
    return plugin


def check_hooks(owner: type, plugin_id: str, *, may_reorder: bool) -> None:
    """Refuse a class whose hook methods would be ignored or asked out of turn."""
    for name in dir(owner):
        if fault := _fault(name, getattr(owner, name, None), may_reorder):
            raise PluginError(f"The plugin {plugin_id} is invalid: {owner.__name__}.{fault}", name)


def _fault(name: str, member: object, may_reorder: bool) -> str | None:
    marks: Mapping[str, Any] | None = getattr(member, f"{hooks.PROJECT}_impl", None)
    if marks is None:
        if name not in HOOK_NAMES:
            return None
        if not callable(member):
            return f"{name} has the name of a hook, but is no method. Rename it"
        return f"{name} lacks @hookimpl, so neither it nor what it overrides is asked. Add it"
    hook = marks.get("specname") or name
    if hook not in HOOK_NAMES and not marks.get("optionalhook"):
        from difflib import get_close_matches

        close = get_close_matches(hook, HOOK_NAMES, n=1)
        advice = f"Did you mean {close[0]}?" if close else f"The hooks: {', '.join(HOOK_NAMES)}"
        return f"{name} is not a hook. {advice}"
    flag = next((flag for flag in _ORDERING_FLAGS if marks.get(flag)), None)
    if flag and not may_reorder:
        return f"{name} uses {flag}, but a variant ranks between modifiers and defaults. Remove it"
    return None


def pile_fault(piles: Sequence[Pile]) -> str | None:
    """What is wrong with these piles as a whole, if anything."""
    ids = [pile.id for pile in piles]
    if not ids:
        return "there are no piles"
    for pile in piles:
        if ids.count(pile.id) > 1:
            return f"two piles have the id {pile.id}"
        for cover in pile.covered_by:
            if cover not in ids or cover == pile.id:
                return f"{pile.id} is covered by {cover!r}, which is not another pile"
    return None


def pack_fault(cards: Sequence[Card]) -> str | None:
    """What is wrong with this pack, if anything."""
    return None if cards else "the pack is empty"


def variable_fault(names: Iterable[str]) -> str | None:
    """What is wrong with these variables, if a board could not carry one of them."""
    for name in names:
        if not re.fullmatch("[a-z][a-z0-9_]*", name):
            return f"the name {name!r} may hold only lower-case letters, digits and underscores"
        if name == "variant" or re.fullmatch(PILE_ID, name):
            return f"the name {name!r} means something else on a board. Choose another"
    return None
