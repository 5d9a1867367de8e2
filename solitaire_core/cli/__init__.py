"""`solitaire-cli`: the framework without a display."""

import os
import sys
from typing import Annotated

import typer

from solitaire_core.cli import authoring, playing, records, solving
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
    try:
        app(arguments, prog_name="solitaire-cli")
    except SolitaireError as error:
        print(error, file=sys.stderr)
        sys.exit(1 if isinstance(error, IllegalMoveError) else 2)
    except BrokenPipeError:
        # Python would report the closed pipe again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
