"""Text files: read within a limit in whatever encoding they have, and replaced in one step."""

import codecs
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from solitaire_core.values import InputError
from solitaire_core.values.language import tr

MEGABYTE = 2**20
STANDARD_INPUT = Path("-")
# How much of a file shows what it is.
HEAD = 1024

_WINDOWS_1252 = "solitaire.windows-1252"
_OPENS_OBJECT = re.compile(r'\A\s*\{|^\s*\{\s*"', re.MULTILINE)
_DECLARES_XML = re.compile(r"^\s*<\?xml\b", re.MULTILINE)
_CLOSES_TAG = re.compile(r"(?:</[\w:.-]+|/)>\Z")
_KPATIENCE = re.compile("<kpat-game|<!DOCTYPE kpat")


class Limit(NamedTuple):
    """The most that one kind of input may hold."""

    megabytes: int

    @property
    def size(self) -> int:
        return self.megabytes * MEGABYTE

    def check(self, size: int) -> None:
        """Refuse input of this many bytes, if that is too many."""
        if size > self.size:
            reason = tr("This is larger than {size} MB, the limit for a board or a list of actions")
            if self == GAME:
                reason = tr("This is larger than {size} MB, the limit for an exported game")
            raise InputError(reason.format(size=self.megabytes))


BOARD, GAME = Limit(1), Limit(10)


def read_text(path: Path) -> str:
    """The text of a board or a list of actions. `-` is standard input."""
    with naming(path), _opened(path) as file:
        return decode(_read_within(file, BOARD))


def read_board_or_game(path: Path) -> str:
    """The text of a file that may be an exported game, for which the limit is higher."""
    with naming(path), _opened(path) as file:
        head = file.read(HEAD)
        limit = GAME if is_json(head.decode(json.detect_encoding(head), "ignore")) else BOARD
        return decode(_read_within(file, limit, head))


def is_json(text: str) -> bool:
    """Whether a line near the top opens a JSON object, as no board's does."""
    return bool(_OPENS_OBJECT.search(text[:HEAD].lstrip("\ufeff")))


def refuse_xml(text: str) -> None:
    """Name the text, if it is XML. A board may start with a bracket, but ends with no tag."""
    text = text.lstrip("\ufeff").strip()
    head, tail = text[:HEAD], text[-HEAD:]
    if _DECLARES_XML.search(head) or (head.startswith("<") and _CLOSES_TAG.search(tail)):
        if _KPATIENCE.search(head):
            raise InputError(
                tr("This is a game saved by KPatience, which this program cannot read")
            )
        raise InputError(tr("This is XML, which this program cannot read"))


def decode(data: bytes) -> str:
    """Bytes as text: UTF-8, UTF-16 or UTF-32, with or without a mark, or else Windows-1252."""
    text = data.decode(json.detect_encoding(data), _WINDOWS_1252)
    if "\0" in text:
        raise InputError(tr("This is not text in UTF-8 or UTF-16, or it is damaged"))
    return text.lstrip("\ufeff")


def _stray_bytes(error: Any) -> tuple[str, int]:
    """In what seemed UTF-8 they are an old code page's. Anywhere else they are damage."""
    stray = error.object[error.start : error.end] if error.encoding == "utf-8" else b"\0"
    return stray.decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS_1252, _stray_bytes)


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name before whatever is found wrong with it."""
    name = tr("Standard input") if path == STANDARD_INPUT else str(path)
    try:
        yield
    except OSError as error:
        # Translators: {cause} is the system's own message, such as "Permission denied".
        reason = tr("{file} cannot be read: {cause}")
        raise InputError(reason.format(file=name, cause=cause(error))) from error
    except InputError as error:
        error.args = (f"{name}: {error}",)  # In place, so that a subclass keeps its details.
        raise


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write into an error that names the place and the cause."""
    try:
        yield
    except OSError as error:
        reason = tr("{file} cannot be written: {cause}")
        raise InputError(reason.format(file=path, cause=cause(error))) from error


def cause(error: Exception) -> str:
    """What went wrong, without the number and the path that an OSError adds."""
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)


def replace_text(path: Path, text: str) -> None:
    """Write a file so that a crash or a full disk leaves either the old text or the new."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    if path != STANDARD_INPUT:
        with path.open("rb") as file:
            yield file
    elif sys.stdin is None:
        # Translators: the {cause} in "Standard input cannot be read: {cause}".
        raise OSError(tr("it is closed"))
    else:
        yield sys.stdin.buffer


def _read_within(file: BinaryIO, limit: Limit, head: bytes = b"") -> bytes:
    data = head + file.read(limit.size + 1 - len(head))
    limit.check(len(data))
    return data
