"""The number of the next deal: any, or one that the solver has won."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QObject, Signal

from solitaire_core.analysis.deals import Difficulty
from solitaire_core.analysis.protocol import FindDeal
from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.dealing import random_deal_number
from solitaire_core.values.language import tr
from solitaire_gui.advice.solver_client import Request, SolverClient
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences

_Wanted: TypeAlias = tuple[RulesKey, Difficulty | None]


class Dealer(QObject):
    """Keeps a winnable deal ready. Playing on gives up a wait for one."""

    changed = Signal()

    def __init__(
        self, game: CurrentGame, client: SolverClient, preferences: Preferences, messages: Messages
    ) -> None:
        super().__init__(game)
        self._session, self._client = game.session, client
        self._preferences, self._messages = preferences, messages
        self._ready: dict[_Wanted, int] = {}
        self._sought: dict[_Wanted, Request] = {}
        self._waiting_for: tuple[_Wanted, Callable[[int], None]] | None = None
        game.changed.connect(self._follow_game)
        preferences.changed.connect(self._follow_settings)

    @property
    def waiting(self) -> bool:
        """Whether the player is waiting for a deal."""
        return self._waiting_for is not None

    @property
    def is_choosy(self) -> bool:
        """Whether only winnable deals will do."""
        return self._preferences.now.deals != "any" and not self._preferences.now.fair_play

    def next_deal(self, key: RulesKey, take: Callable[[int], None]) -> None:
        """Call back with a deal for these rules, at once if one is at hand."""
        wanted = self._wanted(key)
        if not self.is_choosy:
            take(random_deal_number())
        elif wanted in self._ready:
            take(self._ready.pop(wanted))
        else:
            self._waiting_for = (wanted, take)
            self.changed.emit()
            self._seek(wanted)

    def stock_up(self) -> None:
        """Find the next deal of the game on the table in advance, and stop looking for others."""
        current = self._wanted(self._session.rules.key) if self.is_choosy else None
        for wanted in list(self._sought):
            if wanted not in (current, self._waiting_for and self._waiting_for[0]):
                self._sought.pop(wanted).cancel()
        if current:
            self._seek(current)

    def forget_deals(self) -> None:
        """Start afresh, because the rules that the deals were found under may have changed."""
        self.give_up()
        self._ready.clear()
        while self._sought:
            self._sought.popitem()[1].cancel()
        self.stock_up()

    def take_any(self) -> None:
        """End the wait with a deal that nobody has checked."""
        self._serve(random_deal_number())

    def give_up(self) -> None:
        """End the wait without a deal."""
        if self._waiting_for:
            self._waiting_for = None
            self.changed.emit()

    def _wanted(self, key: RulesKey) -> _Wanted:
        deals = self._preferences.now.deals
        return key, Difficulty(deals) if deals in tuple(Difficulty) else None

    def _seek(self, wanted: _Wanted) -> None:
        if wanted not in self._ready and wanted not in self._sought:
            request = self._sought[wanted] = Request(self._client)
            request.ask(
                FindDeal(*wanted), partial(self._hear, wanted), partial(self._hear, wanted, None)
            )

    def _hear(self, wanted: _Wanted, deal: int | None, failure: str = "") -> None:
        self._sought.pop(wanted, None)
        if not self._waiting_for or self._waiting_for[0] != wanted:
            self._ready |= {wanted: deal} if deal else {}
        elif deal:
            self._serve(deal)
        else:
            self.take_any()
            # Translators: it found no winnable deal.
            cause = failure or tr("The search found none")
            self._messages.warn(tr("This deal may not be winnable. {cause}").format(cause=cause))

    def _serve(self, deal: int) -> None:
        waiting_for = self._waiting_for
        self.give_up()
        with self._messages.reporting():
            if waiting_for:
                waiting_for[1](deal)

    def _follow_game(self, change: Change) -> None:
        self.give_up()
        if change.kind is ChangeKind.DEAL:
            self.stock_up()

    def _follow_settings(self) -> None:
        if waiting_for := self._waiting_for:
            self.give_up()
            with self._messages.reporting():
                self.next_deal(waiting_for[0][0], waiting_for[1])
        self.stock_up()
