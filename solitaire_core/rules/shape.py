"""Whether a game has Yukon's shape, which has a compiled search of its own, and its tables."""

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire_core.rules.foundations import Foundations, Order
from solitaire_core.rules.parts import Effects
from solitaire_core.rules.tables import (
    NOTHING,
    PACK,
    CardTable,
    Tables,
    all_equal,
    mask_of,
    play_fields,
)
from solitaire_core.values import KING, Kind, Pile, State

MOST_COLUMNS = 32

# The piles that it holds, by their `play_fields`.
_PLAIN_PILES = {
    (Kind.TABLEAU, None, True, True, ()),
    (Kind.FOUNDATION, None, False, False, ()),
    (Kind.STOCK, None, False, False, ()),
}


@dataclass(frozen=True)
class Shape:
    """One pack in columns that are all alike, foundations, and perhaps a stock that deals."""

    columns: int
    pack: int
    lifts: int
    carriers: CardTable
    starts: int
    parents: CardTable
    order: Order
    needs: CardTable
    comes_back: int
    starts_from_home: int
    parents_from_home: CardTable
    clears_runs: bool
    deals_on_spaces: bool

    def holds(self, state: State) -> bool:
        """Whether face-down cards lie only where they belong, and the foundations are in order."""
        for pile in state.of_kind(Kind.TABLEAU):
            faces = [card.face_up for card in state[pile]]
            if faces != sorted(faces) or False in faces[-1:]:
                return False
        if any(card.face_up for stock in state.of_kind(Kind.STOCK) for card in state[stock]):
            return False
        if self.clears_runs:
            return _holds_whole_runs(state)
        firsts = mask_of(
            card for pile in state.of_kind(Kind.FOUNDATION) for card in state[pile][:1]
        )
        return self.order.is_kept_in(state) and not firsts & ~self.order.firsts


def find_shape(tables: Tables, foundations: Foundations, parts: Sequence[Effects]) -> Shape | None:
    """The shape of a game with these parts and no opaque hook, if it has that shape."""
    deals = [part.deal for part in parts if part.deal]
    knows_parts = all(part.deal or part.clears_runs for part in parts)
    if not (knows_parts and _has_plain_piles(tables, [deal.stock for deal in deals])):
        return None
    columns, piles = tables.of_kind(Kind.TABLEAU), tables.of_kind(Kind.FOUNDATION)
    between, from_home = (set(tables.routes(sources, columns)) for sources in (columns, piles))
    lifts, carriers = set(map(tables.lifts, columns)), set(map(tables.carriers, columns))
    if len(between) != 1 or max(len(from_home), len(lifts), len(carriers)) > 1:
        return None
    # Its cuts and its ordering are made for groups that need not be runs.
    strays = zip(tables.carriers(columns[0]), tables.parents(*columns[:2]), strict=True)
    if not any(carrying & ~fitting for carrying, fitting in strays):
        return None
    if not (order := _shared_order(tables, foundations)):
        return None
    comes_back = tables.lifts(piles[0])
    clears_runs = any(part.clears_runs for part in parts)
    if clears_runs and (order != Order(0, NOTHING) or comes_back):
        return None
    return Shape(
        len(columns),
        tables.pack,
        lifts.pop(),
        carriers.pop(),
        *between.pop(),
        order,
        tuple(map(foundations.needs_first, PACK)),
        comes_back,
        *(from_home.pop() if from_home else (0, NOTHING)),
        clears_runs,
        all(deal.on_spaces for deal in deals),
    )


def _has_plain_piles(tables: Tables, dealt_from: Sequence[str]) -> bool:
    stocks = tables.of_kind(Kind.STOCK)
    return (
        tables.is_one_pack
        and all(play_fields(pile) in _PLAIN_PILES for pile in tables.piles)
        and 2 <= len(tables.of_kind(Kind.TABLEAU)) <= MOST_COLUMNS
        and len(stocks) <= 1
        and [stock.id for stock in stocks] == dealt_from
        and not any(_is_open(tables, stock) for stock in stocks)
    )


def _is_open(tables: Tables, stock: Pile) -> bool:
    """Whether a card may be moved to or from the stock. None can land on its face-down cards."""
    ways_in = (tables.starts(source, stock) for source in tables.piles if source is not stock)
    return bool(tables.lifts(stock)) or any(ways_in)


def _shared_order(tables: Tables, foundations: Foundations) -> Order | None:
    """The order, if every foundation follows all of it and there are enough of them."""
    piles = tables.of_kind(Kind.FOUNDATION)
    routes, order = set(tables.routes(tables.of_kind(Kind.TABLEAU), piles)), foundations.order
    is_shared = (
        order is not None
        and routes == {order}
        and all_equal(map(tables.lifts, piles))
        and order.firsts.bit_count() <= len(piles)
    )
    return order if is_shared else None


def _holds_whole_runs(state: State) -> bool:
    """Whether each king that is still in play has an empty foundation for its run."""
    spaces = sum(not state[pile] for pile in state.of_kind(Kind.FOUNDATION))
    stacks = zip(state.piles, state.stacks, strict=True)
    in_play = (card for pile, cards in stacks if pile.kind is not Kind.FOUNDATION for card in cards)
    return sum(card.rank == KING for card in in_play) <= spaces
