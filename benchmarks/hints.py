"""How many deals are won by following Hint with no Undo, and how long a hint takes.

Run: python benchmarks/hints.py [ROW...] [--first N] [--deals N] [--out FILE] [--against FILE]

`--out` keeps each deal's outcome, and carries on where that file ends. To pair two releases, run
this script with the older on PYTHONPATH and `--out FILE`, and then with `--against FILE`.
"""

import argparse
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import fmean, median, quantiles, stdev
from time import process_time
from typing import NamedTuple

from solitaire_core import Game
from solitaire_core.analysis.survey import winnable_interval
from solitaire_core.hints import Hint
from solitaire_core.play.record import GameRecord
from solitaire_core.rules.registry import Registry

# Tuning uses the deals from 20,001.
FIRST_DEAL = 5001


class Row(NamedTuple):
    """A game, and the share to win. With nothing unseen, that is of the deals won in a second."""

    variant: str
    options: Mapping[str, int] = {}
    target: float | None = None
    deals: int = 200
    is_open: bool = False
    is_quick: bool = False


ROWS = {
    "yukon": Row("yukon", target=0.67, deals=600),
    "klondike-3": Row("klondike", {"draw": 3}, 0.45),
    "klondike-1": Row("klondike", {"draw": 1}, 0.62),
    "canfield": Row("canfield", target=0.42),
    "spider-2": Row("spider", {"suits": 2}, 0.45, deals=60),
    "alaska": Row("alaska", target=0.45),
    "golf": Row("golf", target=0.2),
    "tripeaks": Row("tripeaks", target=0.65),
    "easthaven": Row("easthaven"),
    "scorpion": Row("scorpion"),
    "quick-klondike-3": Row("klondike", {"draw": 3}, 0.3, is_quick=True),
} | {
    variant: Row(variant, target=0.98, deals=50, is_open=True)
    for variant in (
        "freecell",
        "bakers-game",
        "eight-off",
        "seahaven",
        "beleaguered-castle",
        "bakers-dozen",
        "simple-simon",
        "black-hole",
        "grandfathers-clock",
    )
}


class Outcome(NamedTuple):
    """One deal: the seconds of each hint after a new card has shown, and of all the others."""

    won: bool
    first_hints: list[float]
    later_hints: list[float]


Outcomes = dict[tuple[str, int], Outcome]


def follow(record: GameRecord, hint_for: Callable[[], Hint | None]) -> Outcome:
    line, seen, unseen = record.line, set(), -1
    times: dict[bool, list[float]] = {True: [], False: []}
    while (line.state, line.memory.known) not in seen:
        seen.add((line.state, line.memory.known))
        before, unseen = unseen, len(line.memory.unseen(line.state))
        start = process_time()
        hint = hint_for()
        times[before != unseen].append(round(process_time() - start, 4))
        if hint is None:
            return Outcome(line.is_won, times[True], times[False])
        line.play(hint.action)
    raise SystemExit(f"Hints go round in a circle in {line.rules.key}, deal {line.deal}")


def played(row: Row, deal: int) -> Outcome | None:
    """None if the deal does not count."""
    record = GameRecord.dealt(Registry().rules(row.variant, row.options), deal)
    game = Game(record)
    verdict = game.solve(seconds=1 if row.is_open else 0.001).verdict  # This also compiles.
    if row.is_open and verdict != "winnable":
        return None
    return follow(record, partial(game.hint, quick=True) if row.is_quick else game.hint)


def outcomes(name: str, deals: range, file: Path | None) -> Iterator[tuple[int, Outcome]]:
    kept = read(file)
    for deal in deals:
        if (name, deal) in kept:
            yield deal, kept[name, deal]
        elif outcome := played(ROWS[name], deal):
            if file:
                with file.open("a") as lines:
                    print(json.dumps([name, deal, *outcome]), file=lines)
            yield deal, outcome


def read(file: Path | None) -> Outcomes:
    lines = file.read_text().splitlines() if file and file.exists() else []
    return {(name, deal): Outcome(*rest) for name, deal, *rest in map(json.loads, lines)}


def report(name: str, found: Mapping[int, Outcome], rival: Outcomes) -> str:
    won, count = sum(each.won for each in found.values()), len(found)
    low, high = winnable_interval(won, 0, count)
    first = [seconds for each in found.values() for seconds in each.first_hints]
    later = [seconds for each in found.values() for seconds in each.later_hints]
    text = f"{name:19} {won:3}/{count:<3} {won / count:6.1%} ({low:.0%} to {high:.0%})"
    text += f"  first {spread(first)}  later {spread(later)}"
    rivals = {deal: rival.get((name.removeprefix("quick-"), deal)) for deal in found}
    gains = [found[deal].won - other.won for deal, other in rivals.items() if other]
    if len(gains) > 1:
        error = 1.96 * stdev(gains) / sqrt(len(gains))
        text += f"  gain {100 * fmean(gains):+.1f} ± {100 * error:.1f} on {len(gains)}"
    return text


def spread(seconds: Sequence[float]) -> str:
    slow = quantiles(seconds, n=100, method="inclusive")[-1]
    return f"{median(seconds):.3f} s, 99% {slow:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description="Play deals by following Hint.")
    parser.add_argument("rows", nargs="*", help=f"of {', '.join(ROWS)}")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal")
    parser.add_argument("--deals", type=int, help="how many, in place of each row's own count")
    parser.add_argument("--out", type=Path, help="keep each deal's outcome in this file")
    parser.add_argument("--against", type=Path, help="pair with the outcomes in this file")
    arguments, missed = parser.parse_args(), []
    for name in arguments.rows or ROWS:
        deals = range(arguments.first, arguments.first + (arguments.deals or ROWS[name].deals))
        found = dict(outcomes(name, deals, arguments.out))
        print(report(name, found, read(arguments.against)), flush=True)
        if fmean(each.won for each in found.values()) < (ROWS[name].target or 0):
            missed.append(name)
    if missed:
        raise SystemExit(f"Below the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
