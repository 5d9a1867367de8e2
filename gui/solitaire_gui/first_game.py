"""The game that the window opens with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from solitaire_core import InputError, SolitaireError
from solitaire_core.formats.opening import UnsuitedBoardError, open_file
from solitaire_core.play.line import Line
from solitaire_core.play.sitting import Sitting
from solitaire_core.rules.dealing import random_deal_number
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.store import Store
from solitaire_core.values.words import tr


@dataclass(frozen=True)
class Wishes:
    """What the command line asks for."""

    variant: str | None = None
    deal: int | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    modifiers: Sequence[str] = ()
    plugins: Sequence[Path] = ()
    file: Path | None = None


@dataclass(frozen=True)
class FirstGame:
    """`is_random` says that any other deal would do as well.

    `waiting` is what a file holds, if the player must be asked before it opens.
    """

    sitting: Sitting
    is_random: bool = False
    waiting: Sitting | UnsuitedBoardError | None = None


def dealt(rules: Rules, number: int) -> Sitting:
    """A new game of a numbered deal."""
    return Sitting(Line(rules, rules.deal(number), number))


def is_in_progress(sitting: Sitting) -> bool:
    """Whether the game has been begun, and is not over."""
    return sitting.started and not sitting.line.is_won


def is_given_up(old: Sitting, successor: Sitting | None) -> bool:
    """Whether replacing a game, by this one or by a deal yet to be made, counts as a loss."""
    is_same = successor is not None and successor.uid == old.uid
    return is_in_progress(old) and not old.counted and not is_same


def first_game(
    wishes: Wishes,
    last_variant: str | None,
    registry: Registry,
    store: Store,
    warn: Callable[[str], None],
) -> FirstGame:
    """Resume the saved game if it is one that was asked for, and otherwise start that."""
    variant = wishes.variant or _usual_variant(last_variant, registry, warn)
    saved = store.resume(variant, registry)
    if saved and not (wishes.options or wishes.modifiers or wishes.deal):
        rules = saved.line.rules
    else:
        rules = _wished_rules(variant, wishes, registry)
    waiting = None
    if wishes.file:
        try:
            return _from_file(_opened(wishes, wishes.file, rules, registry), registry, store)
        except UnsuitedBoardError as error:
            waiting = error
    if saved and _will_do(saved, rules, wishes.deal):
        return FirstGame(saved, waiting=waiting)
    sitting = dealt(rules, wishes.deal or random_deal_number())
    if saved and is_given_up(saved, sitting):
        words = tr("This replaces your unfinished game of {game}. Statistics can replay that one.")
        warn(words.format(game=rules.variant.name))
    store.begin(sitting)
    return FirstGame(sitting, not wishes.deal, waiting)


def _wished_rules(variant: str, wishes: Wishes, registry: Registry) -> Rules:
    try:
        return registry.rules(variant, wishes.options, wishes.modifiers)
    except InputError as error:
        # What was asked for may be in a plugin file that failed to load.
        raise InputError("\n".join([*registry.problems, str(error)])) from error


def _will_do(saved: Sitting, rules: Rules, deal: int | None) -> bool:
    line = saved.line
    return line.rules.key == rules.key and deal in (None, line.deal) and not line.is_won


def _usual_variant(last: str | None, registry: Registry, warn: Callable[[str], None]) -> str:
    """The variant last played, unless a plugin file offers one or it no longer works."""
    variant = registry.default_variant(last)
    if variant != last or variant == registry.default_variant():
        return variant
    try:
        registry.rules(variant).deal(1)
    except SolitaireError as error:
        words = tr("Your last game, {id}, cannot be played now. Its save is kept. {cause}")
        warn(words.format(id=last, cause=error))
        return registry.default_variant()
    return variant


def _opened(wishes: Wishes, file: Path, rules: Rules, registry: Registry) -> Sitting:
    is_chosen = bool(wishes.variant or wishes.options or wishes.modifiers)
    sitting = open_file(file, registry, rules.key, is_chosen=is_chosen)
    found = sitting.line.rules.variant
    if wishes.variant not in (None, found.id):
        words = tr("{file} holds a game of {found}, not of {wanted}")
        raise InputError(words.format(file=file, found=found.name, wanted=rules.variant.name))
    return sitting


def _from_file(sitting: Sitting, registry: Registry, store: Store) -> FirstGame:
    old = store.resume(sitting.line.rules.variant.id, registry)
    if old and is_in_progress(old):
        return FirstGame(old, waiting=sitting)
    store.begin(sitting)
    return FirstGame(sitting)
