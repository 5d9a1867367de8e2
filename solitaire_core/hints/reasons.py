"""An action in words, and what it is good for."""

from collections.abc import Iterator, Sequence

from solitaire_core.hints.safety import is_spare
from solitaire_core.hints.sight import Outcome, foresee, goes_home, leaves_home, masked
from solitaire_core.rules.rules import Rules
from solitaire_core.values.actions import Action, Click, Move
from solitaire_core.values.cards import KING, Card
from solitaire_core.values.piles import Kind
from solitaire_core.values.state import State
from solitaire_core.values.words import card_name, empty_pile_name, pile_name, symbol, tr

# A purpose further ahead than this would mean nothing to the player.
_FORESIGHT = 10

_Step = tuple[State, Move, Outcome]


def describe(state: State, action: Action, spoken: bool = False) -> str:
    """Such as "Q♣ onto K♥ in column 3". `spoken` names the cards in words."""
    if isinstance(action, Click):
        return tr("Click {pile}").format(pile=pile_name(state.pile(action.pile)))
    name = card_name if spoken else symbol
    card = name(state[action.source][-action.count])
    target, onto = state.pile(action.target), state.top(action.target)
    if onto is None or target.kind is Kind.FOUNDATION:
        return tr("{card} to {pile}").format(card=card, pile=pile_name(target))
    words = tr("{card} onto {onto} in {pile}")
    return words.format(card=card, onto=name(onto), pile=pile_name(target))


def explain(rules: Rules, state: State, action: Action, rest: Sequence[Action] = ()) -> str:
    """What a legal action is good for. `rest` is the line that is meant to follow it."""
    state = masked(state)
    if isinstance(action, Click):
        return _click_reason(rules, state, action)
    outcome = foresee(rules, state, action)
    later = list(_foreseeable(rules, outcome, rest[:_FORESIGHT]))
    return (
        _achievement(rules, state, action, outcome)
        or _service(state, action, later)
        or _tidying(rules, state, action)
        or _preparation(later)
        or _last_resort(state, action)
    )


def _click_reason(rules: Rules, state: State, click: Click) -> str:
    after = rules.steps(state, click)[0]
    drawn = len(state[click.pile]) - len(after[click.pile])
    if drawn <= 0:
        return tr("starts another pass through the cards")
    return tr("brings a new card into play") if drawn == 1 else tr("brings new cards into play")


def _foreseeable(rules: Rules, outcome: Outcome, line: Sequence[Action]) -> Iterator[_Step]:
    """The steps of a line, for as long as no unknown card has a part in them."""
    for move in line:
        state = outcome.state
        if outcome.turned or isinstance(move, Click) or move not in rules.legal_moves(state):
            return
        outcome = foresee(rules, state, move)
        yield state, move, outcome


def _achievement(rules: Rules, state: State, move: Move, outcome: Outcome) -> str | None:
    """What the move gains by itself."""
    source, card = state.pile(move.source), state[move.source][-move.count]
    if not outcome.turned and rules.is_won(outcome.state):
        return tr("wins the game")
    cleared = _home_count(outcome.state) - _home_count(state)
    if cleared > 0 and not goes_home(state, move):
        if cleared % KING == 0:
            return tr("completes a run")
        return tr("clears a pair") if cleared == 2 else tr("clears cards from the table")
    if outcome.turned:
        return tr("turns up a card in {pile}").format(pile=pile_name(state.pile(outcome.turned[0])))
    if goes_home(state, move):
        if not state[move.target]:
            return tr("starts a foundation")
        if len(state.of_kind(Kind.FOUNDATION)) > 1 and is_spare(rules, state, card, move.target):
            return tr("no other card needs it")
    if source.kind is Kind.TABLEAU and not outcome.state[source] and state[move.target]:
        return tr("empties {pile}").format(pile=pile_name(source))
    return None


def _service(state: State, move: Move, later: Sequence[_Step]) -> str | None:
    """What the move does for the first later one that builds on it."""
    cards = state[move.source]
    left = cards[: -move.count]
    pile = state.pile(move.source)
    for then, other, _ in later:
        lifted = then[other.source][-other.count]
        names = {"card": symbol(lifted)}
        if (
            other.source == move.source
            and then[other.source] == left
            and not leaves_home(state, move)
        ):
            if other.count > 1 and goes_home(then, other):
                continue
            if goes_home(then, other):
                return tr("frees {card} for a foundation").format(**names)
            return tr("frees {card} to move to {pile}").format(
                pile=pile_name(then.pile(other.target)), **names
            )
        if other.target == move.source and then[other.target] == left:
            if not left:
                return tr("leaves {pile} for {card}").format(pile=empty_pile_name(pile), **names)
            return tr("uncovers {onto} for {card}").format(onto=symbol(left[-1]), **names)
        if (
            other.target == move.target
            and then[other.target] == state[move.target] + cards[-move.count :]
        ):
            return tr("makes a place for {card}").format(**names)
    return None


def _tidying(rules: Rules, state: State, move: Move) -> str | None:
    """How the move leaves the table in better order."""
    source, onto = state.pile(move.source), state.top(move.target)
    if goes_home(state, move):
        return tr("builds up a foundation")
    if source.kind is Kind.CELL:
        return tr("empties {pile}").format(pile=pile_name(source))
    if source.kind in (Kind.WASTE, Kind.RESERVE):
        return tr("plays a card from {pile}").format(pile=pile_name(source))
    card, parent = state[source][-move.count], _beneath(state, move)
    if onto and parent and source.kind is Kind.TABLEAU:
        card_rules = rules.card_rules(state.base_rank)
        if not card_rules.fits(source.id, card, source.id, parent):
            words = tr("puts {card} in sequence and uncovers {parent}")
            return words.format(card=symbol(card), parent=symbol(parent))
        joins = card_rules.carries(move.target, card, onto)
        if joins and not card_rules.carries(source.id, card, parent):
            return tr("makes a run that can move as one")
    return None


def _preparation(later: Sequence[_Step]) -> str | None:
    """The first gain that the line goes on to."""
    for then, move, outcome in later:
        if outcome.turned:
            pile = pile_name(then.pile(outcome.turned[0]))
            return tr("prepares to turn up a card in {pile}").format(pile=pile)
        if goes_home(then, move):
            card = symbol(then[move.source][-move.count])
            return tr("prepares to bring {card} to a foundation").format(card=card)
        if _home_count(outcome.state) > _home_count(then):
            return tr("prepares to clear cards from the table")
    return None


def _last_resort(state: State, move: Move) -> str:
    if leaves_home(state, move):
        return tr("brings {card} back to build on").format(card=symbol(state[move.source][-1]))
    if parent := _beneath(state, move):
        return tr("uncovers {card}").format(card=symbol(parent))
    return tr("makes room in {pile}").format(pile=pile_name(state.pile(move.source)))


def _beneath(state: State, move: Move) -> Card | None:
    """The face-up card that the move uncovers, if there is one."""
    left = state[move.source][: -move.count]
    return left[-1] if left and left[-1].face_up else None


def _home_count(state: State) -> int:
    return sum(len(state[home]) for home in state.of_kind(Kind.FOUNDATION))
