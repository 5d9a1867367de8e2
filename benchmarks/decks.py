"""The time and memory that the window takes to refuse an oversized deck."""

import gzip
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path


def decks() -> Iterator[tuple[str, bytes]]:
    """The last three stay just inside the limits that are checked before their own."""
    yield "600 MB unpacked", gzip.compress(b" " * 2**20) * 600
    level = '<g id="u{}">' + '<use href="#u{}"/>' * 10 + "</g>"
    copies = "".join(level.format(n + 1, *[n] * 10) for n in range(9))
    shape = f'<path d="{"h1" * 200}" a="" b="" c="" d2="" style="fill:red;stroke:#%06x"/>'
    filler = "".join(shape % number for number in range(29_000))
    for name, content in {
        "A million elements": "<g/>" * 10**6,
        "A billion copies": copies,
        "A billion copies after 14 MB of shapes": filler + copies,
        "100 levels after 14 MB of shapes": filler + "<g>" * 100 + "</g>" * 100,
        "A billion copies after one path of 15 MB": f'<path d="{"h1" * 15 * 2**19}"/>{copies}',
    }.items():
        yield name, gzip.compress(f"<svg>{content}</svg>".encode())


def start(deck: Path) -> None:
    """Read the deck beside an open window, which is the worst case, and print the figures."""
    from PySide6.QtWidgets import QApplication

    from solitaire_core.storage.settings import Settings
    from solitaire_gui.themes.chosen_deck import deck_fault
    from solitaire_gui.window.first_game import LaunchOptions
    from solitaire_gui.window.main_window import Window

    app = QApplication(["solitaire", "-platform", "offscreen"])
    window = Window(LaunchOptions(), deck.parent)
    window.show()
    app.processEvents()
    began = time.perf_counter()
    fault = deck_fault(Settings(deck_file=str(deck))) or sys.exit("The deck was not refused")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{time.perf_counter() - began:.2f} s, {peak:.0f} MiB:", fault.partition(": ")[2])
    window.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        deck = Path(folder, "deck.svgz")
        for name, data in decks():
            deck.write_bytes(data)
            print(name, end=": ", flush=True)
            subprocess.run([sys.executable, __file__, deck], check=True)


if __name__ == "__main__":
    start(Path(sys.argv[1])) if sys.argv[1:] else main()
