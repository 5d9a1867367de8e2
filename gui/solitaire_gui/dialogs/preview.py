"""A game in small beside a list of games, and the question which game a board is."""

from collections.abc import Sequence
from textwrap import shorten

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QHBoxLayout, QLabel, QListWidget, QVBoxLayout, QWidget

from solitaire_core import State, Variant
from solitaire_core.play.record import GameRecord
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.settings import Settings
from solitaire_core.values.words import tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.look import Type
from solitaire_gui.names import paragraphs, rules_name
from solitaire_gui.table.scene import table_picture

_PICTURE, _SMALL_PICTURE = QSize(370, 210), QSize(260, 130)
_SMALL_SCREEN_HEIGHT = 560
_SUMMARY_LETTERS = 200


class Preview(QWidget):
    """One picture, on the player's own felt, over the start of the rules. `body` takes more."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        is_small = self.screen().availableSize().height() < _SMALL_SCREEN_HEIGHT
        self.picture = QLabel()
        self.picture.setFixedSize(_SMALL_PICTURE if is_small else _PICTURE)
        self.summary = widgets.label(wrap=True)
        self.summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.summary.setFixedHeight(4 * self.summary.fontMetrics().lineSpacing() + 2)
        self.setFixedWidth(self.picture.width())
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.addWidget(self.picture)
        self.body.addWidget(self.summary)
        self.body.addStretch()

    def describe(self, variant: type[Variant]) -> None:
        """Show the first of a game's rules."""
        text, share = " ".join(paragraphs(variant.rules)[:2]), self.width() / _PICTURE.width()
        self.summary.setText(shorten(text, int(_SUMMARY_LETTERS * share), placeholder="…"))

    def show_position(self, rules: Rules, state: State) -> None:
        """Paint the picture."""
        size, ratio = self.picture.size(), self.devicePixelRatioF()
        self.picture.setPixmap(table_picture(rules, state, self._settings, size, ratio))
        # Qt would keep 10 MiB of what went into these pictures, and never use it.
        QPixmapCache.clear()


class BoardChooser(Dialog):
    """Asks which game a board is. `doubt` says why it is not the one on the table."""

    def __init__(
        self, choices: Sequence[GameRecord], doubt: str, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__(tr("Choose a game"), parent, tr("&Play"))
        self._choices = choices
        self.body.addWidget(widgets.label(tr("Which game is this board?"), Type.HEADING))
        self.body.addWidget(widgets.label(doubt, wrap=True))
        self.games, self._preview = QListWidget(), Preview(settings)
        self.games.setAccessibleName(tr("Games"))
        self.games.addItems([rules_name(record.line.rules) for record in choices])
        self.games.currentRowChanged.connect(self._show_chosen)
        self.games.itemDoubleClicked.connect(self.accept)
        self.games.setCurrentRow(0)
        self.body.addLayout(sides := QHBoxLayout())
        sides.addWidget(self.games)
        sides.addWidget(self._preview)
        self.games.setFocus()

    @property
    def chosen(self) -> GameRecord:
        """The board, in the selected game."""
        return self._choices[self.games.currentRow()]

    def _show_chosen(self) -> None:
        line = self.chosen.line
        self._preview.describe(type(line.rules.variant))
        self._preview.show_position(line.rules, line.start)
