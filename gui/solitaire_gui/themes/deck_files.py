"""The SVG decks of KDE and Aisleriot, from the player's own files."""

import os
from collections.abc import Hashable
from configparser import ConfigParser
from configparser import Error as ConfigError
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF, QStandardPaths, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from solitaire_core import Card, InputError, pack
from solitaire_core.formats.files import read_text
from solitaire_core.storage.settings import Settings
from solitaire_core.values.words import tr
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH, outline, paint_blank
from solitaire_gui.themes.decks import Deck, own_deck
from solitaire_gui.themes.drawing import placed
from solitaire_gui.themes.faces import STRIP, paint_strip

_RANKS = (*map(str, range(1, 11)), "jack", "queen", "king")
_SUITS = ("club", "diamond", "heart", "spade")
# The ids of the cards' elements: KDE's, then Aisleriot's.
_SCHEMES = ("{rank}_{suit}", "{suit}_{rank}")
_BACK = "back"
_KDE_INDEX, _KDE_GROUP = "index.desktop", "KDE Backdeck"


@dataclass(frozen=True)
class DeckFile:
    """The drawing in a file, and the `scheme` of its cards' ids."""

    path: Path
    renderer: QSvgRenderer
    scheme: str

    def paint(self, painter: QPainter, card: Card | None) -> None:
        """Paint a card, or with None the back. A wide one keeps its shape, on a blank."""
        element, box = _element(self.scheme, card), QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT)
        if self.is_wide:
            size = self.renderer.boundsOnElement(element).size()
            size.scale(box.size(), Qt.AspectRatioMode.KeepAspectRatio)
            box = QRectF(0, (CARD_HEIGHT + STRIP - size.height()) / 2, size.width(), size.height())
        paint_blank(painter)
        with placed(painter):
            painter.setClipPath(outline())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self.renderer.render(painter, element, box)

    @property
    def is_wide(self) -> bool:
        """Whether its cards are wider than they are high."""
        back = self.renderer.boundsOnElement(_BACK)
        return back.width() > back.height()


@dataclass(frozen=True, kw_only=True)
class SvgDeck(Deck):
    """A deck from a file. A covered card shows our own rank and suit, which are larger."""

    file: DeckFile
    minds_cover = True

    @property
    def key(self) -> Hashable:
        return self.file.path, super().key

    def paint_face(
        self, painter: QPainter, card: Card, strip: float = STRIP, is_covered: bool = False
    ) -> None:
        self.file.paint(painter, card)
        if is_covered or self.file.is_wide:
            paint_strip(painter, card, four_colour=self.four_colour, strip=strip)

    def paint_back(self, painter: QPainter, squeezed: bool = False) -> None:
        # A sliver of another maker's back is only its white border, and cannot be counted.
        if squeezed or self.file.is_wide:
            super().paint_back(painter, squeezed)
        else:
            self.file.paint(painter, None)


def chosen_deck(settings: Settings) -> Deck:
    """The deck that the settings name. Ours stands in for a file that `deck_fault` is about."""
    ours = own_deck(settings)
    file = _kept(settings.deck_file) if settings.deck_file else None
    return SvgDeck(**vars(ours), file=file) if isinstance(file, DeckFile) else ours


def deck_fault(settings: Settings) -> str | None:
    """What is wrong with the file that the settings name, if anything."""
    file = _kept(settings.deck_file) if settings.deck_file else None
    return file if isinstance(file, str) else None


@lru_cache(maxsize=1)
def _kept(path: str) -> DeckFile | str:
    try:
        return read_deck(Path(path))
    except InputError as error:
        return str(error)


def installed_decks() -> list[Path]:
    """The files of the decks in the system's and the player's data folders, by name."""
    folders = QStandardPaths.standardLocations(QStandardPaths.StandardLocation.GenericDataLocation)
    patterns = (f"carddecks/*/{_KDE_INDEX}", "aisleriot/cards/*.svg", "aisleriot/cards/*.svgz")
    found = {file for folder in folders for each in patterns for file in Path(folder).glob(each)}
    return sorted(found, key=lambda file: (deck_name(file).casefold(), file))


def deck_name(path: Path) -> str:
    """What a deck calls itself, or else the name of its file."""
    if path.suffix != ".desktop":
        return path.stem.replace("_", " ").capitalize()
    with suppress(InputError):
        return _index_entry(path, "Name")
    return path.parent.name


def read_deck(path: Path) -> DeckFile:
    """The deck in an SVG file, or in the one that KDE's index names. Raises if it is damaged."""
    drawing = path.parent / _index_entry(path, "SVG") if path.suffix == ".desktop" else path
    if not os.path.isfile(drawing):  # noqa: PTH113, as Path's raises for a folder that is shut.
        raise _fault(path, tr("{file} is not there").format(file=drawing.name))
    renderer = QSvgRenderer(str(drawing))
    if not renderer.isValid():
        raise _fault(path, tr("it is not an SVG drawing"))
    lacking = {
        scheme: [
            id
            for card in (*pack(), None)
            if not renderer.elementExists(id := _element(scheme, card))
        ]
        for scheme in _SCHEMES
    }
    scheme = min(lacking, key=lambda scheme: len(lacking[scheme]))
    if lacking[scheme]:
        raise _fault(path, tr("it has no card called {id}").format(id=lacking[scheme][0]))
    return DeckFile(path, renderer, scheme)


def _index_entry(path: Path, key: str) -> str:
    index = ConfigParser(interpolation=None, strict=False)
    try:
        index.read_string(read_text(path))
        return index.get(_KDE_GROUP, key)
    except InputError as error:
        raise _fault(path, str(error).removeprefix(f"{path}: ")) from error
    except ConfigError as error:
        raise _fault(path, tr("it is not the index of a KDE deck")) from error


def _element(scheme: str, card: Card | None) -> str:
    return scheme.format(rank=_RANKS[card.rank - 1], suit=_SUITS[card.suit]) if card else _BACK


def _fault(path: Path, cause: str) -> InputError:
    return InputError(tr("The deck {file} cannot be used: {cause}").format(file=path, cause=cause))
