"""Meeting a fault in the data folder: keep what is there, and tell the player once."""

from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from typing import TypeAlias
from weakref import WeakValueDictionary

from solitaire_core.formats.files import cause
from solitaire_core.values.language import tr

Warn: TypeAlias = Callable[[str], object]


class NewerVersionError(Exception):
    """A newer release wrote the file, and will want to find it as it is."""


class DamagedError(Exception):
    """The file is not what it should be."""


class Alarm:
    """The one warning that saving has failed, which games and settings share."""

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._folder = folder
        self._warn = warn
        self._raised = False

    def sound(self, error: Exception) -> None:
        """Tell the player, unless they have been told."""
        if not self._raised:
            self._raised = True
            text = tr("Nothing can be saved in {folder} ({cause}). You can play on.")
            self._warn(text.format(folder=self._folder, cause=cause(error)))


_alarms: WeakValueDictionary[tuple[Path, Warn], Alarm] = WeakValueDictionary()


def alarm_for(folder: Path, warn: Warn) -> Alarm:
    """The alarm of everything that saves in this folder and warns in this way."""
    return _alarms.setdefault((folder, warn), Alarm(folder, warn))


class Presence:
    """Notices when open files are moved or deleted. Writing to them goes on without an error."""

    def __init__(self, files: Iterable[Path], warn: Warn) -> None:
        self._identities = {file: _identity(file) for file in files}
        self._warn = warn

    def check(self) -> None:
        """Tell the player, once, if a file is no longer the one that was opened."""
        for file, identity in self._identities.items():
            if _identity(file) != identity:
                self._identities = {}
                text = tr(
                    "{file} has been moved or deleted, so your games are no longer saved there. "
                    "To keep this one, export it, start the program again and open the export."
                )
                self._warn(text.format(file=file))
                return


def _identity(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def set_aside(path: Path, companions: Iterable[str] = ()) -> Path:
    """Give a damaged file an unused name. Files with a companion suffix go along with it."""
    suffixes = [*companions, ""]
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    kept = next(name for name in names if not any(Path(f"{name}{s}").exists() for s in suffixes))
    for suffix in suffixes:
        if (file := Path(f"{path}{suffix}")).exists():
            file.rename(f"{kept}{suffix}")
    return kept
