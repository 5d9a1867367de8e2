"""The window's colours, spacing and type sizes, in a light and a dark set.

Stock widgets take the look by themselves. One that paints or measures for itself asks `colours`,
`font` and `px` when it does so, since their answers change with the settings and the window. One
that outlasts such a change keeps its measures up to date with `follow`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

from PySide6.QtCore import QDir, QObject, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetrics, QPalette
from PySide6.QtWidgets import QApplication, QWidget

# Lengths, for `px`.
GAP, MARGIN, RADIUS = 8, 16, 8

# Lengths are given for text of this many pixels.
_USUAL_TEXT = 13
# Text grows once the window is wider and higher than so many of its letters.
_LETTERS = QSize(96, 62)
_LARGEST_TEXT = 26
_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}


@dataclass(frozen=True)
class Colours:
    """`window`, `surface`, `hover` and `chosen` are grounds. `text` to `luck` are legible on each.

    A `line` only divides, and an `outline` shows where a control is.
    """

    window: str
    surface: str
    hover: str
    chosen: str
    text: str
    muted: str
    good: str
    caution: str
    bad: str
    luck: str
    line: str
    outline: str
    focus: str
    disabled: str
    notice: str
    accent: str = "#1a7a50"
    accent_hover: str = "#146842"
    on_accent: str = "#ffffff"


# fmt: off
LIGHT = Colours(
    window="#f4f2ea", surface="#fffefb", hover="#e9e8dd", chosen="#d3e9d9",
    text="#1b2420", muted="#525d57", good="#13683f", caution="#805500", bad="#ad261c",
    luck="#1d58b0", line="#dcdacd", outline="#838b85", focus="#0c3d27", disabled="#989e98",
    notice="#ffe9a8",
)
DARK = Colours(
    window="#151a18", surface="#202724", hover="#2c3531", chosen="#1f4533",
    text="#eef2ef", muted="#abb7b0", good="#6fdca4", caution="#f2c14e", bad="#ff9d92",
    luck="#8fbcff", line="#333d38", outline="#717d76", focus="#a9f0cb", disabled="#68736d",
    notice="#4a3a0c",
)
# fmt: on


class Type(Enum):
    """The kinds of text: a size, as a part of the usual one, and whether it is bold."""

    NOTE = (0.93, False)
    BODY = (1, False)
    STRONG = (1, True)
    HEADING = (1.16, True)
    TITLE = (1.55, True)
    DISPLAY = (2.2, True)


class Tone(StrEnum):
    """The colours that a label may take, besides that of text."""

    MUTED = auto()
    GOOD = auto()
    CAUTION = auto()
    BAD = auto()
    LUCK = auto()

    @property
    def colour(self) -> str:
        """In the set in force."""
        return str(getattr(colours(), self))


class _Look(NamedTuple):
    colours: Colours
    text: int


class _Watch(QObject):
    changed = Signal()


_in_force: _Look | None = None
_watch = _Watch()


def apply(appearance: str, window: QSize) -> None:
    """Look "light", "dark" or as the "system" does, with text that suits a window of this size."""
    global _in_force
    app, least = cast(QApplication, QApplication.instance()), _system_text()
    app.styleHints().setColorScheme(_SCHEMES.get(appearance, Qt.ColorScheme.Unknown))
    is_dark = _SCHEMES.get(appearance, app.styleHints().colorScheme()) == Qt.ColorScheme.Dark
    fitting = min(window.width() // _LETTERS.width(), window.height() // _LETTERS.height())
    wanted = _Look(DARK if is_dark else LIGHT, max(min(fitting, _LARGEST_TEXT), least))
    if wanted == _in_force:
        return
    if _in_force is None:
        # The style sheet is written for this one, which also obeys the palette on every system.
        app.setStyle("Fusion")
        QDir.addSearchPath("look", Path(__file__).parent)
    _in_force = wanted
    app.setPalette(_palette(wanted.colours))
    app.setStyleSheet(_style_sheet())
    _watch.changed.emit()


def follow(measure: Callable[[], None]) -> None:
    """Call a widget's method now, and after each change of look for as long as the widget lasts."""
    measure()
    _watch.changed.connect(measure)


def colours() -> Colours:
    """The set in force."""
    return _in_force.colours if _in_force else LIGHT


def px(length: float) -> int:
    """A length, grown as the text has."""
    return round(length * _text() / _USUAL_TEXT)


def font(type: Type = Type.BODY) -> QFont:
    """The font for a kind of text."""
    (size, is_bold), made = type.value, QFont()
    made.setPixelSize(round(size * _text()))
    made.setBold(is_bold)
    return made


def lines(count: float) -> int:
    """The height of so many lines of text."""
    return round(count * QFontMetrics(font()).lineSpacing())


def set_type(widget: QWidget, type: Type) -> None:
    """Give a widget's text a size and a weight."""
    _mark(widget, "type", None if type is Type.BODY else type.name.lower())


def set_tone(label: QWidget, tone: Tone | None) -> None:
    """Give a label a colour, or that of text."""
    _mark(label, "tone", tone and tone.value)


def set_primary(button: QWidget, is_primary: bool = True) -> None:
    """Make a button stand out as the one to press."""
    _mark(button, "primary", is_primary or None)


def _mark(widget: QWidget, name: str, value: object) -> None:
    if widget.property(name) != value:
        widget.setProperty(name, value)
        # Qt matches a style sheet against a widget's properties only when it polishes it.
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)


@cache
def _system_text() -> int:
    return QFontInfo(QApplication.font()).pixelSize()


def _text() -> int:
    return _in_force.text if _in_force else _system_text()


def _palette(shades: Colours) -> QPalette:
    palette, role = QPalette(QColor(shades.surface), QColor(shades.window)), QPalette.ColorRole
    for colour, roles in (
        (shades.surface, [role.Base, role.ToolTipBase]),
        (shades.hover, [role.AlternateBase]),
        (shades.text, [role.WindowText, role.Text, role.ButtonText, role.ToolTipText]),
        (shades.muted, [role.PlaceholderText]),
        (shades.accent, [role.Highlight, role.Accent]),
        (shades.on_accent, [role.HighlightedText]),
        (shades.good, [role.Link]),
        (shades.line, [role.Mid]),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(shades.disabled))
    return palette


def _style_sheet() -> str:
    def value(found: re.Match[str]) -> str:
        name = found[1]
        return f"{px(int(name[2:]))}px" if name.startswith("px") else str(vars(colours())[name])

    types = (
        f'*[type="{type.name.lower()}"] {{ font-size: {font(type).pixelSize()}px;'
        f" font-weight: {'bold' if font(type).bold() else 'normal'}; }}"
        for type in Type
    )
    controls = Path(__file__).with_name("controls.qss").read_text(encoding="utf-8")
    controls = re.sub(r"\$(\w+)", value, controls.partition("*/")[2])
    return "\n".join([f"* {{ font-size: {_text()}px; }}", *types, controls])
