"""`--watch`: loading the plugin files again whenever one is saved."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from solitaire_core import Variant
from solitaire_core.formats.boards import read_stored_board
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.classes import declared_options
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.store import Store
from solitaire_core.values.language import tr
from solitaire_gui.advice.dealer import Dealer
from solitaire_gui.advice.solver_client import SolverClient
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.window.first_game import LaunchOptions, wished_game
from solitaire_gui.window.starter import Starter

# Looking at intervals also follows an editor that saves by replacing the file.
_LOOK_MS = 150


class PluginWatch(QObject):
    """`saved` waits for a dialog to close, since that holds the rules as they were."""

    saved = Signal()

    def __init__(self, files: Sequence[Path], parent: QObject) -> None:
        super().__init__(parent)
        self._files = files
        self._loaded = self._seen = list(map(_version, files))
        self.timer = QTimer(self, interval=_LOOK_MS)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def _look(self) -> None:
        """A file that is still being written is left until the next look."""
        before, self._seen = self._seen, list(map(_version, self._files))
        if self._loaded != self._seen == before and not QGuiApplication.modalWindow():
            self._loaded = self._seen
            self.saved.emit()


@dataclass(eq=False, kw_only=True)
class Reloader:
    """Carries the player's game over to the new rules. It replaces no other, and adds no result.

    After a fault the table stays as it was. `awaited` is a game to start once its file loads.
    """

    registry: Registry
    store: Store
    game: CurrentGame
    starter: Starter
    solver: SolverClient
    dealer: Dealer
    messages: Messages
    awaited: LaunchOptions | None
    _known_ids: list[str] = field(init=False)
    # The line as the player left it, and how the last reload left the game.
    _origin: tuple[Line, object] | None = field(init=False, default=None)

    def __post_init__(self) -> None:
        self._known_ids = self._variants_in_files()

    def reload(self) -> None:
        """Run the files again, and tell the player what came of it."""
        with self.messages.reporting():
            faults = self.registry.reload()
            for fault in faults:
                self.messages.warn(fault)
            if not faults:
                self._follow_files()

    def _follow_files(self) -> None:
        game, words = self.game, tr("Reloaded")
        game.save()
        self.store.put_away(lambda record: record is not game.own and self._is_outdated(record))
        if self._is_outdated(game.own):
            words = self._renew(game.own)
        elif self._is_outdated(game.session.record):
            game.end_visit()
        self.store.put_away(self._is_outdated)
        self._known_ids = self._variants_in_files()
        self.solver.restart()
        self.dealer.forget_deals()
        if self.awaited:
            self._open(self.awaited, game.own.line.rules.variant.id)
            self.awaited, words = None, tr("Reloaded")
        self.messages.say(words)

    def _variants_in_files(self) -> list[str]:
        return [plugin.id for plugin in self.registry.uninstalled if issubclass(plugin, Variant)]

    def _is_outdated(self, record: GameRecord) -> bool:
        return self.registry.is_outdated(record.line.rules)

    def _renew(self, own: GameRecord) -> str:
        """Put a game with the new rules on the table, and say which."""
        variant, ids = own.line.rules.variant, self._variants_in_files()
        if variant.id in self._known_ids and variant.id not in ids:
            return self._follow_id(own, [id for id in ids if id not in self._known_ids])
        if variant.id in ids and variant.id not in self._known_ids:
            # A file has taken an installed game's id, so none of this game's moves may be dropped.
            self.store.put_away(self._is_outdated)
            self._open(LaunchOptions(variant.id))
            return tr("Reloaded")
        return self._carry_over(own, variant.id)

    def _follow_id(self, own: GameRecord, new_ids: list[str]) -> str:
        """The game's id has left the files. A new one is taken for its edit, if that is free."""
        heir = new_ids[0] if new_ids else None
        # A daily challenge belongs to its game's calendar, so it stays with the old id.
        if heir and not own.day:
            saved = self.store.resume(heir, self.registry)
            if not (saved and saved.is_in_progress and saved.uid != own.uid):
                return self._carry_over(own, heir)
        self._open(LaunchOptions(heir))
        words = tr(
            'Reloaded. The file has no game "{id}" now, but its save is kept. This is {game}'
        )
        return words.format(id=own.line.rules.variant.id, game=self.game.session.rules.variant.name)

    def _open(self, launch: LaunchOptions, last: str | None = None) -> None:
        first = wished_game(launch, last, self.registry, self.store, self.messages.warn)
        self.game.switch_to(first.record)
        if first.waiting:
            self.starter.take_up(first.waiting)

    def _carry_over(self, own: GameRecord, variant_id: str) -> str:
        """What one version refuses comes back with the next, unless the player has gone on."""
        old = self._origin[0] if self._origin and self._origin[1] == _progress(own) else own.line
        rules = self._new_rules(old.rules, variant_id)
        start = rules.deal(old.deal) if old.deal else read_stored_board(str(old.start), rules)
        line = old.under(rules, start)
        record = replace(
            own,
            line=line,
            counted=own.counted or line.is_won,
            held=own.held.intersection(rules.pack),
            mark=own.mark and own.mark.under(rules, start),
            notice="",
        )
        self.game.switch_to(record, is_new=True)
        self._origin = (old, _progress(record))
        words = tr("Reloaded. Moves replayed: {kept} of {all}") if old.turns else tr("Reloaded")
        return words.format(kept=len(line.turns), all=len(old.turns))

    def _new_rules(self, old: Rules, variant_id: str) -> Rules:
        """With the modifiers, and the options that were changed, where they are still on offer."""
        key, before = old.key, declared_options(*old.plugins)
        modifiers = list(filter(self.registry.load, key.modifiers))
        now = declared_options(*self.registry.rules(variant_id, {}, modifiers).plugins)
        options = {
            name: value
            for name, value in key.options
            if value != before[name].default and name in now and value in now[name].choices
        }
        return self.registry.rules(variant_id, options, modifiers)


def _progress(record: GameRecord) -> object:
    """Unequal once the player has moved, undone or begun another game."""
    return record, list(record.line.turns), record.line.cursor


def echo(text: str) -> None:
    """Put a notice on standard error too, where an author's editor or terminal shows it."""
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)


def _version(file: Path) -> tuple[int, bytes] | None:
    """The time shows a save that changed nothing, and the bytes two saves within one tick."""
    with suppress(OSError):
        return file.stat().st_mtime_ns, file.read_bytes()
    return None
