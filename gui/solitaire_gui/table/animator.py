"""One clock for all that moves on the table. It runs only while something does."""

from collections.abc import Callable, Hashable
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QAbstractAnimation, QObject

PACES = {"none": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.9}


class _Tween(NamedTuple):
    begins: float
    seconds: float
    draw: Callable[[float], None]


class Animator(QAbstractAnimation):
    """Calls each drawing function with its progress from 0 to 1, and last with exactly 1."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        self._tweens: dict[Hashable, _Tween] = {}

    @property
    def busy(self) -> bool:
        """Whether anything is still to be drawn."""
        return bool(self._tweens)

    def run(
        self, key: Hashable, seconds: float, draw: Callable[[float], None], delay: float = 0
    ) -> None:
        """Start drawing, in place of what runs under the same key."""
        self.cancel(key)
        if not self.pace:
            draw(1)
            return
        self._tweens[key] = _Tween(monotonic() + delay * self.pace, seconds * self.pace, draw)
        self.start()

    def later(self, key: Hashable, seconds: float, call: Callable[[], None]) -> None:
        """Make one call after a while, in place of what runs under the same key."""
        self.run(key, 0, lambda _: call(), delay=seconds)

    def cancel(self, key: Hashable) -> None:
        """Stop drawing, wherever it has got to."""
        self._tweens.pop(key, None)

    def cancel_all(self) -> None:
        """Stop all drawing."""
        self._tweens.clear()

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, currentTime: int) -> None:
        # start() calls at once with 0, while the caller is still laying the table.
        if not currentTime:
            return
        now = monotonic()
        for key, tween in list(self._tweens.items()):
            # One tween's drawing may have cancelled or replaced another.
            if now < tween.begins or self._tweens.get(key) is not tween:
                continue
            progress = min((now - tween.begins) / tween.seconds, 1) if tween.seconds else 1
            if progress == 1:
                del self._tweens[key]
            tween.draw(progress)
        if not self._tweens:
            self.stop()
