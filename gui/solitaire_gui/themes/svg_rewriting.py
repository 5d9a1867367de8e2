"""What Qt would draw wrongly, rewritten in terms that it draws rightly, or else refused."""

import re
from xml.etree.ElementTree import Element, SubElement

from solitaire_gui.themes.svg_reading import HREF, Drawing
from solitaire_gui.themes.svg_styles import unsupported

_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text"}
_WRONG_TAGS = re.compile(
    r"fe(?!GaussianBlur|Offset|Merge|Flood|Composite|Blend|ColorMatrix)[A-Z]\w*"
    r"|textPath|foreignObject|meshgradient|animate\w*|set"
)
_WRONG_COLOURS = r"#([\da-f]{4}){1,2}$|(?!url\(|rgb\(([^,]*,){2}[^,]*$)[\w-]+\(|context-"
# By attribute, how the values begin that Qt draws wrongly.
_WRONG_VALUES = {
    name: re.compile(values, re.IGNORECASE)
    for names, values in {
        "fill stroke stop-color flood-color color": _WRONG_COLOURS,
        "clip-path mask filter": r"(?!none|url\()",
        "marker marker-mid": "(?!none)",
        "mix-blend-mode": "(?!normal)",
        "clipPathUnits": "objectBoundingBox",
        "dominant-baseline": "(?!auto|alphabetic)",
        "transform": r".*(px|deg|%)",
        "transform-origin": "(?!0 0$)",
        "font": ".",
    }.items()
    for name in names.split()
}
_GEOMETRY = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2")
_OUTLINED = {*_SHAPES, "tspan", "use"}
_OUTLINE = {*_GEOMETRY, "d", "points", "transform", "clip-path", "display", "visibility"}
_PLACE = {"id", "transform", "clip-path"}
# A length that reaches past any card.
_FAR = 100_000


def rewrite(drawing: Drawing, cards: list[Element]) -> None:
    """Rewrite the cards and all that they draw. The rest of the file need not be right."""
    drawn = drawing.drawn_by(cards)
    for element in drawn:
        _check(element)
    _check_copies(drawing, [each for each in drawn if each.tag == "use"])
    _hand_down(drawing.root, "paint-order")
    _hand_down(drawing.root, "clip-rule")
    # Masks are made first, from the outlines as the file has them.
    for clip in [each for each in drawn if each.tag == "clipPath"]:
        _clip_to_mask(drawing, clip)
    for element in drawing.drawn_by(cards):
        _rewrite_element(drawing, element)
    for symbol in [each for each in drawn if each.tag == "symbol"]:
        group = Element("g", symbol.attrib)
        group[:] = symbol
        symbol.tag, symbol.attrib, symbol[:] = "defs", {}, [group]
        drawing.ids[group.get("id", "")] = group


def _check(element: Element) -> None:
    # What requires an extension is passed over, for the plain drawing beside it.
    if _WRONG_TAGS.fullmatch(element.tag) and "requiredExtensions" not in element.attrib:
        raise unsupported(element.tag)
    for name, value in element.items():
        if name in _WRONG_VALUES and _WRONG_VALUES[name].match(value.strip()):
            raise unsupported(f"{name}: {value}")
        if name in _GEOMETRY and element.tag in _SHAPES:
            _length(element, name)


def _check_copies(drawing: Drawing, uses: list[Element]) -> None:
    for use in uses:
        if not use.get(HREF, "#").startswith("#"):
            raise unsupported(f"use: {use.get(HREF)}")
    # Qt takes the colour from where the original stands, and not from where it is used.
    originals = (each for each in map(drawing.linked, uses) if each is not None)
    for element in drawing.drawn_by(originals):
        if "currentColor" in element.attrib.values() and "color" not in element.attrib:
            raise unsupported("currentColor")


def _hand_down(root: Element, name: str) -> None:
    """Write out an inherited property that Qt ignores."""
    for parent in root.iter():
        for child in parent if name in parent.attrib else ():
            child.attrib.setdefault(name, parent.attrib[name])


def _rewrite_element(drawing: Drawing, element: Element) -> None:
    if element.tag == "use":
        _place_copy(drawing, element)
    elif element.tag == "svg":
        _enclose(element).tag = "g"
        _fit(drawing, element, Element("svg", element[0].attrib))
    elif element.tag == "image" and not drawing.bitmaps[element].isEmpty():
        _fit_bitmap(drawing, element)
    elif element.tag in ("linearGradient", "radialGradient", "pattern"):
        _inherit(drawing, element)
    elif element.tag in _SHAPES:
        _split_lines(element)
        _stroke_first(element)
    if (mask := drawing.linked(element, "clip-path")) is not None and mask.tag == "mask":
        if "mask" in element.attrib or "filter" in element.attrib:
            _enclose(element)
        element.set("mask", element.attrib.pop("clip-path"))


def _enclose(element: Element) -> Element:
    """Make an element a group around its former self, which is returned. It keeps its place."""
    inner = Element(element.tag, element.attrib)
    inner.text, inner[:] = element.text, element
    outer = {n: inner.attrib.pop(n) for n in element.attrib if n in _PLACE}
    element.tag, element.attrib, element.text, element[:] = "g", outer, None, [inner]
    return inner


def _length(element: Element, name: str, default: float = 0) -> float:
    value = element.get(name, str(default))
    try:
        return float(value.strip().removesuffix("px"))
    except ValueError:
        raise unsupported(f"{name}: {value}") from None


def _clip_to_mask(drawing: Drawing, clip: Element) -> None:
    """Qt ignores a clipping path, but a mask of white shapes does the same."""
    shapes = _silhouette(drawing, clip)
    id, clip.tag, clip[:] = clip.get("id", ""), "mask", [shapes]
    clip.attrib = _mask_attributes(id)


