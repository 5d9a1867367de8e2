"""A variant's options and modifiers, built from what they declare."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QVBoxLayout, QWidget

from solitaire_core import Option
from solitaire_core.plugins.classes import OptionValue, declared_options
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.values.words import tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.names import paragraphs, value_name


class OptionsDialog(Dialog):
    """Rules cannot change in mid-game, so accepting deals again."""

    def __init__(self, registry: Registry, rules: Rules, parent: QWidget) -> None:
        variant = rules.variant
        super().__init__(
            tr("Change the rules of {game}").format(game=variant.name), parent, tr("&New game")
        )
        self._registry, self._variant = registry, type(variant)
        self._readers: dict[str, Callable[[], OptionValue]] = {}
        self._modifiers: dict[str, QCheckBox] = {}
        self._form = QFormLayout()
        for name, option in declared_options(self._variant).items():
            self._readers[name] = self._add_option(option, variant.options[name])
        if not self._readers:
            self._form.addRow(widgets.label(tr("This game has no options of its own.")))
        self.body.addLayout(self._form)
        self._add_modifiers(rules)
        self.body.addStretch()
        self.body.addWidget(widgets.label(tr("Each choice of rules has its own statistics.")))
        self.setMinimumWidth(440)

    def rules(self) -> Rules:
        """The rules as chosen. Raises if a modifier does not suit those options."""
        options = {name: read() for name, read in self._readers.items()}
        modifiers = [id for id, box in self._modifiers.items() if box.isChecked()]
        return self._registry.rules(self._variant, options, modifiers)

    def _add_option(self, option: Option[Any], value: OptionValue) -> Callable[[], OptionValue]:
        if all(isinstance(choice, bool) for choice in option.choices):
            box = QCheckBox(widgets.caption(option.label))
            box.setChecked(bool(value))
            self._form.addRow(box)
            return box.isChecked
        menu = QComboBox()
        menu.setAccessibleName(option.label)
        menu.addItems([value_name(choice) for choice in option.choices])
        menu.setCurrentIndex(option.choices.index(value))
        self._form.addRow(widgets.label(option.label), menu)
        return lambda: option.choices[menu.currentIndex()]

    def _add_modifiers(self, rules: Rules) -> None:
        modifiers = self._registry.modifiers(rules.variant)
        if modifiers:
            self.body.addSpacing(6)
            self.body.addWidget(widgets.label(tr("Changes to the rules"), bold=True))
        for modifier in modifiers:
            words = " ".join(paragraphs(modifier.rules))
            box = self._modifiers[modifier.id] = QCheckBox(widgets.caption(modifier.name))
            box.setChecked(modifier.id in rules.key.modifiers)
            box.setAccessibleDescription(words)
            note, entry = widgets.label(words, wrap=True, size=0.92), QVBoxLayout()
            note.setIndent(22)
            entry.setSpacing(0)
            entry.addWidget(box)
            entry.addWidget(note)
            self.body.addLayout(entry)
