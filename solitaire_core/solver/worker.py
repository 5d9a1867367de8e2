"""The solver's process: requests on standard input, answers on standard output.

Its arguments are plugin files. It ends as soon as its input closes, whatever it is doing,
and after answering with a failure when a plugin's hook holds it up.
"""

import os
import signal
import sys
import threading
import time
import traceback
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import BinaryIO

from solitaire_core.formats.actions import parse_action
from solitaire_core.formats.boards import read_board
from solitaire_core.play.line import Line
from solitaire_core.rules.dealing import random_deal_number
from solitaire_core.rules.key import RulesKey
from solitaire_core.rules.plugin_output import claim_output
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.adviser import Adviser
from solitaire_core.solver.budget import MEMORY_CAP
from solitaire_core.solver.difficulty import Grader
from solitaire_core.solver.protocol import (
    Answer,
    Cancel,
    Failure,
    FindDeal,
    FoundDeal,
    Judge,
    Judgement,
    Retrace,
    Retraced,
    decode,
    encode,
)
from solitaire_core.solver.solver import Solver
from solitaire_core.solver.watchdog import Watchdog
from solitaire_core.values.errors import InputError, PluginError, SolitaireError

# A search for a deal gives up after this many deals or seconds: some rules are never won.
MOST_DEALS = 3000
MOST_DEAL_SECONDS = 90
# The system's limit leaves out the code of shared libraries, which is mostly LLVM's.
LIBRARY_MEMORY = 96 * 2**20

Job = Judge | Retrace | FindDeal


class CancelledError(Exception):
    """Another job has come first."""


