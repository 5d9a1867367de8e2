"""What the solver has found out about the game on the table."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from PySide6.QtCore import QObject

from solitaire_core import Action, State
from solitaire_core.formats.actions import parse_action
from solitaire_core.solver.protocol import Answer, Failure, Judge, Judgement, Verdict
from solitaire_core.values.words import tr
from solitaire_gui.play.session import Session
from solitaire_gui.play.solver_link import SolverLink
from solitaire_gui.play.voice import Voice

_SECONDS = 8.0


class Outlook(Enum):
    """An answer to "Can this be won?". `NOT_FROM_HERE` leaves open whether it ever could be."""

    YES = auto()
    NO_LONGER = auto()
    NEVER = auto()
    NOT_FROM_HERE = auto()
    NOT_KNOWN = auto()

    @property
    def is_lost(self) -> bool:
        """Whether it is proven that there is no win."""
        return self not in (Outlook.YES, Outlook.NOT_KNOWN)

    @property
    def text(self) -> str:
        """The answer for the player."""
        return {
            Outlook.YES: tr("Yes, this can be won"),
            Outlook.NO_LONGER: tr("This can no longer be won"),
            Outlook.NEVER: tr("This deal never could be won"),
            Outlook.NOT_FROM_HERE: tr("This cannot be won from here"),
            Outlook.NOT_KNOWN: tr("Not known whether this can be won"),
        }[self]


class Oracle(QObject):
    """Keeps one winning line for as long as the player is on it, so that hints cannot loop."""

    def __init__(self, session: Session, link: SolverLink, voice: Voice) -> None:
        super().__init__(session)
        self._session, self._link, self._voice = session, link, voice
        self._listeners: list[Callable[[Outlook], None]] = []
        self._is_asking = False
        self._forget()
        session.switched.connect(self._forget)
        session.moved.connect(self.cancel)

    @property
    def winning_line(self) -> Sequence[Action] | None:
        """The actions that win from here, if they are known."""
        index = self._on_line.get(self._session.state)
        return None if index is None else self._actions[index:]

    def consult(self, listener: Callable[[Outlook], None]) -> None:
        """Call back with the outlook, at once if it is known and never if the game moves on."""
        if outlook := self._known():
            listener(outlook)
            return
        self._listeners.append(listener)
        self.carry_on()

    def count_as_help(self, outlook: Outlook) -> None:
        """Note that the player has been told this. "Not known" tells them nothing."""
        if outlook is not Outlook.NOT_KNOWN:
            self._session.mark_helped()

    def make_way(self) -> None:
        """Let another question have the solver, until `carry_on` or the next `consult`."""
        self._is_asking = False

    def carry_on(self) -> None:
        """Ask the solver, if anyone is waiting for an answer that it is not working on."""
        if self._listeners and not self._is_asking:
            self._is_asking = True
            line = self._session.line
            boards = str(line.start), str(line.state)
            self._link.ask(
                Judge(next(self._link.ids), line.rules.key, *boards, _SECONDS), self._hear
            )

    def learn(self, moves: Sequence[str]) -> None:
        """Keep a line that wins from the position on the table."""
        actions, states = [parse_action(move) for move in moves], [self._session.state]
        for action in actions:
            states.append(self._session.rules.after(states[-1], action))
        self._actions = actions
        self._on_line = {state: index for index, state in enumerate(states)}

    def cancel(self) -> None:
        """Stop looking, and call nobody back."""
        self._listeners, self._is_asking = [], False
        self._link.cancel()

    def _forget(self) -> None:
        self.cancel()
        self._actions = []
        self._on_line = {}
        self._outlooks: dict[State, Outlook] = {}

    def _known(self) -> Outlook | None:
        line = self._session.line
        if line.state in self._on_line or self._session.is_won:
            return Outlook.YES
        earlier = self._outlooks.get(line.state_at(max(line.cursor - 1, 0)))
        if earlier and earlier.is_lost:
            self._outlooks[line.state] = earlier
        return self._outlooks.get(line.state)

    def _hear(self, answer: Answer) -> None:
        listeners, self._listeners, self._is_asking = self._listeners, [], False
        with self._voice.reporting():
            outlook = self._note(answer) if isinstance(answer, Judgement) else Outlook.NOT_KNOWN
            if isinstance(answer, Failure):
                self._voice.warn(answer.message)
            for listener in listeners:
                listener(outlook)

    def _note(self, judgement: Judgement) -> Outlook:
        if judgement.verdict is Verdict.WINNABLE:
            self.learn(judgement.moves)
            return Outlook.YES
        outlook = Outlook.NOT_KNOWN
        if judgement.verdict is Verdict.UNWINNABLE:
            outlook = {
                Verdict.WINNABLE: Outlook.NO_LONGER,
                Verdict.UNWINNABLE: Outlook.NEVER,
                Verdict.UNKNOWN: Outlook.NOT_FROM_HERE,
            }[judgement.start_verdict]
        self._outlooks[self._session.state] = outlook
        return outlook
