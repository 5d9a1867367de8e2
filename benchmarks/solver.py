"""The solver's targets, on one core, beside KPatience and Freecell Solver.

Run: python benchmarks/solver.py [ROW]... [--first DEAL]

The row `yukon` takes about five minutes, nearly all of them KPatience's.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from solitaire_core import Kind, Modifier, hookimpl, new_game
from solitaire_core.analysis.analyst import Analyst
from solitaire_core.rules.registry import Registry
from solitaire_core.solver.results import Budget, Verdict

CLI = [sys.executable, "-c", "from solitaire_core.cli import main; main()"]

# Fills each search's tables, as a long session in the window might, and prints the peak in KiB.
FILL_MEMORY = """
import resource
from solitaire_core import new_game

hard = [("yukon", {}, 1095), ("klondike", {"draw": 3}, 39), ("la-belle-lucie", {}, 2)]
for variant, options, deal in hard * 2:
    new_game(variant, deal=deal, options=options).solve(seconds=30)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""

# A game, its options, and how many of 100 deals must be settled with a second for each.
CLASSICS: list[tuple[str, dict[str, int], int]] = [
    ("klondike", {"draw": 3}, 95),
    ("klondike", {"draw": 1}, 95),
    ("freecell", {}, 100),
    ("freecell", {"cells": 2}, 96),
    ("bakers-game", {}, 99),
    ("seahaven", {}, 99),
    ("beleaguered-castle", {}, 97),
    ("canfield", {}, 92),
    ("golf", {}, 95),
    ("black-hole", {}, 93),
    ("pyramid", {}, 90),
    ("spider", {"suits": 1}, 99),
    ("spider", {"suits": 2}, 70),
]
ONE_FOR_EACH_SEARCH = ("yukon", "freecell")
IMPOSSIBLE_FREECELL = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)


class Batch(NamedTuple):
    """`seconds` is the wall time of everything: tables, dealing, searching and replaying."""

    verdicts: Counter[Verdict]
    seconds: float
    median_search: float
    median_moves: float

    @property
    def settled(self) -> float:
        return (self.verdicts.total() - self.verdicts[Verdict.UNKNOWN]) / self.verdicts.total()


class NeverObjects(Modifier):
    id, name, rules = "never-objects", "Never objects", "Nothing changes."

    @hookimpl
    def forbid(self) -> None:
        return None


def solve(
    variant: str,
    options: Mapping[str, int],
    deals: range,
    seconds: float,
    *modifiers: type[Modifier],
) -> Batch:
    started = perf_counter()
    rules = Registry().rules(variant, options, modifiers)
    solver = Analyst(rules)
    results = [solver.solve(rules.deal(deal), Budget(seconds)) for deal in deals]
    return Batch(
        Counter(each.verdict for each in results),
        perf_counter() - started,
        median(each.seconds for each in results),
        median([len(each.moves) for each in results if each.moves] or [0]),
    )


def report(work: str, measured: str, target: str, is_met: bool) -> None:
    print(f"{work:44} {measured:36} {target:16} {'met' if is_met else 'MISSED'}", flush=True)


def report_settled(work: str, batch: Batch, least: float) -> None:
    counts = "/".join(str(batch.verdicts[verdict]) for verdict in Verdict)
    measured = f"{batch.settled:.1%} ({counts}), {1000 * batch.median_search:.1f} ms"
    report(f"{work}, settled in 1 s", measured, f">= {least:.1%}", batch.settled >= least)


def timed(command: list[str], **variables: str) -> tuple[float, str]:
    started = perf_counter()
    done = subprocess.run(
        command,
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=True,
    )
    return perf_counter() - started, done.stdout


def kpatience(deals: range) -> float | None:
    """KPatience's time for the deals, if it is installed."""
    program = shutil.which("kpat") or shutil.which("kpat", path="/usr/games")
    if program is None:
        print("KPatience (kpat) is not installed, so there is no time to compare with")
        return None
    command = [program, "--solve", "Yukon", "--start", str(deals[0]), "--end", str(deals[-1])]
    with tempfile.TemporaryDirectory() as home:
        seconds, output = timed(command, QT_QPA_PLATFORM="offscreen", HOME=home)
    won, lost, unknown = (output.count(f" {word} (") for word in ("won", "lost", "unknown"))
    print(f"KPatience: {won}/{lost}/{unknown} won/lost/unknown in {seconds:.1f} s", flush=True)
    return seconds


def yukon(first: int) -> None:
    deals = range(first, first + 500)
    rival = kpatience(deals)
    for take_back in (True, False):
        work = f"Yukon take_back={str(take_back).lower()}"
        batch = solve("yukon", {"take_back": take_back}, deals, 1)
        report_settled(work, batch, 0.996)
        if rival:
            measured = f"{batch.seconds:.1f} s, 1/{rival / batch.seconds:.0f} of KPatience's"
            report(f"{work}, total time", measured, "<= 1/40", batch.seconds <= rival / 40)