class Inbox:
    """The requests not yet answered. One thread fills it while another works."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._jobs: list[Job] = []

    def read(self, requests: BinaryIO) -> None:
        """Take requests until the input closes, then end the process."""
        try:
            for line in requests:
                try:
                    self._add(decode(line))
                except InputError as error:
                    print(error, file=sys.stderr)
        finally:
            os._exit(0)

    def first(self) -> Job:
        """The job to work on now. Waits for one."""
        with self._changed:
            self._changed.wait_for(lambda: self._jobs)
            return self._jobs[-1]

    def remove(self, job: Job) -> bool:
        """Strike a job off. False if it had been cancelled."""
        with self._changed:
            before = len(self._jobs)
            self._jobs = [other for other in self._jobs if other is not job]
            return len(self._jobs) < before

    def is_first(self, job: Job | None) -> bool:
        """Whether the job is still the one to work on."""
        jobs = self._jobs
        return bool(jobs) and jobs[-1] is job

    def _add(self, message: object) -> None:
        with self._changed:
            deals = [job for job in self._jobs if isinstance(job, FindDeal)]
            if isinstance(message, FindDeal):
                self._jobs = [*deals, message, *self._jobs[len(deals) :]]
            elif isinstance(message, Judge | Retrace):
                self._jobs = [*deals, message]
            elif isinstance(message, Cancel):
                self._jobs = [job for job in self._jobs if job.id != message.id]
            self._changed.notify()


@dataclass
class Hunt:
    """How far the search for a deal has come, so that it can go on after other work."""

    deal: int
    tried: int = 0
    seconds: float = 0


class Worker:
    """Answers the jobs in an inbox."""

    def __init__(self, inbox: Inbox, answers: BinaryIO, plugin_files: list[Path]) -> None:
        self._inbox = inbox
        self._answers = answers
        self._watchdog = Watchdog(self._report_hold_up, self._patience)
        self._plugin_files = plugin_files
        self._registry: Registry | None = None
        self._job: Job | None = None
        self._hunts: dict[FindDeal, Hunt] = {}
        self._adviser = lru_cache(maxsize=2)(self._new_adviser)
        self._grader = lru_cache(maxsize=2)(Grader)

    def serve(self) -> None:
        """Work for as long as the process lives."""
        with self._watchdog:
            while True:
                self._job = job = self._inbox.first()
                self._watchdog.checkpoint()
                with suppress(CancelledError):
                    answer = self._answer(job)
                    if self._inbox.remove(job):
                        self._send(answer)

    def _send(self, answer: Answer) -> None:
        self._answers.write(encode(answer))
        self._answers.flush()

    def _patience(self) -> float | None:
        """How long a hook may hold up the job in hand. One that has to make way gets no time."""
        if not self._inbox.is_first(self._job):
            return 0
        return self._job.seconds if isinstance(self._job, Judge | Retrace) else None

    def _report_hold_up(self, error: PluginError) -> None:
        if self._job:
            self._send(Failure(self._job.id, str(error)))

    def _new_adviser(self, key: RulesKey) -> Adviser:
        return Adviser(Solver(self._rules_for(key), self._checkpoint))

    def _rules_for(self, key: RulesKey) -> Rules:
        """A plugin file that has gone or broken since the window read it spoils only its games."""
        missing = [file for file in self._plugin_files if not file.is_file()]
        self._registry = self._registry or Registry(
            file for file in self._plugin_files if file not in missing
        )
        try:
            return self._registry.rules_for(key)
        except InputError as error:
            causes = [f"The plugin file {file} is gone" for file in missing]
            causes += self._registry.problems
            self._registry = None  # The file may be back by the next question.
            raise InputError(". ".join([*causes, str(error)])) from error

    def _checkpoint(self) -> None:
        self._watchdog.checkpoint()
        if not self._inbox.is_first(self._job):
            raise CancelledError

    def _answer(self, job: Job) -> Answer:
        try:
            adviser = self._adviser(job.key)
            if isinstance(job, FindDeal):
                return FoundDeal(job.id, self._find_deal(self._grader(adviser.solver), job))
            return _judge(adviser, job) if isinstance(job, Judge) else _retrace(adviser, job)
        except CancelledError:
            raise
        except SolitaireError as error:
            return Failure(job.id, str(error))
        except Exception as error:
            traceback.print_exc()
            return Failure(job.id, f"The solver failed: {type(error).__name__}: {error}")

    def _find_deal(self, grader: Grader, job: FindDeal) -> int | None:
        hunt = self._hunts.setdefault(job, Hunt(random_deal_number()))
        while hunt.tried < MOST_DEALS and hunt.seconds < MOST_DEAL_SECONDS:
            started = time.monotonic()
            if grader.suits(hunt.deal, job.difficulty):
                return self._hunts.pop(job).deal
            hunt.deal = random_deal_number()
            hunt.tried += 1
            hunt.seconds += time.monotonic() - started
        del self._hunts[job]
        return None


def _judge(adviser: Adviser, job: Judge) -> Judgement:
    start, state = (read_board(text, adviser.solver.rules) for text in (job.start, job.board))
    verdict, moves, start_verdict = adviser.judge(start, state, job.seconds)
    return Judgement(job.id, verdict, tuple(map(str, moves)), start_verdict)


def _retrace(adviser: Adviser, job: Retrace) -> Retraced:
    rules = adviser.solver.rules
    actions = tuple(map(parse_action, job.actions[: max(job.stops, default=0)]))
    line = Line(rules, read_board(job.start, rules))
    line.replay((action, False) for action in actions)
    states = [line.state_at(cursor) for cursor in range(len(actions) + 1)]
    stop, moves, lost_at = adviser.retrace(states, actions, job.stops, job.seconds)
    return Retraced(job.id, stop, tuple(map(str, moves)), lost_at)


def _claim_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the two pipes out of reach of a plugin's print() and input()."""
    requests, answers = os.fdopen(os.dup(0), "rb"), claim_output()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return requests, answers


def _cap_memory() -> None:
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
    _cap_memory()
    requests, answers = _claim_pipes()
    inbox = Inbox()
    threading.Thread(target=inbox.read, args=[requests], daemon=True).start()
    try:
        Worker(inbox, answers, [Path(file) for file in sys.argv[1:]]).serve()
    except BrokenPipeError:
        os._exit(0)


if __name__ == "__main__":
    main()
