"""The tables of positions already reached. They compare whole positions, so they never err.

A table's length is a power of two, and its user never lets it fill up.
"""

import numpy as np

from solitaire_core.solver.compiled.columns.position import WORDS
from solitaire_core.solver.compiled.native import Array, Record, compiled, mix

# A position of the relaxed game: two bits for each card, and a mark that no empty slot has.
SKETCH = np.dtype([("low", np.int64), ("high", np.int64)])
SKETCH_MARK = 1 << 62

_INDEX_BITS = 21
_INDEX = (1 << _INDEX_BITS) - 1


@compiled
def add_if_new(slots: Array, positions: Array, index: int) -> bool:
    """Enter `positions[index]` unless its equal is there.

    A slot holds an index plus one, under a few bits of the digest that spare most comparisons.
    """
    position, digest = positions[index], 0
    for word in range(WORDS):
        digest = mix(digest, position.words[word])
    tag = (digest >> 40 & 0x3FF) << _INDEX_BITS
    slot = digest & (len(slots) - 1)
    while slots[slot]:
        entry = slots[slot]
        if entry & ~_INDEX == tag and _are_equal(position, positions[(entry & _INDEX) - 1]):
            return False
        slot = (slot + 1) & (len(slots) - 1)
    slots[slot] = tag | (index + 1)
    return True


@compiled
def add_sketch_if_new(sketches: Array, low: int, high: int) -> int:
    """Enter a position of the relaxed game and return its slot, or -1 if it is there."""
    slot = _first_slot(sketches, low, high)
    while sketches[slot].low:
        if sketches[slot].low == low and sketches[slot].high == high:
            return -1
        slot = (slot + 1) & (len(sketches) - 1)
    sketches[slot].low, sketches[slot].high = low, high
    return slot


@compiled
def is_in_first_slot(sketches: Array, low: int, high: int) -> bool:
    """A quick look, which finds most of the positions that are there."""
    sketch = sketches[_first_slot(sketches, low, high)]
    return not (sketch.low ^ low | sketch.high ^ high)


@compiled
def _first_slot(sketches: Array, low: int, high: int) -> int:
    return mix(mix(0, low), high) & (len(sketches) - 1)


@compiled
def _are_equal(one: Record, other: Record) -> bool:
    difference = 0
    for word in range(WORDS):
        difference |= one.words[word] ^ other.words[word]
    return difference == 0
