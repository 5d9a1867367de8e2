"""`--watch`: loading the plugin files again whenever one is saved."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from solitaire_core import Action, IllegalMoveError
from solitaire_core.formats.boards import read_board
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.classes import declared_options
from solitaire_core.rules.dealing import random_deal_number
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.store import Store
from solitaire_core.values.words import tr
from solitaire_gui.advice.solver_client import SolverClient
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.window.first_game import LaunchOptions

# Looking at intervals also follows an editor that saves by replacing the file.
_LOOK_MS = 150

_Played = Sequence[tuple[Action, bool]]


class PluginWatch(QObject):
    """Deals the same deal under the new rules, and replays the moves that are still legal.

    After a fault the table stays as it was. `awaited` is a game to start once its file loads.
    """

    def __init__(
        self,
        registry: Registry,
        store: Store,
        game: CurrentGame,
        solver: SolverClient,
        messages: Messages,
        clear_notices: Callable[[], None],
        awaited: LaunchOptions | None,
    ) -> None:
        super().__init__(messages)
        self._registry, self._store, self._game = registry, store, game
        self._solver, self._messages = solver, messages
        self._clear_notices, self._awaited = clear_notices, awaited
        self._loaded = self._seen = list(map(_version, registry.files))
        # The moves that the last replay left, and all that it was given.
        self._replayed: tuple[_Played, _Played] = ([], [])
        self.timer = QTimer(self, interval=_LOOK_MS)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def _look(self) -> None:
        """A file that is still being written is left until the next look."""
        before, self._seen = self._seen, list(map(_version, self._registry.files))
        if self._loaded != self._seen == before:
            self._loaded = self._seen
            self._clear_notices()
            with self._messages.reporting():
                self._reload()

    def _reload(self) -> None:
        if faults := self._registry.reload():
            for fault in faults:
                self._messages.warn(fault)
            return
        record = self._first_record(self._awaited) if self._awaited else self._replayed_record()
        for plugin in self._registry.uninstalled:
            if plugin.id != record.line.rules.variant.id:
                self._store.put_away(plugin.id)
        self._solver.restart()
        self._game.switch_to(record, is_new=True)
        words, (kept, wanted) = tr("Reloaded"), self._replayed
        if wanted:
            words = tr("Reloaded. Moves replayed: {kept} of {all}")
        self._messages.say(words.format(kept=len(kept), all=len(wanted)))
        self._awaited = None

    def _first_record(self, launch: LaunchOptions) -> GameRecord:
        variant = launch.variant or self._registry.default_variant()
        rules = self._registry.rules(variant, launch.options, launch.modifiers)
        saved = self._store.resume(variant, self._registry)
        if saved and saved.line.rules.key == rules.key and launch.deal in (None, saved.line.deal):
            return saved
        return GameRecord.dealt(rules, launch.deal or random_deal_number())

    def _replayed_record(self) -> GameRecord:
        """Moves that one version refuses come back with the next, if none was made since."""
        old = self._game.own
        rules, deal = self._new_rules(old.line.rules), old.line.deal
        start = rules.deal(deal) if deal else read_board(str(old.line.start), rules)
        line, (kept, wanted) = Line(rules, start, deal), self._replayed
        wanted = wanted if _played(old.line) == kept else _played(old.line)
        for action, automatic in wanted:
            with suppress(IllegalMoveError):
                line.play(action, automatic)
        self._replayed = (_played(line), wanted)
        self._game.save()
        return replace(old, line=line, mark=None, notice="")

    def _new_rules(self, old: Rules) -> Rules:
        """With the options that were changed, where they are still on offer."""
        key, before = old.key, declared_options(*old.plugins)
        variant = key.variant
        if not self._registry.load(variant):  # Its id was edited.
            variant = self._registry.default_variant()
        modifiers = list(filter(self._registry.load, key.modifiers))
        now = declared_options(*self._registry.rules(variant, {}, modifiers).plugins)
        options = {
            name: value
            for name, value in key.options
            if value != before[name].default and name in now and value in now[name].choices
        }
        return self._registry.rules(variant, options, modifiers)


def echo(text: str) -> None:
    """Put a notice on standard error too, where an author's editor or terminal shows it."""
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)


def _played(line: Line) -> _Played:
    return [(turn.action, turn.automatic) for turn in line.turns[: line.cursor]]


def _version(file: Path) -> tuple[int, bytes] | None:
    """The time shows a save that changed nothing, and the bytes two saves within one tick."""
    with suppress(OSError):
        return file.stat().st_mtime_ns, file.read_bytes()
    return None
