"""A variant's lessons, played on the table as a visit. The first may be a newcomer's first game."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtWidgets import QWidget

from solitaire_core import Lesson
from solitaire_core.analysis.attempts import Attempt, Setback, Step
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.classes import lessons_of
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.values.language import local, tr
from solitaire_gui.dialogs.frame import ask
from solitaire_gui.play.current_game import CurrentGame, Visit
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.table.marks import Mark
from solitaire_gui.table.view import TableView
from solitaire_gui.window.banner import Announcement, Button
from solitaire_gui.window.starter import Starter

_docked = partial(Announcement, large=False, docked=True)


@dataclass(eq=False, kw_only=True)
class Lessons:
    """Those of the variant on the table."""

    game: CurrentGame
    registry: Registry
    starter: Starter
    preferences: Preferences
    messages: Messages
    parent: QWidget
    is_game_asked_for: bool
    _attempt: Attempt = field(init=False)

    @property
    def on_offer(self) -> list[Lesson]:
        """The lessons, in their order."""
        return lessons_of(type(self.game.session.rules.variant))

    @property
    def can_welcome(self) -> bool:
        """Whether there is a guided start to offer, to one who asked for no deal or file."""
        return not self.is_game_asked_for and any(lesson.steps for lesson in self.on_offer[:1])

    def choose(self) -> None:
        """Let the player choose one."""
        from solitaire_gui.dialogs.lessons import LessonDialog

        lessons, settings = self.on_offer, self.preferences.now
        done = [self._key(lesson) in settings.lessons_done for lesson in lessons]
        dialog = LessonDialog(self._default_rules(), lessons, done, settings, self.parent)
        ask(dialog, self.messages, lambda: self.start(dialog.lessons.currentRow()))

    def start(self, index: int) -> None:
        """Put a lesson on the table."""
        self._attempt = Attempt(self.on_offer[index], self._default_rules())
        self.game.lesson = index
        self.game.switch_to(GameRecord(self._attempt.line, counted=True), visit=Visit.LESSON)
        if self._attempt.lesson.steps:
            self.preferences.change(tip_seen=True)

    def follow(self, view: TableView) -> None:
        """After a change in a lesson, point at what its words name, or tick it."""
        attempt, state = self._attempt, self.game.session.state
        if (step := attempt.step) and step.action:
            # Lifting a card takes a hint away, and then the plain arrow under it remains.
            view.annotate([(Mark.PLAYED, step.action), (Mark.HINT, step.action)], [])
        elif setback := attempt.setback:
            cards = ((p.id, at, card) for p in state.piles for at, card in enumerate(state[p]))
            view.annotate([], [(pile, at) for pile, at, card in cards if card in setback.cards])
        elif attempt.is_solved:
            done = {*self.preferences.now.lessons_done, self._key(attempt.lesson)}
            self.preferences.change(lessons_done=tuple(sorted(done)))

    def welcome(self) -> Announcement:
        """The offer of the guided start."""
        decline = partial(self.preferences.change, tip_seen=True)
        heading = tr("New to {game}?").format(game=self.game.session.rules.variant.name)
        buttons = [(tr("Show me how"), partial(self.start, 0)), (tr("No, thanks"), decline)]
        return Announcement(
            heading,
            local(self.on_offer[0].text),
            buttons,
            large=False,
            takes_focus=True,
            dismiss=decline,
        )

    def announcement(self) -> Announcement:
        """The task, or how it has gone."""
        attempt = self._attempt
        if attempt.is_solved:
            return self._success()
        if step := attempt.step:
            return self._instruction(step)
        if setback := attempt.setback:
            return self._correction(setback)
        heading = tr("{number}. {name}").format(
            number=self.game.lesson + 1, name=attempt.lesson.name
        )
        again = (tr("Start again"), partial(self.start, self.game.lesson))
        return _docked(
            heading, local(attempt.lesson.text), [again, self._way_out()], suggests=False
        )

    def _instruction(self, step: Step) -> Announcement:
        heading = tr("Step {number} of {total}").format(number=step.number, total=step.total)
        if step.action:
            return _docked(heading, step.text, [self._way_out()], suggests=False)
        # Translators: a verb: send all the remaining cards home.
        finish = (tr("Finish"), self.game.session.finish)
        return _docked(heading, step.text, [finish, self._way_out()], takes_focus=True)

    def _correction(self, setback: Setback) -> Announcement:
        heading = tr("Not just yet") if self._attempt.lesson.steps else tr("Not this way")
        back = (tr("Take it back"), partial(self.game.session.go_to, setback.cursor))
        return _docked(heading, setback.text, [back, self._way_out()], takes_focus=True)

    def _success(self) -> Announcement:
        lesson, following = self._attempt.lesson, self.game.lesson + 1
        buttons: list[Button] = []
        text = tr("That was the last lesson.")
        if following < len(self.on_offer):
            buttons.append((tr("Next lesson"), partial(self.start, following)))
            text = tr("Next: {lesson}").format(lesson=self.on_offer[following].name)
        if lesson.deal and self._may_deal():
            buttons.insert(0, (tr("Play an easy deal"), partial(self.starter.deal, lesson.deal)))
        else:
            buttons.append((tr("Back to my game"), self.game.end_visit))
        return _docked(tr("Well done!"), local(lesson.point) or text, buttons, takes_focus=True)

    def _may_deal(self) -> bool:
        """Whether a deal would replace no game, and be under the rules that it was chosen for."""
        own = self.game.own
        is_alike = own.line.rules.key == self.game.session.rules.key
        return is_alike and not (own.is_in_progress or own.day)

    def _way_out(self) -> Button:
        words = tr("Skip the lesson") if self._attempt.lesson.steps else tr("Back to my game")
        return words, self.game.end_visit

    def _default_rules(self) -> Rules:
        return self.registry.rules(type(self.game.session.rules.variant))

    def _key(self, lesson: Lesson) -> str:
        return f"{self.game.session.rules.variant.id}/{lesson.name}"
