"""What the drivers share: running a search a slice at a time, and the size of its table."""

import sys
from collections.abc import Callable

from solitaire_core.solver.compiled.native import PAUSED, Record
from solitaire_core.solver.results import Meter

SLICE = 2000


def in_slices(
    work: Callable[[int], int], counts: Record, meter: Meter, most: int = sys.maxsize
) -> int:
    """How a search stands when it ends, the budget does, or it has tried `most` more positions."""
    status, spent, end = PAUSED, meter.positions - int(counts["tried"]), meter.positions + most
    while status == PAUSED and (steps := meter.allowance(min(SLICE, end - meter.positions))):
        status = work(steps)
        meter.positions = spent + int(counts["tried"])
    return status


def slots_for(room: int) -> int:
    """A power of two that leaves at least a quarter of the slots empty."""
    return 1 << int(room * 4 // 3).bit_length()
