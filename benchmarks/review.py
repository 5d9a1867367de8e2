"""How long a review of a lost Yukon game takes, and how long it takes to see a dead end.

The games are the first that face-up hints lose in 30 to 50 moves, from a winnable deal.

Run: python benchmarks/review.py [GAMES]
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice, pairwise
from statistics import median
from time import process_time

from solitaire_core.analysis.analyst import Analyst
from solitaire_core.analysis.chances import SAMPLES
from solitaire_core.play.line import Line
from solitaire_core.rules.registry import Registry
from solitaire_core.solver.results import Budget, Verdict

# Each stage, with the median seconds that it must keep within.
TARGETS = {"judgement": 2, "better move": None, "chart": 20, "slowest dead-end check": None}


def lost_games() -> Iterator[Line]:
    rules = Registry().rules("yukon")
    analyst, budget = Analyst(rules), Budget(positions=1_000_000)
    for deal in count(1):
        line = Line(rules, rules.deal(deal), deal)
        while hint := analyst.hint(line.state):
            line.play(hint.action)
        if 30 <= line.cursor <= 50:
            verdicts = [analyst.solve(state, budget).verdict for state in (line.start, line.state)]
            if verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]:
                yield line


def seconds_of(line: Line) -> list[float]:
    """For each stage, in the order in which the window asks."""
    analyst, positions = Analyst(line.rules), range(line.cursor + 1)
    times = [process_time()]
    review = analyst.add_judgement(line, analyst.find_loss(line))
    times.append(process_time())
    analyst.add_better_move(line, review)
    times.append(process_time())
    for cursor in positions:
        analyst.chance(line.state_at(cursor), line.memory_at(cursor), SAMPLES)
    times.append(process_time())
    checks = [process_time()]
    for cursor in positions:
        analyst.is_stuck(line.state_at(cursor), line.memory_at(cursor))
        checks.append(process_time())
    return [
        *(end - start for start, end in pairwise(times)),
        max(b - a for a, b in pairwise(checks)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=15)
    lines = list(islice(lost_games(), parser.parse_args().games))
    print(f"{len(lines)} games, of {median(line.cursor for line in lines)} moves in the median")
    stages = zip(TARGETS.items(), zip(*map(seconds_of, lines), strict=True), strict=True)
    missed = []
    for (name, target), seconds in stages:
        print(f"{name:24} median {median(seconds):5.2f} s, slowest {max(seconds):5.2f} s")
        missed += [name] if target and median(seconds) > target else []
    if missed:
        raise SystemExit(f"Too slow: {', '.join(missed)}")


if __name__ == "__main__":
    main()
