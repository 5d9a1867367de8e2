"""The two panels beside the table: the moves of the game, and a review."""

from collections.abc import Callable, Iterator
from functools import cached_property

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.values.words import tr
from solitaire_gui import widgets
from solitaire_gui.advice.reviewer import Reviewer
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages
from solitaire_gui.table.view import TableView
from solitaire_gui.window.chance_chart import ChanceChart
from solitaire_gui.window.move_list import MoveList
from solitaire_gui.window.reviews import Reviews


class _Panel(QWidget):
    """A column at least as wide as so many digits. Esc in it is `escaped`."""

    escaped = Signal()

    def __init__(self, name: str, digits: int, messages: Messages) -> None:
        super().__init__()
        self._messages = messages
        self.setAccessibleName(name)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * digits))
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(8, 6, 8, 4)

    def button(self, text: str, effect: Callable[[], object]) -> QPushButton:
        """A button whose refusals are reported. A click on it leaves the keys where they are."""

        def clicked() -> None:
            with self._messages.reporting():
                effect()

        made = QPushButton(text, autoDefault=True)
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.clicked.connect(clicked)
        return made

    def add_row(self, *buttons: QPushButton) -> None:
        """Put buttons side by side."""
        self.column.addLayout(row := QHBoxLayout())
        for button in buttons:
            row.addWidget(button)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)


class LinePanel(_Panel):
    """The move list, and the mark."""

    def __init__(self, game: CurrentGame, messages: Messages, mark: Callable[[], None]) -> None:
        super().__init__(tr("Move list"), 35, messages)
        self._session = game.session
        self.moves = MoveList(game, messages, has_chances=False)
        self._return = self.button(tr("Return to mark"), game.session.return_to_mark)
        self.column.addWidget(self.moves)
        self.add_row(self.button(tr("Mark here"), mark), self._return)
        game.updated.connect(self.show_mark)

    def show_mark(self) -> None:
        """Flag the marked position, if the line passes through it."""
        line, mark = self._session.line, self._session.record.mark
        self._return.setEnabled(mark is not None)
        row = mark.cursor if mark and mark.cursor <= len(line.turns) else None
        is_on_line = mark and row is not None and line.state_at(row) == mark.state
        self.moves.flag(row if is_on_line else None, tr("marked"))


class ReviewPanel(_Panel):
    """The judgement, the chart and the moves."""

    def __init__(
        self, game: CurrentGame, reviewer: Reviewer, reviews: Reviews, messages: Messages
    ) -> None:
        super().__init__(tr("Review"), 42, messages)
        self._session, self._reviewer, self._reviews = game.session, reviewer, reviews
        self.heading = widgets.label(wrap=True, size=1.15, bold=True)
        self.details = widgets.label(wrap=True)
        # Room for the longest answer, so that the list stays still under the pointer.
        for label, lines in ((self.heading, 2), (self.details, 3)):
            label.setAlignment(Qt.AlignmentFlag.AlignTop)
            label.setMinimumHeight(lines * label.fontMetrics().lineSpacing())
        self.chart, self.progress = ChanceChart(), QProgressBar()
        self.progress.setAccessibleName(tr("Progress of the review"))
        self.progress.setFormat(tr("Charting position %v of %m"))
        self._caption = widgets.label(tr("Chance to win, from what you could see"), size=0.92)
        for part in (self.progress, self._caption):
            part.setFixedHeight(self.fontMetrics().height() + 2)
        self.moves = MoveList(game, messages, has_chances=True)
        self.chart.chose.connect(self.moves.go_to)
        for each in (self.heading, self.details, self.progress, self._caption):
            self.column.addWidget(each)
        self.column.addWidget(self.chart, 1)
        self.column.addWidget(self.moves, 2)
        self._to_loss = self.button(tr("Losing move"), reviewer.go_to_loss)
        self._play_on = self.button(tr("Play on from here"), self._go_on)
        self.add_row(self._to_loss, self._play_on, self.button(tr("Close"), game.end_visit))
        self.escaped.connect(game.end_visit)
        reviewer.changed.connect(self.refresh)
        game.updated.connect(self.refresh)

    def refresh(self) -> None:
        """Show all that is known so far."""
        if not self.isVisible():
            return
        reviewer, line = self._reviewer, self._session.line
        losing_move = reviewer.review.losing_move
        self.heading.setText(reviewer.heading)
        self.details.setText("\n".join([*reviewer.details, *self._footnote()]))
        self.progress.setMaximum(len(line.turns) + 1)
        self.progress.setValue(len(reviewer.chances))
        self.progress.setVisible(reviewer.is_working)
        self._caption.setVisible(not reviewer.is_working)
        self.chart.plot(reviewer.chances, len(line.turns), line.cursor, losing_move)
        self.moves.show_chances(reviewer.chances)
        self.moves.flag(losing_move, tr("the losing move"), is_loss=True)
        self._to_loss.setEnabled(losing_move is not None)
        self._play_on.setEnabled(not line.is_won)

    def _footnote(self) -> Iterator[str]:
        """The chart has the card that did turn up, and so differs from the judgement."""
        review, turns = self._reviewer.review, self._session.line.turns
        if review.judgement == "mistake" and turns[(review.losing_move or 0) - 1].revealed:
            yield tr("That fall averages all that might turn up.")

    def _go_on(self) -> None:
        better = self._reviewer.details[1:] if self._reviewer.is_at_loss else ()
        self._reviews.play_on(". ".join([tr("This game now counts as helped"), *better]))


