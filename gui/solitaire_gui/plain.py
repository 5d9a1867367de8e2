"""Widgets and captions that show text exactly as it is. Qt would otherwise read markup in it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget


def label(text: str = "", *, wrap: bool = False, size: float = 1, bold: bool = False) -> QLabel:
    """A label for plain text. `size` scales the system's font."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if size != 1 or bold:
        restyle_font(made, size, bold)
    return made


def restyle_font(widget: QWidget, size: float, bold: bool) -> None:
    """Scale a widget's font."""
    font = widget.font()
    font.setPointSizeF(widget.fontInfo().pointSizeF() * size)
    font.setBold(bold)
    widget.setFont(font)


def caption(text: str) -> str:
    """Text for a button or a menu, where "&" would mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Text for a tooltip, which has no plain mode."""
    from html import escape  # Its table of entities would slow the start.

    return f"<p style='white-space: pre-wrap'>{escape(text)}</p>"


def title(text: str) -> str:
    """Text for a window's title, where "[*]" would mark unsaved changes."""
    return text.replace("[*]", "[*][*]")
