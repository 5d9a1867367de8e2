"""The game chooser."""

import time
from collections.abc import Iterator, Mapping

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from solitaire_core import SolitaireError, Variant
from solitaire_core.plugins.classes import family_of
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.games import Glance
from solitaire_core.storage.settings import Settings
from solitaire_core.storage.store import Store
from solitaire_core.values.words import tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.dialogs.options import OptionForm
from solitaire_gui.dialogs.preview import Preview
from solitaire_gui.look import Type
from solitaire_gui.names import main_options

_RECENT = 5
_ID = Qt.ItemDataRole.UserRole
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
# Plugins are imported for this long at a time, so that any number of them opens as fast.
_IMPORT_SECONDS, _PAUSE_MS = 0.07, 40
# A picture waits until the selection rests.
_PICTURE_MS = 40


class GameList(QTreeWidget):
    """The recent games, then each family, with the player's game in progress, wins and options."""

    def __init__(self, saved: Mapping[str, Glance], wins: Mapping[str, tuple[int, int]]) -> None:
        super().__init__()
        self._saved, self._wins = saved, wins
        self.setAccessibleName(tr("Games"))
        self.setHeaderLabels([tr("Game"), tr("In progress"), tr("Won"), tr("Options")])
        self.setRootIsDecorated(False)
        self.setItemsExpandable(False)
        self.setUniformRowHeights(True)
        self.setIndentation(14)
        for column, letters in enumerate((24, 13, 13)):
            self.setColumnWidth(column, letters * self.fontMetrics().averageCharWidth())

    @property
    def chosen(self) -> str | None:
        """The id of the selected game."""
        item = self.currentItem()
        return item.data(0, _ID) if item else None

    def fill(self, variants: Mapping[str, type[Variant]], search: str, wanted: str | None) -> None:
        """List the games that match, and select the `wanted` one, or else the best match."""
        self.clear()
        items = [
            item
            for heading, games in self._sections(variants, search)
            for item in self._add_section(heading, games)
        ]
        self.expandAll()
        wanted_items = [item for item in items if item.data(0, _ID) == wanted]
        for item in (wanted_items or sorted(items, key=lambda i: _misfit(search, i.text(0))))[:1]:
            self.setCurrentItem(item)

    def _sections(
        self, variants: Mapping[str, type[Variant]], search: str
    ) -> Iterator[tuple[str, list[type[Variant]]]]:
        recent = [variants[id] for id in self._saved if id in variants][:_RECENT]
        if recent and not search.strip():
            yield tr("Recent"), recent
        families: dict[str, list[type[Variant]]] = {}
        for variant in sorted(variants.values(), key=lambda variant: variant.name.casefold()):
            texts = [_letters(text) for text in (variant.name, variant.id, family_of(variant))]
            if all(any(_letters(word) in text for text in texts) for word in search.split()):
                families.setdefault(family_of(variant) or tr("Others"), []).append(variant)
        yield from sorted(families.items(), key=lambda f: (f[0] == tr("Others"), f[0].casefold()))

    def _add_section(self, heading: str, games: list[type[Variant]]) -> list[QTreeWidgetItem]:
        section, font = QTreeWidgetItem(self, [heading]), self.font()
        font.setBold(True)
        section.setSizeHint(0, QSize(0, round(1.45 * self.fontMetrics().height())))
        section.setFont(0, font)
        section.setFlags(Qt.ItemFlag.ItemIsEnabled)
        section.setFirstColumnSpanned(True)
        items = [QTreeWidgetItem(section, self._row(variant)) for variant in games]
        for item, variant in zip(items, games, strict=True):
            item.setData(0, _ID, variant.id)
        return items

    def _row(self, variant: type[Variant]) -> list[str]:
        saved, (won, played) = self._saved.get(variant.id), self._wins.get(variant.id, (0, 0))
        moves = tr("Move {count}").format(count=saved.moves) if saved and saved.in_play else ""
        rate = tr("{share} of {count}").format(share=f"{won / (played or 1):.0%}", count=played)
        options = main_options(variant, dict(saved.key.options) if saved else {})
        return [variant.name, moves, rate if played else "", ", ".join(options)]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows pass over the headings."""
        super().keyPressEvent(event)
        if (heading := self.currentItem()) and self.chosen is None:
            is_up = event.key() in (Qt.Key.Key_Up, Qt.Key.Key_PageUp)
            above = self.itemAbove(heading) if is_up else None
            self.setCurrentItem(above or self.itemBelow(heading) or heading)


class Chooser(Dialog):
    """Only the selected game is dealt and painted. `listed` says that more plugins were read."""

    listed = Signal()

    def __init__(
        self, registry: Registry, store: Store, current: Rules, settings: Settings, parent: QWidget
    ) -> None:
        super().__init__(tr("Choose a game"), parent, tr("&Play"))
        self._registry, self._saved = registry, store.glances()
        self._variants = {current.variant.id: type(current.variant)}
        self._unread = registry.import_each()
        self._shown = current.variant.id
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search the games"))
        self.games, self.preview = GameList(self._saved, store.win_counts()), Preview(settings)
        self._options = OptionForm(type(current.variant), {})
        self._note = widgets.label(type=Type.NOTE, wrap=True)
        self._no_match = widgets.label(tr("No game has that name or family."))
        self._painter = QTimer(self, singleShot=True, interval=_PICTURE_MS)
        self._reader = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._arrange()
        self._painter.timeout.connect(self._paint)
        self._reader.timeout.connect(self._read_plugins)
        self.search.textChanged.connect(lambda: self._fill(None))
        self.games.itemSelectionChanged.connect(self._follow_selection)
        self.games.itemDoubleClicked.connect(self.confirm.click)
        self._show_game(self._shown)
        self._read_plugins()
        self.fit(1000, 640)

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
        return self._options.values != self._first_values

    def rules(self) -> Rules:
        """The selected game with the options that show, and the modifiers of its last game."""
        if not (saved := self._saved.get(self._shown)):
            return self._registry.rules(self._shown, self._options.values)
        options = dict(saved.key.options) | self._options.values
        return self._registry.rules(self._shown, options, saved.key.modifiers)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While the search box has the keys, the arrows still go through the list."""
        if event.key() in _LIST_KEYS and self.search.hasFocus():
            self.games.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _arrange(self) -> None:
        self.preview.body.insertWidget(2, self._options)
        self.preview.body.addWidget(self._note)
        self.body.addLayout(sides := QHBoxLayout())
        sides.setSpacing(16)
        sides.addLayout(left := QVBoxLayout())
        left.setSpacing(8)
        left.addWidget(self.search)
        left.addWidget(self._no_match)
        left.addWidget(self.games)
        sides.addWidget(self.preview)
        self.search.setFocus()

    def _read_plugins(self) -> None:
        deadline = time.monotonic() + _IMPORT_SECONDS
        for plugin in self._unread:
            if issubclass(plugin, Variant):
                self._variants[plugin.id] = plugin
            if time.monotonic() > deadline:
                self._reader.start()
                break
        self._fill(self._shown)
        self.listed.emit()

    def _fill(self, wanted: str | None) -> None:
        self.games.fill(self._variants, self.search.text(), wanted)
        self._follow_selection()

    def _follow_selection(self) -> None:
        id = self.games.chosen
        self.confirm.setEnabled(id is not None)
        self.preview.setEnabled(id is not None)
        self._no_match.setVisible(not self.games.topLevelItemCount())
        if id not in (None, self._shown):
            self._show_game(str(id))

    def _show_game(self, id: str) -> None:
        self._shown, saved = id, self._saved.get(id)
        options = OptionForm(self._variants[id], dict(saved.key.options) if saved else {})
        self.preview.body.replaceWidget(self._options, options)
        self._options.hide()
        self._options.deleteLater()
        self._options, self._first_values = options, options.values
        self.setTabOrder(self.games, options)
        options.changed.connect(self._follow_options)
        self.preview.describe(self._variants[id])
        self._follow_options()

    def _follow_options(self) -> None:
        saved, note = self._saved.get(self._shown), ""
        if saved and saved.in_play:
            resumes, ends = tr("Play resumes your game."), tr("Other options need a new game.")
            note = ends if self.has_new_options else resumes
        self._note.setText(note)
        self._painter.start()

    def _paint(self) -> None:
        try:
            rules = self._registry.rules(self._shown, self._options.values)
            self.preview.show_position(rules, rules.deal(1))
        except SolitaireError as error:
            self.preview.picture.clear()
            self.preview.summary.setText(str(error))


def _letters(text: str) -> str:
    """So that "bakers" finds Baker's Game."""
    return "".join(filter(str.isalnum, text.casefold()))


def _misfit(search: str, name: str) -> tuple[bool, bool, bool]:
    """Lower for the name that was typed, then for one that starts with that, or has it."""
    typed, letters = _letters(search), _letters(name)
    return typed != letters, not letters.startswith(typed), typed not in letters
