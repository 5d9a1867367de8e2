"""Each cut, each easier game, dead ends and fairness against brute force, on rules drawn by lot.

Run: python benchmarks/proofs.py [--minutes M] [--games N] [--first SEED]

It runs the checks of tests/core/solver/cross_check.py on one core, and fails if any is refuted.
"""

import argparse
import sys
from collections import Counter
from itertools import count, islice
from pathlib import Path
from time import monotonic

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.core.solver.cross_check import CHECKS, CrossCheck


def main() -> None:
    parser = argparse.ArgumentParser(description="Check the solver's proofs against brute force.")
    parser.add_argument("--minutes", type=float, default=30, help="stop after this long")
    parser.add_argument("--games", type=int, help="or after this many games")
    parser.add_argument("--first", type=int, default=1000, metavar="SEED", help="the first game")
    arguments = parser.parse_args()
    deadline, games = monotonic() + 60 * arguments.minutes, 0
    agreed, refuted = Counter[tuple[str, bool]](), Counter[str]()
    for seed in islice(count(arguments.first), arguments.games):
        if monotonic() > deadline:
            break
        checked, games = CrossCheck(seed).run(), games + 1
        agreed += checked.agreed
        for check, fault in checked.faults:
            if not refuted[check]:
                print(f"{check} is wrong for {fault}\n", flush=True)
            refuted[check] += 1
    print(f"{games:,} games, from seed {arguments.first}")
    print("| Check | Yes | No | Refuted |\n|---|---|---|---|")
    for check in CHECKS:
        print(
            f"| {check} | {agreed[check, True]:,} | {agreed[check, False]:,} | {refuted[check]:,} |"
        )
    sys.exit(1 if refuted else 0)


if __name__ == "__main__":
    main()
