"""Rules on positions that many games share, a file for each family. A variant lists them.

Here is what they have in common: each declares its effects, which is all that the model knows of
it. A subclass may change anything, so it inherits no declaration and counts as opaque.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import NamedTuple, Self

from solitaire_core.rules.card_rules import CardRules
from solitaire_core.values import Card, Kind, Move, Pile, State


class Draw(NamedTuple):
    """A stock whose `cards` are drawn to a waste.

    The variable `counter` holds how many of the `redeals` have been used.
    """

    stock: str
    waste: str
    cards: int
    redeals: int | None
    counter: str

    @property
    def is_free(self) -> bool:
        """Whether clicks can bring any card to the top of the waste at any time."""
        return (self.cards, self.redeals) == (1, None)


class Deal(NamedTuple):
    """A stock that deals a card on each column, and whether it does so while one is empty."""

    stock: str
    on_spaces: bool


class Pairs(NamedTuple):
    """A card put on its `match`, in a pile that `holds_partners`, goes with it to `discard`."""

    match: Callable[[Card, Card], bool]
    holds_partners: Callable[[Pile], bool]
    discard: str


@dataclass(frozen=True, kw_only=True)
class Effects:
    """What a part's position hooks do. Each default is the cautious answer."""

    # Whether it may put cards on a pile.
    fills: Callable[[Pile], bool] = lambda pile: True
    # Whether, because of it, a foundation play might cost the game.
    minds_foundation_play: Callable[[State, Move], bool] = lambda state, move: True
    # Whether, but for `draw` and `deal`, it treats like piles alike and ignores stock and waste.
    allows_shortcuts: bool = False
    # The ids of the piles that it treats unlike others of their kind.
    own_piles: tuple[str, ...] = ()
    # What it does, exactly. A part that declares none of these needs the general search.
    draw: Draw | None = None
    deal: Deal | None = None
    pairs: Pairs | None = None
    refills_from: str | None = None
    wins_by_clearing: Kind | None = None
    clears_runs: bool = False
    limits_groups: bool = False
    # Whether it will never act again from a position, so that no search need know what it does.
    is_spent: Callable[[State], bool] = lambda state: False

    @property
    def is_exact(self) -> bool:
        """Whether the declaration is enough to play the part without its hooks."""
        does = (self.draw, self.deal, self.pairs, self.refills_from, self.wins_by_clearing)
        return any(does) or self.clears_runs or self.limits_groups


class Part:
    """The base of the core's parts. Its methods are no part of the public API."""

    def _effects(self) -> Effects:
        return Effects()

    def _fitted(self, card_rules: Callable[[int], CardRules], earlier: Sequence[object]) -> Self:
        """The part as one game uses it, after the `earlier` parts of that game."""
        return self

    def _with(self, name: str, value: object) -> Self:
        """A copy, since a plugin may list the same part in several games."""
        part = copy(self)
        object.__setattr__(part, name, value)
        return part


def effects_of(plugin: object) -> Effects | None:
    """What an object with hooks declares, or None if it is opaque."""
    return (
        plugin._effects() if isinstance(plugin, Part) and "_effects" in vars(type(plugin)) else None
    )


def fitted_parts(parts: Iterable[object], card_rules: Callable[[int], CardRules]) -> list[object]:
    """The parts, told what they must know about one game."""
    fitted: list[object] = []
    for part in parts:
        fitted.append(part._fitted(card_rules, fitted) if isinstance(part, Part) else part)
    return fitted
