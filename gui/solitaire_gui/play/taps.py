"""What a tap on a card does."""

from solitaire_core import Click, IllegalMoveError, Kind, Move, State
from solitaire_core.hints import tap_moves
from solitaire_core.rules.refusals import lift_refusal, refusal
from solitaire_core.rules.rules import Rules
from solitaire_core.values.words import symbol, tr
from solitaire_gui.play.session import Session


class Taps:
    """Sends a card to its best spot and, when it is tapped again, to one that it has not tried."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._last: tuple[State, str, int] | None = None
        self._tried: set[str] = set()

    def tap(self, pile: str, count: int) -> None:
        """Tap the card with `count - 1` others on it. Raises the reason if it cannot move."""
        rules, state = self._session.rules, self._session.state
        if state.pile(pile).kind is Kind.STOCK and not self._plays_from_stock(pile, count):
            self._session.play(Click(pile))
            return
        moves = tap_moves(rules, state, pile, count)
        if not moves:
            raise IllegalMoveError(_why_stuck(rules, state, pile, count))
        untried = [move for move in moves if move.target not in self._tried]
        if self._last != (state, pile, count) or not untried:
            self._tried, untried = {pile}, moves
        move = untried[0]
        self._session.play(move)
        self._tried.add(move.target)
        self._last = (self._session.state, move.target, count)

    def _plays_from_stock(self, pile: str, count: int) -> bool:
        """Whether this is a stock that only gives up its cards by moves."""
        rules, state = self._session.rules, self._session.state
        if Click(pile) in rules.legal_moves(state):
            return False
        return count in rules.liftable(state, state.pile(pile))


def _why_stuck(rules: Rules, state: State, source: str, count: int) -> str:
    pile = state.pile(source)
    if reason := lift_refusal(rules, state, pile, count):
        return reason
    card = state[pile][-count]
    if pile.kind is Kind.FOUNDATION:
        return tr("Drag {card} to bring it back from the foundation").format(card=symbol(card))
    fits = rules.card_rules(state.base_rank).fits
    for target in state.piles:
        onto = state.top(target)
        has_room = target is not pile and count <= rules.room(state, target, state[target])
        fitting = has_room and fits(source, card, target.id, onto)
        if fitting and (reason := refusal(rules, state, Move(source, target.id, count))):
            return reason
    return tr("{card} has nowhere to go").format(card=symbol(card))
