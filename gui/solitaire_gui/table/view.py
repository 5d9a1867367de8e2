"""The widget that shows the table and takes the player's input."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from solitaire_core import Action
from solitaire_core.hints.memory import Place
from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.values.language import tr
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.table.celebration import Celebration
from solitaire_gui.table.images import felt_pixmap
from solitaire_gui.table.keyboard import Keyboard
from solitaire_gui.table.marks import Mark, Marks
from solitaire_gui.table.pointer import Pointer
from solitaire_gui.table.scene import Table
from solitaire_gui.table.spots import Spot, spot_in_sight
from solitaire_gui.table.taps import Taps
from solitaire_gui.themes.chosen_deck import chosen_deck

_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class TableView(QGraphicsView):
    """Each game gets a new table, so nothing of an earlier one can linger.

    `touched` says that the player has pressed a button or a key on the table, `cursor_moved`
    that the keyboard's cursor is on another card, and `caught_up` that the cards are at rest.
    `key_unused` gives a key that was pressed while the table had no cards to play. `lifted`
    says that cards were picked up, `celebrated` that a win's wreath has begun, and `escaped` that
    Esc was pressed with nothing in hand. `concerned` are the cards last touched or pointed out.
    """

    touched = Signal()
    cursor_moved = Signal()
    caught_up = Signal()
    resized = Signal()
    key_unused = Signal(int)
    lifted = Signal()
    celebrated = Signal()
    escaped = Signal()

    concerned: list[Spot]

    def __init__(
        self, game: CurrentGame, preferences: Preferences, messages: Messages, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.game, self.session = game, game.session
        self._preferences, self._messages = preferences, messages
        # Translators: the card table, as a screen reader names it.
        self.setAccessibleName(tr("Table"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setMinimumSize(480, 180)
        self.setAcceptDrops(False)
        self.setInteractive(False)
        # Handed a QWidget that Qt has made, PySide would first load every widget class.
        self.setViewport(QWidget())
        self.viewport().setMouseTracking(True)
        self._is_covered = False
        # Qt's own cache is made anew for each scene, and blocks so large fragment the heap.
        self._felt = lru_cache(1)(felt_pixmap)
        self._set_table()
        game.changed.connect(self._follow)
        game.updated.connect(self._show_cards)
        preferences.changed.connect(self._restyle)

    def point_out(self, mark: Mark, action: Action) -> None:
        """Show an action on the table, with its cards and an arrow."""
        self.pointer.cancel()
        self.keyboard.let_go()
        self.marks.point_out(mark, action)
        self.concerned = self.marks.spots(mark)

    def annotate(self, arrows: Iterable[tuple[Mark, Action]], places: Iterable[Place]) -> None:
        """Show a review's actions and the cards that it names, in place of the last ones."""
        self.marks.clear(Mark.PLAYED, Mark.MISTAKE, Mark.HINT, Mark.CAUSE)
        for mark, action in arrows:
            self.point_out(mark, action)
        self.marks.put(Mark.CAUSE, [spot_in_sight(self.table.state, *place) for place in places])

    def press_on(self, spot: Spot) -> None:
        """Act on a card or a pile as Enter would, for a screen reader."""
        with self._playing():
            if self._takes_input():
                self.concerned = [spot]
                self.keyboard.press_on(spot)

    def cover(self, is_covered: bool) -> None:
        """Take the cards out of sight and out of reach, or bring them back."""
        self._is_covered = is_covered
        self._show_cards()

    def _set_table(self) -> None:
        session = self.session
        self.table = Table(session.rules, session.state, self._preferences.now, self)
        self.table.caught_up.connect(self._catch_up)
        self.marks = Marks(self.table)
        taps = Taps(session, self.table, self.marks, self._messages)
        self.pointer = Pointer(session, self.table, self.marks, taps)
        self.keyboard = Keyboard(session, self.table, self.marks, taps, self._messages)
        self.celebration = Celebration(self.table)
        self._look: object = None
        self.concerned = []
        self.setScene(self.table)

    def _replace_table(self, change: Change) -> None:
        self.table.discard()
        self._set_table()
        self._restyle()
        if len(change.turns) == self.session.line.cursor:
            self.table.deal(self.session.line.start, change.steps)

    def _restyle(self) -> None:
        settings, size, ratio = self._preferences.now, self.size(), self.devicePixelRatioF()
        deck = chosen_deck(settings).key
        layout = settings.layout_of(self.session.rules.variant.id)
        look = (size, ratio, deck, settings.felt, settings.animation, layout, settings.dim)
        if self._look == look or not self.isVisible():
            return
        self._look = look
        self.pointer.cancel()
        self.table.lay_out(QSizeF(size), ratio, settings)
        self.marks.redraw()
        self.viewport().update()
        self._celebrate(animate=False)
        self.caught_up.emit()

    def _follow(self, change: Change) -> None:
        if change.kind is ChangeKind.DEAL:
            self._replace_table(change)
            return
        self.celebration.stop()
        self.pointer.cancel()
        self.marks.clear(*Mark)
        self.concerned = []
        self.table.show(change.steps)
        self.keyboard.follow_game()

    def _catch_up(self) -> None:
        if not self.celebration.showing:
            self._celebrate(animate=True)
        self.caught_up.emit()

    def _celebrate(self, animate: bool) -> None:
        with self._messages.reporting():
            if self.session.line.is_won and not self.session.lock:
                self.celebration.start(animate)
                if animate:
                    self.celebrated.emit()

    def _show_cards(self) -> None:
        is_hidden = self.game.paused or self._is_covered
        if is_hidden:
            self.pointer.cancel()
        self.table.root.setVisible(not is_hidden)

    @contextmanager
    def _playing(self) -> Iterator[None]:
        """Wrap an input: report what the rules refuse, and say if the cursor has moved."""
        cursor, held = self.keyboard.cursor, self.marks.spots(Mark.HELD)
        if not self.game.paused:
            self.touched.emit()
        with self._messages.reporting():
            yield
        if self.keyboard.cursor != cursor:
            self.cursor_moved.emit()
        if self.marks.spots(Mark.HELD) not in ([], held):
            self.lifted.emit()

    def _takes_input(self) -> bool:
        """A paused table wakes at a touch, and does nothing more. A won one has no cards."""
        if self.game.paused:
            self.game.pause(False)
            return False
        return not (self.celebration.showing or self._is_covered)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        felt = self._felt(self.size(), self.devicePixelRatioF(), self._preferences.now.felt)
        painter.drawPixmap(0, 0, felt)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.Show):
            self._restyle()
        elif event.type() == QEvent.Type.Leave:
            self.pointer.leave()
        return handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        super().resizeEvent(event)
        self.resized.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A dialog or another window may take the release of a button with it.
        self.pointer.cancel()
        super().focusOutEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press(event, is_second_click=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._press(event, is_second_click=True)

    def _press(self, event: QMouseEvent, is_second_click: bool) -> None:
        with self._playing():
            if self._takes_input():
                self.keyboard.give_way()
                point, ms = event.position(), event.timestamp()
                self.concerned = self._spots_at(point)
                self.pointer.press(event.button(), point, ms, is_second_click)

    def _spots_at(self, point: QPointF) -> list[Spot]:
        spot = self.table.geometry.spot_at(self.table.state, point)
        return [spot] if spot else []

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        was_dragging = self.pointer.is_dragging
        with self._messages.reporting():
            self.pointer.move(event.position())
        if self.pointer.is_dragging and not was_dragging:
            self.lifted.emit()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held = self.marks.spots(Mark.HELD)
        if self.pointer.is_dragging:
            self.concerned = self._spots_at(event.position()) + self.concerned
        with self._messages.reporting():
            self.pointer.release(event.position())
        if self.marks.spots(Mark.HELD) not in ([], held):
            self.lifted.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.modifiers() & _COMMAND_KEYS or not self.keyboard.handles(event.key()):
            event.ignore()
            return
        if event.key() == Qt.Key.Key_Escape and not self.marks.spots(Mark.TARGET):
            self.escaped.emit()
        with self._playing():
            self.pointer.cancel()
            was_paused = self.game.paused
            if self._takes_input():
                self.concerned = self.marks.spots(Mark.CURSOR) + self.marks.spots(Mark.HELD)
                self.keyboard.press(event.key())
            elif not was_paused:
                self.key_unused.emit(event.key())
