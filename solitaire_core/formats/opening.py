"""Opening whatever a player pastes, drops or chooses: a board or an exported game."""

from pathlib import Path

from solitaire_core.formats.board_lines import entries, naming_of
from solitaire_core.formats.boards import read_board
from solitaire_core.formats.exports import import_game
from solitaire_core.formats.files import is_json, naming, read_board_or_game
from solitaire_core.play.line import Line
from solitaire_core.play.sitting import Sitting
from solitaire_core.rules.key import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules


def open_text(text: str, registry: Registry, current: RulesKey) -> Sitting:
    """The game in the text. A board that names no variant is played under `current`."""
    if is_json(text):
        return import_game(text, registry)
    rules = _rules_of_board(text, registry, current)
    return Sitting(Line(rules, read_board(text, rules)))


def open_file(path: Path, registry: Registry, current: RulesKey) -> Sitting:
    """The game in a file. An InputError names the file and the cause."""
    text = read_board_or_game(path)
    with naming(path):
        return open_text(text, registry, current)


def _rules_of_board(text: str, registry: Registry, current: RulesKey) -> Rules:
    variant, options, modifiers = naming_of(entries(text, ()))
    if variant not in (None, current.variant):
        return registry.rules(str(variant), options, modifiers or ())
    return registry.rules(
        current.variant,
        dict(current.options) if options is None else options,
        current.modifiers if modifiers is None else modifiers,
    )
