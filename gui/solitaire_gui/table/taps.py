"""What a tap means, whether it comes from the mouse, the Enter key or a screen reader."""

from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from solitaire_core import Action, Move, State
from solitaire_core.hints.taps import home_move, partner_moves
from solitaire_core.play.session import Change, Session
from solitaire_core.values.language import tr
from solitaire_core.values.words import symbol
from solitaire_gui.play.messages import Messages
from solitaire_gui.table.marks import Mark, Marks
from solitaire_gui.table.scene import Table
from solitaire_gui.table.spots import SLOT, Spot, lifted_spot, top_spot

# For this long after a pair has gone, a tap where the partner lay is taken to be meant for it.
_HABIT_SECONDS = 2


class _Tap(NamedTuple):
    spot: Spot
    before: State
    after: State
    seconds: float
    # The other card of a pair that went without being asked for.
    partner: Spot | None


class Taps:
    """A tap plays at once, unless the player has a choice to make.

    Then its card or gap is `selected`, and `choices` has the move that a tap on each marked card
    would play.
    """

    def __init__(self, session: Session, table: Table, marks: Marks, messages: Messages) -> None:
        self._session, self._table, self._marks, self._messages = session, table, marks, messages
        self.selected: Spot | None = None
        self.choices: dict[Spot, Move] = {}
        self._last: _Tap | None = None

    def tap(self, spot: Spot, hinted: Action | None, point: QPointF | None = None) -> Change | None:
        """Tap a card or a gap, at a `point` if with the mouse. Raises the reason if it is stuck."""
        last, self._last = self._last, None
        if last and self._is_for_partner(last, spot, point):
            return None
        selected, chosen = self.selected, self.choices.get(spot)
        self.cancel()
        if chosen:
            return self._session.play(chosen)
        if spot == selected:
            return None
        if self._session.is_clicked(spot.pile):
            return self._session.tap(spot.pile, 1)
        if spot.index == SLOT:
            return self._tap_gap(spot, hinted)
        return self._tap_card(spot, hinted, was_choosing=selected is not None)

    def send_home(self) -> Change | None:
        """Make the last tap a double-click: its card goes home instead, if it can."""
        last, session = self._last, self._session
        if last is None or last.after is not session.state:
            return None
        if last.before is not last.after:
            return session.send_home_instead()
        move = home_move(session.rules, last.before, last.spot.pile, 1)
        return session.play(move) if move else None

    def was_just_on(self, pile: str) -> bool:
        """Whether the last tap was on this pile or moved a card there, a double-click ago."""
        if not (last := self._last):
            return False
        is_quick = 1000 * (monotonic() - last.seconds) < QApplication.doubleClickInterval()
        return is_quick and (
            pile == last.spot.pile or len(last.after[pile]) > len(last.before[pile])
        )

    def offer(self, moves: list[Move]) -> None:
        """Mark the cards of several moves to one pile, for the player to choose from."""
        state = self._session.state
        self.selected = top_spot(state, moves[0].target)
        self.choices = {lifted_spot(state, move): move for move in moves}
        self._marks.clear(Mark.LANDING, Mark.HINT, Mark.MISTAKE)
        self._marks.put(Mark.TARGET, [self.selected])
        self._marks.put(Mark.CHOICE, self.choices)

    def let_go(self) -> None:
        """Select nothing."""
        self.selected, self.choices = None, {}
        self._marks.clear(Mark.HELD, Mark.CHOICE, Mark.TARGET)

    def cancel(self) -> None:
        """Give up a choice, if there is one, and the words that asked for it."""
        if self.selected:
            self.let_go()
            self._messages.say("")

    def _is_for_partner(self, last: _Tap, spot: Spot, point: QPointF | None) -> bool:
        """Whether this is the tap of a player who is used to tapping both cards of a pair."""
        is_soon = monotonic() - last.seconds < _HABIT_SECONDS
        if not (last.partner and is_soon and last.after is self._session.state):
            return False
        if point is None:
            return spot.pile == last.partner.pile
        return self._table.geometry.box(last.before, last.partner).contains(point)

    def _tap_card(self, spot: Spot, hinted: Action | None, was_choosing: bool) -> Change | None:
        session, before, partners = self._session, self._session.state, self._partners(spot, hinted)
        change, partner = None, None
        if not partners:
            change = session.tap(spot.pile, spot.count(before), hinted)
        elif len(partners) > 1 or was_choosing:
            # A tap that was meant to choose a partner must not remove some other pair.
            self._offer_partners(spot, partners)
        else:
            [(partner, move)] = partners.items()
            is_moved = move.source == spot.pile
            change = session.tap(spot.pile, 1, move) if is_moved else session.play(move)
        self._last = _Tap(spot, before, session.state, monotonic(), partner)
        return change

    def _partners(self, spot: Spot, hinted: Action | None) -> dict[Spot, Move]:
        """The cards that this one pairs with. A hint that shows has made the choice."""
        rules, state = self._session.rules, self._session.state
        if spot.count(state) > 1 or self._session.lock:
            return {}
        moves = partner_moves(rules, state, spot.pile)
        if isinstance(hinted, Move) and spot.pile in (hinted.source, hinted.target):
            other = hinted.target if hinted.source == spot.pile else hinted.source
            if other in moves:
                return {top_spot(state, other): hinted}
            if hinted.source == spot.pile:
                return {}
        return {top_spot(state, pile): move for pile, move in moves.items()}

    def _offer_partners(self, spot: Spot, partners: dict[Spot, Move]) -> None:
        self.selected, self.choices = spot, partners
        self._marks.clear(Mark.LANDING, Mark.HINT, Mark.MISTAKE)
        self._marks.put(Mark.HELD, [spot])
        self._marks.put(Mark.TARGET, partners)
        self._ask_to_choose(
            tr("Choose a marked card to pair with {card}"),
            # Translators: the fields here and in the next five are signs, such as 8♦.
            tr("Choose {first} to pair with {card}"),
            tr("Choose {first} or {second} to pair with {card}"),
            tr("Choose {first} or {second} or {third} to pair with {card}"),
            card=symbol(self._session.state[spot.pile][-1]),
        )

    def _tap_gap(self, gap: Spot, hinted: Action | None) -> Change | None:
        if isinstance(hinted, Move) and hinted.target == gap.pile:
            return self._session.play(hinted)
        moves = self._session.moves_to_gap(gap.pile)
        if len(moves) == 1:
            return self._session.play(moves[0])
        self.offer(moves)
        self._ask_to_choose(
            tr("Choose a marked card to move here"),
            tr("Choose {first} to move here"),
            tr("Choose {first} or {second} to move here"),
            tr("Choose {first} or {second} or {third} to move here"),
        )
        return None

    def _ask_to_choose(self, unnamed: str, *by_count: str, **fields: str) -> None:
        """The cards go `unnamed` if they are many, or two are alike."""
        state = self._session.state
        names = dict.fromkeys(symbol(state[spot.pile][spot.index]) for spot in self.choices)
        is_named = len(names) == len(self.choices) <= len(by_count)
        fields.update(zip(("first", "second", "third"), names, strict=False))
        self._messages.say((by_count[len(names) - 1] if is_named else unnamed).format(**fields))
