"""Turning the search's path into a line that a person can follow."""

import numpy as np

from solitaire_core.solver.compiled.native import Array, Record, compiled
from solitaire_core.solver.compiled.piles.cuts import safe_move
from solitaire_core.solver.compiled.piles.game import NONE, stack_on
from solitaire_core.solver.compiled.piles.moves import EVERY_CARD, list_moves
from solitaire_core.solver.compiled.piles.position import copy, is_won, lay_out, parts_of, play
from solitaire_core.solver.compiled.piles.search import follow
from solitaire_core.solver.compiled.piles.seen import load
from solitaire_core.solver.compiled.piles.stacks import is_full

# An action, with the card that it lifts and the one that this lands on.
STEP = np.dtype([(name, np.int64) for name in ("move", "card", "onto")])
# A trial is given up after this many of its moves have proved impossible.
MOST_SKIPS = 2
# A very long line is left as it stands after this many trial moves.
MOST_WORK = 1_000_000


def retrace(
    game: Record, stacks: Record, runs: Array, moves: Record, rows: Array, path: Array, line: Array
) -> int:
    """Fill `line` with the moves through the stored positions of `path`, and return its length.

    They are found again on the real table, since a stored position has its piles sorted.
    """
    run, length = runs[0], 0
    here, child, wanted = run.parent, run.child, run.stored_position
    copy(game, run.start, here)
    for index in path[1:]:
        load(game, rows, index, wanted)
        list_moves(game, stacks, here, EVERY_CARD, moves)
        move = NONE
        for number in range(moves.count):
            if follow(game, stacks, here, moves, number, child) and _are_same(game, child, wanted):
                move = moves.all[number]
                break
        while move != NONE:
            _take_step(game, stacks, here, move, line[length])
            length += 1
            move = safe_move(game, stacks, here)
        here.forced, here.forced_card = wanted.forced, wanted.forced_card
    return length


def shorten(
    game: Record, stacks: Record, runs: Array, moves: Record, line: Array, trial: Array
) -> int:
    """Take the detours out of a winning line, and return its new length. `trial` is work space."""
    run, length, has_gained = runs[0], len(line), True
    lay_out(game, stacks, run.start)
    while has_gained:
        index, has_gained = 0, False
        copy(game, run.start, run.parent)
        while index < length and run.work < MOST_WORK and not is_full(stacks):
            shorter = _improve(game, stacks, run, moves, line, index, length, trial)
            if shorter == NONE:
                _take_step(game, stacks, run.parent, line[index].move, line[index])
                index += 1
            else:
                for offset in range(shorter):
                    line[index + offset] = trial[offset]
                length, has_gained = index + shorter, True
    return length


@compiled
def _are_same(game: Record, one: Record, other: Record) -> bool:
    difference = 0
    for cell in range(game.cells):
        difference |= one.cells[cell] ^ other.cells[cell]
    for cell in range(game.talon_cells):
        difference |= one.talon_cells[cell] ^ other.talon_cells[cell]
    return difference == 0


@compiled
def _take_step(game: Record, stacks: Record, position: Record, move: int, step: Record) -> None:
    _, target, _, _ = parts_of(move)
    step.move, step.onto = move, stack_on(stacks, position, target).card
    step.card = play(game, stacks, position, move)


@compiled
def _improve(
    game: Record,
    stacks: Record,
    run: Record,
    moves: Record,
    line: Array,
    index: int,
    length: int,
    trial: Array,
) -> int:
    """Look for a shorter win from one step on, and return its length in `trial`, or NONE.

    It tries the line without that step; with its card going straight to where it goes next; and
    with a later card from the talon played first, on the way to this one.
    """
    step, most = line[index], _cost(line, index, length)
    is_sought, clicks = step.card != NONE, parts_of(step.move)[3]
    # Where every card must go home, only one that comes back can have gone there in vain.
    is_needed = game.has_safe_cards and game.piles[parts_of(step.move)[1]].is_home
    for first in range(index, length):
        if first == index and is_needed:
            continue
        hops = is_sought and first > index and line[first].card == step.card
        passes = clicks > 0 and parts_of(line[first].move)[0] == game.talon_waste
        if first == index or hops or passes:
            is_sought &= not hops
            rest = index + 1 if hops or first == index else index
            count = _replay(game, stacks, run, moves, line, first, rest, length, trial)
            if count != NONE and _cost(trial, 0, count) < most:
                return count
    return NONE


@compiled
def _replay(
    game: Record,
    stacks: Record,
    run: Record,
    moves: Record,
    line: Array,
    first: int,
    rest: int,
    length: int,
    trial: Array,
) -> int:
    """Play one step, unless it is before `rest`, and then the rest as nearly as possible."""
    position, count, skips = run.child, 0, 0
    copy(game, run.parent, position)
    # The place before `rest` stands for the step that is played first.
    for index in range(rest - 1, length):
        if index == first or (index < rest and first < rest):
            continue
        step = line[first if index < rest else index]
        move = _move_like(game, stacks, position, step, moves)
        run.work += 1
        if move != NONE and not is_full(stacks):
            _take_step(game, stacks, position, move, trial[count])
            count += 1
        elif index < rest or skips == MOST_SKIPS:
            break
        else:
            skips += 1
    return count if is_won(game, position) else NONE


@compiled
def _move_like(game: Record, stacks: Record, position: Record, step: Record, moves: Record) -> int:
    """The legal move that takes the same card to the same sort of place, and is most alike."""
    source, target, count, _ = parts_of(step.move)
    list_moves(game, stacks, position, 0 if step.card == NONE else 1 << step.card, moves)
    spare = NONE if game.spare_stock == NONE else game.piles[game.spare_stock].waste
    best, most = NONE, NONE
    for number in range(moves.count):
        other_source, other_target, other_count, _ = parts_of(moves.all[number])
        onto = stack_on(stacks, position, other_target)
        if moves.cards[number] == step.card and onto.sort == game.piles[target].sort:
            likeness = (other_source == source) + (other_target == target) + (other_count == count)
            is_like = step.card == NONE or onto.sort == spare or onto.card == step.onto
            if is_like and likeness > most:
                best, most = moves.all[number], likeness
    return best


@compiled
def _cost(line: Array, first: int, end: int) -> int:
    """The number of actions, with the clicks on the talon."""
    cost = 0
    for index in range(first, end):
        cost += 1 + parts_of(line[index].move)[3]
    return cost
