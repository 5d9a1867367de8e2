"""Pages to read: the rules, the controls, and about the program."""

from collections.abc import Iterable
from html import escape

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QPixmap, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from solitaire_core.plugins.classes import strategy_of
from solitaire_core.plugins.discovery import installed_version
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.folder import data_folder
from solitaire_core.storage.settings import Settings
from solitaire_core.values.language import local, paragraphs, tr
from solitaire_gui.dialogs.deal_picture import deal_picture
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.look import MARGIN, Type, colours, font, px
from solitaire_gui.names import option_names
from solitaire_gui.widgets import bare, key_text

_DEAL = "picture:deal"


def rules_page(rules: Rules, settings: Settings, parent: QWidget) -> Dialog:
    """The rules and the options in force, beside a picture of the deal and any strategy."""
    variant = rules.variant
    html = _section(local(variant.name), paragraphs(local(variant.rules)), Type.TITLE)
    for modifier in rules.modifiers:
        html += _section(local(modifier.name), paragraphs(local(modifier.rules)))
    if options := option_names(rules, changed_only=False):
        html += _section(tr("Options in this game"), ["\n".join(options)])
    size = QSize(px(330), px(165))
    aside = f"<img src='{_DEAL}' width='{size.width()}' height='{size.height()}'>"
    if strategy := paragraphs(strategy_of(type(variant))):
        html, aside = f"{html}<p>{aside}</p>", _section(tr("Strategy"), strategy, Type.TITLE)
    cells = f"<td width='52%'>{html}</td><td width='3%'></td><td width='45%'>{aside}</td>"
    picture = deal_picture(rules, rules.deal(1), settings, size, parent.devicePixelRatioF())
    title = tr("How to play {game}").format(game=variant.name)
    return _page(
        title, f"<table width='100%'><tr>{cells}</tr></table>", parent, QSize(900, 640), picture
    )


def controls_page(window: QWidget) -> Dialog:
    """The mouse, the keys on the table, and the shortcut of each of the window's commands."""
    mouse = {
        tr("Click a card"): tr("Send it to its best spot. Click it again for the next"),
        tr("Double-click a card"): tr("Send it to a foundation, if it can go there"),
        tr("Click a card that pairs"): tr("Remove the pair, or choose among its partners"),
        tr("Click a gap"): tr("Fetch the card that fits, or choose among those that do"),
        tr("Drag a card"): tr("Move it, with the cards on it"),
        tr("Point at a card"): tr("Mark the cards that it could go on"),
        tr("Hold the right button"): tr("Show a covered card whole"),
    }
    keys = {
        tr("A digit, then another"): tr("Move between those columns. 0 is column ten"),
        tr("The same digit twice"): tr("Send that column's top card home"),
        tr("Arrow keys"): tr("Move the cursor, or choose among cards that fit"),
        tr("Space", context="key"): tr("Pick up the card at the cursor, or put it down there"),
        tr("Enter", context="key"): tr("Click what is at the cursor. Twice is a double-click"),
        tr("Tab", context="key"): tr("Go to the buttons of a panel"),
        "D": tr("Click the stock, or pick up its face-up card"),
        tr("Esc", context="key"): tr("Put the cards back, give up a choice, or dismiss a panel"),
    }
    shortcuts = {
        key_text(action): bare(action.text()) for action in window.actions() if key_text(action)
    }
    tables = {tr("Mouse"): mouse, tr("Keys on the table"): keys, tr("Shortcuts"): shortcuts}
    html = "".join(_table(heading, rows) for heading, rows in tables.items())
    return _page(tr("Mouse and keys"), html, window, QSize(680, 680))


def about_page(parent: QWidget) -> Dialog:
    """The version, the licence, and the folder of the player's data."""
    lines = [
        tr("Version {version}. Free software, under the MIT licence.").format(
            version=installed_version()
        ),
        tr("Your games, statistics and settings are in {folder}").format(folder=data_folder()),
    ]
    return _page(tr("About"), _section(tr("Solitaire"), lines, Type.TITLE), parent, QSize(680, 250))


def _section(heading: str, texts: Iterable[str], type: Type = Type.HEADING) -> str:
    style = "white-space: pre-wrap; line-height: 112%"
    body = "".join(f"<p style='{style}'>{escape(text)}</p>" for text in texts)
    return _heading(heading, type) + body


def _heading(text: str, type: Type) -> str:
    style = f"font-size: {font(type).pixelSize()}px; font-weight: bold; color: {colours().good}"
    return f"<p style='{style}'>{escape(text)}</p>"


def _table(heading: str, rows: dict[str, str]) -> str:
    cells = "".join(
        f"<tr><td width='{px(200)}'><b>{escape(key)}</b></td><td>{escape(text)}</td></tr>"
        for key, text in rows.items()
    )
    return _heading(heading, Type.HEADING) + f"<table cellpadding='{px(3)}'>{cells}</table>"


def _page(
    title: str, html: str, parent: QWidget, size: QSize, picture: QPixmap | None = None
) -> Dialog:
    dialog, page = Dialog(title, parent), QTextBrowser()
    page.setAccessibleName(title)
    page.document().setDocumentMargin(px(MARGIN))
    if picture:
        page.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(_DEAL), picture)
    page.setHtml(html)
    dialog.body.addWidget(page)
    dialog.fit(size.width(), size.height())
    return dialog
