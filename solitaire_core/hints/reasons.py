"""An action in words, and what it is good for."""

from collections.abc import Iterator, Sequence

from solitaire_core.hints.sight import Forecast, foresee, goes_home, is_stalled, leaves_home, masked
from solitaire_core.rules.rules import Rules
from solitaire_core.values import KING, Action, Card, Click, Fan, Kind, Move, State, cards_at_home
from solitaire_core.values.words import card_name, empty_pile_name, pile_name, symbol, tr

# A purpose further ahead than this would mean nothing to the player.
_FORESIGHT = 10

_Step = tuple[State, Move, Forecast]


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
    forecast = foresee(rules, state, action)
    later = list(_foreseeable(rules, forecast, rest[:_FORESIGHT]))
    return (
        _achievement(rules, state, action, forecast)
        or _with_goal(_service(state, action, later), later)
        or _tidying(rules, state, action)
        or _preparation(later)
        or _last_resort(state, action)
    )


def _click_reason(rules: Rules, state: State, click: Click) -> str:
    after = rules.clicked(state, state.pile(click.pile)) or state
    drawn = len(state[click.pile]) - len(after[click.pile])
    if drawn <= 0 and any(after[pile] != state[pile] for pile in state.of_kind(Kind.TABLEAU)):
        return tr("lays the cards out afresh")
    if drawn <= 0:
        return tr("starts another pass through the cards")
    return tr("brings a new card into play") if drawn == 1 else tr("brings new cards into play")


def _foreseeable(rules: Rules, forecast: Forecast, line: Sequence[Action]) -> Iterator[_Step]:
    """The steps of a line, for as long as no unknown card has a part in them."""
    for move in line:
        state = forecast.state
        if forecast.turned or isinstance(move, Click) or move not in rules.legal_moves(state):
            return
        forecast = foresee(rules, state, move)
        yield state, move, forecast


def _achievement(rules: Rules, state: State, move: Move, forecast: Forecast) -> str | None:
    """What the move gains by itself."""
    source = state.pile(move.source)
    if not forecast.turned and rules.is_won(forecast.state):
        return tr("wins the game")
    cleared = cards_at_home(forecast.state).total() - cards_at_home(state).total()
    if cleared > 0 and not goes_home(state, move):
        if cleared % KING == 0:
            return tr("completes a run")
        return tr("clears a pair") if cleared == 2 else tr("clears cards from the table")
    if forecast.turned:
        return tr("turns up a card in {pile}").format(pile=_turned_pile(forecast))
    if goes_home(state, move) and not _is_discard(state):
        if not state[move.target]:
            return tr("starts a foundation")
        if rules.model.is_spare(state, state[source][-move.count]):
            return tr("sends home a card that no other needs")
    if source.kind is Kind.TABLEAU and not forecast.state[source] and state[move.target]:
        return (
            None if source.fan is Fan.NONE else tr("empties {pile}").format(pile=pile_name(source))
        )
    return None


def _service(state: State, move: Move, later: Sequence[_Step]) -> str | None:
    """What the move does for the first later one that builds on it."""
    after = state.move(move.source, move.target, move.count)
    left = after[move.source]
    for then, other, _ in later:
        card = symbol(then[other.source][-other.count])
        if other.target == move.target and then[other.target] == after[move.target]:
            return tr("makes a place for {card}").format(card=card)
        if then[move.source] != left:
            continue
        if other.target == move.source:
            place = symbol(left[-1]) if left else empty_pile_name(state.pile(move.source))
            words = tr("uncovers {place} for {card}") if left else tr("leaves {place} for {card}")
            return words.format(place=place, card=card)
        if other.source == move.source:
            pile = pile_name(then.pile(other.target))
            return tr("frees {card} to go to {pile}").format(card=card, pile=pile)
    return None


def _with_goal(service: str | None, later: Sequence[_Step]) -> str | None:
    if not service or not later[-1][2].turned:
        return service
    words = tr("{service}, on the way to turning up a card in {pile}")
    return words.format(service=service, pile=_turned_pile(later[-1][2]))


def _tidying(rules: Rules, state: State, move: Move) -> str | None:
    """How the move leaves the table in better order."""
    source, onto = state.pile(move.source), state.top(move.target)
    if goes_home(state, move):
        return tr("clears a card") if _is_discard(state) else tr("builds up a foundation")
    if not onto and state.pile(move.target).kind is Kind.TABLEAU and is_stalled(rules, state):
        return tr("fills an empty column before the next deal")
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
    for then, move, forecast in later:
        if forecast.turned:
            return tr("prepares to turn up a card in {pile}").format(pile=_turned_pile(forecast))
        if goes_home(then, move):
            card = symbol(then[move.source][-move.count])
            return tr("prepares to bring {card} to a foundation").format(card=card)
        if cards_at_home(forecast.state).total() > cards_at_home(then).total():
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


def _turned_pile(forecast: Forecast) -> str:
    return pile_name(forecast.state.pile(forecast.turned[0]))


def _is_discard(state: State) -> bool:
    """Whether all cards go to one foundation, which a player then sees as a heap."""
    return len(state.of_kind(Kind.FOUNDATION)) == 1
