"""What depends on how the program was installed: by pip, or as a download with its own Python."""

import sys
from pathlib import Path

# A file that `scripts/package.py` puts in the folder of a download's Python.
DOWNLOAD_MARK = "solitaire-download"


def is_download() -> bool:
    """A download has no pip, and its folder may be read-only."""
    return Path(sys.prefix, DOWNLOAD_MARK).is_file()


def download_program(name: str) -> Path:
    """One of a download's commands, which lie beside the folder of its Python."""
    return Path(sys.prefix).with_name(name)


def module_command(module: str, *arguments: str | Path) -> list[str]:
    """The command that runs one of our modules in a new process. Every helper starts by it."""
    # -P keeps a stray module in the current folder from shadowing a real one.
    return [sys.executable, "-P", "-m", module, *map(str, arguments)]
