"""The Qt application around the window."""

import gc
import signal
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QDeadlineTimer, QEventLoop, QThread
from PySide6.QtWidgets import QApplication

from solitaire_core.rules.dealing import check_deal_number
from solitaire_core.rules.plugins import parse_options
from solitaire_core.storage.home import data_folder
from solitaire_core.values.words import tr
from solitaire_gui.art import app_icon
from solitaire_gui.first_game import Wishes
from solitaire_gui.play.voice import Voice
from solitaire_gui.translation import install_translations
from solitaire_gui.window import Window

DESKTOP_NAME = "solitaire-framework"
_FIRST_FRAME_MS = 200


def run(arguments: Namespace) -> int:
    """Show the window until it is closed."""
    wishes = Wishes(
        arguments.variant,
        None if arguments.deal is None else check_deal_number(arguments.deal),
        parse_options(arguments.options),
        arguments.modifiers,
        [Path(file) for file in arguments.plugins],
        arguments.file,
    )
    app = QApplication([DESKTOP_NAME])
    app.setDesktopFileName(DESKTOP_NAME)
    app.setWindowIcon(app_icon())
    install_translations(app)
    window = Window(wishes, data_folder())
    sys.excepthook = partial(_report, window.voice)
    # Python would see Ctrl+C only at the next event. Every action is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    _await_first_frame(app, window)
    from solitaire_gui.controls import Controls

    Controls(window)
    gc.freeze()
    gc.enable()
    return app.exec()


def _await_first_frame(app: QApplication, window: Window) -> None:
    """Let the table be drawn. Input waits in Qt's queue until the commands are connected."""
    deadline = QDeadlineTimer(_FIRST_FRAME_MS)
    while not window.windowHandle().isExposed() and not deadline.hasExpired():
        QThread.msleep(1)
        app.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def _report(
    voice: Voice, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Qt carries on after an exception in a slot, so tell the player as well as the terminal."""
    sys.__excepthook__(kind, error, trace)
    voice.warn(tr("Something went wrong: {error}").format(error=f"{kind.__name__}: {error}"))
