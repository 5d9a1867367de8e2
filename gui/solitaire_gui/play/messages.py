"""All that the game tells the player."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from solitaire_core import IllegalMoveError, SolitaireError, pack
from solitaire_core.play.line import Line
from solitaire_core.play.narration import narrate
from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.values.language import tr
from solitaire_core.values.words import card_name, symbol
from solitaire_gui.look import Tone

_CARDS = {symbol(card): card for card in pack()}


class Remark(NamedTuple):
    """A hint, a refusal or a verdict, which shows on the table under the icon of that `kind`."""

    kind: str
    tone: Tone
    heading: str
    text: str = ""


class Messages(QObject):
    """`said` is for the status line, `remarked` for the table, `announced` for a screen reader,
    and `warned` for a notice.

    `text` is what was said or remarked last. `noted` gives the `note`, which stays in the status
    line until it is empty.
    """

    said = Signal(str)
    remarked = Signal(object)
    announced = Signal(str)
    warned = Signal(str)
    noted = Signal(str)

    text = note = ""
    _is_busy = False

    def tell_change(self, line: Line, change: Change) -> None:
        """Put what has happened in words, in place of what was said about the last position."""
        words = tr("Restarted. Until your next move, Undo takes you back to where you were")
        self.say(words if change.kind is ChangeKind.RESTART else "")
        self.announce(narrate(line, change))

    def tell_compiling(self, is_compiling: bool) -> None:
        """Explain why the solver is slow to answer, for as long as it is."""
        text = tr("Preparing the solver for its first use…") if is_compiling else ""
        self.note = text
        self.noted.emit(text)
        self.announce(text)

    def say_busy(self, text: str) -> None:
        """Tell the player what is being worked on."""
        self.say(text)
        self._is_busy = True

    def end_busy(self) -> None:
        """Take that back, unless something else has been said since."""
        if self._is_busy:
            self.say("")

    def say(self, text: str, *, aloud: bool = True) -> None:
        """Tell the player something about this position."""
        self.text, self._is_busy = text, False
        self.said.emit(text)
        self.announce(text if aloud else "")

    def remark(self, remark: Remark, in_one_line: str = "") -> None:
        """Say something on the table, where the player is looking."""
        self.say("")
        self.text = in_one_line or f"{remark.heading} {remark.text}".strip()
        self.remarked.emit(remark)
        self.announce(self.text)

    def announce(self, text: str) -> None:
        """Tell a screen reader what other players can see."""
        if text:
            self.announced.emit(re.sub("|".join(_CARDS), lambda m: card_name(_CARDS[m[0]]), text))

    def warn(self, text: str) -> None:
        """Report a fault, in a notice that stays until it is dismissed."""
        self.warned.emit(text)
        self.announce(text)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Tell the player of a refusal or a fault. In a Qt slot it would only be printed."""
        try:
            yield
        except IllegalMoveError as error:
            self.remark(Remark("refusal", Tone.BAD, "", str(error)))
        except SolitaireError as error:
            self.warn(str(error))
