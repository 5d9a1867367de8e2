"""Text as people type it, reduced to the numbered lines that say something."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from solitaire_core.formats.files import BOARD, refuse_xml
from solitaire_core.values import InputError
from solitaire_core.values.language import tr

# Spreadsheets add separators and quotes. Word processors and chat programs add invisible marks.
_SEPARATORS = "[\\s,;|\"'\u2018\u2019\u201c\u201d`]+"
_INVISIBLE = "[\x1a\xad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_LONGEST_QUOTE = 30
_LONGEST_NAME = 500


class Row(NamedTuple):
    """A line's number, its text as typed, and its words in lower case, one space apart."""

    number: int
    typed: str
    text: str


class LineError(InputError):
    """The `fault` of the line with this `number`."""

    def __init__(self, message: str, number: int = 0, fault: str = "") -> None:
        super().__init__(message)
        self.number, self.fault = number, fault


def rows(text: str) -> Iterator[Row]:
    """The lines that hold more than a comment."""
    refuse_xml(text)
    BOARD.check(len(text))
    found = (Row(number, line, _plain(line)) for number, line in _lines(text) if line)
    return (row for row in found if row.text)


def blank_lines(text: str) -> set[int]:
    """The numbers of the lines that show nothing. A comment or a Markdown fence is something."""
    lines = _lines(text)
    if not lines[-1][1]:
        del lines[-1]  # What follows the last line break is no line.
    return {n for n, line in lines if not re.search("[#`]", line) and not (line and _plain(line))}


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Put the line's number before whatever is found wrong with it."""
    try:
        yield
    except InputError as error:
        # Translators: a line of a typed board, and a sentence on what is wrong with it.
        message = tr("Line {line}: {fault}").format(line=number, fault=error)
        raise LineError(message, number, str(error)) from None


def quote(text: str) -> str:
    """A user's text for a message: short, and with control characters spelt out."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def check_name(text: str) -> None:
    """Refuse what is too long to name rules, before a message quotes it whole."""
    if len(text) > _LONGEST_NAME:
        raise InputError(tr("{text} is too long for a name").format(text=quote(text)))


def _lines(text: str) -> list[tuple[int, str]]:
    return list(enumerate(re.split("\r{0,2}\n|[\r\x85\u2028]", text), 1))


def _plain(line: str) -> str:
    line = re.sub(_INVISIBLE, "", line.translate(_FULL_WIDTH)).partition("#")[0]
    return re.sub(_SEPARATORS, " ", line).strip().lower()
