"""Playing with the mouse: tap, drag, point and peek."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QGraphicsPixmapItem

from solitaire_core import Action, IllegalMoveError, Kind, State
from solitaire_core.hints import landing_cards
from solitaire_core.play.session import Session
from solitaire_gui.table.card_item import IN_THE_AIR, picture
from solitaire_gui.table.drag import Drag
from solitaire_gui.table.marks import Mark, Marks
from solitaire_gui.table.scene import Table
from solitaire_gui.table.spots import SLOT, Spot, top_spot

# Of the time that the system allows for a double-click.
_LATE = 0.6


@dataclass(frozen=True)
class _Press:
    spot: Spot
    point: QPointF
    may_tap: bool
    # A slip of the hand takes the hint off the table, and is still a tap on it.
    hinted: Action | None


class Pointer:
    """Finds cards by where the game has them, not by where an animation has got to."""

    def __init__(self, session: Session, table: Table, marks: Marks) -> None:
        self._session, self._table, self._marks = session, table, marks
        self._press: _Press | None = None
        self._drag: Drag | None = None
        self._peek: QGraphicsPixmapItem | None = None
        self._pointed_at: Spot | None = None
        self._drew_last = False
        self._last_press: tuple[State, Spot, int] | None = None

    @property
    def is_dragging(self) -> bool:
        """Whether cards are in the player's hand."""
        return self._drag is not None

    def press(self, button: Qt.MouseButton, point: QPointF, ms: int, is_second_click: bool) -> None:
        """A button has gone down, at this time. A second button gives up what the first began."""
        interrupted = self._press is not None
        self.cancel()
        spot = self._spot_at(point)
        if interrupted or spot is None:
            return
        if button == Qt.MouseButton.RightButton:
            self._show_whole(spot)
        elif button == Qt.MouseButton.LeftButton:
            # A double-click is one tap, but a player may go through a stock at any speed.
            may_tap = not is_second_click or self._drew_last or self._means_another(point, ms)
            self._press = _Press(spot, point, may_tap, self._marks.hinted)
            self._drew_last, self._last_press = False, (self._table.state, spot, ms)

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
            self._tap(press.spot, press.hinted)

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

    def _means_another(self, point: QPointF, ms: int) -> bool:
        """Whether a quick second click is for another card than the first was.

        It is if it lies beside that card, or comes late enough to be for one that was uncovered.
        """
        if self._last_press is None:
            return False
        state, spot, then = self._last_press
        is_late = ms - then > _LATE * QApplication.doubleClickInterval()
        is_uncovered = is_late and self._spot_at(point) != spot
        return is_uncovered or self._table.geometry.spot_at(state, point) != spot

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
            self._drag = Drag(self._table, self._marks, spot, press.point)
            self._drag.follow(point)

    def _tap(self, spot: Spot, hinted: Action | None) -> None:
        before = self._table.state
        is_stock = self._session.is_clicked(spot.pile)
        if spot.index == SLOT and not is_stock:
            return
        try:
            change = self._session.tap(spot.pile, spot.count(before), hinted)
        except IllegalMoveError:
            for item in self._table.group(top_spot(before, spot.pile) if is_stock else spot):
                item.shake()
            raise
        self._drew_last = is_stock and _piles_changed(before, change.steps[0]) <= 2

    def _point_at(self, spot: Spot | None) -> None:
        if spot == self._pointed_at:
            return
        self._pointed_at, state = spot, self._table.state
        card = spot.card(state) if spot else None
        landings = []
        if spot and card and card.face_up and not self._marks.spots(Mark.HINT):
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
