"""A player's session: every change to the game passes through here."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from solitaire_core.hints import safe_move, tap_moves
from solitaire_core.hints.taps import gap_moves, gap_refusal
from solitaire_core.hints.visibility import foresee, goes_home, masked
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.rules.refusals import lift_refusal, tap_refusal
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Card, Click, IllegalMoveError, Kind, Move, State, Turn
from solitaire_core.values.language import tr
from solitaire_core.values.words import pile_name, symbol


class ChangeKind(Enum):
    """What has happened. `DEAL` puts any other game on the table, a resumed one too.

    A `JUMP` goes to another position of the line, or to the mark.
    """

    DEAL = auto()
    MOVE = auto()
    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    REWIND = auto()
    JUMP = auto()
    FINISH = auto()


class Change(NamedTuple):
    """The turns played or taken back, oldest first, and the positions to show one after another."""

    kind: ChangeKind
    turns: Sequence[Turn]
    steps: Sequence[State]


class _WayHome(NamedTuple):
    """The move home that a tap passed over, the game as it was then, and where the tap led."""

    move: Move
    line: Line
    held: frozenset[Card]
    reached: State


class Session:
    """Each change is returned, and given to the listener. A refusal raises, and changes nothing.

    If a hook fails during automatic plays, the turns before that stand and the listener has them.
    With `keeps_redo`, playing what Redo would play keeps the rest of Redo. While there is a `lock`,
    it is the reason against any move, and the line can be gone through whatever the undo hooks say.
    """

    def __init__(
        self, record: GameRecord, listener: Callable[[Change], object] = lambda change: None
    ) -> None:
        self.record = record
        self.auto_play = self.keeps_redo = False
        self.lock: str | None = None
        self._listener = listener
        self._last_tap: tuple[State, str, int] | None = None
        self._tried: set[str] = set()
        self._way_home: _WayHome | None = None

    @property
    def line(self) -> Line:
        """The turns of the game."""
        return self.record.line

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self.line.rules

    @property
    def state(self) -> State:
        """The position now."""
        return self.line.state

    def begin(self, record: GameRecord) -> Change:
        """Put another game on the table. With `auto_play`, a new deal's safe cards go home."""
        self.record, self._last_tap = record, None
        is_new = self.line.deal is not None and not self.line.turns
        safe_moves = iter(self._safe_move, None) if is_new else ()
        return self._play_on(ChangeKind.DEAL, self.line.cursor, safe_moves)

    def branch_to(self, record: GameRecord) -> Change:
        """Jump to another record of the same game, and leave this one as it is."""
        self.record, self._last_tap = record, None
        return self._report(ChangeKind.JUMP, self.line.cursor)

    def play(self, action: Action, *, alone: bool = False) -> Change:
        """Play an action and then, with `auto_play` and unless it goes `alone`, the safe cards."""
        return self._play(ChangeKind.MOVE, action, () if alone else iter(self._safe_move, None))

    def finish(self) -> Change:
        """Send every card home, as one action for Undo."""
        if not (moves := self.line.finish_moves()):
            # Translators: in every message, "home" is the foundations.
            raise IllegalMoveError(tr("The cards cannot all go home yet"))
        return self._play(ChangeKind.FINISH, moves[0], moves[1:])

    def send_safe_cards(self) -> Change:
        """Send home every card that no other could need, held or not, as one action for Undo."""
        moves = iter(lambda: safe_move(self.rules, self.state), None)
        if not (first := next(moves, None)):
            raise IllegalMoveError(tr("No card is sure to be safe at home yet"))
        return self._play(ChangeKind.MOVE, first, moves)

    def undo(self) -> Change:
        """Take back the last action, restart or rewind."""
        if self.lock and self.line.cursor:
            return self.go_to(self.line.cursor - 1)
        cursor, is_return = self.line.cursor, self.line.jumped_from is not None
        self.line.undo()
        if is_return:
            self.record.recall_held()
        self._note_held(cursor)
        return self._report(ChangeKind.UNDO, cursor)

    def redo(self) -> Change:
        """Play the last undone action again."""
        cursor = self.line.cursor
        self.line.redo()
        self._note_held(cursor)
        return self._report(ChangeKind.REDO, cursor)

    def restart(self) -> Change:
        """Go back to the first position of the same game."""
        cursor = self.line.cursor
        self.line.restart()
        self.record.held = frozenset()
        return self._report(ChangeKind.RESTART, cursor)

    def rewind(self, stop: int) -> Change:
        """Go back to one of the line's undo stops."""
        cursor = self.line.cursor
        self.line.rewind(stop)
        return self._report(ChangeKind.REWIND, cursor)

    def go_to(self, cursor: int) -> Change:
        """Go to the position after that many turns, as Undo or Redo would."""
        before = self.line.cursor
        if self.lock:
            self.line.cursor, self.line.jumped_from = cursor, None
        elif cursor < before:
            self.line.go_back(cursor)
        else:
            self.line.go_forward(cursor)
        self._note_held(before)
        return self._report(ChangeKind.JUMP, before)

    def set_mark(self) -> None:
        """Remember this position, with the way to it."""
        self.record.mark = self.line.up_to(self.line.cursor)

    def return_to_mark(self) -> Change:
        """Go back to the marked position, even if another line has been played since."""
        if not self.record.mark:
            raise IllegalMoveError(tr("No position is marked"))
        before, state = self.line.cursor, self.state
        self.line.return_to(self.record.mark)
        self.record.note_held([state, self.state])
        return self._report(ChangeKind.JUMP, before)

    def tap(self, pile: str, count: int, hinted: Action | None = None) -> Change:
        """Send the top `count` cards to their best spot or, tapped again, to one not yet tried.

        The best spot for the cards of a `hinted` move is the one that it names.
        """
        self._check_lock()
        rules, state = self.rules, self.state
        if self.is_clicked(pile):
            return self.play(Click(pile))
        moves = tap_moves(rules, state, pile, count)
        untried = [move for move in moves if move.target not in self._tried]
        if self._last_tap != (state, pile, count) or not untried:
            self._tried, untried = {pile}, moves
        if isinstance(hinted, Move) and (hinted.source, hinted.count) == (pile, count):
            untried = [hinted]
        if not untried:
            raise IllegalMoveError(tap_refusal(rules, state, pile, count))
        change = self._play_tapped(untried[0], [move for move in moves if goes_home(state, move)])
        self._tried.add(untried[0].target)
        self._last_tap = (self.state, untried[0].target, count)
        return change

    def send_home_instead(self) -> Change | None:
        """Make the tap that has just been played a double-click, if its card could have gone home.

        The tap's own move leaves no trace in the history, the score or the count of Undos.
        """
        way = self._way_home
        if way is None or way.reached is not self.state or self.line.is_won:
            return None
        self._check_lock()
        # A hook that fails must do so while the tap's move still stands.
        way.line.snapshot().play(way.move)
        self.line.restore(way.line)
        self.record.held = way.held
        return self.play(way.move)

    def moves_to_gap(self, pile: str) -> list[Move]:
        """The moves that a tap on an empty pile could mean. Raises if there is none."""
        self._check_lock()
        if moves := gap_moves(self.rules, self.state, pile):
            return moves
        raise IllegalMoveError(gap_refusal(self.rules, self.state, pile))

    def is_clicked(self, pile: str) -> bool:
        """Whether a tap here is a click: on any stock but one that gives up cards only by moves."""
        rules, state = self.rules, self.state
        if state.pile(pile).kind is not Kind.STOCK:
            return False
        return Click(pile) in rules.legal_moves(state) or not rules.liftable(
            state, state.pile(pile)
        )

    def send_home(self, pile: str) -> Change:
        """Play a pile's top card to a foundation."""
        for move in self.moves_from(pile):
            if move.count == 1 and self.state.pile(move.target).kind is Kind.FOUNDATION:
                return self.play(move)
        words = tr("{card} cannot go to a foundation")
        raise IllegalMoveError(words.format(card=symbol(self.state[pile][-1])))

    def check_lift(self, pile: str, count: int) -> None:
        """Raise the reason, if the top `count` cards cannot be picked up."""
        self._check_lock()
        if reason := lift_refusal(self.rules, self.state, self.state.pile(pile), count):
            raise IllegalMoveError(reason)

    def moves_from(self, pile: str) -> list[Move]:
        """The legal moves of a pile's cards."""
        legal = self.rules.legal_moves(self.state)
        return [move for move in legal if isinstance(move, Move) and move.source == pile]

    def moves_between(self, source: str, target: str) -> list[Move]:
        """The legal moves from one pile to another. Raises if there is none."""
        if moves := [move for move in self.moves_from(source) if move.target == target]:
            return moves
        one, other = (pile_name(self.state.pile(pile)) for pile in (source, target))
        # Translators: two names of piles, such as "column 3".
        words = tr("Nothing in {source} can go to {target}")
        raise IllegalMoveError(words.format(source=one, target=other))

    def _check_lock(self) -> None:
        if self.lock:
            raise IllegalMoveError(self.lock)

    def _play_tapped(self, move: Move, homeward: Sequence[Move]) -> Change:
        """Play a tap's move at once, and keep what a second click would need to replace it."""
        if not homeward or goes_home(self.state, move) or self._shows_more(move, homeward[0]):
            return self.play(move)
        line, held = self.line.snapshot(), self.record.held
        change = self.play(move)
        self._way_home = _WayHome(homeward[0], line, held, change.steps[-1])
        return change

    def _shows_more(self, move: Move, other: Move) -> bool:
        """Whether a move turns up a card that the other leaves unseen."""
        seen = masked(self.state)
        turned, other_turned = (foresee(self.rules, seen, each).turned for each in (move, other))
        return not set(turned) <= set(other_turned)

    def _play(self, kind: ChangeKind, action: Action, automatic: Iterable[Action]) -> Change:
        self._check_lock()
        cursor = self.line.cursor
        self._advance(action, automatic=False)
        self.record.started = True
        return self._play_on(kind, cursor, automatic)

    def _play_on(self, kind: ChangeKind, cursor: int, automatic: Iterable[Action]) -> Change:
        try:
            for action in automatic:
                self._advance(action, automatic=True)
        finally:
            change = self._report(kind, cursor)
        return change

    def _advance(self, action: Action, automatic: bool) -> None:
        cursor = self.line.cursor
        (self.line.follow if self.keeps_redo else self.line.play)(action, automatic)
        self._note_held(cursor)

    def _safe_move(self) -> Move | None:
        if not self.auto_play or self.line.is_won:
            return None
        return safe_move(self.rules, self.state, self.record.held)

    def _note_held(self, cursor: int) -> None:
        self.record.note_held([self.line.state_at(cursor), self.state])

    def _report(self, kind: ChangeKind, cursor: int) -> Change:
        """The change since the line stood at `cursor`."""
        self._way_home = None
        turns = self.line.turns[slice(*sorted((cursor, self.line.cursor)))]
        is_played = kind in (ChangeKind.DEAL, ChangeKind.MOVE, ChangeKind.REDO, ChangeKind.FINISH)
        steps = [step for turn in turns for step in turn.steps if is_played] or [self.state]
        self._listener(change := Change(kind, turns, steps))
        return change
