"""A position: the cards in each pile, and a few numbers."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import TypeAlias

from solitaire_core.values.cards import ACE, Card
from solitaire_core.values.piles import Kind, Pile

Stack: TypeAlias = tuple[Card, ...]

BASE_RANK = "base_rank"


class _Layout:
    """What all the positions of one game share."""

    def __init__(self, piles: Iterable[Pile]) -> None:
        kinds = list(Kind)
        self.piles = tuple(sorted(piles, key=lambda pile: (kinds.index(pile.kind), pile.number)))
        self.index = {pile.id: index for index, pile in enumerate(self.piles)}
        self.by_kind = {kind: tuple(p for p in self.piles if p.kind is kind) for kind in kinds}


class State:
    """An immutable, hashable position. `str(state)` is its board.

    Wherever a pile is asked for, its id will do. Cards are listed from the bottom up.
    """

    __slots__ = ("_layout", "_stacks", "_variables")

    def __init__(self, piles: Iterable[Pile]) -> None:
        """An empty table."""
        self._layout = _Layout(piles)
        self._stacks: tuple[Stack, ...] = ((),) * len(self._layout.piles)
        self._variables: tuple[tuple[str, int], ...] = ()

    @property
    def piles(self) -> tuple[Pile, ...]:
        """Every pile, in the order of a board: by kind, then by number."""
        return self._layout.piles

    @property
    def stacks(self) -> tuple[Stack, ...]:
        """The cards of every pile, in the order of `piles`."""
        return self._stacks

    @property
    def base_rank(self) -> int:
        """The rank that starts a foundation: the variable `base_rank`, an ace unless set."""
        return self.variable(BASE_RANK) if self._variables else ACE

    def pile(self, id: str) -> Pile:
        """The pile with this id."""
        return self.piles[self._index(id)]

    def of_kind(self, kind: Kind) -> tuple[Pile, ...]:
        """The piles of one kind, by number."""
        return self._layout.by_kind[kind]

    def __getitem__(self, pile: Pile | str) -> Stack:
        return self._stacks[self._index(pile)]

    def top(self, pile: Pile | str) -> Card | None:
        """The top card, or None if the pile is empty."""
        cards = self[pile]
        return cards[-1] if cards else None

    def is_covered(self, pile: Pile) -> bool:
        """Whether a pile that covers this one still holds a card."""
        return any(self[cover] for cover in pile.covered_by)

    def variable(self, name: str) -> int:
        """The value of a variable, which is 0 until it is set."""
        return dict(self._variables).get(name, _default(name))

    def with_variable(self, name: str, value: int) -> "State":
        """This position with a variable set."""
        if not isinstance(value, int):
            raise TypeError(f"The variable {name} must be an integer, not {value!r}")
        values = {**dict(self._variables), name: int(value)}
        # Leaving defaults out keeps equal positions equal.
        kept = sorted(item for item in values.items() if item[1] != _default(item[0]))
        return self._with(self._stacks, tuple(kept))

    def put(self, pile: Pile | str, cards: Iterable[Card]) -> "State":
        """This position with a pile's cards replaced."""
        stacks = list(self._stacks)
        stacks[self._index(pile)] = tuple(cards)
        return self._with(tuple(stacks), self._variables)

    def add(self, pile: Pile | str, cards: Iterable[Card]) -> "State":
        """This position with cards added on top of a pile."""
        return self.put(pile, (*self[pile], *cards))

    def move(self, source: Pile | str, target: Pile | str, count: int = 1) -> "State":
        """This position with the top `count` cards moved as one. No rule is consulted."""
        stacks = list(self._stacks)
        start, end = self._index(source), self._index(target)
        cut = len(stacks[start]) - count
        if cut < 0 or count < 0:
            raise ValueError(f"{self.piles[start].id} does not hold {count} cards")
        stacks[start], group = stacks[start][:cut], stacks[start][cut:]
        stacks[end] += group
        return self._with(tuple(stacks), self._variables)

    def _index(self, pile: Pile | str) -> int:
        id = pile if isinstance(pile, str) else pile.id
        try:
            return self._layout.index[id]
        except KeyError:
            raise KeyError(f"This game has no pile {id}") from None

    def _with(self, stacks: tuple[Stack, ...], variables: tuple[tuple[str, int], ...]) -> "State":
        state = object.__new__(State)
        state._layout, state._stacks, state._variables = self._layout, stacks, variables
        return state

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self._stacks == other._stacks and self._variables == other._variables

    def __hash__(self) -> int:
        return hash((self._stacks, self._variables))

    def __str__(self) -> str:
        filled = (item for item in zip(self.piles, self._stacks, strict=True) if item[1])
        lines = [f"{pile.id}: {' '.join(map(str, cards))}" for pile, cards in filled]
        return "\n".join(lines + [f"{name}: {value}" for name, value in self._variables])

    def __repr__(self) -> str:
        return f"<State {'; '.join(str(self).splitlines())}>"


def _default(name: str) -> int:
    return ACE if name == BASE_RANK else 0


def all_cards(state: State) -> Iterable[Card]:
    """Every card on the table."""
    return chain.from_iterable(state.stacks)


def cards_at_home(state: State) -> Counter[Card]:
    """The cards on the foundations."""
    return Counter(card for pile in state.of_kind(Kind.FOUNDATION) for card in state[pile])


def hidden_count(state: State) -> int:
    """How many cards lie face down."""
    return len([card for cards in state.stacks for card in cards if not card.face_up])


def variables_of(state: State) -> tuple[tuple[str, int], ...]:
    """The variables that are set, by name."""
    return state._variables
