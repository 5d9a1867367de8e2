"""Everything that draws on the solver, put together."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QObject

from solitaire_gui.play.dealer import Dealer
from solitaire_gui.play.demonstration import Demonstration
from solitaire_gui.play.hinter import Hinter
from solitaire_gui.play.oracle import Oracle
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.play.rewinder import Rewinder
from solitaire_gui.play.session import Session
from solitaire_gui.play.solver_link import SolverLink
from solitaire_gui.play.verdict_watch import VerdictWatch
from solitaire_gui.play.voice import Voice


class Helpers(QObject):
    """With Fair play on, none of these sends the solver anything."""

    def __init__(
        self, session: Session, files: Iterable[Path], preferences: Preferences, voice: Voice
    ) -> None:
        super().__init__(session)
        self._session, self._preferences, self._voice = session, preferences, voice
        self.link = link = SolverLink(files, self)
        self.oracle = oracle = Oracle(session, link, voice)
        self.hinter = Hinter(session, oracle, preferences, voice)
        self.watch = VerdictWatch(session, oracle, preferences, voice)
        self.rewinder = Rewinder(session, oracle, link, voice)
        self.demonstration = Demonstration(session, oracle, preferences, voice)
        self.dealer = Dealer(session, link, preferences, voice)
        session.changed.connect(self._drop_requests)
        session.moved.connect(self._warm_up)
        preferences.changed.connect(self._respect_fair_play)

    def start(self) -> None:
        """Begin the work that the settings ask for, once the window is up."""
        self.watch.refresh()
        self.dealer.stock_up()

    def give_way(self) -> None:
        """The player is at the table, so move and mark nothing more."""
        self._drop_requests()
        self.demonstration.stop()

    def close(self) -> None:
        """Stop for good."""
        self.give_way()
        self.link.close()

    def _drop_requests(self) -> None:
        for helper in (self.hinter, self.rewinder, self.demonstration):
            helper.drop()
        self._voice.end_busy()
        if self._session.paused:
            self.demonstration.hold()

    def _warm_up(self) -> None:
        if not self._preferences.now.fair_play:
            self.link.warm_up()

    def _respect_fair_play(self) -> None:
        if self._preferences.now.fair_play:
            self.oracle.cancel()
            self.give_way()
