"""Reading actions such as `t2-t5/3` and `s1`."""

import re

from solitaire_core.values.actions import Action, Click, Move
from solitaire_core.values.errors import InputError
from solitaire_core.values.piles import PILE_ID

_ACTION = re.compile(rf"({PILE_ID})(?:-({PILE_ID})(?:/([1-9][0-9]{{0,3}}))?)?")


def parse_action(text: str) -> Action:
    """One action. `str(action)` is the way back."""
    match = _ACTION.fullmatch(text.strip().lower())
    if not match:
        raise InputError(f"{text[:40]!r} is not an action such as t2-t5, t2-t5/3 or s1")
    source, target, count = match.groups()
    return Move(source, target, int(count or 1)) if target else Click(source)
