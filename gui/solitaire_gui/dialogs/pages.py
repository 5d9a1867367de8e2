"""Pages to read: the rules, the controls, and about the program."""

from collections.abc import Iterable
from html import escape

from PySide6.QtWidgets import QTextBrowser, QWidget

from solitaire_core.plugins.discovery import installed_version
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.folder import data_folder
from solitaire_core.values.words import tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.names import option_names, paragraphs
from solitaire_gui.widgets import key_text


def rules_page(rules: Rules, parent: QWidget) -> Dialog:
    """The text of the variant and of its modifiers, and the options in force."""
    variant = rules.variant
    html = _section(variant.name, paragraphs(type(variant)), "h2")
    for modifier in rules.modifiers:
        html += _section(modifier.name, paragraphs(type(modifier)))
    if options := option_names(variant, changed_only=False):
        html += _section(tr("Options in this game"), ["\n".join(options)])
    return _page(tr("Rules of {game}").format(game=variant.name), html, parent, 460)


def controls_page(window: QWidget) -> Dialog:
    """The mouse, the keys on the table, and the shortcut of each of the window's commands."""
    mouse = {
        tr("Click a card"): tr("Send it to its best spot. Click it again for the next"),
        tr("Drag a card"): tr("Move it, with the cards on it"),
        tr("Point at a card"): tr("Mark the cards that it could go on"),
        tr("Hold the right button"): tr("Show a covered card whole"),
    }
    keys = {
        tr("A digit, then another"): tr("Move between those columns. 0 is column ten"),
        tr("The same digit twice"): tr("Send that column's top card home"),
        tr("Arrow keys"): tr("Move the cursor, or choose among cards that fit"),
        tr("Space"): tr("Pick up the card at the cursor, or put it down there"),
        tr("Enter"): tr("Send the card at the cursor to its best spot"),
        "D": tr("Click the stock"),
        tr("Esc"): tr("Put the cards back"),
    }
    shortcuts = {
        key_text(action): action.text().replace("&", "").rstrip("…")
        for action in window.actions()
        if key_text(action)
    }
    tables = {tr("Mouse"): mouse, tr("Keys on the table"): keys, tr("Shortcuts"): shortcuts}
    html = "".join(_table(heading, rows) for heading, rows in tables.items())
    return _page(tr("Mouse and keys"), html, window, 680)


def about_page(parent: QWidget) -> Dialog:
    """The version, the licence, and the folder of the player's data."""
    lines = [
        tr("Version {version}. Free software, under the MIT licence.").format(
            version=installed_version()
        ),
        tr("Your games, statistics and settings are in {folder}").format(folder=data_folder()),
    ]
    return _page(tr("About"), _section(tr("Solitaire"), lines, "h2"), parent, 250)


def _section(heading: str, texts: Iterable[str], level: str = "h3") -> str:
    body = "".join(f"<p style='white-space: pre-wrap'>{escape(text)}</p>" for text in texts)
    return f"<{level}>{escape(heading)}</{level}>{body}"


def _table(heading: str, rows: dict[str, str]) -> str:
    cells = "".join(
        f"<tr><td width='200'><b>{escape(key)}</b></td><td>{escape(text)}</td></tr>"
        for key, text in rows.items()
    )
    return f"<h3>{escape(heading)}</h3><table cellpadding='2'>{cells}</table>"


def _page(title: str, html: str, parent: QWidget, height: int) -> Dialog:
    dialog, page = Dialog(title, parent), QTextBrowser()
    page.setAccessibleName(title)
    widgets.restyle_font(page, 1.1, bold=False)
    page.document().setDocumentMargin(16)
    page.setHtml(html)
    dialog.body.addWidget(page)
    dialog.fit(680, height)
    return dialog
