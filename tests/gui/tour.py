"""A visit to every screen of the window, in any language.

For a picture of each, run: python -m tests.gui.tour LANGUAGE FOLDER
"""

import os
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from unittest.mock import patch

from PySide6.QtCore import QLocale, QSize, QTranslator
from PySide6.QtGui import QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from solitaire_core.formats.actions import parse_action
from solitaire_core.formats.opening import open_text
from solitaire_core.storage.settings import SettingsFile
from solitaire_core.values.language import ENGLISH, local, set_language, tr
from solitaire_gui.dialogs import adding, questions
from solitaire_gui.dialogs.decks import DeckDialog
from solitaire_gui.dialogs.frame import present
from solitaire_gui.dialogs.preview import BoardChooser
from solitaire_gui.dialogs.statistics import ResetDialog
from solitaire_gui.languages import install_language
from solitaire_gui.window.banner import Banner
from solitaire_gui.window.first_game import LaunchOptions
from solitaire_gui.window.main_window import Window
from tests.gui.boards import TRAP, nearly_won
from tests.gui.player import PATIENCE_MS
from tests.support import board_file

SCREEN = QSize(1024, 600)
_PLAIN_DIALOGS = "choose_deal options settings rules lessons controls about statistics open export"


@contextmanager
def installed(code):
    """Speak a language as the program does at its start, and then put everything back."""
    app, locale = QApplication.instance(), QLocale()
    install_language(app, code)
    try:
        yield
    finally:
        set_language(ENGLISH)
        QLocale.setDefault(locale)
        for translator in app.findChildren(QTranslator):
            app.removeTranslator(translator)
            translator.setParent(None)


def tour(code, home):
    """Each screen's name and its window, menu or dialog, while that shows on a small monitor."""
    SettingsFile(home, print).change(animation="none", play_sounds=False, window_size=(1024, 600))
    with (
        installed(code),
        patch.object(QScreen, "availableSize", lambda _: SCREEN),
        patch.dict(os.environ, XDG_DATA_DIRS=str(home), XDG_DATA_HOME=str(home)),
        closing(Window(LaunchOptions("yukon"), home)) as window,
    ):
        window.show()
        window.resize(SCREEN)
        window.start()
        for part in (_first_steps, _menus, _dialogs, _designer, _questions, _play, _ending):
            for name, screen in part(window):
                # One layout can ask for another, and each takes a turn of the event loop.
                for _ in range(6):
                    QTest.qWait(1)
                yield name, screen
        window.deleteLater()


def _wait(condition):
    deadline = monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert monotonic() < deadline
        QTest.qWait(5)


def _banner(window):
    return next((each for each in window.findChildren(Banner) if each.isVisible()), None)


@contextmanager
def _opened(window, command):
    window.commands[command].trigger()
    with _on_top() as dialog:
        yield dialog


@contextmanager
def _on_top():
    dialog = QApplication.activeModalWidget()
    try:
        yield dialog
    finally:
        dialog.reject()


def _first_steps(window):
    _wait(lambda: _banner(window))
    yield "welcome", window
    _banner(window).buttons[0].click()
    yield "guided start", window
    window.game.end_visit()
    with _opened(window, "lessons") as dialog:
        dialog.lessons.setCurrentRow(1)
        dialog.accept()
    yield "lesson", window
    window.game.end_visit()


def _menus(window):
    for number, menu in enumerate(filter(QMenu.title, window.findChildren(QMenu)), 1):
        menu.show()
        yield f"menu {number}", menu
        menu.hide()


def _dialogs(window):
    for command in _PLAIN_DIALOGS.split():
        with _opened(window, command) as dialog:
            yield command, dialog
    with _opened(window, "daily") as dialog:
        yield "daily", dialog
    with _opened(window, "choose_game") as dialog:
        _wait(lambda: not dialog.is_reading)
        yield "gallery", dialog
        dialog.search.setText(local(window.registry.rules("klondike").variant.name))
        yield "gallery with options", dialog


def _designer(window):
    with _opened(window, "design_game") as dialog:
        for name, tab in dialog.views.tabs.buttons.items():
            tab.click()
            yield f"designer {name}", dialog


def _questions(window):
    game, file, record = window.game.session.rules.variant.name, Path("/a.py"), window.game.own
    for make in (
        lambda: DeckDialog(window.preferences, window),
        lambda: BoardChooser([record], "", window.preferences.now, window),
        lambda: questions.ConfirmDialog(game, True, window),
        lambda: questions.ConcedeDialog(window),
        lambda: ResetDialog(game, 2, window),
        lambda: adding.TrustDialog(file, window),
        lambda: adding.TrialDialog(file.name, window),
        lambda: adding.RefusalDialog(file.name, "", ["…"], window),
        lambda: adding.ReplaceDialog(game, game, file, window),
        lambda: adding.RemoveDialog(game, file, window),
    ):
        present(make())
        with _on_top() as dialog:
            yield type(dialog).__name__, dialog


def _lay_out(window, board, variant="yukon"):
    record = open_text(str(board), window.registry, window.registry.rules(variant).key)
    window.game.switch_to(record, is_new=True)


def _play(window):
    _lay_out(window, TRAP)
    window.commands["hint"].trigger()
    _wait(lambda: window.bubble.remark)
    yield "hint", window
    with window.messages.reporting():
        window.game.session.play(parse_action("t1-t2"))
    yield "refusal", window
    window.game.session.play(parse_action("t2-t5/2"))
    for command in ("move_list", "mark", "pause"):
        window.commands[command].trigger()
    window.messages.warn(tr("The solver keeps stopping"))
    yield "pause, move list and notice", window
    window.notices.clear()
    for command in ("pause", "move_list"):
        window.commands[command].trigger()
    with _opened(window, "review") as dialog:
        yield "help", dialog
        dialog.accept()
    _wait(lambda: not window.reviewer.is_working)
    yield "review", window
    window.game.end_visit()
    _lay_out(window, board_file("spider-too-few-cards").read_text(), "spider")
    _wait(lambda: _banner(window))
    yield "dead end", window


def _ending(window):
    _lay_out(window, nearly_won())
    window.adviser.demonstration.start(window.game.session.line.finish_moves())
    window.adviser.demonstration.hold()
    yield "solution", window
    window.adviser.give_way()
    window.commands["finish"].trigger()
    _wait(lambda: _banner(window))
    yield "win", window
    with _opened(window, "statistics") as dialog:
        yield "statistics of games", dialog


def _take_pictures(code, folder):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    Path(folder).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as home:
        for number, (name, screen) in enumerate(tour(code, Path(home)), 1):
            QTest.qWait(300)  # For the pictures of games.
            screen.grab().save(f"{folder}/{number:02} {name}.png")


if __name__ == "__main__":
    _take_pictures(*sys.argv[1:])
