"""`solitaire-cli`: the framework without a display."""

import io
import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from solitaire_core.cli import authoring, playing, records, solving
from solitaire_core.formats.files import cause
from solitaire_core.values.errors import IllegalMoveError, SolitaireError
from solitaire_core.version import installed_version

app = typer.Typer(
    help="Deal, play, solve and check solitaire games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in (playing, solving, records, authoring):
    app.add_typer(module.commands)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"solitaire-cli {installed_version()}")
        raise typer.Exit


@app.callback()
def _global_options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    """Run a command and exit: 0 done, 1 an illegal action or failed check, 2 a wrong call."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Not every console has suit symbols.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        _run(arguments)
    except SolitaireError as error:
        print(error, file=sys.stderr)
        sys.exit(1 if isinstance(error, IllegalMoveError) else 2)
    except BrokenPipeError:
        _discard_output()
    except OSError as error:
        _discard_output()
        print(f"{error.filename or 'The command failed'}: {cause(error)}", file=sys.stderr)
        sys.exit(2)


def _run(arguments: list[str] | None) -> None:
    try:
        app(arguments, prog_name="solitaire-cli")
    except SystemExit as ending:
        # Typer answers a closed pipe with status 1, which here means an illegal action.
        if isinstance(ending.__context__, BrokenPipeError):
            raise ending.__context__ from None
        raise
    finally:
        if sys.stdout:
            sys.stdout.flush()


def _discard_output() -> None:
    """Python would report the fault again when it flushes on exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
