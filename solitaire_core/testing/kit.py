"""Running every check on a variant, under each set of its options."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from math import prod
from random import Random

from solitaire_core.plugins.classes import (
    Modifier,
    OptionValue,
    Variant,
    declared_options,
    lessons_of,
    option_text,
)
from solitaire_core.plugins.validation import check_plugin_class
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.testing.closed_piles import hidden_defaults
from solitaire_core.testing.comparisons import comparisons_with_text
from solitaire_core.testing.counters import endless_counters
from solitaire_core.testing.dead_ends import dead_parts, no_way_to_win, nothing_moves
from solitaire_core.testing.findings import Finding, Report, failure
from solitaire_core.testing.free_features import (
    missing_first_hint,
    moves_made,
    search_note,
    slow_preparing,
    stopping_hints,
    unmarked_hooks,
    untappable_cards,
)
from solitaire_core.testing.lost_answers import lost_answers
from solitaire_core.testing.piles import cover_cycles, overlaps, wrapping_foundations
from solitaire_core.testing.playouts import Playout, play_out
from solitaire_core.testing.repeatability import Recipe, unrepeatable_hooks
from solitaire_core.testing.teaching import faulty_lessons, unshown_teaching
from solitaire_core.values import InputError, PluginError

GAMES = 10

_MOST_SETTINGS = 32

_CHECKS = (
    nothing_moves,
    no_way_to_win,
    dead_parts,
    hidden_defaults,
    wrapping_foundations,
    endless_counters,
)
_WARNINGS = (
    slow_preparing,
    unmarked_hooks,
    lost_answers,
    unshown_teaching,
    untappable_cards,
    missing_first_hint,
    stopping_hints,
)


def check(
    registry: Registry,
    variant: str | type[Variant],
    options: Mapping[str, OptionValue],
    modifiers: Sequence[str | type[Modifier]],
    games: int,
    *,
    with_notes: bool = False,
) -> Report:
    """The shortest example of each fault. A wrong id or option raises InputError instead.

    `with_notes`, it also gives warnings, and reports on the search and the kinds of move.
    """
    if games < 1:
        raise InputError(f"The check needs at least one game, not {games}")
    report = Report(_id(variant))
    found: dict[tuple[str, str], Finding] = {}
    misfits: list[InputError] = []
    whole = Recipe(registry.files, variant, options, modifiers)
    try:
        recipes = [replace(whole, options=each) for each in _settings(registry, whole)]
    except PluginError as error:
        report.findings.append(replace(failure(error), rules=_arguments(whole)))
        return report
    for recipe in recipes:
        try:
            for check_name, finding in _examine(registry, recipe, games, report, with_notes):
                best = found.get((check_name, finding.hook))
                if best is None or len(finding.actions) < len(best.actions):
                    found[check_name, finding.hook] = replace(finding, rules=_arguments(recipe))
        except InputError as error:
            misfits.append(error)  # A modifier may suit only some of the options.
    if len(misfits) == len(recipes):
        raise misfits[0]
    report.findings += found.values()
    # A fault of these rules themselves has been reported, or lies in options that were left out.
    with suppress(PluginError):
        if lessons_of(variant_class := _variant_class(registry, variant)):
            report.findings += faulty_lessons(registry.rules(variant_class, shared=False))
    return report


def _examine(
    registry: Registry, recipe: Recipe, games: int, report: Report, with_notes: bool
) -> Iterator[tuple[str, Finding]]:
    """The findings under one set of options, each with the name of the check that made it."""
    try:
        rules = registry.rules(recipe.variant, recipe.options, recipe.modifiers, shared=False)
        rules.check_parts()
    except PluginError as error:
        yield "play", failure(error)
        return
    # Before any play, because such a slip may be the cause of a fault that ends the check.
    if with_notes and not report.settings:
        report.warnings += comparisons_with_text(rules)
    outcomes = [play_out(rules, deal) for deal in range(1, games + 1)]
    playouts = [outcome for outcome in outcomes if isinstance(outcome, Playout)]
    report.settings += 1
    report.games += games
    report.actions += sum(len(playout.turns) for playout in playouts)
    yield from (("play", outcome) for outcome in outcomes if isinstance(outcome, Finding))
    unrepeatable = list(unrepeatable_hooks(rules, playouts, recipe)) if playouts else []
    yield from (("play", finding) for finding in unrepeatable)
    # The later checks reason from the games, which must be whole and repeatable for that.
    is_sound = len(playouts) == games and not unrepeatable
    # First, while no other check has made the model's tables.
    try:
        if with_notes and is_sound:
            _note(report, recipe, rules, playouts)
    except PluginError as error:
        yield "play", failure(error)
    for each in (overlaps, cover_cycles, *(_CHECKS if is_sound else ())):
        try:
            yield from ((each.__name__, finding) for finding in each(rules, playouts))
        except PluginError as error:
            yield "play", failure(error)


def _note(report: Report, recipe: Recipe, rules: Rules, playouts: Sequence[Playout]) -> None:
    # Hints take long, and few options change how they fare.
    for each in _WARNINGS if not report.searches else ():
        report.warnings += (replace(w, rules=_arguments(recipe)) for w in each(rules, playouts))
    report.searches.setdefault(search_note(rules, playouts[0].start), str(rules.key))
    for words, is_made in moves_made(rules, playouts).items():
        report.moves[words] = is_made or report.moves.get(words, False)


def _settings(registry: Registry, recipe: Recipe) -> list[dict[str, OptionValue]]:
    """Every set of options that agrees with those given or, of very many, a covering sample."""
    variant, given = _variant_class(registry, recipe.variant), recipe.options
    check_plugin_class(variant, repr(variant))
    if not issubclass(variant, Variant):
        raise InputError("To check a modifier, name a variant and list it among the modifiers")
    declared = declared_options(variant, *(registry.modifier(m, variant) for m in recipe.modifiers))
    free = {name: option.choices for name, option in declared.items() if name not in given}
    rows: list[Sequence[OptionValue]]
    if prod(map(len, free.values())) <= _MOST_SETTINGS:
        rows = list(product(*free.values()))
    else:
        chance, longest = Random(0), max(map(len, free.values()))
        rows = [[each[n % len(each)] for each in free.values()] for n in range(longest)]
        rows += [list(map(chance.choice, free.values())) for _ in range(longest, _MOST_SETTINGS)]
    return [{**given, **dict(zip(free, row, strict=True))} for row in rows]


def _variant_class(registry: Registry, variant: str | type[Variant]) -> type[Variant]:
    return registry.variant(variant) if isinstance(variant, str) else variant


def _arguments(recipe: Recipe) -> tuple[str, ...]:
    flags = [("-o", f"{name}={option_text(value)}") for name, value in recipe.options.items()]
    flags += [("--with", _id(modifier)) for modifier in recipe.modifiers]
    flags += [("--plugin", str(file)) for file in recipe.files]
    return (_id(recipe.variant), *(word for flag in flags for word in flag))


def _id(plugin: object) -> str:
    return plugin if isinstance(plugin, str) else str(getattr(plugin, "id", plugin))
