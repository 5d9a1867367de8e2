"""Hatch's build hook, which compiles each .po catalogue into the .mo file beside it."""

from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent.parent
# Each package that has catalogues, and the packages whose words are in them.
SOURCES = {
    ROOT / "solitaire_core": [ROOT / "solitaire_core", ROOT / "gui/solitaire_gui"],
    ROOT / "variants/solitaire_variants": [ROOT / "variants/solitaire_variants"],
}


def read(file: Path) -> Catalog:
    with file.open("rb") as text:
        return read_po(text, abort_invalid=True)


def compile_catalogues() -> None:
    """An entry that is empty or marked fuzzy is left out, and so shows in English."""
    for package in SOURCES:
        for file in package.glob("locale/*/LC_MESSAGES/*.po"):
            with file.with_suffix(".mo").open("wb") as compiled:
                write_mo(compiled, read(file))


class CatalogueHook(BuildHookInterface[Any]):
    """Runs for a wheel, a git install and an editable install alike."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compile_catalogues()
