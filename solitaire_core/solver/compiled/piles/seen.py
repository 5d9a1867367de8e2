"""The table of positions already reached. It compares whole positions, so it never errs.

Positions are stored end to end in `rows`. The length of `slots` is a power of two, and its user
never lets it fill up. A slot holds an index plus one, under a few bits of the digest.
"""

from solitaire_core.solver.compiled.native import Array, Record, compiled, inlined, mix, widened
from solitaire_core.solver.compiled.piles.game import COUNTER_CELLS, NONE, stack_on

INDEX_BITS = 23
_INDEX = (1 << INDEX_BITS) - 1
# The first byte of a position is the first stock's redeals, of which more may be no worse.
_REDEALS = 0xFF
_COUNTERS = (1 << 16 * COUNTER_CELLS) - 1 - _REDEALS


@compiled
def load(game: Record, rows: Array, index: int, position: Record) -> None:
    """Fetch a stored position."""
    start = index * (game.cells + game.talon_cells)
    for cell in range(game.cells):
        position.cells[cell] = rows[start + cell]
    for cell in range(game.talon_cells):
        position.talon_cells[cell] = rows[start + game.cells + cell]


@inlined
def store(game: Record, rows: Array, index: int, position: Record) -> None:
    """Put a position in its row."""
    start = index * (game.cells + game.talon_cells)
    for cell in range(game.cells):
        rows[start + cell] = position.cells[cell]
    for cell in range(game.talon_cells):
        rows[start + game.cells + cell] = position.talon_cells[cell]


@compiled
def digest_of(game: Record, stacks: Record, position: Record) -> int:
    """Equal for positions of which one may be as good as the other."""
    digest = position.words[0] & _COUNTERS
    for pile in range(game.pile_count):
        digest = digest * 1_000_003 + stack_on(stacks, position, pile).key
    for word in range((game.talon_cells + 3) // 4):
        digest = mix(digest, position.talon_words[word])
    return mix(mix(0, digest), 0)


@compiled
def enter_if_new(
    game: Record, stacks: Record, rows: Array, slots: Array, index: int, digest: int
) -> bool:
    """Enter the position in a row, unless one that is as good has been entered."""
    tag, slot = (digest >> 40 & 0xFF) << INDEX_BITS, digest & (len(slots) - 1)
    width = game.cells + game.talon_cells
    while slots[slot]:
        if slots[slot] & ~_INDEX == tag:
            old, new = ((slots[slot] & _INDEX) - 1) * width, index * width
            if _are_alike(game, stacks, rows, old, new):
                gain = _gain(game, stacks, rows, old, new)
                if gain == 0 or (gain < 0 and game.more_is_better):
                    return False
                if game.more_is_better:
                    break
        slot = (slot + 1) & (len(slots) - 1)
    slots[slot] = tag | (index + 1)
    return True


@inlined
def _are_alike(game: Record, stacks: Record, rows: Array, one: int, other: int) -> bool:
    for cell in range(game.cells + game.talon_cells):
        left, right = rows[one + cell], rows[other + cell]
        if left == right:
            continue
        if COUNTER_CELLS <= cell < game.cells:
            if stacks.all[left].key != stacks.all[right].key:
                return False
        elif cell or (left ^ right) & ~_REDEALS:
            return False
    return True


@inlined
def _gain(game: Record, stacks: Record, rows: Array, old: int, new: int) -> int:
    """How much more the new position has of the spare stock, or else of the redeals."""
    if game.spare_stock == NONE:
        return widened(rows[new] & _REDEALS) - widened(rows[old] & _REDEALS)
    cell = COUNTER_CELLS + game.spare_stock
    gain: int = stacks.all[rows[new + cell]].height - stacks.all[rows[old + cell]].height
    return gain
