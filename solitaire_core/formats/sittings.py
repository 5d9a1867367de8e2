"""A sitting as JSON fields. Exports and the database both hold it in this form."""

import re
from typing import Any

from solitaire_core.formats.actions import parse_action
from solitaire_core.formats.boards import read_board
from solitaire_core.formats.fields import Fields
from solitaire_core.play.line import Line
from solitaire_core.play.sitting import Sitting, new_uid
from solitaire_core.rules.rules import Rules
from solitaire_core.values.errors import IllegalMoveError, InputError
from solitaire_core.values.words import tr


def heading_fields(sitting: Sitting) -> dict[str, Any]:
    """All but the actions, so its size does not grow with the game."""
    line = sitting.line
    return {
        "uid": sitting.uid,
        **line.rules.key.to_json(),
        "deal": line.deal,
        "board": str(line.start).split("\n"),
        "cursor": line.cursor,
        "undos": line.undos,
        "jumped_from": line.jumped_from,
        "seconds": round(sitting.seconds, 3),
        "helped": sitting.helped,
        "started": sitting.started,
        "counted": sitting.counted,
        "held": sorted(map(str, sitting.held)),
    }


def action_fields(line: Line) -> dict[str, Any]:
    """Every action, the undone ones too, and the indexes of those made for the player."""
    return {
        "actions": [str(turn.action) for turn in line.turns],
        "automatic": [index for index, turn in enumerate(line.turns) if turn.automatic],
    }


def restore(fields: Fields, rules: Rules) -> Sitting:
    """The sitting that the fields describe. Each action is put to the rules again."""
    uid = fields.get("uid", str, new_uid())
    if not re.fullmatch("[0-9A-Za-z-]{1,64}", uid):
        raise InputError(tr('The field "uid" must be up to 64 letters, digits and hyphens'))
    line = _start(fields, rules)
    actions, automatic = fields.items("actions", str), set(fields.items("automatic", int))
    try:
        line.replay([(parse_action(text), n in automatic) for n, text in enumerate(actions)])
    except IllegalMoveError as error:
        raise InputError(str(error)) from None
    line.cursor = fields.count("cursor", len(actions), most=len(actions))
    line.undos = fields.count("undos", 0)
    if fields.has("jumped_from"):
        line.jumped_from = fields.count("jumped_from", most=len(actions))
    sitting = Sitting(
        line,
        uid,
        seconds=fields.seconds("seconds"),
        helped=fields.get("helped", bool, False),
        started=fields.get("started", bool, False),
        counted=fields.get("counted", bool, False),
    )
    _restore_held(sitting, fields)
    return sitting


def _restore_held(sitting: Sitting, fields: Fields) -> None:
    line = sitting.line
    if fields.has("held"):
        cards = {str(card): card for card in line.rules.pack}
        if not set(held := fields.items("held", str)) <= set(cards):
            raise InputError(tr('The field "held" must list cards of the pack, such as "AS"'))
        sitting.held = frozenset(cards[name] for name in held)
    else:
        # Without the field, the moves show most of them: those taken down, and those undone.
        sitting.recall_held()
        sitting.note_held([line.state_at(len(line.turns)), line.state])


def _start(fields: Fields, rules: Rules) -> Line:
    board = "\n".join(fields.items("board", str))
    deal = fields.get("deal", int) if fields.has("deal") else None
    dealt = None if deal is None else rules.deal(deal)
    if dealt is not None and board in ("", str(dealt)):
        return Line(rules, dealt, deal)
    try:
        start = read_board(board, rules)
    except InputError as error:
        raise InputError(tr('In the field "board": {fault}').format(fault=error)) from None
    # The board outranks the number: a plugin may since have changed how it deals.
    return Line(rules, start, deal if start == dealt else None)
