"""The public API, pinned. The pin may gain lines, and its lines optional arguments, and no more.

To print the API as it stands: python -m tests.test_public_api
"""

import dataclasses
import inspect
import re
from enum import Enum
from importlib.metadata import distribution
from typing import get_args

import typer

import solitaire_core
import solitaire_core.testing
from solitaire_core.cli import app
from solitaire_core.plugins import hooks
from solitaire_core.plugins.classes import Option, Variant, declared_options
from solitaire_core.plugins.discovery import DISTRIBUTION, GROUP
from solitaire_core.plugins.implementations import HOOK_NAMES
from solitaire_core.plugins.parents import PARENT
from solitaire_gui.launch import parser
from solitaire_variants.klondike import Klondike
from solitaire_variants.yukon import GroupMove, Yukon
from tests.support import DATA


def call(name, function):
    """The parameters and their defaults, which are what a caller relies on."""
    parameters = inspect.signature(function).parameters.values()
    plain = [each.replace(annotation=each.empty) for each in parameters if each.name != "self"]
    return name + str(inspect.Signature(plain))


def members(name, cls):
    fields = (
        [field.name for field in dataclasses.fields(cls)] if dataclasses.is_dataclass(cls) else []
    )
    for member in sorted({*vars(cls), *fields, *inspect.get_annotations(cls)}):
        if not member.startswith("_") and not hasattr(getattr(cls, member, None), "solitaire_impl"):
            value = getattr(cls, member, None)
            yield (
                call(f"{name}.{member}", value) if inspect.isfunction(value) else f"{name}.{member}"
            )


def describe(name, value):
    if inspect.isfunction(value):
        yield call(name, value)
    elif not inspect.isclass(value):
        yield f"{name} = {value}" if isinstance(value, int) else name
    elif issubclass(value, Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in value)
    elif issubclass(value, Exception):
        yield f"{name} is {', '.join(base.__name__ for base in value.__bases__)}"
    else:
        # Only `new_game` makes a Game, and only the core makes a State.
        is_made_by_callers = name not in ("Game", "State")
        yield call(name, value) if is_made_by_callers else name
        yield from members(name, value)


def command_lines():
    for name, command in sorted(typer.main.get_command(app).commands.items()):
        for parameter in command.params:
            yield f"solitaire-cli {name} {parameter.opts[0]}"
    for flag in sorted(set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", parser().format_usage()))):
        yield f"solitaire {flag}"


def built_ins():
    for entry in sorted(distribution(DISTRIBUTION).entry_points, key=lambda entry: entry.name):
        if entry.group == GROUP:
            options = declared_options(entry.load()).items()
            yield f"{entry.name} = {entry.value}"
            yield from (f"{entry.name} -o {name} {option.choices}" for name, option in options)
    yield call("solitaire_variants.yukon:GroupMove", GroupMove)


def conventions():
    """The names that plugins and scripts use without importing them."""
    yield f"any hook ({PARENT})"
    # The core reads these if a variant has them, and these two games have them all.
    for name, value in sorted({**vars(Yukon), **vars(Klondike)}.items()):
        is_declared = name in inspect.get_annotations(Variant) or isinstance(value, Option)
        if not (name.startswith("_") or is_declared or callable(value)):
            yield f"Variant.{name} (optional)"
    entries = distribution(DISTRIBUTION).entry_points
    yield from sorted(f"{each.group}: {each.name}" for each in entries if each.group != GROUP)


def public_api():
    for package in (solitaire_core, solitaire_core.testing):
        for name in package.__all__:
            yield from describe(name, getattr(package, name))
    game = solitaire_core.new_game("klondike", deal=1)
    results = {"hint": type(game.hint()), "solve": type(game.solve(positions=1))}
    returned = {
        name: inspect.get_annotations(getattr(type(game), name))["return"]
        for name in ("chance", "review", "grades")
    }
    results |= returned | {"grades": get_args(returned["grades"])[0]}
    for name, result in results.items():
        # A review's tuple is its base class, and its `better_line` is no part of that.
        fields = (f for cls in reversed(result.__mro__) for f in inspect.get_annotations(cls))
        yield from (f"Game.{name}(){'[]' * (name == 'grades')}.{field}" for field in fields)
    yield from (call(f"hook {name}", getattr(hooks, name)) for name in sorted(HOOK_NAMES))
    yield from command_lines()
    yield from built_ins()
    yield from conventions()


def test_the_public_api_is_as_pinned():
    assert list(public_api()) == (DATA / "public-api.txt").read_text().splitlines()


if __name__ == "__main__":
    print(*public_api(), sep="\n")
