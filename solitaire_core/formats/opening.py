"""Opening whatever a player pastes, drops or chooses: a board or an exported game."""

from contextlib import suppress
from pathlib import Path

from solitaire_core.formats.board_lines import Naming, entries, naming_of
from solitaire_core.formats.boards import read_board
from solitaire_core.formats.exports import import_game
from solitaire_core.formats.files import is_json, naming, read_board_or_game
from solitaire_core.play.line import Line
from solitaire_core.play.sitting import Sitting
from solitaire_core.rules.key import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.values.errors import InputError


def open_text(text: str, registry: Registry, current: RulesKey) -> Sitting:
    """The game in the text. A board that names no variant is played under `current`."""
    if is_json(text):
        return import_game(text, registry)
    named = naming_of(entries(text, ()))
    rules = _rules_of_board(named, registry, current)
    try:
        return _from_board(text, rules)
    except InputError:
        # A copied board leaves out default options, and the current ones may change the pack.
        if named.variant:
            with suppress(InputError):
                as_named = registry.rules(named.variant, named.options, named.modifiers or ())
                return _from_board(text, as_named)
        raise


def open_file(path: Path, registry: Registry, current: RulesKey) -> Sitting:
    """The game in a file. An InputError names the file and the cause."""
    text = read_board_or_game(path)
    with naming(path):
        return open_text(text, registry, current)


def _from_board(text: str, rules: Rules) -> Sitting:
    return Sitting(Line(rules, read_board(text, rules)))


def _rules_of_board(named: Naming, registry: Registry, current: RulesKey) -> Rules:
    variant, options, modifiers = named
    if variant not in (None, current.variant):
        return registry.rules(str(variant), options, modifiers or ())
    return registry.rules(
        current.variant,
        dict(current.options) if options is None else options,
        current.modifiers if modifiers is None else modifiers,
    )
