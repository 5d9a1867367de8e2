"""Whether the rules on positions are all the core's own, so that proofs may rely on them."""

from solitaire_core.rules.defaults import Defaults
from solitaire_core.rules.parts import ClearRuns, DealToColumns, DrawToWaste, LimitByFreeCells
from solitaire_core.rules.rules import Rules

_POSITION_HOOKS = ("forbid", "click", "settle", "is_won")
_KNOWN_PARTS = (ClearRuns, DealToColumns, DrawToWaste, LimitByFreeCells)


def known_parts(rules: Rules) -> list[object] | None:
    """The parts that rule on positions, or None if any other plugin has a say in that."""
    plugins = {id(p): p for hook in _POSITION_HOOKS for p in rules.manager.implementers(hook)}
    parts = [plugin for plugin in plugins.values() if type(plugin) is not Defaults]
    return parts if all(type(part) in _KNOWN_PARTS for part in parts) else None
