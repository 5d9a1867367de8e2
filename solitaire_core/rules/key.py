"""The name of a set of rules, as saves, statistics and solver records carry it."""

from typing import Any, NamedTuple

from solitaire_core.rules.plugins import OptionValue, option_text


class RulesKey(NamedTuple):
    """A variant's id, all its options and the ids of the modifiers, each sorted by name."""

    variant: str
    options: tuple[tuple[str, OptionValue], ...]
    modifiers: tuple[str, ...]

    def __str__(self) -> str:
        """Such as "yukon take_back=true +no-peeking"."""
        options = (f"{name}={option_text(value)}" for name, value in self.options)
        return " ".join([self.variant, *options, *(f"+{id}" for id in self.modifiers)])

    def to_json(self) -> dict[str, Any]:
        """The three fields as they stand in every JSON format."""
        return {
            "variant": self.variant,
            "options": dict(self.options),
            "modifiers": list(self.modifiers),
        }
