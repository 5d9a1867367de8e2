"""The legal actions of a position."""

import numpy as np

from solitaire_core.rules.pile_rules import MOST_CARDS, MOST_PILES
from solitaire_core.solver.compiled.native import Record, compiled, has, widened
from solitaire_core.solver.compiled.piles.game import (
    FACE_DOWN,
    NONE,
    empty_columns,
    is_empty,
    stack_on,
    talon_card,
)
from solitaire_core.solver.compiled.piles.position import (
    click_talon,
    is_covered,
    move_of,
    redeals_of,
)

EVERY_CARD = -1

# The actions that were found, each with the card that it lifts. The rest is work space: the
# piles that could take a card, and for each length of the waste whether clicks have reached it.
MOVES = np.dtype(
    [
        ("count", np.int64),
        ("all", np.int64, (MOST_CARDS + 1) * MOST_PILES),
        ("cards", np.int8, (MOST_CARDS + 1) * MOST_PILES),
        ("target_count", np.int64),
        ("targets", np.int64, MOST_PILES),
        ("shown", np.uint8, MOST_PILES),
        ("reached", np.int8, MOST_CARDS + 1),
    ],
    align=True,
)


@compiled
def list_moves(game: Record, stacks: Record, position: Record, cards: int, moves: Record) -> None:
    """Every click, and every move that lifts one of these cards.

    The talon and the spare stock are not clicked. The moves that clicks lead to are offered.
    """
    moves.count = 0
    wanted = cards & _list_targets(game, stacks, position, moves)
    for index in range(game.stocks.count):
        stock = game.stocks.piles[index]
        if _can_click(game, position, stock):
            _add(moves, move_of(stock, stock, 0, 0), NONE)
    if position.talon_size:
        _from_talon(game, position, wanted, moves)
    if game.spare_stock != NONE:
        _onto_drawn_cards(game, stacks, position, cards, moves)
    for source in range(game.pile_count):
        movable = stack_on(stacks, position, source).movable & wanted
        if movable and not is_covered(game, position, source):
            routes = game.piles[source].routes
            for index in range(moves.target_count):
                target = moves.targets[index]
                fitting = game.routes[routes[target], moves.shown[index]] & movable
                if fitting:
                    _between(game, stacks, position, source, target, fitting, moves)


@compiled
def _add(moves: Record, move: int, card: int) -> None:
    moves.all[moves.count], moves.cards[moves.count] = move, card
    moves.count += 1


@compiled
def _list_targets(game: Record, stacks: Record, position: Record, moves: Record) -> int:
    """Note the piles that could take a card, and return all such cards."""
    wanted, count = 0, 0
    for target in range(game.pile_count):
        shows = stack_on(stacks, position, target).shows
        takes = game.piles[target].takes[shows]
        if takes and not is_covered(game, position, target):
            moves.targets[count], moves.shown[count] = target, shows
            count += 1
            wanted |= takes
    moves.target_count = count
    return wanted


@compiled
def _between(
    game: Record,
    stacks: Record,
    position: Record,
    source: int,
    target: int,
    fitting: int,
    moves: Record,
) -> None:
    stack, rules = stack_on(stacks, position, source), game.piles[target]
    most = 1
    if stack.run > 1 and rules.takes_groups:
        most = min(stack.run, rules.capacity - stack_on(stacks, position, target).height)
        if game.limits_groups:
            most = min(most, _largest_group(game, position, source, target))
    for count in range(1, most + 1):
        if has(fitting, stack.card):
            _add(moves, move_of(source, target, count, 0), stack.card)
        stack = stacks.all[stack.below]


@compiled
def _largest_group(game: Record, position: Record, source: int, target: int) -> int:
    """Each space holds as many cards as the smaller spaces can move, if it has the room."""
    most = 1
    for index in range(game.spaces.count):
        space = game.spaces.piles[index]
        is_free = is_empty(game, position, space) and space != target
        if is_free and not is_covered(game, position, space):
            most += min(most, game.piles[source].room_to_wait[space])
    return most


@compiled
def _from_talon(game: Record, position: Record, wanted: int, moves: Record) -> None:
    size, drawn, clicks = widened(position.talon_size), widened(position.drawn), 0
    redeals, waste = redeals_of(game, position, game.talon_stock), game.piles[game.talon_waste]
    for length in range(size + 1):
        moves.reached[length] = False
    # Coming round to a card again would only use up a redeal.
    while drawn != NONE and not moves.reached[drawn]:
        moves.reached[drawn] = True
        card = talon_card(position, drawn - 1) if drawn else NONE
        if card != NONE and has(wanted & waste.lifts, card):
            for index in range(moves.target_count):
                target = moves.targets[index]
                if has(game.routes[waste.routes[target], moves.shown[index]], card):
                    _add(moves, move_of(game.talon_waste, target, 1, clicks), card)
        drawn, redeals = click_talon(game, size, drawn, redeals)
        clicks += 1


@compiled
def _onto_drawn_cards(
    game: Record, stacks: Record, position: Record, cards: int, moves: Record
) -> None:
    """For each top card, the first draw that it fits. A later one would only use up the stock."""
    rules = game.piles[game.spare_stock]
    for source in range(game.pile_count):
        top = stack_on(stacks, position, source)
        card = top.card % FACE_DOWN
        if not has(top.movable & cards, card) or is_covered(game, position, source):
            continue
        route = game.routes[game.piles[source].routes[rules.waste]]
        stock, clicks = stack_on(stacks, position, game.spare_stock), 0
        shows = widened(stack_on(stacks, position, rules.waste).shows)
        while stock.height and not has(route[shows], card):
            for _ in range(min(rules.draws, stock.height)):
                shows, stock = stock.card % FACE_DOWN, stacks.all[stock.below]
            clicks += 1
        if clicks and has(route[shows], card):
            _add(moves, move_of(source, rules.waste, 1, clicks), card)


@compiled
def _can_click(game: Record, position: Record, stock: int) -> bool:
    rules, has_cards = game.piles[stock], not is_empty(game, position, stock)
    if not rules.deals:
        may_redeal = not rules.is_limited or redeals_of(game, position, stock) > 0
        return has_cards or (may_redeal and not is_empty(game, position, rules.waste))
    if not rules.deals_on_spaces and empty_columns(game, position):
        return False
    return bool(has_cards and game.columns.count > 0)
