"""Text in the player's language, from gettext's catalogues. It is English until one is set.

A translated name may list its other grammatical forms, as in "der Talon | acc: den Talon". A
sentence then asks for the one that it needs: "Klick auf {pile:acc}".
"""

import re
import struct
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from inspect import cleandoc, currentframe
from io import BytesIO
from pathlib import Path
from string import ascii_letters
from typing import NamedTuple, Self

ENGLISH = "en"
# English with accents on every letter that went through a catalogue, so that other text stands out.
PSEUDO = "pseudo"
FIELD = re.compile(r"\{(\w+)(?::([^{}]*))?\}")

_OWN_PACKAGE = Path(__file__).parent.parent
_CATALOGUE = "locale/{language}/LC_MESSAGES/messages.mo"
_FORM = re.compile(r" \| (\w+): ")
_ACCENTS = str.maketrans(ascii_letters, "àƀçđéƒĝĥîĵķļɱñôþǫŕšţûṽŵẋýžÅƁÇĐÉƑĜĤÎĴĶĻṀÑÔÞǪŔŠŢÛṼŴẊÝŽ")

_language = ENGLISH


class _Message(NamedTuple):
    """What to look up, and the package whose catalogue is asked before the framework's."""

    english: str
    context: str = ""
    plural: str = ""
    package: Path = _OWN_PACKAGE


class Text(str):
    """A plugin's words, marked for translation. As a string it is always the English.

    The window shows the translation from the `locale` folder beside the module that marks it.
    Keywords fill the `{fields}` of the same names. `plural` is the wording for a `count` other
    than 1, and a `context` tells apart two uses of one word.
    """

    _message: _Message
    _fields: Mapping[str, object]

    # Typed as any string, so that a subclass of a marked game may set a plain `name`.
    def __new__(  # type: ignore[misc]
        cls, english: str, /, *, context: str = "", plural: str = "", **fields: object
    ) -> str:
        if not all(isinstance(each, str) for each in (english, context, plural)):
            raise TypeError(f"A Text, its context and its plural are text. This one is {english!r}")
        if plural and not isinstance(fields.get("count"), int):
            raise TypeError(f"The Text {english!r} has a plural, so it needs a whole `count`")
        caller = (frame := currentframe()) and frame.f_back
        package = _package_of(caller.f_globals.get("__file__") if caller else None)
        return cls._of(_Message(english, context, plural, package), fields)

    @classmethod
    def _of(cls, message: _Message, fields: Mapping[str, object]) -> Self:
        words = message.plural if message.plural and fields["count"] != 1 else message.english
        made = super().__new__(cls, _filled(words, fields, format) if fields else words)
        made._message, made._fields = message, fields
        return made


class _Translation(str):
    """Words from a catalogue. Their fields can take a plugin's `Text`, and a name in any form."""

    forms: Mapping[str, str] = {}

    @classmethod
    def of(cls, words: str, forms: Mapping[str, str]) -> Self:
        made = cls(words)
        made.forms = forms
        return made

    def format(self, /, *unnamed: object, **fields: object) -> str:
        forms = {form: _filled(words, fields, _field) for form, words in self.forms.items()}
        return self.of(_filled(self, fields, _field), forms)


def tr(text: str, *, context: str = "") -> str:
    """One of the framework's messages, in the player's language. Fill it with `.format`."""
    return text if _language == ENGLISH else _translated(_Message(text, context))


def trn(one: str, several: str, count: int) -> str:
    """The same, for a message whose wording depends on a count."""
    if _language == ENGLISH:
        return one if count == 1 else several
    return _translated(_Message(one, plural=several), count)


def local(text: str) -> str:
    """A plugin's text in the player's language, if it is marked and has a translation."""
    if _language == ENGLISH or not isinstance(text, Text):
        return text
    message, count = text._message, text._fields.get("count")
    if message.plural and isinstance(count, int):
        return _translated(message, count).format(**text._fields)
    first, *more = (_translated(message._replace(english=p)) for p in message_ids(message.english))
    whole = _Translation("\n\n".join([first, *more])) if more else first
    return whole.format(**text._fields)


def with_fields(text: str, **fields: object) -> str:
    """A plugin's text with some more of its fields filled. If it was marked, it stays so."""
    if isinstance(text, Text):
        return Text._of(text._message, {**fields, **text._fields})
    return _filled(text, fields, format)


