"""The folder of the games that the player has added. Nothing here runs or deletes one."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

_LONGEST_STEM = 50


def is_game_file(path: Path) -> bool:
    """Whether a file is named as a program, and not as a board or an exported game."""
    return path.suffix.lower() == ".py"


def plain_name(name: str) -> str:
    """A file's name that every system allows, and that the folder will list."""
    stem = re.sub(r"[^\w-]+", "_", Path(name).stem)[:_LONGEST_STEM].strip("_-")
    return f"{stem or 'game'}.py"


class AddedFolder:
    """`plugins/` in a data folder. What is removed or replaced goes on to `removed`."""

    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder.absolute() / "plugins"
        self.removed = self.path / "removed"

    def contents(self) -> dict[Path, bytes | None]:
        """Each file's bytes, by name. None if it cannot be read."""
        with suppress(OSError):
            files = sorted(self.path.glob("[!.]*.py"))
            # Path.is_file would raise for one file that is out of reach, and so hide them all.
            return {file: _bytes_of(file) for file in filter(os.path.isfile, files)}
        return {}

    def add(self, name: str, source: bytes, replaced: Iterable[Path]) -> Path:
        """Write a file, under a name that is free. A full disk leaves the `replaced` in place."""
        self.path.mkdir(parents=True, exist_ok=True)
        draft = self.path / f".{os.urandom(8).hex()}.tmp"
        try:
            with draft.open("xb") as file:
                file.write(source)
                file.flush()
                os.fsync(file.fileno())
            for old in replaced:
                self.remove(old)
            return draft.rename(_free_path(self.path / name))
        finally:
            draft.unlink(missing_ok=True)

    def remove(self, file: Path) -> Path:
        """Move a file to `removed`, and return its path there."""
        self.removed.mkdir(exist_ok=True)
        return file.rename(_free_path(self.removed / file.name))


def _bytes_of(file: Path) -> bytes | None:
    with suppress(OSError):
        return file.read_bytes()
    return None


def _free_path(wanted: Path) -> Path:
    paths = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
