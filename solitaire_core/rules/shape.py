"""Whether a game has Yukon's shape, which has a compiled search of its own, and its tables."""

from dataclasses import dataclass

from solitaire_core.rules.effects import Deal, WholeRuns
from solitaire_core.rules.foundations import Foundations, Order
from solitaire_core.rules.pile_rules import PileRules
from solitaire_core.rules.tables import NOTHING, CardTable, Tables, mask_of, play_fields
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


def find_shape(rules: PileRules, foundations: Foundations) -> Shape | None:
    """The shape of a game with no opaque hook, if it has that shape."""
    tables, columns, homes = rules.tables, rules.columns, rules.tables.of_kind(Kind.FOUNDATION)
    knows_effects = all(type(effect) in (Deal, WholeRuns) for effect in rules.effects)
    if not (knows_effects and _has_plain_piles(rules)):
        return None
    between = tables.route(*columns[:2])
    carriers, parents = map(tables.turned_round, (tables.riders(columns[0]), between.children))
    # Its cuts and its ordering are made for groups that need not be runs.
    if not any(carrying & ~fitting for carrying, fitting in zip(carriers, parents, strict=True)):
        return None
    if len(tables.grouped(columns)) != 1 or len(tables.grouped(homes)) != 1:
        return None
    home, back = tables.route(columns[0], homes[0]), tables.route(homes[0], columns[0])
    order, comes_back = (
        Order(home.starts, tables.turned_round(home.children)),
        tables.lifts(homes[0]),
    )
    if order != foundations.order or order.firsts.bit_count() > len(homes):
        return None
    if rules.clears_runs and (order != Order(0, NOTHING) or comes_back):
        return None
    return Shape(
        columns=len(columns),
        pack=tables.pack,
        lifts=tables.lifts(columns[0]),
        carriers=carriers,
        starts=between.starts,
        parents=parents,
        order=order,
        comes_back=comes_back,
        starts_from_home=back.starts,
        parents_from_home=tables.turned_round(back.children),
        clears_runs=rules.clears_runs,
        deals_on_spaces=all(deal.on_spaces for deal in rules.deals),
    )


def _has_plain_piles(rules: PileRules) -> bool:
    tables, stocks = rules.tables, rules.tables.of_kind(Kind.STOCK)
    return (
        tables.is_one_pack
        and all(play_fields(pile) in _PLAIN_PILES for pile in tables.piles)
        and 2 <= len(rules.columns) <= MOST_COLUMNS
        and len(stocks) <= 1
        and [stock.id for stock in stocks] == rules.stocks
        and not any(_is_open(tables, stock) for stock in stocks)
    )


def _is_open(tables: Tables, stock: Pile) -> bool:
    """Whether a card may be moved to or from the stock. None can land on its face-down cards."""
    ways_in = (tables.starts(source, stock) for source in tables.piles if source is not stock)
    return bool(tables.lifts(stock)) or any(ways_in)


def _holds_whole_runs(state: State) -> bool:
    """Whether each king that is still in play has an empty foundation for its run."""
    spaces = sum(not state[pile] for pile in state.of_kind(Kind.FOUNDATION))
    stacks = zip(state.piles, state.stacks, strict=True)
    in_play = (card for pile, cards in stacks if pile.kind is not Kind.FOUNDATION for card in cards)
    return sum(card.rank == KING for card in in_play) <= spaces
