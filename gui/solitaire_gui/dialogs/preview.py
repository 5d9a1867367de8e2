"""The selected game's details beside a grid of games, and the question which game a board is."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from solitaire_core import Variant
from solitaire_core.play.record import GameRecord
from solitaire_core.storage.settings import Settings
from solitaire_core.values.language import local, paragraphs, tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.dialogs.game_grid import GameGrid
from solitaire_gui.dialogs.tiles import Tile
from solitaire_gui.look import GAP, Tone, Type, px
from solitaire_gui.names import game_summary, rules_name

_WIDTH = 256


class Preview(widgets.Card):
    """A game's name and summary over its rules. `body` takes what goes between them."""

    def __init__(self) -> None:
        super().__init__()
        self.title = widgets.label(type=Type.TITLE, wrap=True)
        self._summary = widgets.label(wrap=True, tone=Tone.MUTED)
        self.rules = widgets.label(wrap=True)
        self.body = QVBoxLayout()
        self._area = QScrollArea(widgetResizable=True)
        self._area.setAccessibleName(tr("The selected game"))
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setStyleSheet("QScrollArea { background: transparent; border: none; }")
        self._area.setWidget(page := self._page())
        page.setAutoFillBackground(False)
        self.column.addWidget(self._area)
        self.column.setContentsMargins(px(GAP + 4), px(GAP + 2), px(2), px(GAP + 2))
        self.setFixedWidth(px(_WIDTH))
        (policy := self.sizePolicy()).setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def describe(self, variant: type[Variant]) -> None:
        """Show another game."""
        self.title.setText(local(variant.name))
        self._summary.setText(game_summary(variant))
        self.rules.setText("\n\n".join(paragraphs(local(variant.rules))))
        self._area.setAccessibleDescription(self.rules.text())
        self._area.verticalScrollBar().setValue(0)

    def _page(self) -> QWidget:
        page = QWidget()
        # As wide with a scroll bar as without, and whatever a plugin's longest word.
        page.setFixedWidth(px(_WIDTH - 3 * GAP - 6))
        column = QVBoxLayout(page)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(px(GAP) // 2)
        column.addWidget(self.title)
        column.addWidget(self._summary)
        column.addSpacing(px(GAP))
        column.addLayout(self.body)
        column.addWidget(widgets.label(tr("How to play"), Type.HEADING))
        column.addWidget(self.rules)
        column.addStretch()
        return page


class BoardChooser(Dialog):
    """Asks which game a board is. `doubt` says why it is not the one on the table."""

    def __init__(
        self, choices: Sequence[GameRecord], doubt: str, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__(tr("Choose a game"), parent, tr("&Play", context="gallery"))
        self._choices, lines = choices, [record.line for record in choices]
        self.games = GameGrid[int](lambda row: (lines[row].rules, lines[row].start), settings)
        self.preview = Preview()
        tiles = [
            Tile(row, rules_name(line.rules), game_summary(type(line.rules.variant)))
            for row, line in enumerate(lines)
        ]
        self.games.fill(tiles, 0)
        self.games.currentRowChanged.connect(self._show_chosen)
        self.games.itemDoubleClicked.connect(self.accept)
        self.body.addWidget(widgets.label(tr("Which game is this board?"), Type.TITLE))
        self.body.addWidget(widgets.label(doubt, wrap=True, tone=Tone.MUTED))
        self.body.addLayout(sides := QHBoxLayout(), 1)
        sides.addWidget(self.games)
        sides.addWidget(self.preview)
        self._show_chosen()
        self.games.setFocus()
        self.fit(900, 540)

    @property
    def chosen(self) -> GameRecord:
        """The board, in the selected game."""
        return self._choices[self.games.currentRow()]

    def _show_chosen(self) -> None:
        self.preview.describe(type(self.chosen.line.rules.variant))
