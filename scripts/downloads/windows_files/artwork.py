"""Write the programs' icon and the installer's picture. The download's own Python runs this."""

import struct
from pathlib import Path

from PySide6.QtGui import QColor, QImage, QPainter

from solitaire_gui.menu_entry import write_entry


def join_icons(files: list[Path]) -> bytes:
    """An .ico file is a table of sizes and offsets, followed by the PNG files."""
    images = [file.read_bytes() for file in files]
    table = struct.pack("<3H", 0, 1, len(images))
    offset = len(table) + 16 * len(images)
    for image in images:
        side = int.from_bytes(image[16:20]) % 256
        table += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(image), offset)
        offset += len(image)
    return table + b"".join(images)


def side_picture(icon: Path) -> QImage:
    """Of the size that the installer's first and last pages have room for."""
    picture = QImage(164, 314, QImage.Format.Format_RGB888)
    picture.fill(QColor("#f4f2ec"))
    with QPainter(picture) as painter:
        painter.drawImage(18, 40, QImage(icon))
    return picture


if __name__ == "__main__":
    write_entry(Path(), "")  # For the icons that it paints.
    Path("solitaire.ico").write_bytes(join_icons(sorted(Path("icons").rglob("*.png"))))
    side_picture(next(Path("icons").glob("*/128x128/*/*.png"))).save("side.bmp")
