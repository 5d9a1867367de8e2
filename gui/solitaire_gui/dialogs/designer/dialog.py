"""The designer's parts put together, with the games to start from and the ways to keep one."""

from bisect import bisect
from collections.abc import Collection
from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from solitaire_core import InputError, SolitaireError, Variant
from solitaire_core.design.choices import Design
from solitaire_core.design.reading import design_of
from solitaire_core.design.source import file_name, game_id, plugin_source
from solitaire_core.formats.files import replace_text, writing
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.settings import Settings
from solitaire_core.values.language import local, tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.adding import saving_dialog
from solitaire_gui.dialogs.designer.column_counts import ColumnCounts
from solitaire_gui.dialogs.designer.form import DesignForm
from solitaire_gui.dialogs.designer.odds_card import OddsCard
from solitaire_gui.dialogs.designer.views import DesignViews
from solitaire_gui.dialogs.frame import Dialog, present
from solitaire_gui.dialogs.options import usable_options
from solitaire_gui.look import GAP, Tone, Type, px, set_tone
from solitaire_gui.names import folded

_LEAST_SIZE, _SHARE_OF_WINDOW = QSize(1090, 600), 0.9


class OwnGames(Protocol):
    """The games that the player has added."""

    def has_own_file(self, variant: type[Variant]) -> bool:
        """Whether a design may replace this one."""

    def install(self, name: str, source: bytes, ids: Collection[str]) -> None:
        """Add and play a file, in place of those that use these ids."""


