"""The player's settings, with a signal for when they change."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from solitaire_core.storage.settings import Settings, SettingsFile
from solitaire_gui.themes.felts import FELTS


class Preferences(QObject):
    """Every change is written at once."""

    changed = Signal()

    def __init__(self, file: SettingsFile, parent: QObject) -> None:
        super().__init__(parent)
        self._file = file

    @property
    def now(self) -> Settings:
        """The settings in force. A felt that this release lacks gives the default."""
        settings = self._file.settings
        return settings if settings.felt in FELTS else replace(settings, felt=Settings.felt)

    def change(self, **fields: Any) -> None:
        """Set and remember some settings."""
        if any(getattr(self.now, name) != value for name, value in fields.items()):
            self._file.change(**fields)
            self.changed.emit()
