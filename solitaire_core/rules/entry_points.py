"""The entry points of installed packages, read from their `entry_points.txt` files.

importlib.metadata does this too, but it would add a tenth to the window's start, and one
malformed file in any package makes it raise. Packages inside zip files are not seen.
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import NamedTuple


class EntryPoint(NamedTuple):
    """`value` is such as "package.module:Class". `distribution` is in normal form."""

    group: str
    name: str
    value: str
    distribution: str

    def load(self) -> object:
        """Import what the entry point names."""
        module, _, attributes = self.value.partition("[")[0].partition(":")
        return reduce(getattr, re.findall(r"\w+", attributes), import_module(module.strip()))


def entry_points() -> list[EntryPoint]:
    """Every entry point. Of two copies of a distribution, the first on the path counts."""
    folders: dict[str, Path] = {}
    for place in sys.path:
        with suppress(OSError):
            for name in sorted(os.listdir(place or ".")):  # noqa: PTH208 - no Path for each file
                if name.endswith((".dist-info", ".egg-info")):
                    distribution = re.sub(r"[_.]+", "-", name.rpartition(".")[0].partition("-")[0])
                    folders.setdefault(distribution.lower(), Path(place, name))
    return [entry for name, folder in folders.items() for entry in _read(folder, name)]


def _read(folder: Path, distribution: str) -> Iterator[EntryPoint]:
    group = ""
    with suppress(OSError):
        for line in (folder / "entry_points.txt").read_text("utf-8", "replace").splitlines():
            name, equals, value = map(str.strip, line.partition("="))
            if name.startswith("["):
                group = name.strip("[]")
            elif equals and not name.startswith(("#", ";")):
                yield EntryPoint(group, name, value, distribution)
