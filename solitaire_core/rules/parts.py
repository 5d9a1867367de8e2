"""Position-level behaviours that many games share. A variant lists them in `parts()`.

The solver knows each by its exact type, so a subclass counts as an unknown rule.
"""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import NamedTuple, TypeVar

from solitaire_core.rules.card_rules import CardRules
from solitaire_core.rules.hooks import hookimpl
from solitaire_core.rules.relations import down_by_suit
from solitaire_core.values.actions import Action, Click, Move
from solitaire_core.values.cards import KING, Card, pack
from solitaire_core.values.piles import Kind, Pile
from solitaire_core.values.state import Stack, State
from solitaire_core.values.words import tr

T = TypeVar("T")

REDEALS = "redeals"

_ANY = 1000


@dataclass(frozen=True, kw_only=True)
class DrawToWaste:
    """A click on the stock turns `count` cards onto the waste.

    A click on the empty stock turns the waste back, `redeals` times; None means without limit.
    The variable `redeals` counts them. A second part with a limit has its own, such as
    `redeals_s2`.
    """

    count: int = 1
    redeals: int | None = None
    stock: str = "s1"
    waste: str = "w1"
    _counter: str = field(default=REDEALS, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.count, int) or self.count < 1:
            raise ValueError(f"count must be at least 1, not {self.count!r}")
        if self.redeals is not None and (not isinstance(self.redeals, int) or self.redeals < 0):
            raise ValueError(f"redeals must be None or at least 0, not {self.redeals!r}")

    @hookimpl
    def variables(self) -> list[str]:
        return [self._counter]

    @hookimpl
    def forbid(self, state: State, action: Action) -> str | None:
        if not _clicks(action, self.stock) or state[self.stock] or self.redeals is None:
            return None
        if state.variable(self._counter) < self.redeals:
            return None
        return tr("No redeals are left") if self.redeals else tr("The stock is empty")

    @hookimpl
    def click(self, state: State, pile: Pile) -> State | None:
        if pile.id != self.stock:
            return None
        if stock := state[pile]:
            drawn = [card.up() for card in reversed(stock[-self.count :])]
            return state.put(pile, stock[: -self.count]).add(self.waste, drawn)
        if not state[self.waste]:
            return None
        # Counting unlimited redeals would mean that no position ever repeats.
        if self.redeals is not None:
            state = state.with_variable(self._counter, state.variable(self._counter) + 1)
        turned = [card.down() for card in reversed(state[self.waste])]
        return state.put(pile, turned).put(self.waste, ())


@dataclass(frozen=True, kw_only=True)
class DealToColumns:
    """A click on the stock deals one card face up on each column, as far as the cards go."""

    allow_empty_columns: bool = True
    stock: str = "s1"

    @hookimpl
    def forbid(self, state: State, action: Action) -> str | None:
        if self.allow_empty_columns or not _clicks(action, self.stock) or not state[self.stock]:
            return None
        if all(state[column] for column in state.of_kind(Kind.TABLEAU)):
            return None
        return tr("No deal while a column is empty")

    @hookimpl
    def click(self, state: State, pile: Pile) -> State | None:
        if pile.id != self.stock or not state[pile]:
            return None
        for column, card in zip(state.of_kind(Kind.TABLEAU), reversed(state[pile]), strict=False):
            state = state.put(pile, state[pile][:-1]).add(column, [card.up()])
        return state


@dataclass(frozen=True)
class ClearRuns:
    """A face-up king-to-ace run of one suit on top of a column goes to an empty foundation.

    It goes by itself, and nothing else goes to a foundation.
    """

    @hookimpl
    def can_start(self, pile: Pile) -> bool | None:
        return False if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def can_stack(self, pile: Pile) -> bool | None:
        return False if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def settle(self, state: State) -> State | None:
        for column, cards in zip(state.piles, state.stacks, strict=True):
            if len(cards) >= KING and column.kind is Kind.TABLEAU and is_cleared_run(cards[-KING:]):
                for foundation in state.of_kind(Kind.FOUNDATION):
                    if not state[foundation]:
                        return state.move(column, foundation, KING)
        return None


class _Space(NamedTuple):
    """An empty pile on which cards can wait: how many, and which may be the first."""

    room: int
    starters: frozenset[Card]


def _space(
    card_rules: Callable[[int], CardRules] | None, base_rank: int, source: str, pile: Pile
) -> _Space:
    starters = pack()
    if card_rules:
        rules = card_rules(base_rank)
        starters = [
            card
            for card in starters
            if rules.fits(source, card, pile.id, None) and rules.lifts(pile.id, card)
        ]
    return _Space(1 if pile.kind is Kind.CELL else pile.capacity or _ANY, frozenset(starters))


@dataclass(frozen=True)
class LimitByFreeCells:
    """A group moves only if the free cells and empty columns could move it card by card.

    A cell or a column counts only for the cards that `can_start` and `can_lift` allow there.
    """

    _space: Callable[[int, str, Pile], _Space] = field(
        default=partial(_space, None), init=False, repr=False, compare=False
    )

    @hookimpl
    def forbid(self, state: State, action: Action) -> str | None:
        if not isinstance(action, Move) or action.count == 1:
            return None
        spaces = tuple(
            self._space(state.base_rank, action.source, pile)
            for pile in (*state.of_kind(Kind.CELL), *state.of_kind(Kind.TABLEAU))
            if not state[pile] and pile.id != action.target and not state.is_covered(pile)
        )
        group = state[action.source][-action.count :]
        if _can_shift(group, spaces):
            return None
        most = max(n for n in range(1, action.count) if _can_shift(group[-n:], spaces))
        reason = tr("The free cells and empty columns can move {most} at a time, not {count}")
        return reason.format(most=most, count=action.count)


def fitted_parts(parts: Iterable[object], card_rules: Callable[[int], CardRules]) -> list[object]:
    """The parts as one game uses them, told what they must know about that game."""
    fitted, is_counter_taken = [], False
    for part in parts:
        if isinstance(part, LimitByFreeCells):
            part = _with_field(part, "_space", cache(partial(_space, card_rules)))
        elif isinstance(part, DrawToWaste) and part.redeals:
            if is_counter_taken:
                part = _with_field(part, "_counter", f"{REDEALS}_{part.stock}")
            is_counter_taken = True
        fitted.append(part)
    return fitted


def _with_field(part: T, name: str, value: object) -> T:
    """A copy, since a plugin may list the same part in several games."""
    part = copy(part)
    object.__setattr__(part, name, value)
    return part


@lru_cache(maxsize=4096)
def _can_shift(group: Stack, spaces: tuple[_Space, ...]) -> bool:
    """Whether the top of the group can wait in one space while the rest moves, and then follow."""
    cells = sum(space.room == 1 for space in spaces)
    if len(group) <= 1 or len(group) > (cells + 1) * 2 ** (len(spaces) - cells):
        return len(group) <= 1
    for space in dict.fromkeys(spaces):
        index = spaces.index(space)
        others = spaces[:index] + spaces[index + 1 :]
        for waiting in range(1, min(space.room, len(group) - 1) + 1):
            rest, top = group[:-waiting], group[-waiting:]
            if top[0] in space.starters and _can_shift(top, others) and _can_shift(rest, others):
                return True
    return False


def _clicks(action: Action, stock: str) -> bool:
    return isinstance(action, Click) and action.pile == stock


def is_cleared_run(run: Stack) -> bool:
    """Whether these are the face-up cards of one suit, from king down to ace."""
    return (
        len(run) == KING
        and all(card.face_up for card in run)
        and all(down_by_suit(card, onto) for onto, card in pairwise(run))
    )
