"""What the search may leave out without losing a win. Each cut follows from the tables."""

from solitaire_core.solver.compiled.columns.moves import has_place_at_home
from solitaire_core.solver.compiled.columns.position import CARDS, HOME, move_of
from solitaire_core.solver.compiled.native import (
    Record,
    compiled,
    has,
    lowest,
    size,
    without_lowest,
)

NO_MOVE = -1


@compiled
def safe_move(game: Record, position: Record) -> int:
    """A move home that is as good as any other move, for the reason in `Foundations.needs`."""
    # A deal may put any card on any other, and may be refused while a column is empty.
    if position.in_stock:
        return NO_MOVE
    cards = position.tops & game.lifts
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        if not game.needs[card] & ~position.home and has_place_at_home(game, card, position.home):
            return move_of(card, HOME)
    return NO_MOVE


@compiled
def has_unreachable_card(game: Record, position: Record) -> bool:
    """Whether the position is lost even in an easier game, where nothing is ever covered again.

    In that game a card that has once been uncovered stays a place for any number of others, and
    an empty column stays empty. Every real move is possible there too, so the sets below come to
    include all that could really happen. If they leave a card short of home, so does every line.
    """
    if not game.checks_reachability:
        return False
    stock = 0
    for index in range(position.in_stock):
        stock |= 1 << game.stock[index]
    # Wherever a stock card lands, it is uncovered and hides nothing that was not hidden before.
    uncovered = position.tops | stock
    moved, home = stock, position.home
    has_space = size(position.tops) < game.columns
    while home != game.pack:
        before = (uncovered, moved, home, has_space)
        uncovered, moved, has_space = _lift_all(game, position, before)
        home = _reach_home(game, position, uncovered, moved, home)
        uncovered |= _come_back(game, position, uncovered, has_space)
        if before == (uncovered, moved, home, has_space):
            return True
    return False


@compiled
def _lift_all(
    game: Record, position: Record, so_far: tuple[int, int, int, bool]
) -> tuple[int, int, bool]:
    """Go down each stretch that has yet to move, and note each card that could leave it."""
    uncovered, moved, home, has_space = so_far
    tops = uncovered & ~moved & ~position.home
    while tops:
        # A card cannot go on its own load: the cards above it, up to the first that could leave.
        card, load = lowest(tops), 0
        tops = without_lowest(tops)
        while card < CARDS and has((uncovered | ~position.hidden) & ~moved, card):
            bit, below = 1 << card, position.below[card]
            load |= bit
            places = game.parents[card] & uncovered & ~load
            if places or has(home, card) or (has_space and has(game.starts, card)):
                moved |= bit
                load = 0
                if below < CARDS:
                    uncovered |= 1 << below
                else:
                    has_space = True
            card = below
    return uncovered, moved, has_space


@compiled
def _reach_home(game: Record, position: Record, uncovered: int, moved: int, home: int) -> int:
    if game.clears_runs:
        return home | _whole_runs(game, position, uncovered, moved)
    cards = uncovered & ~home
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        if has_place_at_home(game, card, home):
            home |= 1 << card
    return home


@compiled
def _whole_runs(game: Record, position: Record, uncovered: int, moved: int) -> int:
    """The suits whose cards could all be face up and on their places in the run."""
    runs = 0
    for ace in range(4):
        card, run = ace, 0
        if not has(uncovered, ace):
            continue
        while has(uncovered | ~position.hidden, card):
            run |= 1 << card
            if not game.run_parents[card]:
                runs |= run
                break
            parent = lowest(game.run_parents[card])
            could_go_there = has(moved, card) and has(uncovered, parent)
            if position.below[card] != parent and not could_go_there:
                break
            card = parent
    return int(runs & game.pack)


@compiled
def _come_back(game: Record, position: Record, uncovered: int, has_space: bool) -> int:
    """The cards at home that could be places in the columns again."""
    back, cards = 0, position.home & game.comes_back & ~uncovered
    while cards:
        card = lowest(cards)
        cards = without_lowest(cards)
        if not game.following[card] & position.home & ~uncovered and (
            game.parents_from_home[card] & uncovered
            or (has_space and has(game.starts_from_home, card))
        ):
            back |= 1 << card
    return back
