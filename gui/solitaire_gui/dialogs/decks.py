"""The choice of deck: ours, those installed for KDE and Aisleriot, or any such file."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QIcon, QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QListView,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QWidget,
)

from solitaire_core import ACE, JACK, KING, QUEEN, Card, InputError, Suit
from solitaire_core.storage.settings import Settings
from solitaire_core.values.language import tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog, present
from solitaire_gui.look import GAP, MARGIN, RADIUS, Tone, Type, px, set_tone
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.table.images import Images, felt_pixmap
from solitaire_gui.themes.blank import CARD_HEIGHT, CARD_WIDTH
from solitaire_gui.themes.deck_files import DeckFile, deck_name, installed_decks, read_deck
from solitaire_gui.themes.decks import Deck, own_deck
from solitaire_gui.themes.faces import STRIP

# Each card of a picture, with its place in card units.
_Layout = list[tuple[Card, int, int]]
_BACK, _QUEEN = Card(ACE, Suit.CLUBS).down(), Card(QUEEN, Suit.HEARTS)
_FAN: _Layout = [(_BACK, 0, 0), (Card(7, Suit.CLUBS), 52, 0), (_QUEEN, 104, 0)]
_COLUMNS: _Layout = [
    (_BACK, 0, 0),
    (_BACK, 0, 11),
    (Card(KING, Suit.SPADES), 0, 22),
    (_QUEEN, 0, 22 + STRIP),
    (Card(JACK, Suit.CLUBS), 0, 22 + 2 * STRIP),
    (_BACK, 114, 0),
    (Card(10, Suit.DIAMONDS), 114, 11),
    (Card(9, Suit.SPADES), 114, 11 + STRIP),
    (Card(8, Suit.HEARTS), 114, 11 + 2 * STRIP),
]
_THUMBNAIL = QSize(126, 92)
_FILE, _FAULT = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.AccessibleDescriptionRole


class DeckDialog(Dialog):
    """A deck can take half a second to read. So only those in sight are, one at a time."""

    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(tr("Choose a deck"), parent, tr("&Use this deck"))
        self._settings = preferences.now
        self._unread: list[QListWidgetItem] = []
        # The selected deck, once it has been read. No other is kept.
        self._file: DeckFile | None = None
        self._is_stale = False
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._read_next)
        self.decks = self._grid()
        row = QHBoxLayout()
        row.setSpacing(px(MARGIN) * 3 // 4)
        row.addWidget(self.decks, 1)
        row.addWidget(self._details())
        self.body.addLayout(row)
        other = QPushButton(tr("&Another file…"), autoDefault=False)
        other.clicked.connect(self._ask_for_file)
        self.buttons.addButton(other, QDialogButtonBox.ButtonRole.ResetRole)
        for file in ("", *map(str, installed_decks())):
            self._add(file)
        self.choose(self._settings.deck_file)
        self.accepted.connect(partial(self._keep, preferences))
        self.decks.setFocus()
        self.fit(900, 530)

    def choose(self, file: str) -> None:
        """Select a deck's file, which need not be among those listed. An empty name is ours."""
        items = map(self.decks.item, range(self.decks.count()))
        found = next((item for item in items if item.data(_FILE) == file), None)
        self.decks.setCurrentItem(found or self._add(file))
        self._show_selected()

    def accept(self) -> None:
        # A deck that was selected a moment ago may yet prove to be damaged.
        self._show_selected()
        if self.confirm.isEnabled():
            super().accept()

    def _keep(self, preferences: Preferences) -> None:
        file = self.decks.currentItem().data(_FILE)
        preferences.change(deck_file=file, large_index=self.large_index.isChecked())

    def _grid(self) -> QListWidget:
        decks, size = QListWidget(), QSize(px(_THUMBNAIL.width()), px(_THUMBNAIL.height()))
        decks.setIconSize(size)
        decks.setAccessibleName(tr("Decks"))
        decks.setViewMode(QListView.ViewMode.IconMode)
        decks.setMovement(QListView.Movement.Static)
        decks.setResizeMode(QListView.ResizeMode.Adjust)
        decks.setGridSize(size + QSize(px(MARGIN), px(MARGIN) + decks.fontMetrics().height()))
        decks.itemDoubleClicked.connect(self.accept)
        decks.currentItemChanged.connect(self._note_selection)
        for signal in (
            decks.verticalScrollBar().valueChanged,
            decks.verticalScrollBar().rangeChanged,
        ):
            signal.connect(lambda: self._timer.start())
        return decks

    def _details(self) -> QWidget:
        card = widgets.Card()
        card.setFixedWidth(px(256))
        self._name = widgets.label(type=Type.HEADING, wrap=True)
        self.sample = _Sample(self._settings.felt)
        # Translators: a check box, of at most 30 letters.
        self.large_index = QCheckBox(tr("&Large rank and suit"))
        self.large_index.setChecked(self._settings.large_index)
        self.large_index.toggled.connect(self._show_details)
        self.note = widgets.label(type=Type.NOTE, wrap=True)
        # Room for the usual notes, so that the picture does not jump from deck to deck.
        self.note.setMinimumHeight(px(52))
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        for part in (self._name, self.sample, self.large_index, self.note):
            card.column.addWidget(part, stretch=part is self.sample)
        return card

    def _add(self, file: str) -> QListWidgetItem:
        item = QListWidgetItem(self._thumbnail(None), chosen_name(file), self.decks)
        item.setData(_FILE, file)
        item.setToolTip(widgets.tooltip(file) if file else "")
        item.setSizeHint(self.decks.gridSize() - QSize(px(GAP), px(GAP)) / 2)
        self._unread.append(item)
        return item

    def _note_selection(self) -> None:
        self._is_stale = True
        self._timer.start()

    def _read_next(self) -> None:
        view = self.decks.viewport().rect()
        in_sight = (
            item for item in self._unread if self.decks.visualItemRect(item).intersects(view)
        )
        if self._is_stale:
            self._show_selected()
        elif item := next(in_sight, None):
            self._read(item)
        else:
            self._timer.stop()

    def _read(self, item: QListWidgetItem) -> DeckFile | None:
        """Give an item its picture or its fault, and return its deck unless that is ours."""
        self._unread = [each for each in self._unread if each is not item]
        path = item.data(_FILE)
        try:
            file = read_deck(Path(path)) if path else None
        except InputError as error:
            item.setText(tr("Unusable: {deck}").format(deck=chosen_name(path)))
            item.setData(_FAULT, str(error))
            return None
        item.setText(chosen_name(path))
        item.setData(_FAULT, None)
        item.setIcon(self._thumbnail(_deck_of(file, replace(self._settings, large_index=False))))
        return file

    def _show_selected(self) -> None:
        if self._is_stale:
            self._file, self._is_stale = self._read(self.decks.currentItem()), False
            self._show_details()

    def _show_details(self) -> None:
        item = self.decks.currentItem()
        settings = replace(self._settings, large_index=self.large_index.isChecked())
        fault, note = item.data(_FAULT), tr("The built-in deck always has a large rank and suit.")
        if self._file:
            note = tr("This makes covered cards easier to read. The deck's pictures shrink to fit.")
        self._name.setText(chosen_name(item.data(_FILE)))
        self.sample.show_deck(None if fault else _deck_of(self._file, settings))
        self.large_index.setEnabled(self._file is not None)
        self.note.setText(fault or note)
        set_tone(self.note, Tone.BAD if fault else None)
        self.confirm.setEnabled(not fault)

    def _thumbnail(self, deck: Deck | None) -> QIcon:
        size, ratio = self.decks.iconSize(), self.devicePixelRatioF()
        return widgets.picture_icon(_picture(deck, _FAN, size, ratio, self._settings.felt))

    def _ask_for_file(self) -> None:
        # Translators: filters for files. Keep the ";;" and what is in the brackets.
        kinds = tr("KDE and Aisleriot decks (*.svg *.svgz index.desktop);;All files (*)")
        dialog = QFileDialog(self, tr("Open a deck"), "", kinds)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self.choose)
        present(dialog)


