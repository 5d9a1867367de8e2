"""Install what the tests need, then run them. Arguments go to pytest."""

import os
import shutil
import sys
from pathlib import Path

from bootstrap import ROOT, install_packages, install_project, run, say, system

FONT_PACKAGES = {
    "apt": "fonts-dejavu-core",
    "dnf": "dejavu-sans-fonts",
    "pacman": "ttf-dejavu",
    "zypper": "dejavu-fonts",
}


def see_to_the_system() -> None:
    """The tests draw text offscreen, and try the start-up checks for both kinds of display."""
    libraries = system.missing_libraries(["xcb", "wayland"])
    packages = system.library_packages(libraries)
    font = FONT_PACKAGES.get(system.package_manager() or "")
    if font and not any(Path("/usr/share/fonts").rglob("DejaVuSans.ttf")):
        packages.append(font)
    if system.package_manager() == "apt" and not shutil.which("fc-solve"):
        packages.append("freecell-solver-bin")  # It judges the boards that are written for it.
    if not packages or install_packages(packages):
        return
    if commands := system.install_commands(packages):
        say(f"The tests need system packages. Install them with:\n    {system.as_root(commands)}")
    else:
        say(system.library_advice(libraries))
    if system.missing_libraries([]):
        sys.exit(1)  # Without these, pytest-qt stops pytest before any test.


def from_root(argument: str) -> str:
    """The argument as pytest must get it to mean the same in the project's root."""
    is_path = argument and os.path.exists(argument.partition("::")[0])  # noqa: PTH110
    return str(Path(argument).absolute()) if is_path and Path.cwd() != ROOT else argument


def main() -> None:
    see_to_the_system()
    install_project("[dev]")
    arguments = [from_root(argument) for argument in sys.argv[1:]]
    os.chdir(ROOT)
    run("python", ["-m", "pytest", *arguments])


if __name__ == "__main__":
    main()
