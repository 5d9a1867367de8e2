"""Which position to try next. Nothing here bears on a verdict, only on how soon it comes."""

from typing import NamedTuple

import numpy as np

from solitaire_core.solver.compiled.columns.position import CARDS
from solitaire_core.solver.compiled.native import (
    Array,
    Record,
    compiled,
    doublings,
    has,
    lowest,
    mix,
    size,
    without_lowest,
)


class Weights(NamedTuple):
    """What each fault of a position costs."""

    hidden: int = 0  # a face-down card
    away: int = 0  # a card that is not home
    stray: int = 0  # a card on something that it does not fit
    under_parent: int = 0  # a stray under a card that it could go on
    block: int = 0  # a card under one that goes home after it
    stale_stage: int = 0  # each doubling of the positions seen with these face-down cards
    stale_sketch: int = 0  # each doubling of those that differ only in which parents cards lie on


WEIGHTS = np.dtype([(name, np.int64) for name in Weights._fields])


# A guide is a win in the relaxed game: a small hash table of how far along it each position is.
GUIDE_SLOTS = 4093
GUIDE = np.dtype([("keys", np.int64, GUIDE_SLOTS), ("bonuses", np.int32, GUIDE_SLOTS)])


@compiled
def guide_key(strays: int, home: int) -> int:
    """What a real position has in common with its sketch in the relaxed game."""
    return strays * 1021 ^ home


@compiled
def bonus_of(guide: Record, position: Record) -> int:
    """What a position earns for lying on the guide's path."""
    key = guide_key(position.strays, position.home)
    return guide.bonuses[key % GUIDE_SLOTS] if guide.keys[key % GUIDE_SLOTS] == key else 0


@compiled
def cost_of(game: Record, weights: Record, position: Record, visits: Array) -> int:
    """Lower is more promising. `visits` remembers how often each sort of position came up."""
    under_parents, blocks = _misplaced(game, position)
    stage = mix(1, position.hidden)
    sketch = mix(mix(stage, position.strays), position.home)
    cost: int = (
        weights.hidden * size(position.hidden)
        + weights.away * size(game.pack & ~position.home)
        + weights.stray * size(position.strays)
        + weights.under_parent * under_parents
        + weights.block * blocks
        + weights.stale_stage * doublings(visits, stage)
        + weights.stale_sketch * doublings(visits, sketch)
    )
    return cost


@compiled
def _misplaced(game: Record, position: Record) -> tuple[int, int]:
    under_parents, blocks, tops = 0, 0, position.tops
    while tops:
        card, above = lowest(tops), 0
        tops = without_lowest(tops)
        while card < CARDS:
            if has(position.strays, card):
                under_parents += size(game.parents[card] & above)
            blocks += game.later[card] & above != 0
            above |= 1 << card
            card = position.below[card]
    return under_parents, blocks
