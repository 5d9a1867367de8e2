"""Which piles could swap their cards without any rule noticing."""

from collections.abc import Collection, Hashable

from solitaire_core.rules.pile_rules import PileRules
from solitaire_core.values import (
    KING,
    Action,
    Click,
    Kind,
    Pile,
    Stack,
    State,
    pack_order,
    variables_of,
)


class LikePiles:
    """The piles in `groups` that the tables and the parts treat alike.

    Those that are kept `apart` stand alone. Columns keep their order while one of the `dealers`
    holds cards, which are the stocks that the parts deal from unless others are given.
    """

    def __init__(
        self, rules: PileRules, apart: Collection[str] = (), dealers: Collection[str] = ()
    ) -> None:
        self._dealers = {*dealers, *(deal.stock for deal in rules.deals)}
        self.groups = _groups(rules, {*apart, *rules.named})
        self._group_of = {pile.id: group for group in self.groups for pile in group}
        self._indexes = [list(map(rules.piles.index, group)) for group in self.groups]

    def like(self, pile: Pile) -> list[Pile]:
        """The pile's group, in the order of a board."""
        return self._group_of[pile.id]

    def will_deal(self, state: State) -> bool:
        """Whether a click may yet put any card on any other, in the order of the columns."""
        return any(state[stock] for stock in self._dealers)

    def unordered(self, state: State) -> Hashable:
        """Equal for positions that differ only in which of like piles holds which cards."""
        stacks, will_deal = state.stacks, self.will_deal(state)
        key: list[Hashable] = [variables_of(state)]
        for group, indexes in zip(self.groups, self._indexes, strict=True):
            found = [stacks[index] for index in indexes]
            keeps_order = will_deal and group[0].kind is Kind.TABLEAU
            key += found if keeps_order else sorted(found, key=_bottom_first)
        return tuple(key)

    def repeats_a_space(self, state: State, action: Action) -> bool:
        """Whether this is a move to an empty pile just like an earlier one, or like its source."""
        if isinstance(action, Click) or state[action.target] or self.will_deal(state):
            return False
        group = self._group_of[action.target]
        if group is self._group_of[action.source] and action.count == len(state[action.source]):
            return True
        return next(pile.id for pile in group if not state[pile]) != action.target


def _groups(rules: PileRules, apart: set[str]) -> list[list[Pile]]:
    alone = [[pile] for pile in rules.piles if pile.id in apart]
    groups = alone + rules.tables.grouped(pile for pile in rules.piles if pile.id not in apart)
    for kind in Kind:
        found = [group for group in groups if group[0].kind is kind]
        if _keeps_order(rules, kind, are_all_alike=len(found) == 1):
            groups = [group for group in groups if group not in found]
            groups += [[pile] for group in found for pile in group]
    return groups


def _keeps_order(rules: PileRules, kind: Kind, are_all_alike: bool) -> bool:
    """Whether a part, by taking the first pile of this kind that will do, tells them apart."""
    if any(refill.onto is kind for refill in rules.refills) and not are_all_alike:
        return True
    if kind is Kind.FOUNDATION:
        return rules.clears_runs and not are_all_alike
    return kind is Kind.TABLEAU and (
        # A stock that can be filled again may always have another deal to come.
        any(rules.is_fed(rules.pile(deal.stock), deal) for deal in rules.deals)
        or (rules.clears_runs and _may_lack_a_foundation(rules))
    )


def _may_lack_a_foundation(rules: PileRules) -> bool:
    """Whether two whole runs could want the last empty foundation."""
    homes = rules.tables.of_kind(Kind.FOUNDATION)
    kings = sum(count for card, count in rules.tables.copies.items() if card.rank == KING)
    return len(homes) < kings or any(
        pile.id in rules.named or rules.tables.takes_cards(pile) for pile in homes
    )


def _bottom_first(cards: Stack) -> int:
    return pack_order(cards[0]) if cards else -1
