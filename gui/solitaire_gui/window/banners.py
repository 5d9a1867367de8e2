"""The panel over the table or under it, and which one the state of play calls for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QPushButton, QWidget

from solitaire_core.values.words import clock_text, tr
from solitaire_gui import widgets
from solitaire_gui.advice.dealer import Dealer
from solitaire_gui.advice.demonstration import Demonstration
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.table.view import TableView
from solitaire_gui.window.starter import Starter

_MOST_BUTTONS = 3
_STYLE = """
    Banner { background: rgba(14, 20, 26, 228); border: 1px solid #55ffffff; border-radius: 12px; }
    QLabel { color: white; }
    QPushButton {
        color: white; background: #33ffffff; border: 2px solid transparent; border-radius: 7px;
        padding: 5px 12px; outline: none;
    }
    QPushButton:hover { background: #55ffffff; }
    QPushButton#first { color: #2b2100; background: #ffd23f; font-weight: bold; }
    QPushButton#first:hover { background: #ffe07a; }
    QPushButton:focus { border-color: white; }
"""
_DOCKED_STYLE = "Banner { background: #18212a; border: none; border-radius: 0; }"


@dataclass(frozen=True)
class Announcement:
    """What a banner says. A `large` one stands in the middle of the table, any other at its foot.

    One that shows while cards are in play is `docked` below the table, where it hides none.
    """

    heading: str
    text: str
    buttons: Sequence[tuple[str, Callable[[], object]]]
    large: bool = True
    docked: bool = False


class Banner(QFrame):
    """A heading, a line of text and buttons, which stay the same widgets and so keep the focus."""

    def __init__(self, table: QWidget, docked: bool) -> None:
        super().__init__(table)
        self._table, self._docked = table, docked
        self.announcement: Announcement | None = None
        self._heading, self._text = widgets.label(), widgets.label()
        self.buttons = [QPushButton(autoDefault=True) for _ in range(_MOST_BUTTONS)]
        self.buttons[0].setObjectName("first")
        self._layout, row = QBoxLayout(QBoxLayout.Direction.TopToBottom, self), QHBoxLayout()
        for part in (self._heading, self._text):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self._layout.addWidget(part)
        self._layout.addLayout(row)
        self._layout.setSpacing(10)
        for index, button in enumerate(self.buttons):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.clicked.connect(partial(self._click, index))
            row.addWidget(button)
        self.setStyleSheet(_STYLE + _DOCKED_STYLE * docked)
        if docked:
            self._layout.insertStretch(0)
            self._layout.addStretch()

    def put_up(self, announcement: Announcement) -> None:
        """Show an announcement in place of the last."""
        self.announcement = announcement
        font = self.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * (2.3 if announcement.large else 1.2))
        font.setBold(True)
        self._heading.setFont(font)
        self._heading.setText(announcement.heading)
        self._text.setText(announcement.text)
        self._text.setVisible(bool(announcement.text))
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(announcement.buttons))
        for button, (text, _) in zip(self.buttons, announcement.buttons, strict=False):
            button.setText(text)
        ways = QBoxLayout.Direction
        self._layout.setDirection(ways.TopToBottom if announcement.large else ways.LeftToRight)
        self._layout.setContentsMargins(*((28, 18) * 2 if announcement.large else (16, 8, 8, 8)))
        self.show()
        if not self._docked:
            self._float(announcement.large)

    def take_down(self) -> None:
        """Show nothing, and give the keys back to the table."""
        if any(button.hasFocus() for button in self.buttons):
            self._table.setFocus()
        self.announcement = None
        self.hide()

    def _float(self, large: bool) -> None:
        self._layout.activate()
        self.adjustSize()
        spare = self._table.size() - self.size()
        self.move(QPoint(spare.width() // 2, spare.height() // 2 if large else spare.height() - 10))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def _click(self, index: int, _checked: bool = False) -> None:
        if self.announcement:
            self.announcement.buttons[index][1]()


class Banners(QObject):
    """Announces a pause, a wait, a solution, a replay, a win, a dead end and Finish.

    A docked banner goes at the foot of `column`.
    """

    def __init__(
        self,
        view: TableView,
        column: QBoxLayout,
        commands: Mapping[str, QAction],
        starter: Starter,
        dealer: Dealer,
        demonstration: Demonstration,
        preferences: Preferences,
        messages: Messages,
    ) -> None:
        super().__init__(view)
        self._view, self._game, self._session = view, view.game, view.session
        self._column, self._commands, self._starter = column, commands, starter
        self._dealer, self._demonstration = dealer, demonstration
        self._preferences, self._messages = preferences, messages
        self._banners: dict[bool, Banner] = {}
        self._announcement: Announcement | None = None
        self._could_finish = False
        for signal in (view.game.updated, dealer.changed, demonstration.changed):
            signal.connect(self._refresh)
        view.caught_up.connect(self._refresh)
        view.resized.connect(self._refresh)
        view.key_unused.connect(self._take_key)

    def _refresh(self) -> None:
        before = self._announcement
        with self._messages.reporting():
            self._announcement = self._choose_announcement()
        announcement = self._announcement
        self._view.cover(self._dealer.waiting)
        for docked, banner in self._banners.items():
            if announcement is None or announcement.docked != docked:
                banner.take_down()
        if announcement:
            self._put_up(
                announcement, is_news=before is None or before.heading != announcement.heading
            )
        self._mention_finish()

    def _put_up(self, announcement: Announcement, is_news: bool) -> None:
        if announcement.docked not in self._banners:
            self._banners[announcement.docked] = Banner(self._view, announcement.docked)
            if announcement.docked:
                self._column.addWidget(self._banners[True])
        banner = self._banners[announcement.docked]
        banner.put_up(announcement)
        if is_news:
            self._messages.announce(f"{announcement.heading} {announcement.text}".strip())
            if announcement.docked and self._demonstration.moves:
                banner.buttons[0].setFocus()

    def _mention_finish(self) -> None:
        could, self._could_finish = self._could_finish, self._commands["finish"].isEnabled()
        if self._could_finish and not could and not self._messages.text:
            self._messages.say(tr("Every card can go home now. Finish (F) sends them there"))

    def _take_key(self, key: int) -> None:
        if self._announcement and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._announcement.buttons[0][1]()
        elif key == Qt.Key.Key_Escape:
            self._dealer.give_up()

    def _choose_announcement(self) -> Announcement | None:
        session, dealer = self._session, self._dealer
        if self._game.paused:
            return Announcement(tr("Paused"), "", [(tr("Resume"), self._commands["pause"].trigger)])
        if dealer.waiting:
            buttons = [(tr("Take any deal"), dealer.take_any), (tr("Cancel"), dealer.give_up)]
            return Announcement(tr("Shuffling…"), tr("Looking for a winnable deal"), buttons)
        if self._demonstration.moves:
            return self._solution()
        if self._game.is_visit:
            return self._replay()
        if session.line.is_won:
            return self._win() if self._view.celebration.showing else None
        return None if session.rules.legal_moves(session.state) else self._dead_end()

    def _replay(self) -> Announcement:
        go_back: Callable[[], None] = partial(self._starter.switch, self._session.rules.variant.id)
        buttons = [
            (tr("Next move"), self._commands["redo"].trigger),
            (tr("Back to my game"), go_back),
        ]
        return Announcement(
            tr("Replay"), tr("Moves here are not saved"), buttons, large=False, docked=True
        )

    def _solution(self) -> Announcement:
        shown = self._demonstration
        left = tr("Moves to go: {count}").format(count=len(shown.moves))
        first = (tr("Pause"), shown.hold) if shown.playing else (tr("Play"), shown.resume)
        buttons = [first, (tr("Step"), shown.step), (tr("Take over"), shown.stop)]
        return Announcement(tr("Solution"), left, buttons, large=False, docked=True)

    def _win(self) -> Announcement:
        line, commands = self._session.line, self._commands
        facts = [tr("Moves: {count}").format(count=line.cursor)]
        if self._preferences.now.show_clock:
            facts.append(tr("Time: {time}").format(time=clock_text(self._game.clock.seconds)))
        if line.score is not None:
            facts.append(tr("Score: {score}").format(score=line.score))
        heading = tr("Won, with help") if self._session.record.helped else tr("You won!")
        buttons = [
            (tr("New game"), commands["new_game"].trigger),
            (tr("Statistics"), commands["statistics"].trigger),
        ]
        return Announcement(heading, "  ·  ".join(facts), buttons)

    def _dead_end(self) -> Announcement:
        commands = self._commands
        offers = {
            tr("Undo"): commands["undo"],
            tr("Restart"): commands["restart"],
            tr("New game"): commands["new_game"],
        }
        buttons = [(text, action.trigger) for text, action in offers.items() if action.isEnabled()]
        return Announcement(tr("No moves left"), "", buttons, large=False)
