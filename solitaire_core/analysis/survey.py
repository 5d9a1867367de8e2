"""Solving many deals on several cores, and the share of them that can be won."""

import math
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from statistics import NormalDist
from subprocess import PIPE, Popen
from typing import BinaryIO, NamedTuple

from solitaire_core.analysis.analyst import Analyst
from solitaire_core.analysis.protocol import decode, encode
from solitaire_core.installation import module_command
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.plugins.output import claim_pipes
from solitaire_core.plugins.watchdog import Watchdog, checkpoint
from solitaire_core.solver.loading import listen_for_compiling
from solitaire_core.solver.results import Budget, SearchResult
from solitaire_core.solver.solver import dedicate_process
from solitaire_core.storage.folder import players_registry
from solitaire_core.values import InputError, SolitaireError


class Task(NamedTuple):
    """What every process of a survey needs to know. Only the first calls `on_compiling`."""

    plugin_files: Sequence[Path]
    key: RulesKey
    budget: Budget
    on_compiling: Callable[[bool], object] | None = None


def core_count() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def solve_deals(
    task: Task, deals: Iterable[int], jobs: int
) -> Generator[tuple[int, SearchResult], None, None]:
    """Each deal with its result, as they finish. Closing the iterator ends the processes."""
    deals = iter(deals)
    firsts = list(islice(deals, jobs))
    with ThreadPoolExecutor(jobs) as threads, _processes(len(firsts)) as processes:
        busy = {}
        for process, deal in zip(processes, firsts, strict=True):
            busy[threads.submit(_ask, process, deal, task)] = process, deal
            task = task._replace(on_compiling=None)
        while busy:
            # On Windows, Ctrl-C does not end a wait that has no limit.
            for answer in wait(busy, timeout=0.1, return_when=FIRST_COMPLETED).done:
                (process, deal), result = busy.pop(answer), answer.result()
                for following in islice(deals, 1):
                    busy[threads.submit(_ask, process, following)] = process, following
                yield deal, result


def winnable_interval(winnable: int, unknown: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval: its low end with every unknown lost, its high end with each won."""
    z = NormalDist().inv_cdf(0.975)

    def bound(wins: int, side: int) -> float:
        spread = z * math.sqrt(wins * (total - wins) / total + z * z / 4)
        return (wins + z * z / 2 + side * spread) / (total + z * z)

    return max(0.0, bound(winnable, -1)), min(1.0, bound(winnable + unknown, 1))


@contextmanager
def _processes(count: int) -> Iterator[list[Popen[bytes]]]:
    command = module_command("solitaire_core.analysis.survey", *sys.path)
    processes = []
    try:
        for _ in range(count):
            with _deaf_to_ctrl_c():
                processes.append(Popen(command, stdin=PIPE, stdout=PIPE))
        yield processes
    finally:
        for process in processes:
            with suppress(OSError), process:
                process.kill()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started meanwhile stays deaf, and so leaves Ctrl-C to this one."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _ask(process: Popen[bytes], deal: int, task: Task | None = None) -> SearchResult:
    """A process needs the task only with its first deal."""
    assert process.stdin
    assert process.stdout
    with suppress(OSError):
        process.stdin.write(encode(deal, task))
        process.stdin.flush()
    for line in process.stdout:
        try:
            answer: SearchResult | SolitaireError = decode(line)[1]
        except InputError:
            continue  # Python's start-up files may print before the process has control.
        if isinstance(answer, SolitaireError):
            raise answer
        return answer
    raise SolitaireError(f"The process that was solving deal {deal} died")


def _serve() -> None:
    """One of the processes. Its arguments are the import path. It ends when its input closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.path[:] = sys.argv[1:]
    dedicate_process()
    questions, answers = claim_pipes()
    asked: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[questions, asked], daemon=True).start()
    deal, task = decode(asked.get())

    def send(answer: object) -> None:
        answers.write(encode(deal, answer))
        answers.flush()

    if task.on_compiling:
        listen_for_compiling(task.on_compiling)
    with suppress(OSError), Watchdog(send, lambda: task.budget.seconds):
        try:
            analyst = Analyst(players_registry(task.plugin_files).rules_for(task.key))
            while True:
                checkpoint()
                send(analyst.solve(analyst.rules.deal(deal), task.budget))
                deal, _ = decode(asked.get())
        except SolitaireError as error:
            send(error)
    os._exit(0)


def _listen(questions: BinaryIO, asked: SimpleQueue[bytes]) -> None:
    for line in questions:
        asked.put(line)
    os._exit(0)


if __name__ == "__main__":
    _serve()
