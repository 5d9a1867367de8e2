"""Rules on positions that many games share, a file for each family. A variant lists them.

Here is what they have in common: each declares its effect, which is all that the model knows of
it. A subclass may change anything, so it inherits no declaration and counts as opaque.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from copy import copy
from typing import Self

from solitaire_core.rules.card_rules import CardRules
from solitaire_core.rules.effects import Deal, Draw, Effects, Rearrange


class Part:
    """The base of the core's parts. Its methods are no part of the public API."""

    def _effect(self) -> Effects | None:
        return None

    def _fitted(self, card_rules: Callable[[int], CardRules], earlier: Sequence[object]) -> Self:
        """The part as one game uses it, after the `earlier` parts of that game."""
        return self

    def _with(self, name: str, value: object) -> Self:
        """A copy, since a plugin may list the same part in several games."""
        part = copy(self)
        object.__setattr__(part, name, value)
        return part


def effect_of(plugin: object) -> Effects | None:
    """What an object with hooks declares, or None if it is opaque."""
    is_declared = "_effect" in vars(type(plugin))
    return plugin._effect() if isinstance(plugin, Part) and is_declared else None


def missing_pile(part: object, ids: Collection[str]) -> str | None:
    """The fault, if a part names a pile that is not among these."""
    effect = effect_of(part)
    for id in effect.piles if effect else ():
        if id not in ids:
            return f"{type(part).__name__} needs the pile {id}, which the piles hook does not list"
    return None


def is_idle(part: object, ids: Collection[str]) -> bool:
    """Whether a part acts only on a click, and its stock is not among these piles."""
    effect = effect_of(part)
    return isinstance(effect, Draw | Deal | Rearrange) and effect.stock not in ids


def fitted_parts(parts: Iterable[object], card_rules: Callable[[int], CardRules]) -> list[object]:
    """The parts, told what they must know about one game."""
    fitted: list[object] = []
    for part in parts:
        fitted.append(part._fitted(card_rules, fitted) if isinstance(part, Part) else part)
    return fitted
