"""The window's size and state, remembered from run to run."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from solitaire_gui.play.preferences import Preferences

_FIRST_SIZE = QSize(1120, 800)
# The real frame is not known until the window shows.
_FRAME = QSize(8, 40)
# Wayland does not say how much of the screen its panels take.
_PANELS = QSize(0, 40)
_LOW_SCREEN = 700
_CALM_MS = 400


class Placement(QObject):
    """Stores a change soon after it, so that it outlasts a crash too."""

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self._calm = QTimer(self, singleShot=True, interval=_CALM_MS)
        self._calm.timeout.connect(self.remember)

    def restore(self) -> None:
        """Take the stored size and state, and watch for changes."""
        window, settings = self._window, self._preferences.now
        room = window.screen().availableSize() - _FRAME
        first = _FIRST_SIZE.boundedTo(room - _PANELS)
        wanted = QSize(*settings.window_size) if settings.window_size else first
        # On a low screen the columns need every pixel.
        is_low = not settings.window_size and room.height() < _LOW_SCREEN
        window.resize(window.screen().availableSize() if is_low else wanted.boundedTo(room))
        states, is_maximised = Qt.WindowState, settings.maximised or is_low
        window.setWindowState(states.WindowMaximized if is_maximised else states.WindowNoState)
        self._switch_full_screen(settings.full_screen)
        window.installEventFilter(self)

    def toggle_full_screen(self) -> None:
        """Fill the screen, or go back to the size before."""
        self._switch_full_screen(not self._preferences.now.full_screen)
        self.remember()

    def remember(self) -> None:
        """Store the size and the state."""
        self._calm.stop()
        window = self._window
        self._preferences.change(maximised=window.isMaximized(), full_screen=window.isFullScreen())
        if window.windowState() == Qt.WindowState.WindowNoState:
            self._preferences.change(window_size=(window.width(), window.height()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        changes = (QEvent.Type.Resize, QEvent.Type.WindowStateChange)
        if event.type() in changes and self._window.isVisible():
            self._calm.start()
        return False

    def _switch_full_screen(self, full_screen: bool) -> None:
        state, flag = self._window.windowState(), Qt.WindowState.WindowFullScreen
        self._window.setWindowState(state | flag if full_screen else state & ~flag)
