"""A variant's options and modifiers, built from what they declare."""

from collections.abc import Callable, Mapping
from textwrap import fill
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSizePolicy, QVBoxLayout, QWidget

from solitaire_core import Modifier, Option
from solitaire_core.plugins.classes import OptionValue, Plugin, declared_options
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.values.language import local, paragraphs, tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.look import GAP, Tone, Type, px
from solitaire_gui.names import value_name

_INDENT = 26
_LETTERS = 48


def usable_options(plugin: Plugin, given: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
    """Each of a plugin's options: as given if that is still a choice, or else its default."""
    return {
        name: given[name] if given.get(name) in option.choices else option.default
        for name, option in declared_options(plugin).items()
    }


class OptionForm(QWidget):
    """A control for each of a plugin's options, with text in lines of at most so many `letters`."""

    changed = Signal()

    def __init__(
        self, plugin: Plugin, given: Mapping[str, OptionValue], letters: int = _LETTERS
    ) -> None:
        super().__init__()
        self._letters = letters
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setSpacing(px(GAP - 2))
        self._form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._readers: dict[str, Callable[[], OptionValue]] = {}
        options = declared_options(plugin)
        for name, value in usable_options(plugin, given).items():
            is_tick = all(isinstance(choice, bool) for choice in options[name].choices)
            self._readers[name] = (self._add_box if is_tick else self._add_menu)(
                options[name], value
            )

    @property
    def values(self) -> dict[str, OptionValue]:
        """The options as chosen."""
        return {name: read() for name, read in self._readers.items()}

    def follow_in_tab_order(self, before: QWidget) -> None:
        """Let Tab go from that widget through the controls. A new widget would come last."""
        for control in self.children():
            if isinstance(control, QCheckBox | QComboBox):
                self.setTabOrder(before, control)
                before = control

    def _add_box(self, option: Option[Any], value: OptionValue) -> Callable[[], OptionValue]:
        # A check box does not wrap its text.
        box = QCheckBox(widgets.caption(fill(local(option.label), self._letters)))
        box.setAccessibleName(local(option.label))
        box.setChecked(bool(value))
        box.toggled.connect(self.changed)
        self._form.addRow(box)
        return box.isChecked

    def _add_menu(self, option: Option[Any], value: OptionValue) -> Callable[[], OptionValue]:
        menu, names = QComboBox(), [value_name(choice) for choice in option.choices]
        menu.setAccessibleName(label := local(option.label))
        menu.addItems(names)
        menu.setCurrentIndex(option.choices.index(value))
        menu.currentIndexChanged.connect(self.changed)
        if max(len(label), *map(len, names)) <= self._letters // 2:
            self._form.addRow(widgets.label(label), menu)
        else:
            self._add_long_menu(label, menu)
        return lambda: option.choices[menu.currentIndex()]

    def _add_long_menu(self, label: str, menu: QComboBox) -> None:
        """The label goes above the menu, and a value that the menu may cut short below it."""
        menu.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        menu.view().setMinimumWidth(menu.sizeHint().width())
        self._form.addRow(widgets.label(label, wrap=True))
        self._form.addRow(menu)
        self._form.addRow(whole := widgets.label(type=Type.NOTE, wrap=True))

        def show_value(name: str) -> None:
            whole.setText(name)
            whole.setVisible(len(name) > letters)

        letters = self._letters
        menu.currentTextChanged.connect(show_value)
        show_value(menu.currentText())


class OptionsDialog(Dialog):
    """Rules cannot change in mid-game, so accepting deals again."""

    def __init__(self, registry: Registry, rules: Rules, parent: QWidget) -> None:
        variant = rules.variant
        super().__init__(
            tr("Change the rules of {game}").format(game=variant.name),
            parent,
            tr("&New game", context="button that changes the rules"),
        )
        self._registry, self._variant = registry, type(variant)
        self._options = OptionForm(self._variant, variant.options)
        self._modifiers: dict[str, tuple[QCheckBox, OptionForm]] = {}
        self.body.addWidget(widgets.label(local(variant.name), Type.TITLE, wrap=True))
        note = tr("Other rules need a new game. Each choice of rules has its own statistics.")
        self.body.addWidget(widgets.label(note, wrap=True, tone=Tone.MUTED))
        none = widgets.label(tr("This game has no options of its own."), tone=Tone.MUTED)
        self._add_card(tr("Options")).addWidget(self._options if variant.options else none)
        if modifiers := registry.modifiers(variant):
            column = self._add_card(tr("Changes to the rules"))
            for modifier in modifiers:
                column.addLayout(self._modifier_entry(modifier, rules))
        self.body.addStretch()
        self.setMinimumWidth(px(440))

    def rules(self) -> Rules:
        """The rules as chosen. Raises if a modifier does not suit those options."""
        forms = {id: form for id, (box, form) in self._modifiers.items() if box.isChecked()}
        options = self._options.values
        for form in forms.values():
            options |= form.values
        return self._registry.rules(self._variant, options, forms)

    def _add_card(self, heading: str) -> QVBoxLayout:
        self.body.addWidget(card := widgets.Card())
        card.column.addWidget(widgets.label(heading, Type.HEADING))
        return card.column

    def _modifier_entry(self, modifier: type[Modifier], rules: Rules) -> QVBoxLayout:
        words = " ".join(paragraphs(local(modifier.rules)))
        box = QCheckBox(widgets.caption(local(modifier.name)))
        box.setChecked(modifier.id in rules.key.modifiers)
        box.setAccessibleDescription(words)
        note, entry = widgets.label(words, Type.NOTE, wrap=True), QVBoxLayout()
        note.setIndent(px(_INDENT))
        form = OptionForm(modifier, dict(rules.key.options))
        form.setContentsMargins(px(_INDENT), 0, 0, 0)
        form.setEnabled(box.isChecked())
        box.toggled.connect(form.setEnabled)
        entry.setSpacing(px(2))
        for widget in (box, note, form):
            entry.addWidget(widget)
        self._modifiers[modifier.id] = box, form
        return entry
