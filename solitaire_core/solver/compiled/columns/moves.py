"""The legal moves of a position. Each function adds to `moves` and returns their new count."""

from solitaire_core.rules.shape import MOST_COLUMNS
from solitaire_core.solver.compiled.columns.position import (
    CARDS,
    DEAL,
    FLOOR,
    HOME,
    floor_under,
    move_of,
)
from solitaire_core.solver.compiled.native import (
    Array,
    Record,
    compiled,
    has,
    lowest,
    size,
    without_lowest,
)

MOST_MOVES = CARDS * (MOST_COLUMNS + 1) + 1


@compiled
def list_moves(game: Record, position: Record, moves: Array) -> int:
    """Every legal move, with empty columns that nothing tells apart counted as one."""
    spaces = _spaces(game, position)
    count = _homeward(game, position, moves)
    tops = position.tops
    while tops:
        count = _from_column(game, position, lowest(tops), spaces, moves, count)
        tops = without_lowest(tops)
    count = _from_home(game, position, spaces, moves, count)
    if position.in_stock and (game.deals_on_spaces or not spaces):
        moves[count] = DEAL
        count += 1
    return count


@compiled
def has_place_at_home(game: Record, card: int, home: int) -> bool:
    """Whether a foundation would take the card, with these cards home."""
    return bool(game.firsts & 1 << card | game.previous[card] & home)


@compiled
def _spaces(game: Record, position: Record) -> int:
    """The empty columns, as a bit mask."""
    if not position.in_stock:
        return int(size(position.tops) < game.columns)
    spaces, tops = (1 << game.columns) - 1, position.tops
    while tops:
        spaces &= ~(1 << floor_under(position, lowest(tops)) - FLOOR)
        tops = without_lowest(tops)
    return int(spaces)


@compiled
def _homeward(game: Record, position: Record, moves: Array) -> int:
    count, cards = 0, position.tops & game.lifts
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        if has_place_at_home(game, card, position.home):
            moves[count] = move_of(card, HOME)
            count += 1
    return count


@compiled
def _from_column(
    game: Record, position: Record, top: int, spaces: int, moves: Array, count: int
) -> int:
    card, others = top, position.tops & ~(1 << top)
    while True:
        if has(game.lifts, card):
            open_spaces = spaces if has(game.starts, card) else 0
            count = _to_columns(card, game.parents[card] & others, open_spaces, moves, count)
        below = position.below[card]
        if below >= CARDS or not has(game.carriers[card] & ~position.hidden, below):
            return count
        card = below


@compiled
def _from_home(game: Record, position: Record, spaces: int, moves: Array, count: int) -> int:
    cards = position.home & game.comes_back
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        if not game.following[card] & position.home:
            parents = game.parents_from_home[card] & position.tops
            open_spaces = spaces if has(game.starts_from_home, card) else 0
            count = _to_columns(card, parents, open_spaces, moves, count)
    return count


@compiled
def _to_columns(card: int, parents: int, spaces: int, moves: Array, count: int) -> int:
    while parents:
        moves[count] = move_of(card, lowest(parents))
        count += 1
        parents = without_lowest(parents)
    while spaces:
        moves[count] = move_of(card, FLOOR + lowest(spaces))
        count += 1
        spaces = without_lowest(spaces)
    return count
