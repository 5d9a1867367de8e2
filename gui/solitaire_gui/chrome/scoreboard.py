"""Score, moves and time, at the top of the window."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from solitaire_core.values.words import clock_text, tr
from solitaire_gui import plain
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.play.session import Session


class Figure(QWidget):
    """A large value over a small heading."""

    def __init__(self, heading: str, size: float = 1.35) -> None:
        super().__init__()
        self._heading = heading
        self._value = plain.label(size=size, bold=True)
        # Room for most values, so that neighbours do not shift as this one grows.
        self._value.setMinimumWidth(self._value.fontMetrics().horizontalAdvance("00:00"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addStretch()
        for part in (self._value, plain.label(heading, size=0.9)):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(part)
        layout.addStretch()

    @property
    def text(self) -> str:
        """The value that shows."""
        return self._value.text()

    def show_value(self, value: object) -> None:
        """Show another value."""
        self._value.setText(str(value))
        self.setAccessibleName(f"{self._heading}: {value}")


class Scoreboard(QWidget):
    """The score shows only in a game that has one."""

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self._session, self._preferences = session, preferences
        self.score, self.moves, self.time = map(Figure, (tr("Score"), tr("Moves"), tr("Time")))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 8, 0)
        layout.setSpacing(4)
        for figure in (self.score, self.moves, self.time):
            layout.addWidget(figure)
        for signal in (session.changed, session.clock.ticked, preferences.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        line = self._session.line
        self.score.setVisible(line.score is not None)
        self.score.show_value(line.score)
        self.moves.show_value(line.cursor)
        self.time.setVisible(self._preferences.now.show_clock)
        self.time.show_value(clock_text(self._session.clock.seconds))
