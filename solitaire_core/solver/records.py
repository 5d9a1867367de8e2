"""Solver records, one JSON object a line, and a survey's file of them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from solitaire_core.rules.key import RulesKey
from solitaire_core.solver.budget import Outcome
from solitaire_core.solver.protocol import Verdict
from solitaire_core.values.errors import InputError

VERSION = 1
LONGEST_RECORD = 10**7

_OPENING = b'{"version": '


class Entry(NamedTuple):
    """The part of a record that a survey adds up."""

    deal: int
    verdict: Verdict
    seconds: float


def write_record(key: RulesKey, deal: int | None, outcome: Outcome) -> str:
    """The record of one search, without a line break. `deal` is None for a board."""
    return json.dumps(
        {
            "version": VERSION,
            **key.to_json(),
            "deal": deal,
            "verdict": outcome.verdict,
            "moves": list(map(str, outcome.moves)),
            "positions": outcome.positions,
            "seconds": round(outcome.seconds, 6),
        }
    )


class RecordFile:
    """A survey's records. `entries` are those that were there when it was opened."""

    def __init__(self, file: BinaryIO, path: Path, key: RulesKey) -> None:
        self._file = file
        self._path = path
        self._key = key
        self.entries = {entry.deal: entry for entry in self._read()} if file.readable() else {}

    def add(self, deal: int, outcome: Outcome) -> None:
        """Append a record. An interruption can tear at most this one."""
        self._file.write(write_record(self._key, deal, outcome).encode() + b"\n")
        self._file.flush()

    def _read(self) -> Iterator[Entry]:
        self._file.seek(0)
        for number, line in enumerate(iter(lambda: self._file.readline(LONGEST_RECORD), b""), 1):
            if _is_torn(line):
                self._file.truncate(self._file.tell() - len(line))
            elif line.strip():
                yield self._entry(line, number)
                if not line.endswith(b"\n"):
                    self._file.write(b"\n")

    def _entry(self, line: bytes, number: int) -> Entry:
        try:
            record = json.loads(line)
            self._check_origin(record)
            entry = Entry(record["deal"], Verdict(record["verdict"]), float(record["seconds"]))
        except InputError:
            raise
        except (ValueError, KeyError, TypeError, RecursionError):
            entry = None
        if entry is None or type(entry.deal) is not int:
            raise self._refusal(f"line {number} is not the solver's record of a deal")
        return entry

    def _check_origin(self, record: dict[str, Any]) -> None:
        if record["version"] > VERSION:
            raise self._refusal("it was written by a newer version of this program")
        wanted = self._key.to_json()
        if (found := {name: record[name] for name in wanted}) != wanted:
            raise self._refusal(f"it was made under other rules, {json.dumps(found)}")

    def _refusal(self, reason: str) -> InputError:
        return InputError(f"Cannot add to {self._path}: {reason}")


@contextmanager
def open_records(path: Path, key: RulesKey) -> Iterator[RecordFile]:
    """The file, ready for more records. One that is refused is left as it was."""
    # A pipe or a device has no earlier records to read.
    with path.open("a+b") if path.is_file() else path.open("ab") as file:
        yield RecordFile(file, path, key)


def _is_torn(line: bytes) -> bool:
    """Whether this is a last record cut short. A power cut may leave zeros in its place."""
    if line.endswith(b"\n") or len(line) == LONGEST_RECORD:
        return False
    line = line.rstrip(b"\0")
    if not _OPENING.startswith(line[: len(_OPENING)]):
        return False
    try:
        json.loads(line)
    except ValueError:
        return True
    return False
