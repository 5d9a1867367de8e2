"""Taking values of the right type out of JSON that anyone may have written."""

import json
from collections.abc import Mapping
from datetime import date
from typing import Any, TypeVar

from solitaire_core.formats.text import check_name
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.values import InputError
from solitaire_core.values.language import tr

T = TypeVar("T")

_LARGEST = 2**31 - 1


class Fields:
    """A JSON object. Each method raises an InputError that names the field at fault."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.values = values

    @classmethod
    def parse(cls, text: str) -> "Fields":
        """The object that the text holds."""
        try:
            values = json.loads(text.lstrip("\ufeff"))
        except json.JSONDecodeError as error:
            reason = tr("Line {line}: the JSON is damaged or cut short ({fault})")
            raise InputError(reason.format(line=error.lineno, fault=error.msg)) from None
        except (ValueError, RecursionError):
            raise InputError(tr("The JSON nests too deeply, or has too long a number")) from None
        if not isinstance(values, dict):
            raise InputError(tr("The JSON is not an object"))
        return cls(values)

    def has(self, name: str) -> bool:
        """Whether the field is there, and not null."""
        return self.values.get(name) is not None

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        """A field of exactly this type. Without a default it must be there."""
        value = self.values[name] if self.has(name) else default
        if value is None:
            raise InputError(tr('The field "{name}" is missing').format(name=name))
        if type(value) is not kind:
            raise _wrong(name, _kind_name(kind))
        return value

    def items(self, name: str, kind: type[T]) -> list[T]:
        """A list whose items are of exactly this type. It is empty if it is not there."""
        items: list[T] = self.get(name, list, [])
        if any(type(item) is not kind for item in items):
            raise _wrong(name, tr("a list, each item {kind}").format(kind=_kind_name(kind)))
        return items

    def count(self, name: str, default: int | None = None, most: int = _LARGEST) -> int:
        """A whole number from 0 to `most`."""
        value = self.get(name, int, default)
        if not 0 <= value <= most:
            raise _wrong(name, tr("from 0 to {most}").format(most=most))
        return value

    def seconds(self, name: str) -> float:
        """A length of time, which is 0 if it is not there."""
        value = self.values[name] if self.has(name) else 0
        if type(value) not in (int, float) or not 0 <= value <= _LARGEST:
            raise _wrong(name, tr("from 0 to {most}").format(most=_LARGEST))
        return float(value)

    def day(self, name: str) -> date | None:
        """A date, if it is there."""
        try:
            return date.fromisoformat(self.get(name, str)) if self.has(name) else None
        except ValueError:
            raise _wrong(name, tr("a date such as 2027-01-31")) from None

    def key(self) -> RulesKey:
        """The rules that `variant`, `options` and `modifiers` name."""
        options = self.get("options", dict, {})
        if not all(isinstance(value, bool | int | str) for value in options.values()):
            raise _wrong("options", tr("an object of texts, whole numbers, true and false"))
        modifiers = tuple(sorted(set(self.items("modifiers", str))))
        variant = self.get("variant", str)
        for name in (variant, *options, *options.values(), *modifiers):
            check_name(str(name))
        return RulesKey(variant, tuple(sorted(options.items())), modifiers)


def _kind_name(kind: type) -> str:
    return {
        str: tr("text"),
        int: tr("a whole number"),
        bool: tr("true or false"),
        list: tr("a list"),
        dict: tr("an object"),
    }[kind]


def _wrong(name: str, kind: str) -> InputError:
    return InputError(tr('The field "{name}" must be {kind}').format(name=name, kind=kind))
