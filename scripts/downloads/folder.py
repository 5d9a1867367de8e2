"""The folder that every download holds: a Python of its own, with the program installed in it."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterable, Sequence
from importlib.metadata import Distribution, distributions
from pathlib import Path
from string import Template

from bootstrap import PYTHON, ROOT, say

HERE = Path(__file__).parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME, VERSION = PROJECT["name"], PROJECT["version"]

# The lists below were drawn up for these versions. A later Typer brings pydantic, which is slow.
_VERSIONS = ["numba~=0.68.1", "typer~=0.27.0"]
# These come with Rich, Typer and miniaudio, for features that the program does not use.
_UNUSED_PACKAGES = {"markdown-it-py", "mdurl", "pycparser", "pygments"}
_UNUSED_FILES = """
    bin cffi numba/cuda numba/pycc numba/np/ufunc/*pool.* numpy/_core/include numpy/_core/lib
    numpy/distutils numpy/f2py numpy/random/_examples numpy/random/lib shiboken6/include
    shiboken6/lib *.dist-info/direct_url.json pyside6*/sboms
    **/tests **/*.pyi **/*.pxd **/*.[ch] **/*.cpp **/*.lib
"""
# tkinter needs Tk, and the rest serve the making of programs and not their running.
_UNUSED_LIBRARY = """
    ensurepip idlelib lib2to3 site-packages test tkinter turtle.py turtledemo venv
    sitecustomize.py **/__pycache__
"""
_QT_MODULES = "*.py *pyside6.abi3* QtCore.* QtGui.* QtSvg.* QtWidgets.*"
_MARK = """
import pathlib, sys
from solitaire_core.installation import DOWNLOAD_MARK
pathlib.Path(sys.prefix, DOWNLOAD_MARK).touch()
"""


def run(*command: str | Path, cwd: Path | None = None) -> str:
    """What a command prints. Raises CalledProcessError if it fails."""
    # Under Wine, Python does not start if one of its streams is a file.
    return subprocess.check_output(
        command, cwd=cwd, input="", stderr=subprocess.PIPE, errors="replace"
    )


def pip_install(target: Path, *arguments: str | Path) -> None:
    flags = ["--quiet", "--no-compile", "--only-binary=:all:", "--no-warn-conflicts"]
    run(PYTHON, "-m", "pip", "install", *flags, "--target", target, *arguments)


def fill_in(template: Path, file: Path, **fields: str) -> None:
    """Write a file from a template, which may name $name and $version too."""
    text = Template(template.read_text("utf-8")).substitute(fields, name=NAME, version=VERSION)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")


def matching(folder: Path, patterns: str) -> list[Path]:
    return [path for pattern in patterns.split() for path in folder.glob(pattern)]


def remove(paths: Iterable[Path]) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


class Folder:
    """A recipe puts Python in `runtime` and its modules in `library`, and calls these in order."""

    def __init__(self, path: Path) -> None:
        self.path, self.runtime, self.licences = path, path / "runtime", path / "licences"
        self.library, self.packages = self.runtime / "library", self.runtime / "packages"
        self.runtime.mkdir(parents=True)

    def isolate(self, stem: str, extensions: str) -> None:
        """With this file beside it, Python looks nowhere else, whatever the environment says."""
        lines = [self.library.name, extensions, self.packages.name, "import site"]
        (self.runtime / f"{stem}._pth").write_text("\n".join(lines) + "\n")
        remove(matching(self.library, _UNUSED_LIBRARY))

    def install(self, *pip_arguments: str) -> None:
        """The program and what it needs, less what it never loads."""
        say("Installing the program and its libraries")
        pip_install(self.packages, ROOT, *_VERSIONS, *pip_arguments)
        for package in self._distributions():
            if package.name.lower() in _UNUSED_PACKAGES:
                tops = {file.parts[0] for file in package.files or ()} - {".."}
                remove(self.packages / top for top in tops)
        remove(matching(self.packages, _UNUSED_FILES))

    def trim_qt(self, needed: str) -> None:
        """Keep the four modules that the window imports, these files, and our languages."""
        pyside = self.packages / "PySide6"
        languages = (self.packages / "solitaire_core/locale").glob("*/LC_MESSAGES")
        words = " ".join(f"**/qtbase_{each.parent.name}.qm" for each in languages)
        kept = set(matching(pyside, f"{_QT_MODULES} {needed} {words}"))
        kept |= {folder for file in kept for folder in file.parents}
        remove([path for path in pyside.rglob("*") if path not in kept])

    def describe(self, usage: Path) -> None:
        """Gather the packages' licences, and write the page that says what is here."""
        shutil.copytree(HERE / "qt-licences", self.licences / "Qt")
        for package in self._distributions():
            # Qt's wheels leave the LGPL out.
            if not package.name.lower().startswith(("pyside6", "shiboken6")):
                self._copy_licences(package)
        qt = next(each.version for each in self._distributions() if each.name == "shiboken6")
        fill_in(HERE / "README.txt", self.path / "README.txt", usage=usage.read_text(), qt=qt)

    def compile(self, python: Sequence[str | Path]) -> None:
        """Have the folder's own Python compile all that a first start would have to."""
        say("Compiling the modules and the searches")
        # Unpacking may change the files' times, and must not make the bytecode stale.
        flags = ["-q", "-f", "--invalidation-mode=unchecked-hash"]
        run(*python, "-B", "-m", "compileall", *flags, "library", "packages", cwd=self.runtime)
        run(*python, "-c", _MARK)
        for search in self.packages.glob("solitaire_core/solver/compiled/*/kernels.py"):
            run(
                *python, "-c", f"import solitaire_core.solver.compiled.{search.parent.name}.kernels"
            )
            if not any(search.parent.glob("__pycache__/*.seal")):
                sys.exit(f"Numba left no compiled code beside {search}")

    def _distributions(self) -> list[Distribution]:
        return list(distributions(path=[os.fspath(self.packages)]))

    def _copy_licences(self, package: Distribution) -> None:
        texts = [
            file
            for file in package.files or ()
            if file.parts[0].endswith(".dist-info") and file.parts[1].lower().startswith("licen")
        ]
        if not texts:
            sys.exit(f"{package.name} comes with no licence, so it cannot be passed on.")
        for text in texts:
            within = [part for part in text.parts[1:] if part != "licenses"]
            copy = self.licences.joinpath(f"{package.name}-{package.version}", *within)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(text.locate(), copy)
