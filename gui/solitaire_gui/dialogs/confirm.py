"""The question before a game in progress is replaced."""

from PySide6.QtWidgets import QWidget

from solitaire_core.values.words import tr
from solitaire_gui import plain
from solitaire_gui.dialogs.frame import Dialog


class ConfirmDialog(Dialog):
    """Says whether the game will count as a loss."""

    def __init__(self, game: str, is_loss: bool, parent: QWidget) -> None:
        super().__init__(tr("Replace the game?"), parent, tr("&Replace it"))
        question = tr("Replace your unfinished game of {game}?").format(game=game)
        self.body.addWidget(plain.label(question, size=1.15, bold=True))
        if is_loss:
            self.body.addWidget(plain.label(tr("It counts as a loss. Statistics can replay it.")))
        self.confirm.setFocus()
