"""Exported games: versioned JSON that holds a whole sitting."""

import json
import re
from pathlib import Path

from solitaire_core.formats.fields import Fields
from solitaire_core.formats.files import GAME, cause, replace_text
from solitaire_core.formats.sittings import action_fields, heading_fields, restore
from solitaire_core.play.sitting import Sitting
from solitaire_core.rules.registry import Registry
from solitaire_core.values.errors import InputError
from solitaire_core.values.words import tr

FORMAT = "solitaire-game"
VERSION = 1
MOST_ACTIONS = 100_000


def export_game(sitting: Sitting) -> str:
    """The game as JSON. Raises InputError if it is too long ever to be opened again."""
    _check_length(len(sitting.line.turns))
    fields = {**heading_fields(sitting), **action_fields(sitting.line)}
    return json.dumps({"format": FORMAT, "version": VERSION, **fields}, indent=2) + "\n"


def write_game(sitting: Sitting, path: Path) -> None:
    """Export a game to a file. If that fails, InputError says why and the old file stands."""
    try:
        replace_text(path, export_game(sitting))
    except OSError as error:
        reason = tr("{file} cannot be written: {cause}")
        raise InputError(reason.format(file=path, cause=cause(error))) from error


def import_game(text: str, registry: Registry) -> Sitting:
    """The game in an export. It names plugins only by id, so it cannot bring code of its own."""
    GAME.check(len(text))
    fields = Fields.parse(_unfenced(text))
    if fields.values.get("format") != FORMAT:
        reason = tr('This JSON is not an exported game: it lacks "format": "{format}"')
        raise InputError(reason.format(format=FORMAT))
    if (version := fields.count("version")) != VERSION:
        reason = tr("The game is in version {found} of the format, and this program reads {known}")
        advice = tr(". A newer release will open it") if version > VERSION else ""
        raise InputError(reason.format(found=version, known=VERSION) + advice)
    _check_length(len(fields.get("actions", list)))
    sitting = restore(fields, registry.rules_for(fields.key()))
    line = sitting.line
    # Looking at a game is not playing it, and whoever won this one had its result.
    sitting.started = False
    sitting.counted |= line.rules.is_won(line.state_at(len(line.turns)))
    return sitting


def _unfenced(text: str) -> str:
    """Without the Markdown fence that a game has when it is copied from a chat or a bug report."""
    return re.sub("^```.*", "", text, flags=re.MULTILINE)


def _check_length(actions: int) -> None:
    if actions > MOST_ACTIONS:
        reason = tr("The game has {count:,} actions, and the limit for an export is {most:,}")
        raise InputError(reason.format(count=actions, most=MOST_ACTIONS))
