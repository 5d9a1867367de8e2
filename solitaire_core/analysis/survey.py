"""Solving many deals on several cores, and the share of them that can be won."""

import math
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection, wait
from pathlib import Path
from statistics import NormalDist
from typing import NamedTuple, cast

from solitaire_core.analysis.analyst import Analyst
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.plugins.output import divert_output
from solitaire_core.plugins.watchdog import Watchdog, checkpoint
from solitaire_core.solver.loading import listen_for_compiling
from solitaire_core.solver.results import Budget, SearchResult
from solitaire_core.solver.solver import dedicate_process
from solitaire_core.storage.folder import players_registry
from solitaire_core.values import SolitaireError

# Windows cannot wait for more than 63 pipes at once.
MOST_WAITED_FOR = 60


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
    with _processes(task, len(firsts)) as pipes:
        busy = dict(zip(pipes, firsts, strict=True))
        for pipe, deal in busy.items():
            pipe.send(deal)
        while busy:
            for pipe in _ready(list(busy)):
                deal = busy.pop(pipe)
                result = _receive(pipe, deal)
                for following in islice(deals, 1):
                    pipe.send(following)
                    busy[pipe] = following
                yield deal, result


def winnable_interval(winnable: int, unknown: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval: its low end with every unknown lost, its high end with each won."""
    z = NormalDist().inv_cdf(0.975)

    def bound(wins: int, side: int) -> float:
        spread = z * math.sqrt(wins * (total - wins) / total + z * z / 4)
        return (wins + z * z / 2 + side * spread) / (total + z * z)

    return max(0.0, bound(winnable, -1)), min(1.0, bound(winnable + unknown, 1))


@contextmanager
def _processes(task: Task, count: int) -> "Iterator[list[Connection]]":
    context = multiprocessing.get_context("spawn")
    pipes, processes = [], []
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(task, theirs), daemon=True)
            with theirs, _deaf_to_ctrl_c():
                process.start()
            pipes.append(ours)
            processes.append(process)
            task = task._replace(on_compiling=None)
        yield pipes
    finally:
        for process in processes:
            process.kill()
            process.join()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started meanwhile stays deaf, and so leaves Ctrl-C to this one."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _ready(pipes: "list[Connection]") -> "list[Connection]":
    """Those that have an answer. With many, it may be none."""
    batches = [pipes[at : at + MOST_WAITED_FOR] for at in range(0, len(pipes), MOST_WAITED_FOR)]
    seconds = None if len(batches) == 1 else 0.005
    return cast("list[Connection]", [pipe for batch in batches for pipe in wait(batch, seconds)])


def _receive(pipe: "Connection", deal: int) -> SearchResult:
    try:
        answer: SearchResult | SolitaireError = pipe.recv()
    except (EOFError, OSError):
        raise SolitaireError(f"The process that was solving deal {deal} died") from None
    if isinstance(answer, SolitaireError):
        raise answer
    return answer


def _serve(task: Task, pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    divert_output()
    dedicate_process()
    if task.on_compiling:
        listen_for_compiling(task.on_compiling)
    with suppress(EOFError, OSError), Watchdog(pipe.send, lambda: task.budget.seconds):
        try:
            analyst = Analyst(players_registry(task.plugin_files).rules_for(task.key))
            while True:
                checkpoint()
                pipe.send(analyst.solve(analyst.rules.deal(pipe.recv()), task.budget))
        except SolitaireError as error:
            pipe.send(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
