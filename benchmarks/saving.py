"""What saving, resuming and winning cost: `python benchmarks/saving.py`.

Exits with 1 on a missed target. The data folder is a temporary one. Set TMPDIR to measure another
disk.
"""

import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from solitaire_core import Click
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.database import FILE_NAME
from solitaire_core.storage.results import Ending, read_rivals
from solitaire_core.storage.store import Store

SAVES = 1000
FRAME_MS = 16
MOST_GROWTH = 1.5
DRAW = Click("s1")

registry = Registry()


def milliseconds(call: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    call(*arguments)
    return (time.perf_counter() - started) * 1000


def game_of(moves: int) -> GameRecord:
    """Klondike's stock can be turned for ever."""
    rules = registry.rules("klondike")
    line = Line(rules, rules.deal(1), 1)
    line.replay([(DRAW, False)] * moves)
    return GameRecord(line, started=True)


def save_last_move(store: Store, record: GameRecord) -> float:
    """Take the last move back and make it anew, so that the game keeps its length."""
    record.line.undo()
    record.line.play(DRAW)
    time.sleep(0.002)
    return milliseconds(store.save, record)


def report(title: str, times: list[float]) -> bool:
    """Print the times, and say whether 99% of them fit in a frame."""
    slow = quantiles(times, n=100)[-1]
    print(f"{title:36} median {median(times):.2f} ms, 99% {slow:.2f} ms, most {max(times):.2f} ms")
    return slow < FRAME_MS


def saving(folder: Path) -> bool:
    """The two games take turns, so that both meet the same load."""
    with closing(Store(folder, sys.exit)) as one, closing(Store(folder, sys.exit)) as two:
        one.begin(short := game_of(10))
        two.begin(long := game_of(10_000))
        pairs = [(save_last_move(one, short), save_last_move(two, long)) for _ in range(SAVES)]
        with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            locked = [save_last_move(one, short) for _ in range(200)]
    early, late = map(list, zip(*pairs, strict=True))
    met = [
        report("Saving move 10", early),
        report("Saving move 10,000", late),
        report("Saving while the database is locked", locked),
    ]
    return all(met) and median(late) < MOST_GROWTH * median(early)


def resuming(folder: Path, moves: int, results: int) -> None:
    with closing(Store(folder, sys.exit)) as store:
        past = game_of(100).line
        for _ in range(results):
            store.begin(GameRecord(past, started=True))
        store.begin(game_of(moves))

    def start() -> float:
        started = time.perf_counter()
        with closing(Store(folder, sys.exit)) as store:
            store.resume("klondike", registry)
            return (time.perf_counter() - started) * 1000

    title = f"Resuming {moves:,} moves, {results:,} results"
    print(f"{title:36} median {median(start() for _ in range(5)):.0f} ms")


def winning(folder: Path, results: int) -> None:
    """A win among so many under the same rules, which all have one score."""
    Store(folder, sys.exit).close()
    ending = Ending.of(game_of(100), won=True)
    sql, [row] = ending.statement()
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        with connection:
            connection.executemany(sql, ((str(n), *row[1:]) for n in range(results)))
        for title, score in (("A win", 0), ("A best score", 1)):
            win = replace(ending.result, score=score)
            times = (milliseconds(read_rivals, connection, win, registry) for _ in range(5))
            print(f"{f'{title}, {results:,} results':36} median {median(times):.0f} ms")


def main() -> int:
    with TemporaryDirectory() as name:
        met = saving(Path(name, "saving"))
        for moves, results in ((100, 0), (100, 10_000), (10_000, 0)):
            resuming(Path(name, f"{moves}-{results}"), moves, results)
        winning(Path(name, "winning"), 50_000)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
