"""A menu entry and icons for Linux desktops, by the freedesktop.org specifications."""

import os
import re
import sys
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from solitaire_core import InputError
from solitaire_core.installation import module_command
from solitaire_core.values.language import ENGLISH, languages, speaking, tr
from solitaire_gui.application import DESKTOP_NAME
from solitaire_gui.themes.icons import paint_app_icon

_ICON_SIDES = (16, 24, 32, 48, 64, 128, 256)
_ENTRY = """\
[Desktop Entry]
Type=Application
{words}
Exec={command} %f
Icon={name}
Terminal=false
Categories=Game;CardGame;
StartupWMClass={name}
"""


def add_to_menu() -> Path:
    """Write the entry and its icons for this user, and return the entry's path."""
    if not sys.platform.startswith("linux"):
        raise InputError("A menu entry can be added only on Linux")
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    try:
        return write_entry(data, " ".join(map(_quoted, module_command("solitaire_gui"))))
    except OSError as error:
        raise InputError(f"The menu entry cannot be written: {error}") from error


def write_entry(data: Path, command: str) -> Path:
    """Write an entry and its icons under a folder such as /usr/share. Returns the entry's path."""
    for side in _ICON_SIDES:
        _write_icon(data / f"icons/hicolor/{side}x{side}/apps/{DESKTOP_NAME}.png", side)
    entry = data / "applications" / f"{DESKTOP_NAME}.desktop"
    entry.parent.mkdir(parents=True, exist_ok=True)
    words = "\n".join(line for code in languages() for line in _lines_in(code))
    entry.write_text(_ENTRY.format(words=words, command=command, name=DESKTOP_NAME), "utf-8")
    return entry


def _lines_in(code: str) -> list[str]:
    with speaking(code):
        # Translators: words that find the program in the desktop's menu, with commas between.
        keywords = ["solitaire", *tr("patience, cards").split(",")]
        values = {
            "Name": _escaped(tr("Solitaire")),
            "GenericName": _escaped(tr("Card game")),
            "Comment": _escaped(tr("Card games for one player")),
            "Keywords": "".join(_escaped(w.strip()).replace(";", r"\;") + ";" for w in keywords),
        }
    suffix = "" if code == ENGLISH else f"[{code}]"
    return [f"{key}{suffix}={value}" for key, value in values.items()]


def _write_icon(path: Path, side: int) -> None:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / 100, side / 100)
        paint_app_icon(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(path)):
        raise OSError(f"{path} is not writable")


def _quoted(argument: str) -> str:
    """Escaped once as an argument of Exec, and again as a value in the file."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%")
    return f'"{_escaped(escaped)}"'


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
