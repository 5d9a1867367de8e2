"""The gallery, where the player chooses a game."""

import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_core import State, Variant
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.settings import Settings
from solitaire_core.storage.store import Store
from solitaire_core.values.language import tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.catalogue import Catalogue, Deal
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.dialogs.game_grid import GameGrid
from solitaire_gui.dialogs.game_search import words_of
from solitaire_gui.dialogs.options import OptionForm
from solitaire_gui.dialogs.preview import Preview
from solitaire_gui.look import GAP, MARGIN, Tone, Type, px, set_tone

_GRID_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
# Plugins are imported for this long at a time, so that any number of them opens as fast.
_IMPORT_SECONDS, _PAUSE_MS = 0.07, 40
_LEAST_SIZE, _SHARE_OF_WINDOW = QSize(1000, 640), 0.94
_OPTION_LETTERS = 26
_PICTURED_DEALS = 1000


class Chooser(Dialog):
    """A grid of the games beside the selected one's options. `listed` says that more were read.

    `file_of` gives the file of an added game, which the player may want copied or removed.
    """

    listed = Signal()
    add_wanted = Signal()
    design_wanted = Signal()
    copy_wanted = Signal(object)
    removal_wanted = Signal(object)

    def __init__(
        self,
        registry: Registry,
        store: Store,
        current: Rules,
        settings: Settings,
        file_of: Callable[[type[Variant]], Path | None],
        parent: QWidget,
    ) -> None:
        super().__init__(tr("Choose a game"), parent, tr("&Play", context="gallery"))
        self._registry, self._unread = registry, registry.import_each()
        self._catalogue = Catalogue(store, type(current.variant), file_of)
        self._file_of = file_of
        self._shown, self._is_picked = current.variant.id, False
        self.search = QLineEdit(placeholderText=tr("Type to search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the games"))
        self.games, self.preview = GameGrid(partial(_position, registry), settings), Preview()
        self.note = widgets.label(wrap=True)
        self._random = QPushButton(tr("&Random game"), autoDefault=False)
        self._add = QPushButton(tr("&Add a game…", context="gallery"), autoDefault=False)
        self._design = QPushButton(tr("&Design a game…"), autoDefault=False)
        self._copy = QPushButton(tr("&Save a copy…"), autoDefault=False)
        # Translators: this and "Save a copy…" share a narrow row.
        self._remove = QPushButton(tr("Re&move…"), autoDefault=False)
        self._options = OptionForm(type(current.variant), {})
        self._no_match = widgets.label(tr("No game matches your search."), tone=Tone.MUTED)
        self._reader = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._arrange()
        self._connect()
        self._read_plugins()
        self._show_game()
        # `fit` grows a size with the text, as the window's has grown already.
        size = _LEAST_SIZE.expandedTo(parent.size() * (_SHARE_OF_WINDOW * 100 / px(100)))
        self.fit(size.width(), size.height())

    @property
    def chosen(self) -> str:
        """The id of the selected variant."""
        return self._shown

    @property
    def is_reading(self) -> bool:
        """Whether some plugins have yet to be listed."""
        return self._reader.isActive()

    @property
    def has_new_options(self) -> bool:
        """Whether the options are no longer those of the variant's last game."""
        return self._options.values != self._catalogue.last_options(self._shown)

    @property
    def _file(self) -> Path | None:
        return self._file_of(self._catalogue.variants[self._shown])

    def rules(self) -> Rules:
        """The selected game with the options that show, and the modifiers of its last game."""
        if not (saved := self._catalogue.saved.get(self._shown)):
            return self._registry.rules(self._shown, self._options.values)
        options = dict(saved.key.options) | self._options.values
        return self._registry.rules(self._shown, options, saved.key.modifiers)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Letters go to the search and arrows to the grid, whichever of the two has the focus."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if watched is self.games and _is_typing(event):
            target: QWidget = self.search
        elif watched is self.search and self._leaves_search(event):
            target = self.games
        else:
            return False
        target.setFocus()
        QApplication.sendEvent(target, event)
        return True

    def _leaves_search(self, event: QKeyEvent) -> bool:
        is_at_end = self.search.cursorPosition() == len(self.search.text())
        goes_right = event.key() == Qt.Key.Key_Right and not self.search.hasSelectedText()
        return bool(self.games.tiles) and (event.key() in _GRID_KEYS or (goes_right and is_at_end))

    def _arrange(self) -> None:
        top = QHBoxLayout()
        top.setContentsMargins(px(6), 0, px(MARGIN), 0)
        top.addWidget(widgets.label(tr("Games"), Type.TITLE))
        top.addSpacing(px(GAP))
        top.addWidget(self.search, 1)
        top.addWidget(self._random)
        self.body.addLayout(sides := QHBoxLayout())
        sides.addLayout(left := QVBoxLayout(), 1)
        left.addLayout(top)
        left.addWidget(self.games)
        sides.addWidget(self.preview)
        QVBoxLayout(self.games).addWidget(self._no_match, 0, Qt.AlignmentFlag.AlignCenter)
        self.preview.body.addWidget(self._options)
        self.preview.body.addWidget(self.note)
        self.note.setContentsMargins(0, 0, 0, px(GAP))
        self.preview.column.addLayout(row := widgets.row(self._copy, self._remove))
        row.setContentsMargins(0, 0, px(GAP + 2), 0)
        for button in (self._design, self._add):
            self.buttons.addButton(button, QDialogButtonBox.ButtonRole.ResetRole)
        self.games.setFocus()

    def _connect(self) -> None:
        self._reader.timeout.connect(self._read_plugins)
        self._random.clicked.connect(self._pick_at_random)
        self._add.clicked.connect(self.add_wanted)
        self._design.clicked.connect(self.design_wanted)
        self._copy.clicked.connect(lambda: self.copy_wanted.emit(self._file))
        self._remove.clicked.connect(lambda: self.removal_wanted.emit(self._file))
        self.search.textChanged.connect(self._follow_search)
        self.search.installEventFilter(self)
        self.games.installEventFilter(self)
        self.games.currentRowChanged.connect(self._follow_selection)
        self.games.itemDoubleClicked.connect(self.confirm.click)
        self.games.failed.connect(self._write_note)

    def _read_plugins(self) -> None:
        deadline = time.monotonic() + _IMPORT_SECONDS
        for plugin in self._unread:
            if issubclass(plugin, Variant):
                self._catalogue.add(plugin)
            if time.monotonic() > deadline:
                self._reader.start()
                break
        self._fill()
        # Options that the player has set meanwhile stay.
        if (tile := self.games.chosen) and tile.subject.id != self._shown:
            self._show_game()
        else:
            self._follow_options()
        self.listed.emit()

    def _fill(self) -> None:
        """List the games that match, and select the one that the player picked, or the first."""
        tiles = self._catalogue.tiles(words_of(self.search.text()))
        ids = [tile.subject.id for tile in tiles]
        self.games.fill(tiles, ids.index(self._shown) if self._is_picked else 0)
        self.confirm.setEnabled(bool(tiles))
        self.preview.setVisible(bool(tiles))
        self._no_match.setVisible(not tiles)

    def _follow_search(self) -> None:
        self._is_picked = False
        self._fill()
        self.games.scrollToTop()
        self._show_game()
        # The focus is in the search, so a screen reader does not follow the selection.
        found = self.games.chosen.spoken if self.games.chosen else self._no_match.text()
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.search, found))

    def _follow_selection(self) -> None:
        self._is_picked = True
        self._show_game()

    def _pick_at_random(self) -> None:
        last = self._shown
        self.search.clear()
        rows = [row for row, tile in enumerate(self.games.tiles) if tile.subject.id != last]
        self.games.setCurrentRow(random.choice(rows or [0]))
        self.games.setFocus()

    def _show_game(self) -> None:
        if not (tile := self.games.chosen):
            return
        self._shown = id = tile.subject.id
        variant = self._catalogue.variants[id]
        asked = self._catalogue.asked_options(id, words_of(self.search.text()))
        options = OptionForm(
            variant, {**self._catalogue.last_options(id), **asked}, _OPTION_LETTERS
        )
        self.preview.body.replaceWidget(self._options, options)
        self._options.hide()
        self._options.deleteLater()
        self._options = options
        options.setContentsMargins(0, 0, 0, px(GAP))
        options.setVisible(bool(options.values))
        options.follow_in_tab_order(self.games)
        options.changed.connect(self._follow_options)
        self.preview.describe(variant)
        for button in (self._copy, self._remove):
            button.setVisible(self._file is not None)
        self._follow_options()

    def _follow_options(self) -> None:
        if self.games.chosen:
            self.games.vary_chosen(Deal(self._shown, tuple(self._options.values.items())))
            self._write_note()

    def _write_note(self) -> None:
        if not (tile := self.games.chosen):
            return
        if fault := self.games.faults.get(tile.subject):
            text, tone = fault, Tone.BAD
        elif self.has_new_options:
            text, tone = (
                tr("These options start a new game, in place of the one in progress."),
                Tone.CAUTION,
            )
        else:
            # Translators: "Play" is the button.
            text, tone = tr("Play resumes your game in progress."), Tone.GOOD
        self.note.setText(text)
        set_tone(self.note, tone)
        self.note.setVisible(bool(fault) or tile.move is not None)
        self.confirm.setAccessibleDescription("" if self.note.isHidden() else text)


def _position(registry: Registry, deal: Deal) -> tuple[Rules, State]:
    # Shared rules would push out those of the player's games.
    rules = registry.rules(deal.id, dict(deal.options), shared=False)
    # With one number for all, games that are laid out alike would have the same picture.
    return rules, rules.deal(crc32(deal.id.encode()) % _PICTURED_DEALS + 1)


def _is_typing(event: QKeyEvent) -> bool:
    is_letter = bool(event.text()) and event.text().isprintable()
    is_mnemonic = event.modifiers() == Qt.KeyboardModifier.AltModifier
    return (is_letter and not is_mnemonic) or event.key() == Qt.Key.Key_Backspace
