"""Writing a new plugin's package from the files in `templates`."""

import keyword
import re
from contextlib import suppress
from pathlib import Path
from string import Template

from solitaire_core.plugins.discovery import GROUP, gives_way, installed_entries
from solitaire_core.plugins.validation import PLUGIN_ID
from solitaire_core.values import InputError

_LONGEST_ID = 50
_TEMPLATES = Path(__file__).with_name("templates")


def write_package(id: str, folder: Path) -> Path:
    """Write every file or none, and return the one that holds the rules."""
    _check_id(id)
    # The prefix keeps ids such as `json`, `core` and `framework` from replacing real packages.
    module = f"solitaire_plugin_{_snake(id)}"
    targets = {
        "rules": folder / f"{module}.py",
        "tests": folder / "tests" / f"test_{_snake(id)}.py",
        "pyproject": folder / "pyproject.toml",
        "readme": folder / "README.md",
    }
    texts = {name: (_TEMPLATES / f"{name}.txt").read_text("utf-8") for name in targets}
    name = " ".join(word.capitalize() for word in _snake(id).split("_"))
    fields = {"id": id, "name": name, "module": module, "project": module.replace("_", "-")}
    fields["cls"] = _class_name(name, texts["rules"] + texts["tests"])
    _write({path: Template(texts[name]).substitute(fields) for name, path in targets.items()})
    return targets["rules"]


def _check_id(id: str) -> None:
    if not re.fullmatch(PLUGIN_ID, id):
        raise InputError(
            f"{id[:_LONGEST_ID]!r} is not an id. Use lower-case letters and digits, start with a "
            "letter and join words with a hyphen, as in forty-thieves"
        )
    if len(id) > _LONGEST_ID:
        raise InputError(f"A new id has at most {_LONGEST_ID} characters, not {len(id)}")
    for entry in installed_entries():
        # Ids that differ only in - and _ would share a package name.
        if entry.group == GROUP and _snake(entry.name) == _snake(id) and not gives_way(entry):
            raise InputError(f"The id {entry.name} is taken by the installed plugin {entry.value}")


def _snake(id: str) -> str:
    return id.replace("-", "_")


def _class_name(name: str, code: str) -> str:
    """One that hides no name in the code, and that pytest will not take for a test."""
    plain = name.replace(" ", "")
    is_taken = keyword.iskeyword(plain) or plain in re.findall(r"\w+", code)
    return f"My{plain}" if is_taken or plain.startswith("Test") else plain


def _write(files: dict[Path, str]) -> None:
    written: list[Path] = []
    try:
        for path in files:
            if path.is_symlink() or path.exists():
                raise InputError(f"{path} exists already. Choose another folder with --dir")
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                written.append(path)
                file.write(text)
    except OSError as error:
        for each in written:
            with suppress(OSError):
                each.unlink()
        raise InputError(f"Cannot write {error.filename or path}: {error.strerror}") from None
