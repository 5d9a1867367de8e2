"""The `solitaire` command. Qt is imported only once the machine is known to be fit for it."""

import ctypes
import gc
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from solitaire_core import SolitaireError
from solitaire_core.installation import is_download
from solitaire_core.plugins.discovery import installed_version
from solitaire_gui.system import import_problem, startup_problem

_ERROR_ICON = 0x10


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    # Starting up makes much that lasts and little garbage. `application.run` collects again.
    gc.disable()
    arguments = parser().parse_args(argv)
    if arguments.watch and not arguments.plugins:
        return fail("--watch needs a file to watch: name one with --plugin FILE.py")
    if arguments.version:
        print(f"solitaire {installed_version()}")
        return 0
    try:
        return _run(arguments)
    except SolitaireError as error:
        return fail(str(error))


def _run(arguments: Namespace) -> int:
    if not arguments.add_to_menu and (problem := startup_problem()):
        return fail(problem)
    try:
        from solitaire_gui import application
    except ImportError as error:
        return fail(import_problem(error, has_pip=not is_download()))
    if arguments.add_to_menu:
        from solitaire_gui.menu_entry import add_to_menu

        print(f"Solitaire is in the menu now. To take it out, delete {add_to_menu()}")
        return 0
    return application.run(arguments)


def fail(problem: str) -> int:
    """Tell whoever started the program, and return the exit status."""
    if sys.stderr:
        print(problem, file=sys.stderr)
    elif sys.platform == "win32":
        # `solitaire-gui` has no console, and Qt itself may be the problem.
        ctypes.windll.user32.MessageBoxW(None, problem, "Solitaire", _ERROR_ICON)
    return 2


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        sys.exit(fail(f"{self.format_usage()}{self.prog}: error: {message}"))


def parser() -> ArgumentParser:
    """The flags of `solitaire`."""
    made = _Parser(
        prog="solitaire",
        description="Play solitaire. With no arguments, your last game is resumed.",
        epilog="Saves, statistics and settings are kept under SOLITAIRE_HOME, if that is set.",
        allow_abbrev=False,
    )
    start = made.add_mutually_exclusive_group()
    start.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a board, an exported game, or a .py file to add to your games",
    )
    made.add_argument(
        "--variant", metavar="ID", help="the game; `solitaire-cli variants` lists them"
    )
    start.add_argument(
        "--deal", type=int, metavar="N", help="a deal's number, from 1 to 2147483647"
    )
    for flag, name, metavar, words in (
        ("-o", "options", "NAME=VALUE", "set one of the variant's options"),
        ("--with", "modifiers", "MODIFIER", "change the rules with a modifier"),
        ("--plugin", "plugins", "FILE.py", "load variants and modifiers from a file"),
    ):
        made.add_argument(flag, dest=name, action="append", default=[], metavar=metavar, help=words)
    made.add_argument(
        "--watch", action="store_true", help="load the plugin files again whenever one is saved"
    )
    made.add_argument(
        "--add-to-menu", action="store_true", help="add Solitaire to the desktop's menu (Linux)"
    )
    made.add_argument("--version", action="store_true", help="print the version")
    return made
