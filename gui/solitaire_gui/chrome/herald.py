"""Which banner the state of play calls for."""

from PySide6.QtCore import QObject

from solitaire_core.values.words import clock_text, tr
from solitaire_gui.chrome.banner import Banner, Message
from solitaire_gui.play.helpers import Helpers
from solitaire_gui.window import Window


class Herald(QObject):
    """Announces a pause, a wait, a solution being shown, a win and a dead end."""

    def __init__(self, window: Window, helpers: Helpers) -> None:
        super().__init__(window)
        self._view, self._session, self._helpers = window.view, window.session, helpers
        self._commands, self._preferences = window.commands, window.preferences
        self._voice = window.voice
        self._banner: Banner | None = None
        for source in (self._session, helpers.dealer, helpers.demonstration):
            source.changed.connect(self._refresh)
        self._view.caught_up.connect(self._refresh)
        self._view.resized.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        message = None
        with self._voice.reporting():
            message = self._message()
        if message:
            self._put_up(message)
        elif self._banner:
            self._banner.take_down()

    def _put_up(self, message: Message) -> None:
        banner = self._banner = self._banner or Banner(self._view)
        is_news = banner.message is None or banner.message.heading != message.heading
        banner.put_up(message)
        if is_news:
            self._voice.announce(f"{message.heading} {message.text}".strip())
            if self._helpers.demonstration.active:
                banner.buttons[0].setFocus()

    def _message(self) -> Message | None:
        session, dealer = self._session, self._helpers.dealer
        if session.paused:
            return Message(tr("Paused"), "", [(tr("Resume"), self._commands.pause.trigger)])
        if dealer.waiting:
            buttons = [(tr("Take any deal"), dealer.take_any), (tr("Cancel"), dealer.give_up)]
            return Message(tr("Shuffling…"), tr("Looking for a winnable deal"), buttons)
        if self._helpers.demonstration.active:
            return self._solution()
        if session.is_won:
            return self._win() if self._view.celebration.showing else None
        return None if session.rules.legal_moves(session.state) else self._dead_end()

    def _solution(self) -> Message:
        shown = self._helpers.demonstration
        left = tr("Moves to go: {count}").format(count=len(self._helpers.oracle.winning_line or ()))
        first = (tr("Pause"), shown.hold) if shown.playing else (tr("Play"), shown.resume)
        buttons = [first, (tr("Step"), shown.step), (tr("Take over"), shown.stop)]
        return Message(tr("Solution"), left, buttons, large=False)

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
