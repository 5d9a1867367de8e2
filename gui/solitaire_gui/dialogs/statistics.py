"""Totals, records, a chart and past games, for each set of rules."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from solitaire_core import SolitaireError
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.statistics import Result, by_rules, tally
from solitaire_core.values.words import clock_text, tr
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.names import rules_name
from solitaire_gui.widgets import Figure

_NONE = "—"
_CHARTED_GAMES = 40
_SCORE_COLUMN, _HINTS_COLUMN = 5, 6
_WON, _HELPED, _LOST = "#2e9e5b", "#e0a526", "#c9483f"


class StatisticsDialog(Dialog):
    """Opens at the rules of the game on the table.

    Accepting it asks to replay `chosen`, or with `wants_review` to review it.
    """

    def __init__(
        self, results: Sequence[Result], current: RulesKey, registry: Registry, parent: QWidget
    ) -> None:
        super().__init__(tr("Statistics"), parent, tr("Re&play"))
        self.cancel.setText(tr("Close"))
        self._groups = {current: list[Result]()} | by_rules(results, registry)
        self._listed: list[Result] = []
        self.wants_review = False
        self._review = self.buttons.addButton(tr("&Review"), QDialogButtonBox.ButtonRole.ActionRole)
        self._review.clicked.connect(self._ask_for_review)
        self.rules = QComboBox(minimumContentsLength=20)
        self.rules.setAccessibleName(tr("Rules"))
        self.rules.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._rules = [_rules_for(key, registry) for key in self._groups]
        for key, rules in zip(self._groups, self._rules, strict=True):
            self.rules.addItem(rules_name(rules) if rules else str(key))
        self.rules.currentIndexChanged.connect(self._show_group)
        self.figures = {heading: Figure(heading) for heading in _figures([], None)}
        row = QHBoxLayout()
        for figure in self.figures.values():
            row.addWidget(figure)
        self._chart = Chart()
        self.games = QTreeWidget()
        self.games.setRootIsDecorated(False)
        self.games.setUniformRowHeights(True)
        self.games.setAccessibleName(tr("Past games"))
        counts = [tr("Moves"), tr("Time"), tr("Score"), tr("Hints")]
        self.games.setHeaderLabels([tr("Ended"), tr("Deal"), tr("Result"), *counts])
        self.games.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.games.itemSelectionChanged.connect(self._offer_replay)
        self.games.itemDoubleClicked.connect(self.accept)
        self.body.addWidget(self.rules)
        self.body.addLayout(row)
        self.body.addWidget(self._chart)
        self.body.addWidget(self.games, 1)
        self._show_group(0)
        self.fit(800, 560)

    @property
    def chosen(self) -> Result:
        """The selected game."""
        return self._listed[self.games.currentIndex().row()]

    def _show_group(self, index: int) -> None:
        results = list(self._groups.values())[index]
        for heading, value in _figures(results, self._rules[index]).items():
            self.figures[heading].setVisible(value is not None)
            self.figures[heading].show_value(value)
        self.games.setColumnHidden(_SCORE_COLUMN, all(each.score is None for each in results))
        self.games.setColumnHidden(_HINTS_COLUMN, not any(each.hints for each in results))
        self._chart.show_results(results)
        self._listed = results[::-1]
        self.games.clear()
        self.games.addTopLevelItems([QTreeWidgetItem(_row(result)) for result in self._listed])
        self._offer_replay()

    def _offer_replay(self) -> None:
        for button in (self.confirm, self._review):
            button.setEnabled(bool(self.games.selectedItems()))

    def _ask_for_review(self) -> None:
        self.wants_review = True
        self.accept()


def _figures(results: Sequence[Result], rules: Rules | None) -> dict[str, object]:
    """A figure is None if it does not apply to these rules."""
    total = tally(results)
    has_score = rules.has_score if rules else total.best_score is not None
    best = _NONE if total.best_score is None else total.best_score
    has_stake = rules and has_score and rules.opening_score() < 0
    return {
        tr("Played"): total.played,
        tr("Won"): f"{total.won} ({total.won / total.played:.0%})" if total.played else 0,
        tr("With help"): total.helped,
        tr("Streak"): total.streak,
        tr("Best streak"): total.best_streak,
        tr("Best time"): _NONE if total.best_seconds is None else clock_text(total.best_seconds),
        tr("Fewest moves"): total.fewest_moves or _NONE,
        tr("Best score"): best if has_score else None,
        tr("Running total"): total.total_score or 0 if has_stake else None,
    }


def _row(result: Result) -> list[str]:
    ended = QDateTime.fromSecsSinceEpoch(int(result.ended.timestamp()))
    return [
        QLocale().toString(ended, QLocale.FormatType.ShortFormat),
        str(result.deal or tr("From a board")),
        outcome(result),
        str(result.moves),
        clock_text(result.seconds),
        "" if result.score is None else str(result.score),
        str(result.hints or ""),
    ]


def _rules_for(key: RulesKey, registry: Registry) -> Rules | None:
    try:
        return registry.rules_for(key)
    except SolitaireError:
        return None  # Results outlast their plugin.


def outcome(result: Result) -> str:
    """How a game ended, in a word or three."""
    if not result.won:
        return tr("Lost")
    return tr("Won with help") if result.helped else tr("Won")


class Chart(QWidget):
    """A bar for each game, as long as its moves. Wins rise and losses hang, whatever the colour."""

    def __init__(self) -> None:
        super().__init__()
        self._results: Sequence[Result] = ()
        self.setFixedHeight(112)
        self.setAccessibleName(tr("Recent results"))

    def show_results(self, results: Sequence[Result]) -> None:
        """Chart the last of these, given oldest first."""
        self._results = results[-_CHARTED_GAMES:]
        self.setAccessibleDescription(", ".join(map(outcome, self._results)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), self.palette().base())
            heading = QRectF(self.rect()).adjusted(8, 4, -8, 0)
            heading.setHeight(self.fontMetrics().height())
            self._paint_heading(painter, heading)
            self._paint_bars(
                painter, QRectF(heading.bottomLeft(), QPointF(heading.right(), self.height()))
            )

    def _paint_heading(self, painter: QPainter, line: QRectF) -> None:
        words = tr("Recent games, by their moves") if self._results else tr("No games yet")
        painter.drawText(line, words)
        right = line.right()
        for colour, name in (
            (_LOST, tr("Lost")),
            (_HELPED, tr("Won with help")),
            (_WON, tr("Won")),
        ):
            left = right - self.fontMetrics().horizontalAdvance(name)
            painter.drawText(QRectF(left, line.top(), right - left + 2, line.height()), name)
            painter.fillRect(QRectF(left - 13, line.center().y() - 4.5, 9, 9), QColor(colour))
            right = left - 26

    def _paint_bars(self, painter: QPainter, area: QRectF) -> None:
        area = area.adjusted(0, 4, 0, -6)
        level, step = area.center().y(), area.width() / _CHARTED_GAMES
        most = max((result.moves for result in self._results), default=0) or 1
        painter.fillRect(QRectF(area.left(), level - 0.5, area.width(), 1), self.palette().mid())
        painter.setPen(Qt.PenStyle.NoPen)
        for index, result in enumerate(self._results):
            length = max(4, area.height() / 2 * result.moves / most)
            top = level - length if result.won else level
            painter.setBrush(QColor((_HELPED if result.helped else _WON) if result.won else _LOST))
            painter.drawRoundedRect(
                QRectF(area.left() + index * step, top, step * 0.75, length), 2, 2
            )
