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
from solitaire_core.storage.results import read_results, replayed_scores, with_scores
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
@printing
def stats(as_json: AsJson = False) -> Iterator[object]:
    """Print the player's statistics, for each set of rules."""
    with open_registry(None) as registry, _database() as connection:
        results, damaged = read_results(connection)
        results = with_scores(results, replayed_scores(connection, results, registry))
    if damaged:
        print(f"Damaged results are left out: {damaged}", file=sys.stderr)
    groups = sorted(by_rules(results, registry).items(), key=lambda item: str(item[0]))
    tallies = {key: tally(group) for key, group in groups}
    for variant in dict.fromkeys(key.variant for key in tallies):
        try:
            registry.check_present(variant)
        except InputError as error:
            print(error, file=sys.stderr)
    if as_json:
        yield json.dumps([_fields(key, each) for key, each in tallies.items()], indent=2)
    elif tallies:
        yield from _table([_HEADINGS, *(_row(key, each) for key, each in tallies.items())])
    else:
        yield "No game has been finished yet."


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
    lines, faults = list[Line](), list[str]()
    with _database() as connection:
        for listed in games.list_slots(connection, games.Series(variant)):
            try:
                fields = games.read_slot(connection, listed.name)
                record = restore(fields, registry.rules_for(fields.key()))
                lines.append(record.line)
                faults += filter(None, [record.notice])
            except SolitaireError as error:
                faults.append(games.unplayable(variant, error))
    if faults and not lines:
        raise InputError("\n".join(faults))
    for fault in faults:
        print(fault, file=sys.stderr)
    return lines


def _fields(key: RulesKey, totals: Tally) -> dict[str, object]:
    fields = key.to_json() | asdict(totals)
    if totals.total_score is None:
        del fields["best_score"], fields["total_score"]
    return fields


def _row(key: RulesKey, totals: Tally) -> tuple[str, ...]:
    counts = (totals.played, totals.won, totals.helped, totals.streak, totals.best_streak)
    time = "-" if totals.best_seconds is None else clock_text(totals.best_seconds)
    return (str(key), *map(str, counts), time, str(totals.fewest_moves or "-"))


def _table(rows: list[tuple[str, ...]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for title, *cells in rows:
        yield "  ".join([title.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
