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
            raise _wrong(name, tr('The field "{name}" is missing'))
        if type(value) is not kind:
            raise _wrong(name, _must_be(kind))
        return value

    def items(self, name: str, kind: type[T]) -> list[T]:
        """A list of texts or of whole numbers. It is empty if it is not there."""
        items: list[T] = self.get(name, list, [])
        if any(type(item) is not kind for item in items):
            words = {
                str: tr('The field "{name}" must be a list, each item text'),
                int: tr('The field "{name}" must be a list, each item a whole number'),
            }
            raise _wrong(name, words[kind])
        return items

    def count(self, name: str, default: int | None = None, most: int = _LARGEST) -> int:
        """A whole number from 0 to `most`."""
        value = self.get(name, int, default)
        if not 0 <= value <= most:
            raise _out_of_range(name, most)
        return value

    def seconds(self, name: str) -> float:
        """A length of time, which is 0 if it is not there."""
        value = self.values[name] if self.has(name) else 0
        if type(value) not in (int, float) or not 0 <= value <= _LARGEST:
            raise _out_of_range(name, _LARGEST)
        return float(value)

    def day(self, name: str) -> date | None:
        """A date, if it is there."""
        try:
            return date.fromisoformat(self.get(name, str)) if self.has(name) else None
        except ValueError:
            words = tr('The field "{name}" must be a date such as 2027-01-31')
            raise _wrong(name, words) from None

    def key(self) -> RulesKey:
        """The rules that `variant`, `options` and `modifiers` name."""
        options = self.get("options", dict, {})
        if not all(isinstance(value, bool | int | str) for value in options.values()):
            words = tr(
                'The field "{name}" must be an object of texts, whole numbers, true and false'
            )
            raise _wrong("options", words)
        modifiers = tuple(sorted(set(self.items("modifiers", str))))
        variant = self.get("variant", str)
        for name in (variant, *options, *options.values(), *modifiers):
            check_name(str(name))
        return RulesKey(variant, tuple(sorted(options.items())), modifiers)


def _must_be(kind: type) -> str:
    return {
        str: tr('The field "{name}" must be text'),
        int: tr('The field "{name}" must be a whole number'),
        # Translators: true and false are JSON's words, and stay as they are.
        bool: tr('The field "{name}" must be true or false'),
        list: tr('The field "{name}" must be a list'),
        dict: tr('The field "{name}" must be an object'),
    }[kind]


def _out_of_range(name: str, most: int) -> InputError:
    return _wrong(name, tr('The field "{name}" must be from 0 to {most}'), most=most)


def _wrong(name: str, words: str, **fields: object) -> InputError:
    return InputError(words.format(name=name, **fields))
