"""Which position to try next. Nothing here bears on a verdict, only on how soon it comes."""

from typing import NamedTuple

import numpy as np

from solitaire_core.solver.compiled.native import Record, compiled, doublings, mix
from solitaire_core.solver.compiled.piles.game import FACE_DOWN
from solitaire_core.values import KING


class Weights(NamedTuple):
    """What each fault of a position costs."""

    away: int = 0  # a card in a pile that has to be emptied
    hidden: int = 0  # a face-down card there
    stray: int = 0  # a card on one that it does not fit
    joint: int = 0  # a card on one that it fits, but does not move with
    knot: int = 0  # a stray above a card that it could go on
    twin: int = 0  # a card above one just like it
    block: int = 0  # a card above one that goes home before it
    over: int = 0  # a card above one of any suit that goes home sooner
    burial: int = 0  # about three cards on an ace, or more on a higher card
    tall: int = 0  # four cards beneath a card
    digging: int = 0  # a card above one that could go home now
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


@compiled
def rate(game: Record, weights: Record, stack: Record, below: Record) -> None:
    """Give a new stack its cost, which is that of the one below and of its top card."""
    pile, card = game.piles[stack.sort], stack.card % FACE_DOWN
    fits = below.height > 0 and pile.takes[below.card % FACE_DOWN] >> card & 1 != 0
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
        is_joint = fits and not pile.riders[below.card % FACE_DOWN] >> card & 1
        cost = (
            weights.hidden * (stack.card >= FACE_DOWN)
            + weights.stray * (is_stray and pile.is_column)
            + weights.joint * is_joint
            + weights.knot * (is_stray and below.holds & game.parents[card] != 0)
            + weights.twin * (below.holds >> card & 1)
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
    """Lower is more promising. `visits` remembers how often each sort of position came up."""
    weights, cost, hidden, left, ranks, sketch = stacks.weights, 0, 0, 0, 0, 0
    for index in range(game.pile_count):
        pile, stack = game.piles[index], stacks.all[position.piles[index]]
        cost += stack.cost
        hidden += stack.hidden
        ranks += stack.ranks
        left += stack.height * pile.must_be_empty
        sketch += mix(1, stack.settled) * pile.is_column
    # Where a deal waits for every space to be filled, a third space is in the way.
    cost += weights.column * 3 // 2 * max(0, _spaces_before_a_deal(game, position) - 2)
    if weights.digging:
        cost += weights.digging * _cards_in_the_way(game, stacks, position)
    for rank in range(KING if weights.uneven else 0):
        count = ranks >> 4 * rank & 15
        cost += weights.uneven * count * count
    stage = mix(1, hidden << 8 | position.redeals[0])
    count = mix(stage, left << 8 | position.talon_size)
    total: int = (
        cost
        + (weights.away + weights.stock) * position.talon_size
        + (weights.waste - weights.stock) * position.drawn * game.piles[game.talon_stock].is_limited
        - weights.redeal * position.redeals[0]
        + weights.length * length // 4
        + weights.stale_stage * doublings(visits.counts, stage)
        + weights.stale_count * doublings(visits.counts, count)
        + weights.stale_sketch * doublings(visits.counts, mix(count, sketch))
    )
    return total


@compiled
def _spaces_before_a_deal(game: Record, position: Record) -> int:
    spaces = 0
    for index in range(game.stocks.count):
        stock = game.piles[game.stocks.piles[index]]
        has_cards = position.piles[game.stocks.piles[index]] >= game.pile_count
        if has_cards and stock.deals and not stock.deals_on_spaces:
            for column in range(game.columns.count):
                spaces += position.piles[game.columns.piles[column]] < game.pile_count
    return spaces


@compiled
def _cards_in_the_way(game: Record, stacks: Record, position: Record) -> int:
    wanted, count = 0, 0
    for index in range(game.homes.count):
        home = game.homes.piles[index]
        wanted |= game.piles[home].takes[stacks.all[position.piles[home]].shows]
    for index in range(game.columns.count):
        stack = stacks.all[position.piles[game.columns.piles[index]]]
        while stack.holds & wanted:
            stack = stacks.all[stack.below]
            count += stack.holds & wanted != 0
    return count
