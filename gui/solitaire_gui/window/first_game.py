"""The game that the window opens with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from solitaire_core import InputError, PluginError, SolitaireError
from solitaire_core.formats.opening import UnsuitedBoardError, open_file
from solitaire_core.play.record import GameRecord
from solitaire_core.rules.dealing import random_deal_number
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.store import Store
from solitaire_core.values.language import tr


@dataclass(frozen=True)
class LaunchOptions:
    """What the command line asks for."""

    variant: str | None = None
    deal: int | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    modifiers: Sequence[str] = ()
    plugins: Sequence[Path] = ()
    file: Path | None = None
    watch: bool = False


@dataclass(frozen=True)
class FirstGame:
    """`is_random` says that any other deal would do as well.

    `waiting` is a game or a board that the player must be asked about before it opens. The game
    `stands_in` if the one that was asked for is broken.
    """

    record: GameRecord
    is_random: bool = False
    waiting: GameRecord | UnsuitedBoardError | None = None
    stands_in: bool = False


def first_game(
    launch: LaunchOptions,
    last_variant: str | None,
    registry: Registry,
    store: Store,
    warn: Callable[[str], None],
) -> FirstGame:
    """The game that was asked for.

    A broken plugin is the first thing said, since it may be the cause of all the rest. While
    plugin files are watched, it does not keep the window from opening.
    """
    for problem in registry.problems:
        warn(problem)
    if launch.watch and registry.file_problems and not launch.variant:
        # The deal and the options are meant for the game in the broken file.
        usual = wished_game(LaunchOptions(), last_variant, registry, store, warn)
        return replace(usual, stands_in=True)
    try:
        return wished_game(launch, last_variant, registry, store, warn)
    except SolitaireError as error:
        if not launch.watch or not (registry.problems or isinstance(error, PluginError)):
            raise
        if not registry.problems:
            warn(str(error))
    usual = wished_game(LaunchOptions(registry.marked[0]), None, registry, store, warn)
    return replace(usual, stands_in=True)


def wished_game(
    launch: LaunchOptions,
    last_variant: str | None,
    registry: Registry,
    store: Store,
    warn: Callable[[str], None],
) -> FirstGame:
    """Resume the saved game if it is one that was asked for, and otherwise start that."""
    variant = launch.variant or _usual_variant(last_variant, registry, warn)
    will_any_do = not (launch.options or launch.modifiers or launch.deal)
    if will_any_do and not launch.file and (challenge := store.resume_challenge(variant, registry)):
        return FirstGame(challenge)
    saved = store.resume(variant, registry)
    rules = saved.line.rules if saved and will_any_do else _wished_rules(variant, launch, registry)
    waiting = None
    if launch.file:
        try:
            return _from_file(_opened(launch, launch.file, rules, registry), registry, store, warn)
        except UnsuitedBoardError as error:
            waiting = error
    if saved and _will_do(saved, rules, launch.deal):
        return FirstGame(saved, waiting=waiting)
    record = GameRecord.dealt(rules, launch.deal or random_deal_number())
    if saved and saved.is_in_progress and launch.watch:
        return FirstGame(saved, waiting=waiting or record)
    if saved and saved.is_lost_to(record):
        words = tr("This replaces your unfinished game of {game}. Statistics can replay that one.")
        warn(words.format(game=rules.variant.name))
    store.begin(record)
    return FirstGame(record, not launch.deal, waiting)


def _wished_rules(variant: str, launch: LaunchOptions, registry: Registry) -> Rules:
    try:
        return registry.rules(variant, launch.options, launch.modifiers)
    except InputError as error:
        # What was asked for may be in a plugin file that failed to load.
        problems = [*registry.added_problems, *registry.problems]
        raise InputError("\n".join([*problems, str(error)])) from error


def _will_do(saved: GameRecord, rules: Rules, deal: int | None) -> bool:
    line = saved.line
    return line.rules.key == rules.key and deal in (None, line.deal) and not line.is_won


def _usual_variant(last: str | None, registry: Registry, warn: Callable[[str], None]) -> str:
    """The variant last played, unless a plugin file offers one or it no longer works."""
    variant = registry.default_variant(last)
    if variant != last or variant == registry.default_variant():
        return variant
    try:
        registry.check_present(variant)
        registry.rules(variant).deal(1)
    except SolitaireError as error:
        words = tr("Your last game, {id}, cannot be played now. Its save is kept. {cause}")
        warn(words.format(id=last, cause=error))
        return registry.default_variant()
    return variant


def _opened(launch: LaunchOptions, file: Path, rules: Rules, registry: Registry) -> GameRecord:
    is_chosen = bool(launch.variant or launch.options or launch.modifiers)
    record = open_file(file, registry, rules.key, is_chosen=is_chosen)
    found = record.line.rules.variant
    if launch.variant not in (None, found.id):
        words = tr("{file} holds a game of {found}, not of {wanted}")
        raise InputError(words.format(file=file, found=found.name, wanted=rules.variant.name))
    return record


def _from_file(
    record: GameRecord, registry: Registry, store: Store, warn: Callable[[str], None]
) -> FirstGame:
    old = store.resume(record.line.rules.variant.id, registry)
    if old and old.is_in_progress:
        return FirstGame(old, waiting=record)
    store.begin(record)
    if record.notice:
        warn(record.notice)
    return FirstGame(record)
