"""Opening whatever a player pastes, drops or chooses: a board or an exported game."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from solitaire_core.formats.board_checks import Likeness, likeness
from solitaire_core.formats.board_lines import Naming, entries, naming_of
from solitaire_core.formats.boards import read_board, read_stored_board
from solitaire_core.formats.deals import are_places
from solitaire_core.formats.exports import import_game
from solitaire_core.formats.files import is_json, naming, read_board_or_game
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.classes import OptionValue, RulesKey, Variant, declared_options
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.values import InputError, Kind, SolitaireError, hidden_count
from solitaire_core.values.language import tr


class UnsuitedBoardError(InputError):
    """A board names no game, and looks like another. `choices` has the likeliest first."""

    def __init__(self, message: str, choices: Sequence[GameRecord]) -> None:
        super().__init__(message)
        self.choices = choices


class _Reading(NamedTuple):
    likeness: Likeness
    record: GameRecord


def open_text(
    text: str, registry: Registry, current: RulesKey, *, is_chosen: bool = False
) -> GameRecord:
    """The game in the text. A board that names no variant is played under `current` if it suits.

    `is_chosen` says that the player asked for those rules for this very board.
    """
    if is_json(text):
        return _as_found(import_game(text, registry))
    named = naming_of(entries(text, ()))
    if named.variant is None and not is_chosen:
        return _under_current_or_refused(text, named, registry, current)
    variant = current.variant if named.variant is None else named.variant
    if variant != current.variant:
        return _from_board(text, _as_named(variant, named, registry))
    # What a board leaves unsaid is the default, unless the pack shows that it cannot be.
    first = partial(_as_named, variant, named, registry)
    second = partial(_as_current, current, named, registry)
    if is_chosen:
        first, second = second, first
    try:
        return _from_board(text, first())
    except InputError:
        with suppress(InputError):
            return _from_board(text, second())
        raise


def open_file(
    path: Path, registry: Registry, current: RulesKey, *, is_chosen: bool = False
) -> GameRecord:
    """The game in a file. An InputError names the file and the cause."""
    text = read_board_or_game(path)
    with naming(path):
        return open_text(text, registry, current, is_chosen=is_chosen)


def _as_found(record: GameRecord) -> GameRecord:
    """Looking at a game is not playing it, and whoever won this one had its result."""
    line = record.line
    record.started = False
    record.counted |= line.rules.is_won(line.state_at(len(line.turns)))
    return record


def _from_board(text: str, rules: Rules) -> GameRecord:
    return GameRecord(Line(rules, read_board(text, rules)))


def _as_named(variant: str, named: Naming, registry: Registry) -> Rules:
    registry.check_present(variant)
    return registry.rules(variant, named.options, named.modifiers or ())


def _as_current(current: RulesKey, named: Naming, registry: Registry) -> Rules:
    return registry.rules(
        current.variant,
        dict(current.options) if named.options is None else named.options,
        current.modifiers if named.modifiers is None else named.modifiers,
    )


def _under_current_or_refused(
    text: str, named: Naming, registry: Registry, current: RulesKey
) -> GameRecord:
    game = registry.variant(current.variant).name
    unlike = tr("The board does not look like {game}").format(game=game)
    try:
        own = _read(text, _as_current(current, named, registry))
    except InputError as error:
        if not (others := _readings(text, named, registry)):
            raise
        # For a sound position of another game, how to mend the text is beside the point.
        raise _unsuited(unlike if _is_sure(others[0]) else str(error), others) from error
    if own.likeness is Likeness.DEALT:
        return own.record
    others = _readings(text, named, registry)
    if own.likeness is Likeness.IMPOSSIBLE:
        reason = tr("The board has face-down cards, and {game} has none").format(game=game)
        raise _unsuited(reason, others) if others else InputError(reason)
    if others and others[0].likeness > own.likeness:
        raise _unsuited(unlike, others)
    return own.record


def _is_sure(reading: _Reading) -> bool:
    """Almost any board with no face-down cards is plausible in a game that moves loose groups."""
    least = Likeness.PLAUSIBLE if hidden_count(reading.record.line.start) else Likeness.DEALT
    return reading.likeness >= least


def _read(text: str, rules: Rules) -> _Reading:
    record = _from_board(text, rules)
    return _Reading(likeness(record.line.start, rules), record)


def _readings(text: str, named: Naming, registry: Registry) -> list[_Reading]:
    """The board in each game that could hold it, the likeliest first."""
    found = []
    variants = (plugin for plugin in registry.import_each() if issubclass(plugin, Variant))
    for variant in sorted(variants, key=lambda variant: variant.name.casefold()):
        for options in _likely_options(variant):
            with suppress(SolitaireError):
                chosen = options | (named.options or {})
                rules = registry.rules(variant, chosen, named.modifiers or ())
                if not _heaps_places(text, rules):
                    found.append(_read(text, rules))
                break
    possible = [each for each in found if each.likeness >= Likeness.ODD]
    usual = registry.default_variant()

    def order(reading: _Reading) -> tuple[int, bool, int]:
        # Of games that are dealt alike, the one that the others build on is the best known.
        variant = reading.record.line.rules.variant
        return -reading.likeness, variant.id != usual, len(type(variant).__mro__)

    return sorted(possible, key=order)


def _heaps_places(text: str, rules: Rules) -> bool:
    """Such a board is hardly that game's, and it takes long to see whether play could reach it."""
    if not are_places(rules):
        return False
    state = read_stored_board(text, rules)
    return any(len(state[pile]) > 1 for pile in state.of_kind(Kind.TABLEAU))


def _likely_options(variant: type[Variant]) -> Iterator[dict[str, OptionValue]]:
    """The defaults, then each single change, since an option may change the pack or the piles."""
    yield {}
    for name, option in declared_options(variant).items():
        yield from ({name: value} for value in option.choices[1:])


def _unsuited(reason: str, readings: Sequence[_Reading]) -> UnsuitedBoardError:
    return UnsuitedBoardError(reason, [each.record for each in readings])
