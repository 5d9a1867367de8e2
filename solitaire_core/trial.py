"""The process that tries a file before the window adds it. Its arguments: a language, and the file.

It prints one line of JSON: the `games` and `modifiers` as names by id, and the `faults` found.
It ends as soon as its input closes, whatever the file is doing.
"""

import json
import os
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from solitaire_core.analysis.worker import cap_memory
from solitaire_core.plugins.classes import Modifier, Plugin, Variant
from solitaire_core.plugins.discovery import installed_ids, load_plugins
from solitaire_core.plugins.output import claim_pipes
from solitaire_core.rules.registry import Registry
from solitaire_core.testing import kit
from solitaire_core.values import SolitaireError
from solitaire_core.values.language import local, set_language


def _try_file(file: Path) -> dict[str, object]:
    plugins: list[Plugin] = []
    try:
        plugins = load_plugins(file)
        # The window refuses a file with no game, or with an id that is taken, in its own words.
        is_free = installed_ids().isdisjoint(plugin.id for plugin in plugins)
        faults = list(_faults(file)) if is_free and _names(plugins, Variant) else []
    except SolitaireError as error:
        faults = [str(error)]
    games, modifiers = _names(plugins, Variant), _names(plugins, Modifier)
    return {"games": games, "modifiers": modifiers, "faults": list(dict.fromkeys(faults))}


def _names(plugins: list[Plugin], kind: type) -> dict[str, str]:
    return {plugin.id: local(plugin.name) for plugin in plugins if issubclass(plugin, kind)}


def _faults(file: Path) -> Iterator[str]:
    """Each game is checked alone, and with each of the file's modifiers that suits it."""
    registry = Registry([file])
    own = registry.uninstalled
    for game in (plugin for plugin in own if issubclass(plugin, Variant)):
        suited = registry.modifiers(registry.rules(game).variant)
        for modifiers in ([], *([each.id] for each in suited if each in own)):
            for finding in kit.check(registry, game.id, {}, modifiers, kit.GAMES).findings:
                yield f"{game.name}, {finding.hook}: {finding.problem}"
    yield from registry.file_problems


def _end_with(window: BinaryIO) -> None:
    window.read()
    os._exit(0)


def main() -> None:
    """Answer the window that started this process."""
    language, file = sys.argv[1:]
    set_language(language)
    cap_memory()
    window, answer = claim_pipes()
    sys.stdin.close()  # A file that waits for typing would hold up every start, so let it fail.
    threading.Thread(target=_end_with, args=[window], daemon=True).start()
    answer.write(b"\n" + json.dumps(_try_file(Path(file))).encode())
    answer.flush()
    os._exit(0)  # The file may have started threads.


if __name__ == "__main__":
    main()
