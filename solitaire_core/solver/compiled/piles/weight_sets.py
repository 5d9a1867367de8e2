"""Which weights a game's attempts get. They bear on no verdict, only on how soon it comes.

Each set is for games with one trait. A later member of a set is for the deals that the first one
misses, or for another game with that trait. `benchmarks/tune.py` tunes them.
"""

from collections.abc import Sequence
from random import Random

from solitaire_core.rules.pile_rules import PileRules
from solitaire_core.solver.compiled.piles.scoring import Weights
from solitaire_core.values import Kind

# fmt: off
NO_STOCK = (
    Weights(
        away=99, stray=35, block=24, over=12, tall=-6, digging=37, column=33, cell=155, hasty=-3,
        length=61, stale_sketch=44,
    ),
    Weights(
        away=4, hidden=22, stray=24, block=80, over=21, burial=18, column=54, cell=389, hasty=3,
        length=81, stale_count=3, stale_sketch=148,
    ),
)
MANY_PASSES = (
    Weights(
        away=111, hidden=206, stray=16, block=10, over=16, burial=20, digging=12, column=4,
        waste=52, length=24, stale_stage=48, stale_count=178, stale_sketch=135,
    ),
    Weights(
        away=59, hidden=31, stray=4, over_parent=3, over=9, burial=8, tall=-6, digging=91,
        column=-11, stock=3, waste=35, length=16, stale_stage=160, stale_count=346,
        stale_sketch=149,
    ),
)
FEW_PASSES = (
    MANY_PASSES[0],
    Weights(
        away=81, stray=111, over_parent=19, block=27, burial=53, tall=-96, overdue=17, column=123,
        hasty=-23, stock=-3, waste=86, length=4, stale_stage=3, stale_count=42, stale_sketch=63,
    ),
    Weights(
        away=19, stray=97, burial=9, tall=-4, column=29, waste=68, stale_stage=26, stale_count=51,
        stale_sketch=18,
    ),
)
OPEN_STOCK = (
    Weights(away=19, over=3, overdue=99, stock=60, stale_stage=14, stale_count=62),
)
DEALING = (
    Weights(
        away=51, hidden=90, stray=55, over_parent=27, block=9, over=6, burial=11, tall=-11,
        digging=6, column=7, hasty=6, stock=25, stale_stage=36, stale_count=15, stale_sketch=95,
    ),
    Weights(
        away=53, hidden=96, stray=47, over_parent=22, block=14, over=11, burial=21, tall=-9,
        digging=8, stock=28, stale_stage=63, stale_count=19, stale_sketch=146,
    ),
)
CLEARING_RUNS = (
    Weights(
        away=34, hidden=45, stray=27, joint=180, over_parent=33, twin=12, block=21, over=3,
        column=73, stock=31, stale_stage=26, stale_sketch=126,
    ),
    Weights(
        away=25, hidden=34, stray=42, over_parent=18, over=11, burial=6, column=19, stock=46,
        stale_stage=26, stale_sketch=99,
    ),
    Weights(
        away=51, hidden=60, stray=83, joint=250, over_parent=55, twin=11, block=17, column=88,
        stock=51, length=10, stale_stage=56, stale_count=13, stale_sketch=125,
    ),
    Weights(
        away=7, hidden=30, stray=47, joint=108, over_parent=20, over=14, column=43, stock=32,
        stale_stage=20, stale_sketch=44,
    ),
)
DISCARDING = (
    Weights(tall=47, uneven=70, length=16),
)
DISCARDING_WITH_A_STOCK = (
    Weights(away=22, over_parent=3, twin=7, digging=4, column=5, stock=-55, stale_count=10),
)
PAIRING = (
    Weights(
        twin=7, tall=3, column=40, cell=41, stock=-11, waste=10, redeal=240, length=16,
        stale_stage=17, stale_count=58, stale_sketch=91,
    ),
    Weights(away=-4, column=40, waste=42, redeal=400, length=7, stale_stage=5, stale_sketch=-5),
)
# fmt: on
# A game may be unlike those with its trait, so every fifth attempt borrows one of these.
_BORROWED = (*NO_STOCK, *MANY_PASSES, *DEALING, CLEARING_RUNS[0], *DISCARDING, *OPEN_STOCK)
# Passing over this lot gives each deal the line and the difficulty that it has in release 1.1.
_UNUSED_LOT = 12


def weight_set_for(rules: PileRules) -> Sequence[Weights]:
    """The set that suits a game, by what its rules let the cards do."""
    builds = any(
        any(way.children) for pile in rules.columns for way in rules.tables.ways_into(pile)
    )
    traits = (
        (rules.clears_runs, CLEARING_RUNS),
        (rules.pairs, PAIRING),
        (not builds and rules.cleared_kind and rules.draws, DISCARDING_WITH_A_STOCK),
        (not builds and not any(map(rules.tables.ways_into, rules.columns)), DISCARDING),
        (any(map(rules.tables.lifts, rules.tables.of_kind(Kind.STOCK))), OPEN_STOCK),
        (rules.deals, DEALING),
        (any(draw.redeals is not None for draw in rules.draws), FEW_PASSES),
        (rules.draws, MANY_PASSES),
    )
    return next((weight_set for trait, weight_set in traits if trait), NO_STOCK)


def varied(weight_set: Sequence[Weights], number: int) -> Weights:
    """Each of the set in turn, and after that each again with its weights scaled by lot."""
    if number % 5 == 4:
        return _BORROWED[number // 5 % len(_BORROWED)]
    weights, lot = weight_set[number % len(weight_set)], Random(number)
    if number < len(weight_set):
        return weights
    factors = [0.2 + 1.6 * lot.random() for _ in range(len(weights) + 1)]
    del factors[_UNUSED_LOT]
    return Weights(*(round(each * factor) for each, factor in zip(weights, factors, strict=True)))
