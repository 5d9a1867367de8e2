"""Putting games into the player's folder and taking them out, with the table kept in step."""

import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from solitaire_core import InputError, PluginError, Variant
from solitaire_core.formats.files import replace_text, writing
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.added import AddedFolder
from solitaire_core.plugins.discovery import installed_ids
from solitaire_core.rules.dealing import random_deal_number
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.store import Store
from solitaire_core.values.language import local, tr
from solitaire_gui.advice.dealer import Dealer
from solitaire_gui.advice.solver_client import SolverClient
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages
from solitaire_gui.window.first_game import LaunchOptions, wished_game
from solitaire_gui.window.starter import Starter

_TOLD = ".told.json"


@dataclass(eq=False, kw_only=True)
class AddedGames:
    """Asks nothing. No file, save or result is ever deleted."""

    folder: AddedFolder
    registry: Registry
    store: Store
    game: CurrentGame
    starter: Starter
    solver: SolverClient
    dealer: Dealer
    messages: Messages

    def file_of(self, variant: type[Variant]) -> Path | None:
        """The file of an added game. None for any other."""
        return self.registry.added_file(variant.id)

    def games_in(self, file: Path) -> list[type[Variant]]:
        """The games that an added file defines."""
        contents = self.registry.added.get(file)
        plugins = contents.plugins if contents else []
        return [plugin for plugin in plugins if issubclass(plugin, Variant)]

    def has_own_file(self, variant: type[Variant]) -> bool:
        """Whether this is an added game that could be replaced with no other plugin lost."""
        file = self.file_of(variant)
        return file is not None and self.registry.added[file].plugins == [variant]

    def holders(self, ids: Collection[str]) -> list[Path]:
        """The added files that use any of these ids. Another window may have changed them."""
        before = self.registry.added
        self.registry.follow_folder()
        if self.registry.added != before:
            self._follow_registry()
        files = self.registry.added.items()
        return [file for file, each in files if any(one.id in ids for one in each.plugins)]

    def file_with(self, source: bytes) -> Path | None:
        """The added file that has these very bytes, if its games are on offer."""
        same = (file for file, found in self.folder.contents().items() if found == source)
        return next((file for file in same if any(map(self.file_of, self.games_in(file)))), None)

    def install(self, name: str, source: bytes, ids: Collection[str]) -> None:
        """Add and play a file that this program wrote, in place of those that use these ids."""
        replaced = self.holders(ids)
        if known := self.file_with(source):
            self.play(known)
        else:
            self.add(name, source, replaced)

    def add(self, name: str, source: bytes, replaced: Sequence[Path]) -> None:
        """Add a file that is known to be sound, and put its first game on the table."""
        namesake = self.registry.added.get(path := self.folder.path / name)
        if namesake and not namesake.plugins and path not in replaced:
            replaced = [*replaced, path]  # It is broken, and this is most likely its repair.
        idle = self._idle_games(replaced)
        with writing(self.folder.path):
            file = self.folder.add(name, source, replaced)
        self.registry.follow_folder()
        if not (games := self.games_in(file)):
            problems = self.registry.added[file].problems
            self.remove(file)
            raise PluginError(" ".join(problems) or tr("The file holds no game."))
        self._follow_registry(games[0].id, idle.intersection(game.id for game in games))
        words = tr("Added to your games: {games}")
        if replaced:
            words = tr("Added to your games: {games}. The file that it replaces is in {folder}")
        self.messages.say(words.format(games=names(games), folder=self.folder.removed))

    def play(self, file: Path) -> None:
        """Put the first game of an added file on the table."""
        games = self.games_in(file)
        self.starter.switch(games[0].id)
        self.messages.say(tr("Already among your games: {games}").format(games=names(games)))

    def remove(self, file: Path) -> None:
        """Move a file out of the way, and leave its games if one is on the table."""
        games = self.games_in(file)
        with writing(self.folder.path), suppress(FileNotFoundError):
            self.folder.remove(file)
        self.registry.follow_folder()
        self._follow_registry()
        words = tr("Removed: {games}. The file is now in {folder}")
        self.messages.say(words.format(games=names(games), folder=self.folder.removed))

    def tell_problems(self) -> None:
        """Name each broken file, unless an earlier start has."""
        problems, record = self.registry.added_problems, self.folder.path / _TOLD
        told = ""
        with suppress(OSError):
            told = record.read_text(errors="replace")
        for problem in problems:
            if json.dumps(problem) not in told:
                self.messages.warn(tr("An added game is left out. {fault}").format(fault=problem))
        if json.dumps(problems) != (told or "[]"):
            with suppress(OSError):
                replace_text(record, json.dumps(problems))

    def _idle_games(self, files: Sequence[Path]) -> set[str]:
        """The ids of the games in these files whose saves are unplayed or won."""
        ids = [game.id for file in files for game in self.games_in(file) if self.file_of(game)]
        saves = {id: self.store.resume(id, self.registry) for id in ids}
        return {id for id, save in saves.items() if save and not save.is_in_progress}

    def _follow_registry(self, wanted: str | None = None, idle: Collection[str] = ()) -> None:
        """Let go of the games whose rules have changed or gone, and play the `wanted` one.

        The `idle` ones are dealt anew, since nobody wants an unplayed deal of an earlier version.
        """
        game = self.game
        must_leave = self._is_outdated(game.own)
        if must_leave:
            # A visit is not saved, so the old game cannot come back as a second save.
            game.switch_to(game.own, visit=Visit.REPLAY)
        elif self._is_outdated(game.session.record):
            game.end_visit()
        for id in idle:
            self.store.begin(GameRecord.dealt(self.registry.rules(id), random_deal_number()))
        # The new deals too, so that a save which only this version can play comes before them.
        self.store.put_away(lambda r: self._is_outdated(r) or r.line.rules.key.variant in idle)
        self.solver.restart()
        self.dealer.forget_deals()
        if wanted or must_leave:
            self._open(wanted)
        self.tell_problems()

    def _is_outdated(self, record: GameRecord) -> bool:
        return self.registry.is_outdated(record.line.rules)

    def _open(self, wanted: str | None) -> None:
        played = (self.game.own.line.rules.variant.id, *self.store.glances())
        last = next((id for id in played if id in self.registry), None)
        first = wished_game(
            LaunchOptions(wanted), last, self.registry, self.store, self.messages.warn
        )
        self.game.switch_to(first.record)
        if first.is_random and self.dealer.is_choosy:
            self.starter.deal_next(first.record.line.rules)


def names(games: Sequence[type[Variant]]) -> str:
    """Such as "Cruel, Nestor"."""
    return ", ".join(local(game.name) for game in games)


def refuse_installed(ids: Collection[str]) -> None:
    """Saves and results go by a game's id, so two games cannot share one."""
    if taken := installed_ids().intersection(ids):
        words = tr('The short name (id) "{id}" belongs to a game that is installed already.')
        raise InputError(words.format(id=min(taken)))
