"""The SVG decks of KDE and Aisleriot, from the player's own files."""

import os
from collections.abc import Hashable
from configparser import ConfigParser
from configparser import Error as ConfigError
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from PySide6.QtCore import QRect, QRectF, QSizeF, QStandardPaths, Qt
from PySide6.QtGui import QBitmap, QColor, QImage, QPainter, QRegion, QTransform
from PySide6.QtSvg import QSvgRenderer, QtSvg

from solitaire_core import Card, InputError, Suit, pack
from solitaire_core.formats.files import cause, read_text
from solitaire_core.storage.settings import Settings
from solitaire_core.values.language import language, tr
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH, PAPER
from solitaire_gui.themes.decks import Deck, own_deck
from solitaire_gui.themes.drawing import brush, placed
from solitaire_gui.themes.faces import STRIP
from solitaire_gui.themes.glyphs import suit_colour
from solitaire_gui.themes.large_index import (
    Face,
    paint_with_large_index,
    paper_colour,
    rounded_inside,
)
from solitaire_gui.themes.svg_reading import Drawing
from solitaire_gui.themes.svg_rewriting import rewrite

_RANKS = (*map(str, range(1, 11)), "jack", "queen", "king")
_SUITS = ("club", "diamond", "heart", "spade")
# The ids of the cards' elements: KDE's, then Aisleriot's.
_SCHEMES = ("{rank}_{suit}", "{suit}_{rank}")
_BACK = "back"
_KDE_INDEX, _KDE_GROUP = "index.desktop", "KDE Backdeck"
# The side of the picture in which a card is measured, and the least of it that the card must fill.
_SAMPLE, _LEAST = 256, 32
# A card that is drawn with no ground gets paper, which must not show round one that has its own.
_PAPER_INSET = 3


@dataclass(frozen=True)
class DeckFile:
    """The drawing in a file, and the `scheme` of its cards' ids.

    `shown` has the part of each card's bounds that is not cut off, in fractions of them.
    """

    path: Path
    renderer: QSvgRenderer
    scheme: str
    shown: dict[str, QRectF]

    @cached_property
    def box(self) -> QRectF:
        """The largest of its own shape that fits in a card's place, at the top of that."""
        bounds, shown = self.renderer.boundsOnElement(_BACK), self.shown[_BACK]
        size = QSizeF(bounds.width() * shown.width(), bounds.height() * shown.height())
        size.scale(CARD_WIDTH, CARD_HEIGHT, Qt.AspectRatioMode.KeepAspectRatio)
        return QRectF((CARD_WIDTH - size.width()) / 2, 0, size.width(), size.height())

    @cached_property
    def papers(self) -> dict[Suit, QColor]:
        """The colour of each suit's paper, from its two, which shows the most of that."""
        twos = (Card(2, suit) for suit in Suit)
        return {two.suit: paper_colour(partial(self.paint, card=two), self.box) for two in twos}

    def deck(self, settings: Settings) -> "SvgDeck":
        """Its deck, as the settings want it shown."""
        return SvgDeck(**vars(own_deck(settings)), file=self, large_index=settings.large_index)

    def paint(self, painter: QPainter, card: Card | None) -> None:
        """Paint a card, or with None the back."""
        element, box = _element(self.scheme, card), self.box
        painter.fillPath(rounded_inside(box, _PAPER_INSET), brush(PAPER))
        with placed(painter):
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            shown = self.shown[element]
            width, height = box.width() / shown.width(), box.height() / shown.height()
            left, top = box.x() - shown.x() * width, box.y() - shown.y() * height
            self.renderer.render(painter, element, QRectF(left, top, width, height))


