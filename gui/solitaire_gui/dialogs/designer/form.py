"""A control for each choice of a design."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLabel,
    QLineEdit,
    QSizePolicy,
    QWidget,
)

from solitaire_core.design.choices import (
    CELL_COUNTS,
    COLUMN_COUNTS,
    DRAWS,
    PACKS,
    REDEALS,
    Design,
    Direction,
    Goal,
    Groups,
    Match,
    Spaces,
    Stock,
)
from solitaire_core.design.columns import Columns
from solitaire_core.values.language import tr, trn
from solitaire_gui import widgets
from solitaire_gui.look import GAP, px

_LONGEST_NAME, _LONGEST_SUMMARY = 40, 70


class DesignForm(widgets.Card):
    """Each control is named after its field of `design`, and `count` is that of the columns."""

    changed = Signal(object)

    def __init__(self, design: Design) -> None:
        super().__init__()
        self._controls: dict[str, QWidget] = {}
        self._setters: dict[str, Callable[[Any], object]] = {}
        self.column.addLayout(form := QGridLayout())
        self.column.addStretch()
        form.setHorizontalSpacing(px(GAP))
        form.setVerticalSpacing(px(5))
        self._form = form
        self._add_words()
        self._add_table()
        self._add_building()
        self._add_stock()
        self._add_goal()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.start_from(design)

    def start_from(self, design: Design) -> None:
        """Show another design."""
        self.design, self._model = design, design.columns
        self._show()

    def set_columns(self, columns: Columns) -> None:
        """Take a deal as the player has shaped it. Later changes of its size keep that shape."""
        self.start_from(replace(self.design, columns=columns))

    def _choose(self, name: str, value: Any) -> None:
        if name == "count":
            design = self.design.with_columns(self._model, value)
        else:
            design = replace(self.design, **{name: value})
        if name == "cells":
            design = replace(design, full_cells=min(design.full_cells, value))
        if _needs_new_deal(design, self.design):
            design = design.with_columns(self._model, len(design.columns.up))
        self.design = design
        self._show()

    def _show(self) -> None:
        design = self.design
        for name, value in (vars(design) | {"count": len(design.columns.up)}).items():
            if name in self._setters:
                with QSignalBlocker(self._controls[name]):
                    self._setters[name](value)
        for name, is_offered in {
            "full_cells": design.cells > 0,
            "draw": design.stock is Stock.WASTE,
            "redeals": design.stock is Stock.WASTE,
            "take_back": design.goal is Goal.CARDS,
        }.items():
            self._controls[name].setEnabled(is_offered)
        self.changed.emit(design)

    def _add_words(self) -> None:
        # Translators: the designer is crowded, so keep its labels and choices short. Its "&"
        # letters must all differ.
        self._add_row(tr("&Name"), self._text("name", _LONGEST_NAME))
        self._add_row(tr("S&ummary"), summary := self._text("summary", _LONGEST_SUMMARY))
        summary.setPlaceholderText(tr("A line for the gallery, if you like"))

    def _add_table(self) -> None:
        packs = {n: trn("{count} pack", "{count} packs", n).format(count=n) for n in PACKS}
        suits = {4: tr("All four suits"), 2: tr("Two suits"), 1: tr("One suit")}
        self._add_row(
            tr("C&ards"), self._menu("packs", packs), self._menu("suits", suits, tr("Suits"))
        )
        self._add_row(tr("C&olumns"), self._menu("count", {n: str(n) for n in COLUMN_COUNTS}))
        cells = {n: str(n) if n else tr("None", context="free cells") for n in CELL_COUNTS}
        full = {
            # Translators: how many free cells hold a card at the start.
            n: trn("{count} starts full", "{count} start full", n).format(count=n)
            for n in CELL_COUNTS
        } | {0: tr("All start empty")}
        self._add_row(
            tr("Free ce&lls"),
            self._menu("cells", cells),
            self._menu("full_cells", full, tr("Cells that start full")),
        )

    def _add_building(self) -> None:
        directions = {
            Direction.DOWN: tr("Down", context="way to build"),
            Direction.UP: tr("Up", context="way to build"),
            Direction.BOTH: tr("Up or down", context="way to build"),
        }
        matches = {
            Match.OTHER_COLOUR: tr("Alternate colours"),
            Match.SAME_SUIT: tr("Same suit"),
            Match.SAME_COLOUR: tr("Same colour"),
            Match.OTHER_SUIT: tr("Any other suit"),
            Match.ANY_SUIT: tr("Any suit"),
        }
        groups = {
            Groups.NONE: tr("One card at a time"),
            Groups.RUNS: tr("Any run of cards in order"),
            Groups.LIMITED_RUNS: tr("A run, if free room allows"),
            Groups.SUIT_RUNS: tr("A run of one suit"),
            Groups.ANY: tr("Any face-up card, with all on it"),
        }
        spaces = {
            # Translators: what an empty column does.
            Spaces.ANY: tr("Takes any card"),
            Spaces.KING: tr("Takes only a king"),
            Spaces.ACE: tr("Takes only an ace"),
            Spaces.NOTHING: tr("Takes no card"),
            Spaces.STOCK: tr("Is filled from the stock"),
        }
        self._add_row(
            # Translators: a label for how cards go on each other in the columns.
            tr("&Build"),
            self._menu("direction", directions),
            self._menu("match", matches, tr("Suits to build in")),
        )
        self._add_row("", self._switch("wrap", tr("&King and ace are neighbours")))
        self._add_row(tr("&Move", context="what may be moved"), self._menu("groups", groups))
        self._add_row(tr("&Empty column"), self._menu("spaces", spaces))

    def _add_stock(self) -> None:
        stocks = {
            Stock.NONE: tr("None", context="stock"),
            # Translators: what the stock does.
            Stock.WASTE: tr("Turns cards onto a waste"),
            Stock.COLUMNS: tr("Deals on every column"),
            Stock.FULL_COLUMNS: tr("Deals if no column is empty"),
        }
        draws = {
            # Translators: how many cards the stock turns.
            n: trn("{count} at a time", "{count} at a time", n).format(count=n)
            for n in DRAWS
        }
        redeals = {n: _redeals_name(n) for n in REDEALS}
        self._add_row(tr("S&tock"), self._menu("stock", stocks))
        self._add_row(
            "",
            self._menu("draw", draws, tr("Cards to turn")),
            self._menu("redeals", redeals, tr("Redeals")),
        )

    def _add_goal(self) -> None:
        goals = {
            # Translators: what the foundations do.
            Goal.CARDS: tr("Built up from the ace"),
            Goal.WHOLE_RUNS: tr("Take a whole suit at once"),
        }
        self._add_row(tr("&Foundations"), self._menu("goal", goals))
        self._add_row("", self._switch("take_back", tr("Ca&rds may come back")))

    def _add_row(self, text: str, *controls: QWidget) -> None:
        label, row = QLabel(text), widgets.row(*controls)
        label.setBuddy(controls[0])
        row.setSpacing(px(4))
        for index in range(len(controls)):
            row.setStretch(index, (9, 11)[index])
        self._form.addWidget(label, place := self._form.rowCount(), 0)
        self._form.addLayout(row, place, 1)

    def _register(self, name: str, control: QWidget, setter: Callable[[Any], object]) -> None:
        control.setObjectName(name)
        self._controls[name], self._setters[name] = control, setter

    def _text(self, name: str, most: int) -> QLineEdit:
        def show(text: str) -> None:
            # Setting it anew would move the cursor, and drop a space that has just been typed.
            if text != field.text().strip():
                field.setText(text)

        field = QLineEdit(maxLength=most)
        field.textChanged.connect(lambda text: self._choose(name, text.strip()))
        self._register(name, field, show)
        return field

    def _switch(self, name: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.toggled.connect(lambda is_on: self._choose(name, is_on))
        self._register(name, box, box.setChecked)
        return box

    def _menu(self, name: str, choices: Mapping[Any, str], spoken: str = "") -> QComboBox:
        menu, values = QComboBox(), list(choices)
        menu.addItems(list(choices.values()))
        menu.setMaxVisibleItems(len(values))
        menu.setAccessibleName(spoken)
        menu.currentIndexChanged.connect(lambda index: self._choose(name, values[index]))
        self._register(name, menu, lambda value: menu.setCurrentIndex(values.index(value)))
        return menu


def _redeals_name(count: int | None) -> str:
    if not count:
        return tr("Endless redeals") if count is None else tr("No redeal")
    return trn("{count} redeal", "{count} redeals", count).format(count=count)


def _needs_new_deal(design: Design, before: Design) -> bool:
    has_stock, had_stock = (each.stock is not Stock.NONE for each in (design, before))
    return design.cards_to_deal != before.cards_to_deal or has_stock != had_stock
