"""The player's settings, in a small JSON file."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from solitaire_core.formats.fields import Fields
from solitaire_core.formats.files import read_text, replace_text
from solitaire_core.storage.faults import Warn, alarm_for, set_aside
from solitaire_core.storage.folder import exclusively
from solitaire_core.values import InputError
from solitaire_core.values.language import tr, trn

FILE_NAME = "settings.json"
VERSION = 1

_LARGEST_SIDE = 32767

Layout = Literal["automatic", "above", "left", "right"]


@dataclass(frozen=True)
class Settings:
    """What the player has chosen. The window decides which felts and decks there are.

    `layout` is for the games that have none in `layouts`, which goes by their ids. Each of
    `lessons_done` is a game's id, a slash and a lesson's English name. An empty `language` is
    the system's.
    """

    four_colour: bool = False
    felt: str = "green"
    back: str = "blue"
    animation: Literal["none", "fast", "normal", "slow"] = "normal"
    show_clock: bool = True
    window_size: tuple[int, int] | None = None
    maximised: bool = False
    full_screen: bool = False
    show_verdict: bool = False
    fair_play: bool = False
    auto_play: bool = False
    deals: Literal["any", "winnable", "easy", "medium", "hard"] = "any"
    variant: str | None = None
    layout: Layout = "automatic"
    deck_file: str = ""
    play_sounds: bool = True
    ask_before_help: bool = True
    tip_seen: bool = False
    dim: Literal["none", "fixed", "idle"] = "none"
    appearance: Literal["system", "light", "dark"] = "system"
    layouts: Mapping[str, Layout] = field(default_factory=dict)
    large_index: bool = False
    lessons_done: tuple[str, ...] = ()
    language: str = ""

    def layout_of(self, variant_id: str) -> Layout:
        """Where a game's foundations go."""
        return self.layouts.get(variant_id, self.layout)


class SettingsFile:
    """The settings in a folder. A fault never raises: `warn` is told, and play goes on."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self.settings = Settings()
        self._path = folder / FILE_NAME
        self._warn = warn
        self._alarm = alarm_for(folder, warn)
        self._unsaved: dict[str, Any] = {}
        self._hands_off = False
        self._update()

    def change(self, **changes: Any) -> None:
        """Change some settings. What another window has stored for the others stays stored."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        self._unsaved |= {n: value for n, value in changes.items() if value != getattr(before, n)}
        if self._unsaved and not self._hands_off:
            self._update()

    def _update(self) -> None:
        """Read the file, mend it if need be, and store what is unsaved."""
        stored, fault = self._read()
        if not self._unsaved:
            self.settings = _settings(stored)
        if self._hands_off or not (fault or self._unsaved):
            return
        try:
            with exclusively(self._path.parent, "settings"):
                self._write()
        except OSError as error:
            if fault and os.path.lexists(self._path):
                self._leave_alone(fault)
            else:
                self._alarm.sound(error)

    def _write(self) -> None:
        stored, fault = self._read()
        if self._hands_off:
            return
        if fault:
            # Translators: {fault} is a clause such as "it is empty", and {kept} a file's name.
            text = tr("The settings file is damaged ({fault}). It is kept as {kept}.")
            self._warn(text.format(fault=fault, kept=set_aside(self._path)))
        values = {**stored, **self._unsaved, "version": VERSION}
        replace_text(self._path, json.dumps(values, indent=2) + "\n")
        self._unsaved = {}

    def _read(self) -> tuple[dict[str, Any], str | None]:
        """The sound values in the file, and what is wrong with the rest."""
        try:
            text = read_text(self._path)
            if not text.strip():
                return {}, tr("it is empty")
            found = Fields.parse(text)
            version = found.count("version")
        except InputError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return {}, None
            return {}, str(error).removeprefix(f"{self._path}: ")
        if version > VERSION:
            # Translators: a {fault}, shown in brackets. "It" is a file.
            self._leave_alone(tr("it is from a newer version of the program"))
            return {}, None
        wrong = [name for name, value in found.values.items() if not _is_sound(name, value)]
        sound = {name: value for name, value in found.values.items() if name not in wrong}
        # Translators: a {fault}, shown in brackets. {names} lists settings by their English keys.
        words = trn("wrong values: {names}", "wrong values: {names}", len(wrong))
        return sound, words.format(names=", ".join(wrong)) if wrong else None

    def _leave_alone(self, fault: str) -> None:
        self._hands_off = True
        text = tr("{file} is kept as it is ({fault}). Changes to the settings will not be saved.")
        self._warn(text.format(file=self._path, fault=fault))


def stored_language(folder: Path) -> str:
    """Read before the rest, so that any fault in the file is told in the player's language."""
    with suppress(InputError):
        return Fields.parse(read_text(folder / FILE_NAME)).get("language", str)
    return ""


def _settings(stored: dict[str, Any]) -> Settings:
    known = {each.name: stored[each.name] for each in fields(Settings) if each.name in stored}
    known.update({name: tuple(value) for name, value in known.items() if isinstance(value, list)})
    return Settings(**known)


def _is_sound(name: str, value: object) -> bool:
    """A name that this release does not know is sound, and stays in the file."""
    kind = next((each.type for each in fields(Settings) if each.name == name), object)
    if get_origin(kind) is Literal:
        return value in get_args(kind)
    if name == "layouts":
        return isinstance(value, dict) and all(v in get_args(Layout) for v in value.values())
    if name == "lessons_done":
        return isinstance(value, list) and all(isinstance(each, str) for each in value)
    if name == "window_size":
        return value is None or (
            isinstance(value, list)
            and len(value) == 2
            and all(type(side) is int and 0 < side <= _LARGEST_SIDE for side in value)
        )
    return kind is object or type(value) in (kind, *get_args(kind))
