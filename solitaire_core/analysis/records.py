"""Solver records, one JSON object a line, and a survey's file of them."""

import codecs
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import TextIOWrapper
from math import isfinite
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from solitaire_core.formats.files import HEAD
from solitaire_core.plugins.classes import RulesKey, choose_options
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.results import SearchResult, Verdict
from solitaire_core.values import InputError

VERSION = 1
LONGEST_RECORD = 10**7

_UNREADABLE = "\ufffd"
_REST_OF_RECORD = r'[a-z0-9 ",:/.\[\]-]*'


class Entry(NamedTuple):
    """The part of a record that a survey adds up."""

    deal: int
    verdict: Verdict
    seconds: float


def write_record(key: RulesKey, deal: int | None, result: SearchResult) -> str:
    """The record of one search, without a line break. `deal` is None for a board."""
    return json.dumps(
        {
            "version": VERSION,
            **key.to_json(),
            "deal": deal,
            "verdict": result.verdict,
            "moves": list(map(str, result.moves)),
            "positions": result.positions,
            "seconds": round(result.seconds, 6),
            "search": result.search,
        }
    )


class RecordFile:
    """A survey's records. `entries` are those that were there when it was opened.

    A record from before the game had an option counts as made under its default.
    """

    def __init__(self, file: BinaryIO, path: Path, rules: Rules) -> None:
        self._file = file
        self._path = path
        self._key = rules.key
        self._defaults = choose_options(rules.plugins, {})
        self._headings = {_opening(rules.key.to_json())}
        self._encoding, self._line_end = "utf-8", "\n"
        self.entries: dict[int, Entry] = {}
        if file.readable():
            self._read()

    def add(self, deal: int, result: SearchResult) -> None:
        """Append a record. An interruption can tear at most this one."""
        self._write(write_record(self._key, deal, result) + self._line_end)

    def _write(self, text: str) -> None:
        self._file.write(text.encode(self._encoding))
        self._file.flush()

    def _read(self) -> None:
        """Change the file only once all of it has proved to be this survey's."""
        self._file.seek(0)
        self._encoding = _codec(self._file.read(HEAD).rstrip(b"\0"))
        self._file.seek(0)
        text = TextIOWrapper(self._file, self._encoding, "replace", newline="")
        size, is_open = 0, False
        for number, line in enumerate(iter(partial(text.readline, LONGEST_RECORD), ""), 1):
            record = line.lstrip("\ufeff")
            if len(line) < LONGEST_RECORD and self._is_torn(record):
                self._file.truncate(size + len(line.removesuffix(record).encode(self._encoding)))
                break
            size += len(line.encode(self._encoding))
            line_end = line[len(line.rstrip("\r\n")) :]
            self._line_end, is_open = line_end or self._line_end, bool(record) and not line_end
            if record.strip():
                entry = self._entry(record, number)
                self.entries[entry.deal] = entry
        text.detach().seek(0, os.SEEK_END)
        if is_open:
            self._write(self._line_end)

    def _is_torn(self, line: str) -> bool:
        """Whether this is one record of this survey, cut short at the end of the file."""
        # A power cut may leave zeros in place of text, or half a character.
        kept = line.removesuffix(_UNREADABLE).rstrip("\0")
        for heading in filter(kept.startswith, self._headings):
            rest = kept.removeprefix(heading).removesuffix("" if kept == line else "}")
            return bool(re.fullmatch(_REST_OF_RECORD, rest))
        # So little could be the start of any file, unless whole records come before it.
        return bool(self.entries) and any(each.startswith(kept) for each in self._headings)

    def _entry(self, line: str, number: int) -> Entry:
        try:
            record = json.loads(line)
            self._check_origin(record)
            entry = Entry(record["deal"], Verdict(record["verdict"]), float(record["seconds"]))
        except InputError:
            raise
        except (ValueError, KeyError, TypeError, RecursionError):
            entry = None
        if (
            entry is None
            or type(entry.deal) is not int
            or not isfinite(entry.seconds)
            or _UNREADABLE in line
        ):
            raise self._refusal(f"line {number} is not the solver's record of a deal")
        return entry

    def _check_origin(self, record: dict[str, Any]) -> None:
        if record["version"] > VERSION:
            raise self._refusal("it was written by a newer version of this program")
        wanted = self._key.to_json()
        found = {name: record[name] for name in wanted}
        if found | {"options": {**self._defaults, **found["options"]}} != wanted:
            raise self._refusal(f"it was made under other rules, {json.dumps(found)}")
        self._headings.add(_opening(found))

    def _refusal(self, reason: str) -> InputError:
        return InputError(f"Cannot add to {self._path}: {reason}")


@contextmanager
def open_records(path: Path, rules: Rules) -> Iterator[RecordFile]:
    """The file, ready for more records. One that is refused is left as it was."""
    # A pipe or a device has no earlier records to read.
    with path.open("a+b") if path.is_file() else path.open("ab") as file:
        yield RecordFile(file, path, rules)


def _opening(key_fields: dict[str, Any]) -> str:
    """The text that every record under these rules starts with."""
    return json.dumps({"version": VERSION, **key_fields})[:-1] + ', "deal": '


def _codec(head: bytes) -> str:
    """The file's encoding, under the name that neither drops a byte-order mark nor adds one."""
    name = json.detect_encoding(head).removesuffix("-sig")
    order = "-le" if head.startswith(codecs.BOM_LE) else "-be"
    return name + order if name in ("utf-16", "utf-32") else name
