"""The positions still to be tried: a stack for each cost, linked through the nodes."""

from solitaire_core.solver.compiled.native import Array, Record, compiled

COSTS = 32768
EMPTY = -1


@compiled
def push(run: Record, nodes: Array, index: int, cost: int) -> None:
    """Add a position."""
    cost = max(0, min(cost, COSTS - 1))
    nodes[index].next = run.newest[cost]
    run.newest[cost] = index
    run.cheapest = min(run.cheapest, cost)


@compiled
def pop(run: Record, nodes: Array) -> int:
    """Take the newest of the cheapest positions, or EMPTY."""
    for cost in range(run.cheapest, COSTS):
        index: int = run.newest[cost]
        if index != EMPTY:
            run.newest[cost] = nodes[index].next
            run.cheapest = cost
            return index
    return EMPTY
