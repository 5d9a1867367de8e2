"""The window in other languages."""

import configparser
import re
import sys
from collections import Counter
from contextlib import closing

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QAccessible, QImage, QKeySequence, QPainter, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QListWidget,
    QMenu,
    QMenuBar,
    QScrollArea,
    QTextBrowser,
    QTreeWidget,
    QWidget,
)

from solitaire_core.play.record import GameRecord
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.settings import SettingsFile
from solitaire_core.values.language import ENGLISH, PSEUDO, languages, local, speaking, tr
from solitaire_gui import menu_entry
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.languages import language_name
from solitaire_gui.names import folded
from solitaire_gui.play.messages import Messages
from solitaire_gui.themes.felts import paint_label
from solitaire_gui.widgets import bare, key_text
from tests.gui.test_launch import solitaire
from tests.gui.tour import SCREEN, installed, tour

ROLES = Qt.ItemDataRole
TEXT_ROLES = (
    ROLES.DisplayRole,
    ROLES.ToolTipRole,
    ROLES.AccessibleTextRole,
    ROLES.AccessibleDescriptionRole,
)
TEXT_PROPERTIES = "text title windowTitle toolTip accessibleName accessibleDescription"
DATES = [
    *(QLocale.c().monthName(n, form) for n in range(1, 13) for form in QLocale.FormatType),
    *(QLocale.c().dayName(n, form) for n in range(1, 8) for form in QLocale.FormatType),
]
NEVER_TRANSLATED = "|".join(
    [
        "[AJQK][♣♦♥♠]",
        r"(Ctrl\+|Shift\+)+\w*|\bF\d+\b|^[A-Z]$|\([A-Z]\)",
        r"\S*/\S+|\ba\.py",
        *(rf"\b{word}\b" for word in (*DATES, "AM", "PM", PSEUDO) if len(word) > 1),
        *map(language_name, languages()),
        "Another language takes effect.*",  # It is said in the system's language too.
    ]
)


def parts(screen, kind=QWidget):
    """Those that are in its own window, and not in a dialog or a menu of that."""
    return [each for each in (screen, *screen.findChildren(kind)) if each.window() is screen]


def texts_of(widget):
    for each in (widget, *widget.actions()):
        for name in (*TEXT_PROPERTIES.split(), "iconText", "placeholderText"):
            yield each.property(name)
    if isinstance(widget, QTextBrowser) and widget.lineWrapMode() != widget.LineWrapMode.NoWrap:
        yield from widget.toPlainText().splitlines()  # The one that does not wrap shows Python.
    if isinstance(widget, QAbstractItemView | QComboBox):
        model = widget.model()
        for row in range(model.rowCount()):
            cells = (model.index(row, column) for column in range(8))
            yield from (cell.data(role) for cell in cells for role in TEXT_ROLES)
    if isinstance(widget, QTreeWidget) and not widget.isHeaderHidden():
        yield from map(widget.headerItem().text, range(widget.columnCount()))


def accessible_names(node):
    yield node.text(QAccessible.Text.Name)
    for index in range(node.childCount()):
        yield from accessible_names(node.child(index))


def all_texts(screen):
    if isinstance(screen, QFileDialog):  # The rest of it is Qt's.
        return [screen.windowTitle(), *screen.nameFilters()]
    screen.grab()
    texts = [text for widget in parts(screen) for text in texts_of(widget)]
    if table := getattr(screen, "view", None):
        texts += accessible_names(QAccessible.queryAccessibleInterface(table))
    return texts


def is_unmarked(text):
    plain = QTextDocumentFragment.fromHtml(text).toPlainText() if text.startswith("<p") else text
    return re.search("[A-Za-z]", re.sub(NEVER_TRANSLATED, "", plain))


def test_all_text_goes_through_a_catalogue(qapp, home, monkeypatch):
    texts, unmarked = [], {}

    def overhear(owner, name):
        method = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: texts.extend(given) or method(*given))

    overhear(QPainter, "drawText")
    overhear(Messages, "announce")
    for name, screen in tour(PSEUDO, home):
        texts += all_texts(screen)
        words = {text for text in texts if isinstance(text, str)}
        unmarked = dict.fromkeys(filter(is_unmarked, words), name) | unmarked
        texts.clear()
    assert not unmarked, "\n".join(f"{name}: {text}" for text, name in unmarked.items())


def captions(screen):
    """All that a letter can reach while this screen has the keys."""
    for widget in filter(QWidget.isVisible, parts(screen)):
        if isinstance(widget, QMenu | QMenuBar):
            yield from (action.text() for action in widget.actions())
        elif isinstance(widget, QAbstractButton) or (isinstance(widget, QLabel) and widget.buddy()):
            yield widget.text()


def clashes(screen):
    keys = [(QKeySequence.mnemonic(text).toString(), text) for text in captions(screen)]
    uses = Counter(key for key, _ in keys)
    return [f"{text!r} shares {key}" for key, text in keys if key and uses[key] > 1]


def is_clipped(widget):
    if widget.mapTo(widget.window(), widget.rect().topRight()).x() > widget.window().width():
        return True
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height()
    return widget.sizeHint().width() > widget.width()