def settling(variant: str) -> Callable[[int], None]:
    def row(first: int) -> None:
        report_settled(variant.title(), solve(variant, {}, range(first, first + 1000), 1), 0.99)

    return row


def classics(first: int) -> None:
    for variant, options, least in CLASSICS:
        work = " ".join([variant, *(f"{name}={value}" for name, value in options.items())])
        report_settled(work, solve(variant, options, range(first, first + 100), 1), least / 100)


def forbid(first: int) -> None:
    deals = range(first, first + 100)
    for variant in ("russian", "klondike", "pyramid"):
        plain, batch = solve(variant, {}, deals, 1), solve(variant, {}, deals, 1, NeverObjects)
        report_settled(f"{variant} with an idle forbid", batch, plain.settled)


def freecell_solver(deals: range) -> float | None:
    """Freecell Solver's time for the deals, with a process for each, if it is installed."""
    if not (program := shutil.which("fc-solve")):
        print("Freecell Solver (fc-solve) is not installed, so there is no time to compare with")
        return None
    rules, seconds, won = Registry().rules("freecell", {}), 0.0, 0
    with tempfile.TemporaryDirectory() as folder:
        for state in map(rules.deal, deals):
            columns = (" ".join(map(str, state[pile])) for pile in state.of_kind(Kind.TABLEAU))
            (board := Path(folder, "board")).write_text("\n".join(columns) + "\n")
            taken, output = timed([program, "-l", "lg", "-sel", str(board)])
            seconds, won = seconds + taken, won + ("This game is solveable" in output)
    print(f"Freecell Solver: {won} won in {seconds:.1f} s", flush=True)
    return seconds


def freecell(first: int) -> None:
    deals = range(first, first + 500)
    rival, batch = freecell_solver(deals), solve("freecell", {}, deals, 10)
    won, milliseconds = batch.verdicts[Verdict.WINNABLE], 1000 * batch.median_search
    report("FreeCell, won", f"{won} of {len(deals)}", "all", won == len(deals))
    if rival:
        measured = f"{batch.seconds:.1f} s, {batch.seconds / rival:.1f} times fc-solve's"
        report("FreeCell, total time", measured, "< 2 times", batch.seconds < 2 * rival)
    report("FreeCell, median search", f"{milliseconds:.1f} ms", "< 3 ms", milliseconds < 3)
    moves = batch.median_moves
    report("FreeCell, median line", f"{moves:.0f} moves", "<= 110", moves <= 110)


def impossible(first: int) -> None:
    games = (new_game("freecell", deal=deal) for deal in IMPOSSIBLE_FREECELL)
    results = [game.solve(seconds=1) for game in games]
    lost = sum(each.verdict is Verdict.UNWINNABLE for each in results)
    measured = f"{lost}, the slowest in {max(each.seconds for each in results):.2f} s"
    report("Impossible FreeCell deals, proven in 1 s", measured, "all 8", lost == len(results))


def library(first: int) -> None:
    new_game("yukon", deal=first).solve(seconds=1)
    started = perf_counter()
    results = [new_game("yukon", deal=first + n).solve(seconds=1) for n in range(1, 201)]
    seconds, searching = perf_counter() - started, sum(each.seconds for each in results)
    measured, most = f"{seconds:.1f} s, {searching:.1f} s of it searching", 2 * searching + 2
    report("200 Yukon deals through the library", measured, f"< {most:.1f} s", seconds < most)


def start(first: int) -> None:
    for variant in ONE_FOR_EACH_SEARCH:
        command = [*CLI, "solve", variant, "--deal", str(first), "--positions", "1"]
        with tempfile.TemporaryDirectory() as cache:
            cold, *later = (timed(command, NUMBA_CACHE_DIR=cache)[0] for _ in range(8))
        report(f"solve {variant}, first compile", f"{cold:.1f} s", "< 30 s", cold < 30)
        warm = median(later)
        report(f"solve {variant}, later start", f"{warm:.2f} s, median of 7", "< 1 s", warm < 1)


def memory(first: int) -> None:
    with tempfile.TemporaryDirectory() as cache:
        peak = int(timed([sys.executable, "-c", FILL_MEMORY], NUMBA_CACHE_DIR=cache)[1]) / 1024
    report("Compiling, then filling every table", f"{peak:.0f} MiB", "<= 512 MiB", peak <= 512)


ROWS = {
    "yukon": yukon,
    "russian": settling("russian"),
    "scorpion": settling("scorpion"),
    "classics": classics,
    "forbid": forbid,
    "freecell": freecell,
    "impossible": impossible,
    "library": library,
    "start": start,
    "memory": memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the solver against its targets.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}")
    parser.add_argument("--first", type=int, default=1, metavar="DEAL", help="the first deal")
    arguments = parser.parse_args()
    if unknown := set(arguments.rows) - set(ROWS):
        parser.error(f"there is no row {unknown.pop()}")
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    # The first compile has a row of its own.
    for variant in ONE_FOR_EACH_SEARCH:
        new_game(variant, deal=1).solve()
    for name in arguments.rows or ROWS:
        ROWS[name](arguments.first)


if __name__ == "__main__":
    main()
