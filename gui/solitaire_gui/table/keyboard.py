"""Playing with the keys."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt

from solitaire_core import Click, IllegalMoveError, Kind, Move, Pile, State
from solitaire_core.play.session import Change, Session
from solitaire_core.values.language import tr
from solitaire_core.values.words import pile_name, symbol
from solitaire_gui.play.messages import Messages
from solitaire_gui.table.marks import Mark, Marks
from solitaire_gui.table.scene import Table
from solitaire_gui.table.spots import Spot, across, along, lifted_spot, piles_with_slots, top_spot
from solitaire_gui.table.taps import Taps

Key = Qt.Key


class Keyboard:
    """A cursor, and what has been picked up: a card, or by its digit a whole column."""

    def __init__(
        self, session: Session, table: Table, marks: Marks, taps: Taps, messages: Messages
    ) -> None:
        self._table, self._taps = table, taps
        self._session, self._marks, self._messages = session, marks, messages
        self.cursor: Spot | None = None
        self._resting_pile = ""
        self._held: Spot | None = None
        self._holds_column = False

    @property
    def _keys(self) -> dict[int, Callable[[], object]]:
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
            Key.Key_D: self._draw,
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

    def press_on(self, spot: Spot) -> None:
        """Move the cursor to a spot, and press Enter there."""
        self.put_cursor(spot)
        self._enter()

    def let_go(self) -> None:
        """Put down what is held or selected."""
        self._held, self._holds_column = None, False
        self._taps.let_go()

    def give_way(self) -> None:
        """The mouse takes over. It may still make the choice that a tap has asked for."""
        if self._held:
            self.let_go()
        self.put_cursor(None)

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

    def _step(self, way: Callable[[State, Sequence[Pile], Spot, int], Spot], step: int) -> None:
        if spots := list(self._taps.choices):
            at = spots.index(self.cursor) + step if self.cursor in spots else min(step, 0)
            self.put_cursor(spots[at % len(spots)])
        elif self.cursor is None:
            self.put_cursor(self._resting_spot())
        else:
            geometry, x = self._table.geometry, self._table.geometry.slot(self.cursor.pile).x()
            in_reach = self._piles_in_reach() | {self.cursor.pile}
            piles = [pile for pile in geometry.piles if pile.id in in_reach]
            if way is along and geometry.is_beside:
                piles = [pile for pile in piles if geometry.slot(pile.id).x() == x]
            self.put_cursor(way(self._state, piles, self.cursor, step))

    def _resting_spot(self) -> Spot:
        """Where the cursor was last or, at first, on the first column that is not covered."""
        state, in_reach = self._state, self._piles_in_reach()
        columns = state.of_kind(Kind.TABLEAU)
        free = [pile for pile in columns if pile.id in in_reach and not state.is_covered(pile)]
        return top_spot(state, self._resting_pile or (free or self._table.geometry.piles)[0].id)

    def _piles_in_reach(self) -> set[str]:
        """All but the empty places that do not show and take nothing, as in a cleared pyramid."""
        state, legal = self._state, self._session.rules.legal_moves(self._state)
        return {
            *(pile.id for pile in state.piles if state[pile]),
            *(pile.id for pile in piles_with_slots(state) if not state.is_covered(pile)),
            *(action.target if isinstance(action, Move) else action.pile for action in legal),
        }

    def _draw(self) -> None:
        """Click the first stock or, if its cards are played from it, pick the top one up."""
        stocks = self._state.of_kind(Kind.STOCK)
        if not stocks:
            raise IllegalMoveError(tr("This game has no stock"))
        if self._session.is_clicked(stocks[0].id):
            self._session.play(Click(stocks[0].id))
        else:
            self.put_cursor(spot := top_spot(self._state, stocks[0].id))
            self._pick_up(spot)

    def _space(self) -> None:
        if self.cursor is None:
            self.put_cursor(next(iter(self._taps.choices), None) or self._resting_spot())
        elif self._taps.choices:
            self._tap(self.cursor)
        elif self._held and self._held.pile != self.cursor.pile:
            self._drop(self._held, self.cursor.pile)
        elif self._held == self.cursor or self._session.is_clicked(self.cursor.pile):
            self._tap(self.cursor)
        else:
            self._pick_up(self.cursor)

    def _enter(self) -> None:
        if self.cursor is None or self._held:
            self._space()
        elif self._taps.was_just_on(self.cursor.pile) and (change := self._taps.send_home()):
            self._follow_card(change)
        else:
            self._tap(self.cursor)

    def _escape(self) -> None:
        if not (self._held or self._taps.selected):
            self.put_cursor(None)
        self.let_go()
        self._marks.clear(Mark.HINT, Mark.MISTAKE)
        self._messages.say("")

    def _digit(self, number: int) -> None:
        column = f"t{number}"
        if all(pile.id != column for pile in self._state.piles):
            raise IllegalMoveError(tr("There is no column {number}").format(number=number))
        if self._held is None:
            self._pick_up_column(column)
        elif self._held.pile == column:
            self.let_go()
            self._session.send_home(column)
        else:
            self._drop(self._held, column)

    def _tap(self, spot: Spot) -> None:
        if self._held:
            self.let_go()
        if change := self._taps.tap(spot, self._marks.hinted):
            self._follow_card(change)

    def _follow_card(self, change: Change) -> None:
        """Keep the cursor on the card that moved, so that the next tap tries its next spot."""
        turn = change.turns[0]
        if isinstance(move := turn.action, Move):
            index = len(turn.before[move.target])
            self.put_cursor(Spot(move.target, min(index, len(self._state[move.target]) - 1)))

    def _pick_up(self, spot: Spot) -> None:
        self.let_go()
        state, count = self._state, spot.count(self._state)
        self._session.check_lift(spot.pile, count)
        self._held = spot
        self._marks.put(Mark.HELD, [spot])
        self._mark_targets(
            [move for move in self._session.moves_from(spot.pile) if move.count == count]
        )
        # Translators: {card} is a sign, such as 8♦.
        words = tr("{card} is in hand. Choose a pile and press Space")
        self._messages.say(words.format(card=symbol(state[spot.pile][spot.index])))

    def _pick_up_column(self, column: str) -> None:
        self.let_go()
        state, pile = self._state, self._state.pile(column)
        self.put_cursor(top_spot(state, column))
        sizes = self._session.rules.liftable(state, pile)
        if not sizes:
            self._session.check_lift(column, 1)
        self._held, self._holds_column = top_spot(state, column), True
        self._marks.put(Mark.HELD, [Spot(column, len(state[column]) - sizes[-1])])
        self._mark_targets(self._session.moves_from(column))
        words = tr("From {pile}: press another column's digit, or the same one to send a card home")
        self._messages.say(words.format(pile=pile_name(pile)))

    def _mark_targets(self, moves: list[Move]) -> None:
        targets = dict.fromkeys(move.target for move in moves)
        self._marks.put(Mark.TARGET, [top_spot(self._state, pile) for pile in targets])

    def _drop(self, held: Spot, target: str) -> None:
        if not self._holds_column:
            self._play(Move(held.pile, target, held.count(self._state)))
            return
        self.let_go()
        moves = self._session.moves_between(held.pile, target)
        if len(moves) > 1:
            self._offer(moves[::-1])
        else:
            self._play(moves[0])

    def _offer(self, moves: list[Move]) -> None:
        self._taps.offer(moves)
        self.put_cursor(lifted_spot(self._state, moves[0]))
        self._messages.say(tr("Several cards fit. Choose with Up and Down, then press Space"))

    def _play(self, move: Move) -> None:
        self.let_go()
        self._session.play(move)
        self.put_cursor(top_spot(self._state, move.target))
