"""The `solitaire` command, as a process."""

import configparser
import ctypes
import gc
import json
import os
import subprocess
import sys
import time
from importlib.metadata import entry_points
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtGui import QImage

from solitaire_core import new_game
from solitaire_gui.launch import main
from tests.gui.boards import winning_line

# Runs the real command, and some lines of Python once its window is showing.
DRIVER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from solitaire_gui.launch import main

def drive():
    [window] = [w for w in QApplication.topLevelWidgets() if w.isVisible()]
    exec(sys.argv[1], {"window": window, "sys": sys})

run = QApplication.exec
QApplication.exec = lambda self: QTimer.singleShot(0, drive) or run()
sys.exit(main(sys.argv[2:]))
"""


def solitaire(*arguments, driver=None, **environment):
    start = ["-c", DRIVER, driver] if driver else ["-m", "solitaire_gui"]
    command = [sys.executable, *start, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, text=True, timeout=120, env=os.environ | environment
    )


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def test_help_and_version_need_no_display():
    assert "--variant ID" in solitaire("--help", QT_QPA_PLATFORM="", DISPLAY="").stdout
    assert solitaire("--version", QT_QPA_PLATFORM="", DISPLAY="").stdout.startswith("solitaire 1.")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--variant nope", "There is no variant 'nope'"),
        ("--deal 0", "2,147,483,647"),
        ("-o take_back=maybe", "take_back"),
        ("--with nope", "There is no modifier 'nope'"),
        ("--plugin nope.py", "nope.py"),
        ("nope.txt", "nope.txt"),
        ("--deal 1 nope.txt", "not allowed with"),
    ],
)
def test_a_wrong_call_names_the_cause(arguments, cause):
    result = solitaire(*arguments.split())
    assert result.returncode == 2
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_the_window_opens_on_yukon_importing_no_other_game_and_nothing_slow():
    result = solitaire(driver="print(window.windowTitle(), *sys.modules); window.close()")
    title, *modules = result.stdout.split()
    assert (result.returncode, title) == (0, "Yukon")
    assert not {"numba", "numpy", "typer", "rich"} & set(modules)
    variants = {m.partition(".")[2] for m in modules if m.startswith("solitaire_variants.")}
    assert variants == {"yukon", "yukon_lessons"}


def test_an_unforeseen_fault_is_shown_to_the_player():
    driver = """
from PySide6.QtCore import QTimer
QTimer.singleShot(0, lambda window=window: (print(window.notices.texts), window.close()))
raise ValueError("unforeseen")
"""
    assert "ValueError: unforeseen" in solitaire(driver=driver).stdout


@pytest.mark.skipif(sys.platform != "linux", reason="looks for the solver in /proc")
def test_kill_9_loses_no_move_and_ends_the_solver(sit):
    line, game = winning_line(1)[:5], new_game("yukon", deal=1)
    driver = f"""
import os
from solitaire_core.formats.actions import parse_action
for move in {line}:
    window.game.session.play(parse_action(move))
window.adviser.tell_verdict()
solver = window.solver.process
solver.waitForBytesWritten()
print(solver.processId(), flush=True)
os.kill(os.getpid(), 9)
"""
    result = solitaire("--deal", 1, driver=driver)
    assert result.returncode == -9
    solver = int(result.stdout)
    assert solver
    for _ in range(600):
        if is_alive(solver):
            time.sleep(0.1)
    assert not is_alive(solver)
    assert sit().state == [game.play(move) for move in line][-1].after


@pytest.mark.skipif(sys.platform != "linux", reason="menu entries are for Linux")
def test_one_command_adds_a_menu_entry_that_runs(tmp_path):
    result = solitaire("--add-to-menu", XDG_DATA_HOME=str(tmp_path), QT_QPA_PLATFORM="", DISPLAY="")
    [file] = tmp_path.glob("applications/*.desktop")
    assert str(file) in result.stdout
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(file)
    icon, command = entry["Desktop Entry"]["Icon"], entry["Desktop Entry"]["Exec"]
    assert QImage(tmp_path / f"icons/hicolor/48x48/apps/{icon}.png").pixelColor(24, 24).alpha()
    ran = subprocess.check_output(command.replace("%f", "--version"), shell=True, text=True)
    assert ran.startswith("solitaire ")


def test_a_variant_in_a_broken_plugin_file_is_refused_with_that_files_fault(tmp_path):
    (tmp_path / "mine.py").write_text("import no_such_module")
    result = solitaire("--plugin", tmp_path / "mine.py", "--variant", "mine")
    assert (result.returncode, "no_such_module" in result.stderr) == (2, True)


def test_the_window_and_every_dialog_fit_a_small_screen(tmp_path):
    screen = {"name": "small", "x": 0, "y": 0, "width": 1366, "height": 768}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
    driver = """
from PySide6.QtWidgets import QApplication
print(*window.screen().size().toTuple())
print(*window.size().toTuple())
names = "settings options statistics choose_game choose_deal daily rules lessons controls about"
for name in [*names.split(), "design_game", "open", "export"]:
    window.commands[name].trigger()
    QApplication.processEvents()
    dialog = QApplication.activeModalWidget()
    print(*dialog.frameSize().toTuple())
    dialog.reject()
window.close()
"""
    platform = f"offscreen:configfile={os.path.relpath(tmp_path / 'screen.json')}"
    result = solitaire(driver=driver, QT_QPA_PLATFORM=platform, QT_SCALE_FACTOR="2")
    room, *sizes = [tuple(map(int, line.split())) for line in result.stdout.splitlines()]
    assert (room, len(sizes)) == ((683, 384), 14)
    assert [size for size in sizes if size[0] > 683 or size[1] > 384] == []


def test_a_launcher_without_a_console_starts_the_same_program():
    [plain] = entry_points(group="console_scripts", name="solitaire")
    [windowed] = entry_points(group="gui_scripts", name="solitaire-gui")
    assert windowed.load() is plain.load()


@pytest.mark.parametrize(("call", "cause"), [("--deal x", "--deal"), ("--deal 0", "2,147")])
def test_without_a_console_windows_shows_the_cause_in_a_box(monkeypatch, call, cause):
    monkeypatch.setattr(ctypes, "windll", windll := Mock(), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(gc, "disable", lambda: None)
    with pytest.raises(SystemExit, match="2"):
        sys.exit(main(call.split()))
    assert cause in windll.user32.MessageBoxW.call_args.args[1]
