"""The order in which cards go to the foundations, and when sending one there loses nothing."""

from dataclasses import dataclass

from solitaire_core.solver.tables import (
    NOTHING,
    Table,
    Tables,
    all_equal,
    closure,
    habits,
    inverse,
    mask_of,
    members,
    union,
)
from solitaire_core.values.cards import pack_order
from solitaire_core.values.piles import Kind, Pile
from solitaire_core.values.state import State


@dataclass(frozen=True)
class Homes:
    """Foundations on which each card has one fixed place, as when they build up by suit.

    `firsts` start a foundation. Any other card goes on the one card in `previous`, if any.
    """

    firsts: int
    previous: Table

    def admit(self, state: State) -> bool:
        """Whether the foundations are as play could have left them. A board may differ."""
        for pile in state.of_kind(Kind.FOUNDATION):
            below = 0
            for card in state[pile]:
                fits = self.previous[pack_order(card)] == below
                if not (card.face_up and fits and (below or mask_of([card]) & self.firsts)):
                    return False
                below = mask_of([card])
        return True


def find_homes(tables: Tables) -> Homes | None:
    """The fixed order of the foundations, if they have one and no rule tells them apart."""
    foundations, others = _split(tables)
    plain = (Kind.FOUNDATION, None, False, False, ())
    if not tables.is_one_pack or any(habits(pile) != plain for pile in foundations):
        return None
    routes = set(tables.routes(others, foundations))
    if len(routes) != 1 or not all_equal(map(tables.lifts, foundations)):
        return None
    ((firsts, previous),) = routes
    taken = [row for row in previous if row]
    is_fixed = (
        firsts.bit_count() <= len(foundations)
        and not any(previous[card] for card in members(firsts))
        and all(row.bit_count() == 1 for row in taken)
        and len(set(taken)) == len(taken)
    )
    homes = Homes(firsts, previous)
    return homes if is_fixed and _stay_in_order(tables, homes) else None


def safety_needs(tables: Tables, homes: Homes) -> Table:
    """For each card, those that must be home before it can go there at no cost.

    A card in play is of use only as a place for another. If cards never come back, it has no
    use once all that could land on it are home. A two is no exception: a buried ace may need it
    to carry a group away. If cards do come back, one of those could land on it and be a place in
    turn, or leave its foundation to let out the card below. So the set grows until it includes
    all that could land on its members, and all that lie below them at home. Strike that set out
    of any winning line and the rest is still legal, because no other card ever rested on it.
    """
    foundations, others = _split(tables)
    needs = NOTHING
    for parents in {parents for _, parents in tables.routes(tables.piles, others)}:
        needs = union(needs, inverse(parents))
    if any(map(tables.lifts, foundations)):
        needs = closure(union(needs, homes.previous))
    return tuple(row & ~(1 << card) for card, row in enumerate(needs))


def _stay_in_order(tables: Tables, homes: Homes) -> bool:
    """Whether cards leave a foundation singly, and gain nothing by going to another."""
    foundations, _ = _split(tables)
    if not any(map(tables.lifts, foundations)):
        return True
    for pile in foundations:
        if any(map(int.__and__, tables.carriers(pile), homes.previous)):
            return False
    # The card that a top card could go on lies under it, so without a rule that reads the source,
    # all that can happen is that a lone first card changes places.
    for source in foundations:
        if any(tables.starts(source, target) & ~homes.firsts for target in foundations):
            return False
    return not tables.heeds_source or all(
        not any(row & ~allowed for row, allowed in zip(parents, homes.previous, strict=True))
        for _, parents in tables.routes(foundations, foundations)
    )


def _split(tables: Tables) -> tuple[list[Pile], list[Pile]]:
    foundations = [pile for pile in tables.piles if pile.kind is Kind.FOUNDATION]
    return foundations, [pile for pile in tables.piles if pile.kind is not Kind.FOUNDATION]
