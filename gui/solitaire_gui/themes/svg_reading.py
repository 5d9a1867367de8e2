"""An SVG file as a tree, refused if it would take Qt too long or too much memory.

Qt is given only what is written from this tree, so it draws nothing that was not counted.
"""

import gzip
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from PySide6.QtCore import QBuffer, QByteArray, QFile, QIODevice, QSize
from PySide6.QtGui import QImageReader

from solitaire_core import InputError
from solitaire_core.formats.files import MEGABYTE
from solitaire_core.values.language import figure, tr
from solitaire_gui.themes.svg_styles import apply_styles

HREF = "xlink:href"
_MEGABYTES, _ELEMENTS, _ATTRIBUTES = 16, 30_000, 300_000
_PICTURES, _PIXELS = 1_000, 25_000_000
# With each reference replaced by a copy of what it names.
_COPIED_MEGABYTES, _COPIED_ELEMENTS, _LEVELS = 64, 300_000, 64
# Children inherit these, and each then draws what they name.
_INHERITED = ("fill", "stroke", "marker-start", "marker-end")
_LINKS = (HREF, "clip-path", "mask", "filter", *_INHERITED)
_LINK = re.compile(r"""\s*url\(\s*['"]?#([^'")\s]+)""")
_BITMAPS = (b"png", b"jpeg", b"gif", b"bmp", b"webp")


class _Cost(NamedTuple):
    elements: int
    characters: int
    levels: int


class Drawing:
    """The elements of a file that is within the limits, with their styles as attributes."""

    def __init__(self, path: Path) -> None:
        self.root = _parse(_unpack(path))
        apply_styles(self.root)
        self.ids: dict[str, Element] = {}
        for element in self.root.iter():
            if (id := element.get("id")) and self.ids.setdefault(id, element) is not element:
                del element.attrib["id"]
        self._cost(self.root, 0, {})
        images = list(self.root.iter("image"))
        # Translators: each fault in this file follows "The deck {file} cannot be used:".
        _limit(len(images), _PICTURES, tr("it has more than {limit} pictures"))
        self.bitmaps = {image: _bitmap_size(image, path) for image in images}
        pixels = sum(size.width() * size.height() for size in self.bitmaps.values())
        _limit(pixels, _PIXELS, tr("its pictures have more than {limit} pixels"))

    def linked(self, element: Element, attribute: str = HREF) -> Element | None:
        """The element that an attribute names, if there is one."""
        value = element.get(attribute, "")
        if attribute == HREF:
            return self.ids.get(value[1:]) if value.startswith("#") else None
        return self.ids.get(link[1]) if (link := _LINK.match(value)) else None

    def drawn_by(self, elements: Iterable[Element]) -> list[Element]:
        """These elements and all that they hold or name, each once."""
        found = list(dict.fromkeys(elements))
        seen = set(found)
        for element in found:
            for each in (*element, *(target for _, target in self._links(element))):
                if each not in seen:
                    seen.add(each)
                    found.append(each)
        return found

    def _links(self, element: Element) -> Iterator[tuple[str, Element]]:
        for name in _LINKS:
            if "#" in element.get(name, "") and (to := self.linked(element, name)) is not None:
                yield name, to

    def _cost(self, element: Element, level: int, known: dict[Element, _Cost | None]) -> _Cost:
        """What it takes to draw an element. `known` has None for those that lead to it."""
        cost = known.get(element, _Cost(0, 0, 1))
        if cost is None:
            raise InputError(tr("a part of it contains itself"))
        if level + cost.levels > _LEVELS:
            raise InputError(
                tr("its parts are nested more than {limit} deep").format(limit=_LEVELS)
            )
        if element not in known:
            known[element] = None
            known[element] = cost = self._sum(element, level, known)
        return cost

    def _sum(self, element: Element, level: int, known: dict[Element, _Cost | None]) -> _Cost:
        elements, levels = 1, 0
        characters = len(element.text or "") + len(element.tail or "")
        if element.tag != "image":
            characters += sum(map(len, element.attrib.values()))
        for name, part in (*(("", child) for child in element), *self._links(element)):
            cost = self._cost(part, level + 1, known)
            copies = elements if name in _INHERITED and part.tag in ("pattern", "marker") else 1
            elements += copies * cost.elements
            characters += copies * cost.characters
            levels = max(levels, cost.levels)
        if elements > _COPIED_ELEMENTS or characters > _COPIED_MEGABYTES * MEGABYTE:
            words = tr("it repeats its parts to more than {elements:,} elements or {size} MB")
            raise InputError(words.format(elements=_COPIED_ELEMENTS, size=_COPIED_MEGABYTES))
        return _Cost(elements, characters, levels + 1)


