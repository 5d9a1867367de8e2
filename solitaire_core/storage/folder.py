"""The player's data folder: where it is, and the locks by which windows share it.

The system frees a lock when its process ends, however it ends.
"""

import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import FileIO
from pathlib import Path

from solitaire_core.plugins.added import AddedFolder
from solitaire_core.rules.registry import Registry
from solitaire_core.values.language import tr

_LOCK_WAIT_SECONDS = 2.0


def data_folder() -> Path:
    """`SOLITAIRE_HOME`, or else the system's folder for an application's data. It may not exist."""
    if chosen := os.environ.get("SOLITAIRE_HOME"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 - Path's may raise
    from platformdirs import user_data_path

    return user_data_path("solitaire-framework", appauthor=False)


def players_registry(files: Iterable[Path] = ()) -> Registry:
    """The installed plugins, those in these files, and the games that the player has added."""
    return Registry(files, folder=AddedFolder(data_folder()))


if sys.platform == "win32":
    import msvcrt

    def _try_to_lock(descriptor: int) -> bool:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            return False
        return True

else:
    import fcntl

    def _try_to_lock(descriptor: int) -> bool:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        return True


def claim(folder: Path, name: str) -> FileIO | None:
    """Take a lock, or return None if it is taken. Closing the file frees it.

    Lock files are never deleted: two processes could then each lock a file of the same name.
    """
    (folder / "locks").mkdir(parents=True, exist_ok=True)
    file = FileIO(folder / "locks" / name, "a")
    locked = False
    try:
        locked = _try_to_lock(file.fileno())
    finally:
        if not locked:
            file.close()
    return file if locked else None


@contextmanager
def exclusively(folder: Path, name: str) -> Iterator[None]:
    """Hold a lock that others hold only for a moment."""
    deadline = time.monotonic() + _LOCK_WAIT_SECONDS
    while not (lock := claim(folder, name)):
        if time.monotonic() > deadline:
            # Translators: a {cause}, shown in brackets after "Nothing can be saved in {folder}".
            raise TimeoutError(tr("another window is not responding"))
        time.sleep(0.005)
    with lock:
        yield
