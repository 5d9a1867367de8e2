"""Putting a game on the table for review, and playing on from there."""

from dataclasses import dataclass, replace

from PySide6.QtWidgets import QWidget

from solitaire_core import IllegalMoveError
from solitaire_core.play.record import GameRecord
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.statistics import Result
from solitaire_core.storage.store import Store
from solitaire_core.values.language import tr
from solitaire_gui.dialogs.frame import ask
from solitaire_gui.dialogs.questions import ConcedeDialog
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.window.consent import Consent
from solitaire_gui.window.starter import Starter


@dataclass(eq=False, kw_only=True)
class Reviews:
    """A review goes through a copy of the game, so it changes no result."""

    game: CurrentGame
    registry: Registry
    store: Store
    starter: Starter
    consent: Consent
    preferences: Preferences
    messages: Messages
    parent: QWidget

    def review_current(self) -> None:
        """The game on the table. Before its result that is help, or with Fair play its end."""
        record = self.game.session.record
        if record.counted:
            self._show(record)
        elif self.preferences.now.fair_play:
            ask(ConcedeDialog(self.parent), self.messages, self._concede)
        else:
            self.consent.help_now(self._show_as_help)

    def review_last(self) -> None:
        """The game that had its result last."""
        if not (result := self.store.last_result()):
            raise IllegalMoveError(tr("No game has ended yet"))
        self.review_result(result)

    def review_result(self, result: Result) -> None:
        """A past game."""
        self._show(self.store.ended_game(result, self.registry))

    def play_on(self, note: str) -> None:
        """Make the position under review the player's game, as a helped one."""
        shown = self.game.session.record
        line = shown.line.up_to(len(shown.line.turns))
        line.cursor = shown.line.cursor
        record = replace(shown, line=line, helped=True, started=True, held=frozenset())
        record.recall_held()
        self.starter.offer(record, note, may_go_unasked=True)

    def _concede(self) -> None:
        self.game.save()
        self.store.concede(self.game.session.record)
        self._show(self.game.session.record)

    def _show_as_help(self) -> None:
        self.game.mark_helped()
        self._show(self.game.session.record)

    def _show(self, record: GameRecord) -> None:
        self.game.save()
        # A game that was left just after Restart is all in Redo.
        line = record.line.up_to(record.line.cursor or len(record.line.turns))
        self.game.switch_to(replace(record, line=line), visit=Visit.REVIEW)