def _limit(count: float, limit: int, words: str) -> None:
    if count > limit:
        raise InputError(words.format(limit=figure(limit, ",")))


def _limit_size(size: int) -> None:
    _limit(size / MEGABYTE, _MEGABYTES, tr("it is larger than {limit} MB when unpacked"))


def _unpack(path: Path) -> bytes:
    with path.open("rb") as file:
        source = gzip.GzipFile(fileobj=file) if file.peek().startswith(b"\x1f\x8b") else file
        try:
            data = source.read(_MEGABYTES * MEGABYTE + 1)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(tr("it cannot be unpacked")) from error
    _limit_size(len(data))
    return data


def _parse(data: bytes) -> Element:
    # Counted as bytes, because the parser cannot be stopped inside a tag.
    elements, attributes = data.count(b"<") - data.count(b"</"), data.count(b"=") + data.count(b":")
    _limit(elements, _ELEMENTS, tr("it has more than {limit} elements"))
    _limit(attributes, _ATTRIBUTES, tr("it has more than {limit} attributes"))
    references = cache(lambda: data.count(b"&") - data.count(b"&#"))

    def check_entity(_name: str, _is_parameter: bool, text: str | None, *_: object) -> None:
        if text is None or "&" in text or "<" in text:
            raise InputError(tr("it has XML entities that hold more than plain text"))
        _limit_size(len(data) + references() * len(text))

    def start(tag: str, attributes: dict[str, str]) -> None:
        kept = {short: value for name, value in attributes.items() if (short := _name(name))}
        builder.start(tag.rpartition(":")[2], kept)  # Like Qt, ignore its namespace.

    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = parser.specified_attributes = True
    parser.EntityDeclHandler, parser.CharacterDataHandler = check_entity, builder.data
    parser.StartElementHandler, parser.EndElementHandler = start, builder.end
    try:
        parser.Parse(data, True)
    except InputError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:  # The last two: its encoding.
        raise InputError(tr("it is not an SVG drawing")) from error
    if (root := builder.close()).tag != "svg":
        raise InputError(tr("it is not an SVG drawing"))
    root.set("xmlns:xlink", "http://www.w3.org/1999/xlink")
    return root


def _name(attribute: str) -> str | None:
    """The one name for an attribute that has several. None for an editor's own."""
    if attribute.rpartition(":")[2] == "href":
        return HREF
    return (
        {"xml:id": "id", "xml:space": attribute}.get(attribute) if ":" in attribute else attribute
    )


def _bitmap_size(image: Element, drawing: Path) -> QSize:
    """The size that a picture's header gives. One without is empty, and is hidden from Qt."""
    source = image.attrib.pop(HREF, "").strip()
    if source.startswith("data:"):
        device: QIODevice = (buffer := QBuffer())
        buffer.setData(QByteArray.fromBase64(source.rpartition("base64,")[2].encode()))
    else:
        source = str(drawing.absolute().parent / source.removeprefix("file://"))
        # Opening a pipe would block, and Path's test raises for a folder that is shut.
        device = QFile(source) if os.path.isfile(source) else QBuffer()  # noqa: PTH113
    for kind in _BITMAPS if device.open(QIODevice.OpenModeFlag.ReadOnly) else ():
        device.reset()
        reader = QImageReader(device, kind)
        reader.setAutoDetectImageFormat(False)
        if reader.canRead() and not (size := reader.size()).isEmpty():
            image.set(HREF, source)
            return size
    return QSize(0, 0)
