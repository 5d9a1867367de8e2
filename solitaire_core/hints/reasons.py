"""What an action is good for. A reason credits it only with what could not be done without it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from solitaire_core.hints.memory import NO_MEMORY, Memory, disturbs
from solitaire_core.hints.naming import target_name
from solitaire_core.hints.visibility import (
    Forecast,
    card_moves,
    changes_columns,
    foresee,
    goes_home,
    intent_of,
    is_stalled,
    leaves_home,
    masked,
    move_for,
)
from solitaire_core.rules.rules import Rules
from solitaire_core.values import (
    KING,
    Action,
    Card,
    Click,
    Fan,
    Kind,
    Move,
    State,
    Turn,
    cards_at_home,
)
from solitaire_core.values.words import empty_pile_name, pile_name, symbol, tr

# A purpose further ahead than this would mean nothing to the player.
_FORESIGHT = 10


class _Step(NamedTuple):
    """A move, the position in which it is made, and what comes of it."""

    state: State
    move: Move
    forecast: Forecast

    @property
    def card(self) -> Card:
        return self.state[self.move.source][-self.move.count]


def explain(
    rules: Rules,
    state: State,
    action: Action,
    rest: Sequence[Action] = (),
    memory: Memory = NO_MEMORY,
) -> str:
    """What a legal action is good for. `rest` is the line that is meant to follow it."""
    state = masked(state, memory)
    if isinstance(action, Click):
        return _click_reason(rules, state, action, memory)
    step = _Step(state, action, foresee(rules, state, action))
    later = list(_foreseeable(rules, step.forecast, rest[:_FORESIGHT]))
    dependent = later[_playable_without(rules, state, later) :]
    return (
        _achievement(rules, step)
        or _placing(rules, step)
        or _with_goal(_service(rules, step, later), dependent)
        or _tidying(rules, step)
        or _preparation(rules, state, dependent)
        or _last_resort(rules, step)
    )


def _click_reason(rules: Rules, state: State, click: Click, memory: Memory) -> str:
    after = rules.clicked(state, state.pile(click.pile)) or state
    drawn = len(state[click.pile]) - len(after[click.pile])
    if drawn <= 0 and changes_columns(state, after):
        return tr("lays the cards out afresh")
    if drawn <= 0:
        return tr("starts another pass through the cards")
    if not disturbs(Turn(state, click, (after,)), memory.unseen(state)):
        return tr("goes on through cards that you have seen")
    return tr("brings a new card into play") if drawn == 1 else tr("brings new cards into play")


def _foreseeable(rules: Rules, forecast: Forecast, line: Sequence[Action]) -> Iterator[_Step]:
    """The steps of a line, for as long as no unknown card has a part in them."""
    for move in line:
        state = forecast.state
        if forecast.turned or isinstance(move, Click) or move not in rules.legal_moves(state):
            return
        forecast = foresee(rules, state, move)
        yield _Step(state, move, forecast)


def _playable_without(rules: Rules, state: State, later: Sequence[_Step]) -> int:
    """How many of the later steps could be made just as well without the move before them."""
    for count, step in enumerate(later):
        if not (move := move_for(rules, state, intent_of(step.state, step.move))):
            return count
        state = foresee(rules, state, move).state
    return len(later)


def _achievement(rules: Rules, step: _Step) -> str | None:
    """What the move gains by itself."""
    state, move, forecast = step
    source = state.pile(move.source)
    if not forecast.turned and rules.is_won(forecast.state):
        return tr("wins the game")
    cleared = cards_at_home(forecast.state).total() - cards_at_home(state).total()
    if cleared > 0 and not goes_home(state, move):
        if cleared % KING == 0:
            return tr("completes a run")
        return tr("clears a pair") if cleared == 2 else tr("clears cards from the table")
    if _digs(forecast):
        return _with_means(rules, step, _turning(state, forecast.turned[0]))
    if goes_home(state, move) and not _is_discard(state):
        if not state[move.target]:
            return tr("starts a foundation")
        if rules.model.is_spare(state, step.card):
            return tr("sends home a card that no other needs")
    if source.fan is Fan.NONE or source.kind is not Kind.TABLEAU:
        return None
    return _emptying(rules, step) if state[move.target] and not forecast.state[source] else None


def _placing(rules: Rules, step: _Step) -> str | None:
    """What a move on the table gains that only the plugin can see, or by drawing on a stock."""
    state, move, forecast = step
    if goes_home(state, move):
        return None
    if rules.progress(forecast.state) > rules.progress(state):
        return tr("puts {card} where it belongs").format(card=symbol(step.card))
    return tr("brings a new card into play") if forecast.turned else None


def _digs(forecast: Forecast) -> bool:
    """Whether a card turns up that had to be dug for, as one in a stock need not be."""
    return any(forecast.state.pile(id).kind is not Kind.STOCK for id in forecast.turned[:1])


def _turning(state: State, pile: str) -> str:
    """The deepest columns take the longest to dig out, so a card from one counts for more."""
    depths = {p.id: sum(not card.face_up for card in state[p]) for p in state.of_kind(Kind.TABLEAU)}
    depth = depths.pop(pile, 0)
    as_deep = sum(other >= depth for other in depths.values())
    words = tr("turns up a card in {pile}")
    if as_deep == 0 and any(depths.values()):
        words = tr("turns up a card in {pile}, the deepest")
    elif as_deep == 1 and sum(map(bool, depths.values())) > 1:
        words = tr("turns up a card in {pile}, one of the two deepest")
    return words.format(pile=pile_name(state.pile(pile)))


def _with_means(rules: Rules, step: _Step, gain: str) -> str:
    """The gain, after the way to it if that is worth learning."""
    state, move, _ = step
    target, onto = state.pile(move.target), state.top(move.target)
    if onto is None and target.kind is Kind.TABLEAU:
        return tr("uses the space well: it {gain}").format(gain=gain)
    if onto and not goes_home(state, move) and _can_go_home(rules, state, move.target):
        words = tr("keeps {onto} off the foundation to build on, and {gain}")
        return words.format(onto=symbol(onto), gain=gain)
    if _is_buried(rules, step):
        return tr("moves a buried card, and {gain}").format(gain=gain)
    return gain


def _emptying(rules: Rules, step: _Step) -> str:
    after, pile = step.forecast.state, step.state.pile(step.move.source)
    for move in card_moves(rules, after):
        is_new = move.target == pile.id and not move_for(rules, step.state, intent_of(after, move))
        if is_new and move.source in foresee(rules, after, move).turned:
            words = tr("empties {pile} for {card}, which covers hidden cards")
            return words.format(pile=pile_name(pile), card=symbol(after[move.source][-move.count]))
    return tr("empties {pile}").format(pile=pile_name(pile))


def _service(rules: Rules, step: _Step, later: Sequence[_Step]) -> str | None:
    """The first later move that this one makes legal at once."""
    after = step.forecast.state
    for other in later:
        intent = intent_of(other.state, other.move)
        move = move_for(rules, after, intent)
        if move and not move_for(rules, step.state, intent):
            return _enabling(rules, step, move)
    return None


def _enabling(rules: Rules, step: _Step, other: Move) -> str | None:
    """How the step has made another move legal."""
    state, move, (after, _) = step
    card = symbol(after[other.source][-other.count])
    if other.target == move.source and after[move.source]:
        is_rider = other.source == move.target and other.count < move.count
        words = tr("uncovers {place} for {card}")
        if is_rider:
            words = tr("uncovers {place} for {card}, which rides along")
        return words.format(place=symbol(after[move.source][-1]), card=card)
    if other.target == move.source:
        place = empty_pile_name(state.pile(move.source))
        return tr("leaves {place} for {card}").format(place=place, card=card)
    if other.target == move.target and move.count > 1 and after[move.target]:
        words = tr("takes {rider} along, which makes a place for {card}")
        return words.format(rider=symbol(after[move.target][-1]), card=card)
    if other.target == move.target:
        return tr("makes a place for {card}").format(card=card)
    if other.source == move.source:
        words = tr("frees {card} to go to {pile}")
        return words.format(card=card, pile=target_name(rules, after, other))
    return None


def _with_goal(service: str | None, dependent: Sequence[_Step]) -> str | None:
    if not service or not dependent or not _digs(dependent[-1].forecast):
        return service
    words = tr("{service}, on the way to turning up a card in {pile}")
    return words.format(service=service, pile=_turned_pile(dependent[-1].forecast))


def _tidying(rules: Rules, step: _Step) -> str | None:
    """How the move leaves the table in better order."""
    state, move, forecast = step
    source, onto = state.pile(move.source), state.top(move.target)
    if goes_home(state, move):
        return tr("clears a card") if _is_discard(state) else tr("builds up a foundation")
    fills = not onto and state.pile(move.target).kind is Kind.TABLEAU and forecast.state[source]
    if fills and is_stalled(rules, state):
        return tr("fills an empty column before the next deal")
    if source.kind is Kind.CELL:
        return tr("empties {pile}").format(pile=pile_name(source))
    if source.kind in (Kind.WASTE, Kind.RESERVE):
        return tr("plays a card from {pile}").format(pile=pile_name(source))
    card, parent = step.card, _beneath(step)
    if onto and parent and source.kind is Kind.TABLEAU:
        card_rules = rules.card_rules(state.base_rank)
        if not card_rules.fits(source.id, card, source.id, parent):
            words = tr("puts {card} in sequence and uncovers {parent}")
            return words.format(card=symbol(card), parent=symbol(parent))
        joins = card_rules.carries(move.target, card, onto)
        if joins and not card_rules.carries(source.id, card, parent):
            return tr("makes a run that can move as one")
    return None


def _preparation(rules: Rules, state: State, dependent: Sequence[_Step]) -> str | None:
    """The first gain that the line goes on to, of those that cannot be had at once."""
    for step in dependent:
        then, move, forecast = step
        if move_for(rules, state, intent_of(then, move)):
            continue
        if _digs(forecast):
            return tr("prepares to turn up a card in {pile}").format(pile=_turned_pile(forecast))
        if goes_home(then, move):
            words = tr("prepares to bring {card} to {pile}")
            return words.format(card=symbol(step.card), pile=target_name(rules, then, move))
        if cards_at_home(forecast.state).total() > cards_at_home(then).total():
            return tr("prepares to clear cards from the table")
    return None


def _last_resort(rules: Rules, step: _Step) -> str:
    state, move, forecast = step
    if leaves_home(state, move):
        is_wanted = any(other.target == move.target for other in card_moves(rules, forecast.state))
        words = tr("brings {card} back to build on") if is_wanted else tr("brings {card} back")
        return words.format(card=symbol(step.card))
    if parent := _beneath(step):
        return tr("uncovers {card}").format(card=symbol(parent))
    for other in card_moves(rules, forecast.state):
        is_new = not move_for(rules, state, intent_of(forecast.state, other))
        if is_new and other.source != move.target and (service := _enabling(rules, step, other)):
            return service
    return tr("makes room in {pile}").format(pile=pile_name(state.pile(move.source)))


def _can_go_home(rules: Rules, state: State, pile: str) -> bool:
    return any(move.source == pile and goes_home(state, move) for move in card_moves(rules, state))


def _is_buried(rules: Rules, step: _Step) -> bool:
    """Whether the card is under others that do not follow on from it."""
    pile, fits = step.move.source, rules.card_rules(step.state.base_rank).fits
    group = step.state[pile][-step.move.count :]
    return not all(fits(pile, card, pile, onto) for onto, card in pairwise(group))


def _beneath(step: _Step) -> Card | None:
    """The face-up card that the move uncovers, if there is one."""
    left = step.state[step.move.source][: -step.move.count]
    return left[-1] if left and left[-1].face_up else None


def _turned_pile(forecast: Forecast) -> str:
    return pile_name(forecast.state.pile(forecast.turned[0]))


def _is_discard(state: State) -> bool:
    """Whether all cards go to one foundation, which a player then sees as a heap."""
    return len(state.of_kind(Kind.FOUNDATION)) == 1
