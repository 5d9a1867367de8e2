"""Which position to try next. Nothing here bears on a verdict, only on how soon it comes."""

from typing import NamedTuple

import numpy as np

from solitaire_core.rules.pile_rules import MOST_PILES
from solitaire_core.solver.compiled.native import (
    Record,
    compiled,
    doublings,
    has,
    lowest,
    mix,
    without_lowest,
)
from solitaire_core.solver.compiled.piles.game import (
    BLOCKED,
    CARDS,
    FACE_DOWN,
    empty_columns,
    is_empty,
    stack_on,
)
from solitaire_core.values import KING


class Weights(NamedTuple):
    """What each fault of a position costs."""

    away: int = 0  # a card in a pile that has to be emptied
    hidden: int = 0  # a face-down card there
    stray: int = 0  # a card on one that it does not fit
    joint: int = 0  # a card on one that it fits, but does not move with
    over_parent: int = 0  # a stray above a card that it could go on
    twin: int = 0  # a card above one just like it
    block: int = 0  # a card above one that goes home before it
    over: int = 0  # a card above one of any suit that goes home sooner
    burial: int = 0  # about three cards on an ace, or more on a higher card
    tall: int = 0  # four cards beneath a card
    digging: int = 0  # a card above one that could go home now
    overdue: int = 0  # a card in a column above one that the foundations now want sooner
    uneven: int = 0  # the square of the number of cards that are left of a rank
    column: int = 0  # a column in use
    cell: int = 0  # a card in any other pile that is no stock, waste or foundation
    hasty: int = 0  # four cards beneath a card at home
    stock: int = 0  # a card in a stock
    waste: int = 0  # a card in a waste
    redeal: int = 0  # a redeal used
    length: int = 0  # four moves played
    stale_stage: int = 0  # each doubling of the positions met with this much hidden and in stock
    stale_count: int = 0  # of those that also have as many cards left
    stale_sketch: int = 0  # of those that differ only in which runs cards lie in


WEIGHTS = np.dtype([(name, np.int64) for name in Weights._fields])
# How often each sort of position has come up, and work space.
VISITS = np.dtype(
    [("counts", np.int32, 2**16), ("sooner", np.int64, CARDS), ("tops", np.int64, MOST_PILES)]
)


@compiled
def rate(game: Record, weights: Record, stack: Record, below: Record) -> None:
    """Give a new stack its cost, which is that of the one below and of its top card."""
    pile, card = game.piles[stack.sort], stack.card % FACE_DOWN
    fits = below.height > 0 and has(pile.takes[below.card % FACE_DOWN], card)
    stack.settled = below.settled if fits and below.card < FACE_DOWN else stack.id
    stack.hidden = below.hidden + (stack.card >= FACE_DOWN)
    stack.urgency = below.urgency + max(0, KING - game.depth[card])
    stack.ranks = below.ranks + (pile.must_be_empty << card // 4 * 4)
    if pile.is_home:
        cost = weights.hasty * below.height // 4
    elif pile.draws or pile.deals:
        cost = weights.stock
    else:
        is_stray = below.height > 0 and not fits
        is_joint = fits and not has(pile.riders[below.card % FACE_DOWN], card)
        cost = (
            weights.hidden * (stack.card >= FACE_DOWN)
            + weights.stray * (is_stray and pile.is_column)
            + weights.joint * is_joint
            + weights.over_parent * (is_stray and below.holds & game.parents[card] != 0)
            + weights.twin * has(below.holds, card)
            + weights.block * (below.holds & game.earlier[card] != 0)
            + weights.over * (below.holds & game.shallower[card] != 0)
            + weights.burial * below.urgency // 32
            + weights.tall * below.height // 4
        )
        if pile.is_column:
            cost += weights.column * (below.height == 0)
        else:
            cost += weights.waste if pile.is_waste else weights.cell
    stack.cost = below.cost + cost + weights.away * pile.must_be_empty


@compiled
def cost_of(game: Record, stacks: Record, position: Record, length: int, visits: Record) -> int:
    """Lower is more promising. `length` counts the moves that led here."""
    weights, cost, hidden, left, ranks, sketch = stacks.weights, 0, 0, 0, 0, 0
    for index in range(game.pile_count):
        pile, stack = game.piles[index], stack_on(stacks, position, index)
        cost += stack.cost
        hidden += stack.hidden
        ranks += stack.ranks
        if pile.must_be_empty:
            left += stack.height
        if pile.is_column:
            sketch += mix(1, stack.settled)
    # Where a deal waits for every space to be filled, a third space is in the way.
    if _deal_waits_for_spaces(game, position):
        cost += weights.column * 3 // 2 * max(0, empty_columns(game, position) - 2)
    if weights.digging:
        cost += weights.digging * _cards_in_the_way(game, stacks, position)
    if weights.overdue:
        cost += weights.overdue * _overdue_cards(game, stacks, position, visits)
    if weights.uneven:
        for rank in range(KING):
            count = ranks >> 4 * rank & 15
            cost += weights.uneven * count * count
    if position.drawn and game.piles[game.talon_stock].is_limited:
        cost += (weights.waste - weights.stock) * position.drawn
    stage = mix(1, hidden << 8 | position.redeals[0])
    count = mix(stage, left << 8 | position.talon_size)
    total: int = (
        cost
        + (weights.away + weights.stock) * position.talon_size
        - weights.redeal * position.redeals[0]
        + weights.length * length // 4
        + weights.stale_stage * doublings(visits.counts, stage)
        + weights.stale_count * doublings(visits.counts, count)
        + weights.stale_sketch * doublings(visits.counts, mix(count, sketch))
    )
    return total


@compiled
def _deal_waits_for_spaces(game: Record, position: Record) -> bool:
    for index in range(game.stocks.count):
        stock = game.stocks.piles[index]
        rules = game.piles[stock]
        if rules.deals and not rules.deals_on_spaces and not is_empty(game, position, stock):
            return True
    return False


@compiled
def _cards_in_the_way(game: Record, stacks: Record, position: Record) -> int:
    wanted, count = 0, 0
    for index in range(game.homes.count):
        home = game.homes.piles[index]
        wanted |= game.piles[home].takes[stack_on(stacks, position, home).shows]
    for index in range(game.columns.count):
        stack = stack_on(stacks, position, game.columns.piles[index])
        while stack.holds & wanted:
            stack = stacks.all[stack.below]
            count += stack.holds & wanted != 0
    return count


@compiled
def _overdue_cards(game: Record, stacks: Record, position: Record, visits: Record) -> int:
    _note_order(game, stacks, position, visits)
    overdue = 0
    for index in range(game.columns.count):
        stack = stack_on(stacks, position, game.columns.piles[index])
        while stack.height:
            card, stack = stack.card % FACE_DOWN, stacks.all[stack.below]
            overdue += stack.holds & visits.sooner[card] != 0
    return overdue


@compiled
def _note_order(game: Record, stacks: Record, position: Record, visits: Record) -> None:
    """For each card, those that are fewer steps from home, as the foundations stand."""
    for index in range(game.homes.count):
        visits.tops[index] = stack_on(stacks, position, game.homes.piles[index]).shows
    sooner = 0
    for _ in range(KING):
        wanted = 0
        for index in range(game.homes.count):
            takes = game.piles[game.homes.piles[index]].takes[visits.tops[index]]
            visits.tops[index] = lowest(takes) if takes else BLOCKED
            wanted |= takes
        new = wanted & ~sooner
        while new:
            visits.sooner[lowest(new)] = sooner
            new = without_lowest(new)
        sooner |= wanted
