"""The ways to put another game on the table. One that would end a game in progress asks first."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from solitaire_core.formats.opening import UnsuitedBoardError, open_file, open_text
from solitaire_core.play.sitting import Sitting
from solitaire_core.rules.key import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.daily import daily_deal
from solitaire_core.storage.statistics import Result
from solitaire_core.values.words import tr
from solitaire_gui.dialogs.confirm import ConfirmDialog
from solitaire_gui.dialogs.frame import ask
from solitaire_gui.first_game import dealt, is_given_up, is_in_progress
from solitaire_gui.play.dealer import Dealer
from solitaire_gui.window import Window


class Starter(QObject):
    """Bad input raises before anything has changed."""

    def __init__(self, window: Window, dealer: Dealer) -> None:
        super().__init__(window)
        self._session, self._registry, self._store = window.session, window.registry, window.store
        self._dealer, self._voice, self._window = dealer, window.voice, window

    def new_game(self, rules: Rules | None = None) -> None:
        """Deal again, under the same rules or others."""
        chosen = rules or self._session.rules
        self._confirm(chosen, None, lambda: self.deal_next(chosen))

    def deal_next(self, rules: Rules) -> None:
        """Deal the dealer's next deal, without asking."""
        self._dealer.next_deal(rules.key, lambda number: self._begin(dealt(rules, number)))

    def deal(self, number: int, note: str = "") -> None:
        """Start a numbered deal."""
        self._offer(dealt(self._session.rules, number), note)

    def daily(self) -> None:
        """Start today's deal, unless it is being played already."""
        number, note = daily_deal(date.today()), tr("This is the deal of the day")
        if number == self._session.line.deal and is_in_progress(self._session.sitting):
            self._voice.say(note)
        else:
            self.deal(number, note)

    def switch(self, variant_id: str) -> None:
        """Go to another variant's game in progress, or deal one. The game on the table is kept."""
        saved = self._store.resume(variant_id, self._registry)
        if saved and not saved.line.is_won:
            self._session.switch_to(saved)
            return
        rules = saved.line.rules if saved else self._registry.rules(variant_id)
        self.deal_next(rules)

    def open_file(self, path: Path) -> None:
        """Start from a board or an exported game in a file."""
        self._open(partial(open_file, path))

    def open_text(self, text: str) -> None:
        """Start from a board or an exported game as text."""
        self._open(partial(open_text, text))

    def take_up(self, opened: Sitting | UnsuitedBoardError) -> None:
        """Start a game that has been read. For a board of some other game, ask which."""
        if isinstance(opened, Sitting):
            self._offer(opened)
            return
        from solitaire_gui.dialogs.chooser import Chooser

        games = {sitting.line.rules.variant.id: sitting for sitting in opened.choices}
        lines = [sitting.line for sitting in opened.choices]
        dialog = Chooser(lines, "", self._window.preferences.now, self._window, str(opened))
        ask(dialog, self._voice, lambda: self._offer(games[dialog.chosen]))

    def replay(self, result: Result) -> None:
        """Go through a past game again, without giving up a game in progress."""
        sitting = self._store.replay(result, self._registry)
        own = self._store.resume(result.key.variant, self._registry)
        is_visit = own is not None and is_in_progress(own)
        self._session.switch_to(sitting, is_new=not is_visit, is_visit=is_visit)
        self._voice.say(tr("Redo steps through this game as it was played"))

    def _open(self, read: Callable[[Registry, RulesKey], Sitting]) -> None:
        try:
            self.take_up(read(self._registry, self._session.rules.key))
        except UnsuitedBoardError as error:
            self.take_up(error)

    def _offer(self, sitting: Sitting, note: str = "") -> None:
        self._confirm(sitting.line.rules, sitting, lambda: self._begin(sitting, note))

    def _begin(self, sitting: Sitting, note: str = "") -> None:
        self._session.switch_to(sitting, is_new=True)
        self._voice.say(note)

    def _confirm(self, rules: Rules, successor: Sitting | None, go_on: Callable[[], None]) -> None:
        old = self._store.resume(rules.variant.id, self._registry)
        if old is None or not is_in_progress(old):
            go_on()
            return
        is_loss = is_given_up(old, successor)
        ask(ConfirmDialog(rules.variant.name, is_loss, self._window), self._voice, go_on)
