"""The Qt application around the window."""

import gc
import signal
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication

from solitaire_core.plugins.classes import parse_options
from solitaire_core.rules.dealing import check_deal_number
from solitaire_core.storage.folder import data_folder
from solitaire_core.storage.settings import stored_language
from solitaire_core.values.language import tr
from solitaire_gui.languages import install_language
from solitaire_gui.play.messages import Messages
from solitaire_gui.themes.icons import app_icon
from solitaire_gui.window.first_game import LaunchOptions
from solitaire_gui.window.main_window import Window

DESKTOP_NAME = "solitaire-framework"


def run(arguments: Namespace) -> int:
    """Show the window until it is closed."""
    launch = LaunchOptions(
        arguments.variant,
        None if arguments.deal is None else check_deal_number(arguments.deal),
        parse_options(arguments.options),
        arguments.modifiers,
        [Path(file) for file in arguments.plugins],
        arguments.file,
        arguments.watch,
    )
    app = QApplication([DESKTOP_NAME])
    app.setDesktopFileName(DESKTOP_NAME)
    app.setWindowIcon(app_icon())
    install_language(app, stored_language(data_folder()))
    window = Window(launch, data_folder())
    sys.excepthook = partial(_report, window.messages)
    # Python would see Ctrl+C only at the next event. Every action is saved already.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.show()
    window.start()
    gc.freeze()
    gc.enable()
    return app.exec()


def _report(
    messages: Messages, kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    """Qt carries on after an exception in a slot, so tell the player as well as the terminal."""
    sys.__excepthook__(kind, error, trace)
    messages.warn(tr("Something went wrong: {error}").format(error=f"{kind.__name__}: {error}"))
