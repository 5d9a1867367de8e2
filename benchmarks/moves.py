"""The time of a move with its legal-move list, early and late in one long game.

Run: python benchmarks/moves.py
"""

import random
from statistics import median, quantiles
from time import thread_time

from solitaire_core import Action, Game, new_game

VARIANTS = ["yukon", "russian", "scorpion", "klondike", "freecell", "spider"]
MOVES = 10_000
SAMPLE = 200


def timed_move(game: Game, action: Action | str) -> float:
    """Milliseconds of processor time to play an action and list the next ones."""
    start = thread_time()
    game.play(action)
    _ = game.legal_moves
    return 1000 * (thread_time() - start)


def random_play(variant: str) -> list[float]:
    """The times of random moves. The games share what is remembered of the hooks."""
    times = []
    for deal in range(1, 51):
        game, chance = new_game(variant, deal=deal), random.Random(deal)
        while len(game.history) < 100 and (actions := game.legal_moves):
            times.append(timed_move(game, chance.choice(actions)))
    return times


def early_and_late() -> tuple[float, float]:
    """The medians from move 10 and from move 10,000, of two cards that tour FreeCell's cells.

    The positions are the same, so only the length of the game can make a difference. The two
    games take turns, so that a busy machine slows both alike.
    """
    # The tour is longer than the few positions whose legal moves the rules remember.
    tour = ["c1-c3", "c2-c4", "c3-c2", "c4-c1", "c2-c4", "c1-c3", "c4-c1", "c3-c2"]
    moves = ["t1-c1", "t2-c2", *tour * MOVES]
    early, late = new_game("freecell", deal=1), new_game("freecell", deal=1)
    for game, length in ((early, 10), (late, MOVES)):
        for move in moves[:length]:
            game.play(move)
    times = [timed_move(game, moves[len(game.history)]) for game in [early, late] * SAMPLE]
    return median(times[::2]), median(times[1::2])


def main() -> None:
    print(f"{'game':10}{'median ms':>11}{'99% ms':>8}")
    for variant in VARIANTS:
        times = random_play(variant)
        print(f"{variant:10}{median(times):11.2f}{quantiles(times, n=100)[-1]:8.2f}")
    early, late = early_and_late()
    print(f"From move 10: {early:.3f} ms. From move {MOVES:,}: {late:.3f} ms.")


if __name__ == "__main__":
    main()
