"""Babel's extraction method "solitaire", which finds the calls of `Text`, `tr` and `trn`."""

import ast
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import BinaryIO

from solitaire_core.values import InputError
from solitaire_core.values.language import message_ids

_MARKS = ("Text", "tr", "trn")
_NOTE = "Translators:"

# A line, the gettext function that would look the message up, its arguments, and notes.
_Found = tuple[int, str, tuple[str, ...], list[str]]


def extract(file: BinaryIO, *_: object, **__: object) -> Iterator[_Found]:
    """Each message of a Python file, in the order of its lines. Babel's settings are not used."""
    source = file.read()
    lines = source.decode(errors="replace").splitlines()
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if (mark := ast.unparse(call.func).rpartition(".")[2]) in _MARKS:
            for function, arguments in _messages(call, mark, file.name):
                yield call.lineno, function, arguments, _notes(lines[: call.lineno - 1])


def _messages(call: ast.Call, mark: str, file: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    def literal(node: ast.expr) -> str:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return node.value
        fault = f"{mark} takes words in quotes, with {{fields}} for what varies"
        raise InputError(f"{file}, line {node.lineno}: {fault}, and not {ast.unparse(node)}")

    keywords = {each.arg: each.value for each in call.keywords}
    context = (literal(keywords["context"]),) if "context" in keywords else ()
    english, prefix = literal(call.args[0]), "p" if context else ""
    if plural := call.args[1] if mark == "trn" else keywords.get("plural"):
        yield f"n{prefix}gettext", (*context, english, literal(plural))
        return
    for id in message_ids(english) if mark == "Text" else [english]:
        yield f"{prefix}gettext", (*context, id)


def _notes(above: Sequence[str]) -> list[str]:
    """The comment just above a line, if it is addressed to translators."""
    comment = takewhile(lambda line: line.startswith("#"), map(str.strip, reversed(above)))
    words = " ".join(line.lstrip("# ") for line in reversed(list(comment)))
    return [words.partition(_NOTE)[2].strip()] if _NOTE in words else []
