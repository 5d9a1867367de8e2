"""One window's hold on the saved games and the results."""

import sqlite3
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from io import FileIO
from pathlib import Path
from typing import TypeVar

from solitaire_core.formats.exports import restore
from solitaire_core.formats.fields import Fields
from solitaire_core.play.record import GameRecord, new_uid
from solitaire_core.play.session import Session
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage import database, games
from solitaire_core.storage.database import STORAGE_FAULTS
from solitaire_core.storage.faults import NewerVersionError, Presence, Warn, alarm_for
from solitaire_core.storage.folder import claim
from solitaire_core.storage.games import Glance, Listed, Slot
from solitaire_core.storage.results import (
    Ending,
    note_scores,
    read_ended_game,
    read_last_result,
    read_results,
    read_rivals,
    read_win_counts,
    replayed_scores,
    with_scores,
)
from solitaire_core.storage.statistics import Result, Tally, feats
from solitaire_core.storage.writer import Statement, Writer
from solitaire_core.values import InputError, SolitaireError
from solitaire_core.values.words import tr

T = TypeVar("T")


class Store:
    """Saves games and counts results. A storage fault never raises: `warn` is told.

    Each game that the store resumes or begins stays claimed, against other windows, until
    `close`. `warn` is called only from within the store's own methods.
    """

    def __init__(self, folder: Path, warn: Warn) -> None:
        self._folder = folder
        self._warn = warn
        self._alarm = alarm_for(folder, warn)
        self._slots: dict[str, Slot] = {}
        self._searched: set[str] = set()
        self._endings: dict[str, Ending] = {}
        self._last_win: tuple[GameRecord, int] | None = None
        self._feats: list[str] | None = None
        self._damaged = 0
        self._closed = False
        connection = self._open()
        self._on_disk = connection is not None
        path = folder / database.FILE_NAME if connection else None
        self._writer = Writer(connection or database.in_memory(folder), path, self._alarm)
        self._presence = Presence([path, Path(f"{path}-wal")] if path else [], warn)

    def resume(self, variant_id: str, registry: Registry) -> GameRecord | None:
        """This window's game of a variant, or else a saved one that no other window has."""
        slot = self._slots.get(variant_id) or self._find(variant_id, registry.rules_for)
        self._searched.add(variant_id)
        return slot.record if slot else None

    def begin(self, record: GameRecord) -> None:
        """Put a game in the place of this window's game of its variant, which may be a loss."""
        if self._closed:
            return
        line = record.line
        record.counted |= line.rules.is_won(line.start) or bool(self._ended_text(record.uid))
        variant_id = line.rules.key.variant
        loss: list[Statement] = []
        if slot := self._slots.get(variant_id) or self._find_unseen(line.rules):
            loss = self._leave(slot, record)
            slot.record = record
        else:
            name = new_uid()
            slot = self._slots[variant_id] = Slot(name, None, record, stored=False)
        self._write(slot, loss)

    def save(self, record: GameRecord) -> None:
        """Store whatever has changed, and count a win. A game that was replaced stays so."""
        slot = self._slots.get(record.line.rules.key.variant)
        if slot is None:
            self.begin(record)
        elif slot.record is record:
            self._write(slot, [])

    def concede(self, record: GameRecord) -> None:
        """Count this window's game as lost now, unless it has had its result."""
        slot = self._slots.get(record.line.rules.key.variant)
        if slot and slot.record is record and not record.counted:
            self._write(slot, self._count(record, won=False))

    def results(self) -> list[Result]:
        """Every result of every window, oldest first."""
        stored, damaged = self._ask(read_results, (list[Result](), 0))
        if damaged > self._damaged:
            self._damaged = damaged
            self._warn(tr("Damaged results are left out: {count}").format(count=damaged))
        uids = {result.uid for result in stored}
        return stored + [each.result for uid, each in self._endings.items() if uid not in uids]

    def last_result(self) -> Result | None:
        """The newest result of any window."""
        unwritten = self._unwritten_results()
        return unwritten[-1] if unwritten else self._ask(read_last_result, None)

    def feats(self, record: GameRecord, registry: Registry) -> list[str] | None:
        """What a won game has set, in words, or None unless this very win was counted last.

        A replay has the uid and the moves of its original, so only identity tells them apart.
        """
        if self._last_win != (record, record.line.cursor):
            return None
        if self._feats is None:
            win = self._endings[record.uid].result
            stored = self._ask(lambda connection: read_rivals(connection, win, registry), Tally())
            others = [r for r in self._unwritten_results() if r.key == win.key and r is not win]
            self._feats = feats([*others, win], stored)
        return self._feats

    def scored_results(self, registry: Registry) -> list[Result]:
        """The same, after working out the scores that an earlier release did not store."""
        results, none = self.results(), dict[str, int]()
        if scores := self._ask(lambda db: replayed_scores(db, results, registry), none):
            self._writer.write([note_scores(scores)])
        return with_scores(results, scores)

    def win_counts(self) -> dict[str, tuple[int, int]]:
        """For each variant's id, the games won and the games played."""
        return self._ask(read_win_counts, {})

    def glances(self) -> dict[str, Glance]:
        """For each variant's id, its saved game in brief. The last played comes first."""
        return self._ask(games.glances, {})

    def put_away(self, is_outdated: Callable[[GameRecord], bool]) -> None:
        """Let go of such games, so that `resume` reads them again, under their new rules."""
        for variant_id, slot in list(self._slots.items()):
            if is_outdated(slot.record):
                _release(self._slots.pop(variant_id).lock)

    def ended_game(self, result: Result, registry: Registry) -> GameRecord:
        """A past game as it ended. It will add no result.

        Raises a SolitaireError if the game's plugins can no longer play it.
        """
        if not (game := self._ended_text(result.uid)):
            raise InputError(tr("That game is no longer stored"))
        fields = Fields.parse(game)
        return replace(restore(fields, registry.rules_for(fields.key())), counted=True)

    def replay(self, result: Result, registry: Registry) -> GameRecord:
        """A past game at its start, with its moves ready for Redo."""
        line = self.ended_game(result, registry).line
        line.cursor, line.undos, line.jumped_from = 0, 0, None
        return GameRecord(line, result.uid, counted=True)

    def close(self) -> None:
        """Finish writing, and free the games for other windows."""
        if not self._closed:
            self._closed = True
            self._writer.close()
            while self._slots:
                _release(self._slots.popitem()[1].lock)

    def _open(self) -> sqlite3.Connection | None:
        try:
            return database.open_for_writing(self._folder, self._warn)
        except NewerVersionError:
            text = tr(
                "{file} is from a newer version of the program, and is kept as it is. "
                "You can play, but games and results will not be saved."
            )
            self._warn(text.format(file=self._folder / database.FILE_NAME))
        except STORAGE_FAULTS as error:
            self._alarm.sound(error)
        return None

    def _ask(self, query: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        if self._closed:
            return otherwise
        try:
            with self._writer.reading() as connection:
                return query(connection)
        except sqlite3.Error as error:
            self._alarm.sound(error)
            return otherwise

    def _ended_text(self, uid: str) -> str | None:
        stored = self._ask(lambda connection: read_ended_game(connection, uid), None)
        return stored or (self._endings[uid].game if uid in self._endings else None)

    def _unwritten_results(self) -> list[Result]:
        """Those of this window that a lock or a full disk has kept out of the database so far."""
        endings = self._endings.items()
        return [
            e.result for uid, e in endings if not self._ask(partial(read_ended_game, uid=uid), None)
        ]

    def _lock(self, name: str) -> FileIO | None:
        try:
            return claim(self._folder, name) if self._on_disk else None
        except OSError as error:
            self._alarm.sound(error)
            return None

    def _find(self, variant_id: str, rules_for: Callable[[RulesKey], Rules]) -> Slot | None:
        """Claim the first free game that loads. The others are left as they are."""
        listing: list[Listed] = self._ask(lambda db: games.list_slots(db, variant_id), [])
        for listed in listing:
            lock = self._lock(listed.name)
            if self._on_disk and not lock:
                continue
            try:
                if record := self._load(listed.name, rules_for):
                    if record.notice:
                        self._warn(record.notice)
                    self._slots[variant_id] = Slot(listed.name, lock, record, stored=True)
                    return self._slots[variant_id]
            except SolitaireError as error:
                self._explain(listed, variant_id, error)
            _release(lock)
        return None

    def _find_unseen(self, rules: Rules) -> Slot | None:
        """The game that a window which starts with a deal of its own would have resumed."""

        def rules_for(key: RulesKey) -> Rules:
            return rules if key == rules.key else Registry(classes=rules.plugins).rules_for(key)

        # A game that was freed after this window looked is another window's, and is not lost.
        if rules.key.variant in self._searched:
            return None
        return self._find(rules.key.variant, rules_for)

    def _load(self, name: str, rules_for: Callable[[RulesKey], Rules]) -> GameRecord | None:
        fields = self._ask(lambda connection: games.read_slot(connection, name), None)
        return restore(fields, rules_for(fields.key())) if fields else None

    def _explain(self, listed: Listed, variant_id: str, error: SolitaireError) -> None:
        text = games.unplayable(variant_id, error)
        if ascii(text) != listed.explained:
            self._warn(text)
            self._writer.write([games.note_explained(listed.name, text)])

    def _leave(self, slot: Slot, successor: GameRecord) -> list[Statement]:
        """The result, if there is one, of the game that is being replaced."""
        old = slot.record
        if old.uid == successor.uid:
            # An earlier export of the same game does not wash off the help taken since.
            successor.helped |= old.helped
            successor.hints = max(successor.hints, old.hints)
            successor.hinted |= old.hinted
            successor.started |= old.started
            successor.counted |= old.counted
            return []
        if old.is_as_good_as_won:
            Session(old).finish()
        if win := self._count_win(old):
            return win
        if not old.is_lost_to(successor):
            return []
        if self._ask(lambda connection: games.is_also_elsewhere(connection, slot), False):
            return []
        return self._count(old, won=False)

    def _write(self, slot: Slot, before: list[Statement]) -> None:
        slot.lock = slot.lock or self._lock(slot.name)
        self._writer.write([*before, *self._count_win(slot.record), *slot.changes()])
        self._presence.check()

    def _count_win(self, record: GameRecord) -> list[Statement]:
        if record.counted or not record.line.is_won:
            return []
        self._last_win, self._feats = (record, record.line.cursor), None
        return self._count(record, won=True)

    def _count(self, record: GameRecord, *, won: bool) -> list[Statement]:
        record.counted = True
        self._endings[record.uid] = ending = Ending.of(record, won=won)
        return [ending.statement()]


def _release(lock: FileIO | None) -> None:
    if lock:
        lock.close()
