"""Telling apart the lines of a board: titles, the name of the game, variables and piles."""

import re
from collections.abc import Collection, Iterable
from itertools import islice, takewhile
from typing import NamedTuple

from solitaire_core.formats.cards import looks_like_cards
from solitaire_core.formats.typed import Row, at_line, check_name, rows
from solitaire_core.rules.plugins import parse_options
from solitaire_core.values.errors import InputError
from solitaire_core.values.piles import PILE_ID
from solitaire_core.values.words import tr

VARIANT, OPTIONS, MODIFIERS = NAMING_LABELS = ("variant", "options", "modifiers")
TALON, FOUNDATIONS, CELLS = LAYOUT_LABELS = ("talon", "foundations", "freecells")
COLUMN = ""

_MOST_TITLE_LINES = 20
_MOST_LINES = 10_000  # More than there are ids for piles.
_SHORT_FORMS = {"founds": FOUNDATIONS, "fc": CELLS, "free cells": CELLS}
_WORDS = (*NAMING_LABELS, *LAYOUT_LABELS, *_SHORT_FORMS)


class Entry(NamedTuple):
    """A line's number, its label (`COLUMN` if it has none) and what follows the label."""

    number: int
    label: str
    text: str


class Naming(NamedTuple):
    """What a board says about its game. None is for a line that it does not have."""

    variant: str | None
    options: dict[str, str] | None
    modifiers: list[str] | None


def entries(text: str, variables: Collection[str]) -> list[Entry]:
    """The lines of a board, without the title above them."""
    found = [_entry(row, variables) for row in islice(rows(text), _MOST_LINES + 1)]
    if len(found) > _MOST_LINES:
        raise InputError(
            tr("This is no board: it has over {most:,} lines").format(most=_MOST_LINES)
        )
    titles = takewhile(lambda entry: _is_title(entry, variables), found[:_MOST_TITLE_LINES])
    return found[len(list(titles)) :]


def naming_of(found: Iterable[Entry]) -> Naming:
    """What the `variant:`, `options:` and `modifiers:` lines say."""
    lines: dict[str, Entry] = {}
    for entry in found:
        # A plugin may have given a variable one of these names.
        if entry.label in NAMING_LABELS and not re.fullmatch("-?[0-9]+", entry.text):
            note_once(entry, lines)
            with at_line(entry.number):
                check_name(entry.text)
    options = None
    if OPTIONS in lines:
        with at_line(lines[OPTIONS].number):
            options = parse_options(_settings(lines[OPTIONS].text))
    return Naming(
        lines[VARIANT].text if VARIANT in lines else None,
        options,
        lines[MODIFIERS].text.split() if MODIFIERS in lines else None,
    )


def note_once(entry: Entry, seen: dict[str, Entry]) -> None:
    """Add an entry to those seen, unless its label is there already."""
    if (first := seen.setdefault(entry.label, entry)) is not entry:
        reason = tr("{label} was already given on line {line}")
        with at_line(entry.number):
            raise InputError(reason.format(label=entry.label, line=first.number))


def _entry(row: Row, variables: Collection[str]) -> Entry:
    label, colon, rest = row.text.partition(":")
    if not colon:
        label, _, rest = row.text.partition(" ")
    label = label.strip()
    if label in variables:
        return Entry(row.number, label, rest.strip())
    if label == OPTIONS and colon:  # A plugin's values may hold punctuation.
        return Entry(row.number, label, row.typed.partition(":")[2].strip())
    label = _SHORT_FORMS.get(label, label)
    if colon or (_is_known(label, variables) and label not in NAMING_LABELS):
        return Entry(row.number, label, rest.strip())
    return Entry(row.number, COLUMN, row.text)


def _settings(text: str) -> list[str]:
    """Split `a=1 b=two words` before each name."""
    parts = re.split(r"(?<!\w)(?=\w+=)", text.partition(" #")[0])
    return [setting for part in parts if (setting := part.strip(' \t,;"'))]


def _is_known(label: str, variables: Collection[str]) -> bool:
    return label in _WORDS or label in variables or bool(re.fullmatch(PILE_ID, label))


def _is_title(entry: Entry, variables: Collection[str]) -> bool:
    """A lost pile would show as missing cards, but a misspelt variable must not pass unseen."""
    if _is_known(entry.label, variables) or looks_like_cards(entry.text):
        return False
    if entry.label == COLUMN:
        return bool(entry.text)
    from difflib import get_close_matches  # Few boards get here, and the window must open fast.

    return not get_close_matches(entry.label, [*NAMING_LABELS, *variables], cutoff=0.75)
