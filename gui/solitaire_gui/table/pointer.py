"""Playing with the mouse: tap, drag, point and peek."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QGraphicsPixmapItem

from solitaire_core import Action, Click, IllegalMoveError, Kind, State, Turn
from solitaire_core.hints import landing_cards
from solitaire_core.hints.taps import gap_moves, removes_pair
from solitaire_core.play.session import Session
from solitaire_gui.table.card_item import IN_THE_AIR, picture
from solitaire_gui.table.drag import Drag
from solitaire_gui.table.marks import Mark, Marks
from solitaire_gui.table.scene import Table
from solitaire_gui.table.spots import SLOT, Spot, piles_with_slots, top_spot
from solitaire_gui.table.taps import Taps

# Of the time that the system allows for a double-click.
_LATE = 0.6


@dataclass(frozen=True)
class _Press:
    spot: Spot
    point: QPointF
    state: State
    ms: int
    may_tap: bool
    # A slip of the hand takes the hint off the table, and is still a tap on it.
    hinted: Action | None


class Pointer:
    """Finds cards by where the game has them, not by where an animation has got to."""

    def __init__(self, session: Session, table: Table, marks: Marks, taps: Taps) -> None:
        self._session, self._table, self._marks, self._taps = session, table, marks, taps
        self._press: _Press | None = None
        self._drag: Drag | None = None
        self._peek: QGraphicsPixmapItem | None = None
        self._pointed_at: Spot | None = None
        # The last press, if it ended in a tap, and the turn that it played.
        self._tapped: _Press | None = None
        self._played: Turn | None = None

    @property
    def is_dragging(self) -> bool:
        """Whether cards are in the player's hand."""
        return self._drag is not None

    def press(self, button: Qt.MouseButton, point: QPointF, ms: int, is_second_click: bool) -> None:
        """A button has gone down, at this time. A second button gives up what the first began."""
        interrupted, first, self._tapped = self._press is not None, self._tapped, None
        self.cancel()
        spot = self._spot_at(point)
        if interrupted:
            return
        if button == Qt.MouseButton.RightButton and spot:
            self._show_whole(spot)
        if button != Qt.MouseButton.LeftButton:
            return
        may_tap = not is_second_click
        if is_second_click and first:
            is_beside = self._table.geometry.spot_at(first.state, point) != first.spot
            if not is_beside and self._taps.send_home():
                return
            may_tap = is_beside or self._means_next_card(first, spot, ms)
        if spot:
            self._press = _Press(spot, point, self._table.state, ms, may_tap, self._marks.hinted)
        else:
            self._taps.cancel()

    def move(self, point: QPointF) -> None:
        """The pointer has moved."""
        if self._peek is not None:
            if spot := self._spot_at(point):
                self._show_whole(spot)
        elif self._press is None:
            self._point_at(self._spot_at(point))
        elif self._drag:
            self._drag.follow(point)
        elif (point - self._press.point).manhattanLength() >= QApplication.startDragDistance():
            self._start_drag(self._press, point)

    def release(self, point: QPointF) -> None:
        """A button has come up."""
        press, drag = self._press, self._drag
        if drag:
            drag.follow(point)
        self.cancel()
        if drag and drag.move:
            self._session.play(drag.move)
        elif press and press.may_tap and (not drag or self._only_slipped(press, point)):
            self._tap(press)

    def cancel(self) -> None:
        """Let go of whatever the pointer holds or shows."""
        if self._drag:
            self._drag.end()
        if self._peek is not None:
            self._table.removeItem(self._peek)
        self._press = self._drag = self._peek = None
        self._point_at(None)

    def leave(self) -> None:
        """The pointer has left the table."""
        self._point_at(None)

    def _spot_at(self, point: QPointF) -> Spot | None:
        return self._table.geometry.spot_at(self._table.state, point)

    def _means_next_card(self, first: _Press, spot: Spot | None, ms: int) -> bool:
        """Whether the second click of a double-click is a tap of its own.

        A player may go through a stock at any speed. Elsewhere the click must come late enough
        to be for a card that the first uncovered, and it never removes a second pair.
        """
        turn = self._played
        if turn is None or spot is None:
            return False
        if isinstance(turn.action, Click):
            return _piles_changed(turn.before, turn.steps[0]) <= 2
        is_late = ms - first.ms > _LATE * QApplication.doubleClickInterval()
        is_uncovered = spot != first.spot and SLOT not in (spot.index, first.spot.index)
        return is_late and is_uncovered and not removes_pair(turn.before, turn.action, turn.steps)

    def _only_slipped(self, press: _Press, point: QPointF) -> bool:
        """Whether the pointer moved no more than it does in a hasty click."""
        return (point - press.point).manhattanLength() < 2 * QApplication.startDragDistance()

    def _start_drag(self, press: _Press, point: QPointF) -> None:
        state, spot = self._table.state, press.spot
        try:
            self._session.check_lift(spot.pile, spot.count(state))
        except IllegalMoveError:
            if state.pile(spot.pile).kind is not Kind.STOCK and not self._only_slipped(
                press, point
            ):
                self._press = None
                raise
        else:
            self._taps.cancel()
            self._drag = Drag(self._table, self._marks, spot, press.point)
            self._drag.follow(point)

    def _tap(self, press: _Press) -> None:
        self._tapped, self._played = press, None
        state, spot = press.state, press.spot
        if self._session.is_clicked(spot.pile):
            spot = top_spot(state, spot.pile)
        elif spot.index == SLOT:
            if not (gap := self._gap_at(spot)):
                self._taps.cancel()
                return
            spot = gap
        try:
            change = self._taps.tap(spot, press.hinted, press.point)
        except IllegalMoveError:
            for item in self._table.group(spot):
                item.shake()
            raise
        self._played = change.turns[0] if change else None

    def _gap_at(self, spot: Spot) -> Spot | None:
        """The gap that a player sees at an empty pile. Some share a place, and some do not show."""
        state, here = self._table.state, self._table.state.pile(spot.pile)
        if gap_moves(self._session.rules, state, spot.pile):
            return spot
        shown = (pile for pile in piles_with_slots(state) if not state[pile])
        return next((Spot(p.id) for p in shown if (p.x, p.y) == (here.x, here.y)), None)

    def _point_at(self, spot: Spot | None) -> None:
        if spot == self._pointed_at:
            return
        self._pointed_at, state = spot, self._table.state
        card = spot.card(state) if spot else None
        landings = []
        is_busy = self._taps.selected or self._marks.spots(Mark.HINT)
        if spot and card and card.face_up and not is_busy:
            landings = landing_cards(self._table.rules, state, spot.pile, spot.index)
        self._marks.put(Mark.LANDING, [Spot(*landing) for landing in landings])

    def _show_whole(self, spot: Spot) -> None:
        table, card = self._table, spot.card(self._table.state)
        if card is None or not card.face_up:
            return
        if self._peek is None:
            self._peek = picture(table.root)
            self._peek.setZValue(4 * IN_THE_AIR)
        box = table.geometry.box(table.state, spot)
        box.moveBottom(min(box.bottom(), table.height()))
        self._peek.setPixmap(table.images.card(card))
        self._peek.setPos(table.snap(box.topLeft()))


def _piles_changed(before: State, after: State) -> int:
    return sum(then != now for then, now in zip(before.stacks, after.stacks, strict=True))
