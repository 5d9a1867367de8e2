"""The strips above and below the table: toolbar, scoreboard, notices and status line."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QStatusBar,
    QToolBar,
    QWidget,
)

from solitaire_core.values.language import tr, trn
from solitaire_core.values.words import clock_text
from solitaire_gui import look, widgets
from solitaire_gui.advice.verdicts import StandingVerdict, verdict_tone
from solitaire_gui.look import Tone, Type, px
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.widgets import Figure, add_groups

_MOST_SHOWN = 600


class Toolbar(QToolBar):
    """The commands that are used in most games. Short of room, they give up their captions."""

    def __init__(self, groups: Sequence[Sequence[QAction]]) -> None:
        super().__init__(toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setAccessibleName(tr("Commands"))
        add_groups(self, groups)
        games, history, advice = groups
        # The icons that are the best known do without words first.
        self._first_to_shorten = [history, *([each] for each in (*games[::-1], *advice[::-1]))]
        look.follow(self._measure)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _measure(self) -> None:
        self.setIconSize(QSize(px(18), px(18)))
        self._fit()

    def _fit(self) -> None:
        for action in self.actions():
            action.setPriority(QAction.Priority.NormalPriority)
        for actions in self._first_to_shorten:
            if self.sizeHint().width() <= self.width():
                return
            for action in actions:
                action.setPriority(QAction.Priority.LowPriority)


class Scoreboard(QWidget):
    """Score, moves and time. The score shows only in a game that has one."""

    def __init__(self, game: CurrentGame, preferences: Preferences) -> None:
        super().__init__()
        self._game, self._preferences = game, preferences
        # Translators: short headings for a game's points, its count of moves and how long it has
        # taken.
        headings = (tr("Score"), tr("Moves"), tr("Time"))
        self.score, self.moves, self.time = (Figure(h, in_a_row=True) for h in headings)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 8, 0)
        layout.setSpacing(8)
        for figure in (self.score, self.moves, self.time):
            layout.addWidget(figure)
        for signal in (game.updated, game.clock.ticked, preferences.changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        line = self._game.session.line
        self.score.setVisible(line.score is not None)
        self.score.show_value(line.score or 0)
        self.moves.show_value(line.cursor)
        self.time.setVisible(self._preferences.now.show_clock)
        self.time.show_value(clock_text(self._game.clock.seconds))


class Notices(QFrame):
    """Faults, one at a time and each until it is dismissed. Play goes on underneath."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.texts: list[str] = []
        self._label = widgets.label(wrap=True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._label.setMinimumWidth(1)
        self._button = QPushButton()
        self._button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._button.clicked.connect(self.dismiss)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(12, 6, 8, 6)
        layout.addWidget(self._label, 1)
        layout.addWidget(self._button)
        self.hide()

    def add(self, text: str) -> None:
        """Queue a notice, unless it is waiting already."""
        if text not in self.texts:
            self.texts.append(text)
            self._show_first()

    def clear(self) -> None:
        """Take every notice down."""
        self.texts.clear()
        self._show_first()

    def dismiss(self) -> None:
        """Go on to the next notice."""
        del self.texts[:1]
        self._show_first()

    def _show_first(self) -> None:
        if self.texts:
            text, others = self.texts[0], len(self.texts) - 1
            self._label.setText(text[:_MOST_SHOWN] + "…" * (len(text) > _MOST_SHOWN))
            # Translators: a button that shows the next notice.
            more = trn("Next ({count} more)", "Next ({count} more)", others).format(count=others)
            self._button.setText(more if others else tr("Dismiss"))
        self.setVisible(bool(self.texts))


class Status(QStatusBar):
    """The deal's number and the last message, which it shortens if it must."""

    def __init__(self, game: CurrentGame, messages: Messages) -> None:
        super().__init__(sizeGripEnabled=False)
        self._game, self._session, self._said = game, game.session, ""
        self._message = widgets.label()
        self._message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._note, self._deal = widgets.label(), widgets.label(tone=Tone.MUTED)
        self.setContentsMargins(8, 0, 8, 0)
        self.addPermanentWidget(self._message, 1)
        self.addPermanentWidget(self._note)
        self.addPermanentWidget(self._deal)
        self._note.setContentsMargins(0, 0, 24, 0)
        self._note.hide()
        messages.noted.connect(self._show_note)
        messages.said.connect(self._say)
        game.updated.connect(self._show_deal)
        game.helped.connect(self._show_deal)
        self._show_deal()
        look.follow(self._measure)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._say(self._said)

    def _measure(self) -> None:
        # A height that followed the text would resize the table, and so end a drag.
        self._message.setFixedHeight(look.lines(1) + px(2))

    def _say(self, text: str) -> None:
        self._said = text
        line = " ".join(text.split())
        metrics, width = self._message.fontMetrics(), self._message.width()
        shown = metrics.elidedText(line, Qt.TextElideMode.ElideRight, width)
        self._message.setText(shown)
        self._message.setToolTip("" if shown == line else widgets.tooltip(text))

    def _show_note(self, text: str) -> None:
        self._note.setText(text)
        self._note.setVisible(bool(text))

    def _show_deal(self) -> None:
        deal = self._session.line.deal
        if self._game.visit is Visit.LESSON:
            words = tr("Lesson")
        elif self._session.record.helped:
            words = tr("Deal {number}, with help") if deal else tr("From a board, with help")
        else:
            # Translators: a deal has a number. A board was opened or pasted as text.
            words = tr("Deal {number}") if deal else tr("From a board")
        self._deal.setText(words.format(number=deal))


class VerdictLabel(QLabel):
    """The standing answer to "Can this be won?". It shows only while the switch is on."""

    def __init__(self, verdict: StandingVerdict) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self._verdict = verdict
        look.set_type(self, Type.STRONG)
        verdict.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        outlook = self._verdict.outlook
        self.setVisible(self._verdict.on)
        if self._verdict.on:
            self.setText(outlook.text if outlook else tr("Checking…"))
            look.set_tone(self, verdict_tone(outlook) if outlook else Tone.MUTED)
