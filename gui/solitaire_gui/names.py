"""What games and their rules are called in the window."""

from collections.abc import Mapping
from inspect import cleandoc
from typing import Any

from solitaire_core import Option, Variant
from solitaire_core.plugins.classes import OptionValue, declared_options
from solitaire_core.rules.rules import Rules
from solitaire_core.values.words import sentence, tr


def value_name(value: OptionValue) -> str:
    """An option's value, such as "Yes" or "Unlimited"."""
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    return sentence(str(value))


def option_names(rules: Rules, changed_only: bool) -> list[str]:
    """Each option with its value, such as "Redeals: 2"."""
    values = dict(rules.key.options)
    return [
        _option_name(option, values[name])
        for name, option in declared_options(*rules.plugins).items()
        if not changed_only or values[name] != option.default
    ]


def main_options(variant: type[Variant], given: Mapping[str, OptionValue]) -> list[str]:
    """The options that were changed, then the others that are more than a yes or a no."""
    options = [
        (each, given.get(name, each.default)) for name, each in declared_options(variant).items()
    ]
    changed = [(each, value) for each, value in options if value != each.default]
    usual = [(each, v) for each, v in options if v == each.default and not isinstance(v, bool)]
    return [_option_name(each, value) for each, value in changed + usual]


def _option_name(option: Option[Any], value: OptionValue) -> str:
    return f"{option.label}: {value_name(value)}"


def rules_name(rules: Rules) -> str:
    """The variant's name, and what has been changed about it."""
    changes = option_names(rules, changed_only=True)
    changes += [modifier.name for modifier in rules.modifiers]
    return rules.variant.name + (f" ({', '.join(changes)})" if changes else "")


def paragraphs(text: str) -> list[str]:
    """A plugin's text, with the lines that were wrapped in its source joined again."""
    found: list[str] = []
    for block in cleandoc(text).split("\n\n"):
        lines = [line.strip() for line in block.splitlines()]
        joints = ("\n" if line.startswith(("- ", "* ", "• ")) else " " for line in lines)
        found.append("".join(map(str.__add__, joints, lines)).strip())
    return [paragraph for paragraph in found if paragraph]
