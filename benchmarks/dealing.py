"""The window's memory over 1,000 deals, then 1,000 switches of game. window.py runs this.

Exits with 1 if the memory passes its limit, or keeps growing.
"""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from itertools import cycle

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog
from window import resident_mib

from solitaire_core.storage.folder import data_folder
from solitaire_gui.dialogs.chooser import Chooser
from solitaire_gui.window.first_game import LaunchOptions
from solitaire_gui.window.main_window import Window

GAMES = 1000
SETTLED = 200
FRAME_MS = 20
MOST_MIB = 120
MOST_GROWTH_MIB = 5


def accept_dialog(window: Window) -> None:
    for dialog in window.findChildren(QDialog):
        if dialog.isVisible():
            dialog.accept()


def series(title: str, window: Window, begin: Callable[[int], None]) -> Iterator[bool]:
    """Start games and make a move in each. Yields between events, and False on a missed target."""
    sizes = []
    for number in range(1, GAMES + 1):
        begin(number)
        yield True
        accept_dialog(window)
        yield True
        session = window.game.session
        for action in session.rules.legal_moves(session.state)[:1]:
            session.play(action)
        yield True
        sizes.append(resident_mib(os.getpid()))
    early, late = max(sizes[:SETTLED]), max(sizes[-SETTLED:])
    print(
        f"{GAMES:,} {title}: at most {early:.0f} MiB in the first {SETTLED}, "
        f"{late:.0f} MiB in the last {SETTLED}, {max(sizes):.0f} MiB in all"
    )
    yield max(sizes) < MOST_MIB and late - early < MOST_GROWTH_MIB


def drive(window: Window) -> Iterator[bool]:
    variants = cycle(window.registry.variants())

    def switch(number: int) -> None:
        variant = next(variants)
        if number % 10:
            window.starter.switch(variant.id)
        else:
            window.commands["choose_game"].trigger()
            [chooser] = window.findChildren(Chooser)
            chooser.search.setText(variant.name)

    yield from series("deals", window, window.starter.deal)
    yield from series("switches, every tenth by the chooser", window, switch)


def main() -> int:
    app = QApplication([])
    window = Window(LaunchOptions("yukon", 1), data_folder())
    window.show()
    window.start()
    steps, met = drive(window), []
    gc.freeze()  # As the real command does.

    def step() -> None:
        if (is_met := next(steps, None)) is None:
            window.close()
        else:
            met.append(is_met)
            QTimer.singleShot(FRAME_MS, step)

    QTimer.singleShot(0, step)
    app.exec()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
