"""The deck that the settings name. The reader of files is imported only for a player with one."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from solitaire_core import InputError
from solitaire_core.storage.settings import Settings
from solitaire_gui.themes.decks import Deck, own_deck

if TYPE_CHECKING:
    from solitaire_gui.themes.deck_files import DeckFile


def chosen_deck(settings: Settings) -> Deck:
    """Ours stands in for a file that `deck_fault` is about."""
    if not settings.deck_file or isinstance(file := _kept(settings.deck_file), str):
        return own_deck(settings)
    return file.deck(settings)


def deck_fault(settings: Settings) -> str | None:
    """What is wrong with the file that the settings name, if anything."""
    file = _kept(settings.deck_file) if settings.deck_file else None
    return file if isinstance(file, str) else None


@lru_cache(maxsize=1)
def _kept(path: str) -> "DeckFile | str":
    from solitaire_gui.themes.deck_files import read_deck

    try:
        return read_deck(Path(path))
    except InputError as error:
        return str(error)
