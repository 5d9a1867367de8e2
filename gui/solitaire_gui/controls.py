"""What each command does. The window shows before this and the solver's help are imported."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QAction

from solitaire_gui.chrome.dialog_opener import DialogOpener
from solitaire_gui.chrome.herald import Herald
from solitaire_gui.chrome.starter import Starter
from solitaire_gui.chrome.transfers import Transfers
from solitaire_gui.chrome.verdict_label import VerdictLabel
from solitaire_gui.play.helpers import Helpers
from solitaire_gui.table.marks import Mark
from solitaire_gui.window import Window


class Controls(QObject):
    """Connects a window to the rest of the program, for as long as the window lives."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        session, preferences, voice = window.session, window.preferences, window.voice
        self.helpers = helpers = Helpers(session, window.registry.files, preferences, voice)
        self.starter = Starter(window, helpers.dealer)
        self._transfers = Transfers(window, self.starter)
        self._dialogs = DialogOpener(window, self.starter)
        self.verdict = VerdictLabel(helpers.watch)
        window.status.insertPermanentWidget(1, self.verdict)
        Herald(window, helpers, self.starter)
        for action, effect in self._effects().items():
            action.triggered.connect(partial(self._obey, effect))
        self._connect_parts()
        self._remember_variant()
        self._dialogs.tell_problems()
        with voice.reporting():
            if window.first_game.is_random and helpers.dealer.is_choosy:
                self.starter.deal_next(session.rules)
            helpers.start()
            if window.first_game.waiting:
                self.starter.take_up(window.first_game.waiting)

    def _effects(self) -> dict[QAction, Callable[[], object]]:
        window, helpers, dialogs = self._window, self.helpers, self._dialogs
        c, session, change = window.commands, window.session, window.preferences.change
        return {
            c.new_game: self.starter.new_game,
            c.restart: session.restart,
            c.choose_game: dialogs.choose_game,
            c.choose_deal: dialogs.choose_deal,
            c.daily_deal: self.starter.daily,
            c.options: dialogs.options,
            c.open: self._transfers.ask_to_open,
            c.export: self._transfers.ask_to_export,
            c.statistics: dialogs.statistics,
            c.quit: window.close,
            c.undo: session.undo,
            c.redo: session.redo,
            c.finish: session.finish,
            c.pause: lambda: session.pause(not session.paused),
            c.copy: self._transfers.copy,
            c.paste: self._transfers.paste,
            c.hint: helpers.hinter.hint,
            c.verdict: helpers.watch.ask,
            c.watch: lambda: change(show_verdict=c.watch.isChecked()),
            c.rewind: helpers.rewinder.rewind,
            c.solution: helpers.demonstration.start,
            c.fair_play: lambda: change(fair_play=c.fair_play.isChecked()),
            c.settings: dialogs.settings,
            c.full_screen: lambda: window.placement.set_full_screen(c.full_screen.isChecked()),
            c.rules: dialogs.rules,
            c.controls: dialogs.controls,
            c.about: dialogs.about,
        }

    def _connect_parts(self) -> None:
        window, helpers, view = self._window, self.helpers, self._window.view
        helpers.hinter.hinted.connect(partial(view.point_out, Mark.HINT))
        helpers.rewinder.blamed.connect(partial(view.point_out, Mark.MISTAKE))
        view.touched.connect(helpers.give_way)
        window.session.switched.connect(self._remember_variant)
        window.dropped.connect(self._take_drop)
        window.closing.connect(helpers.close)

    def _obey(self, effect: Callable[[], object], _checked: bool = False) -> None:
        self._window.view.pointer.cancel()
        with self._window.voice.reporting():
            effect()

    def _take_drop(self, data: QMimeData) -> None:
        self._obey(partial(self._transfers.take, data))

    def _remember_variant(self) -> None:
        self._window.preferences.change(variant=self._window.session.rules.variant.id)
