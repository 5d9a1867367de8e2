"""`solitaire-cli`: the framework without a display."""

import atexit
import sys
from typing import Annotated

import typer

from solitaire_core.cli import authoring, playing, records, reviewing, solving
from solitaire_core.cli.output import (
    choose_encodings,
    discard_output,
    is_closed_pipe,
    tell_of_compiling,
)
from solitaire_core.formats.files import cause
from solitaire_core.plugins.discovery import installed_version
from solitaire_core.plugins.output import divert_output
from solitaire_core.solver.loading import listen_for_compiling
from solitaire_core.solver.solver import dedicate_process
from solitaire_core.values import IllegalMoveError, SolitaireError

app = typer.Typer(
    help="Deal, play, solve and check solitaire games.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in (playing, solving, reviewing, records, authoring):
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
    choose_encodings()
    if arguments is None:
        dedicate_process()
        listen_for_compiling(tell_of_compiling)
    try:
        _run(arguments)
    except SolitaireError as error:
        print(error, file=sys.stderr)
        sys.exit(1 if isinstance(error, IllegalMoveError) else 2)
    except OSError as error:
        discard_output()
        if not is_closed_pipe(error):
            print(f"{error.filename or 'The command failed'}: {cause(error)}", file=sys.stderr)
            sys.exit(2)
    finally:
        # The last to be registered runs first, so before any of a plugin's that would print.
        atexit.register(divert_output)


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
