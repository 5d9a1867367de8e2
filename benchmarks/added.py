"""What twenty added games cost the launch. They are the longest built-in ones, under new ids.

Run: python benchmarks/added.py
It needs Linux, with Xvfb and xev. It exits with 1 if they cost 50 ms or more.
"""

import sys
from inspect import getmodule, getsource
from pathlib import Path
from statistics import median

from display import Display, display
from window import SOLITAIRE, launch

from solitaire_core.plugins.added import AddedFolder
from solitaire_core.rules.registry import Registry

GAMES = 20
PAIRS = 25
MOST_SECONDS = 0.05


def add_games(home: Path) -> None:
    modules = filter(None, map(getmodule, Registry().variants()))
    folder = AddedFolder(home)
    for source in sorted(map(getsource, set(modules)), key=len)[-GAMES:]:
        folder.add("game.py", source.replace('    id = "', '    id = "my-').encode(), [])
    registry = Registry(folder=folder)
    assert len(registry.added) == GAMES
    assert not registry.added_problems


def first_frame(screen: Display, home: str) -> float:
    screen.environment["SOLITAIRE_HOME"] = str(screen.folder / home)
    return launch(screen, SOLITAIRE)[1]


def main() -> int:
    with display() as screen:
        add_games(screen.folder / "some")
        # They take turns, since the machine's speed drifts. The first turn fills the caches.
        turns = [
            (first_frame(screen, "none"), first_frame(screen, "some")) for _ in range(PAIRS + 1)
        ][1:]
    without, with_them = map(median, zip(*turns, strict=True))
    cost = median(some - none for none, some in turns)
    print(f"First frame: {without:.3f} s with no added game, {with_them:.3f} s with {GAMES}")
    print(f"Median difference of {PAIRS} pairs: {cost * 1000:.0f} ms")
    return 0 if cost < MOST_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
