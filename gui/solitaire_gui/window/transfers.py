"""Games going in and out of the window: files, the clipboard and drops."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from solitaire_core import InputError
from solitaire_core.formats.boards import write_board
from solitaire_core.formats.exports import write_game
from solitaire_core.plugins.added import is_game_file
from solitaire_core.values.language import tr
from solitaire_gui.dialogs.frame import ask
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.window.game_files import GameFile, GameFiles
from solitaire_gui.window.starter import Starter


@dataclass(eq=False, kw_only=True)
class Transfers:
    """Whatever comes in is read as a board or an exported game, and never run.

    A file that is named as a program is passed to `game_files`, which asks first.
    """

    game: CurrentGame
    starter: Starter
    game_files: GameFiles
    messages: Messages
    parent: QWidget

    def copy(self) -> None:
        """Put the board on the clipboard."""
        QGuiApplication.clipboard().setText(
            write_board(self.game.session.rules, self.game.session.state)
        )
        self.messages.say(tr("The board is copied as text, face-down cards included"))

    def paste(self) -> None:
        """Open what is on the clipboard."""
        self.take(QGuiApplication.clipboard().mimeData())

    def take(self, data: QMimeData | None) -> None:
        """Open a pasted or dropped file, or text."""
        urls = data.urls() if data else []
        if len(urls) > 1:
            raise InputError(tr("Open one file at a time"))
        if urls and not urls[0].isLocalFile():
            raise InputError(tr("Only a file on this computer can be opened"))
        if urls:
            self._open(Path(urls[0].toLocalFile()))
        elif data and data.text().strip():
            self.starter.open_text(data.text())
        else:
            raise InputError(tr("There is no text to read a board from"))

    def ask_to_open(self) -> None:
        """Let the player choose a file to open."""
        # Translators: filters for files. Keep the ";;" and what is in the brackets.
        kinds = tr("Games and boards (*.json *.txt *.board);;All files (*)")
        dialog = QFileDialog(self.parent, tr("Open a game or a board"), "", kinds)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        ask(dialog, self.messages, lambda: self._open(Path(dialog.selectedFiles()[0])))

    def ask_to_export(self) -> None:
        """Let the player choose where the game is written."""
        line = self.game.session.line
        dialog = QFileDialog(self.parent, tr("Export the game"), "", tr("Games (*.json)"))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        dialog.selectFile(f"{line.rules.variant.id}-{line.deal or 'board'}.solitaire.json")
        ask(dialog, self.messages, lambda: self._export(Path(dialog.selectedFiles()[0])))

    def _open(self, path: Path) -> None:
        if is_game_file(path):
            self.game_files.offer(GameFile.read(path))
        else:
            self.starter.open_file(path)

    def _export(self, file: Path) -> None:
        self.game.save()
        write_game(self.game.session.record, file)
        self.messages.say(tr("Exported to {file}").format(file=file))
