"""Telling the player, before it happens, that something counts as help."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from solitaire_core.values.language import tr
from solitaire_gui.dialogs.frame import ask
from solitaire_gui.dialogs.questions import HelpDialog
from solitaire_gui.play.current_game import CurrentGame
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences


@dataclass(eq=False, kw_only=True)
class Consent:
    """Asks until the player asks it not to."""

    game: CurrentGame
    preferences: Preferences
    messages: Messages
    parent: QWidget

    def help_now(self, go_on: Callable[[], object]) -> None:
        """Do something that would mark the game on the table as helped."""
        if self.game.is_unhelped:
            self._ask(tr("This looks at the face-down cards, so the game counts as helped."), go_on)
        else:
            go_on()

    def toggle(self, setting: str) -> None:
        """Turn a switch over. That may bring on the standing verdict, which helps in every game."""
        changes: dict[str, Any] = {setting: not getattr(self.preferences.now, setting)}
        then = replace(self.preferences.now, **changes)
        go_on = partial(self.preferences.change, **changes)
        if then.show_verdict and not then.fair_play:
            self._ask(tr("While the verdict keeps showing, every game counts as helped."), go_on)
        else:
            go_on()

    def _ask(self, text: str, go_on: Callable[[], object]) -> None:
        if not self.preferences.now.ask_before_help:
            go_on()
            return
        dialog = HelpDialog(text, self.parent)

        def accepted() -> None:
            self.preferences.change(ask_before_help=not dialog.never_again.isChecked())
            go_on()

        ask(dialog, self.messages, accepted)
