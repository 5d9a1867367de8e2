"""An Xvfb display of the benchmarks' own, whose pixels can be read as they are drawn."""

import mmap
import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

WIDTH, HEIGHT = 1920, 1080


class Display:
    """`environment` puts a program on this display, with a home folder of its own."""

    def __init__(self, number: str, folder: Path) -> None:
        self.folder = folder
        ignored = ("QT_", "XDG_", "WAYLAND_", "PYTHONDONTWRITEBYTECODE")
        kept = {name: value for name, value in os.environ.items() if not name.startswith(ignored)}
        self.environment = kept | {
            "DISPLAY": f":{number}",
            "HOME": str(folder),
            "SOLITAIRE_HOME": str(folder / "solitaire"),
        }
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        # The file is an XWD image: a header, a colour table, then four bytes a pixel.
        header = struct.unpack_from(">25I", self._screen)
        self._first_pixel = header[0] + 12 * header[19]

    def row(self, y: int) -> bytes:
        """One line of pixels."""
        start = self._first_pixel + 4 * WIDTH * y
        return self._screen[start : start + 4 * WIDTH]

    @contextmanager
    def running(self, *command: str | Path) -> Iterator[subprocess.Popen[str]]:
        """A program on this display, for the length of a block."""
        with subprocess.Popen(
            command,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        ) as process:
            try:
                yield process
            finally:
                process.terminate()


@contextmanager
def display() -> Iterator[Display]:
    """Start Xvfb, with no window manager."""
    # Xvfb syncs its screen file after every request, which on a disk would swamp the timings.
    with TemporaryDirectory(dir="/dev/shm") as folder:
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder, "-br", "-nocursor"]
        command = ["Xvfb", "-noreset", "-displayfd", "1", *screen]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                yield Display(server.stdout.readline().strip(), Path(folder))
            finally:
                server.terminate()
