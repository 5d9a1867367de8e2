"""The `solitaire` command. Qt is imported only once the machine is known to be fit for it."""

import gc
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from solitaire_gui.arguments import fail, parser
from solitaire_gui.system import import_problem, startup_problem


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    # Starting up makes much that lasts and little garbage. `application.run` collects again.
    gc.disable()
    arguments = parser().parse_args(argv)
    if arguments.version:
        from solitaire_core.version import installed_version

        print(f"solitaire {installed_version()}")
        return 0
    from solitaire_core import SolitaireError

    try:
        return _run(arguments)
    except SolitaireError as error:
        return fail(str(error))


def _run(arguments: Namespace) -> int:
    if not arguments.add_to_menu and (problem := startup_problem()):
        return fail(problem)
    # PySide reads the source of every module imported after it, so the core comes first.
    for module in ("solitaire_core.hints", "solitaire_gui.first_game"):
        import_module(module)
    try:
        from solitaire_gui import application
    except ImportError as error:
        return fail(import_problem(error))
    if arguments.add_to_menu:
        from solitaire_gui.menu_entry import add_to_menu

        print(f"Solitaire is in the menu now. To take it out, delete {add_to_menu()}")
        return 0
    return application.run(arguments)
