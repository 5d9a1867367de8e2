"""The solver's process: questions on standard input, answers on standard output.

Its arguments are a language and plugin files. It ends as soon as its input closes, whatever it is
doing, and after answering with a failure when a plugin's hook holds it up.
"""

import os
import signal
import sys
import threading
import traceback
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, BinaryIO

from solitaire_core.analysis.analyst import Analyst
from solitaire_core.analysis.protocol import COMPILING, Question, decode, encode
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.plugins.output import claim_pipes
from solitaire_core.plugins.watchdog import Watchdog, checkpoint
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.loading import listen_for_compiling
from solitaire_core.solver.results import MEMORY_CAP
from solitaire_core.solver.solver import dedicate_process
from solitaire_core.storage.folder import players_registry
from solitaire_core.values import InputError, SolitaireError
from solitaire_core.values.language import set_language, tr

# The system's limit leaves out the code of shared libraries, which is mostly LLVM's, and counts
# memory that is reserved but never touched. Together these come to less than this.
LIBRARY_MEMORY = 64 * 2**20

_Job = tuple[int, Question[Any]]


class _InterruptedError(Exception):
    """The job in hand has been cancelled, or another has come first."""


class Worker:
    """Answers the newest question first. One that is interrupted starts again in its turn."""

    def __init__(self, answers: BinaryIO, plugin_files: list[Path]) -> None:
        self._answers = answers
        self._plugin_files = plugin_files
        self._registry: Registry | None = None
        self._analyst = lru_cache(maxsize=2)(lambda key: Analyst(self._rules_for(key)))
        self._changed = threading.Condition()
        self._jobs: list[_Job] = []  # The last is to be done first.
        self._job: _Job | None = None

    def listen(self, questions: BinaryIO) -> None:
        """Take messages, on a thread of its own, until the input closes. Then end the process."""
        try:
            for line in questions:
                try:
                    self._replace(*decode(line))
                except InputError as error:
                    print(error, file=sys.stderr)
        finally:
            os._exit(0)

    def serve(self) -> None:
        """Work for as long as the process lives."""
        listen_for_compiling(partial(self._write, COMPILING))
        with Watchdog(self._send, self._patience, self._stop_unless_first):
            while True:
                with self._changed:
                    self._job = id, question = self._changed.wait_for(lambda: self._jobs)[-1]
                with suppress(_InterruptedError):
                    checkpoint()
                    answer = self._answer(question)
                    self._replace(id, None)
                    self._send(answer)

    def _replace(self, id: int, question: Question[Any] | None) -> None:
        with self._changed:
            jobs = [job for job in self._jobs if job[0] != id] + (
                [(id, question)] if question else []
            )
            self._jobs = sorted(jobs, key=lambda job: not job[1].can_wait)
            self._changed.notify()

    def _is_first(self) -> bool:
        return self._jobs[-1:] == [self._job]

    def _stop_unless_first(self) -> None:
        if not self._is_first():
            raise _InterruptedError

    def _patience(self) -> float:
        """How long a hook may hold up the job in hand. One that has to make way gets no time."""
        return self._job[1].seconds if self._job and self._is_first() else 0

    def _send(self, answer: object) -> None:
        if self._job:
            self._write(self._job[0], answer)

    def _write(self, id: int, body: object) -> None:
        self._answers.write(encode(id, body))
        self._answers.flush()

    def _answer(self, question: Question[Any]) -> object:
        try:
            return question.answer(question.analyst(self._analyst))
        except _InterruptedError:
            raise
        except SolitaireError as error:
            return SolitaireError(str(error))
        except Exception as error:
            traceback.print_exc()
            fault = f"{type(error).__name__}: {error}"
            return SolitaireError(tr("The solver failed: {fault}").format(fault=fault))

    def _rules_for(self, key: RulesKey) -> Rules:
        """A plugin file that has gone or broken since the window read it spoils only its games."""
        missing = [file for file in self._plugin_files if not file.is_file()]
        self._registry = self._registry or players_registry(
            file for file in self._plugin_files if file not in missing
        )
        try:
            return self._registry.rules_for(key)
        except InputError as error:
            causes = [tr("The plugin file {file} is gone").format(file=file) for file in missing]
            causes += [*self._registry.added_problems, *self._registry.problems]
            self._registry = None  # The file may be back by the next question.
            raise InputError(". ".join([*causes, str(error)])) from error


def cap_memory() -> None:
    """The searches bound their own tables. Where it can, the system holds plugins to the cap."""
    # OpenBLAS, which NumPy loads and the solver never calls, reserves memory for each core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP - LIBRARY_MEMORY,) * 2)


def main() -> None:
    """Serve the process that started this one."""
    # Ctrl-C in a terminal reaches this process too, but it is for the window to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    cap_memory()
    dedicate_process()
    language, *files = sys.argv[1:]
    set_language(language)
    questions, answers = claim_pipes()
    worker = Worker(answers, [Path(file) for file in files])
    threading.Thread(target=worker.listen, args=[questions], daemon=True).start()
    try:
        worker.serve()
    except BrokenPipeError:
        os._exit(0)


if __name__ == "__main__":
    main()