@dataclass(frozen=True, kw_only=True)
class SvgDeck(Deck):
    """A deck from a file, as its maker drew it or with our `large_index` on every face."""

    file: DeckFile
    large_index: bool

    @property
    def key(self) -> Hashable:
        return self.file.path, self.large_index, self.large_index and self.four_colour

    @property
    def box(self) -> QRectF:
        return self.file.box

    @property
    def has_large_index(self) -> bool:
        return self.large_index

    def paint_face(
        self, painter: QPainter, card: Card, strip: float = STRIP, edge: int = 0
    ) -> None:
        if not self.large_index:
            self.file.paint(painter, card)
            return
        face = Face(partial(self.file.paint, card=card), self.box, self.file.papers[card.suit])
        ink = suit_colour(card.suit, self.four_colour)
        paint_with_large_index(painter, face, card, ink, strip, edge)

    def paint_back(self, painter: QPainter, squeezed: bool = False) -> None:
        self.file.paint(painter, None)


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
    """The deck in an SVG file, or in the one that KDE's index names. Raises if it is refused."""
    drawing = path.parent / _index_entry(path, "SVG") if path.suffix == ".desktop" else path
    if not os.path.isfile(drawing):  # noqa: PTH113, as Path's raises for a folder that is shut.
        # Translators: each fault in this file follows "The deck {file} cannot be used:".
        raise _fault(path, tr("{file} is not there").format(file=drawing.name))
    try:
        return _load(path, Drawing(drawing))
    except (InputError, OSError) as error:
        raise _fault(path, cause(error)) from error


def _load(path: Path, drawing: Drawing) -> DeckFile:
    names = {scheme: [_element(scheme, card) for card in (*pack(), None)] for scheme in _SCHEMES}
    scheme = max(names, key=lambda scheme: len(drawing.ids.keys() & names[scheme]))
    for id in names[scheme]:
        if id not in drawing.ids:
            raise InputError(tr("it has no card called {id}").format(id=id))
    renderer = _renderer(drawing, [drawing.ids[id] for id in names[scheme]])
    shown = {id: _shown(renderer, drawing, id) for id in names[scheme]}
    return DeckFile(path, renderer, scheme, shown)


def _renderer(drawing: Drawing, cards: list[Element]) -> QSvgRenderer:
    rewrite(drawing, cards)
    # Qt leaves out a picture that it cannot decode, which shows by its id.
    pictures = [each for each in drawing.drawn_by(cards) if each.tag == "image"]
    for number, picture in enumerate(pictures):
        picture.set("id", f"picture:{number}")
    renderer = QSvgRenderer()
    # Qt's own limits leave out parts of a drawing in silence. Ours have been checked.
    renderer.setOptions(QtSvg.Option.AssumeTrustedSource)
    if not renderer.load(tostring(drawing.root, "unicode").encode()):
        raise InputError(tr("it is not an SVG drawing"))
    if not all(renderer.elementExists(picture.attrib["id"]) for picture in pictures):
        raise InputError(tr("a picture in it is missing, damaged or not a bitmap"))
    return renderer


def _shown(renderer: QSvgRenderer, drawing: Drawing, id: str) -> QRectF:
    """Qt's bounds of a card include what masks cut off, so such a card is drawn and measured."""
    part = QRect(0, 0, _SAMPLE, _SAMPLE)
    if any("mask" in each.attrib for each in drawing.drawn_by([drawing.ids[id]])):
        image = QImage(part.size(), QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            renderer.render(painter, id, part)
        part = QRegion(QBitmap.fromImage(image.createAlphaMask())).boundingRect()
    if renderer.boundsOnElement(id).isEmpty() or min(part.width(), part.height()) < _LEAST:
        raise InputError(tr("its card {id} is empty or nearly all cut off").format(id=id))
    return QTransform.fromScale(1 / _SAMPLE, 1 / _SAMPLE).mapRect(QRectF(part))


def _index_entry(path: Path, key: str) -> str:
    index = ConfigParser(interpolation=None, strict=False)
    try:
        index.read_string(read_text(path))
        return index.get(_KDE_GROUP, f"{key}[{language()}]", fallback=index.get(_KDE_GROUP, key))
    except InputError as error:
        raise _fault(path, str(error).removeprefix(f"{path}: ")) from error
    except ConfigError as error:
        raise _fault(path, tr("it is not the index of a KDE deck")) from error


def _element(scheme: str, card: Card | None) -> str:
    return scheme.format(rank=_RANKS[card.rank - 1], suit=_SUITS[card.suit]) if card else _BACK


def _fault(path: Path, reason: str) -> InputError:
    return InputError(tr("The deck {file} cannot be used: {cause}").format(file=path, cause=reason))
