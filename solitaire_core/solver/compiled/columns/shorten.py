"""Turning the search's path into a line that a person can follow."""

from solitaire_core.solver.compiled.columns.cuts import NO_MOVE, safe_move
from solitaire_core.solver.compiled.columns.moves import list_moves
from solitaire_core.solver.compiled.columns.position import DEAL, HOME, card_of, place_of, play
from solitaire_core.solver.compiled.native import Array, Record, compiled

# The positions that `tidy` works with.
START, HERE, TRIAL = SCRATCH = range(3)
# A trial is given up after this many of its moves have proved impossible.
MOST_SKIPS = 4


def tidy(game: Record, scratch: Array, path: Array, line: Array, trial: Array, moves: Array) -> int:
    """Fill `line` with a short win from `scratch[START]`, and return its length.

    `path` is the search's win, without its safe moves. `trial` and `moves` are work space.
    """
    length, before = _spell_out(game, scratch, path, line), -1
    while length != before:
        before, index = length, 0
        scratch[HERE] = scratch[START]
        while index < length:
            shorter = _improve(game, scratch, line[index:length], trial, moves)
            if shorter < length - index:
                length = index + shorter
                for offset in range(shorter):
                    line[index + offset] = trial[offset]
            else:
                play(game, scratch[HERE], line[index])
                index += 1
    return length


@compiled
def _spell_out(game: Record, scratch: Array, path: Array, line: Array) -> int:
    scratch[HERE] = scratch[START]
    position, length, taken = scratch[HERE], 0, 0
    while position.home != game.pack:
        move = safe_move(game, position)
        if move == NO_MOVE:
            move = path[taken]
            taken += 1
        play(game, position, move)
        line[length] = move
        length += 1
    return length


@compiled
def _improve(game: Record, scratch: Array, rest: Array, trial: Array, moves: Array) -> int:
    """Look for a shorter win: without the first move, or with its card going elsewhere.

    That removes a move and its reverse, two hops where one would do, and a swap between parents
    that the right choice at the outset would have saved. Returns the length left in `trial`.
    """
    count = list_moves(game, scratch[HERE], moves)
    for choice in range(count + 1):
        first = moves[choice - 1] if choice else NO_MOVE
        if first == NO_MOVE or (card_of(first) == card_of(rest[0]) and first != rest[0]):
            scratch[TRIAL] = scratch[HERE]
            length = _follow(game, scratch[TRIAL], first, rest, trial, moves[len(moves) // 2 :])
            if length < len(rest):
                return length
    return len(rest)


@compiled
def _follow(
    game: Record, position: Record, first: int, rest: Array, trial: Array, moves: Array
) -> int:
    """Play `rest` as nearly as possible, but for its first move. No win counts as no gain."""
    length, skips = 0, 0
    for index in range(len(rest)):
        wanted = rest[index] if index else first
        if wanted == NO_MOVE or (
            wanted != DEAL and position.below[card_of(wanted)] == place_of(wanted)
        ):
            continue
        move = _nearest(game, position, wanted, moves)
        if move != NO_MOVE:
            play(game, position, move)
            trial[length] = move
            length += 1
        elif skips == MOST_SKIPS or place_of(wanted) == HOME:
            break
        else:
            skips += 1
    return length if position.home == game.pack else len(rest)


@compiled
def _nearest(game: Record, position: Record, wanted: int, moves: Array) -> int:
    """The move if it is legal, or else one that takes its card to some other column."""
    nearest = NO_MOVE
    for index in range(list_moves(game, position, moves)):
        move = moves[index]
        if move == wanted:
            return wanted
        if card_of(move) == card_of(wanted) and place_of(move) != HOME and place_of(wanted) != HOME:
            nearest = move
    return nearest
