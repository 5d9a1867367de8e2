"""The solver's process, as the window sees it."""

from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject, QProcess

from solitaire_core import InputError
from solitaire_core.solver.protocol import (
    Answer,
    Cancel,
    Failure,
    FindDeal,
    Judge,
    Request,
    Retrace,
    decode,
    encode,
    worker_command,
)
from solitaire_core.values.words import tr

_MOST_DEATHS_IN_A_ROW = 3


class SolverLink(QObject):
    """Never waits. The process starts when it is first needed, and again if it dies."""

    def __init__(self, plugin_files: Iterable[Path], parent: QObject) -> None:
        super().__init__(parent)
        self.ids = count(1)
        self._command = worker_command(plugin_files)
        self._waiting: dict[int, tuple[Request, Callable[[Answer], None]]] = {}
        self._deaths = 0
        self._closed = False
        self.process = QProcess(self)
        self.process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._revive)
        self.process.errorOccurred.connect(self._check_start)

    def warm_up(self) -> None:
        """Start the process, so that it is ready when a question comes."""
        if not self._closed and self.process.state() == QProcess.ProcessState.NotRunning:
            self.process.start(self._command[0], self._command[1:])

    def ask(self, request: Judge | Retrace | FindDeal, reply: Callable[[Answer], None]) -> None:
        """Send a request with an id from `ids`, and call back with its answer."""
        if not isinstance(request, FindDeal):
            self.cancel()
        self._waiting[request.id] = (request, reply)
        self.warm_up()
        self._send(request)

    def cancel(self) -> None:
        """Drop the question about a position, so that no answer to it can arrive."""
        for id, (request, _) in list(self._waiting.items()):
            if not isinstance(request, FindDeal):
                self.drop(id)

    def drop(self, id: int) -> None:
        """Stop the work on one request, and never call back."""
        if self._waiting.pop(id, None):
            self._send(Cancel(id))

    def close(self) -> None:
        """End the process for good."""
        self._closed = True
        self._waiting.clear()
        self.process.kill()
        self.process.waitForFinished(1000)

    def _send(self, request: Request) -> None:
        if self.process.state() != QProcess.ProcessState.NotRunning:
            self.process.write(encode(request))

    def _read(self) -> None:
        while self.process.canReadLine():
            try:
                answer = decode(bytes(self.process.readLine().data()))
            except InputError:
                continue  # Python's start-up files may print before the worker has control.
            self._deaths = 0
            if isinstance(answer, Answer) and answer.id in self._waiting:
                self._waiting.pop(answer.id)[1](answer)

    def _revive(self) -> None:
        self._deaths += 1
        if self._deaths >= _MOST_DEATHS_IN_A_ROW:
            self._give_up(tr("The solver keeps stopping"))
            return
        self.warm_up()
        for request, _ in self._waiting.values():
            self._send(request)

    def _check_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            words = tr("The solver cannot start: {cause}")
            self._give_up(words.format(cause=self.process.errorString()))

    def _give_up(self, reason: str) -> None:
        waiting, self._waiting, self._deaths = self._waiting, {}, 0
        for id, (_, reply) in waiting.items():
            reply(Failure(id, reason))
