"""Widgets and captions for all the window. Text stays plain, where Qt would read markup."""

import re
from collections.abc import Iterable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QColor, QIcon, QKeySequence, QPixmap
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from solitaire_core.values.language import figure, tr
from solitaire_gui.look import GAP, Tone, Type, follow, px, set_tone, set_type


def label(
    text: str = "", type: Type = Type.BODY, *, wrap: bool = False, tone: Tone | None = None
) -> QLabel:
    """A label for plain text."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    set_type(made, type)
    set_tone(made, tone)
    return made


def row(*parts: QWidget) -> QHBoxLayout:
    """Widgets side by side."""
    layout = QHBoxLayout()
    for part in parts:
        layout.addWidget(part)
    return layout


class Card(QFrame):
    """A rounded surface that holds what belongs together, in a `column`."""

    def __init__(self) -> None:
        super().__init__()
        self.column = QVBoxLayout(self)
        follow(self._measure)

    def _measure(self) -> None:
        self.column.setContentsMargins(*[px(GAP + 2)] * 4)
        self.column.setSpacing(px(GAP))


def caption(text: str) -> str:
    """Text for a button or a menu, where "&" would mark a shortcut."""
    return text.replace("&", "&&")


def bare(caption: str) -> str:
    """A caption without its "&", and without a last "…" and any space before that."""
    return re.sub(r"&(.)|\s*…$", r"\1", caption)


def percent(share: float) -> str:
    """Such as "42%", as the player's language writes it."""
    return figure(share, ".0%")


def tooltip(text: str) -> str:
    """Text for a tooltip, which has no plain mode."""
    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>"


def title(text: str) -> str:
    """Text for a window's title, where "[*]" would mark unsaved changes."""
    return text.replace("[*]", "[*][*]")


def key_text(action: QAction) -> str:
    """An action's first shortcut, as the system writes it."""
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def tint(colour: str, alpha: int) -> QColor:
    """A colour that lets what is behind it show. An `alpha` of 255 hides it."""
    made = QColor(colour)
    made.setAlpha(alpha)
    return made


def picture_icon(pixmap: QPixmap) -> QIcon:
    """An icon that keeps its colours when it is selected, where Qt would change them."""
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon


class Figure(QWidget):
    """A large value over a small heading, or `in_a_row` after it."""

    def __init__(self, heading: str, *, in_a_row: bool = False) -> None:
        super().__init__()
        self._heading = heading
        self._value = label(type=Type.HEADING if in_a_row else Type.TITLE)
        ways, aligned = QBoxLayout.Direction, Qt.AlignmentFlag
        layout = QBoxLayout(ways.RightToLeft if in_a_row else ways.TopToBottom, self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(6 * in_a_row)
        for part in (self._value, label(heading, Type.NOTE)):
            part.setAlignment(aligned.AlignVCenter if in_a_row else aligned.AlignCenter)
            layout.addWidget(part)
        follow(self._measure)

    def _measure(self) -> None:
        # Room for most values, so that neighbours do not shift as this one grows.
        self._value.setMinimumWidth(px(48))

    @property
    def text(self) -> str:
        """The value that shows."""
        return self._value.text()

    def show_value(self, value: object, tone: Tone | None = None) -> None:
        """Show another value."""
        set_tone(self._value, tone)
        self._value.setText(str(value))
        self.setAccessibleName(tr("{label}: {value}").format(label=self._heading, value=value))


def add_groups(widget: QWidget, groups: Iterable[Iterable[QAction]]) -> None:
    """Fill a menu or a toolbar, with a separator between groups."""
    for group in groups:
        if widget.actions():
            separator = QAction(widget)
            separator.setSeparator(True)
            widget.addAction(separator)
        widget.addActions(list(group))
