"""Mistakes in a plugin that pluggy would let pass in silence, each with how to mend it."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from inspect import ismethod, signature
from itertools import combinations
from typing import Any

from solitaire_core.plugins.classes import Modifier, Plugin, Variant, members_of
from solitaire_core.plugins.implementations import HOOK_NAMES, LATER_HOOKS, hook_arguments, marks_of
from solitaire_core.plugins.parents import PARENT, asks_parent
from solitaire_core.values import PILE_ID, Card, Pile, PluginError

PLUGIN_ID = "[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*"

# A unit is a card and its gap, so piles a little less than one apart are still clear.
_CARD = 0.85
_ORDERING_FLAGS = ("tryfirst", "trylast", "wrapper", "hookwrapper")
_NO_PARENT = (
    "asks for 'parent', which only an ordinary method is given: not a wrapper, a staticmethod or a "
    "classmethod. Put solitaire_core's @hookimpl directly above it"
)


def check_plugin_class(plugin: object, origin: str) -> Plugin:
    """The object, if it is a variant or modifier that says what it is, with sound hooks."""
    named = check_naming(plugin, origin)
    check_hooks(named, named.id, may_reorder=issubclass(named, Modifier))
    return named


def check_naming(plugin: object, origin: str) -> Plugin:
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
    return plugin


def check_hooks(owner: type, plugin_id: str, *, may_reorder: bool) -> None:
    """Refuse a class whose hook methods would be ignored or asked out of turn."""
    for name, member in sorted(members_of(owner).items()):
        if not name.startswith("__") and (fault := _fault(owner, name, member, may_reorder)):
            raise PluginError(f"The plugin {plugin_id} is invalid: {owner.__name__}.{fault}", name)


def _fault(owner: type, name: str, written: object, may_reorder: bool) -> str | None:
    member, marks = getattr(owner, name, None), marks_of(written, name)
    if marks is None:
        if name not in HOOK_NAMES or name in LATER_HOOKS:
            return None
        if not callable(member):
            return f"{name} has the name of a hook, but is no method. Rename it"
        return f"{name} lacks @hookimpl, so neither it nor what it overrides is asked. Add it"
    hook = marks.get("specname") or name
    if hook not in HOOK_NAMES and not marks.get("optionalhook"):
        return f"{name} is not a hook. {_advice_on_name(hook)}"
    is_plain = not isinstance(written, staticmethod | classmethod)
    is_wrapper = marks.get("wrapper") or marks.get("hookwrapper")
    if asks_parent(member) and (is_wrapper or not is_plain):
        return f"{name} {_NO_PARENT}"
    if hook in HOOK_NAMES and (fault := _argument_fault(hook, member)):
        return f"{name} {fault}"
    flag = next((flag for flag in _ORDERING_FLAGS if marks.get(flag)), None)
    if flag and not may_reorder:
        return f"{name} uses {flag}, but a variant ranks between modifiers and defaults. Remove it"
    return None


def _advice_on_name(name: str) -> str:
    if hasattr(Variant, name) or hasattr(Modifier, name):
        return "It is a plain method: remove @hookimpl"
    close = get_close_matches(name, HOOK_NAMES, n=1)
    return f"Did you mean {close[0]}?" if close else f"The hooks: {', '.join(HOOK_NAMES)}"


@lru_cache(maxsize=1024)
def _argument_fault(hook: str, function: Any) -> str | None:
    offered = hook_arguments(hook)
    for index, each in enumerate(signature(function).parameters.values(), ismethod(function)):
        is_needed = each.default is each.empty and each.kind is each.POSITIONAL_OR_KEYWORD
        if index and is_needed and each.name == PARENT:
            if not asks_parent(function):
                return _NO_PARENT
        elif index and is_needed and each.name not in offered:
            offer = f"Its arguments: {', '.join(offered)}" if offered else "It has no arguments"
            if each.name == "state" and hook.startswith("can_"):
                offer += ". A rule that needs the position belongs in forbid"
            return f"asks for {each.name!r}, which the hook is not given. {offer}"
    return None


def overlapping(piles: Sequence[Pile]) -> list[tuple[Pile, Pile]]:
    """The pairs of piles that lie on each other, whether or not they say so."""
    pairs = combinations(piles, 2)
    return [(a, b) for a, b in pairs if abs(a.x - b.x) < _CARD and abs(a.y - b.y) < _CARD]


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
