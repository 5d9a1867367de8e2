"""Totals, records, progress and past games, for each set of rules."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from solitaire_core import SolitaireError
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.hindsight import Loss
from solitaire_core.storage.statistics import Result, by_rules, recent_shares, tally
from solitaire_core.storage.store import Store
from solitaire_core.values.language import tr, trn
from solitaire_core.values.words import clock_text
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog, present
from solitaire_gui.dialogs.progress import Finding, LossCard, Point, TrendCard
from solitaire_gui.look import GAP, Tone, Type, px, set_primary
from solitaire_gui.names import rules_name
from solitaire_gui.widgets import Figure

_NONE = "—"
_RESULT_COLUMN, _SCORE_COLUMN, _HINTS_COLUMN, _ACCURACY_COLUMN = 2, 5, 6, 7
# The share won is of the last so many games, or of this part of them all if that is more.
_RECENT_GAMES, _RECENT_PART = 20, 0.1
_MOST_POINTS = 200


class StatisticsDialog(Dialog):
    """Opens at the rules of the game on the table.

    Accepting it asks to replay `chosen`, or with `wants_review` to review it. `verdicts_wanted`
    gives the rules that show, and the uids of their losses whose deals have yet to be checked.
    """

    verdicts_wanted = Signal(object, object)

    def __init__(
        self, store: Store, current: RulesKey, registry: Registry, parent: QWidget
    ) -> None:
        # Translators: Replay is a button that goes through a past game again.
        super().__init__(tr("Statistics"), parent, tr("Re&play"))
        self._store, self._registry = store, registry
        results = store.scored_results(registry)
        self._groups = {current: list[Result]()} | by_rules(results, registry)
        self._rules = {key: _rules_for(key, registry) for key in self._groups}
        self._accuracies, self._losses = store.hindsight.accuracies(), store.hindsight.losses()
        self._lost_items: dict[str, QTreeWidgetItem] = {}
        self.wants_review = False
        self._add_buttons()
        self._add_heading()
        self._add_totals()
        self._page, self.empty = self._make_page(), _empty_card()
        self.body.addWidget(self._page, 1)
        self.body.addWidget(self.empty, 1)
        self.games.setFocus()
        self.fit(900, 550)

    @property
    def chosen(self) -> Result:
        """The selected game."""
        return self._groups[self._key][-1 - self.games.currentIndex().row()]

    def show_rules(self) -> None:
        """Show the results under the rules that are selected."""
        results = self._groups[self._key]
        self._page.setVisible(bool(results))
        self.empty.setVisible(not results)
        self._reset.setEnabled(bool(results))
        self._explain_absence()
        for heading, value in _figures(results, self._rules[self._key]).items():
            self.figures[heading].setVisible(value is not None)
            self.figures[heading].show_value(value or 0)
        self._show_trends(results)
        self._list_games(results)
        self._show_losses()
        awaited = [uid for uid in self._lost_items if self._finding(uid) is Finding.AWAITED]
        self.verdicts_wanted.emit(self._key, awaited)

    def take_verdict(self, uid: str, verdict: str) -> None:
        """Show what the solver has found out about the deal of a loss under these rules."""
        self._losses[uid] = Loss(verdict, is_in_play=False)
        self._lost_items[uid].setText(_RESULT_COLUMN, self._loss_text(uid))
        self._show_losses()

    @property
    def _key(self) -> RulesKey:
        return list(self._groups)[self.rules.currentIndex()]

    def _add_buttons(self) -> None:
        roles = QDialogButtonBox.ButtonRole
        self.cancel.setText(tr("Close"))
        # Translators: a button that has a past game's moves graded.
        self._review = self.buttons.addButton(tr("&Review"), roles.ActionRole)
        self._review.clicked.connect(self._ask_for_review)
        self._reset = self.buttons.addButton(tr("Re&set…"), roles.ResetRole)
        self._reset.clicked.connect(self._ask_to_reset)

    def _add_heading(self) -> None:
        self.rules = QComboBox(minimumContentsLength=20)
        self.rules.setAccessibleName(tr("Rules"))
        self.rules.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        for key, rules in self._rules.items():
            self.rules.addItem(rules_name(rules) if rules else str(key))
        self.rules.currentIndexChanged.connect(self.show_rules)
        row = QHBoxLayout()
        row.addWidget(widgets.label(tr("Statistics"), Type.TITLE), 1)
        row.addWidget(self.rules, 1)
        self.body.addLayout(row)
        self.absence = widgets.label(wrap=True, tone=Tone.CAUTION)
        self.body.addWidget(self.absence)

    def _explain_absence(self) -> None:
        """Results outlast their game."""
        self.absence.hide()
        try:
            self._registry.check_present(self._key.variant, self._key.modifiers)
        except SolitaireError as error:
            self.absence.setText(str(error))
            self.absence.show()

    def _add_totals(self) -> None:
        self.figures = {heading: Figure(heading) for heading in _figures([], None)}
        totals, row = widgets.Card(), QHBoxLayout()
        totals.column.addLayout(row)
        for figure in self.figures.values():
            row.addWidget(figure)
        self.body.addWidget(totals)

    def _make_page(self) -> QWidget:
        self.share, self.losses = TrendCard(tr("Share won"), ""), LossCard()
        words = tr("Review a game to see how much of your chance to win your moves kept.")
        self.accuracy, cards = TrendCard(tr("Accuracy"), words), QHBoxLayout()
        for card, stretch in ((self.share, 4), (self.accuracy, 3), (self.losses, 3)):
            cards.addWidget(card, stretch)
        self.games = self._make_list()
        column = QVBoxLayout(page := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(px(GAP))
        column.addLayout(cards, 1)
        column.addWidget(self.games, 1)
        return page

    def _make_list(self) -> QTreeWidget:
        games = QTreeWidget()
        games.setRootIsDecorated(False)
        games.setUniformRowHeights(True)
        games.setAccessibleName(tr("Past games"))
        counts = [tr("Moves"), tr("Time"), tr("Score"), tr("Hints"), tr("Accuracy")]
        games.setHeaderLabels(
            [
                tr("Ended", context="heading over dates"),
                tr("Deal", context="heading over deals' numbers"),
                tr("Result"),
                *counts,
            ]
        )
        games.header().setStretchLastSection(False)
        for column in range(games.columnCount()):
            if column <= _RESULT_COLUMN:
                games.header().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
            else:
                games.setColumnWidth(column, max(px(76), games.header().sectionSizeHint(column)))
        games.itemSelectionChanged.connect(self._offer_replay)
        games.itemDoubleClicked.connect(self.accept)
        return games

    def _show_trends(self, results: Sequence[Result]) -> None:
        count = min(len(results), max(_RECENT_GAMES, round(len(results) * _RECENT_PART)))
        shares = recent_shares(results, count)
        points = [Point(r.ended.date(), share) for r, share in zip(results, shares, strict=True)]
        # The very first games would swing the line from end to end.
        points = points[min(count, len(points) // 4) :]
        points = points[:: -(len(points) // _MOST_POINTS + 1)][::-1]
        words = trn("Of your one game", "Of your last {count} games", count)
        self.share.show_trend(points, shares[-1] if shares else 0, words.format(count=count))
        known = self._accuracies
        points = [Point(r.ended.date(), known[r.uid]) for r in results if r.uid in known]
        words = trn("Of one reviewed game", "Average of {count} reviewed games", len(points))
        average = sum(point.share for point in points) / (len(points) or 1)
        self.accuracy.show_trend(points[-_MOST_POINTS:], average, words.format(count=len(points)))

    def _list_games(self, results: Sequence[Result]) -> None:
        items = [QTreeWidgetItem(self._row(result)) for result in results]
        self._lost_items = {r.uid: it for r, it in zip(results, items, strict=True) if not r.won}
        self.games.clear()
        self.games.addTopLevelItems(items[::-1])
        self.games.setColumnHidden(_SCORE_COLUMN, all(each.score is None for each in results))
        self.games.setColumnHidden(_HINTS_COLUMN, not any(each.hints for each in results))
        self.games.setColumnHidden(_ACCURACY_COLUMN, not self.accuracy.chart.points)
        self._offer_replay()

    def _row(self, result: Result) -> list[str]:
        ended = QDateTime.fromSecsSinceEpoch(int(result.ended.timestamp()))
        won = (
            tr("Won with help", context="a game's result")
            if result.helped
            else tr("Won", context="a game's result")
        )
        accuracy = self._accuracies.get(result.uid)
        return [
            QLocale().toString(ended, QLocale.FormatType.ShortFormat),
            str(result.deal or tr("From a board")),
            won if result.won else self._loss_text(result.uid),
            str(result.moves),
            clock_text(result.seconds),
            "" if result.score is None else str(result.score),
            str(result.hints or ""),
            "" if accuracy is None else widgets.percent(accuracy),
        ]

    def _finding(self, uid: str) -> Finding:
        """A game cannot be checked if its plugin has gone, or if it is not yet stored."""
        finding = Finding.of(self._losses[uid]) if uid in self._losses else Finding.UNSETTLED
        is_hopeless = finding is Finding.AWAITED and not self._rules[self._key]
        return Finding.UNSETTLED if is_hopeless else finding

    def _loss_text(self, uid: str) -> str:
        is_unwinnable = self._finding(uid) is Finding.UNWINNABLE
        return (
            tr("Lost, could never be won")
            if is_unwinnable
            else tr("Lost", context="a game's result")
        )

    def _show_losses(self) -> None:
        self.losses.show_counts(Counter(map(self._finding, self._lost_items)))

    def _offer_replay(self) -> None:
        for button in (self.confirm, self._review):
            button.setEnabled(bool(self.games.selectedItems()))

    def _ask_for_review(self) -> None:
        self.wants_review = True
        self.accept()

    def _ask_to_reset(self) -> None:
        dialog = ResetDialog(self.rules.currentText(), len(self._groups[self._key]), self)
        dialog.accepted.connect(self._forget_results)
        present(dialog)

    def _forget_results(self) -> None:
        self._store.forget(self._groups[self._key])
        self._groups[self._key] = []
        self.show_rules()


class ResetDialog(Dialog):
    """Says what a reset deletes and what it leaves. Enter alone deletes nothing."""

    def __init__(self, game: str, count: int, parent: QWidget) -> None:
        super().__init__(tr("Reset the statistics?"), parent, tr("&Reset"))
        question = tr("Reset your statistics for {game}?").format(game=game)
        goes = tr(
            "This deletes your past games under these rules ({count} in all), with their "
            "reviews, and the streaks and records that they set. It cannot be undone."
        )
        stays = tr("Games in progress, daily challenges and all other statistics stay as they are.")
        self.body.addWidget(widgets.label(question, Type.HEADING, wrap=True))
        self.body.addWidget(widgets.label(goes.format(count=count), wrap=True))
        self.body.addWidget(widgets.label(stays, wrap=True, tone=Tone.MUTED))
        set_primary(self.confirm, False)
        self.cancel.setDefault(True)
        self.cancel.setFocus()
        self.setMinimumWidth(px(440))


def _empty_card() -> widgets.Card:
    words = tr(
        "A game counts once you win it, or replace it with a new one. Then this page shows "
        "your share of wins, your records, and which lost deals could never be won."
    )
    card = widgets.Card()
    card.column.setContentsMargins(*[px(GAP * 8), 0] * 2)
    card.column.addStretch()
    for label in (
        widgets.label("♠ ♥ ♣ ♦", Type.DISPLAY, tone=Tone.GOOD),
        widgets.label(tr("No finished games yet"), Type.TITLE),
        widgets.label(words, wrap=True, tone=Tone.MUTED),
    ):
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        card.column.addWidget(label)
    card.column.addStretch()
    return card


def _figures(results: Sequence[Result], rules: Rules | None) -> dict[str, object]:
    """A figure is None if it does not apply to these rules."""
    total = tally(results)
    has_score = rules.has_score if rules else total.best_score is not None
    best = _NONE if total.best_score is None else total.best_score
    has_stake = rules and has_score and rules.opening_score() < 0
    won = f"{total.won} ({widgets.percent(total.won / total.played)})" if total.played else 0
    return {
        # Translators: up to nine of these headings share a row, each under its figure.
        tr("Played", context="how many games"): total.played,
        tr("Won", context="how many games"): won,
        tr("With help", context="how many games"): total.helped,
        tr("Streak"): total.streak,
        tr("Best streak"): total.best_streak,
        tr("Best time"): _NONE if total.best_seconds is None else clock_text(total.best_seconds),
        tr("Fewest moves"): total.fewest_moves or _NONE,
        tr("Best score"): best if has_score else None,
        # Translators: the sum of all scores, in a game with a stake.
        tr("Running total"): total.total_score or 0 if has_stake else None,
    }


def _rules_for(key: RulesKey, registry: Registry) -> Rules | None:
    try:
        return registry.rules_for(key)
    except SolitaireError:
        return None  # Results outlast their plugin.
