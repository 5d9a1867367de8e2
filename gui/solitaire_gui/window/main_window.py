"""The main window, which makes every part and hands each what it uses."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.plugins.added import AddedFolder, is_game_file
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.settings import SettingsFile
from solitaire_core.storage.store import Store
from solitaire_core.values.language import tr
from solitaire_gui import look, widgets
from solitaire_gui.advice.adviser import Adviser
from solitaire_gui.advice.dead_ends import DeadEndWatch
from solitaire_gui.advice.dealer import Dealer
from solitaire_gui.advice.detours import Detour
from solitaire_gui.advice.guide import Guide
from solitaire_gui.advice.preparation import Preparation
from solitaire_gui.advice.reviewer import Reviewer
from solitaire_gui.advice.solver_client import SolverClient
from solitaire_gui.advice.verdicts import StandingVerdict
from solitaire_gui.names import rules_name
from solitaire_gui.play import days
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.sound.listener import Sounds
from solitaire_gui.sound.samples import Sound
from solitaire_gui.table.accessibility import make_accessible
from solitaire_gui.table.bubble import Bubble
from solitaire_gui.table.marks import Mark
from solitaire_gui.table.view import TableView
from solitaire_gui.themes.chosen_deck import deck_fault
from solitaire_gui.window.added_games import AddedGames
from solitaire_gui.window.announcer import Announcer
from solitaire_gui.window.bars import Notices, Scoreboard, Status, Toolbar, VerdictLabel
from solitaire_gui.window.challenges import Challenges, ChallengeSign
from solitaire_gui.window.commands import Commands, command_table
from solitaire_gui.window.consent import Consent
from solitaire_gui.window.dialog_opener import DialogOpener
from solitaire_gui.window.first_game import LaunchOptions, first_game
from solitaire_gui.window.game_files import GameFile, GameFiles
from solitaire_gui.window.lessons import Lessons
from solitaire_gui.window.placement import Placement
from solitaire_gui.window.plugin_watch import PluginWatch, Reloader, echo
from solitaire_gui.window.reviews import Reviews
from solitaire_gui.window.side_panels import SidePanels
from solitaire_gui.window.starter import Starter
from solitaire_gui.window.transfers import Transfers


class Window(QMainWindow):
    """Hosts any variant. Raises a SolitaireError if it cannot open what was asked for."""

    def __init__(self, launch: LaunchOptions, folder: Path) -> None:
        super().__init__()
        self.messages = messages = Messages(self)
        self.notices = Notices(self)
        messages.warned.connect(self.notices.add)
        if launch.watch:
            messages.warned.connect(echo)
        self._offered: GameFile | None = None
        if launch.file and is_game_file(launch.file):
            self._offered, launch = GameFile.read(launch.file), replace(launch, file=None)
        self.registry = Registry(launch.plugins, folder=(added := AddedFolder(folder)))
        self.preferences = preferences = Preferences(SettingsFile(folder, messages.warn), self)
        self.store = Store(folder, messages.warn, days.today)
        try:
            self._first = first_game(
                launch, preferences.now.variant, self.registry, self.store, messages.warn
            )
        except BaseException:
            self.store.close()
            raise
        self.game = CurrentGame(self._first.record, self.store, preferences)
        with messages.reporting():
            self.game.session.begin(self._first.record)
        self.placement = Placement(self, preferences)
        self.placement.restore()
        self._dress()
        self._add_table()
        self._add_advice()
        self._add_starters(launch)
        self._add_files(added)
        self._add_commands()
        self._arrange()
        preferences.changed.connect(self._dress)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._dress)
        self._watch = self._watch_plugins(launch) if launch.watch else None

    def start(self) -> None:
        """Once the window shows, begin the work that the settings and the launch ask for."""
        self._remember_variant()
        self._check_deck()
        self.added.tell_problems()
        with self.messages.reporting():
            if self._first.is_random and self.dealer.is_choosy:
                self.starter.deal_next(self.game.session.rules)
            self._standing_verdict.follow_settings()
            self._dead_ends.check()
            self.dealer.stock_up()
            self._preparation.follow_rules()
            if self._first.waiting:
                self.starter.take_up(self._first.waiting)
            if self._offered:
                self._game_files.offer(self._offered)

    def _add_table(self) -> None:
        """The listeners to the game's changes: speech, then animation, then sound."""
        session = self.game.session
        self.game.changed.connect(lambda change: self.messages.tell_change(session.line, change))
        self.view = TableView(self.game, self.preferences, self.messages, self)
        self.bubble = Bubble(self.view, self.messages)
        make_accessible(self.view, self.messages)
        self.sounds = Sounds(self.game, self.preferences)
        self.view.lifted.connect(partial(self.sounds.play, Sound.LIFT))
        self.view.celebrated.connect(partial(self.sounds.play, Sound.WIN))
        self.game.changed.connect(self._follow_game)
        self._show_title()

    def _add_advice(self) -> None:
        game, preferences, messages = self.game, self.preferences, self.messages
        self.solver = client = SolverClient(self.registry.files, messages)
        self.adviser = Adviser(game=game, client=client, preferences=preferences, messages=messages)
        self.dealer = Dealer(game=game, client=client, preferences=preferences, messages=messages)
        self._standing_verdict = StandingVerdict(
            game=game, client=client, preferences=preferences, messages=messages
        )
        self._dead_ends = DeadEndWatch(game=game, client=client, messages=messages)
        self._preparation = Preparation(game=game, client=client)
        self.reviewer = Reviewer(
            game=game, client=client, hindsight=self.store.hindsight, messages=messages
        )
        detour = Detour(game=game, client=client, preferences=preferences, messages=messages)
        self.guide = Guide(game=game, reviewer=self.reviewer, detour=detour, messages=messages)
        self.guide.pointed.connect(self.view.annotate)
        self.adviser.hinted.connect(partial(self.view.point_out, Mark.HINT))
        self.adviser.blamed.connect(partial(self.view.point_out, Mark.MISTAKE))
        self.adviser.withdrawn.connect(lambda: self.view.marks.clear(Mark.HINT))
        self.view.touched.connect(self.adviser.give_way)

    def _add_starters(self, launch: LaunchOptions) -> None:
        """The parts that put another game on the table."""
        game, registry, store = self.game, self.registry, self.store
        preferences, messages = self.preferences, self.messages
        self.starter = starter = Starter(
            game=game,
            registry=registry,
            store=store,
            dealer=self.dealer,
            preferences=preferences,
            messages=messages,
            parent=self,
        )
        self._consent = Consent(game=game, preferences=preferences, messages=messages, parent=self)
        self._lessons = Lessons(
            game=game,
            registry=registry,
            starter=starter,
            preferences=preferences,
            messages=messages,
            parent=self,
            is_game_asked_for=bool(launch.deal or launch.file or self._offered),
        )
        self._reviews = Reviews(
            game=game,
            registry=registry,
            store=store,
            starter=starter,
            consent=self._consent,
            preferences=preferences,
            messages=messages,
            parent=self,
        )
        self._challenges = Challenges(
            game=game,
            registry=registry,
            store=store,
            solver=self.solver,
            preferences=preferences,
            messages=messages,
            parent=self,
        )

    def _add_files(self, folder: AddedFolder) -> None:
        """The parts that take files in and give them out."""
        game, starter, messages = self.game, self.starter, self.messages
        self.added = AddedGames(
            folder=folder,
            registry=self.registry,
            store=self.store,
            game=game,
            starter=starter,
            solver=self.solver,
            dealer=self.dealer,
            messages=messages,
        )
        self._game_files = GameFiles(added=self.added, messages=messages, parent=self)
        self._transfers = Transfers(
            game=game, starter=starter, game_files=self._game_files, messages=messages, parent=self
        )

    def _add_commands(self) -> None:
        game, preferences, messages = self.game, self.preferences, self.messages
        dialogs = DialogOpener(
            session=game.session,
            registry=self.registry,
            store=self.store,
            starter=self.starter,
            added=self.added,
            game_files=self._game_files,
            reviews=self._reviews,
            challenges=self._challenges,
            solver=self.solver,
            preferences=preferences,
            messages=messages,
            parent=self,
        )
        self._table_row = QHBoxLayout()
        self.panels = SidePanels(self.view, self._table_row, self.guide, self._reviews, messages)
        table = command_table(
            game=game,
            starter=self.starter,
            dialogs=dialogs,
            transfers=self._transfers,
            adviser=self.adviser,
            consent=self._consent,
            reviews=self._reviews,
            lessons=self._lessons,
            panels=self.panels,
            preferences=preferences,
            placement=self.placement,
            close=self.close,
        )
        self.commands = Commands(table, self, self._obey)
        game.updated.connect(self._offer_commands)
        preferences.changed.connect(self._offer_commands)
        self._offer_commands()

    def _arrange(self) -> None:
        self.scoreboard = Scoreboard(self.game, self.preferences)
        header = QHBoxLayout()
        header.addWidget(Toolbar(self.commands.toolbar_groups()), 1)
        header.addWidget(self.scoreboard)
        centre = QWidget()
        self.setCentralWidget(centre)
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(header)
        column.addWidget(self.notices)
        self._table_row.addWidget(self.view, 7)
        column.addLayout(self._table_row, 1)
        self.status = Status(self.game, self.messages)
        self.verdict = VerdictLabel(self._standing_verdict)
        self.status.insertPermanentWidget(1, self.verdict)
        self.challenge_sign = ChallengeSign(self.game, self.commands["leave_daily"])
        self.status.addPermanentWidget(self.challenge_sign)
        self.setStatusBar(self.status)
        Announcer(
            view=self.view,
            column=column,
            commands=self.commands,
            store=self.store,
            registry=self.registry,
            lessons=self._lessons,
            dealer=self.dealer,
            demonstration=self.adviser.demonstration,
            preferences=self.preferences,
            messages=self.messages,
        )
        self.setAcceptDrops(True)
        self.view.setFocus()

    def _watch_plugins(self, launch: LaunchOptions) -> PluginWatch:
        awaited = launch if self._first.stands_in else None
        self._reloader = Reloader(
            registry=self.registry,
            store=self.store,
            game=self.game,
            starter=self.starter,
            solver=self.solver,
            dealer=self.dealer,
            messages=self.messages,
            awaited=awaited,
        )
        watch = PluginWatch(self.registry.files, self)
        watch.saved.connect(self.notices.clear)
        watch.saved.connect(self._reloader.reload)
        return watch

    def _dress(self) -> None:
        look.apply(self.preferences.now.appearance, self.size())

    def _check_deck(self) -> None:
        """Settings lets no damaged deck be chosen, but a file may have changed since."""
        if fault := deck_fault(self.preferences.now):
            # Translators: {fault} is "The deck {file} cannot be used: {cause}".
            words = tr("{fault}. The built-in deck takes its place.")
            self.messages.warn(words.format(fault=fault))

    def _obey(self, effect: Callable[[], object]) -> None:
        self.view.pointer.cancel()
        self.view.concerned = []
        with self.messages.reporting():
            effect()

    def _follow_game(self, change: Change) -> None:
        if change.kind is ChangeKind.DEAL:
            self._show_title()
            self._remember_variant()

    def _show_title(self) -> None:
        self.setWindowTitle(widgets.title(rules_name(self.game.session.rules)))

    def _remember_variant(self) -> None:
        if not self.game.visit:
            self.preferences.change(variant=self.game.session.rules.variant.id)

    def _offer_commands(self) -> None:
        with self.messages.reporting():
            self.commands.offer()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange:
            self.game.set_out_of_sight(self.isMinimized())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dress()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            _accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        self._obey(partial(self._transfers.take, event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._watch:
            self._watch.timer.stop()
        self.adviser.give_way()
        self.reviewer.keep()
        self.solver.close()
        self.sounds.close()
        self.placement.remember()
        self.game.set_out_of_sight(True)
        self.store.close()
        super().closeEvent(event)


def _accept_as_copy(event: QDropEvent) -> None:
    """Accepting a proposed move would let a file manager delete the file."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()
