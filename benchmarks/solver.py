"""The solver's targets, on one core, beside KPatience.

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
from statistics import median
from time import perf_counter
from typing import NamedTuple

from solitaire_core import new_game
from solitaire_core.analysis.analyst import Analyst
from solitaire_core.rules.registry import Registry
from solitaire_core.solver.results import Budget, Verdict

CLI = [sys.executable, "-c", "from solitaire_core.cli import main; main()"]

# Fills each search's tables, as a long session in the window might, and prints the peak in KiB.
FILL_MEMORY = """
import resource
from solitaire_core import new_game

for variant, options, deal in [("yukon", {}, 328), ("spider", {"suits": 4}, 1), ("yukon", {}, 328)]:
    new_game(variant, deal=deal, options=options).solve(positions=10**12)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


class Batch(NamedTuple):
    """`seconds` is the wall time of everything: tables, dealing, searching and replaying."""

    verdicts: Counter[Verdict]
    seconds: float
    median_search: float

    @property
    def settled(self) -> float:
        return 1 - self.verdicts[Verdict.UNKNOWN] / self.verdicts.total()


def solve(variant: str, options: Mapping[str, bool], deals: range, seconds: float) -> Batch:
    started = perf_counter()
    rules = Registry().rules(variant, options)
    solver = Analyst(rules)
    outcomes = [solver.solve(rules.deal(deal), Budget(seconds)) for deal in deals]
    verdicts = Counter(outcome.verdict for outcome in outcomes)
    return Batch(verdicts, perf_counter() - started, median(each.seconds for each in outcomes))


def report(work: str, measured: str, target: str, is_met: bool) -> None:
    print(f"{work:44} {measured:36} {target:16} {'met' if is_met else 'MISSED'}", flush=True)


def report_settled(work: str, batch: Batch, least: float) -> None:
    counts = "/".join(str(batch.verdicts[verdict]) for verdict in Verdict)
    measured = f"{batch.settled:.1%} ({counts} won/lost/unknown)"
    report(f"{work}, settled in 1 s", measured, f">= {least:.0%}", batch.settled >= least)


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
        report_settled(work, batch, 0.98)
        if rival:
            measured = f"{batch.seconds:.1f} s, 1/{rival / batch.seconds:.0f} of KPatience's"
            report(f"{work}, total time", measured, "<= 1/10", batch.seconds <= rival / 10)
        milliseconds = 1000 * batch.median_search
        report(f"{work}, median search", f"{milliseconds:.1f} ms", "< 5 ms", milliseconds < 5)


def settling(variant: str) -> Callable[[int], None]:
    def row(first: int) -> None:
        report_settled(variant.title(), solve(variant, {}, range(first, first + 1000), 1), 0.99)

    return row


def winning(variant: str, least: int) -> Callable[[int], None]:
    def row(first: int) -> None:
        won = solve(variant, {}, range(first, first + 100), 5).verdicts[Verdict.WINNABLE]
        report(f"{variant.title()}, won in 5 s", f"{won} of 100", f">= {least}", won >= least)

    return row


def library(first: int) -> None:
    new_game("yukon", deal=first).solve(seconds=1)
    started = perf_counter()
    results = [new_game("yukon", deal=first + n).solve(seconds=1) for n in range(1, 201)]
    seconds, searching = perf_counter() - started, sum(each.seconds for each in results)
    measured, most = f"{seconds:.1f} s, {searching:.1f} s of it searching", 2 * searching + 2
    report("200 Yukon deals through the library", measured, f"< {most:.1f} s", seconds < most)


def start(first: int) -> None:
    command = [*CLI, "solve", "yukon", "--deal", str(first), "--positions", "1"]
    with tempfile.TemporaryDirectory() as cache:
        cold, *later = (timed(command, NUMBA_CACHE_DIR=cache)[0] for _ in range(8))
    report("solitaire-cli solve, first compile", f"{cold:.1f} s", "< 20 s", cold < 20)
    warm = median(later)
    report("solitaire-cli solve, later start", f"{warm:.2f} s, median of 7", "< 1 s", warm < 1)


def memory(first: int) -> None:
    with tempfile.TemporaryDirectory() as cache:
        peak = int(timed([sys.executable, "-c", FILL_MEMORY], NUMBA_CACHE_DIR=cache)[1]) / 1024
    report("Compiling, then filling every table", f"{peak:.0f} MiB", "<= 512 MiB", peak <= 512)


ROWS = {
    "yukon": yukon,
    "russian": settling("russian"),
    "scorpion": settling("scorpion"),
    "freecell": winning("freecell", 95),
    "klondike": winning("klondike", 75),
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
    timed([*CLI, "solve", "yukon", "--deal", "1"])
    for name in arguments.rows or ROWS:
        ROWS[name](arguments.first)


if __name__ == "__main__":
    main()
