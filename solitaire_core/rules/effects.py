"""What a part's position hooks do, as data. It is all that the model knows of a part.

`Effects` is closed. A new kind joins it, and mypy then points at each match that must learn it.
It gets no cut until `cuts` names it for that cut.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

from solitaire_core.values import Card, Kind, Pile


class Effect:
    """What every kind says of itself."""

    @property
    def piles(self) -> tuple[str, ...]:
        """The piles that it names, and so treats unlike others of their kind."""
        return ()

    def fills(self, pile: Pile) -> bool:
        """Whether it may put cards on a pile."""
        return True

    def shares(self, id: str, effects: Iterable["Effect"]) -> bool:
        """Whether any of a game's other effects names this pile too."""
        return any(id in effect.piles for effect in effects if effect is not self)


@dataclass(frozen=True, eq=False)
class Draw(Effect):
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

    @property
    def piles(self) -> tuple[str, ...]:
        return self.stock, self.waste

    def fills(self, pile: Pile) -> bool:
        return pile.id in self.piles


@dataclass(frozen=True, eq=False)
class Deal(Effect):
    """A stock that deals a card on each column, and whether it does so while one is empty."""

    stock: str
    on_spaces: bool

    @property
    def piles(self) -> tuple[str, ...]:
        return (self.stock,)

    def fills(self, pile: Pile) -> bool:
        return pile.kind is Kind.TABLEAU


@dataclass(frozen=True, eq=False)
class Rearrange(Effect):
    """A click on the empty stock runs a plugin's code, until `counter` reaches `redeals`.

    From then on it only refuses that click.
    """

    stock: str
    redeals: int
    counter: str

    @property
    def piles(self) -> tuple[str, ...]:
        return (self.stock,)


@dataclass(frozen=True, eq=False)
class Refill(Effect):
    """The first empty pile of a kind, or with one of some ids, gets the top card of `source`."""

    source: str
    onto: Kind | tuple[str, ...]

    @property
    def piles(self) -> tuple[str, ...]:
        return (self.source,) if isinstance(self.onto, Kind) else (self.source, *self.onto)

    def fills(self, pile: Pile) -> bool:
        return pile.kind is self.onto if isinstance(self.onto, Kind) else pile.id in self.onto


@dataclass(frozen=True, eq=False)
class Pairs(Effect):
    """A card put on its `match`, in a pile that `holds_partners`, goes with it to `discard`."""

    match: Callable[[Card, Card], bool]
    holds_partners: Callable[[Pile], bool]
    discard: str

    @property
    def piles(self) -> tuple[str, ...]:
        return (self.discard,)

    def fills(self, pile: Pile) -> bool:
        return pile.id == self.discard


@dataclass(frozen=True, eq=False)
class WholeRuns(Effect):
    """A king-to-ace run of one suit goes from a column to the first empty foundation."""

    def fills(self, pile: Pile) -> bool:
        return pile.kind is Kind.FOUNDATION


@dataclass(frozen=True, eq=False)
class GroupLimit(Effect):
    """A group moves only if the empty cells and columns could move it card by card."""

    def fills(self, pile: Pile) -> bool:
        return False


@dataclass(frozen=True, eq=False)
class Clearing(Effect):
    """The game is won when every pile of this kind is empty."""

    kind: Kind

    def fills(self, pile: Pile) -> bool:
        return False


Effects: TypeAlias = Draw | Deal | Rearrange | Refill | Pairs | WholeRuns | GroupLimit | Clearing
