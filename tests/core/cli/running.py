"""Running `solitaire-cli` in the test's own process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

import pytest

from solitaire_core.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


def run(*arguments, stdin=b""):
    with (
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin))),
        pytest.raises(SystemExit) as ending,
    ):
        main([str(argument) for argument in arguments])
    return Run(ending.value.code, out.getvalue(), err.getvalue())