def _mask_attributes(id: str) -> dict[str, str]:
    start, side = str(-_FAR), str(2 * _FAR)
    region = {"maskUnits": "userSpaceOnUse", "x": start, "y": start, "width": side, "height": side}
    return {"id": id, "fill": "white", "fill-opacity": "1", "stroke": "none", **region}


def _silhouette(drawing: Drawing, element: Element) -> Element:
    """A copy without paint of its own."""
    kept = {n: v for n, v in element.items() if n in _OUTLINE or n.startswith(("font", "text"))}
    shape = Element("g" if element.tag in ("clipPath", "use") else element.tag, kept)
    shape.set("fill-rule", element.get("clip-rule", "nonzero"))
    shape.text, shape.tail = element.text, element.tail
    shape.extend(_silhouette(drawing, child) for child in element if child.tag in _OUTLINED)
    if element.tag == "use" and (target := drawing.linked(element)) is not None:
        _shift(shape)
        shape.append(_silhouette(drawing, target))
    return shape


def _shift(element: Element) -> None:
    """Move `x` and `y` into the transform, so that they also move a mask."""
    x, y = _length(element, "x"), _length(element, "y")
    element.attrib.update(x="0", y="0")
    element.set("transform", f"{element.get('transform', '')} translate({x} {y})")


def _place_copy(drawing: Drawing, use: Element) -> None:
    """Qt draws a symbol at the wrong size, so each use scales it as a plain group."""
    target = drawing.linked(use)
    if target is not None and target.tag == "symbol":
        _shift(use)
        sizes = {n: use.attrib[n] for n in ("width", "height") if n in use.attrib}
        _enclose(use)
        _fit(drawing, use, Element("symbol", target.attrib | sizes))
    elif "clip-path" in use.attrib:
        _shift(use)


def _fit_bitmap(drawing: Drawing, image: Element) -> None:
    """Qt stretches a picture, where it should keep its shape."""
    size = drawing.bitmaps[image]
    natural = {"x": "0", "y": "0", "width": str(size.width()), "height": str(size.height())}
    frame = Element("image", natural | image.attrib, viewBox=" ".join(natural.values()))
    frame.set("overflow", "hidden" if "slice" in image.get("preserveAspectRatio", "") else "auto")
    _enclose(image).attrib.update(natural)
    _fit(drawing, image, frame)


def _fit(drawing: Drawing, group: Element, frame: Element) -> None:
    """Scale what a group holds from the frame's `viewBox` to its rectangle, and cut it there."""
    x, y = _length(frame, "x"), _length(frame, "y")
    sized = Element(frame.tag, {name: value for name, value in frame.items() if value != "100%"})
    width, height = _length(sized, "width", _FAR), _length(sized, "height", _FAR)
    fitting = _fitting(sized, width, height) if "viewBox" in frame.attrib else ""
    window = Element("g", transform=f"translate({x} {y})")
    SubElement(window, "g", transform=fitting).extend(group)
    group[:] = [window]
    if frame.get("overflow") not in ("visible", "auto"):
        id = f"frame:{len(drawing.ids)}"
        drawing.ids[id] = mask = SubElement(drawing.root, "mask", _mask_attributes(id))
        SubElement(mask, "rect", width=str(width), height=str(height))
        window.set("mask", f"url(#{id})")


def _fitting(frame: Element, width: float, height: float) -> str:
    """The transform that `viewBox` and `preserveAspectRatio` stand for."""
    if not {"width", "height"} <= frame.attrib.keys():
        raise unsupported(f"{frame.tag}: 100%")
    box, aspect = frame.attrib["viewBox"], frame.get("preserveAspectRatio", "")
    try:
        left, top, wide, high = map(float, box.replace(",", " ").split())
        across, down = width / wide, height / high
    except (ValueError, ZeroDivisionError):
        raise unsupported(f"viewBox: {box}") from None
    if "none" not in aspect:
        across = down = (max if "slice" in aspect else min)(across, down)
    x = (width - wide * across) * (0 if "xMin" in aspect else 1 if "xMax" in aspect else 0.5)
    y = (height - high * down) * (0 if "YMin" in aspect else 1 if "YMax" in aspect else 0.5)
    return f"matrix({across} 0 0 {down} {x - left * across} {y - top * down})"


def _inherit(drawing: Drawing, paint: Element) -> None:
    """From a gradient or pattern that another names, Qt takes only a gradient's colours."""
    model = drawing.linked(paint)
    while model is not None:
        paint.attrib = model.attrib | paint.attrib
        if paint.tag == "pattern" and not len(paint):
            paint.extend(model)
        model = drawing.linked(model)


def _split_lines(text: Element) -> None:
    """Qt runs the lines of a text together, so make each a text of its own."""
    lines = [each for each in text if {"x", "y"} <= each.attrib.keys()]
    loose = "".join([text.text or "", *(each.tail or "" for each in text)]).strip()
    if lines and len(lines) == len(text) and not loose:
        text.tag = "g"
        for line in lines:
            line.tag = "text"
    elif any(each.attrib.keys() & {"x", "y", "dx", "dy"} for each in text):
        raise unsupported("tspan")


def _stroke_first(shape: Element) -> None:
    """Qt always strokes over the fill, so draw the two apart."""
    if shape.tag != "g" and re.match(r"(markers\s+)?stroke", shape.get("paint-order", "")):
        stroke = _enclose(shape)
        fill = SubElement(shape, stroke.tag, stroke.attrib, stroke="none")
        fill.text, fill[:] = stroke.text, stroke
        stroke.set("fill", "none")
