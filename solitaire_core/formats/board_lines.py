"""Telling apart the lines of a board: titles, the name of the game, variables and piles."""

import json
import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from itertools import islice, takewhile
from typing import NamedTuple

from solitaire_core.formats.cards import looks_like_cards
from solitaire_core.formats.text import Row, at_line, check_name, rows
from solitaire_core.plugins.classes import parse_options
from solitaire_core.values import PILE_ID, InputError
from solitaire_core.values.language import tr, trn

VARIANT, OPTIONS, MODIFIERS = NAMING_LABELS = ("variant", "options", "modifiers")
TALON, FOUNDATIONS, CELLS = LAYOUT_LABELS = ("talon", "foundations", "freecells")
COLUMN = ""

_MOST_TITLE_LINES = 20
_MOST_LINES = 10_000  # More than there are ids for piles.
_SHORT_FORMS = {"found": FOUNDATIONS, "founds": FOUNDATIONS, "fc": CELLS, "free cells": CELLS}
_WORDS = (*NAMING_LABELS, *LAYOUT_LABELS, *_SHORT_FORMS)
_QUOTED_OPTION = r"""(?<!\w)(\w+)=("(?:[^"\\\x00-\x1f]|\\["\\bfnrt]|\\u[0-9a-f]{4})*")"""


class BoardLine(NamedTuple):
    """A line's number, its label (`COLUMN` if it has none) and what follows the label.

    `typed` is what follows a colon, with its spaces and punctuation, or None without a colon.
    """

    number: int
    label: str
    text: str
    typed: str | None = None

    @property
    def names_rules(self) -> bool:
        """Whether this says what game it is. A plugin may have given a variable such a name."""
        return self.label in NAMING_LABELS and not re.fullmatch("-?[0-9]+", self.text)


class Naming(NamedTuple):
    """What a board says about its game. None is for a line that it does not have."""

    variant: str | None
    options: dict[str, str] | None
    modifiers: list[str] | None


def entries(text: str, variables: Collection[str]) -> list[BoardLine]:
    """The lines of a board, without the title above them."""
    found = [_entry(row, variables) for row in islice(rows(text), _MOST_LINES + 1)]
    if len(found) > _MOST_LINES:
        reason = trn(
            "This is no board: it has over {count:,} line",
            "This is no board: it has over {count:,} lines",
            _MOST_LINES,
        )
        raise InputError(reason.format(count=_MOST_LINES))
    titles = takewhile(lambda entry: _is_title(entry, variables), found[:_MOST_TITLE_LINES])
    return found[len(list(titles)) :]


def naming_of(found: Iterable[BoardLine]) -> Naming:
    """What the `variant:`, `options:` and `modifiers:` lines say."""
    lines: dict[str, BoardLine] = {}
    for entry in found:
        if entry.names_rules:
            note_once(entry, lines)
            with at_line(entry.number):
                for name in [entry.text] if entry.label == VARIANT else entry.text.split():
                    check_name(name)
    options = None
    if OPTIONS in lines:
        with at_line(lines[OPTIONS].number):
            options = _options(lines[OPTIONS].typed or "")
    return Naming(
        lines[VARIANT].text if VARIANT in lines else None,
        options,
        lines[MODIFIERS].text.split() if MODIFIERS in lines else None,
    )


def option_setting(name: str, value: str) -> str:
    """`name=value`, in JSON's quotes if the value would not read back without them."""
    is_plain = re.fullmatch(r"[\w./+-]+(?: [\w./+-]+)*", value)
    return f"{name}={value if is_plain else json.dumps(value)}"


def note_once(entry: BoardLine, seen: dict[str, BoardLine]) -> None:
    """Add an entry to those seen, unless its label is there already."""
    if (first := seen.setdefault(entry.label, entry)) is not entry:
        reason = tr("{label} was already given on line {line}")
        with at_line(entry.number):
            raise InputError(reason.format(label=entry.label, line=first.number))


def _entry(row: Row, variables: Collection[str]) -> BoardLine:
    label, colon, rest = row.text.partition(":")
    if not colon:
        label, _, rest = row.text.partition(" ")
    label = label.strip()
    if label == "found" and label not in variables and not _may_be_runs(rest):
        return BoardLine(row.number, COLUMN, row.text)  # A title, such as "Found on a forum".
    if label not in variables:
        label = _SHORT_FORMS.get(label, label)
    if colon:
        typed = re.split("[:\uff1a]", row.typed, maxsplit=1)[1]
        return BoardLine(row.number, label, rest.strip(), typed)
    if label in variables or (_is_known(label, variables) and label not in NAMING_LABELS):
        return BoardLine(row.number, label, rest.strip())
    return BoardLine(row.number, COLUMN, row.text)


def _options(text: str) -> dict[str, str]:
    """Read `a=1 b=two words c="#3"`."""
    quoted = {name: json.loads(value) for name, value in re.findall(_QUOTED_OPTION, text)}
    unquoted = re.sub(_QUOTED_OPTION, "", text).partition(" #")[0]
    parts = re.split(r"(?<!\w)(?=\w+=)", unquoted)
    options = parse_options(filter(None, (part.strip(' \t,;"') for part in parts))) | quoted
    for value in options.values():
        check_name(value)
    return options


def _may_be_runs(text: str) -> bool:
    return not text.strip() or looks_like_cards(text) or bool(re.match(r" ?\S-\w", text))


def _is_known(label: str, variables: Collection[str]) -> bool:
    return label in _WORDS or label in variables or bool(re.fullmatch(PILE_ID, label))


def _is_title(entry: BoardLine, variables: Collection[str]) -> bool:
    """A lost pile would show as missing cards, but a misspelt variable must not pass unseen."""
    if _is_known(entry.label, variables) or looks_like_cards(entry.text):
        return False
    if entry.label == COLUMN:
        return bool(entry.text)
    return not get_close_matches(entry.label, [*NAMING_LABELS, *variables], cutoff=0.75)
