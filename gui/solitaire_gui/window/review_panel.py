"""The review beside the table: the game in words, the chart, the moves and a note on one."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyle,
    QVBoxLayout,
    QWidget,
)

from solitaire_core.analysis.commentary import summary
from solitaire_core.values.words import tr
from solitaire_gui import widgets
from solitaire_gui.advice.detours import Errand
from solitaire_gui.advice.guide import Guide
from solitaire_gui.look import Type
from solitaire_gui.play.messages import Messages
from solitaire_gui.table.view import TableView
from solitaire_gui.window.chance_chart import ChanceChart
from solitaire_gui.window.grade_list import GradeList
from solitaire_gui.window.panel import Panel
from solitaire_gui.window.reviews import Reviews

# In a panel of fewer lines than this, the words and the list need the chart's room.
_LINES_FOR_CHART = 27


class _Passage(QScrollArea):
    """A title and a text. Its height ignores them, so that nothing shifts under the pointer."""

    def __init__(self, name: str, title: Type, most_lines: int) -> None:
        super().__init__(widgetResizable=True)
        self.title = widgets.label(type=title, wrap=True)
        self.text = widgets.label(wrap=True)
        column = QVBoxLayout(page := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(self.title)
        column.addWidget(self.text, 1)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setWidget(page)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.setMaximumHeight(most_lines * self.fontMetrics().lineSpacing())

    def tell(self, title: str, text: str) -> None:
        """Show these words, from their start if they are about something else."""
        if title != self.title.text():
            self.verticalScrollBar().setValue(0)
        self.title.setText(title)
        self.text.setText(text)
        self.setAccessibleDescription(f"{title}. {text}")


class ReviewPanel(Panel):
    """Shows all that is known so far."""

    def __init__(self, view: TableView, guide: Guide, reviews: Reviews, messages: Messages) -> None:
        super().__init__(tr("Review"), 42, messages)
        self._view, self._guide, self._reviews = view, guide, reviews
        self.setMaximumWidth(self.minimumWidth() * 3 // 2)
        self.summary, self.note = (
            _Passage(tr("Summary"), Type.HEADING, 9),
            _Passage(tr("This move"), Type.STRONG, 8),
        )
        self.chart, self.moves = ChanceChart(), GradeList()
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Progress of the review"))
        self._caption = widgets.label(
            tr("Your chance to win, with perfect play from there"), Type.NOTE
        )
        for part in (self.progress, self._caption):
            part.setFixedHeight(self.fontMetrics().height() + 2)
        self.moves.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.column.addWidget(self.summary, 6)
        self.column.addWidget(self.progress)
        self.column.addWidget(self._caption)
        self.column.addWidget(self.chart, 3)
        self.column.addWidget(self.moves, 5)
        self.column.addWidget(self.note, 6)
        self._add_buttons()
        self.chart.chose.connect(guide.go_to)
        self.moves.chose.connect(guide.go_to)
        self.moves.verticalScrollBar().actionTriggered.connect(lambda _: guide.reviewer.stay())
        self.escaped.connect(guide.leave)
        guide.changed.connect(self._refresh)
        guide.detour.changed.connect(self._pass_keys)
        messages.noted.connect(lambda note: self._refresh())

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.chart.setVisible(self.height() >= _LINES_FOR_CHART * self.fontMetrics().lineSpacing())

    def _add_buttons(self) -> None:
        guide, arrows = self._guide, QStyle.StandardPixmap
        self._try = self.button(tr("Try again"), guide.detour.try_again)
        self._better = self.button("", guide.show_better)
        self._steps = {
            -1: self._stepper(-1, tr("Previous marked move"), arrows.SP_ArrowUp),
            1: self._stepper(1, tr("Next marked move"), arrows.SP_ArrowDown),
        }
        note = tr("This game now counts as helped")
        self._play_on = self.button(tr("Play on from here"), partial(self._reviews.play_on, note))
        self._close = self.button("", guide.leave)
        self.add_row(self._try, self._better)
        self.add_row(*self._steps.values(), self._play_on, self._close)

    def _stepper(self, step: int, name: str, arrow: QStyle.StandardPixmap) -> QPushButton:
        def go() -> None:
            if (index := self._guide.marked_beyond(step)) is not None:
                self._guide.go_to(index)

        button = self.button("", go)
        button.setIcon(self.style().standardIcon(arrow))
        button.setAccessibleName(name)
        button.setToolTip(name)
        button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        return button

    def _refresh(self) -> None:
        guide, found = self._guide, self._guide.findings
        if not self.isVisible():
            return
        self.summary.tell(guide.reviewer.heading, " ".join(summary(found)))
        self.note.tell(guide.note.title, guide.note.text)
        self.chart.plot(found, guide.index)
        self.moves.show_findings(found, guide.index)
        self._show_progress()
        self._offer_buttons()

    def _show_progress(self) -> None:
        found, is_working = self._guide.findings, self._guide.reviewer.is_working
        words = tr("Graded {count} of {moves} moves")
        if not found.assessments:
            words = tr("Looking through the game…")
        elif found.is_complete:
            words = tr("Finishing the review…")
        words = words.format(count=len(found.assessments), moves=found.line.cursor)
        self.progress.setFormat(self._messages.note or words)
        # There is a step before the grades, and one after them.
        self.progress.setMaximum(found.line.cursor + 2)
        self.progress.setValue(len(found.assessments) + 1)
        self.progress.setVisible(is_working)
        self._caption.setVisible(not is_working)

    def _offer_buttons(self) -> None:
        guide, found = self._guide, self._guide.findings
        has_plan, is_fault = bool(found.better_plan(guide.index)), found.is_fault(guide.index)
        self._try.setEnabled(is_fault)
        self._better.setEnabled(has_plan)
        is_hindsight = has_plan and not is_fault
        self._better.setText(tr("Show what would win") if is_hindsight else tr("Show better plan"))
        for step, button in self._steps.items():
            button.setEnabled(guide.marked_beyond(step) is not None)
        self._play_on.setEnabled(not self._view.session.line.is_won)
        self._close.setText(tr("Back") if guide.detour.errand else tr("Close"))

    def _pass_keys(self) -> None:
        """A try is played on the table, and the keys go back to the list after any detour."""
        errand = self._guide.detour.errand
        if errand is not Errand.WATCH and self.isVisible():
            (self._view if errand else self.moves).setFocus()
