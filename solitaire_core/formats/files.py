"""Reading text from files."""

import sys
from pathlib import Path


def read_text(path: Path) -> str:
    """The text of a board or a list of actions. `-` is standard input."""
    return sys.stdin.read() if str(path) == "-" else path.read_text()
