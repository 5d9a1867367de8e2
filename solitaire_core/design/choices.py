"""A designed game as plain data, and the choices that cannot work together."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from solitaire_core.design.columns import Columns
from solitaire_core.values import RANKS, Suit
from solitaire_core.values.language import tr, trn

PACKS = range(1, 5)
SUIT_COUNTS = (4, 2, 1)
COLUMN_COUNTS = range(4, 14)
CELL_COUNTS = range(9)
DRAWS = (1, 2, 3)
REDEALS = (None, 0, 1, 2, 3)
LONGEST_COLUMN = 26


class Direction(Enum):
    """The way in which ranks run in a column."""

    DOWN = auto()
    UP = auto()
    BOTH = auto()


class Match(Enum):
    """The suits on which a card may go."""

    OTHER_COLOUR = auto()
    SAME_SUIT = auto()
    SAME_COLOUR = auto()
    OTHER_SUIT = auto()
    ANY_SUIT = auto()


class Groups(Enum):
    """The cards that move together. `LIMITED_RUNS` are FreeCell's."""

    NONE = auto()
    RUNS = auto()
    LIMITED_RUNS = auto()
    SUIT_RUNS = auto()
    ANY = auto()


class Spaces(Enum):
    """What fills an empty column."""

    ANY = auto()
    KING = auto()
    ACE = auto()
    NOTHING = auto()
    STOCK = auto()


class Stock(Enum):
    """Where a click on the stock puts cards. `FULL_COLUMNS` refuses while one is empty."""

    NONE = auto()
    WASTE = auto()
    COLUMNS = auto()
    FULL_COLUMNS = auto()


class Goal(Enum):
    """How cards reach the foundations."""

    CARDS = auto()
    WHOLE_RUNS = auto()


@dataclass(frozen=True, kw_only=True)
class Design:
    """`full_cells` start with a card. `draw` and `redeals` count only if there is a waste."""

    name: str = ""
    summary: str = ""
    packs: int = 1
    suits: int = 4
    columns: Columns
    direction: Direction = Direction.DOWN
    match: Match = Match.OTHER_COLOUR
    wrap: bool = False
    groups: Groups = Groups.NONE
    spaces: Spaces = Spaces.ANY
    cells: int = 0
    full_cells: int = 0
    stock: Stock = Stock.NONE
    draw: int = 1
    redeals: int | None = None
    goal: Goal = Goal.CARDS
    take_back: bool = False

    @property
    def foundations(self) -> int:
        """One for each run from ace to king."""
        return self.packs * len(Suit)

    @property
    def cards_to_deal(self) -> int:
        """How many are there for the columns and the stock."""
        return self.foundations * len(RANKS) - self.full_cells

    @property
    def stock_size(self) -> int:
        """How many cards the deal leaves. Below zero, it lacks some."""
        return self.cards_to_deal - self.columns.total

    @property
    def lifts_from_foundations(self) -> bool:
        """Whether cards come back. A whole run never does."""
        return self.take_back and self.goal is Goal.CARDS

    def with_columns(self, model: Columns, count: int) -> "Design":
        """With so many columns, shaped like the model, and as full as the cards call for."""
        columns, cards = model.with_count(count), self.cards_to_deal
        if self.stock is Stock.NONE:
            columns = columns.with_total(cards)
        elif columns.total >= cards:
            columns = columns.with_total(cards * 3 // 4)
        return replace(self, columns=columns)

    @property
    def fault(self) -> str | None:
        """Why the choices make no game, if they do not, and how to mend that."""
        return next(_deal_faults(self), None) or next(_rule_faults(self), None)


def _deal_faults(design: Design) -> Iterator[str]:
    dealt, cards = design.columns.total, design.cards_to_deal
    if design.full_cells > design.cells:
        yield tr("More cells start with a card than there are cells. Add some, or fill fewer.")
    if design.stock_size < 0:
        yield trn(
            "The columns need {count} card, but there are only {all}. Deal fewer.",
            "The columns need {count} cards, but there are only {all}. Deal fewer.",
            dealt,
        ).format(count=dealt, all=cards)
    if design.stock_size > 0 and design.stock is Stock.NONE:
        yield trn(
            "The columns hold only {dealt} of {count} card. Deal more, or add a stock.",
            "The columns hold only {dealt} of the {count} cards. Deal more, or add a stock.",
            cards,
        ).format(dealt=dealt, count=cards)
    if design.stock_size == 0 and design.stock is not Stock.NONE:
        yield tr("No card is left for the stock. Deal fewer, or do without a stock.")
    if max(design.columns.heights) > LONGEST_COLUMN:
        yield trn(
            "A column of over {count} card is too long to read. Add columns, or a stock.",
            "A column of over {count} cards is too long to read. Add columns, or a stock.",
            LONGEST_COLUMN,
        ).format(count=LONGEST_COLUMN)


def _rule_faults(design: Design) -> Iterator[str]:
    if design.match in (Match.OTHER_COLOUR, Match.OTHER_SUIT):
        if design.suits == 1:
            yield tr("With only one suit, no card could go on another. Add suits, or build in any.")
        if design.goal is Goal.WHOLE_RUNS:
            yield tr("A whole suit could never be built. Let a card go on its own suit.")
        if design.groups is Groups.SUIT_RUNS:
            yield tr("A run of one suit could never be built. Let a card go on its own suit.")
    if design.goal is Goal.WHOLE_RUNS and design.direction is Direction.UP:
        yield tr("A whole suit runs from king down to ace, so the columns must build down.")
    if design.spaces is Spaces.STOCK and design.stock is Stock.NONE:
        yield tr("There is no stock to fill an empty column from. Add one.")
    if design.groups is Groups.LIMITED_RUNS and _starter_may_ride(design):
        yield tr(
            "The solver cannot work out the room for a run if an empty column takes only some of "
            "its cards. Let any run move, or any card fill an empty column."
        )


def _starter_may_ride(design: Design) -> bool:
    """Whether the one rank that fills a space may lie within a run, and not only start it."""
    leading = {Spaces.KING: Direction.DOWN, Spaces.ACE: Direction.UP}.get(design.spaces)
    return leading is not None and (design.wrap or design.direction is not leading)
