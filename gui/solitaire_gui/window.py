"""The main window: it puts the parts together and connects the commands to them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from solitaire_core.hints import finish_moves
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.settings import SettingsFile
from solitaire_core.storage.store import Store
from solitaire_gui import plain
from solitaire_gui.chrome.commands import Commands
from solitaire_gui.chrome.dialog_opener import DialogOpener
from solitaire_gui.chrome.herald import Herald
from solitaire_gui.chrome.menus import fill_menus, toolbar
from solitaire_gui.chrome.notices import Notices
from solitaire_gui.chrome.placement import Placement
from solitaire_gui.chrome.scoreboard import Scoreboard
from solitaire_gui.chrome.starter import Starter
from solitaire_gui.chrome.status import Status
from solitaire_gui.chrome.transfers import Transfers
from solitaire_gui.first_game import Wishes, first_game
from solitaire_gui.names import rules_name
from solitaire_gui.play.helpers import Helpers
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.play.session import Session
from solitaire_gui.play.voice import Voice
from solitaire_gui.table.accessibility import make_accessible
from solitaire_gui.table.marks import Mark
from solitaire_gui.table.view import TableView


class Window(QMainWindow):
    """Hosts any variant. Raises a SolitaireError if the wishes cannot be met."""

    def __init__(self, wishes: Wishes, folder: Path) -> None:
        super().__init__()
        self.voice = voice = Voice(self)
        self.notices = Notices()
        self.notices.setParent(self)
        voice.warned.connect(self.notices.add)
        self.preferences = preferences = Preferences(SettingsFile(folder, voice.warn), self)
        registry = Registry(wishes.plugins)
        self._store = store = Store(folder, voice.warn)
        try:
            first = first_game(wishes, preferences.now.variant, registry, store, voice.warn)
        except BaseException:
            store.close()
            raise
        self.session = session = Session(first.sitting, store, preferences, voice)
        self.helpers = helpers = Helpers(session, registry.files, preferences, voice)
        self.view = TableView(session, preferences, voice, self)
        self.starter = Starter(session, registry, store, helpers.dealer, voice, self)
        self._transfers = Transfers(session, self.starter, voice, self)
        self._dialogs = DialogOpener(
            session, registry, store, self.starter, preferences, voice, self
        )
        self.commands = Commands(self)
        self.scoreboard = Scoreboard(session, preferences)
        self.status = Status(session, helpers.watch, voice)
        self._arrange()
        self._connect_commands()
        self._connect_parts()
        Herald(self.view, helpers, self.commands, preferences, voice)
        self._placement = Placement(self, preferences)
        make_accessible(self.view, voice)
        self._show_game()
        self._enable_commands()
        self._dialogs.tell_problems()
        QTimer.singleShot(0, self, partial(self._settle_in, first.is_random))

    def _arrange(self) -> None:
        fill_menus(self.menuBar(), self.commands)
        header = QHBoxLayout()
        header.addWidget(toolbar(self.commands), 1)
        header.addWidget(self.scoreboard)
        centre = QWidget()
        self.setCentralWidget(centre)
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(header)
        column.addWidget(self.notices)
        column.addWidget(self.view, 1)
        self.notices.setVisible(bool(self.notices.texts))
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        self.view.setFocus()

    def _connect_commands(self) -> None:
        c, session, helpers = self.commands, self.session, self.helpers
        dialogs, transfers, change = self._dialogs, self._transfers, self.preferences.change
        effects: dict[QAction, Callable[[], object]] = {
            c.new_game: self.starter.new_game,
            c.restart: session.restart,
            c.choose_game: dialogs.choose_game,
            c.choose_deal: dialogs.choose_deal,
            c.daily_deal: self.starter.daily,
            c.options: dialogs.options,
            c.open: transfers.ask_to_open,
            c.export: transfers.ask_to_export,
            c.statistics: dialogs.statistics,
            c.quit: self.close,
            c.undo: session.undo,
            c.redo: session.redo,
            c.finish: session.finish,
            c.pause: lambda: session.pause(not session.paused),
            c.copy: transfers.copy,
            c.paste: transfers.paste,
            c.hint: helpers.hinter.hint,
            c.verdict: helpers.watch.ask,
            c.watch: lambda: change(show_verdict=c.watch.isChecked()),
            c.rewind: helpers.rewinder.rewind,
            c.solution: helpers.demonstration.start,
            c.fair_play: lambda: change(fair_play=c.fair_play.isChecked()),
            c.settings: dialogs.settings,
            c.full_screen: lambda: self._placement.set_full_screen(c.full_screen.isChecked()),
            c.rules: dialogs.rules,
            c.controls: dialogs.controls,
            c.about: dialogs.about,
        }
        for action, effect in effects.items():
            action.triggered.connect(partial(self._obey, effect))

    def _connect_parts(self) -> None:
        helpers, view = self.helpers, self.view
        self.session.switched.connect(self._show_game)
        self.session.changed.connect(self._enable_commands)
        self.preferences.changed.connect(self._enable_commands)
        helpers.hinter.hinted.connect(partial(view.point_out, Mark.HINT))
        helpers.rewinder.blamed.connect(partial(view.point_out, Mark.MISTAKE))
        view.touched.connect(helpers.give_way)

    def _settle_in(self, may_deal_again: bool) -> None:
        """The work that can wait until the table is showing."""
        with self.voice.reporting():
            if may_deal_again and self.helpers.dealer.is_choosy:
                self.starter.deal_next(self.session.rules)
            self.helpers.start()

    def _obey(self, effect: Callable[[], object], _checked: bool = False) -> None:
        self.view.pointer.cancel()
        with self.voice.reporting():
            effect()

    def _show_game(self) -> None:
        self.setWindowTitle(plain.title(rules_name(self.session.rules)))
        self.preferences.change(variant=self.session.rules.variant.id)

    def _enable_commands(self) -> None:
        c, session, line = self.commands, self.session, self.session.line
        settings, can_finish = self.preferences.now, False
        # An Undo that a hook forbids stays on offer, so that the player learns the reason.
        c.undo.setEnabled(line.cursor > 0 or line.jumped_from is not None)
        c.redo.setEnabled(line.cursor < len(line.turns))
        c.restart.setEnabled(line.cursor > 0)
        with self.voice.reporting():
            can_finish = bool(finish_moves(session.rules, session.state))
        in_play = not session.paused and not session.is_won
        c.finish.setEnabled(in_play and can_finish)
        c.hint.setEnabled(in_play)
        c.pause.setEnabled(not session.is_won)
        c.pause.setChecked(session.paused)
        for action in (c.verdict, c.solution):
            action.setEnabled(in_play and not settings.fair_play)
        c.rewind.setEnabled(in_play and not settings.fair_play and line.cursor > 0)
        c.watch.setEnabled(not settings.fair_play)
        c.watch.setChecked(self.helpers.watch.on)
        c.fair_play.setChecked(settings.fair_play)
        c.full_screen.setChecked(settings.full_screen)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self.commands.colour_icons()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.session.set_out_of_sight(self.isMinimized())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            # Accepting a proposed move would let a file manager delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._obey(lambda: self._transfers.take(event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.helpers.close()
        self._placement.remember()
        self.session.set_out_of_sight(True)
        self._store.close()
        super().closeEvent(event)
