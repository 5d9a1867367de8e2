"""Style sheets and `style` attributes as plain attributes, which can be counted and rewritten."""

import re
from functools import cache
from xml.etree.ElementTree import Element

from solitaire_core import InputError
from solitaire_core.values.language import tr

# The properties that Qt draws, or that are rewritten or refused. Editors write dozens more.
_DECLARATION = re.compile(
    r"(?<![\w-])((?:fill|stroke|stop|flood|font|marker|clip|transform)(?:-[a-z]+)?|color|opacity"
    r"|display|visibility|overflow|mask|filter|paint-order|mix-blend-mode|text-anchor"
    r"|dominant-baseline|vector-effect|image-rendering)\s*:([^;!]*)"
)
_SELECTOR = re.compile(r"\*|#[\w-]+|\w+|\w*\.[\w-]+")
_LONGEST_SHEET, _MOST_CLASSES = 100_000, 16
# By selector and property: the weight in the cascade, the place in the sheet, and the value.
_Rules = dict[str, dict[str, tuple[int, int, str]]]


def unsupported(feature: str) -> InputError:
    """The refusal of a drawing that Qt would draw wrongly."""
    # Translators: each fault in this file follows "The deck {file} cannot be used:".
    words = tr("it uses an SVG feature that this program cannot draw ({feature})")
    return InputError(words.format(feature=feature[:60]))


def apply_styles(root: Element) -> None:
    """Give each element the properties that its styles set, and take the styles away."""
    sheets = list(root.iter("style"))
    rules = _rules("".join(sheet.text or "" for sheet in sheets))
    for sheet in sheets:
        sheet.clear()
    declarations = cache(_declarations)
    for element in root.iter():
        if rules:
            element.attrib.update(_matching(element, rules))
        if style := element.attrib.pop("style", ""):
            element.attrib.update(declarations(style))


def _declarations(text: str) -> dict[str, str]:
    return {name: value.strip() for name, value in _DECLARATION.findall(text)}


def _rules(sheet: str) -> _Rules:
    if len(sheet) > _LONGEST_SHEET:
        words = tr("its style sheets have more than {limit:,} characters")
        raise InputError(words.format(limit=_LONGEST_SHEET))
    rules: _Rules = {}
    for place, rule in enumerate(re.sub(r"(?s)/\*.*?(\*/|\Z)", "", sheet).split("}")[:-1]):
        selectors, _, body = rule.partition("{")
        declared = _declarations(body).items()
        for selector in map(str.strip, selectors.split(",")):
            if not _SELECTOR.fullmatch(selector):
                raise unsupported(f"style: {selector}")
            weight = 4 * ("#" in selector) + 2 * ("." in selector) + selector[0].isalpha()
            rules.setdefault(selector, {}).update({n: (weight, place, v) for n, v in declared})
    return rules


def _matching(element: Element, rules: _Rules) -> dict[str, str]:
    tag, classes = element.tag, element.get("class", "").split(maxsplit=_MOST_CLASSES)
    if len(classes) > _MOST_CLASSES:
        raise InputError(tr("an element has more than {limit} classes").format(limit=_MOST_CLASSES))
    selectors = {"*", tag, f"#{element.get('id')}"}
    selectors.update(f"{prefix}.{name}" for name in classes for prefix in ("", tag))
    matches = sorted(item for each in selectors & rules.keys() for item in rules[each].items())
    return {name: value for name, (_, _, value) in matches}
