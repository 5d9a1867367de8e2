"""Which banner the state of play calls for."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout

from solitaire_core import Kind
from solitaire_core.play.session import Change, ChangeKind
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.store import Store
from solitaire_core.values.language import tr
from solitaire_core.values.words import clock_text
from solitaire_gui.advice.dealer import Dealer
from solitaire_gui.advice.demonstration import Demonstration
from solitaire_gui.play.current_game import Visit
from solitaire_gui.play.messages import Messages
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.table.view import TableView
from solitaire_gui.window.banner import Announcement, Banner, Button
from solitaire_gui.window.lessons import Lessons

# A greeting comes after the cards, where it catches the eye and holds up no frame of theirs.
_GREETING_MS = 400


class Announcer(QObject):
    """Announces a pause, a wait, a solution, a visit, a win, a dead end, a greeting and Finish.

    A docked banner goes at the foot of `column`.
    """

    def __init__(
        self,
        view: TableView,
        column: QBoxLayout,
        commands: Mapping[str, QAction],
        store: Store,
        registry: Registry,
        lessons: Lessons,
        dealer: Dealer,
        demonstration: Demonstration,
        preferences: Preferences,
        messages: Messages,
    ) -> None:
        super().__init__(view)
        self._view, self._game, self._session = view, view.game, view.session
        self._column, self._commands = column, commands
        self._store, self._registry, self._lessons = store, registry, lessons
        self._dealer, self._demonstration = dealer, demonstration
        self._preferences, self._messages = preferences, messages
        self._banners: dict[bool, Banner] = {}
        self._announcement: Announcement | None = None
        self._could_finish = self._is_dead_end_dismissed = False
        self._greeting_delay = QTimer(self, singleShot=True, interval=_GREETING_MS)
        self._greeting_delay.timeout.connect(self._refresh)
        self._greeting_delay.start()
        view.game.changed.connect(self._follow_game)
        view.game.stuck_changed.connect(self._follow_dead_end)
        view.escaped.connect(self._escape)
        for signal in (view.game.updated, dealer.changed, demonstration.changed):
            signal.connect(self._refresh)
        preferences.changed.connect(self._refresh)
        view.caught_up.connect(self._refresh)
        view.resized.connect(self._refresh)
        view.key_unused.connect(self._take_key)

    def _follow_game(self, change: Change) -> None:
        if change.kind is ChangeKind.DEAL:
            self._is_dead_end_dismissed = False
        elif change.kind is ChangeKind.MOVE and self._has_tip():
            self._preferences.change(tip_seen=True)
        if self._game.visit is Visit.LESSON:
            with self._messages.reporting():
                self._lessons.follow(self._view)

    def _follow_dead_end(self) -> None:
        self._dismiss_dead_end(self._is_dead_end_dismissed and self._game.is_stuck)

    def _refresh(self) -> None:
        before = self._announcement
        with self._messages.reporting():
            self._announcement = self._choose_announcement()
        announcement = self._announcement
        self._view.cover(self._dealer.waiting)
        for docked, banner in self._banners.items():
            if announcement is None or announcement.docked != docked:
                banner.take_down()
        if announcement:
            self._put_up(
                announcement, is_news=before is None or before.heading != announcement.heading
            )
        self._mention_finish()

    def _put_up(self, announcement: Announcement, is_news: bool) -> None:
        if announcement.docked not in self._banners:
            made = Banner(self._view, announcement.docked, self._messages)
            self._banners[announcement.docked] = made
            if announcement.docked:
                self._column.addWidget(made)
        banner = self._banners[announcement.docked]
        banner.put_up(announcement)
        if is_news:
            self._messages.announce(f"{announcement.heading} {announcement.text}".strip())
            if announcement.takes_focus:
                banner.buttons[0].setFocus()
            elif banner.buttons[0].hasFocus():
                self._view.setFocus()

    def _mention_finish(self) -> None:
        could, self._could_finish = self._could_finish, self._commands["finish"].isEnabled()
        is_told = self._messages.text or self._game.visit is Visit.LESSON
        if self._could_finish and not could and not is_told:
            # Translators: "Finish" is the command, and F its key in every language.
            self._messages.say(tr("Every card can go home now. Finish (F) sends them there"))

    def _take_key(self, key: int) -> None:
        if self._announcement and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._announcement.buttons[0][1]()

    def _escape(self) -> None:
        if self._announcement and self._announcement.dismiss:
            self._announcement.dismiss()

    def _choose_announcement(self) -> Announcement | None:
        session, dealer = self._session, self._dealer
        if self._game.paused:
            # Translators: the game is paused, and Resume is the button that goes on with it.
            return Announcement(tr("Paused"), "", [(tr("Resume"), self._commands["pause"].trigger)])
        if dealer.waiting:
            buttons = [(tr("Take any deal"), dealer.take_any), (tr("Cancel"), dealer.give_up)]
            text = tr("Looking for a winnable deal")
            return Announcement(tr("Shuffling…"), text, buttons, dismiss=dealer.give_up)
        if self._demonstration.moves:
            return self._solution()
        if self._game.visit:
            return self._visit(self._game.visit)
        if session.line.is_won:
            return self._win() if self._view.celebration.showing else None
        if self._game.is_stuck:
            return None if self._is_dead_end_dismissed else self._dead_end()
        return (
            None if session.record.started or self._greeting_delay.isActive() else self._greeting()
        )

    def _greeting(self) -> Announcement | None:
        """A newcomer is offered the guided start. Anyone else may have yet to see the tip."""
        if self._preferences.now.tip_seen:
            return None
        if self._lessons.can_welcome and not self._has_played():
            return self._lessons.welcome()
        return self._tip() if self._has_tip() else None

    def _has_played(self) -> bool:
        """Release 1.0 kept no note of the tip, so only its games tell."""
        saved = self._store.glances().values()
        return any(game.in_play for game in saved) or self._store.last_result() is not None

    def _visit(self, visit: Visit) -> Announcement | None:
        if visit is Visit.LESSON:
            return self._lessons.announcement()
        if visit is Visit.REVIEW:
            return None
        buttons = [
            (tr("Next move"), self._commands["redo"].trigger),
            (tr("Back to my game"), self._game.end_visit),
        ]
        text = tr("Moves here are not saved")
        return Announcement(
            tr("Replay", context="heading"), text, buttons, large=False, docked=True
        )

    def _solution(self) -> Announcement:
        shown = self._demonstration
        left = tr("Moves to go: {count}").format(count=len(shown.moves))
        first = (
            (tr("Pause", context="hold the solution"), shown.hold)
            if shown.playing
            else (tr("Play", context="go on with the solution"), shown.resume)
        )
        # Translators: "Take over" stops the solution, and lets the player go on.
        buttons = [
            first,
            (tr("Step", context="play one move"), shown.step),
            (tr("Take over"), shown.stop),
        ]
        return Announcement(
            tr("Solution"), left, buttons, large=False, docked=True, takes_focus=True
        )

    def _win(self) -> Announcement:
        line = self._session.line
        facts = [tr("Moves: {count}").format(count=line.cursor)]
        if self._preferences.now.show_clock:
            facts.append(tr("Time: {time}").format(time=clock_text(self._game.clock.seconds)))
        if line.score is not None:
            facts.append(tr("Score: {score}").format(score=line.score))
        if hints := self._session.record.hints:
            facts.append(tr("Hints: {count}").format(count=hints))
        heading = tr("Won, with help") if self._session.record.helped else tr("You won!")
        feats = self._store.feats(self._session.record, self._registry)
        if feats is None:
            feats = [tr("This game had ended before, so the win is not counted")]
        lines = filter(None, ("  ·  ".join(facts), "  ·  ".join(feats)))
        names = {
            "new_game": tr("New game"),
            "daily": tr("Daily challenge"),
            "review": tr("Review", context="button"),
            "statistics": tr("Statistics"),
        }
        return Announcement(heading, "\n".join(lines), self._buttons(names))

    def _dead_end(self) -> Announcement:
        """With a score and nothing left to play, the game has ended rather than got stuck."""
        names = {
            "review": tr("Review", context="button"),
            # Translators: a button that goes back to a position that can be won.
            "rewind": tr("Rewind"),
            "restart": tr("Restart"),
            "new_game": tr("New game"),
        }
        dismiss: Callable[[], None] = partial(self._dismiss_dead_end, True)
        buttons = [*self._buttons(names), (tr("Dismiss"), dismiss)]
        line, heading, why = self._session.line, tr("No way forward"), self._game.why_stuck or []
        if line.score is not None and not line.rules.legal_moves(line.state):
            heading = tr("Game over. Your score is {score}").format(score=line.score)
        elif line.score is not None:
            why = [*why, tr("Score: {score}").format(score=line.score)]
        return Announcement(heading, "\n".join(why), buttons, large=False, dismiss=dismiss)

    def _dismiss_dead_end(self, is_dismissed: bool) -> None:
        self._is_dead_end_dismissed = is_dismissed
        self._refresh()

    def _has_tip(self) -> bool:
        """Whether the player has yet to be told what sets a game like this one apart."""
        if self._preferences.now.tip_seen:
            return False
        state, model = self._session.state, self._session.rules.model
        columns = [pile for pile in state.of_kind(Kind.TABLEAU) if pile.takes_groups]
        return any(model.carries_any_card(pile, state.base_rank) for pile in columns[:1])

    def _tip(self) -> Announcement:
        def dismiss() -> None:
            self._preferences.change(tip_seen=True)

        buttons = [(tr("Got it"), dismiss), *self._buttons({"lessons": tr("Lessons")})]
        heading = tr("Any face-up card can move, even a buried one.")
        return Announcement(heading, "", buttons, large=False, dismiss=dismiss)

    def _buttons(self, names: Mapping[str, str]) -> list[Button]:
        """A button for each of these commands that is on offer."""
        offers = {text: self._commands[name] for name, text in names.items()}
        return [(text, action.trigger) for text, action in offers.items() if action.isEnabled()]
