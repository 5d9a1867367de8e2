"""Keeping what plugins print out of standard output, which other programs read."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_STANDARD_OUTPUT = 1


def divert_output() -> None:
    """From now on, send standard output to standard error: Python's, C's and a child process's."""
    _flush()
    if sys.__stdout__:  # A program without a console has neither stream.
        with Path(os.devnull).open("w") as nowhere:
            os.dup2((sys.__stderr__ or nowhere).fileno(), _STANDARD_OUTPUT)
    sys.stdout = sys.stderr


def claim_output() -> BinaryIO:
    """Divert standard output for good, and return the only way to the real one."""
    real = os.fdopen(os.dup(_STANDARD_OUTPUT), "wb")
    divert_output()
    return real


def claim_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the two pipes out of reach of a plugin's print() and input()."""
    questions, answers = os.fdopen(os.dup(0), "rb"), claim_output()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return questions, answers


@contextmanager
def output_diverted() -> Iterator[None]:
    """Divert standard output for a while."""
    stream, real = sys.stdout, os.dup(_STANDARD_OUTPUT) if sys.__stdout__ else None
    divert_output()
    try:
        yield
    finally:
        _flush()
        sys.stdout = stream
        if real is not None:
            os.dup2(real, _STANDARD_OUTPUT)
            os.close(real)


def _flush() -> None:
    if sys.__stdout__:
        with suppress(OSError):
            sys.__stdout__.flush()
