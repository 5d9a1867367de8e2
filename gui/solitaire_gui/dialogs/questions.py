"""Short questions: a deal's number, and whether to end a game or to take help."""

import re

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from solitaire_core.rules.dealing import LAST_DEAL
from solitaire_core.values.language import figure, tr
from solitaire_gui import widgets
from solitaire_gui.dialogs.frame import Dialog
from solitaire_gui.look import Tone, Type, set_tone


class ConfirmDialog(Dialog):
    """Says whether the game will count as a loss."""

    def __init__(self, game: str, is_loss: bool, parent: QWidget) -> None:
        super().__init__(tr("Replace the game?"), parent, tr("&Replace it"))
        question = tr("Replace your unfinished game of {game}?").format(game=game)
        self.body.addWidget(widgets.label(question, Type.HEADING))
        if is_loss:
            self.body.addWidget(widgets.label(tr("It counts as a loss. You can still review it.")))
        self.confirm.setFocus()


class ConcedeDialog(Dialog):
    """With Fair play, only a game that is over can be reviewed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(tr("End the game?"), parent, tr("&End it and review"))
        self.body.addWidget(widgets.label(tr("End this game?"), Type.HEADING))
        words = tr(
            "A review looks at the face-down cards. With Fair play, the game counts as a loss."
        )
        self.body.addWidget(widgets.label(words))
        self.confirm.setFocus()


class HelpDialog(Dialog):
    """Says why a game would be marked as helped, and what that means."""

    def __init__(self, reason: str, parent: QWidget) -> None:
        super().__init__(tr("Take help?"), parent, tr("&Go on"))
        self.never_again = QCheckBox(tr("&Do not ask again"))
        words = tr("A helped win sets no record and adds nothing to a streak. Hint is never help.")
        self.body.addWidget(widgets.label(reason, Type.HEADING))
        self.body.addWidget(widgets.label(words))
        self.body.addWidget(self.never_again)
        self.confirm.setFocus()


class DealNumberDialog(Dialog):
    """Takes any text, since a field that dropped a digit would deal the wrong game."""

    def __init__(self, current: int | None, parent: QWidget) -> None:
        super().__init__(tr("Choose a deal"), parent, tr("&Deal", context="button that deals"))
        self.field = QLineEdit(str(current or 1), maxLength=40)
        self.field.setAccessibleName(tr("Deal number"))
        self.field.selectAll()
        self.field.textChanged.connect(self._check)
        self._advice = widgets.label()
        self.body.addWidget(widgets.label(tr("A deal's number always gives the same cards.")))
        self.body.addWidget(self.field)
        self.body.addWidget(self._advice)
        self.field.setFocus()
        self._check()

    @property
    def number(self) -> int:
        """The number typed, with or without separators of thousands, or 0 if it is none."""
        text = self.field.text().strip().removeprefix("#")
        is_number = re.fullmatch(r"\d+|\d{1,3}([,.\s]\d{3})+", text)
        return int(re.sub(r"\D", "", text)) if is_number else 0

    def _check(self) -> None:
        is_valid = 1 <= self.number <= LAST_DEAL
        words = tr("From 1 to {last}") if is_valid else tr("Type a whole number from 1 to {last}")
        self._advice.setText(words.format(last=figure(LAST_DEAL, ",")))
        set_tone(self._advice, None if is_valid else Tone.BAD)
        self.confirm.setEnabled(is_valid)
