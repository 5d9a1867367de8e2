"""A variant's lessons, played on the table as a visit."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, partial

from PySide6.QtWidgets import QWidget

from solitaire_core import InputError, Lesson, PluginError, State
from solitaire_core.formats.boards import read_stored_board
from solitaire_core.play.lessons import Standing, standing
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.classes import lessons_of
from solitaire_core.rules.registry import Registry
from solitaire_core.values.words import tr
from solitaire_gui.dialogs.frame import ask
from solitaire_gui.dialogs.questions import LessonDialog
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.window.banner import Announcement, Button
from solitaire_gui.window.starter import Starter


@dataclass(eq=False)
class Lessons:
    """Those of the variant on the table."""

    _game: CurrentGame
    _registry: Registry
    _starter: Starter
    _preferences: Preferences
    _messages: Messages
    _parent: QWidget
    _standing: Callable[[State], Standing] = field(init=False)

    @property
    def on_offer(self) -> list[Lesson]:
        """The lessons, in their order."""
        return lessons_of(type(self._game.session.rules.variant))

    def choose(self) -> None:
        """Let the player choose one."""
        names = [lesson.name for lesson in self.on_offer]
        dialog = LessonDialog(self._game.session.rules.variant.name, names, self._parent)
        ask(dialog, self._messages, lambda: self.start(dialog.lessons.currentRow()))

    def start(self, index: int) -> None:
        """Put a lesson on the table."""
        lesson, variant = self.on_offer[index], type(self._game.session.rules.variant)
        rules = self._registry.rules(variant)
        try:
            line = Line(rules, read_stored_board(lesson.board, rules))
        except InputError as error:
            words = "The plugin {} has a faulty board in the lesson {!r}: {}"
            raise PluginError(words.format(variant.id, lesson.name, error)) from error
        self._game.lesson = index
        # It is a search, and the banner is chosen anew at every resize and after every animation.
        self._standing = cache(partial(standing, lesson, rules))
        self._game.switch_to(GameRecord(line, counted=True), visit=Visit.LESSON)

    def announcement(self) -> Announcement:
        """The task, or how it has gone."""
        session, lessons, index = self._game.session, self.on_offer, self._game.lesson
        lesson, following = lessons[index], index + 1
        leave: Button = (tr("Back to my game"), self._game.end_visit)
        again: Button = (tr("Start again"), partial(self.start, index))
        docked = partial(Announcement, large=False, docked=True)
        match self._standing(session.state):
            case Standing.FAILED:
                text = tr("The goal is out of reach now. Go back, and try another move.")
                return docked(tr("Not this way"), text, [again, leave], takes_focus=True)
            case Standing.SOLVED if following < len(lessons):
                text = tr("Next: {lesson}").format(lesson=lessons[following].name)
                buttons: list[Button] = [(tr("Next lesson"), partial(self.start, following)), leave]
                return docked(tr("Solved!"), text, buttons, takes_focus=True)
            case Standing.SOLVED:
                text = tr("That was the last lesson.")
                return docked(tr("Solved!"), text, [leave], takes_focus=True)
        return docked(f"{following}. {lesson.name}", lesson.text, [again, leave], suggests=False)
