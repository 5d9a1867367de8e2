"""Playing with the keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from solitaire_core import Click, IllegalMoveError, Kind, Move, State
from solitaire_core.rules.refusals import lift_refusal
from solitaire_core.values.words import pile_name, sentence, symbol, tr
from solitaire_gui.play.session import Session
from solitaire_gui.play.taps import Taps
from solitaire_gui.play.voice import Voice
from solitaire_gui.table.cursor import across, along, in_reading_order
from solitaire_gui.table.marks import Mark, Marks
from solitaire_gui.table.spots import Spot, lifted_spot, top_spot

Key = Qt.Key


class Keyboard:
    """A cursor, and what has been picked up: a card, or by its digit a whole column."""

    def __init__(self, session: Session, marks: Marks, taps: Taps, voice: Voice) -> None:
        self._session, self._marks, self._taps, self._voice = session, marks, taps, voice
        self.cursor: Spot | None = None
        self._resting_pile = (self._state.of_kind(Kind.TABLEAU) or in_reading_order(self._state))[
            0
        ].id
        self._held: Spot | None = None
        self._holds_column = False
        self._choices: list[Move] = []

    @property
    def _keys(self) -> dict[int, Callable[[], None]]:
        # Kept as a field, this would make a cycle, which holds an old table's pixmaps for long.
        return {
            Key.Key_Left: partial(self._step, across, -1),
            Key.Key_Right: partial(self._step, across, 1),
            Key.Key_Up: partial(self._step, along, -1),
            Key.Key_Down: partial(self._step, along, 1),
            Key.Key_Space: self._space,
            Key.Key_Return: self._enter,
            Key.Key_Enter: self._enter,
            Key.Key_Escape: self._escape,
            Key.Key_D: self._click_stock,
            **{Key.Key_0 + digit: partial(self._digit, digit or 10) for digit in range(10)},
        }

    @property
    def _state(self) -> State:
        return self._session.state

    def handles(self, key: int) -> bool:
        """Whether a key means anything on the table."""
        return key in self._keys

    def press(self, key: int) -> None:
        """Act on a key that the table handles. Raises the reason if the rules refuse."""
        self._keys[key]()

    def let_go(self) -> None:
        """Put down what is held."""
        self._held, self._holds_column, self._choices = None, False, []
        self._marks.clear(Mark.HELD, Mark.CHOICE, Mark.TARGET)

    def put_cursor(self, spot: Spot | None) -> None:
        """Move the cursor, or hide it until the next key."""
        self.cursor = spot
        self._resting_pile = spot.pile if spot else self._resting_pile
        self._marks.put(Mark.CURSOR, [spot] if spot else [])

    def follow_game(self) -> None:
        """The position has changed, so nothing is held and the cursor's card may be gone."""
        self.let_go()
        self._marks.clear(Mark.CURSOR)
        self.put_cursor(self.cursor and top_spot(self._state, self.cursor.pile))

    def _step(self, way: Callable[[State, Spot, int], Spot], step: int) -> None:
        if self._choices:
            spots = self._marks.spots(Mark.CHOICE)
            self.put_cursor(spots[(spots.index(self._chosen()) + step) % len(spots)])
        elif self.cursor is None:
            self.put_cursor(top_spot(self._state, self._resting_pile))
        else:
            self.put_cursor(way(self._state, self.cursor, step))

    def _chosen(self) -> Spot:
        spots = self._marks.spots(Mark.CHOICE)
        return self.cursor if self.cursor and self.cursor in spots else spots[0]

    def _space(self) -> None:
        if self._choices:
            self._play(self._choices[self._marks.spots(Mark.CHOICE).index(self._chosen())])
        elif self.cursor is None:
            self.put_cursor(top_spot(self._state, self._resting_pile))
        elif self._held and self._held.pile != self.cursor.pile:
            self._drop(self._held, self.cursor.pile)
        elif self._held == self.cursor or self._state.pile(self.cursor.pile).kind is Kind.STOCK:
            self._tap(self.cursor)
        else:
            self._pick_up(self.cursor)

    def _enter(self) -> None:
        if self.cursor and not self._held:
            self._tap(self.cursor)
        else:
            self._space()

    def _escape(self) -> None:
        if not self._held:
            self.put_cursor(None)
        self.let_go()
        self._marks.clear(Mark.HINT, Mark.MISTAKE)
        self._voice.say("")

    def _click_stock(self) -> None:
        stocks = self._state.of_kind(Kind.STOCK)
        if not stocks:
            raise IllegalMoveError(tr("This game has no stock"))
        self._session.play(Click(stocks[0].id))

    def _digit(self, number: int) -> None:
        column = f"t{number}"
        if all(pile.id != column for pile in self._state.piles):
            raise IllegalMoveError(tr("There is no column {number}").format(number=number))
        if self._held is None or self._choices:
            self._pick_up_column(column)
        elif self._held.pile == column:
            self._send_home(column)
        else:
            self._drop(self._held, column)

    def _tap(self, spot: Spot) -> None:
        self.let_go()
        line, cursor = self._session.line, self._session.line.cursor
        self._taps.tap(spot.pile, max(spot.count(self._state), 1))
        # The cursor stays on the card, so that the next tap tries its next spot.
        move = line.turns[cursor].action
        if isinstance(move, Move):
            index = len(line.turns[cursor].before[move.target])
            self.put_cursor(Spot(move.target, min(index, len(self._state[move.target]) - 1)))

    def _pick_up(self, spot: Spot) -> None:
        self.let_go()
        state, count = self._state, spot.count(self._state)
        if reason := lift_refusal(self._session.rules, state, state.pile(spot.pile), count):
            raise IllegalMoveError(reason)
        self._held = spot
        self._marks.put(Mark.HELD, [spot])
        self._mark_targets([move for move in self._moves_from(spot.pile) if move.count == count])
        words = tr("{card} is in hand. Choose a pile and press Space")
        self._voice.say(words.format(card=symbol(state[spot.pile][spot.index])))

    def _pick_up_column(self, column: str) -> None:
        self.let_go()
        state, pile = self._state, self._state.pile(column)
        self.put_cursor(top_spot(state, column))
        sizes = self._session.rules.liftable(state, pile)
        if not sizes:
            raise IllegalMoveError(lift_refusal(self._session.rules, state, pile, 1) or "")
        self._held, self._holds_column = top_spot(state, column), True
        self._marks.put(Mark.HELD, [Spot(column, len(state[column]) - sizes[-1])])
        self._mark_targets(self._moves_from(column))
        words = tr("From {pile}: press another column's digit, or the same one to send a card home")
        self._voice.say(words.format(pile=pile_name(pile)))

    def _mark_targets(self, moves: list[Move]) -> None:
        targets = dict.fromkeys(move.target for move in moves)
        self._marks.put(Mark.TARGET, [top_spot(self._state, pile) for pile in targets])

    def _moves_from(self, pile: str) -> list[Move]:
        legal = self._session.rules.legal_moves(self._state)
        return [move for move in legal if isinstance(move, Move) and move.source == pile]

    def _drop(self, held: Spot, target: str) -> None:
        if not self._holds_column:
            self._play(Move(held.pile, target, held.count(self._state)))
            return
        moves = [move for move in self._moves_from(held.pile) if move.target == target]
        if len(moves) > 1:
            self._offer(moves[::-1])
        elif moves:
            self._play(moves[0])
        else:
            self.let_go()
            names = {"source": self._name(held.pile), "target": self._name(target)}
            raise IllegalMoveError(tr("Nothing in {source} can go to {target}").format(**names))

    def _offer(self, moves: list[Move]) -> None:
        self._choices = moves
        self._marks.clear(Mark.HELD)
        self._mark_targets(moves)
        self._marks.put(Mark.CHOICE, [lifted_spot(self._state, move) for move in moves])
        self.put_cursor(lifted_spot(self._state, moves[0]))
        self._voice.say(tr("Several cards fit. Choose with Up and Down, then press Space"))

    def _send_home(self, column: str) -> None:
        self.let_go()
        state = self._state
        for move in self._moves_from(column):
            if move.count == 1 and state.pile(move.target).kind is Kind.FOUNDATION:
                self._session.play(move)
                return
        words = tr("{card} cannot go to a foundation")
        raise IllegalMoveError(sentence(words.format(card=symbol(state[column][-1]))))

    def _play(self, move: Move) -> None:
        self.let_go()
        self._session.play(move)
        self.put_cursor(top_spot(self._state, move.target))

    def _name(self, pile: str) -> str:
        return pile_name(self._state.pile(pile))