class Designer(Dialog):
    """Starts from the `first` rules, or else the usual game's. Play keeps the design as a game."""

    def __init__(
        self,
        registry: Registry,
        first: RulesKey,
        settings: Settings,
        own_games: OwnGames,
        parent: QWidget,
    ) -> None:
        super().__init__(tr("Design a game"), parent, tr("&Play", context="designer"))
        self._registry, self._first, self._own = registry, first, own_games
        variants = [each for each in registry.import_each() if issubclass(each, Variant)]
        self._games = {
            name.casefold(): each for each in variants for name in (each.name, local(each.name))
        }
        wanted = (first.variant, *registry.marked)
        ranks = {variant: [variant.id != id for id in wanted] for variant in variants}
        self._unread = iter(sorted(variants, key=ranks.__getitem__))
        self._designs: list[tuple[type[Variant], Design]] = []
        self.starts = QComboBox()
        if not any(map(self._offer, self._unread)):
            self.deleteLater()
            raise InputError(tr("There is no game of columns and foundations to start from"))
        self._start = self._chosen()
        self.form, self.counts = DesignForm(self._start), ColumnCounts()
        self.views, self.odds = DesignViews(settings), OddsCard()
        self.note = widgets.label(wrap=True)
        self._save = QPushButton(tr("&Save as a file…"), autoDefault=False)
        self._reader = QTimer(self, singleShot=True)
        self._arrange()
        self._connect()
        self._show_design(self._start)
        self._reader.start()
        size = _LEAST_SIZE.expandedTo(parent.size() * (_SHARE_OF_WINDOW * 100 / px(100)))
        self.fit(size.width(), size.height())

    @property
    def is_reading(self) -> bool:
        """Whether some games have yet to be looked at."""
        return self._reader.isActive()

    @property
    def _namesake(self) -> type[Variant] | None:
        """The game that has the design's name already."""
        return self._games.get(self.form.design.name.casefold())

    def accept(self) -> None:
        """The dialog stays open if the game cannot be kept, so that the design is not lost."""
        design, namesake = self.form.design, self._namesake
        ids = [game_id(design), *([namesake.id] if namesake else [])]
        try:
            self._own.install(file_name(design), plugin_source(design).encode(), ids)
        except SolitaireError as error:
            self._tell(str(error), Tone.BAD)
        else:
            super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a box of numbers only ends the typing there."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and isinstance(self.focusWidget(), QSpinBox)):
            super().keyPressEvent(event)

    def _arrange(self) -> None:
        top, label = QHBoxLayout(), QLabel(tr("Start from the &game"))
        label.setBuddy(self.starts)
        self.starts.setMinimumWidth(px(170))
        self.starts.setMaximumWidth(px(260))
        self.starts.setMaxVisibleItems(24)
        top.addWidget(widgets.label(tr("Design a game"), Type.TITLE))
        top.addSpacing(px(2 * GAP))
        top.addLayout(widgets.row(label, self.starts))
        top.addStretch()
        top.addWidget(self.views.tabs)
        self.body.addLayout(top)
        self.body.addLayout(sides := QHBoxLayout(), 1)
        sides.addWidget(self.form)
        sides.addLayout(right := QVBoxLayout(), 1)
        right.addLayout(widgets.row(self.views, self.odds), 1)
        right.addWidget(self.counts)
        self.buttons.addButton(self._save, QDialogButtonBox.ButtonRole.ActionRole)
        self.add_beside_buttons(self.note)
        self.starts.setFocus()

    def _connect(self) -> None:
        self._reader.timeout.connect(self._read_game)
        self.starts.currentIndexChanged.connect(self._start_from_chosen)
        self.form.changed.connect(self._show_design)
        self.counts.changed.connect(self.form.set_columns)
        self._save.clicked.connect(self._ask_to_save)

    def _read_game(self) -> None:
        """One at a time, so that the dialog opens at once and stays awake."""
        for variant in islice(self._unread, 1):
            self._offer(variant)
            self._reader.start()

    def _offer(self, variant: type[Variant]) -> bool:
        """List a game to start from, if some design gives it."""
        given = dict(self._first.options) if variant.id == self._first.variant else {}
        options, design = usable_options(variant, given), None
        with self._registry.reporting():
            design = design_of(self._registry.rules(variant, options, shared=False))
        if design:
            names = [folded(local(each.name)) for each, _ in self._designs]
            row = bisect(names, folded(local(variant.name)))
            self._designs.insert(row, (variant, design))
            with QSignalBlocker(self.starts):
                self.starts.insertItem(row, local(variant.name))
        return bool(design)

    def _chosen(self) -> Design:
        """The player's own game keeps its words. Any other gets a name that is free."""
        variant, design = self._designs[self.starts.currentIndex()]
        if self._own.has_own_file(variant):
            return design
        # Translators: the first name of a game that the player makes from this one.
        name = str(tr("My {game}").format(game=variant.name))
        names = chain([name], (f"{name} {number}" for number in count(2)))
        free = next(each for each in names if each.casefold() not in self._games)
        return replace(design, name=free, summary="")

    def _start_from_chosen(self) -> None:
        """Words that the player has typed stay."""
        before, self._start, now = self._start, self._chosen(), self.form.design
        name = self._start.name if now.name == before.name else now.name
        summary = self._start.summary if now.summary == before.summary else now.summary
        self.form.start_from(replace(self._start, name=name, summary=summary))

    def _show_design(self, design: Design) -> None:
        self.counts.show_columns(design.columns)
        self.views.show_design(design)
        if design.fault:
            self.odds.show_reason(tr("This cannot work"), design.fault)
        text, tone = self._note()
        self._tell(text, tone)
        for button in (self.confirm, self._save):
            button.setEnabled(not design.fault and tone is not Tone.BAD)

    def _note(self) -> tuple[str, Tone]:
        if not self.form.design.name:
            return tr("Give the game a name."), Tone.BAD
        if not (namesake := self._namesake):
            # Translators: "Play" is the button, here and in "Play replaces your game".
            return tr("Play also keeps the game in your gallery."), Tone.MUTED
        if not self._own.has_own_file(namesake):
            words = tr("There is a game called {game} already. Choose another name.")
            return words.format(game=namesake.name), Tone.BAD
        words = tr("Play replaces your game {game}. To keep both, choose another name.")
        return words.format(game=namesake.name), Tone.CAUTION

    def _tell(self, text: str, tone: Tone) -> None:
        self.note.setText(text)
        set_tone(self.note, tone)
        self.confirm.setAccessibleDescription(self.form.design.fault or text)

    def _ask_to_save(self) -> None:
        dialog = saving_dialog(file_name(self.form.design), self)
        dialog.accepted.connect(lambda: self._write(Path(dialog.selectedFiles()[0])))
        present(dialog)

    def _write(self, file: Path) -> None:
        try:
            with writing(file):
                replace_text(file, plugin_source(self.form.design))
        except InputError as error:
            self._tell(str(error), Tone.BAD)
        else:
            words = tr("Saved as {file}. A friend can play it by choosing Add a game")
            self._tell(words.format(file=file.name), Tone.GOOD)
