"""`saved` and `stats`. Both only read, so they are safe while a window is open."""

import json
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

import typer

from solitaire_core.cli.arguments import (
    AsJson,
    BoardFormat,
    Format,
    Modifiers,
    Options,
    PluginFiles,
    VariantId,
    open_registry,
)
from solitaire_core.cli.output import printing
from solitaire_core.cli.playing import position_text
from solitaire_core.formats.exports import restore
from solitaire_core.formats.files import cause
from solitaire_core.play.line import Line
from solitaire_core.plugins.classes import RulesKey, parse_options
from solitaire_core.rules.registry import Registry
from solitaire_core.storage import database, games
from solitaire_core.storage.faults import DamagedError, NewerVersionError
from solitaire_core.storage.folder import data_folder
from solitaire_core.storage.results import read_results
from solitaire_core.storage.statistics import Tally, by_rules, tally
from solitaire_core.values import InputError, SolitaireError
from solitaire_core.values.words import clock_text

commands = typer.Typer()

_HEADINGS = (
    "Game",
    "Played",
    "Won",
    "Helped",
    "Streak",
    "Best streak",
    "Best time",
    "Fewest moves",
)


@commands.command()
@printing
def saved(
    variant: VariantId,
    options: Options = None,
    modifiers: Modifiers = None,
    plugins: PluginFiles = None,
    format: Format = BoardFormat.BOARD,
) -> Iterator[object]:
    """Print the board of the game in progress. With -o or --with, only one that has those."""
    with open_registry(plugins) as registry:
        lines = _saved_lines(variant, registry)
        chosen = parse_options(options or ())
        wanted = registry.rules(variant, chosen, modifiers or ()).key
    named = {(name, value) for name, value in wanted.options if name in chosen}
    for line in lines:
        key = line.rules.key
        if named <= set(key.options) and set(wanted.modifiers) <= set(key.modifiers):
            yield position_text(line, format)
            return
    raise InputError(
        f"There is no saved game of {variant}" + (" with those rules" if lines else "")
    )


@commands.command()
def stats(as_json: AsJson = False) -> None:
    """Print the player's statistics, for each set of rules."""
    with _database() as connection:
        results, damaged = read_results(connection)
    if damaged:
        print(f"Damaged results are left out: {damaged}", file=sys.stderr)
    groups = sorted(by_rules(results).items(), key=lambda item: str(item[0]))
    tallies = {key: tally(group) for key, group in groups}
    if as_json:
        print(json.dumps([key.to_json() | asdict(each) for key, each in tallies.items()], indent=2))
    elif tallies:
        _print_table([_HEADINGS, *(_row(key, each) for key, each in tallies.items())])
    else:
        print("No game has been finished yet.")


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    folder = data_folder()
    path = folder / database.FILE_NAME
    try:
        with database.reading(folder) as connection:
            yield connection
    except NewerVersionError:
        raise InputError(f"{path} is from a newer version of the program") from None
    except DamagedError as error:
        raise InputError(f"{path} is damaged: {error}") from None
    except database.STORAGE_FAULTS as error:
        raise InputError(f"{path} cannot be read: {cause(error)}") from None


def _saved_lines(variant: str, registry: Registry) -> list[Line]:
    """The games that load, in the order in which windows resume them."""
    lines, faults = [], []
    with _database() as connection:
        for listed in games.list_slots(connection, variant):
            try:
                fields = games.read_slot(connection, listed.name)
                lines.append(restore(fields, registry.rules_for(fields.key())).line)
            except SolitaireError as error:
                faults.append(games.unplayable(variant, error))
    if faults and not lines:
        raise InputError("\n".join(faults))
    for fault in faults:
        print(fault, file=sys.stderr)
    return lines


def _row(key: RulesKey, totals: Tally) -> tuple[str, ...]:
    counts = (totals.played, totals.won, totals.helped, totals.streak, totals.best_streak)
    time = "-" if totals.best_seconds is None else clock_text(totals.best_seconds)
    return (str(key), *map(str, counts), time, str(totals.fewest_moves or "-"))


def _print_table(rows: list[tuple[str, ...]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for title, *cells in rows:
        print(title.ljust(widths[0]), *map(str.rjust, cells, widths[1:]), sep="  ")
