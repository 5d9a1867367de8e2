"""How launch and the chooser fare as games are added, each installed as a module of its own.

Run: python benchmarks/chooser.py
It needs Linux, with Xvfb. It exits with 1 if the chooser misses its targets.
"""

import os
import subprocess
import sys
import time
from compileall import compile_dir
from pathlib import Path
from statistics import median

from display import Display, display
from window import SOLITAIRE, launch, resident_mib

from solitaire_core.rules.registry import Registry
from solitaire_core.storage.folder import data_folder

RUNS = 9
ROWS = 40
MOST_SECONDS = 0.3
MOST_MIB = 120

MODULE = """
from solitaire_core import hookimpl
from solitaire_variants.klondike import Klondike

class Game(Klondike):
    id = "game-{0}"
    name = "Game {0}"
    family = "Family {1}"

    @hookimpl
    def can_start(self, pile, card):
        return None
"""


def install(folder: Path, count: int) -> None:
    """A package of that many games, as pip would leave it."""
    (info := folder / "many-1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: many\nVersion: 1\n")
    entries = [f"game-{number} = many_{number}:Game" for number in range(count)]
    (info / "entry_points.txt").write_text("\n".join(["[solitaire]", *entries]))
    for number in range(count):
        (folder / f"many_{number}.py").write_text(MODULE.format(number, number % 12))
    compile_dir(folder, quiet=1)


def open_chooser() -> None:
    """Print the seconds until it is drawn and until it is complete, and the memory after browsing.

    It is complete when every game is listed, and each one in sight has its picture.
    """
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from solitaire_gui.dialogs.chooser import Chooser
    from solitaire_gui.window.first_game import LaunchOptions
    from solitaire_gui.window.main_window import Window

    app = QApplication([])
    window = Window(LaunchOptions("yukon", 1), data_folder())
    window.show()
    window.start()
    QTest.qWait(1500)
    start = time.perf_counter()
    window.commands["choose_game"].trigger()
    [chooser] = window.findChildren(Chooser)
    while not chooser.windowHandle().isExposed():
        app.processEvents()
    chooser.repaint()
    drawn = time.perf_counter() - start
    while chooser.is_reading or chooser.games.is_painting:
        app.processEvents()
    complete = time.perf_counter() - start
    for _ in range(ROWS):
        QTest.keySequence(chooser.games, "Down")
        while chooser.games.is_painting:
            app.processEvents()
        QTest.qWait(20)
    print(drawn, complete, resident_mib(os.getpid()))
    window.close()


def measure(screen: Display, games: int) -> list[float]:
    screen.environment["PYTHONPATH"] = str(screen.folder / str(games))
    inside = subprocess.check_output([sys.executable, __file__, "--inside"], env=screen.environment)
    return [launch(screen, SOLITAIRE)[1], *map(float, inside.split())]


def main() -> int:
    built_in, is_met = len(Registry().variants()), True
    counts = (built_in, 60, 600)
    with display() as screen:
        for games in counts:
            install(screen.folder / str(games), games - built_in)
        # The counts take turns, since the machine's speed drifts.
        turns = [[measure(screen, games) for games in counts] for _ in range(RUNS)]
    print("games  launch s  drawn s  complete s  MiB")
    for games, runs in zip(counts, zip(*turns, strict=True), strict=True):
        first_frame, drawn, complete, mib = map(median, zip(*runs, strict=True))
        print(f"{games:5}{first_frame:10.2f}{drawn:9.2f}{complete:12.2f}{mib:5.0f}")
        is_met &= drawn < MOST_SECONDS and mib < MOST_MIB
    return 0 if is_met else 1


if __name__ == "__main__":
    if sys.argv[1:] == ["--inside"]:
        open_chooser()
    else:
        sys.exit(main())
