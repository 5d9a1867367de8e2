"""A variant's options and modifiers, built from what they declare."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QVBoxLayout, QWidget

from solitaire_core import Modifier, Option
from solitaire_core.plugins.classes import OptionValue, Plugin, declared_options
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.values.words import tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.look import Type
from solitaire_gui.names import paragraphs, value_name

_INDENT = 22


class OptionForm(QWidget):
    """A control for each of a plugin's options. One that is not `given` starts at its default."""

    changed = Signal()

    def __init__(self, plugin: Plugin, given: Mapping[str, OptionValue]) -> None:
        super().__init__()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._readers: dict[str, Callable[[], OptionValue]] = {}
        for name, option in declared_options(plugin).items():
            value = given[name] if given.get(name) in option.choices else option.default
            self._readers[name] = self._add_option(option, value)

    @property
    def values(self) -> dict[str, OptionValue]:
        """The options as chosen."""
        return {name: read() for name, read in self._readers.items()}

    def _add_option(self, option: Option[Any], value: OptionValue) -> Callable[[], OptionValue]:
        if all(isinstance(choice, bool) for choice in option.choices):
            box = QCheckBox(widgets.caption(option.label))
            box.setChecked(bool(value))
            box.toggled.connect(self.changed)
            self._form.addRow(box)
            return box.isChecked
        menu = QComboBox()
        menu.setAccessibleName(option.label)
        menu.addItems([value_name(choice) for choice in option.choices])
        menu.setCurrentIndex(option.choices.index(value))
        menu.currentIndexChanged.connect(self.changed)
        self._form.addRow(widgets.label(option.label), menu)
        return lambda: option.choices[menu.currentIndex()]


class OptionsDialog(Dialog):
    """Rules cannot change in mid-game, so accepting deals again."""

    def __init__(self, registry: Registry, rules: Rules, parent: QWidget) -> None:
        variant = rules.variant
        super().__init__(
            tr("Change the rules of {game}").format(game=variant.name), parent, tr("&New game")
        )
        self._registry, self._variant = registry, type(variant)
        self._options = OptionForm(self._variant, variant.options)
        self._modifiers: dict[str, tuple[QCheckBox, OptionForm]] = {}
        none = tr("This game has no options of its own.")
        self.body.addWidget(self._options if variant.options else widgets.label(none))
        if modifiers := registry.modifiers(variant):
            self.body.addSpacing(6)
            self.body.addWidget(widgets.label(tr("Changes to the rules"), Type.STRONG))
        for modifier in modifiers:
            self._add_modifier(modifier, rules)
        self.body.addStretch()
        self.body.addWidget(widgets.label(tr("Each choice of rules has its own statistics.")))
        self.setMinimumWidth(440)

    def rules(self) -> Rules:
        """The rules as chosen. Raises if a modifier does not suit those options."""
        forms = {id: form for id, (box, form) in self._modifiers.items() if box.isChecked()}
        options = self._options.values
        for form in forms.values():
            options |= form.values
        return self._registry.rules(self._variant, options, forms)

    def _add_modifier(self, modifier: type[Modifier], rules: Rules) -> None:
        words = " ".join(paragraphs(modifier.rules))
        box = QCheckBox(widgets.caption(modifier.name))
        box.setChecked(modifier.id in rules.key.modifiers)
        box.setAccessibleDescription(words)
        note, entry = widgets.label(words, Type.NOTE, wrap=True), QVBoxLayout()
        note.setIndent(_INDENT)
        form = OptionForm(modifier, dict(rules.key.options))
        form.setContentsMargins(_INDENT, 0, 0, 0)
        form.setEnabled(box.isChecked())
        box.toggled.connect(form.setEnabled)
        entry.setSpacing(0)
        for widget in (box, note, form):
            entry.addWidget(widget)
        self.body.addLayout(entry)
        self._modifiers[modifier.id] = box, form
