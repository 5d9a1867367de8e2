"""One window's hold on the saved games and the results."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from io import FileIO
from pathlib import Path

from solitaire_core.formats.fields import Fields
from solitaire_core.play.record import GameRecord, new_uid
from solitaire_core.play.session import Session
from solitaire_core.plugins.classes import RulesKey
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.storage import games
from solitaire_core.storage.access import Access
from solitaire_core.storage.challenges import Challenges
from solitaire_core.storage.faults import Warn
from solitaire_core.storage.games import Glance, Listed, Series, Slot, restore_stored
from solitaire_core.storage.hindsight import Hindsight, forget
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
from solitaire_core.storage.writer import Statement
from solitaire_core.values import InputError, SolitaireError
from solitaire_core.values.language import tr, trn


class Store:
    """Saves games and counts results. A storage fault never raises: `warn` is told.

    Each game that the store resumes or begins stays claimed, against other windows, until
    `close`. `warn` is called only from within the store's own methods.
    """

    def __init__(self, folder: Path, warn: Warn, today: Callable[[], date] = date.today) -> None:
        self._warn = warn
        self._access = Access(folder, warn)
        self._ask = self._access.ask
        self.challenges = Challenges(self._access, today)
        self.hindsight = Hindsight(self._access)
        self._slots: dict[Series, Slot] = {}
        self._searched: set[Series] = set()
        self._endings: dict[str, Ending] = {}
        # The wins that were counted last, as a result and in a calendar, each with its cursor.
        self._last_win: tuple[GameRecord, int, Result] | None = None
        self._last_day_won: tuple[GameRecord, int] | None = None
        self._records_set: list[str] | None = None
        self._damaged = 0

    def resume(
        self, variant_id: str, registry: Registry, day: date | None = None
    ) -> GameRecord | None:
        """This window's game of a variant, or else a saved one that no other window has.

        With a `day` it is that day's challenge, which is saved apart.
        """
        series = Series(variant_id, day)
        slot = self._slots.get(series) or self._find(series, registry.rules_for)
        self._searched.add(series)
        return slot.record if slot else None

    def resume_challenge(self, variant_id: str, registry: Registry) -> GameRecord | None:
        """The variant's game that was saved last, if that is a challenge and is not won."""
        day = self._ask(partial(games.last_day, variant_id=variant_id), None)
        record = self.resume(variant_id, registry, day) if day else None
        return record if record and not record.line.is_won else None

    def begin(self, record: GameRecord) -> None:
        """Put a game in the place of this window's game of its series, which may be a loss."""
        if self._access.is_closed:
            return
        line, series = record.line, Series.of(record)
        record.counted |= line.rules.is_won(line.start) or bool(self._ended_text(record.uid))
        loss: list[Statement] = []
        if slot := self._slots.get(series) or self._find_unseen(series, line.rules):
            loss = self._leave(slot, record)
            slot.record = record
        else:
            slot = self._slots[series] = Slot(new_uid(), None, record, stored=False)
        self._write(slot, loss)

    def save(self, record: GameRecord) -> None:
        """Store whatever has changed, and count a win. A game that was replaced stays so."""
        slot = self._slots.get(Series.of(record))
        if slot is None:
            self.begin(record)
        elif slot.record is record:
            self._write(slot, [])

    def concede(self, record: GameRecord) -> None:
        """Count this window's game as lost now, unless it has had its result."""
        slot = self._slots.get(Series.of(record))
        if slot and slot.record is record and not record.counted:
            loss = self._count(record, won=False)
            # A challenge can still win its day, but only as a game that has been reviewed.
            record.helped |= bool(record.day)
            self._write(slot, loss)

    def results(self) -> list[Result]:
        """Every result of every window, oldest first."""
        unwritten = self._unwritten()
        stored, damaged = self._ask(read_results, (list[Result](), 0))
        if damaged > self._damaged:
            self._damaged = damaged
            words = trn(
                "Damaged results are left out: {count}",
                "Damaged results are left out: {count}",
                damaged,
            )
            self._warn(words.format(count=damaged))
        uids = {result.uid for result in stored}
        return stored + [each.result for uid, each in unwritten.items() if uid not in uids]

    def last_result(self) -> Result | None:
        """The newest result of any window."""
        unwritten = list(self._unwritten().values())
        return unwritten[-1].result if unwritten else self._ask(read_last_result, None)

    def forget(self, results: Iterable[Result]) -> None:
        """Delete results, with their games and reviews. Saves and calendars stay."""
        uids = {result.uid for result in results}
        self._endings = {uid: each for uid, each in self._endings.items() if uid not in uids}
        self._access.write(forget(uids))

    def feats(self, record: GameRecord, registry: Registry) -> list[str] | None:
        """What a won game has set, in words, or None unless this very win was counted last.

        A replay has the uid and the moves of its original, so only identity tells them apart.
        """
        win, found = (record, record.line.cursor), None
        if self._last_win and self._last_win[:2] == win:
            found = self._records_set_by(self._last_win[2], registry)
        if record.day and self._last_day_won == win:
            calendar = self.challenges.calendar(record.line.rules.key.variant)
            return [*calendar.feats(record.day), *(found or ())]
        return found

    def scored_results(self, registry: Registry) -> list[Result]:
        """The same, after working out the scores that an earlier release did not store."""
        results, none = self.results(), dict[str, int]()
        if scores := self._ask(lambda db: replayed_scores(db, results, registry), none):
            self._access.write([note_scores(scores)])
        return with_scores(results, scores)

    def win_counts(self) -> dict[str, tuple[int, int]]:
        """For each variant's id, the games won and the games played."""
        return self._ask(read_win_counts, {})

    def glances(self) -> dict[str, Glance]:
        """For each variant's id, its saved game in brief. The last played comes first."""
        return self._ask(games.glances, {})

    def put_away(self, is_outdated: Callable[[GameRecord], bool]) -> None:
        """Let go of such games, so that `resume` reads them again, under their new rules."""
        for series, slot in list(self._slots.items()):
            if is_outdated(slot.record):
                _release(self._slots.pop(series).lock)

    def ended_game(self, result: Result, registry: Registry) -> GameRecord:
        """A past game as it ended. It will add no result.

        Raises a SolitaireError if the game's plugins can no longer play it.
        """
        if not (game := self._ended_text(result.uid)):
            raise InputError(tr("That game is no longer stored"))
        fields = Fields.parse(game)
        return replace(restore_stored(fields, registry.rules_for(fields.key())), counted=True)

    def replay(self, result: Result, registry: Registry) -> GameRecord:
        """A past game at its start, with its moves ready for Redo."""
        line = self.ended_game(result, registry).line
        line.cursor, line.undos, line.jumped_from = 0, 0, None
        return GameRecord(line, result.uid, counted=True)

    def close(self) -> None:
        """Finish writing, and free the games for other windows."""
        self._access.close()
        while self._slots:
            _release(self._slots.popitem()[1].lock)

    def _records_set_by(self, win: Result, registry: Registry) -> list[str]:
        if self._records_set is None:
            unwritten = [each.result for each in self._unwritten().values()]
            stored = self._ask(lambda connection: read_rivals(connection, win, registry), Tally())
            others = [result for result in unwritten if result.key == win.key and result is not win]
            self._records_set = feats([*others, win], stored)
        return self._records_set

    def _ended_text(self, uid: str) -> str | None:
        ending = self._unwritten().get(uid)
        return ending.game if ending else self._ask(partial(read_ended_game, uid=uid), None)

    def _unwritten(self) -> dict[str, Ending]:
        """This window's results that a lock or a full disk has kept out of the database so far.

        One that has been written is no longer looked for there: any window may have deleted it.
        """
        self._endings = {
            uid: ending
            for uid, ending in self._endings.items()
            if self._access.is_behind and not self._ask(partial(read_ended_game, uid=uid), None)
        }
        return self._endings

    def _find(self, series: Series, rules_for: Callable[[RulesKey], Rules]) -> Slot | None:
        """Claim the first free game that loads. The others are left as they are."""
        listing: list[Listed] = self._ask(lambda db: games.list_slots(db, series), [])
        for listed in listing:
            lock = self._access.lock(listed.name)
            if self._access.is_on_disk and not lock:
                continue
            try:
                if record := self._load(listed.name, rules_for):
                    if record.notice:
                        self._warn(record.notice)
                    self._slots[series] = Slot(listed.name, lock, record, stored=True)
                    return self._slots[series]
            except SolitaireError as error:
                self._explain(listed, series.variant, error)
            _release(lock)
        return None

    def _find_unseen(self, series: Series, rules: Rules) -> Slot | None:
        """The game that a window which starts with a deal of its own would have resumed."""

        def rules_for(key: RulesKey) -> Rules:
            return rules if key == rules.key else Registry(classes=rules.plugins).rules_for(key)

        # A game that was freed after this window looked is another window's, and is not lost.
        return None if series in self._searched else self._find(series, rules_for)

    def _load(self, name: str, rules_for: Callable[[RulesKey], Rules]) -> GameRecord | None:
        fields = self._ask(lambda connection: games.read_slot(connection, name), None)
        return restore_stored(fields, rules_for(fields.key())) if fields else None

    def _explain(self, listed: Listed, variant_id: str, error: SolitaireError) -> None:
        text = games.unplayable(variant_id, error)
        if ascii(text) != listed.explained:
            self._warn(text)
            self._access.write([games.note_explained(listed.name, text)])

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
        slot.lock = slot.lock or self._access.lock(slot.name)
        record = slot.record
        if self.challenges.is_first_win(record):
            self._last_day_won = (record, record.line.cursor)
        counting = [*self._count_win(record), *self.challenges.changes(record)]
        self._access.write([*before, *counting, *slot.changes()])

    def _count_win(self, record: GameRecord) -> list[Statement]:
        if record.counted or not record.line.is_won:
            return []
        counting = self._count(record, won=True)
        self._last_win = (record, record.line.cursor, self._endings[record.uid].result)
        self._records_set = None
        return counting

    def _count(self, record: GameRecord, *, won: bool) -> list[Statement]:
        record.counted = True
        self._endings[record.uid] = ending = Ending.of(record, won=won)
        return [ending.statement()]


def _release(lock: FileIO | None) -> None:
    if lock:
        lock.close()
