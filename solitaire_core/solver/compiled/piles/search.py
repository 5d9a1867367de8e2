"""The best-first loop. It works in slices, so that Python can watch the clock between them."""

import numpy as np

from solitaire_core.solver.compiled.frontier import COSTS, EMPTY, pop, push
from solitaire_core.solver.compiled.native import (
    EXHAUSTED,
    FULL,
    PAUSED,
    WON,
    Array,
    Record,
    compiled,
    widened,
)
from solitaire_core.solver.compiled.piles.cuts import forced_after, is_cut_off, normalise, safe_move
from solitaire_core.solver.compiled.piles.game import ANY_MOVE, NO_MOVE, NONE, POSITION
from solitaire_core.solver.compiled.piles.moves import EVERY_CARD, list_moves
from solitaire_core.solver.compiled.piles.position import copy, is_won, lay_out, play
from solitaire_core.solver.compiled.piles.scoring import VISITS, cost_of
from solitaire_core.solver.compiled.piles.seen import digest_of, enter_if_new, load, store
from solitaire_core.solver.compiled.piles.stacks import is_full

# `nodes[n]` says how the nth stored position was reached, and links it into the frontier.
NODE = np.dtype([("parent", np.int32), ("length", np.int32), ("next", np.int32)])
RUN = np.dtype(
    [
        *((name, np.int64) for name in ("stored", "tried", "cheapest", "cost_offset", "work")),
        *((name, POSITION) for name in ("start", "parent", "child", "stored_position")),
        ("newest", np.int32, COSTS),
        ("visits", VISITS),
    ],
    align=True,
)
# Costs are counted from that of the first position, and mostly fall.
_FIRST_COST = COSTS * 3 // 4


def advance(
    game: Record,
    stacks: Record,
    runs: Array,
    moves: Record,
    rows: Array,
    nodes: Array,
    slots: Array,
    steps: int,
) -> int:
    """Try up to `steps` more positions, and say how the search stands.

    After a win, the last position stored is the won one.
    """
    run = runs[0]
    parent, child = run.parent, run.child
    if not run.stored:
        lay_out(game, stacks, run.start)
        store(game, rows, run.stored, run.start)
        run.cost_offset = _FIRST_COST - cost_of(game, stacks, run.start, run.stored, run.visits)
        push(run, nodes, run.stored, _FIRST_COST)
        nodes[0].length, run.stored = 0, 1
    for _ in range(steps):
        index = pop(run, nodes)
        if index == EMPTY:
            return EXHAUSTED
        run.tried += 1
        load(game, rows, index, parent)
        if is_cut_off(game, stacks, parent):
            continue
        list_moves(game, stacks, parent, EVERY_CARD, moves)
        for number in range(moves.count):
            new, length = run.stored, nodes[index].length + 1
            if new == len(nodes) or is_full(stacks):
                return FULL
            if not follow(game, stacks, parent, moves, number, child):
                continue
            store(game, rows, new, child)
            if enter_if_new(game, stacks, rows, slots, new, digest_of(game, stacks, child)):
                nodes[new].parent, nodes[new].length, run.stored = index, length, new + 1
                cost = cost_of(game, stacks, child, length, run.visits)
                push(run, nodes, new, cost + run.cost_offset)
                if is_won(game, child):
                    return WON
    return PAUSED


@compiled
def follow(
    game: Record, stacks: Record, parent: Record, moves: Record, number: int, child: Record
) -> bool:
    """Make the child by one of the parent's moves and the safe ones after it, unless it is cut."""
    move = moves.all[number]
    forced, card = forced_after(game, stacks, parent, move, widened(moves.cards[number]))
    if forced == NO_MOVE:
        return False
    copy(game, parent, child)
    while move != NONE:
        play(game, stacks, child, move)
        child.forced, child.forced_card = forced, card
        # A safe move after it is purpose enough for the first.
        forced, card, move = ANY_MOVE, NONE, safe_move(game, stacks, child)
    normalise(game, stacks, child)
    return True
