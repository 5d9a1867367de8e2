"""Totals, records and past games, for each set of rules."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from solitaire_core import SolitaireError
from solitaire_core.rules.key import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.statistics import Result, by_rules, tally
from solitaire_core.values.words import clock_text, tr
from solitaire_gui.chrome.scoreboard import Figure
from solitaire_gui.dialogs.chart import Chart, outcome
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.names import rules_name

_NONE = "—"


class StatisticsDialog(Dialog):
    """Opens at the rules of the game on the table. Accepting it asks to replay `chosen`."""

    def __init__(
        self, results: Sequence[Result], current: RulesKey, registry: Registry, parent: QWidget
    ) -> None:
        super().__init__(tr("Statistics"), parent, tr("&Replay"))
        self.cancel.setText(tr("Close"))
        self._groups = {current: list[Result]()} | by_rules(results)
        self._listed: list[Result] = []
        self.rules = QComboBox(minimumContentsLength=20)
        self.rules.setAccessibleName(tr("Rules"))
        self.rules.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.rules.addItems([_name(key, registry) for key in self._groups])
        self.rules.currentIndexChanged.connect(self._show_group)
        self.figures = {heading: Figure(heading, size=1.6) for heading in _figures([])}
        row = QHBoxLayout()
        for figure in self.figures.values():
            row.addWidget(figure)
        self._chart = Chart()
        self.games = QTreeWidget()
        self.games.setRootIsDecorated(False)
        self.games.setUniformRowHeights(True)
        self.games.setAccessibleName(tr("Past games"))
        self.games.setHeaderLabels([tr("Ended"), tr("Deal"), tr("Result"), tr("Moves"), tr("Time")])
        self.games.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.games.itemSelectionChanged.connect(self._offer_replay)
        self.games.itemDoubleClicked.connect(self.accept)
        self.body.addWidget(self.rules)
        self.body.addLayout(row)
        self.body.addWidget(self._chart)
        self.body.addWidget(self.games, 1)
        self._show_group(0)
        self.fit(720, 560)

    @property
    def chosen(self) -> Result:
        """The selected game."""
        return self._listed[self.games.currentIndex().row()]

    def _show_group(self, index: int) -> None:
        results = list(self._groups.values())[index]
        for heading, value in _figures(results).items():
            self.figures[heading].show_value(value)
        self._chart.show_results(results)
        self._listed = results[::-1]
        self.games.clear()
        self.games.addTopLevelItems([QTreeWidgetItem(_row(result)) for result in self._listed])
        self._offer_replay()

    def _offer_replay(self) -> None:
        self.confirm.setEnabled(bool(self.games.selectedItems()))


def _figures(results: Sequence[Result]) -> dict[str, object]:
    total = tally(results)
    return {
        tr("Played"): total.played,
        tr("Won"): f"{total.won} ({total.won / total.played:.0%})" if total.played else 0,
        tr("With help"): total.helped,
        tr("Streak"): total.streak,
        tr("Best streak"): total.best_streak,
        tr("Best time"): _NONE if total.best_seconds is None else clock_text(total.best_seconds),
        tr("Fewest moves"): total.fewest_moves or _NONE,
    }


def _row(result: Result) -> list[str]:
    ended = QDateTime.fromSecsSinceEpoch(int(result.ended.timestamp()))
    return [
        QLocale().toString(ended, QLocale.FormatType.ShortFormat),
        str(result.deal or tr("From a board")),
        outcome(result),
        str(result.moves),
        clock_text(result.seconds),
    ]


def _name(key: RulesKey, registry: Registry) -> str:
    try:
        return rules_name(registry.rules_for(key))
    except SolitaireError:
        return str(key)  # Results outlast their plugin.
