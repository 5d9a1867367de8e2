"""Rewind: back to the last position that is proven winnable."""

from PySide6.QtCore import QObject, Signal

from solitaire_core.hints import describe
from solitaire_core.solver.protocol import Answer, Failure, Retrace, Retraced
from solitaire_core.values.words import tr
from solitaire_gui.play.oracle import Oracle
from solitaire_gui.play.session import Session
from solitaire_gui.play.solver_link import SolverLink
from solitaire_gui.play.voice import Voice

_SECONDS = 15.0


class Rewinder(QObject):
    """`blamed` gives the move that the player made next."""

    blamed = Signal(object)

    def __init__(self, session: Session, oracle: Oracle, link: SolverLink, voice: Voice) -> None:
        super().__init__(session)
        self._session, self._oracle, self._link, self._voice = session, oracle, link, voice
        self._wanted = False

    def rewind(self) -> None:
        """Ask the solver where to go, among the places that Undo could reach."""
        line = self._session.line
        actions = [str(turn.action) for turn in line.turns[: line.cursor]]
        stops = [line.cursor, *line.undo_stops()]
        self._voice.say_busy(tr("Looking for the last position that could be won…"))
        self._oracle.make_way()
        self._wanted = True
        id = next(self._link.ids)
        self._link.ask(
            Retrace(id, line.rules.key, str(line.start), actions, stops, _SECONDS), self._hear
        )

    def drop(self) -> None:
        """The player has turned to something else, and the cards must not jump."""
        self._wanted = False

    def _hear(self, answer: Answer) -> None:
        with self._voice.reporting():
            if isinstance(answer, Retraced) and self._wanted:
                self._session.mark_helped()
                self._go_back(answer)
            elif isinstance(answer, Failure):
                self._voice.end_busy()
                self._voice.warn(answer.message)
        self._oracle.carry_on()

    def _go_back(self, answer: Retraced) -> None:
        line = self._session.line
        if answer.stop is None:
            self._voice.say(tr("No position that Undo can reach is proven winnable"))
        elif answer.stop == line.cursor:
            self._oracle.learn(answer.moves)
            self._voice.say(tr("This can still be won, so there is nothing to rewind"))
        else:
            self._session.rewind(answer.stop)
            self._oracle.learn(answer.moves)
            self._show_next_move(is_proven=answer.lost_at == answer.stop)

    def _show_next_move(self, is_proven: bool) -> None:
        turn = self._session.line.turns[self._session.line.cursor]
        words = tr("From here the game can be won. No win was found after your move: {move}")
        if is_proven:
            words = tr("From here the game can be won. The move that lost it: {move}")
        self.blamed.emit(turn.action)
        self._voice.say(words.format(move=describe(turn.before, turn.action)))
