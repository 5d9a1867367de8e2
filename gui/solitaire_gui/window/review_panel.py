"""The review beside the table: the game in words, the chart, the moves and a note on one."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from solitaire_core.analysis.commentary import summary
from solitaire_core.analysis.findings import Findings, Tag
from solitaire_core.values.language import ENGLISH, language, tr, trn
from solitaire_gui import look, widgets
from solitaire_gui.advice.detours import Errand
from solitaire_gui.advice.guide import Guide
from solitaire_gui.look import Type, px
from solitaire_gui.play.messages import Messages
from solitaire_gui.table.view import TableView
from solitaire_gui.themes.icons import icon
from solitaire_gui.window.chance_chart import ChanceChart
from solitaire_gui.window.grade_list import GradeList
from solitaire_gui.window.panel import Panel
from solitaire_gui.window.reviews import Reviews
from solitaire_gui.window.tags import tag_tone

# In a panel of fewer lines than these, the words and the list need the room.
_LINES_FOR_CHART, _LINES_FOR_FIGURES = 30, 44


class _Passage(QScrollArea):
    """A title and a text. Its height ignores them, so that nothing shifts under the pointer."""

    def __init__(self, name: str, title: Type) -> None:
        super().__init__(widgetResizable=True)
        self.title = widgets.label(type=title, wrap=True)
        self.text = widgets.label(wrap=True)
        column = QVBoxLayout(page := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(self.title)
        column.addWidget(self.text, 1)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setWidget(page)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def tell(self, title: str, text: str) -> None:
        """Show these words, from their start if they are about something else."""
        if title != self.title.text():
            self.verticalScrollBar().setValue(0)
        self.title.setText(title)
        self.text.setText(text)
        self.setAccessibleDescription(f"{title}. {text}")


class _Figures(QWidget):
    """The accuracy, and how many moves got each bad grade."""

    def __init__(self) -> None:
        super().__init__()
        self._accuracy = widgets.Figure(tr("Accuracy"))
        self._counts = {
            Tag.INACCURACY: widgets.Figure(tr("Inaccuracies")),
            Tag.MISTAKE: widgets.Figure(tr("Mistakes")),
            Tag.BLUNDER: widgets.Figure(tr("Blunders")),
        }
        self.setLayout(row := widgets.row(self._accuracy, *self._counts.values()))
        row.setContentsMargins(0, 0, 0, 0)

    def count(self, found: Findings) -> None:
        """Show the faults found so far, and the accuracy once every move is graded."""
        accuracy = found.accuracy if found.is_complete else None
        self._accuracy.show_value("—" if accuracy is None else widgets.percent(accuracy))
        grades = [Tag(found.grade(index).grade) for index in found.faults]
        for tag, figure in self._counts.items():
            figure.show_value(grades.count(tag), tag_tone(tag) if tag in grades else None)


class ReviewPanel(Panel):
    """Shows all that is known so far."""

    def __init__(self, view: TableView, guide: Guide, reviews: Reviews, messages: Messages) -> None:
        # The same sentences run about a quarter longer in most other languages.
        width = 350 if language() == ENGLISH else 430
        super().__init__(tr("Review", context="heading"), width, messages)
        self._view, self._guide, self._reviews = view, guide, reviews
        self.summary = _Passage(tr("Summary"), Type.HEADING)
        self.note = _Passage(tr("This move"), Type.STRONG)
        self.figures, self.chart, self.moves = _Figures(), ChanceChart(), GradeList()
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Progress of the review"))
        # Translators: at most 55 letters.
        caption = tr("Your chance to win, with perfect play from there")
        self._caption = widgets.label(caption, Type.NOTE)
        # The heights follow the window's, so they must not hold that up.
        self.setMinimumHeight(1)
        self._make_buttons()
        self._arrange()
        look.follow(self.measure)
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
        self.measure()

    def measure(self) -> None:
        """Share out the height. The list gets what is left."""
        super().measure()
        self.setMaximumWidth(self.minimumWidth() * 5 // 4)
        room = self.height() / look.lines(1)
        self.figures.setVisible(room >= _LINES_FOR_FIGURES)
        self.chart.setVisible(room >= _LINES_FOR_CHART)
        self.chart.setFixedHeight(look.lines(room / 8))
        self.summary.setFixedHeight(look.lines(min(room / 5, 7)))
        self.note.setFixedHeight(look.lines(min(room / 5.5, 6.5)))
        for part in (self.progress, self._caption):
            part.setFixedHeight(look.lines(1.15))
        for button in self._steps.values():
            button.setIconSize(QSize(px(14), px(14)))

    def _arrange(self) -> None:
        overview, move = widgets.Card(), widgets.Card()
        for part in (self.figures, self.progress, self._caption, self.chart):
            overview.column.addWidget(part)
        move.column.addWidget(self.note, 1)
        move.column.addLayout(widgets.row(self._try, self._better))
        for section in (self.summary, overview, self.moves, move):
            self.column.addWidget(section, section is self.moves)
        self.column.addLayout(widgets.row(*self._steps.values(), self._play_on, self._close))

    def _make_buttons(self) -> None:
        guide = self._guide
        # Translators: the review's buttons share narrow rows, so keep them short.
        self._try = self.button(tr("Try again"), guide.detour.try_again)
        look.set_primary(self._try)
        self._better = self.button("", guide.show_better)
        self._steps = {
            -1: self._stepper(-1, tr("Previous marked move"), "up"),
            1: self._stepper(1, tr("Next marked move"), "down"),
        }
        note = tr("This game now counts as helped")
        self._play_on = self.button(tr("Play on from here"), partial(self._reviews.play_on, note))
        self._close = self.button("", guide.leave)

    def _stepper(self, step: int, name: str, arrow: str) -> QPushButton:
        def go() -> None:
            if (index := self._guide.marked_beyond(step)) is not None:
                self._guide.go_to(index)

        button = self.button("", go)
        button.setIcon(icon(arrow))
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
        self.figures.count(found)
        self.chart.plot(found, guide.index)
        self.moves.show_findings(found, guide.index)
        self._show_progress()
        self._offer_buttons()

    def _show_progress(self) -> None:
        found, is_working = self._guide.findings, self._guide.reviewer.is_working
        moves = found.line.cursor
        words = trn("Graded {graded} of {count} move", "Graded {graded} of {count} moves", moves)
        if not found.assessments:
            words = tr("Looking through the game…")
        elif found.is_complete:
            words = tr("Finishing the review…")
        words = words.format(graded=len(found.assessments), count=moves)
        self.progress.setFormat(self._messages.note or words)
        # There is a step before the grades, and one after them.
        self.progress.setMaximum(moves + 2)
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
        self._close.setText(
            tr("Back", context="return to the review") if guide.detour.errand else tr("Close")
        )

    def _pass_keys(self) -> None:
        """A try is played on the table, and the keys go back to the list after any detour."""
        errand = self._guide.detour.errand
        if errand is not Errand.WATCH and self.isVisible():
            (self._view if errand else self.moves).setFocus()
