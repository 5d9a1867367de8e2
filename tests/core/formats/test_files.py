import io
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from solitaire_core import InputError
from solitaire_core.formats.exports import export_game
from solitaire_core.formats.files import MEGABYTE, read_text
from solitaire_core.formats.opening import open_file
from tests.core.formats.samples import REGISTRY, eventful, everything, rules_of

TEXT = "Partie gagnée\r\nt1: A♠ 10♥\r\n"
ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be"]


class Endless(io.RawIOBase):
    def __init__(self, start):
        self.start, self.given = start, 0

    def readable(self):
        return True

    def readinto(self, buffer):
        buffer[:] = self.start[self.given :].ljust(len(buffer))
        self.given += len(buffer)
        return len(buffer)


def opened(path):
    return open_file(path, REGISTRY, rules_of().key)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.txt"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_unicode_is_read_with_or_without_a_mark(file, encoding, mark):
    file.write_bytes((mark + TEXT).encode(encoding))
    assert read_text(file) == TEXT
    file.write_bytes((mark + export_game(eventful()) + " " * MEGABYTE).encode(encoding))
    assert everything(opened(file)) == everything(replace(eventful(), started=False))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-32"])
def test_other_encodings(file, encoding):
    file.write_bytes("# gagnée\nt1:\xa0AS".encode(encoding))
    assert read_text(file) == "# gagnée\nt1:\xa0AS"


@pytest.mark.parametrize(
    "data", [bytes(100), b"t1: AS 2S 3S 4S 5S 6S\0 7S", TEXT.encode("utf-16")[:-1]]
)
def test_what_is_not_text_is_refused(file, data):
    file.write_bytes(data)
    with pytest.raises(InputError, match=r"game\.txt: This is not text"):
        read_text(file)


def test_a_missing_file_and_a_folder_are_named(file):
    with pytest.raises(InputError, match=r"game\.txt cannot be read: No such file"):
        read_text(file)
    file.mkdir()
    with pytest.raises(InputError, match=r"game\.txt cannot be read"):
        opened(file)


def test_a_fault_in_a_file_names_the_file_and_the_line(file):
    file.write_text("\nt1: AS ZZ")
    with pytest.raises(InputError, match=r"game\.txt: Line 2: 'ZZ'"):
        opened(file)


def test_the_limit_itself_is_allowed(file):
    file.write_bytes(b" " * MEGABYTE)
    assert len(read_text(file)) == MEGABYTE
    file.write_bytes(b" " * (MEGABYTE + 1))
    with pytest.raises(InputError, match="larger than 1 MB"):
        read_text(file)


@pytest.mark.parametrize(
    ("read", "start", "megabytes"),
    [(read_text, b"", 1), (read_text, b"{", 1), (opened, b"t1: AS", 1), (opened, b"{", 10)],
)
def test_endless_input_is_refused_at_the_limit(monkeypatch, read, start, megabytes):
    stream = Endless(start)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(stream)))
    with pytest.raises(InputError, match=f"Standard input: This is larger than {megabytes} MB"):
        read(Path("-"))
    assert stream.given < (megabytes + 0.2) * MEGABYTE
