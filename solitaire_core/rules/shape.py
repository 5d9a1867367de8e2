"""Whether the compiled search understands a game: the tables that it needs if so, or why not."""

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
from solitaire_core.values.words import pile_name

MOST_COLUMNS = 32

# The piles that it holds, by their `play_fields`.
_PLAIN_PILES = {
    (Kind.TABLEAU, None, True, True, ()),
    (Kind.FOUNDATION, None, False, False, ()),
    (Kind.STOCK, None, False, False, ()),
}


@dataclass(frozen=True)
class Shape:
    """Columns that are all alike, foundations, and perhaps a stock that deals on the columns."""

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

    def obstacle_in(self, state: State) -> str | None:
        """Why the search cannot hold this position, if it cannot."""
        for pile in state.of_kind(Kind.TABLEAU):
            faces = [card.face_up for card in state[pile]]
            if faces != sorted(faces) or False in faces[-1:]:
                return f"A face-down card lies out of place in {pile_name(pile)}"
        if any(card.face_up for stock in state.of_kind(Kind.STOCK) for card in state[stock]):
            return "A card lies face up in the stock"
        if self.clears_runs:
            return None if _holds_whole_runs(state) else "There are too few empty foundations"
        firsts = mask_of(
            card for pile in state.of_kind(Kind.FOUNDATION) for card in state[pile][:1]
        )
        is_in_order = self.order.is_kept_in(state) and not firsts & ~self.order.firsts
        return None if is_in_order else "A foundation is out of order"


def find_shape(
    tables: Tables, foundations: Foundations, parts: Sequence[tuple[str, Effects]]
) -> Shape | str:
    """The shape of a game with these named parts and no opaque hook, or why it has none."""
    for name, effects in parts:
        if not (effects.deal or effects.clears_runs):
            return f"The compiled search does not know the part {name}"
    deals = [effects.deal for _, effects in parts if effects.deal]
    if obstacle := _pile_obstacle(tables, [deal.stock for deal in deals]):
        return obstacle
    columns, piles = tables.of_kind(Kind.TABLEAU), tables.of_kind(Kind.FOUNDATION)
    between, from_home = (set(tables.routes(sources, columns)) for sources in (columns, piles))
    lifts, carriers = set(map(tables.lifts, columns)), set(map(tables.carriers, columns))
    if len(between) != 1 or max(len(from_home), len(lifts), len(carriers)) > 1:
        return "The columns differ in their rules"
    if not (order := _shared_order(tables, foundations)):
        return "The foundations differ, or do not have one fixed place for each card"
    comes_back = tables.lifts(piles[0])
    clears_runs = any(effects.clears_runs for _, effects in parts)
    if clears_runs and (order != Order(0, NOTHING) or comes_back):
        return "Runs clear themselves, and the player may use the foundations too"
    return Shape(
        len(columns),
        tables.pack,
        lifts.pop(),
        carriers.pop(),
        *between.pop(),
        order,
        tuple(mask_of(foundations.needs(c) - {c}) if c in tables.copies else 0 for c in PACK),
        comes_back,
        *(from_home.pop() if from_home else (0, NOTHING)),
        clears_runs,
        all(deal.on_spaces for deal in deals),
    )


def _pile_obstacle(tables: Tables, dealt_from: Sequence[str]) -> str | None:
    if not tables.is_one_pack:
        return "The pack holds a card twice"
    for pile in tables.piles:
        if play_fields(pile) not in _PLAIN_PILES:
            return f"The compiled search has no pile like {pile.id}"
    if not 2 <= len(tables.of_kind(Kind.TABLEAU)) <= MOST_COLUMNS:
        return f"The compiled search needs 2 to {MOST_COLUMNS} columns"
    stocks = tables.of_kind(Kind.STOCK)
    if len(stocks) > 1 or [stock.id for stock in stocks] != dealt_from:
        return "The compiled search knows no stock but one that deals on the columns"
    return "Cards move to or from the stock" if any(_is_open(tables, s) for s in stocks) else None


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