def misfits(screen):
    if screen.size().boundedTo(SCREEN) != screen.size():
        yield f"it is {screen.width()} by {screen.height()}"
    # A dialog that is too large for the screen lets its body scroll.
    for area in screen.findChildren(QScrollArea) if isinstance(screen, Dialog) else ():
        bars = (area.horizontalScrollBar(), area.verticalScrollBar())
        if area.parent() is screen and any(bar.maximum() for bar in bars):
            yield f"it must scroll by {bars[0].maximum()} across and {bars[1].maximum()} down"
    names = getattr(screen, "lessons", None)
    if isinstance(names, QListWidget) and names.sizeHintForColumn(0) > names.viewport().width():
        yield "a lesson's name is shortened"
    for widget in parts(screen):
        has_words = isinstance(widget, QLabel | QAbstractButton) and re.search(r"\w", widget.text())
        if has_words and widget.isVisible() and is_clipped(widget):
            yield f"{widget.text()!r} is clipped"


@pytest.mark.parametrize("code", languages())
def test_every_screen_fits_and_no_two_of_its_captions_share_a_key(qapp, home, code):
    with closing(tour(code, home)) as screens:
        faults = [
            f"{name}: {fault}"
            for name, screen in screens
            if not isinstance(screen, QFileDialog)
            for fault in (*clashes(screen), *misfits(screen))
        ]
    assert not faults, "\n".join(faults)


def started_in(system, **more):
    """The first menu, Qt's Cancel, the first month and the first day of the week."""
    driver = """
from PySide6.QtCore import QCoreApplication, QLocale
print(window.menuBar().actions()[0].text())
print(QCoreApplication.translate("QPlatformTheme", "Cancel"))
print(QLocale().monthName(1), QLocale().firstDayOfWeek().name)
window.close()
"""
    unset = dict.fromkeys(("LC_ALL", "LC_MESSAGES", "LC_TIME", "LANGUAGE"), "")
    return solitaire(driver=driver, **unset | {"LANG": system} | more).stdout.splitlines()


def game_menu(code):
    with speaking(code):
        return tr("&Game", context="menu")


on_linux = pytest.mark.skipif(sys.platform != "linux", reason="is about Linux's desktops")


@on_linux
def test_the_window_follows_the_systems_language():
    assert started_in("de_AT.UTF-8") == [game_menu("de"), "Abbrechen", "Jänner Monday"]
    assert started_in("en_US.UTF-8", LANGUAGE="fi:de:en")[0] == game_menu("de") != "&Game"


@on_linux
@pytest.mark.parametrize("system", ["de_DE.UTF-8", "ru_RU.UTF-8"])
def test_the_setting_overrides_the_system_but_the_week_starts_as_before(home, system):
    SettingsFile(home, pytest.fail).change(language=ENGLISH)
    assert started_in(system) == ["&Game", "Cancel", "January Monday"]


def test_qts_own_buttons_and_keys_are_translated(sit):
    with installed("de"):
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        assert bare(buttons.buttons()[0].text()) == "Abbrechen"
        undo = sit("yukon", 1).commands["undo"]
        assert key_text(undo) == "Strg+Z"
        assert QKeySequence(Qt.Key.Key_Backspace) in undo.shortcuts()


def test_settings_stores_a_language_and_says_in_it_that_it_waits_for_the_next_start(sit):
    player = sit("yukon", 1)
    player.keys("Ctrl+,")
    menu = player.dialog.findChild(QComboBox, "language")
    menu.setCurrentIndex(menu.findText(language_name("de")))
    assert player.window.preferences.now.language == "de"
    with speaking("de"):
        german = tr(english := "Another language takes effect at the next start.")
    assert menu.accessibleDescription() == f"{english}\n{german}"


def test_settings_keeps_a_language_that_it_does_not_offer(sit):
    player = sit("yukon", 1, settings={"language": "tlh"})
    player.keys("Ctrl+,")
    assert player.dialog.findChild(QComboBox, "language").currentData() == "tlh"
    player.push("Close")
    assert player.window.preferences.now.language == "tlh"


@pytest.mark.parametrize("code", [PSEUDO, "de"])
def test_the_gallery_sorts_by_the_local_name_and_finds_the_english_too(sit, code):
    name = Registry().rules("forty-thieves").variant.name
    with installed(code):
        player = sit("yukon", 1)
        player.commands["choose_game"].trigger()
        player.wait(lambda: not player.dialog.is_reading)
        tiles = player.dialog.games.tiles
        best_known = [tile.name for tile in tiles if tile.heading == tr("Best known")]
        assert best_known == sorted(best_known, key=folded)
        for typed in (name, local(name), "thieves"):
            player.dialog.search.setText(typed)
            assert player.dialog.games.chosen.name == local(name)


@on_linux
def test_the_menu_entry_is_in_every_language(qapp, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    file = configparser.ConfigParser(interpolation=None)
    file.read(menu_entry.add_to_menu(), "utf-8")
    entry = file["Desktop Entry"]
    with speaking("de"):
        assert entry["Name[de]"] == tr("Solitaire")
        assert entry["GenericName[de]"] == tr("Card game") != entry["GenericName"]
        assert entry["Comment[de]"] == tr("Card games for one player")
    for code in languages()[1:]:
        assert re.fullmatch(r"solitaire;([^;, ][^;,]*;)+", entry[f"Keywords[{code}]"])


@pytest.mark.parametrize("code", languages()[1:])
def test_no_label_on_a_card_is_shortened(qapp, monkeypatch, code):
    labels, painted = set(), []
    with installed(code):
        for variant in Registry().variants():
            rules = Registry().rules(variant.id)
            state = GameRecord.dealt(rules, 1).line.state
            labels |= {rules.label(state, pile) for pile in state.piles} | {tr("last pass")}
    monkeypatch.setattr(QPainter, "drawText", lambda *given: painted.append(given[-1]))
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        for label in labels:
            paint_label(painter, label, is_raised=False)
    assert len(labels) > 10
    assert set(painted) == {" ".join(label.split()) for label in labels}
