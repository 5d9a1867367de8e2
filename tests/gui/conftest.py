from textwrap import dedent

import pytest

from solitaire_core.storage.settings import SettingsFile
from solitaire_gui.window.first_game import LaunchOptions
from solitaire_gui.window.main_window import Window
from tests.gui.player import Player

# Unless a test says otherwise, nothing is animated, sounded, asked first or solved.
_QUIET = {
    "animation": "none",
    "play_sounds": False,
    "tip_seen": True,
    "ask_before_help": False,
    "fair_play": True,
    "window_size": (1024, 600),
}


@pytest.fixture
def sit(qtbot, home, tmp_path):
    """Opens a window, given the command line's wishes, a board and any settings."""
    windows = []

    def open_window(variant=None, deal=None, *, board=None, settings=None, **wishes):
        chosen = ({} if windows else _QUIET) | (settings or {})
        if chosen:
            SettingsFile(home, pytest.fail).change(**chosen)
        if board is not None:
            wishes["file"] = tmp_path / "board.txt"
            wishes["file"].write_text(str(board))
        windows.append(window := Window(LaunchOptions(variant, deal, **wishes), home))
        window.show()
        window.resize(1024, 600)
        window.start()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return Player(window, qtbot)

    yield open_window
    for window in windows:
        window.close()
        window.deleteLater()


@pytest.fixture
def plugin(tmp_path):
    def write(source, name="plugin.py"):
        (tmp_path / name).write_text(dedent(source))
        return tmp_path / name

    return write
