"""A row of buttons to choose one from."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QPushButton, QWidget

from solitaire_gui import widgets
from solitaire_gui.look import px
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH

_SWATCH_SCALE = 0.3

Paint = Callable[[QPainter, str], None]


class Choices(QWidget):
    """A few buttons of which one is down. If they can be painted, each is a card-shaped picture."""

    def __init__(self, choices: Mapping[str, str], paint: Paint | None) -> None:
        super().__init__()
        self.group = QButtonGroup(self)
        self.buttons = {value: QPushButton(autoDefault=False) for value in choices}
        self.setLayout(row := widgets.row(*self.buttons.values()))
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(px(4))
        for value, button in self.buttons.items():
            button.setCheckable(True)
            self.group.addButton(button)
            if paint:
                pixmap = _swatch(paint, value, self.devicePixelRatioF())
                self._picture(button, choices[value], pixmap)
            else:
                button.setText(choices[value])
        if paint:
            row.addStretch()

    def _picture(self, button: QPushButton, name: str, pixmap: QPixmap) -> None:
        button.setIcon(QIcon(pixmap))
        button.setIconSize(pixmap.deviceIndependentSize().toSize())
        button.setProperty("swatch", True)
        button.setAccessibleName(name)
        button.setToolTip(name)


def _swatch(paint: Paint, value: str, ratio: float) -> QPixmap:
    scale = px(CARD_WIDTH * _SWATCH_SCALE) / CARD_WIDTH
    pixmap = QPixmap(QSize(CARD_WIDTH, CARD_HEIGHT) * (scale * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        paint(painter, value)
    return pixmap
