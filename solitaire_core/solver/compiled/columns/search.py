"""The best-first loop. It works in slices, so that Python can watch the clock between them."""

import numpy as np

from solitaire_core.solver.compiled.columns.cuts import NO_MOVE, has_unreachable_card, safe_move
from solitaire_core.solver.compiled.columns.moves import MOST_MOVES, list_moves
from solitaire_core.solver.compiled.columns.position import play
from solitaire_core.solver.compiled.columns.scoring import GUIDE, WEIGHTS, bonus_of, cost_of
from solitaire_core.solver.compiled.columns.seen import add_if_new
from solitaire_core.solver.compiled.frontier import COSTS, EMPTY, pop, push
from solitaire_core.solver.compiled.native import (
    EXHAUSTED,
    FULL,
    PAUSED,
    WON,
    Array,
    Record,
    compiled,
)

# `nodes[n]` says how `positions[n]` was reached, and links it into the frontier.
NODE = np.dtype([("parent", np.int32), ("move", np.int32), ("next", np.int32)])
RUN = np.dtype(
    [
        *((name, np.int64) for name in ("stored", "tried", "cheapest", "most_bonus")),
        ("weights", WEIGHTS),
        ("guide", GUIDE),
        ("newest", np.int32, COSTS),
        ("moves", np.int64, MOST_MOVES),
    ]
)


def advance(
    game: Record,
    run: Record,
    positions: Array,
    nodes: Array,
    slots: Array,
    visits: Array,
    steps: int,
) -> int:
    """Try up to `steps` more positions, and say how the search stands.

    It starts from `positions[0]`. After a win, the last position stored is the won one.
    """
    if not run.stored and _store(game, run, positions, nodes, slots, visits):
        return WON
    for _ in range(steps):
        parent = pop(run, nodes)
        if parent == EMPTY:
            return EXHAUSTED
        run.tried += 1
        if has_unreachable_card(game, positions[parent]):
            continue
        count = list_moves(game, positions[parent], run.moves)
        if run.stored + count > len(positions):
            return FULL
        for number in range(count):
            node = nodes[run.stored]
            node.parent, node.move = parent, run.moves[number]
            positions[run.stored] = positions[parent]
            play(game, positions[run.stored], run.moves[number])
            if _store(game, run, positions, nodes, slots, visits):
                return WON
    return PAUSED


@compiled
def _store(
    game: Record, run: Record, positions: Array, nodes: Array, slots: Array, visits: Array
) -> bool:
    """Make the safe moves in the next position, and keep it if it is new. True if it is won."""
    index = run.stored
    position = positions[index]
    move = safe_move(game, position)
    while move != NO_MOVE:
        play(game, position, move)
        move = safe_move(game, position)
    if add_if_new(slots, positions, index):
        run.stored += 1
        cost = cost_of(game, run.weights, position, visits) - bonus_of(run.guide, position)
        push(run, nodes, index, cost + run.most_bonus)
    return bool(position.home == game.pack)
