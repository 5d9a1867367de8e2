"""The game on the table: its session, its clock and its save."""

from datetime import date
from enum import Enum, auto
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from solitaire_core.play.record import GameRecord
from solitaire_core.play.session import Change, ChangeKind, Session
from solitaire_core.storage.store import Store
from solitaire_core.values.language import tr
from solitaire_gui.play.preferences import Preferences

_SECONDS_BETWEEN_CLOCK_SAVES = 5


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


class Visit(Enum):
    """Why the table shows something other than the player's game. A visit is never saved."""

    REPLAY = auto()
    REVIEW = auto()
    LESSON = auto()


class CurrentGame(QObject):
    """The session's listener: it saves each `Change`, and passes it on as `changed`.

    `updated` follows that, and a pause too. `own` is the player's game, during a visit too.
    `lesson` is the index of the one last visited. `why_stuck` is None, but at a dead end.
    """

    changed = Signal(object)
    updated = Signal()
    helped = Signal()
    stuck_changed = Signal()

    def __init__(self, record: GameRecord, store: Store, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._store, self._preferences, self.own = store, preferences, record
        self.session = Session(record, self._follow)
        self.session.keeps_redo = True
        self.clock = Clock(self)
        self.clock.reset(record.seconds)
        self.clock.ticked.connect(self._save_clock)
        self.visit: Visit | None = None
        self.lesson = 0
        self.why_stuck: list[str] | None = None
        self.paused = self._under_way = self._out_of_sight = False
        preferences.changed.connect(self._follow_settings)
        self._follow_settings()

    @property
    def is_stuck(self) -> bool:
        """Whether the position is known to be a dead end."""
        return self.why_stuck is not None

    @property
    def challenge(self) -> date | None:
        """The day whose challenge is being played, if one is."""
        return None if self.visit else self.own.day

    @property
    def is_unhelped(self) -> bool:
        """Whether help would now leave its mark on the game."""
        record = self.session.record
        return not (record.helped or self.visit or record.line.is_won)

    def switch_to(
        self, record: GameRecord, *, is_new: bool = False, visit: Visit | None = None
    ) -> None:
        """Put another game on the table. A new one replaces the saved one of its `Series`."""
        self.save()
        if self.session.rules is not record.line.rules:
            self.session.rules.forget_answers()  # The store keeps every game that is left.
        if is_new:
            self._store.begin(record)
        self.visit, self.own = visit, self.own if visit else record
        self._lock(visit is Visit.REVIEW)
        self._follow_settings()
        self.session.begin(record)

    def branch_to(self, record: GameRecord, *, may_move: bool) -> None:
        """In a review, show another line of the same game."""
        self._lock(not may_move)
        self.session.branch_to(record)

    def end_visit(self) -> None:
        """Bring back the player's game."""
        self.switch_to(self.own)

    def mark_helped(self) -> None:
        """Note that the solver has told the player something about this game."""
        if self.is_unhelped:
            self.session.record.helped = True
            self.save()
            self.helped.emit()

    def note_hint(self) -> None:
        """Note that the player has been shown a hint, which is no help."""
        self.session.record.note_hint()
        self.save()

    def set_stuck(self, why: list[str] | None) -> None:
        """Stop the clock at a dead end, which may have plain reasons. With None, let it go on."""
        if why != self.why_stuck:
            self.why_stuck = why
            self._run_clock()
            self.stuck_changed.emit()

    def pause(self, paused: bool) -> None:
        """Stop or restart the clock at the player's wish."""
        self.paused = paused
        self._run_clock()
        self.updated.emit()

    def set_out_of_sight(self, out_of_sight: bool) -> None:
        """Stop the clock while the window is minimised."""
        self._out_of_sight = out_of_sight
        self._run_clock()

    def save(self) -> None:
        """Store the game as it stands."""
        if not self.visit:
            self.session.record.seconds = self.clock.seconds
            self._store.save(self.session.record)

    def _lock(self, is_locked: bool) -> None:
        # Translators: "Play on from here" is a button.
        lock = tr("This is a review. To move cards, choose Play on from here")
        self.session.lock = lock if is_locked else None

    def _follow(self, change: Change) -> None:
        # A resumed game's clock waits for the player, as a new one's does.
        self._under_way, self.paused = change.kind is not ChangeKind.DEAL, False
        if not self._under_way:
            self.clock.reset(self.session.record.seconds)
        if self._under_way or change.turns:
            self._run_clock()
        self.changed.emit(change)
        self.updated.emit()

    def _follow_settings(self) -> None:
        self.session.auto_play = self._preferences.now.auto_play and not self.visit

    def _run_clock(self) -> None:
        is_over = self.is_stuck or self.visit is Visit.REVIEW or self.session.line.is_won
        self.clock.run(self._under_way and not (self.paused or self._out_of_sight or is_over))
        self.save()

    def _save_clock(self) -> None:
        if int(self.clock.seconds) % _SECONDS_BETWEEN_CLOCK_SAVES == 0:
            self.save()
