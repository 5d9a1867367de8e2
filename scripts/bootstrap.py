"""What the set-up scripts share: a virtual environment in .venv, and Qt's system libraries."""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from typing import NoReturn

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"This needs Python 3.11 or later, and {sys.executable} is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")

sys.path.insert(0, str(ROOT / "gui"))
from solitaire_gui import system  # noqa: E402

__all__ = [
    "PYTHON",
    "ROOT",
    "create_environment",
    "install_packages",
    "install_project",
    "require_packages",
    "run",
    "say",
    "system",
]


def install_project(extras: str = "") -> None:
    """Install the checkout, editable, unless that was done for these build files and place."""
    stamp = VENV / "installed.txt"
    catalogues = (
        file for each in ("solitaire_core", "variants") for file in (ROOT / each).rglob("*.po")
    )
    built_from = b"".join(map(Path.read_bytes, [ROOT / "pyproject.toml", *sorted(catalogues)]))
    facts = built_from + os.fsencode(f"{ROOT}{sys.version_info[:2]}")
    fingerprint = hashlib.sha256(facts).hexdigest()
    if PYTHON.exists() and stamp.is_file() and stamp.read_text().startswith(fingerprint + extras):
        return
    if advice := python_advice(sys.platform, platform.machine(), sys.version_info[:2]):
        sys.exit(advice)
    say(f"Installing into {VENV}. Later runs skip this.")
    try:
        create_environment()
        if not _works(PYTHON, "-m", "pip", "install", "-e", f".{extras}", shown=True, cwd=ROOT):
            sys.exit("pip could not install the project: see its message above, then try again.")
        stamp.write_text(fingerprint + extras)
    except OSError as error:
        sys.exit(f"Cannot set up {VENV}: {error}")
    except KeyboardInterrupt:
        sys.exit("Stopped. The next run carries on from here.")


def python_advice(system_name: str, machine: str, version: tuple[int, int]) -> str | None:
    """Which Python to use, if Numba has no wheels for this one. pip would try to build LLVM."""
    if (system_name, machine) == ("darwin", "x86_64") and version > (3, 13):
        return "On an Intel Mac, Numba needs Python 3.11, 3.12 or 3.13. Run this with one of those."
    if (system_name, machine) == ("win32", "ARM64") and version < (3, 12):
        return "On Windows for ARM, Numba needs Python 3.12 or later. Run this with one of those."
    return None


def install_packages(packages: list[str]) -> bool:
    """Install system packages, if this user may. Returns whether that worked."""
    commands = system.install_commands(packages)
    if not commands or not _may_be_root():
        return False
    say(f"Installing system packages: {system.as_root(commands)}")
    prefix = ["sudo"] * bool(os.geteuid()) + ["env", "DEBIAN_FRONTEND=noninteractive"]
    try:
        # One unreachable source fails an update, yet the packages may still install.
        return [_works(*prefix, *command, shown=True) for command in commands][-1]
    except KeyboardInterrupt:
        return False


def require_packages(packages: list[str]) -> None:
    """Install those of these Debian packages that are absent, or end by saying how to."""
    missing = [name for name in packages if not _is_installed(name)]
    if missing and not install_packages(missing):
        command = system.as_root(system.install_commands(missing))
        sys.exit(f"This needs system packages. Install them with:\n    {command}")


def run(program: str, arguments: list[str]) -> NoReturn:
    """Hand over to a program of the environment."""
    command = [str(BIN / program), *arguments]
    os.environ["PATH"] = os.pathsep.join([str(BIN), os.environ.get("PATH", os.defpath)])
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def say(text: str) -> None:
    """Tell the user, and leave standard output to the program."""
    print(text, file=sys.stderr, flush=True)


def create_environment() -> None:
    """Make .venv with pip in it, unless that is done."""
    if not PYTHON.exists():
        is_stale = (VENV / "pyvenv.cfg").exists()
        venv.create(VENV, clear=is_stale, symlinks=os.name != "nt")
    if _has_pip() or _ensure_pip() or _borrow_pip():
        return
    if system.package_manager() != "apt":
        sys.exit(f"{sys.executable} has neither pip nor ensurepip. Install pip, then try again.")
    # Debian leaves ensurepip out of Python, and puts it in a package of its own.
    package = "python{}.{}-venv".format(*sys.version_info)
    if not (_borrow_debians_pip() or (install_packages([package]) and _ensure_pip())):
        command = system.as_root(system.install_commands([package]))
        sys.exit(f"This Python has no pip. Install it with:\n    {command}")


def _is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", package]
    return "installed" in subprocess.run(query, capture_output=True, text=True).stdout.split()


def _has_pip() -> bool:
    return _works(PYTHON, "-m", "pip", "--version")


def _ensure_pip() -> bool:
    return _works(PYTHON, "-m", "ensurepip", "--default-pip")


def _borrow_pip() -> bool:
    return _works(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip")


def _borrow_debians_pip() -> bool:
    """Unpack pip's wheel from its Debian package, which needs no root."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _works("apt-get", "download", "python3-pip-whl", cwd=folder)
        for archive in folder.glob("*.deb"):
            _works("dpkg-deb", "--extract", archive, folder)
        wheel = next(folder.rglob("pip-*.whl"), None)
        return bool(wheel) and _works(PYTHON, f"{wheel}/pip", "install", "--no-index", f"{wheel}")


def _may_be_root() -> bool:
    if os.geteuid() == 0:
        return True
    can_ask = bool(sys.stdin) and sys.stdin.isatty()
    return bool(shutil.which("sudo")) and (can_ask or _works("sudo", "-n", "true"))


def _works(*command: str | Path, shown: bool = False, cwd: Path | None = None) -> bool:
    output = sys.stderr if shown else subprocess.DEVNULL
    try:
        return subprocess.call(command, stdout=output, stderr=output, cwd=cwd) == 0
    except FileNotFoundError:
        return False
