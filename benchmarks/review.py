"""How long a review of a lost Yukon game takes, and how long it takes to see a dead end.

The games are the first that quick hints, with a few random moves, lose in 35 to 45 moves from a
winnable deal. Each measure has a new process, in which the search is loaded and nothing is
remembered. The times are the processor's.

Run: python benchmarks/review.py [GAMES]
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from multiprocessing import get_context
from random import Random
from statistics import median
from time import process_time

from solitaire_core.analysis.analyst import Analyst
from solitaire_core.analysis.findings import Findings
from solitaire_core.analysis.protocol import AssessMove, FindLoss, FindSuspects
from solitaire_core.formats.exports import export_game, import_game
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.rules.registry import Registry
from solitaire_core.solver.results import Budget, Verdict
from solitaire_core.solver.solver import dedicate_process, prepare

# The median seconds that a measure must keep within.
TARGETS = {"costliest move": 5, "all grades": 20}
RANDOM_SHARE = 0.1
LENGTHS = range(35, 46)


def lost_games() -> Iterator[str]:
    rules = Registry().rules("yukon")
    analyst, budget = Analyst(rules), Budget(positions=1_000_000)
    for deal in count(1):
        record, generator = GameRecord.dealt(rules, deal), Random(deal)
        line = record.line
        while line.cursor < LENGTHS.stop and (hint := analyst.hint(line, is_quick=True)):
            is_random = generator.random() < RANDOM_SHARE
            line.play(generator.choice(rules.legal_moves(line.state)) if is_random else hint.action)
        if line.cursor in LENGTHS:
            verdicts = [analyst.solve(state, budget).verdict for state in (line.start, line.state)]
            if verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]:
                yield export_game(record)


def opened(game: str) -> tuple[Analyst, Line]:
    line = import_game(game, Registry()).line
    prepare(line.rules, line.start)
    return Analyst(line.rules), line


def time_review(game: str) -> dict[str, float]:
    (analyst, line), start = opened(game), process_time()
    analyst.review(line)
    times = {"review() alone": process_time() - start, "slowest dead-end check": 0}
    for cursor in range(line.cursor + 1):
        start = process_time()
        analyst.is_stuck(line.state_at(cursor), line.memory_at(cursor))
        times["slowest dead-end check"] = max(
            times["slowest dead-end check"], process_time() - start
        )
    return times


def time_grades(game: str) -> dict[str, float]:
    """With the window's questions, in its order. In a game with no fault, the losing move leads."""
    dedicate_process()
    (analyst, line), start = opened(game), process_time()
    found, graded_at = Findings(line, FindLoss(line).answer(analyst)), {}
    for index in found.grading_order(FindSuspects(line).answer(analyst)):
        found.assessments[index] = AssessMove(line, index).answer(analyst)
        graded_at[index] = process_time() - start
    lead, total = found.loss if found.costliest is None else found.costliest, process_time() - start
    return {"costliest move": total if lead is None else graded_at[lead], "all grades": total}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, nargs="?", default=15)
    games = list(islice(lost_games(), parser.parse_args().games))
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        times = [pool.apply(time_review, [g]) | pool.apply(time_grades, [g]) for g in games]
    print(
        f"{len(games)} games, of {median(opened(g)[1].cursor for g in games)} moves in the median"
    )
    for name in times[0]:
        seconds = [each[name] for each in times]
        print(f"{name:24} median {median(seconds):5.2f} s, slowest {max(seconds):5.2f} s")
    missed = [name for name, most in TARGETS.items() if median(t[name] for t in times) > most]
    if missed:
        raise SystemExit(f"Too slow: {', '.join(missed)}")


if __name__ == "__main__":
    main()
