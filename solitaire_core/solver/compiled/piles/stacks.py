"""Every stack of cards that a search has met, each stored once.

A stack is a card on another stack, so a pile's cards are one small id and equal piles have equal
ids. All that can be said of a stack alone is worked out once, when it is first met.
"""

import numpy as np

from solitaire_core.rules.pile_rules import MOST_CARDS
from solitaire_core.solver.compiled.native import Record, compiled, has, mix
from solitaire_core.solver.compiled.piles.game import BLOCKED, CARDS, FACE_DOWN, SPACE
from solitaire_core.solver.compiled.piles.scoring import WEIGHTS, rate

MOST_STACKS = 2**16
# Enough for any one action, with all that follows from it.
_SPARE = 8 * MOST_CARDS
_CHAINS = 2**14

STACK = np.dtype(
    [
        ("card", np.int64),  # the top card, plus FACE_DOWN if it is
        ("holds", np.int64),
        ("movable", np.int64),  # the cards that can be lifted, with all that lie on them
        ("ranks", np.int64),  # four bits for the number of cards of each rank
        ("cost", np.int32),
        *((name, np.int16) for name in ("height", "hidden", "urgency")),
        ("run", np.int16),  # how many cards on top ride on one another
        ("suited", np.int16),  # how many descend by suit
        ("id", np.uint16),
        ("below", np.uint16),
        ("key", np.uint16),  # the stack that stands for this one, when positions are compared
        ("settled", np.uint16),  # what is left without the cards that fit the one below
        ("next", np.uint16),
        ("sort", np.uint8),  # the pile whose rules apply
        ("shows", np.uint8),  # the top card as a place for others
    ],
    align=True,
)

# `chains` is a hash table, linked through `next`. `hand` holds a group while it moves.
STACKS = np.dtype(
    [
        ("count", np.int64),
        ("weights", WEIGHTS),
        ("hand", np.int64, MOST_CARDS),
        ("chains", np.uint16, _CHAINS),
        ("all", STACK, MOST_STACKS),
    ],
    align=True,
)


@compiled
def clear(game: Record, stacks: Record) -> None:
    """Keep only the empty stacks. Each has the id of its pile."""
    for chain in range(_CHAINS):
        stacks.chains[chain] = 0
    for pile in range(game.pile_count):
        stack = stacks.all[pile]
        stack.id = stack.below = stack.key = stack.settled = stack.sort = pile
        stack.card = stack.shows = SPACE
        stack.holds = stack.movable = stack.ranks = stack.cost = 0
        stack.height = stack.hidden = stack.urgency = stack.run = stack.suited = 0
    stacks.count = game.pile_count


@compiled
def is_full(stacks: Record) -> bool:
    """Whether the next action might not fit."""
    return bool(stacks.count > MOST_STACKS - _SPARE)


@compiled
def push(game: Record, stacks: Record, below: Record, card: int) -> Record:
    """The stack that has this card on top of another."""
    pile = game.piles[below.sort]
    if pile.forgets:
        below = stacks.all[below.sort]
        card = pile.kept_as[card % FACE_DOWN] | card & FACE_DOWN
    chain = mix(0, card << 16 | below.id) & (_CHAINS - 1)
    stack = stacks.all[stacks.chains[chain]]
    while stack.id:
        if stack.below == below.id and stack.card == card:
            return stack
        stack = stacks.all[stack.next]
    stack = stacks.all[stacks.count]
    stack.id, stack.next = stacks.count, stacks.chains[chain]
    stacks.chains[chain] = stacks.count
    stacks.count += 1
    _describe(game, stack, below, card)
    rate(game, stacks.weights, stack, below)
    return stack


@compiled
def _describe(game: Record, stack: Record, below: Record, card: int) -> None:
    pile, face, is_up = game.piles[below.sort], card % FACE_DOWN, card < FACE_DOWN
    is_linked = is_up and below.card < CARDS
    rides = is_linked and has(pile.riders[below.card], face)
    stack.card, stack.below, stack.sort = card, below.id, below.sort
    stack.holds, stack.height = below.holds | 1 << face, below.height + 1
    stack.movable = (below.movable if rides else 0) | (pile.lifts & 1 << face if is_up else 0)
    stack.run = below.run + 1 if rides else is_up
    stack.suited = below.suited + 1 if is_linked and below.card == face + 4 else is_up
    stack.shows = face if is_up and stack.height < pile.capacity else BLOCKED
    stack.key = below.key if rides and game.has_plain_runs else stack.id
    if below.sort == game.spare_stock:
        stack.key = below.key
