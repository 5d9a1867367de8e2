"""A game's record as JSON: an exported game, whose fields the database holds too."""

import json
import re
from pathlib import Path
from typing import Any

from solitaire_core.formats.actions import parse_action
from solitaire_core.formats.boards import read_stored_board
from solitaire_core.formats.fields import Fields
from solitaire_core.formats.files import GAME, replace_text, writing
from solitaire_core.formats.text import LineError
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord, new_uid
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.values import IllegalMoveError, InputError
from solitaire_core.values.language import tr, trn

FORMAT = "solitaire-game"
VERSION = 1
MOST_ACTIONS = 100_000


def export_game(record: GameRecord) -> str:
    """The game as JSON. Raises InputError if it is too long ever to be opened again."""
    _check_length(len(record.line.turns))
    fields = {**heading_fields(record), **action_fields(record.line)}
    return json.dumps({"format": FORMAT, "version": VERSION, **fields}, indent=2) + "\n"


def write_game(record: GameRecord, path: Path) -> None:
    """Export a game to a file. If that fails, InputError says why and the old file stands."""
    with writing(path):
        replace_text(path, export_game(record))


def import_game(text: str, registry: Registry) -> GameRecord:
    """The game in an export. It names plugins only by id, so it cannot bring code of its own."""
    GAME.check(len(text))
    fields = Fields.parse(_unfenced(text))
    if fields.values.get("format") != FORMAT:
        reason = tr('This JSON is not an exported game: it lacks "format": "{format}"')
        raise InputError(reason.format(format=FORMAT))
    if (version := fields.count("version")) != VERSION:
        reason = tr("The game is in version {found} of the format, and this program reads {known}")
        if version > VERSION:
            reason = tr(
                "The game is in version {found} of the format, and this program reads {known}. "
                "A newer release will open it"
            )
        raise InputError(reason.format(found=version, known=VERSION))
    _check_length(len(fields.get("actions", list)))
    return restore(fields, registry.rules_for(fields.key()))


def _unfenced(text: str) -> str:
    """Without the Markdown fence that a game has when it is copied from a chat or a bug report."""
    return re.sub("^```.*", "", text, flags=re.MULTILINE)


def _check_length(actions: int) -> None:
    if actions > MOST_ACTIONS:
        reason = trn(
            "The game has {count:,} action, and the limit for an export is {most:,}",
            "The game has {count:,} actions, and the limit for an export is {most:,}",
            actions,
        )
        raise InputError(reason.format(count=actions, most=MOST_ACTIONS))


def heading_fields(record: GameRecord) -> dict[str, Any]:
    """All but the actions, so its size does not grow with the game."""
    line = record.line
    return {
        "uid": record.uid,
        **line.rules.key.to_json(),
        "deal": line.deal,
        "board": str(line.start).split("\n"),
        "cursor": line.cursor,
        "undos": line.undos,
        "jumped_from": line.jumped_from,
        "seconds": round(record.seconds, 3),
        "helped": record.helped,
        "started": record.started,
        "counted": record.counted,
        "held": sorted(map(str, record.held)),
        **({"hints": record.hints} if record.hints else {}),
    }


def action_fields(line: Line) -> dict[str, Any]:
    """Every action, the undone ones too, and the indexes of those made for the player."""
    return {
        "actions": [str(turn.action) for turn in line.turns],
        "automatic": [index for index, turn in enumerate(line.turns) if turn.automatic],
    }


def restore(fields: Fields, rules: Rules) -> GameRecord:
    """The record that the fields describe. Each action is put to the rules again."""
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
    record = GameRecord(
        line,
        uid,
        seconds=fields.seconds("seconds"),
        helped=fields.get("helped", bool, False),
        started=fields.get("started", bool, False),
        counted=fields.get("counted", bool, False),
        hints=fields.count("hints", 0),
    )
    if fields.has("deal") and line.deal is None:
        words = tr(
            "Deal {number} of {game} has changed since this game was saved. "
            "The game goes on with the cards that it had."
        )
        record.notice = words.format(number=fields.get("deal", int), game=rules.variant.name)
    _restore_held(record, fields)
    return record


def _restore_held(record: GameRecord, fields: Fields) -> None:
    line = record.line
    if fields.has("held"):
        cards = {str(card): card for card in line.rules.pack}
        if not set(held := fields.items("held", str)) <= set(cards):
            raise InputError(tr('The field "held" must list cards of the pack, such as "AS"'))
        record.held = frozenset(cards[name] for name in held)
    else:
        # Without the field, the moves show most of them: those taken down, and those undone.
        record.recall_held()
        record.note_held([line.state_at(len(line.turns)), line.state])


def _start(fields: Fields, rules: Rules) -> Line:
    board = "\n".join(fields.items("board", str))
    deal = fields.get("deal", int) if fields.has("deal") else None
    dealt = None if deal is None else rules.deal(deal)
    if dealt is not None and board in ("", str(dealt)):
        return Line(rules, dealt, deal)
    try:
        start = read_stored_board(board, rules)
    except InputError as error:
        # Translators: {fault} is a sentence. In every message, a field's name stays as it is.
        reason = tr('{fault} (in the field "board")').format(fault=error)
        if isinstance(error, LineError):
            reason = tr('{fault} (in line {line} of the field "board")')
            reason = reason.format(fault=error.fault, line=error.number)
        if dealt is not None:
            # Translators: {reason} is a sentence on what is wrong with the saved position.
            words = tr("{reason}. If that is as it was saved, the game's plugin has changed since")
            reason = words.format(reason=reason)
        raise InputError(reason) from None
    # The board outranks the number: a plugin may since have changed how it deals.
    return Line(rules, start, deal if start == dealt else None)
