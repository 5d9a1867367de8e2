"""`variants`, `deal`, `moves` and `play`."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from solitaire_core.cli.arguments import (
    AsJson,
    BoardFile,
    BoardFormat,
    DealNumber,
    Format,
    Modifiers,
    Options,
    PluginFiles,
    VariantId,
    load_rules,
    load_start,
    open_registry,
)
from solitaire_core.cli.output import printing
from solitaire_core.formats.actions import parse_action, parse_numbered_actions
from solitaire_core.formats.files import STANDARD_INPUT, naming, read_text
from solitaire_core.formats.layouts import write_layout
from solitaire_core.play.line import Line
from solitaire_core.plugins.classes import Variant, declared_options, option_text
from solitaire_core.rules.registry import Registry
from solitaire_core.values import Action, IllegalMoveError, InputError

commands = typer.Typer()


@commands.command()
@printing
def variants(as_json: AsJson = False, plugins: PluginFiles = None) -> Iterator[object]:
    """List the installed variants, with their options and modifiers."""
    with open_registry(plugins) as registry:
        found = [_description(variant, registry) for variant in registry.variants()]
    if as_json:
        yield json.dumps(found, indent=2)
        return
    id_width = max((len(each["id"]) for each in found), default=0)
    name_width = max((len(each["name"]) for each in found), default=0)
    for each in found:
        flags = [
            *(
                f"-o {n}={'|'.join(map(option_text, values))}"
                for n, values in each["options"].items()
            ),
            *(f"--with {modifier}" for modifier in each["modifiers"]),
        ]
        yield f"{each['id']:{id_width}}  {each['name']:{name_width}}  {'  '.join(flags)}".rstrip()


# Without this setting, a negative number would be refused as an unknown flag.
@commands.command(context_settings={"ignore_unknown_options": True})
@printing
def deal(
    variant: VariantId,
    number: Annotated[int, typer.Argument(metavar="N", help="From 1 to 2,147,483,647.")],
    options: Options = None,
    modifiers: Modifiers = None,
    plugins: PluginFiles = None,
    format: Format = BoardFormat.BOARD,
) -> Iterator[object]:
    """Print the board of a numbered deal."""
    rules = load_rules(variant, options, modifiers, plugins)
    state = rules.deal(number)
    yield write_layout(rules, state) if format is BoardFormat.PYSOL else state


@commands.command()
@printing
def moves(
    variant: VariantId,
    deal: DealNumber = None,
    board: BoardFile = None,
    options: Options = None,
    modifiers: Modifiers = None,
    plugins: PluginFiles = None,
) -> Iterator[object]:
    """List every legal action, one a line."""
    line = load_start(load_rules(variant, options, modifiers, plugins), deal, board)
    yield from line.rules.legal_moves(line.state)


@commands.command()
@printing
def play(
    variant: VariantId,
    actions: Annotated[
        list[str] | None, typer.Argument(metavar="[ACTION]...", help="Such as t2-t5/3 or s1.")
    ] = None,
    deal: DealNumber = None,
    board: BoardFile = None,
    moves_file: Annotated[
        Path | None,
        typer.Option("--moves", metavar="FILE", help="More actions; - is standard input."),
    ] = None,
    options: Options = None,
    modifiers: Modifiers = None,
    plugins: PluginFiles = None,
    format: Format = BoardFormat.BOARD,
) -> Iterator[object]:
    """Play actions and print the board after them."""
    if board == moves_file == STANDARD_INPUT:
        raise InputError("--board and --moves cannot both read standard input")
    line = load_start(load_rules(variant, options, modifiers, plugins), deal, board)
    words = " ".join(actions or ()).replace(",", " ").split()
    listed = [("", parse_action(word)) for word in words]
    _play_all(line, listed + (_read_actions(moves_file) if moves_file else []))
    yield position_text(line, format)


def position_text(line: Line, format: BoardFormat) -> str:
    """The board, which says if it is won. Other programs' layout has no comments."""
    if format is BoardFormat.PYSOL:
        return write_layout(line.rules, line.state)
    return f"{line.state}\n# won" if line.is_won else str(line.state)


def _description(variant: type[Variant], registry: Registry) -> dict[str, Any]:
    return {
        "id": variant.id,
        "name": variant.name,
        "options": {name: option.choices for name, option in declared_options(variant).items()},
        "modifiers": [each.id for each in registry.modifiers(registry.rules(variant).variant)],
    }


def _read_actions(path: Path) -> list[tuple[str, Action]]:
    text = read_text(path)
    with naming(path):
        return [(f" on line {number}", action) for number, action in parse_numbered_actions(text)]


def _play_all(line: Line, actions: Iterable[tuple[str, Action]]) -> None:
    for number, (place, action) in enumerate(actions, 1):
        try:
            line.play(action)
        except IllegalMoveError as error:
            reason = f"Action {number}, {action}{place}, is illegal: {error}"
            raise IllegalMoveError(reason) from None
