"""Writing a position as the layout text that PySolFC and Freecell Solver read."""

from collections.abc import Iterable

from solitaire_core.formats.columns import are_rows, may_end_in_stock
from solitaire_core.formats.deals import dealt_columns
from solitaire_core.rules.rules import Rules
from solitaire_core.values import (
    RANK_LETTERS,
    RANKS,
    SUIT_LETTERS,
    Card,
    InputError,
    Kind,
    Pile,
    Stack,
    State,
    is_cleared_run,
    variables_of,
)
from solitaire_core.values.language import tr
from solitaire_core.values.words import pile_name


def write_layout(rules: Rules, state: State) -> str:
    """Raises InputError if the position has anything that the layout has no words for."""
    _check_fits(state)
    stocks, foundations, cells, columns = (
        [state[pile] for pile in state.of_kind(kind)]
        for kind in (Kind.STOCK, Kind.FOUNDATION, Kind.CELL, Kind.TABLEAU)
    )
    lines = []
    if any(stocks):
        lines.append(f"Talon: {_words(card.up() for card in reversed(stocks[0]))}")
    if any(foundations):
        lines.append(f"Foundations: {_words(_run(cards) for cards in foundations if cards)}")
    if any(cells):
        lines.append(f"Freecells: {_words(cards[0] if cards else '-' for cards in cells)}")
    # A blank line is easily lost, and bare lines could be taken for rows, or for rows and a stock.
    dealt = dealt_columns(rules)
    is_whole_pack = not lines and sum(map(len, dealt)) < len(rules.pack)
    may_hold_stock = is_whole_pack or (not any(stocks) and may_end_in_stock(columns, rules))
    colon = ": " if not all(columns) or are_rows(columns, dealt) or may_hold_stock else ""
    return "\n".join([*lines, *(f"{colon}{_words(cards)}".rstrip() for cards in columns)])


def _check_fits(state: State) -> None:
    piles = [pile for pile in state.piles if state[pile] and not _can_hold(pile, state[pile])]
    if piles:
        reason = tr(
            "PySolFC's layout cannot hold the cards in {pile}. "
            "The usual format holds every position"
        )
        raise InputError(reason.format(pile=pile_name(piles[0])))
    for name, _ in variables_of(state):
        reason = tr(
            "PySolFC's layout cannot hold the variable {name}. "
            "The usual format holds every position"
        )
        raise InputError(reason.format(name=name))


def _can_hold(pile: Pile, cards: Stack) -> bool:
    match pile.kind:
        case Kind.STOCK:
            return pile.number == 1 and not any(card.face_up for card in cards)
        case Kind.CELL:
            return len(cards) == 1
        case Kind.FOUNDATION:
            suit = tuple(Card(rank, cards[0].suit) for rank in RANKS)
            return cards == suit[: len(cards)] or is_cleared_run(cards)
    return pile.kind is Kind.TABLEAU


def _run(cards: Stack) -> str:
    return f"{SUIT_LETTERS[cards[0].suit]}-{RANK_LETTERS[len(cards)]}"


def _words(items: Iterable[object]) -> str:
    return " ".join(map(str, items))
