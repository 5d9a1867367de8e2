"""The game on the table: every change to it passes through here, and is saved before it shows."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject, Signal

from solitaire_core import Action, IllegalMoveError, Move, State, Turn
from solitaire_core.hints import finish_moves, safe_move
from solitaire_core.play.line import Line
from solitaire_core.play.sitting import Sitting
from solitaire_core.rules.rules import Rules
from solitaire_core.storage.store import Store
from solitaire_core.values.words import tr
from solitaire_gui.play.clock import Clock
from solitaire_gui.play.narration import narrate
from solitaire_gui.play.preferences import Preferences
from solitaire_gui.play.voice import Voice

_SECONDS_BETWEEN_CLOCK_SAVES = 5


class Session(QObject):
    """A method that the rules refuse raises, and changes nothing.

    `switched` says that another game is on the table, and `moved` gives the positions through
    which this one has just passed. `changed` follows both, and a pause too.
    """

    switched = Signal()
    moved = Signal(object)
    changed = Signal()
    helped = Signal()

    def __init__(
        self, sitting: Sitting, store: Store, preferences: Preferences, voice: Voice
    ) -> None:
        super().__init__(voice)
        self._store, self._preferences, self._voice = store, preferences, voice
        self.clock = Clock(self)
        self.clock.ticked.connect(self._save_clock)
        self.is_visit = self._out_of_sight = False
        self._sit_down(sitting)

    @property
    def line(self) -> Line:
        """The turns of the game."""
        return self.sitting.line

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.line.rules

    @property
    def state(self) -> State:
        """The position now."""
        return self.line.state

    @property
    def is_won(self) -> bool:
        """Whether the position is a win."""
        return self.line.is_won

    def switch_to(self, sitting: Sitting, *, is_new: bool = False, is_visit: bool = False) -> None:
        """Put another game on the table.

        A new one replaces the saved game of its variant. A visit leaves that, and is not saved.
        """
        self.save()
        if is_new:
            self._store.begin(sitting)
        self._sit_down(sitting)
        self.is_visit = is_visit
        self._voice.say("")
        self.switched.emit()
        self.changed.emit()

    def play(self, action: Action, auto_play: bool = True) -> None:
        """Play an action and, if the player has asked for that, the safe cards after it."""
        turns = [self.line.play(action)]
        self._note_held(turns[0].before)
        with self._voice.reporting():
            while auto_play and (move := self._next_safe_move()):
                turns.append(self.line.play(move, automatic=True))
        self._show_turns(turns)

    def finish(self) -> None:
        """Send every card home, as one action for Undo."""
        moves = finish_moves(self.rules, self.state)
        if not moves:
            raise IllegalMoveError(tr("The cards cannot all go home yet"))
        turns = [self.line.play(moves[0])]
        with self._voice.reporting():
            for move in moves[1:]:
                turns.append(self.line.play(move, automatic=True))
        self._show(_steps(turns), tr("All the cards go home"))

    def undo(self) -> None:
        """Take back the last action, restart or rewind."""
        before, is_return = self.state, self.line.jumped_from is not None
        self.line.undo()
        if is_return:
            self.sitting.recall_held()
        self._note_held(before)
        self._show([self.state], tr("Undone"))

    def redo(self) -> None:
        """Play the last undone action again."""
        first = self.line.cursor
        self.line.redo()
        self._note_held(self.line.state_at(first))
        self._show_turns(self.line.turns[first : self.line.cursor])

    def restart(self) -> None:
        """Go back to the first position of the same game."""
        self.line.restart()
        self.sitting.held = frozenset()
        self._show([self.state], "")
        self._voice.say(
            tr("Restarted. Until your next move, Undo takes you back to where you were")
        )

    def rewind(self, stop: int) -> None:
        """Go back to one of the line's undo stops."""
        self.line.rewind(stop)
        self._show([self.state], "")

    def mark_helped(self) -> None:
        """Note that the solver has told the player something about this game."""
        if not self.sitting.helped and not self.is_won:
            self.sitting.helped = True
            self.save()
            self.helped.emit()

    def pause(self, paused: bool) -> None:
        """Stop or restart the clock at the player's wish."""
        self.paused = paused
        self._run_clock()
        self.changed.emit()

    def set_out_of_sight(self, out_of_sight: bool) -> None:
        """Stop the clock while the window is minimised."""
        self._out_of_sight = out_of_sight
        self._run_clock()

    def save(self) -> None:
        """Store the game as it stands."""
        self.sitting.seconds = self.clock.seconds
        self._store.save(self.sitting)

    def _sit_down(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.paused = False
        # A resumed game's clock waits for the player, as a new one's does.
        self._under_way = False
        self.clock.reset(sitting.seconds)

    def _next_safe_move(self) -> Move | None:
        if not self._preferences.now.auto_play or self.is_won:
            return None
        return safe_move(self.rules, self.state, self.sitting.held)

    def _note_held(self, before: State) -> None:
        self.sitting.note_held([before, self.state])

    def _show_turns(self, turns: Sequence[Turn]) -> None:
        self._show(_steps(turns), ". ".join(map(narrate, turns)))

    def _show(self, steps: Sequence[State], spoken: str) -> None:
        self._under_way, self.paused = True, False
        self._run_clock()
        self._voice.say("")
        self._voice.announce(spoken)
        self.moved.emit(steps)
        self.changed.emit()

    def _run_clock(self) -> None:
        stopped = self.paused or self._out_of_sight or self.is_won
        self.clock.run(self._under_way and not stopped)
        self.save()

    def _save_clock(self) -> None:
        if int(self.clock.seconds) % _SECONDS_BETWEEN_CLOCK_SAVES == 0:
            self.save()


def _steps(turns: Iterable[Turn]) -> list[State]:
    return [step for turn in turns for step in turn.steps]
