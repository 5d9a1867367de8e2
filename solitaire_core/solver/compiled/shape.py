"""Whether the compiled search understands a game, and the tables that it needs if so."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from solitaire_core.rules.parts import ClearRuns, DealToColumns
from solitaire_core.rules.relations import down_by_suit
from solitaire_core.solver.homes import Homes, find_homes, safety_needs
from solitaire_core.solver.tables import NOTHING, PACK, Table, Tables, all_equal, habits, mask_of
from solitaire_core.values.cards import KING
from solitaire_core.values.piles import Kind, Pile
from solitaire_core.values.state import State

MOST_COLUMNS = 32

_COLUMN = (Kind.TABLEAU, None, True, True, ())
_STOCK = (Kind.STOCK, None, False, False, ())


@dataclass(frozen=True)
class Shape:
    """Columns that are all alike, foundations, and perhaps a stock that deals on the columns."""

    columns: int
    pack: int
    lifts: int
    carriers: Table
    starts: int
    parents: Table
    homes: Homes
    needs: Table
    comes_back: int
    starts_from_home: int
    parents_from_home: Table
    clears_runs: bool
    deals_on_spaces: bool

    def admits(self, state: State) -> bool:
        """Whether this position, too, is of a kind that the search can hold."""
        for column in state.of_kind(Kind.TABLEAU):
            cards = state[column]
            if any(below.face_up > above.face_up for below, above in pairwise(cards)):
                return False
            if cards and not cards[-1].face_up:
                return False
        if any(card.face_up for stock in state.of_kind(Kind.STOCK) for card in state[stock]):
            return False
        return _holds_whole_runs(state) if self.clears_runs else self.homes.admit(state)


def find_shape(tables: Tables, parts: Sequence[object]) -> Shape | None:
    """The game's shape, or None if any pile or any of its known parts does not fit."""
    columns, foundations, stocks = (
        [pile for pile in tables.piles if pile.kind is kind]
        for kind in (Kind.TABLEAU, Kind.FOUNDATION, Kind.STOCK)
    )
    dealers = [part for part in parts if isinstance(part, DealToColumns)]
    clears_runs = ClearRuns() in parts
    if not (
        tables.is_one_pack
        and len(columns) + len(foundations) + len(stocks) == len(tables.piles)
        and len(dealers) + clears_runs == len(parts)
        and [dealer.stock for dealer in dealers] == [stock.id for stock in stocks]
        and len(stocks) <= 1
        and 2 <= len(columns) <= MOST_COLUMNS
        and all(habits(pile) == _COLUMN for pile in columns)
        and all(_only_deals(tables, stock) for stock in stocks)
    ):
        return None
    homes = find_homes(tables)
    between = set(tables.routes(columns, columns))
    from_home = set(tables.routes(foundations, columns))
    comes_back = tables.lifts(foundations[0]) if foundations else 0
    if (
        homes is None
        or (clears_runs and (homes != Homes(0, NOTHING) or comes_back))
        or len(between) != 1
        or not all_equal(from_home)
        or not all_equal(map(tables.lifts, columns))
        or not all_equal(map(tables.carriers, columns))
    ):
        return None
    return Shape(
        len(columns),
        tables.pack,
        tables.lifts(columns[0]),
        tables.carriers(columns[0]),
        *between.pop(),
        homes,
        safety_needs(tables, homes),
        comes_back,
        *(from_home.pop() if from_home else (0, NOTHING)),
        clears_runs,
        all(dealer.allow_empty_columns for dealer in dealers),
    )


def run_parents() -> Table:
    """For each card, the one that it lies on in a run that `ClearRuns` clears."""
    return tuple(mask_of(onto for onto in PACK if down_by_suit(card, onto)) for card in PACK)


def _only_deals(tables: Tables, stock: Pile) -> bool:
    """Whether no card is moved to or from the stock. None can land on its face-down cards."""
    ways_in = (tables.starts(source, stock) for source in tables.piles if source is not stock)
    return habits(stock) == _STOCK and not tables.lifts(stock) and not any(ways_in)


def _holds_whole_runs(state: State) -> bool:
    """Whether each king that is still in play has an empty foundation for its run."""
    spaces = sum(not state[pile] for pile in state.of_kind(Kind.FOUNDATION))
    stacks = zip(state.piles, state.stacks, strict=True)
    in_play = (card for pile, cards in stacks if pile.kind is not Kind.FOUNDATION for card in cards)
    return sum(card.rank == KING for card in in_play) <= spaces
