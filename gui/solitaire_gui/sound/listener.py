"""Which sound each change makes, and the process that plays them."""

from PySide6.QtCore import QObject, QProcess, QTimer, Signal

from solitaire_core.installation import module_command
from solitaire_core.play.session import Change, ChangeKind
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.sound.samples import Sound

# The window's first frames come first.
_START_MS = 500


class Sounds(QObject):
    """Never waits. The process runs for as long as the switch is on, with a device or without."""

    played = Signal(str)

    def __init__(self, game: CurrentGame, preferences: Preferences) -> None:
        super().__init__(game)
        self._session, self._preferences = game.session, preferences
        self._is_on = False
        self.process = QProcess(self)
        # ALSA reports at length that there is no device.
        self.process.setStandardErrorFile(QProcess.nullDevice())
        self._start = QTimer(self, singleShot=True, interval=_START_MS)
        program, *arguments = module_command(f"{__package__}.speaker")
        self._start.timeout.connect(lambda: self.process.start(program, arguments))
        game.changed.connect(self._follow_game)
        preferences.changed.connect(self._follow_settings)
        self._follow_settings()

    def play(self, sound: Sound) -> None:
        """Play a sound, if the switch is on."""
        if self._is_on:
            self.played.emit(sound)
        if self.process.state() == QProcess.ProcessState.Running:
            self.process.write(f"{sound}\n".encode())

    def close(self) -> None:
        """End the process."""
        self._start.stop()
        self.process.kill()
        self.process.waitForFinished(1000)

    def _follow_settings(self) -> None:
        if self._is_on != self._preferences.now.play_sounds:
            self._is_on = not self._is_on
            (self._start.start if self._is_on else self.close)()

    def _follow_game(self, change: Change) -> None:
        if change.kind is ChangeKind.DEAL:
            if len(change.turns) == self._session.line.cursor:
                self.play(Sound.DEAL)
        elif change.kind is ChangeKind.FINISH:
            self.play(Sound.DEAL)
        elif change.kind in (ChangeKind.MOVE, ChangeKind.REDO):
            self.play(Sound.TURN if any(turn.revealed for turn in change.turns) else Sound.DROP)
        elif change.kind is not ChangeKind.JUMP:
            self.play(Sound.DROP)
