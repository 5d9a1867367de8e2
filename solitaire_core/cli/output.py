"""Standard output, which holds what a command answers and nothing else."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import wraps
from typing import ParamSpec

from solitaire_core.plugins.output import output_diverted
from solitaire_core.plugins.watchdog import Watchdog

P = ParamSpec("P")


def printing(command: Callable[P, Iterator[object]]) -> Callable[P, None]:
    """Print the lines that a command yields. What plugins print goes to standard error."""

    @wraps(command)
    def run(*arguments: P.args, **flags: P.kwargs) -> None:
        lines = []
        try:
            with output_diverted():
                for line in command(*arguments, **flags):
                    lines.append(str(line))
        finally:
            for line in lines:
                print(line)

    return run


def watchdog(seconds: float | None) -> Watchdog:
    """Ends the command, naming the plugin, if a hook holds up work that has this budget."""
    return Watchdog(lambda error: print(error, file=sys.stderr, flush=True), lambda: seconds)


def tell_of_compiling(has_begun: bool) -> None:
    """Explain the wait, on standard error."""
    if has_begun:
        words = "Compiling the solver, which takes up to half a minute. Later starts are quick."
        print(words, file=sys.stderr, flush=True)


def choose_encodings() -> None:
    """Windows gives a pipe a code page without suit symbols. A console may lack them too."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if is_settled else "utf-8", errors="backslashreplace")


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader has gone, which Windows calls an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def discard_output() -> None:
    """Python would report a fault in writing again, when it flushes on exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
