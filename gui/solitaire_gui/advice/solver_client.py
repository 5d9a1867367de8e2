"""The solver's process, as the window sees it, and the one kind of request made to it."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QProcess, QTimer
from PySide6.QtGui import QGuiApplication

from solitaire_core import InputError, SolitaireError
from solitaire_core.analysis.protocol import COMPILING, Question, decode, encode, worker_command
from solitaire_core.values.language import tr
from solitaire_gui.play.messages import Messages

T = TypeVar("T")

_MOST_DEATHS_IN_A_ROW = 3
_HOLD_MS = 100


class _Waiting(NamedTuple):
    question: Question[Any]
    on_answer: Callable[[Any], None]
    on_failure: Callable[[str], None]
    is_for_dialog: bool


class SolverClient(QObject):
    """Never waits. The process starts when it is first needed, and again if it dies.

    An answer is held while a dialog is open, since it may deal or rewind the game that the
    dialog is about. Only one that is for the dialog itself comes at once.
    """

    def __init__(self, plugin_files: Iterable[Path], messages: Messages) -> None:
        super().__init__(messages)
        self._messages = messages
        self._command = worker_command(plugin_files)
        self.waiting: dict[int, _Waiting] = {}
        self._ids = count(1)
        self._deaths = 0
        self._closed = self._is_compiling = self._has_told_of_compiling = False
        self.process = QProcess(self)
        self.process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._revive)
        self.process.errorOccurred.connect(self._check_start)

    def add(self, waiting: _Waiting) -> int:
        """Send a question, and return its id."""
        self.waiting[id := next(self._ids)] = waiting
        self._start()
        self._send(id, waiting.question)
        self._explain_wait()
        return id

    def remove(self, id: int) -> None:
        """Stop the work on a question, and never call back."""
        if self.waiting.pop(id, None):
            self._send(id, None)
            self._explain_wait()

    def restart(self) -> None:
        """End the process, so that a new one reads the plugin files again."""
        self._deaths = 0
        self.process.kill()
        self.process.waitForFinished(1000)

    def close(self) -> None:
        """End the process for good."""
        self._closed = True
        self.waiting.clear()
        self.process.kill()
        self.process.waitForFinished(1000)

    def _start(self) -> None:
        if not self._closed and self.process.state() == QProcess.ProcessState.NotRunning:
            self.process.start(self._command[0], self._command[1:])

    def _send(self, id: int, question: Question[Any] | None) -> None:
        if self.process.state() != QProcess.ProcessState.NotRunning:
            self.process.write(encode(id, question))

    def _read(self) -> None:
        while self.process.canReadLine():
            try:
                id, answer = decode(bytes(self.process.readLine().data()))
            except InputError:
                continue  # Python's start-up files may print before the worker has control.
            if id != COMPILING:
                self._deaths = 0
            self._deliver(id, answer)

    def _deliver(self, id: int, answer: object) -> None:
        if id == COMPILING:
            self._is_compiling = bool(answer)
        elif self._is_held(id):
            QTimer.singleShot(_HOLD_MS, self, partial(self._deliver, id, answer))
        elif waiting := self.waiting.pop(id, None):
            with self._messages.reporting():
                if isinstance(answer, SolitaireError):
                    waiting.on_failure(str(answer))
                else:
                    waiting.on_answer(answer)
        self._explain_wait()

    def _is_held(self, id: int) -> bool:
        waiting = self.waiting.get(id)
        return bool(waiting and not waiting.is_for_dialog and QGuiApplication.modalWindow())

    def _explain_wait(self) -> None:
        """Compiling is news only while it holds up an answer."""
        questions = (waiting.question for waiting in self.waiting.values())
        is_held_up = self._is_compiling and any(each.needs_search for each in questions)
        if is_held_up != self._has_told_of_compiling:
            self._has_told_of_compiling = is_held_up
            self._messages.tell_compiling(is_held_up)

    def _revive(self) -> None:
        self._deliver(COMPILING, False)
        self._deaths += 1
        if self._deaths >= _MOST_DEATHS_IN_A_ROW:
            self._give_up(tr("The solver keeps stopping"))
            return
        self._start()
        for id, waiting in self.waiting.items():
            self._send(id, waiting.question)

    def _check_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            words = tr("The solver cannot start: {cause}")
            self._give_up(words.format(cause=self.process.errorString()))

    def _give_up(self, reason: str) -> None:
        self._deaths = 0
        for id in list(self.waiting):
            self._deliver(id, SolitaireError(reason))


class Request:
    """One question at a time. One that is cancelled or replaced never calls back."""

    def __init__(self, client: SolverClient, *, is_for_dialog: bool = False) -> None:
        self._client, self._is_for_dialog = client, is_for_dialog
        self._id = 0

    @property
    def question(self) -> Question[Any] | None:
        """The question that awaits its answer, if one does."""
        waiting = self._client.waiting.get(self._id)
        return waiting.question if waiting else None

    def ask(
        self,
        question: Question[T],
        on_answer: Callable[[T], None],
        on_failure: Callable[[str], None],
    ) -> None:
        """Call back with the answer, or with a sentence on why there is none."""
        self.cancel()
        self._id = self._client.add(_Waiting(question, on_answer, on_failure, self._is_for_dialog))

    def cancel(self) -> None:
        """Drop the question."""
        self._client.remove(self._id)
