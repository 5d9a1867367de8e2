"""The choice of deck: ours, those installed for KDE and Aisleriot, or any such file."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QFileDialog,
    QListView,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QWidget,
)

from solitaire_core import KING, QUEEN, Card, InputError, Suit
from solitaire_core.values.words import tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog, present
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH
from solitaire_gui.themes.deck_files import SvgDeck, deck_name, installed_decks, read_deck
from solitaire_gui.themes.decks import Deck, own_deck

_SHOWN = (None, Card(7, Suit.CLUBS), Card(QUEEN, Suit.HEARTS), Card(KING, Suit.SPADES))
_STEP, _SCALE = 56, 0.62
_PREVIEW = QSize(_STEP * (len(_SHOWN) - 1) + CARD_WIDTH, CARD_HEIGHT) * _SCALE
_FILE = Qt.ItemDataRole.UserRole


class DeckDialog(Dialog):
    """Previews come one at a time, since a deck can take half a second to read."""

    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(tr("Choose a deck"), parent, tr("&Use this deck"))
        self._ours = own_deck(preferences.now)
        self._pending: list[QListWidgetItem] = []
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._preview_next)
        self.decks = decks = QListWidget()
        decks.setIconSize(_PREVIEW)
        decks.setAccessibleName(tr("Decks"))
        decks.setViewMode(QListView.ViewMode.IconMode)
        decks.setMovement(QListView.Movement.Static)
        decks.setResizeMode(QListView.ResizeMode.Adjust)
        decks.setGridSize(_PREVIEW + QSize(16, 16 + decks.fontMetrics().height()))
        decks.itemDoubleClicked.connect(lambda: self.confirm.click())
        decks.currentItemChanged.connect(self._check)
        self.note = widgets.label(wrap=True)
        other = QPushButton(tr("&Another file…"), autoDefault=False)
        other.clicked.connect(self._ask_for_file)
        for part in (decks, self.note):
            self.body.addWidget(part)
        self.body.addWidget(other, alignment=Qt.AlignmentFlag.AlignLeft)
        for file in ("", *map(str, installed_decks())):
            self._add(file)
        self.choose(preferences.now.deck_file)
        self.accepted.connect(lambda: preferences.change(deck_file=decks.currentItem().data(_FILE)))
        decks.setFocus()
        self.fit(4 * decks.gridSize().width() + 58, 540)

    def choose(self, file: str) -> None:
        """Select a deck's file, which need not be among those listed. An empty name is ours."""
        items = map(self.decks.item, range(self.decks.count()))
        found = next((item for item in items if item.data(_FILE) == file), None)
        self.decks.setCurrentItem(found or self._add(file))

    def _add(self, file: str) -> QListWidgetItem:
        item = QListWidgetItem(self._picture(None), chosen_name(file), self.decks)
        item.setData(_FILE, file)
        self._pending.append(item)
        self._timer.start()
        return item

    def _preview_next(self) -> None:
        if self._pending:
            self._preview(self._pending[0])
        else:
            self._timer.stop()

    def _preview(self, item: QListWidgetItem) -> None:
        self._pending = [each for each in self._pending if each is not item]
        file = item.data(_FILE)
        try:
            deck = SvgDeck(**vars(self._ours), file=read_deck(Path(file))) if file else self._ours
        except InputError as error:
            item.setText(tr("{deck} (unusable)").format(deck=item.text()))
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, str(error))
        else:
            item.setIcon(self._picture(deck))

    def _check(self, item: QListWidgetItem) -> None:
        if any(each is item for each in self._pending):
            self._preview(item)
        fault = item.data(Qt.ItemDataRole.AccessibleDescriptionRole)
        self.note.setText(
            fault or tr("With every deck, a covered card shows a large rank and suit.")
        )
        self.confirm.setEnabled(not fault)

    def _picture(self, deck: Deck | None) -> QIcon:
        pixmap = QPixmap(_PREVIEW * self.devicePixelRatioF())
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        pixmap.fill(Qt.GlobalColor.transparent)
        if deck:
            with QPainter(pixmap) as painter:
                _paint_fan(painter, deck)
        return widgets.picture_icon(pixmap)

    def _ask_for_file(self) -> None:
        kinds = tr("KDE and Aisleriot decks (*.svg *.svgz index.desktop);;All files (*)")
        dialog = QFileDialog(self, tr("Open a deck"), "", kinds)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self.choose)
        present(dialog)


def chosen_name(file: str) -> str:
    """The name of the deck that the setting `deck_file` stands for."""
    return deck_name(Path(file)) if file else tr("Built in")


def _paint_fan(painter: QPainter, deck: Deck) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.scale(_SCALE, _SCALE)
    for card in _SHOWN:
        if card:
            deck.paint_face(painter, card)
        else:
            deck.paint_back(painter)
        painter.translate(_STEP, 0)
