"""The arguments that several commands share, and what they add up to."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from solitaire_core.formats.boards import read_board
from solitaire_core.formats.files import naming, read_text
from solitaire_core.play.line import Line
from solitaire_core.plugins.classes import parse_options
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.folder import players_registry
from solitaire_core.values import InputError


class BoardFormat(StrEnum):
    """The ways to print a position."""

    BOARD = "board"
    PYSOL = "pysol"


VariantId = Annotated[str, typer.Argument(metavar="VARIANT", help="A variant's id.")]
Options = Annotated[
    list[str] | None, typer.Option("-o", metavar="NAME=VALUE", help="Set an option.")
]
Modifiers = Annotated[
    list[str] | None, typer.Option("--with", metavar="MODIFIER", help="Add a modifier.")
]
PluginFiles = Annotated[
    list[Path] | None, typer.Option("--plugin", metavar="FILE.py", help="Load a plugin file.")
]
DealNumber = Annotated[int | None, typer.Option("--deal", metavar="N", help="Start from a deal.")]
BoardFile = Annotated[
    Path | None,
    typer.Option("--board", metavar="FILE", help="Start from a board; - is standard input."),
]
Format = Annotated[
    BoardFormat,
    typer.Option("--format", help="pysol is the layout that PySolFC and Freecell Solver read."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@contextmanager
def open_registry(files: list[Path] | None) -> Iterator[Registry]:
    """The plugins on offer. Those found broken meanwhile are named on standard error."""
    registry = players_registry(files or ())
    try:
        yield registry
    finally:
        for problem in (*registry.added_problems, *registry.problems):
            print(problem, file=sys.stderr)


def load_rules(
    variant: str, options: list[str] | None, modifiers: list[str] | None, files: list[Path] | None
) -> Rules:
    """The rules that VARIANT, -o, --with and --plugin name."""
    with open_registry(files) as registry:
        return registry.rules(variant, parse_options(options or ()), modifiers or ())


def load_start(rules: Rules, deal: int | None, board: Path | None) -> Line:
    """The unplayed game that --deal or --board names."""
    if deal is not None and board is None:
        return Line(rules, rules.deal(deal), deal)
    if board is not None and deal is None:
        text = read_text(board)
        with naming(board):
            return Line(rules, read_board(text, rules))
    raise InputError("Say where to start, with either --deal N or --board FILE")
