"""A game's file on its way in, past the player's consent and a check, or out to a friend."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from solitaire_core import InputError, SolitaireError
from solitaire_core.formats.files import MEGABYTE, naming, writing
from solitaire_core.plugins.added import is_game_file, plain_name
from solitaire_core.values.language import tr
from solitaire_gui.dialogs import adding
from solitaire_gui.dialogs.frame import ask, present
from solitaire_gui.play.messages import Messages
from solitaire_gui.window.added_games import AddedGames, names, refuse_installed


class GameFile(NamedTuple):
    """It is read once, so that what is checked and copied is what the player agreed to."""

    path: Path
    source: bytes

    @classmethod
    def read(cls, path: Path) -> "GameFile":
        """An InputError names the file and the cause."""
        with naming(path):
            if not is_game_file(path):
                raise InputError(tr("Only a file whose name ends in .py can be added as a game"))
            with path.open("rb") as file:
                source = file.read(MEGABYTE + 1)
            if len(source) > MEGABYTE:
                raise InputError(tr("This is larger than 1 MB, the limit for a game's file"))
        return cls(path.absolute(), source)


@dataclass(eq=False, kw_only=True)
class GameFiles:
    """A question may open `over` the gallery, which closes once the player has answered yes."""

    added: AddedGames
    messages: Messages
    parent: QWidget

    def ask_to_add(self, over: QDialog | None = None) -> None:
        """Let the player choose a game's file."""
        dialog = QFileDialog(over or self.parent, tr("Add a game"), "", adding.file_kinds())
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        self._ask(dialog, over, lambda: self.offer(GameFile.read(Path(dialog.selectedFiles()[0]))))

    def offer(self, file: GameFile) -> None:
        """Ask whether a file may run, unless it is among the added ones already."""
        if known := self.added.file_with(file.source):
            self.added.play(known)
        else:
            dialog = adding.TrustDialog(file.path, self.parent)
            ask(dialog, self.messages, partial(self._check, file))

    def ask_to_remove(self, file: Path, over: QDialog) -> None:
        """Say what removing an added file does, and then do it."""
        games, removed = names(self.added.games_in(file)), self.added.folder.removed
        self._ask(adding.RemoveDialog(games, removed, over), over, partial(self.added.remove, file))

    def ask_to_copy(self, file: Path, over: QDialog) -> None:
        """Let the player choose where a copy of an added file is written."""
        dialog = adding.saving_dialog(file.name, over)
        self._ask(dialog, over, lambda: self._copy(file, Path(dialog.selectedFiles()[0])))

    def _ask(self, dialog: QDialog, over: QDialog | None, go_on: Callable[[], None]) -> None:
        if over:
            dialog.accepted.connect(over.reject)
            # When two dialogs close at once, a window manager may give the keys to neither.
            dialog.accepted.connect(self.parent.activateWindow)
        ask(dialog, self.messages, go_on)

    def _copy(self, file: Path, target: Path) -> None:
        source = GameFile.read(file).source
        with writing(target):
            target.write_bytes(source)
        words = tr("Saved as {file}. A friend can play it by choosing Add a game")
        self.messages.say(words.format(file=target))

    def _check(self, file: GameFile) -> None:
        dialog = adding.TrialDialog(file.path.name, self.parent)
        ask(dialog, self.messages, lambda: self._judge(file, dialog.outcome))
        dialog.start(plain_name(file.path.name), file.source)

    def _judge(self, file: GameFile, outcome: adding.Outcome) -> None:
        ids = [*outcome.games, *outcome.modifiers]
        try:
            refuse_installed(ids)
        except InputError as error:
            self._refuse(file, tr("{fault} Its maker can give it another.").format(fault=error))
            return
        if reason := _reason_to_refuse(outcome):
            self._refuse(file, reason, outcome.faults)
        elif not (holders := self.added.holders(ids)):
            self._add(file, [])
        elif known := self.added.file_with(file.source):
            self.added.play(known)
        else:
            old = [game for holder in holders for game in self.added.games_in(holder)]
            old_names = names(old) or ", ".join(holder.name for holder in holders)
            new_names, removed = ", ".join(outcome.games.values()), self.added.folder.removed
            dialog = adding.ReplaceDialog(old_names, new_names, removed, self.parent)
            ask(dialog, self.messages, partial(self._add, file, holders))

    def _add(self, file: GameFile, replaced: Sequence[Path]) -> None:
        try:
            self.added.add(plain_name(file.path.name), file.source, replaced)
        except SolitaireError as error:
            self._refuse(file, str(error))

    def _refuse(self, file: GameFile, reason: str, details: Sequence[str] = ()) -> None:
        present(adding.RefusalDialog(file.path.name, reason, details, self.parent))


def _reason_to_refuse(outcome: adding.Outcome) -> str | None:
    if outcome.games and outcome.faults:
        return tr("The check found mistakes in its rules, so it would not play properly.")
    if outcome.faults:
        return tr("It is not a game for this program, or it has a mistake and cannot start.")
    if outcome.games:
        return None
    if outcome.modifiers:
        words = tr("It holds no game, only a change to the rules of other games: {changes}.")
        return words.format(changes=", ".join(outcome.modifiers.values()))
    return tr("It stopped before the check was over, so it might close this window too.")
