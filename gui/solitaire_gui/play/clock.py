"""The time that a game has taken."""

from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal


class Clock(QObject):
    """A stopwatch that ticks as each whole second is reached."""

    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._counted = 0.0
        self._since: float | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        """Whether time is being counted."""
        return self._since is not None

    @property
    def seconds(self) -> float:
        """The time counted so far."""
        return self._counted + (0 if self._since is None else monotonic() - self._since)

    def reset(self, seconds: float) -> None:
        """Stop, and show this time."""
        self.run(False)
        self._counted = seconds

    def run(self, running: bool) -> None:
        """Start or stop counting."""
        if running != self.running:
            self._counted, self._since = self.seconds, monotonic() if running else None
            self._await_next_second()

    def _tick(self) -> None:
        self._await_next_second()
        self.ticked.emit()

    def _await_next_second(self) -> None:
        if self.running:
            self._timer.start(1002 - int(self.seconds * 1000) % 1000)
        else:
            self._timer.stop()
