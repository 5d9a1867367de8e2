"""Parts about runs of cards: when one leaves by itself, and how long a one may move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from typing import NamedTuple, Self

from solitaire_core.plugins.hooks import hookimpl
from solitaire_core.rules.card_rules import CardRules
from solitaire_core.rules.effects import GroupLimit, WholeRuns
from solitaire_core.rules.parts import Part
from solitaire_core.values import (
    KING,
    Action,
    Card,
    Kind,
    Move,
    Pile,
    Stack,
    State,
    is_cleared_run,
    pack,
)
from solitaire_core.values.language import trn

_ANY = 1000


@dataclass(frozen=True)
class ClearRuns(Part):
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

    def _effect(self) -> WholeRuns:
        return WholeRuns()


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
class LimitByFreeCells(Part):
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
        if state.of_kind(Kind.CELL):
            # Translators: {count} cards may move together, and the player tried {tried}.
            reason = trn(
                "The free cells and empty columns can move {count} at a time, not {tried}",
                "The free cells and empty columns can move {count} at a time, not {tried}",
                most,
            )
        else:
            reason = trn(
                "The empty columns can move {count} at a time, not {tried}",
                "The empty columns can move {count} at a time, not {tried}",
                most,
            )
        return reason.format(count=most, tried=action.count)

    def _effect(self) -> GroupLimit:
        return GroupLimit()

    def _fitted(self, card_rules: Callable[[int], CardRules], earlier: Sequence[object]) -> Self:
        return self._with("_space", cache(partial(_space, card_rules)))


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
