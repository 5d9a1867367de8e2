"""`--watch`: noticing that a plugin file has been saved."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

# Looking at intervals also follows an editor that saves by replacing the file.
_LOOK_MS = 150


class PluginWatch(QObject):
    """`saved` waits for a dialog to close, since that holds the rules as they were."""

    saved = Signal()

    def __init__(self, files: Sequence[Path], parent: QObject) -> None:
        super().__init__(parent)
        self._files = files
        self._loaded = self._seen = list(map(_version, files))
        self.timer = QTimer(self, interval=_LOOK_MS)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def _look(self) -> None:
        """A file that is still being written is left until the next look."""
        before, self._seen = self._seen, list(map(_version, self._files))
        if self._loaded != self._seen == before and not QGuiApplication.modalWindow():
            self._loaded = self._seen
            self.saved.emit()


def echo(text: str) -> None:
    """Put a notice on standard error too, where an author's editor or terminal shows it."""
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)


def _version(file: Path) -> tuple[int, bytes] | None:
    """The time shows a save that changed nothing, and the bytes two saves within one tick."""
    with suppress(OSError):
        return file.stat().st_mtime_ns, file.read_bytes()
    return None
