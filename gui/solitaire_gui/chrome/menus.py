"""How the commands are laid out in the menus and the toolbar."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenuBar, QToolBar, QWidget

from solitaire_core.values.words import tr
from solitaire_gui.chrome.commands import Commands


def fill_menus(bar: QMenuBar, c: Commands) -> None:
    """Put every command in a menu."""
    menus = {
        tr("&Game"): [
            [c.new_game, c.restart, c.choose_deal, c.daily_deal],
            [c.choose_game, c.options],
            [c.open, c.export],
            [c.statistics],
            [c.quit],
        ],
        tr("&Play"): [[c.undo, c.redo], [c.finish, c.pause], [c.copy, c.paste]],
        tr("&Advice"): [[c.hint], [c.verdict, c.watch, c.rewind, c.solution], [c.fair_play]],
        tr("&View"): [[c.settings, c.full_screen]],
        tr("&Help"): [[c.rules, c.controls], [c.about]],
    }
    for title, groups in menus.items():
        _fill(bar.addMenu(title), groups)


class Toolbar(QToolBar):
    """The commands that are used in most games. In a narrow window they lose their captions."""

    def __init__(self, c: Commands) -> None:
        super().__init__(iconSize=QSize(22, 22))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setAccessibleName(tr("Commands"))
        groups = [
            [c.choose_game, c.options, c.new_game, c.restart],
            [c.undo, c.redo, c.hint, c.finish],
            [c.watch, c.rewind, c.solution],
            [c.pause, c.rules, c.settings],
        ]
        _fill(self, groups)
        self._full_width = self.sizeHint().width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        styles, fits = Qt.ToolButtonStyle, self.width() >= self._full_width
        self.setToolButtonStyle(
            styles.ToolButtonTextUnderIcon if fits else styles.ToolButtonIconOnly
        )
        super().resizeEvent(event)


def _fill(widget: QWidget, groups: Sequence[Sequence[QAction]]) -> None:
    for group in groups:
        if widget.actions():
            separator = QAction(widget)
            separator.setSeparator(True)
            widget.addAction(separator)
        widget.addActions(group)
