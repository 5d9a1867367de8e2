"""The game chooser."""

from collections.abc import Sequence
from textwrap import shorten

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QWidget

from solitaire_core.play.line import Line
from solitaire_core.storage.settings import Settings
from solitaire_core.values.words import tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.names import paragraphs, rules_name
from solitaire_gui.table.scene import table_picture

_PICTURE, _SMALL_PICTURE = QSize(248, 168), QSize(177, 120)
_SMALL_SCREEN_HEIGHT = 500
_ID, _SUMMARY = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.AccessibleDescriptionRole


class Chooser(Dialog):
    """The start of each game in small, on the player's own felt.

    With a `doubt` about a board, it asks which game that is.
    """

    def __init__(
        self,
        lines: Sequence[Line],
        current: str,
        settings: Settings,
        parent: QWidget,
        doubt: str = "",
    ) -> None:
        super().__init__(tr("Choose a game"), parent, tr("&Play"))
        if doubt:
            self.body.addWidget(
                widgets.label(tr("Which game is this board?"), size=1.15, bold=True)
            )
            self.body.addWidget(widgets.label(doubt, wrap=True))
        is_small = self.screen().availableSize().height() < _SMALL_SCREEN_HEIGHT
        size = _SMALL_PICTURE if is_small else _PICTURE
        self.games = games = QListWidget()
        games.setViewMode(QListView.ViewMode.IconMode)
        games.setIconSize(size)
        games.setMovement(QListView.Movement.Static)
        games.setResizeMode(QListView.ResizeMode.Adjust)
        games.setGridSize(size + QSize(16, 22 + games.fontMetrics().height()))
        games.setAccessibleName(tr("Games"))
        widgets.restyle_font(games, 1.1, bold=True)
        self._summary = widgets.label(wrap=True)
        self._summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._summary.setFixedHeight(3 * self._summary.fontMetrics().lineSpacing())
        games.currentItemChanged.connect(self._describe)
        games.itemDoubleClicked.connect(self.accept)
        # Qt would keep 10 MiB of these pictures, which no later chooser uses.
        self.finished.connect(QPixmapCache.clear)
        ratio = self.devicePixelRatioF()
        for line in lines:
            variant = type(line.rules.variant)
            picture = table_picture(line.rules, line.start, settings, size, ratio)
            item = QListWidgetItem(widgets.picture_icon(picture), rules_name(line.rules), games)
            item.setData(_ID, variant.id)
            item.setData(
                _SUMMARY, shorten(" ".join(paragraphs(variant.rules)[:2]), 340, placeholder="…")
            )
            if variant.id == current or games.count() == 1:
                games.setCurrentItem(item)
        self.body.addWidget(games, 1)
        self.body.addWidget(self._summary)
        self.confirm.setEnabled(games.count() > 0)
        games.setFocus()
        rows = min((games.count() + 2) // 3, 3)
        self.fit(
            3 * games.gridSize().width() + 58,
            rows * games.gridSize().height() + (200 if doubt else 140),
        )

    @property
    def chosen(self) -> str:
        """The id of the selected variant."""
        return str(self.games.currentItem().data(_ID))

    def _describe(self, item: QListWidgetItem | None) -> None:
        self._summary.setText(item.data(_SUMMARY) if item else "")
