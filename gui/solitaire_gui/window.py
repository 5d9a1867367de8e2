"""The main window: all that its first frame shows. `controls` then makes the commands work."""

from pathlib import Path

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from solitaire_core.rules.registry import Registry
from solitaire_core.storage.settings import SettingsFile
from solitaire_core.storage.store import Store
from solitaire_gui import plain
from solitaire_gui.chrome.commands import Commands
from solitaire_gui.chrome.menus import Toolbar, fill_menus
from solitaire_gui.chrome.notices import Notices
from solitaire_gui.chrome.placement import Placement
from solitaire_gui.chrome.scoreboard import Scoreboard
from solitaire_gui.chrome.status import Status
from solitaire_gui.first_game import Wishes, first_game
from solitaire_gui.names import rules_name
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.play.session import Session
from solitaire_gui.play.voice import Voice
from solitaire_gui.table.accessibility import make_accessible
from solitaire_gui.table.view import TableView


class Window(QMainWindow):
    """Hosts any variant. Raises a SolitaireError if the wishes cannot be met."""

    dropped = Signal(object)
    closing = Signal()

    def __init__(self, wishes: Wishes, folder: Path) -> None:
        super().__init__()
        self.voice = voice = Voice(self)
        self.notices = Notices(self)
        voice.warned.connect(self.notices.add)
        self.preferences = preferences = Preferences(SettingsFile(folder, voice.warn), self)
        self.registry = Registry(wishes.plugins)
        self.store = Store(folder, voice.warn)
        try:
            self.first_game = first_game(
                wishes, preferences.now.variant, self.registry, self.store, voice.warn
            )
        except BaseException:
            self.store.close()
            raise
        self.session = session = Session(self.first_game.sitting, self.store, preferences, voice)
        self.view = TableView(session, preferences, voice, self)
        make_accessible(self.view, voice)
        self.commands = Commands(self)
        self.scoreboard = Scoreboard(session, preferences)
        self.status = Status(session, voice)
        self._arrange()
        self.placement = Placement(self, preferences)
        session.switched.connect(self._show_title)
        session.changed.connect(self._offer_commands)
        preferences.changed.connect(self._offer_commands)
        self._show_title()
        self._offer_commands()

    def _arrange(self) -> None:
        fill_menus(self.menuBar(), self.commands)
        header = QHBoxLayout()
        header.addWidget(Toolbar(self.commands), 1)
        header.addWidget(self.scoreboard)
        centre = QWidget()
        self.setCentralWidget(centre)
        self.column = column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(header)
        column.addWidget(self.notices)
        column.addWidget(self.view, 1)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        self.view.setFocus()

    def _show_title(self) -> None:
        self.setWindowTitle(plain.title(rules_name(self.session.rules)))

    def _offer_commands(self) -> None:
        with self.voice.reporting():
            self.commands.offer(self.session, self.preferences.now)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self.commands.colour_icons()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.session.set_out_of_sight(self.isMinimized())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        self.dropped.emit(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
        self.placement.remember()
        self.session.set_out_of_sight(True)
        self.store.close()
        super().closeEvent(event)


def _accept_as_copy(event: QDropEvent) -> None:
    """Accepting a proposed move would let a file manager delete the file."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
