"""The daily challenge: choosing a day, putting its game on the table, and the way back."""

from dataclasses import dataclass, replace
from datetime import date
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from solitaire_core.analysis.protocol import FindDailyDeal
from solitaire_core.play.record import DailyDeal, DailyOffer, GameRecord
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.store import Store
from solitaire_core.values.language import tr
from solitaire_gui import widgets
from solitaire_gui.advice.solver_client import Request, SolverClient
from solitaire_gui.dialogs.frame import ask
from solitaire_gui.look import GAP, Tone, Type, px
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.days import short_date
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences


@dataclass(eq=False, kw_only=True)
class Challenges:
    """Those of the player's game, under its rules. None replaces a game in progress."""

    game: CurrentGame
    registry: Registry
    store: Store
    solver: SolverClient
    preferences: Preferences
    messages: Messages
    parent: QWidget

    def choose(self) -> None:
        """Show the calendar, and look for the deal of whichever day is selected."""
        from solitaire_gui.dialogs.daily import DailyDialog

        rules, stored = self.game.own.line.rules, self.store.challenges
        calendar = partial(stored.calendar, rules.variant.id)
        offer, settings = partial(self._offer, rules), self.preferences.now
        dialog = DailyDialog(rules, calendar, offer, settings, self.parent)
        request = Request(self.solver, is_for_dialog=True)

        def take(day: date, deal: DailyDeal) -> None:
            stored.keep_deal(rules.key, day, deal)
            dialog.take_deal(deal)

        def seek(day: date | None) -> None:
            request.cancel()
            if day:
                request.ask(FindDailyDeal(rules.key, day), partial(take, day), dialog.show_failure)

        dialog.deal_wanted.connect(seek)
        dialog.finished.connect(lambda _: request.cancel())
        dialog.select(stored.today())
        ask(dialog, self.messages, lambda: self._play(rules, dialog.day, dialog.offer))

    def _offer(self, rules: Rules, day: date) -> DailyOffer:
        """A game under way goes on under the rules that it began with."""
        saved = self.store.resume(rules.variant.id, self.registry, day)
        if saved and not (saved.is_in_progress or saved.line.rules.key == rules.key):
            saved = None
        unfinished = saved if saved and not saved.line.is_won else None
        rules = unfinished.line.rules if unfinished else rules
        return DailyOffer(unfinished, self.store.challenges.deal(rules.key, day, self.registry))

    def _play(self, rules: Rules, day: date, offer: DailyOffer) -> None:
        if offer.saved:
            self.game.switch_to(offer.saved)
        elif offer.deal:
            earlier = self.store.challenges.calendar(rules.variant.id).challenges.get(day)
            record = GameRecord.dealt(rules, offer.deal.number)
            record = replace(record, day=day, counted=bool(earlier and earlier.win))
            self.game.switch_to(record, is_new=True)


class ChallengeSign(QWidget):
    """Shows in the status line while the table holds a challenge, with the way back."""

    def __init__(self, game: CurrentGame, leave: QAction) -> None:
        super().__init__()
        self._game = game
        self.label = widgets.label(type=Type.STRONG, tone=Tone.GOOD)
        button = QPushButton(leave.iconText())
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # The status line is as high as its tallest part, even a hidden one.
        button.setStyleSheet("padding-top: 0; padding-bottom: 0")
        button.setToolTip(leave.toolTip())
        button.clicked.connect(leave.trigger)
        row = QHBoxLayout(self)
        row.setContentsMargins(px(GAP), 0, px(GAP), 0)
        row.setSpacing(px(GAP))
        row.addWidget(self.label)
        row.addWidget(button)
        game.updated.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if day := self._game.challenge:
            self.label.setText(tr("Daily challenge of {date}").format(date=short_date(day)))
        self.setVisible(bool(day))
