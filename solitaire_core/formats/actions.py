"""Reading actions such as `t2-t5/3` and `s1`."""

import re

from solitaire_core.formats.text import Row, at_line, quote, rows
from solitaire_core.values import PILE_ID, Action, Click, InputError, Move
from solitaire_core.values.language import tr

_ACTION = re.compile(rf"({PILE_ID})(?:-({PILE_ID})(?:/([1-9][0-9]{{0,3}}))?)?")
_DASH = " ?[-\u2010-\u2015\u2212\u2192]>? ?"
_SLASH = " ?/ ?"
_NUMBERING = r"(?<!\S)[0-9]+[.):]"
_PILE_SHAPED = r"\b[a-z][0-9]{1,3}(?![0-9])|[tfswcr][0-9]+-"
_WORD = r"[a-z]{3}|[^\W\x00-\x7f]"
_MOVE_IN_WORDS = r"(?:(?:draw|deal|redeal|stock|flip|turn|click|undo|redo)[.!]? ?)+"


def parse_action(text: str) -> Action:
    """One action. `str(action)` is the way back."""
    match = _ACTION.fullmatch(text.strip().lower())
    if not match:
        reason = tr("{text} is not an action such as t2-t5, t2-t5/3 or s1")
        raise InputError(reason.format(text=quote(text)))
    source, target, count = match.groups()
    return Move(source, target, int(count or 1)) if target else Click(source)


def parse_numbered_actions(text: str) -> list[tuple[int, Action]]:
    """A list of actions as people type it, any number to a line. Each comes with its line."""
    found = [row for row in rows(text) if not _is_decoration(row)]
    # One line of words above the actions is a title. More would be moves that went missing.
    if len(found) > 1 and _is_title(found[0]):
        del found[0]
    return [(row.number, action) for row in found for action in _actions(row)]


def _is_decoration(row: Row) -> bool:
    """A title's underline, or the fence that opens a block in Markdown."""
    return bool(re.fullmatch("[-=]{3,}", row.text) or re.fullmatch(r"\s*```[a-z]+\s*", row.typed))


def _is_title(row: Row) -> bool:
    """A line that so much as tries to be a move is none: its action must not be dropped."""
    if re.match(_NUMBERING, row.text) or re.fullmatch(_MOVE_IN_WORDS, row.text):
        return False
    return bool(re.search(_WORD, row.text)) and not re.search(_PILE_SHAPED, row.text)


def _actions(row: Row) -> list[Action]:
    text = re.sub(_SLASH, "/", re.sub(_DASH, "-", row.text))
    with at_line(row.number):
        return [parse_action(word) for word in re.sub(_NUMBERING, "", text).split()]
