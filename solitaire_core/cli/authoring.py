"""The commands for authors of plugins: `check` and `new-plugin`."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from subprocess import list2cmdline
from typing import Annotated

import typer

from solitaire_core.cli.arguments import (
    Modifiers,
    Options,
    PluginFiles,
    VariantId,
    open_registry,
)
from solitaire_core.cli.output import printing
from solitaire_core.cli.scaffold import write_package
from solitaire_core.installation import download_program, is_download
from solitaire_core.plugins.classes import parse_options
from solitaire_core.rules.registry import Registry

commands = typer.Typer()


@commands.command()
@printing
def check(
    variant: VariantId,
    options: Options = None,
    modifiers: Modifiers = None,
    plugins: PluginFiles = None,
    games: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Games for each set of options.")
    ] = None,
) -> Iterator[object]:
    """Play seeded games of a variant, under all its options, and report its faults."""
    from solitaire_core.testing import kit  # No other command should wait for this import.

    games = games or kit.GAMES
    with open_registry(plugins) as registry:
        if faults := _loading_faults(registry, [variant, *(modifiers or ())]):
            yield "\n".join(f"loading: {fault}" for fault in faults)
            registry.problems[:] = [each for each in registry.problems if each not in faults]
            raise typer.Exit(1)
        chosen = parse_options(options or ())
        named = _naming_added(registry, [variant, *(modifiers or ())])
        report = kit.check(named, variant, chosen, modifiers or (), games, with_notes=True)
    yield report
    if report.findings:
        raise typer.Exit(1)


def _naming_added(registry: Registry, ids: list[str]) -> Registry:
    """The kit's second process is the library's, and so loads only files that are named."""
    added = [file for id in ids if (file := registry.added_file(id))]
    return Registry([*registry.files, *added]) if added else registry


def _loading_faults(registry: Registry, ids: list[str]) -> list[str]:
    """What other commands only warn of: a named file is left out, or a named id is repeated."""
    return [
        problem
        for problem in registry.problems
        if problem in registry.file_problems or any(f" the id {id} " in problem for id in ids)
    ]


@commands.command()
def new_plugin(
    id: Annotated[str, typer.Argument(metavar="ID", help="The new variant's id.")],
    folder: Annotated[
        Path | None, typer.Option("--dir", metavar="DIR", help="Where to write it. Default: ID.")
    ] = None,
) -> None:
    """Write a package with a small game and its tests, ready to install and to change."""
    folder = folder or Path(id)
    module = write_package(id, folder)
    if is_download():
        _advise_without_pip(id, module)
        return
    python, place = _quoted(sys.executable), _quoted(folder.absolute())
    print(f"The rules are in {module}. To install, play and test them:\n")
    print(f"    {python} -m pip install pytest -e {place}")
    print(f"    solitaire --variant {id}")
    print(f"    {python} -m pytest {place}")


def _advise_without_pip(id: str, module: Path) -> None:
    """The commands are named in full, since an unpacked download is not on the PATH."""
    window, cli = (_quoted(download_program(name)) for name in ("solitaire", "solitaire-cli"))
    file = _quoted(module.absolute())
    print(f"The rules are in {module}. To play them, check them and add them to your games:\n")
    print(f"    {window} --plugin {file} --watch")
    print(f"    {cli} check {id} --plugin {file}")
    print(f"    {window} {file}")


def _quoted(path: str | Path) -> str:
    """As this system's shell reads it."""
    return list2cmdline([path]) if sys.platform == "win32" else shlex.quote(str(path))
