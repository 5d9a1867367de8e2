"""The player's settings, with a signal for when they change."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from solitaire_core.storage.settings import Settings, SettingsFile
from solitaire_gui.art import BACKS, FELTS


class Preferences(QObject):
    """Every change is written at once."""

    changed = Signal()

    def __init__(self, file: SettingsFile, parent: QObject) -> None:
        super().__init__(parent)
        self._file = file

    @property
    def now(self) -> Settings:
        """The settings in force. A felt or a back that this release lacks gives the default."""
        settings = self._file.settings
        if settings.felt not in FELTS:
            settings = replace(settings, felt=Settings.felt)
        if settings.back not in BACKS:
            settings = replace(settings, back=Settings.back)
        return settings

    def change(self, **fields: Any) -> None:
        """Set and remember some settings."""
        if any(getattr(self.now, name) != value for name, value in fields.items()):
            self._file.change(**fields)
            self.changed.emit()
