"""The ways to put another game on the table. One that would end a game in progress asks first."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from solitaire_core.formats.opening import UnsuitedBoardError, open_file, open_text
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.statistics import Result
from solitaire_core.storage.store import Store
from solitaire_core.values.language import tr
from solitaire_gui import widgets
from solitaire_gui.advice.dealer import Dealer
from solitaire_gui.dialogs.frame import ask
from solitaire_gui.dialogs.questions import ConfirmDialog
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences


@dataclass(eq=False, kw_only=True)
class Starter:
    """Bad input raises before anything has changed."""

    game: CurrentGame
    registry: Registry
    store: Store
    dealer: Dealer
    preferences: Preferences
    messages: Messages
    parent: QWidget

    def new_game(self, rules: Rules | None = None) -> None:
        """Deal again, under the same rules or others.

        From a daily challenge, a game in progress is shown before it can be replaced.
        """
        chosen = rules or self.game.own.line.rules
        old = self.store.resume(chosen.variant.id, self.registry)
        if self.game.own.day and not rules and old and old.is_in_progress:
            self.game.switch_to(old)
            # Translators: "New game" is the command.
            self.messages.say(tr("You still have this game to finish. New game would replace it"))
        else:
            self._confirm(chosen, None, lambda: self.deal_next(chosen))

    def deal_next(self, rules: Rules) -> None:
        """Deal the dealer's next deal, without asking."""
        self.dealer.next_deal(
            rules.key, lambda number: self._begin(GameRecord.dealt(rules, number))
        )

    def deal(self, number: int, note: str = "") -> None:
        """Start a numbered deal."""
        self.offer(GameRecord.dealt(self.game.own.line.rules, number), note)

    def leave_challenge(self) -> None:
        """Go back to the ordinary game. The daily challenge is kept."""
        self.switch(self.game.own.line.rules.variant.id)

    def switch(self, variant_id: str) -> None:
        """Go to another variant's game in progress, or deal one. The game on the table is kept."""
        saved = self.store.resume(variant_id, self.registry)
        if saved and not saved.line.is_won:
            self.game.switch_to(saved)
            return
        rules = saved.line.rules if saved else self.registry.rules(variant_id)
        self.deal_next(rules)

    def open_file(self, path: Path) -> None:
        """Start from a board or an exported game in a file."""
        self._open(partial(open_file, path))

    def open_text(self, text: str) -> None:
        """Start from a board or an exported game as text."""
        self._open(partial(open_text, text))

    def take_up(self, opened: GameRecord | UnsuitedBoardError) -> None:
        """Start a game that has been read. For a board of some other game, ask which."""
        if isinstance(opened, GameRecord):
            self.offer(opened)
            return
        from solitaire_gui.dialogs.preview import BoardChooser

        dialog = BoardChooser(opened.choices, str(opened), self.preferences.now, self.parent)
        ask(dialog, self.messages, lambda: self.offer(dialog.chosen))

    def replay(self, result: Result) -> None:
        """Go through a past game again, without giving up a game in progress."""
        record = self.store.replay(result, self.registry)
        own = self.store.resume(result.key.variant, self.registry)
        visit = Visit.REPLAY if own and own.is_in_progress else None
        self.game.switch_to(record, is_new=not visit, visit=visit)
        self.messages.say(tr("Redo steps through this game as it was played"))

    def offer(self, record: GameRecord, note: str = "", *, may_go_unasked: bool = False) -> None:
        """Start a game. If it `may_go_unasked`, it replaces another state of itself at once."""
        old = self._replaced(record.line.rules, record)
        if may_go_unasked and old and old.uid == record.uid:
            self._begin(record, note)
        else:
            self._confirm(record.line.rules, record, lambda: self._begin(record, note))

    def _open(self, read: Callable[[Registry, RulesKey], GameRecord]) -> None:
        try:
            self.take_up(read(self.registry, self.game.session.rules.key))
        except UnsuitedBoardError as error:
            self.take_up(error)

    def _replaced(self, rules: Rules, successor: GameRecord | None) -> GameRecord | None:
        """The game that would make way. Only a day's challenge replaces that day's."""
        day = successor.day if successor else None
        return self.store.resume(rules.variant.id, self.registry, day)

    def _begin(self, record: GameRecord, note: str = "") -> None:
        old = self._replaced(record.line.rules, record)
        if old and not note and not old.counted:
            note = _parting_words(old, record)
        self.game.switch_to(record, is_new=True)
        self.messages.say(note)
        if record.notice:
            self.messages.warn(record.notice)

    def _confirm(
        self, rules: Rules, successor: GameRecord | None, go_on: Callable[[], None]
    ) -> None:
        old = self._replaced(rules, successor)
        # At a dead end the player has just been told that the game is over.
        is_stuck = self.game.is_stuck and old is self.game.session.record and successor is None
        if old is None or not old.is_in_progress or old.is_as_good_as_won or is_stuck:
            go_on()
            return
        dialog = ConfirmDialog(rules.variant.name, old.is_lost_to(successor), self.parent)
        if self.game.own.day and not old.day:
            words = tr("That is your ordinary game, not the daily challenge, which is kept.")
            dialog.body.addWidget(widgets.label(words))
        ask(dialog, self.messages, go_on)


def _parting_words(old: GameRecord, successor: GameRecord) -> str:
    if old.is_lost_to(successor):
        key = QKeySequence("Ctrl+Shift+E").toString(QKeySequence.SequenceFormat.NativeText)
        # Translators: "Review the last game" is the command.
        return tr("Review the last game ({key}) shows how that one went").format(key=key)
    is_win = old.is_as_good_as_won and old.uid != successor.uid
    return tr("Only Finish was left of the last game, so it counts as a win") if is_win else ""
