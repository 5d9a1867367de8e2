"""Which banner the state of play calls for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt

from solitaire_core.values.words import clock_text, tr
from solitaire_gui.chrome.banner import Banner, Message
from solitaire_gui.chrome.starter import Starter
from solitaire_gui.play.helpers import Helpers
from solitaire_gui.window import Window


class Herald(QObject):
    """Announces a pause, a wait, a solution, a replay, a win, a dead end and Finish."""

    def __init__(self, window: Window, helpers: Helpers, starter: Starter) -> None:
        super().__init__(window)
        self._window, self._helpers, self._starter = window, helpers, starter
        self._view, self._session, self._voice = window.view, window.session, window.voice
        self._commands, self._preferences = window.commands, window.preferences
        self._banners: dict[bool, Banner] = {}
        self._message: Message | None = None
        self._could_finish = False
        for source in (self._session, helpers.dealer, helpers.demonstration):
            source.changed.connect(self._refresh)
        self._view.caught_up.connect(self._refresh)
        self._view.resized.connect(self._refresh)
        self._view.key_unused.connect(self._take_key)
        self._refresh()

    def _refresh(self) -> None:
        before = self._message
        with self._voice.reporting():
            self._message = self._choose_message()
        message = self._message
        self._view.cover(self._helpers.dealer.waiting)
        for docked, banner in self._banners.items():
            if message is None or message.docked != docked:
                banner.take_down()
        if message:
            self._put_up(message, is_news=before is None or before.heading != message.heading)
        self._mention_finish()

    def _put_up(self, message: Message, is_news: bool) -> None:
        if message.docked not in self._banners:
            self._banners[message.docked] = Banner(self._view, message.docked)
            if message.docked:
                self._window.column.addWidget(self._banners[True])
        banner = self._banners[message.docked]
        banner.put_up(message)
        if is_news:
            self._voice.announce(f"{message.heading} {message.text}".strip())
            if message.docked and self._helpers.demonstration.active:
                banner.buttons[0].setFocus()

    def _mention_finish(self) -> None:
        could, self._could_finish = self._could_finish, self._commands.finish.isEnabled()
        if self._could_finish and not could and not self._window.status.text:
            self._voice.say(tr("Every card can go home now. Finish (F) sends them there"))

    def _take_key(self, key: int) -> None:
        if self._message and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._message.buttons[0][1]()
        elif key == Qt.Key.Key_Escape:
            self._helpers.dealer.give_up()

    def _choose_message(self) -> Message | None:
        session, dealer = self._session, self._helpers.dealer
        if session.paused:
            return Message(tr("Paused"), "", [(tr("Resume"), self._commands.pause.trigger)])
        if dealer.waiting:
            buttons = [(tr("Take any deal"), dealer.take_any), (tr("Cancel"), dealer.give_up)]
            return Message(tr("Shuffling…"), tr("Looking for a winnable deal"), buttons)
        if self._helpers.demonstration.active:
            return self._solution()
        if session.is_visit:
            return self._replay()
        if session.is_won:
            return self._win() if self._view.celebration.showing else None
        return None if session.rules.legal_moves(session.state) else self._dead_end()

    def _replay(self) -> Message:
        go_back: Callable[[], None] = partial(self._starter.switch, self._session.rules.variant.id)
        buttons = [(tr("Next move"), self._commands.redo.trigger), (tr("Back to my game"), go_back)]
        return Message(
            tr("Replay"), tr("Moves here are not saved"), buttons, large=False, docked=True
        )

    def _solution(self) -> Message:
        shown = self._helpers.demonstration
        left = tr("Moves to go: {count}").format(count=len(self._helpers.oracle.winning_line or ()))
        first = (tr("Pause"), shown.hold) if shown.playing else (tr("Play"), shown.resume)
        buttons = [first, (tr("Step"), shown.step), (tr("Take over"), shown.stop)]
        return Message(tr("Solution"), left, buttons, large=False, docked=True)

    def _win(self) -> Message:
        line, commands = self._session.line, self._commands
        facts = [tr("Moves: {count}").format(count=line.cursor)]
        if self._preferences.now.show_clock:
            facts.append(tr("Time: {time}").format(time=clock_text(self._session.clock.seconds)))
        if line.score is not None:
            facts.append(tr("Score: {score}").format(score=line.score))
        heading = tr("Won, with help") if self._session.sitting.helped else tr("You won!")
        buttons = [
            (tr("New game"), commands.new_game.trigger),
            (tr("Statistics"), commands.statistics.trigger),
        ]
        return Message(heading, "  ·  ".join(facts), buttons)

    def _dead_end(self) -> Message:
        commands = self._commands
        offers = {
            tr("Undo"): commands.undo,
            tr("Restart"): commands.restart,
            tr("New game"): commands.new_game,
        }
        buttons = [(text, action.trigger) for text, action in offers.items() if action.isEnabled()]
        return Message(tr("No moves left"), "", buttons, large=False)