class _Sample(QWidget):
    """Two columns of a deck's cards, as they would lie on the table."""

    def __init__(self, felt: str) -> None:
        super().__init__()
        self._felt = felt
        self._deck: Deck | None = None
        self._pixmap: QPixmap | None = None
        self.setAccessibleName(tr("Preview of the deck"))

    def show_deck(self, deck: Deck | None) -> None:
        self._deck, self._pixmap = deck, None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size, ratio = self.size(), self.devicePixelRatioF()
        if self._pixmap is None or self._pixmap.size() != size * ratio:
            self._pixmap = _picture(self._deck, _COLUMNS, size, ratio, self._felt)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)


def chosen_name(file: str) -> str:
    """The name of the deck that the setting `deck_file` stands for."""
    # Translators: the name of the program's own deck.
    return deck_name(Path(file)) if file else tr("Built in")


def _picture(deck: Deck | None, layout: _Layout, size: QSize, ratio: float, felt: str) -> QPixmap:
    """Cards on a rounded piece of felt, as large as they fit."""
    pixmap, shape = QPixmap(size * ratio), QPainterPath()
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    shape.addRoundedRect(QRect(0, 0, size.width(), size.height()), px(RADIUS), px(RADIUS))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(shape, felt_pixmap(size, ratio, felt))
        if deck:
            _paint_cards(painter, deck, layout, size, ratio)
    return pixmap


def _paint_cards(painter: QPainter, deck: Deck, layout: _Layout, size: QSize, ratio: float) -> None:
    width = CARD_WIDTH + max(x for _, x, _ in layout)
    height = CARD_HEIGHT + max(y for _, _, y in layout)
    scale = min(size.width() / (width + 24), size.height() / (height + 24))
    left, top = (size.width() - width * scale) / 2, (size.height() - height * scale) / 2
    images = Images(scale, ratio, deck)
    for card, x, y in layout:
        place = QPointF(round(left + x * scale), round(top + y * scale))
        margin = QPointF(images.shadow_margin, images.shadow_margin)
        painter.drawPixmap(place - margin, images.shadow(False))
        painter.drawPixmap(place, images.card(card))


def _deck_of(file: DeckFile | None, settings: Settings) -> Deck:
    return file.deck(settings) if file else own_deck(settings)
