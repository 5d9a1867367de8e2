"""Which positions the general search goes on to, and which it takes to be the same."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property

from solitaire_core.rules.known import known_parts
from solitaire_core.rules.parts import ClearRuns, DealToColumns, DrawToWaste
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.general.waste import Waste
from solitaire_core.solver.homes import find_homes, safety_needs
from solitaire_core.solver.tables import Tables, habits, mask_of
from solitaire_core.values.actions import Action, Click, Move
from solitaire_core.values.cards import pack_order
from solitaire_core.values.piles import Kind, Pile
from solitaire_core.values.state import Stack, State, variables_of

Successor = tuple[Sequence[Action], State]

_TALON = (Kind.STOCK, Kind.WASTE)


class EveryMove:
    """No shortcut at all."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def key(self, state: State) -> Hashable:
        """Equal for positions that need not both be searched."""
        return state

    def successors(self, state: State) -> Iterator[Successor]:
        """Each next position, with the actions that lead there."""
        for action in self._rules.legal_moves(state):
            yield (action,), self._rules.after(state, action)


class Shortcuts(EveryMove):
    """Three shortcuts. They only ever make legal moves, but may miss a win unless `are_sound`.

    - Piles that look alike are taken in any order.
    - A card that is safe at home goes there, and nothing else is tried.
    - Cards are drawn to the waste only in order to play one. Drawing and moves that leave the
      waste alone do not affect each other, so any line can be put in that order.
    """

    def __init__(self, rules: Rules, tables: Tables) -> None:
        super().__init__(rules)
        self._tables = tables
        clickers = rules.manager.implementers("click")
        draw = next((part for part in clickers if type(part) is DrawToWaste), None)
        self._waste = Waste(rules, tables, draw) if draw else None
        self._deals = any(type(part) is not DrawToWaste for part in clickers)
        self._groups = _look_alikes(tables.piles)
        self._indexes = [[tables.piles.index(pile) for pile in group] for group in self._groups]
        self._homes = find_homes(tables)
        self._needs = safety_needs(tables, self._homes) if self._homes else None

    def are_sound(self, start: State) -> bool:
        """Whether the rules prove that the shortcuts lose no win from this position."""
        return self._fit_the_rules and (self._homes is None or self._homes.admit(start))

    def key(self, state: State) -> Hashable:
        if self._waste:
            state = self._waste.turned_back(state)
        stacks, will_deal = state.stacks, self._will_deal(state)
        key: list[Hashable] = [variables_of(state)]
        for group, indexes in zip(self._groups, self._indexes, strict=True):
            found = [stacks[index] for index in indexes]
            keeps_order = will_deal and group[0].kind is Kind.TABLEAU
            key += found if keeps_order else sorted(found, key=_bottom_first)
        return tuple(key)

    def successors(self, state: State) -> Iterator[Successor]:
        if safe := self._safe_move(state):
            yield (safe,), self._rules.after(state, safe)
            return
        draw = self._waste.click if self._waste else None
        for action in self._rules.legal_moves(state):
            if action != draw and not self._repeats_a_space(state, action):
                yield (action,), self._rules.after(state, action)
        if self._waste:
            yield from self._draws(state, self._waste)

    def _draws(self, state: State, waste: Waste) -> Iterator[Successor]:
        """Each move from or to the waste that some number of clicks makes possible."""
        for clicks, drawn in waste.playable_draws(state):
            for move in self._rules.legal_moves(drawn):
                if waste.is_used_by(move) and not self._repeats_a_space(drawn, move):
                    yield (*clicks, move), self._rules.after(drawn, move)

    def _safe_move(self, state: State) -> Move | None:
        """A move home that costs nothing, for the reason in `safety_needs`."""
        if self._needs is None or self._will_deal(state):
            return None
        for move in self._rules.legal_moves(state):
            # Taking a card out of the waste changes which cards later draws turn up.
            if (
                isinstance(move, Move)
                and state.pile(move.target).kind is Kind.FOUNDATION
                and state.pile(move.source).kind not in (*_TALON, Kind.FOUNDATION)
            ):
                home = mask_of(card for f in state.of_kind(Kind.FOUNDATION) for card in state[f])
                if not self._needs[pack_order(state[move.source][-1])] & ~home:
                    return move
        return None

    def _repeats_a_space(self, state: State, action: Action) -> bool:
        """Whether the move goes to an empty pile, and an earlier look-alike is empty too."""
        if isinstance(action, Click) or state[action.target] or self._will_deal(state):
            return False
        return not all(state[pile] for pile in self._earlier[action.target])

    def _will_deal(self, state: State) -> bool:
        """Whether a click may yet put any card on any other, in the order of the columns."""
        return self._deals and any(state[stock] for stock in state.of_kind(Kind.STOCK))

    @cached_property
    def _earlier(self) -> dict[str, list[Pile]]:
        return {pile.id: group[:at] for group in self._groups for at, pile in enumerate(group)}

    @cached_property
    def _fit_the_rules(self) -> bool:
        parts, tables = known_parts(self._rules), self._tables
        if parts is None or any(pile.covered_by for pile in tables.piles):
            return False
        closed = (*_TALON, Kind.FOUNDATION) if ClearRuns() in parts else _TALON
        return (
            sum(isinstance(part, DealToColumns | DrawToWaste) for part in parts) <= 1
            and (not self._waste or self._waste.pile.kind is Kind.WASTE)
            and all(_is_left_to_parts(tables, pile) for pile in tables.piles if pile.kind in closed)
            and all(tables.are_alike(group) for group in self._groups if len(group) > 1)
        )


def _is_left_to_parts(tables: Tables, pile: Pile) -> bool:
    """Whether no move puts a card on the pile, nor takes one unless the pile is a waste."""
    gives_cards = pile.kind is not Kind.WASTE and tables.lifts(pile)
    return not (pile.turns_up or gives_cards or tables.takes_cards(pile))


def _look_alikes(piles: Sequence[Pile]) -> list[list[Pile]]:
    """The piles, in groups that nothing but a hook could tell apart."""
    covers = {cover for pile in piles for cover in pile.covered_by}
    groups: defaultdict[object, list[Pile]] = defaultdict(list)
    for pile in piles:
        stands_alone = pile.kind in _TALON or pile.id in covers
        groups[pile.id if stands_alone else habits(pile)].append(pile)
    return list(groups.values())


def _bottom_first(cards: Stack) -> int:
    return pack_order(cards[0]) if cards else -1
