"""The frames of a drag of 20 cards at 1920x1080. window.py runs this on its display."""

import os
from math import cos, sin
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from display import HEIGHT, WIDTH
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from window import resident_mib

from solitaire_core.storage.folder import data_folder
from solitaire_gui.table.spots import Spot
from solitaire_gui.window.first_game import LaunchOptions
from solitaire_gui.window.main_window import Window

BOARD = Path(__file__).parents[1] / "tests/data/boards/column-of-28.txt"
CARDS = 20
FRAMES = 600


def frame(app: QApplication, window: Window, point: QPoint) -> float:
    """Milliseconds from a mouse movement until the X server has drawn its result."""
    start = perf_counter()
    QTest.mouseMove(window.windowHandle(), point)
    app.sync()
    return 1000 * (perf_counter() - start)


def main() -> None:
    app = QApplication([])
    window = Window(LaunchOptions("yukon", file=BOARD), data_folder())
    window.setGeometry(0, 0, WIDTH, HEIGHT)
    window.show()
    window.start()
    QTest.qWait(1000)
    view, state = window.view, window.game.session.state
    strip = view.table.geometry.exposed(state, Spot("t7", len(state["t7"]) - CARDS))
    grip = view.mapTo(window, strip.center()).toPoint()
    QTest.mousePress(window.windowHandle(), Qt.MouseButton.LeftButton, pos=grip)
    path = (
        QPoint(int(960 + 700 * cos(step / 25)), int(260 + 140 * sin(step / 17)))
        for step in range(FRAMES)
    )
    times = [frame(app, window, point) for point in path]
    if sum(item.pos() != item.place for item in view.table.stacks["t7"]) != CARDS:
        raise SystemExit("The cards were not dragged")
    print(
        f"Dragging {CARDS} cards: median {median(times):.1f} ms, "
        f"95% within {quantiles(times, n=20)[-1]:.1f} ms, worst {max(times):.1f} ms; "
        f"{resident_mib(os.getpid()):.0f} MiB"
    )
    window.close()


if __name__ == "__main__":
    main()