def figure(number: float, spec: str = "") -> str:
    """A number as `format` writes it, with the signs of the player's language."""
    signs = {
        # Translators: what stands between the thousands, as in 1,000.
        ",": tr(",", context="number"),
        # Translators: the decimal mark.
        ".": tr(".", context="number"),
        # Translators: what follows a percentage, with any space before it.
        "%": tr("%", context="number"),
    }
    return format(number, spec).translate(str.maketrans(signs))


def paragraphs(text: str) -> list[str]:
    """A plugin's text, with the lines that were wrapped in its source joined again."""
    found: list[str] = []
    for block in cleandoc(text).split("\n\n"):
        lines = [line.strip() for line in block.splitlines()]
        joints = ("\n" if line.startswith(("- ", "* ", "• ")) else " " for line in lines)
        found.append("".join(map(str.__add__, joints, lines)).strip())
    return [paragraph for paragraph in found if paragraph]


def message_ids(text: str) -> list[str]:
    """A `Text` is translated a paragraph at a time, however its source is wrapped."""
    return ("\n" in text and paragraphs(text)) or [text]


def language() -> str:
    """The code of the language in force, such as "de"."""
    return _language


def languages() -> list[str]:
    """English, and each language that the framework has a catalogue for."""
    files = _OWN_PACKAGE.glob(_CATALOGUE.format(language="*"))
    return [ENGLISH, *sorted(file.parent.parent.name for file in files)]


def set_language(code: str) -> None:
    """Only the window and its helper processes call this. Commands and the library stay English."""
    global _language
    _language = code
    _catalogue.cache_clear()
    _translated.cache_clear()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language for a moment."""
    before = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


def split_forms(entry: str) -> tuple[str, dict[str, str]]:
    """A catalogue's entry as its plain words, and their other forms by name."""
    words, *rest = _FORM.split(entry)
    return words, dict(zip(rest[::2], rest[1::2], strict=True))


@cache
def _package_of(module_file: str | None) -> Path:
    return Path(module_file).parent if module_file else _OWN_PACKAGE


@cache
def _catalogue(package: Path) -> NullTranslations:
    found = NullTranslations()
    if (file := package / _CATALOGUE.format(language=_language)).is_file():
        try:
            found = GNUTranslations(BytesIO(file.read_bytes()))
        except (OSError, LookupError, ValueError, struct.error) as error:
            warnings.warn(f"{file} is left out, as it is damaged: {error}", stacklevel=1)
    if package != _OWN_PACKAGE:
        found.add_fallback(_catalogue(_OWN_PACKAGE))
    return found


@lru_cache(maxsize=256)  # A search has the same refusals worded over and over.
def _translated(message: _Message, count: int = 1) -> _Translation:
    english, context, plural, package = message
    catalogue = _catalogue(package)
    if plural and context:
        entry = catalogue.npgettext(context, english, plural, count)
    elif plural:
        entry = catalogue.ngettext(english, plural, count)
    elif context:
        entry = catalogue.pgettext(context, english)
    else:
        entry = english and catalogue.gettext(english)  # The empty id holds a catalogue's header.
    if _language == PSEUDO:
        entry = re.sub(r"(\{.*?\})|\w", lambda each: each[1] or each[0].translate(_ACCENTS), entry)
    return _Translation.of(*split_forms(entry))


def _filled(words: str, fields: Mapping[str, object], worded: Callable[[object, str], str]) -> str:
    """Other fields stay as they are: they are for later, or a plugin's own braces."""

    def value(field: re.Match[str]) -> str:
        return worded(fields[field[1]], field[2] or "") if field[1] in fields else field[0]

    return FIELD.sub(value, str(words))


def _field(value: object, spec: str) -> str:
    """A number with the language's signs, or a name in the form that `spec` asks for."""
    # Translators: list each form that your sentences ask for, as it is made of a name that does
    # not list it. French might have "{name} | de: de {name}".
    usual = _forms(tr("{name}", context="forms of a name"))
    if isinstance(value, int | float) and spec not in usual:
        return figure(value, spec)
    name = local(value) if isinstance(value, str) else str(value)
    return _forms(name).get(spec) or usual.get(spec, "{name}").replace("{name}", name)


def _forms(name: str) -> Mapping[str, str]:
    return name.forms if isinstance(name, _Translation) else {}