class SidePanels(QObject):
    """Shows at most one of the panels at the end of `row`. Each is made when it is first needed."""

    def __init__(
        self,
        view: TableView,
        row: QBoxLayout,
        reviewer: Reviewer,
        reviews: Reviews,
        messages: Messages,
    ) -> None:
        super().__init__(view)
        self._view, self._game, self._row = view, view.game, row
        self._reviewer, self._reviews, self._messages = reviewer, reviews, messages
        self.wants_moves = False
        self._shown: LinePanel | ReviewPanel | None = None
        view.game.changed.connect(self._follow_game)
        view.escaped.connect(self._leave_review)

    @cached_property
    def line_panel(self) -> LinePanel:
        """The move list."""
        self._row.addWidget(panel := LinePanel(self._game, self._messages, self.mark), 1)
        panel.escaped.connect(self._view.setFocus)
        return panel

    @cached_property
    def review_panel(self) -> ReviewPanel:
        """The review."""
        panel = ReviewPanel(self._game, self._reviewer, self._reviews, self._messages)
        self._row.addWidget(panel, 2)
        return panel

    def toggle_moves(self) -> None:
        """Show the move list and give it the keys, or hide it."""
        self.wants_moves = not self.wants_moves
        self._choose(takes_keys=True)
        self._show_mark()

    def mark(self) -> None:
        """Mark the position on the table."""
        self._game.session.set_mark()
        self._messages.say(tr("This position is marked. Return to mark (R) brings it back"))
        self._show_mark()

    def _show_mark(self) -> None:
        if isinstance(self._shown, LinePanel):
            self._shown.show_mark()

    def _follow_game(self, change: Change) -> None:
        if change.kind is ChangeKind.DEAL:
            self._choose(takes_keys=self._game.visit is Visit.REVIEW)

    def _choose(self, takes_keys: bool) -> None:
        before = self._shown
        if self._game.visit is Visit.REVIEW:
            self._shown = self.review_panel
        else:
            self._shown = self.line_panel if self.wants_moves else None
        if before and before is not self._shown:
            self._view.setFocus()
            before.hide()
        if self._shown:
            self._shown.show()
            (self._shown.moves if takes_keys else self._view).setFocus()

    def _leave_review(self) -> None:
        if self._game.visit is Visit.REVIEW:
            self._game.end_visit()
