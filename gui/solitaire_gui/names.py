"""What games and their rules are called in the window."""

import re

from solitaire_core import Variant
from solitaire_core.plugins.classes import OptionValue, declared_options, summary_of
from solitaire_core.rules.rules import Rules
from solitaire_core.values.language import tr
from solitaire_core.values.words import sentence


def value_name(value: OptionValue) -> str:
    """An option's value, such as "Yes" or "Unlimited"."""
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    return sentence(str(value))


def option_names(rules: Rules, changed_only: bool) -> list[str]:
    """Each option with its value, such as "Redeals: 2"."""
    values = dict(rules.key.options)
    return [
        f"{option.label}: {value_name(values[name])}"
        for name, option in declared_options(*rules.plugins).items()
        if not changed_only or values[name] != option.default
    ]


def rules_name(rules: Rules) -> str:
    """The variant's name, and what has been changed about it."""
    changes = option_names(rules, changed_only=True)
    changes += [modifier.name for modifier in rules.modifiers]
    return rules.variant.name + (f" ({', '.join(changes)})" if changes else "")


def game_summary(variant: type[Variant]) -> str:
    """The variant's own summary, or else the first sentence of its rules."""
    if summary := summary_of(variant):
        return summary
    first = re.split(r"\.(?:\s|$)|\n\s*\n", variant.rules.strip(), maxsplit=1)[0]
    return " ".join(first.split())
