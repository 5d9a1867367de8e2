"""What games and their rules are called in the window."""

import re
import unicodedata
from typing import Any

from solitaire_core import Option, Variant
from solitaire_core.plugins.classes import OptionValue, declared_options, summary_of
from solitaire_core.rules.rules import Rules
from solitaire_core.values.language import local, tr
from solitaire_core.values.words import sentence


def value_name(value: OptionValue) -> str:
    """An option's value, such as "Yes" or "Unlimited"."""
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    return sentence(local(value)) if isinstance(value, str) else str(value)


def option_names(rules: Rules, changed_only: bool) -> list[str]:
    """Each option with its value, such as "Redeals: 2"."""
    values = dict(rules.key.options)
    return [
        _option_name(option, values[name])
        for name, option in declared_options(*rules.plugins).items()
        if not changed_only or values[name] != option.default
    ]


def _option_name(option: Option[Any], value: OptionValue) -> str:
    """A chosen value is plain text, and only the choice that it equals is marked."""
    choice = next((each for each in option.choices if each == value), value)
    return tr("{label}: {value}").format(label=option.label, value=value_name(choice))


def rules_name(rules: Rules) -> str:
    """The variant's name, and what has been changed about it."""
    changes = option_names(rules, changed_only=True)
    changes += [local(modifier.name) for modifier in rules.modifiers]
    if not changes:
        return local(rules.variant.name)
    return tr("{game} ({changes})").format(game=rules.variant.name, changes=", ".join(changes))


def game_summary(variant: type[Variant]) -> str:
    """The variant's own summary, or else the first sentence of its rules."""
    if summary := summary_of(variant):
        return summary
    first = re.split(r"\.(?:\s|$)|\n\s*\n", local(variant.rules).strip(), maxsplit=1)[0]
    return " ".join(first.split())


def folded(text: str) -> str:
    """Without capitals or accents, to sort by and to search in."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
