"""What an action is good for. A reason credits it only with what could not be done without it."""

from collections.abc import Sequence
from itertools import islice, pairwise

from solitaire_core.hints.click_reasons import click_reason
from solitaire_core.hints.memory import NO_MEMORY, Memory
from solitaire_core.hints.purposes import dependent_steps, preparation, service
from solitaire_core.hints.steps import Step, foreseeable
from solitaire_core.hints.visibility import (
    card_moves,
    foresee,
    goes_home,
    intent_of,
    is_stalled,
    leaves_home,
    masked,
    move_for,
)
from solitaire_core.rules.rules import Rules
from solitaire_core.values import KING, Action, Card, Click, Fan, Kind, Pile, State
from solitaire_core.values.language import tr, trn
from solitaire_core.values.words import empty_pile_name, pile_name, symbol

# A purpose more moves ahead than this, or more actions, would mean nothing to the player.
_FORESIGHT = 10
_MOST_ACTIONS = 30


def explain(
    rules: Rules,
    state: State,
    action: Action,
    rest: Sequence[Action] = (),
    memory: Memory = NO_MEMORY,
    points: int = 0,
) -> str:
    """What a legal action is good for, as a phrase in lower case.

    `rest` is the plan that will follow it, and `points` the change that it makes in the score.
    """
    state = masked(state, memory)
    if isinstance(action, Click):
        return click_reason(rules, state, action, rest, memory, points)
    step = Step(state, action, foresee(rules, state, action))
    if gain := _achievement(rules, step):
        return gain
    plan = foreseeable(rules, state, memory, (action, *rest[:_MOST_ACTIONS]))
    later = list(islice(plan, 1, 1 + _FORESIGHT))
    dependent = dependent_steps(rules, step, later)
    serves = service(rules, step, later, dependent)
    if _makes_space(rules, step):
        # Translators: a hint's reason, as are the next. Its unspoken subject is the move, as in "Q♣
        # onto K♥ in column 3: empties column 5". It may also stand alone.
        return serves or tr("empties {pile}").format(pile=pile_name(state.pile(action.source)))
    return (
        _placing(rules, step)
        or serves
        or _duty(rules, step)
        or preparation(rules, step, dependent)
        or _tidying(rules, step)
    )


def _achievement(rules: Rules, step: Step) -> str | None:
    """What the move gains by itself."""
    state, move, forecast, _ = step
    if not forecast.turned and rules.is_won(forecast.state):
        return tr("wins the game")
    if step.cleared > 0 and not goes_home(state, move):
        if step.cleared % KING == 0:
            return tr("completes a run")
        return tr("clears a pair") if step.cleared == 2 else tr("clears cards from the table")
    if step.dug:
        return (_means(rules, step) or _turning(state, step.dug)).format(
            pile=pile_name(step.dug), onto=symbol(step.onto) if step.onto else ""
        )
    if goes_home(state, move) and not _is_discard(state):
        if not step.onto:
            return tr("starts a foundation")
        if rules.model.is_spare(state, step.card):
            return tr("sends home a card that no other needs")
    return None


def _means(rules: Rules, step: Step) -> str | None:
    """The words for the way in which a card is turned up, if that is worth learning."""
    state, move, onto = step.state, step.move, step.onto
    if onto is None and state.pile(move.target).kind is Kind.TABLEAU:
        return tr("uses the space well: it turns up a card in {pile}")
    if onto and not goes_home(state, move) and _can_go_home(rules, state, move.target):
        return tr("keeps {onto} off the foundation to build on, and turns up a card in {pile}")
    if _is_buried(rules, step):
        return tr("moves a buried card, and turns up a card in {pile}")
    return None


def _turning(state: State, pile: Pile) -> str:
    """The deepest columns take the longest to dig out, so a card from one counts for more."""
    depths = {p.id: sum(not card.face_up for card in state[p]) for p in state.of_kind(Kind.TABLEAU)}
    depth = depths.pop(pile.id, 0)
    as_deep = sum(other >= depth for other in depths.values())
    if as_deep == 0 and any(depths.values()):
        # Translators: the deepest column is the one with the most face-down cards.
        return tr("turns up a card in {pile}, the deepest")
    if as_deep == 1 and sum(map(bool, depths.values())) > 1:
        return tr("turns up a card in {pile}, one of the two deepest")
    return tr("turns up a card in {pile}")


def _makes_space(rules: Rules, step: Step) -> bool:
    """Whether there is one more empty column afterwards, which stays so and can take a card."""
    state, source = step.state, step.state.pile(step.move.source)
    if source.kind is not Kind.TABLEAU or source.fan is Fan.NONE or not step.onto:
        return False
    if step.move.count < len(state[source]) or rules.after(state, step.move)[source]:
        return False
    answers, pack = rules.card_rules(state.base_rank), set(rules.pack)
    givers = {answers.stand_in[pile.id] for pile in state.piles if step.forecast.state[pile]}
    return any(answers.spot(giver, source.id, None).among(pack) for giver in givers)


def _placing(rules: Rules, step: Step) -> str | None:
    """What a move on the table gains that only the plugin can see, or by drawing on a stock."""
    state, move, forecast, _ = step
    if forecast.turned and state.pile(move.source).kind is not Kind.STOCK:
        return tr("makes way for a new card from {pile}").format(
            pile=pile_name(state.pile(forecast.turned[0]))
        )
    if goes_home(state, move):
        return None
    if rules.progress(forecast.state) > rules.progress(state):
        return tr("puts {card} where it belongs").format(card=symbol(step.card))
    if forecast.turned:
        return trn("brings a new card into play", "brings new cards into play", 1)
    return None


def _duty(rules: Rules, step: Step) -> str | None:
    """What the move does that has to be done sooner or later."""
    state, move, forecast, _ = step
    if goes_home(state, move):
        return tr("clears a card") if _is_discard(state) else tr("builds up a foundation")
    fills = not step.onto and state.pile(move.target).kind is Kind.TABLEAU
    if fills and forecast.state[move.source] and is_stalled(rules, state):
        # Translators: before the stock next deals a card on each column.
        return tr("fills an empty column before the next deal")
    return None


def _tidying(rules: Rules, step: Step) -> str:
    """The little that can be said for a move which leads to nothing in sight."""
    state, move, card, onto = step.state, step.move, step.card, step.onto
    source, parent = state.pile(move.source), _beneath(step)
    if leaves_home(state, move):
        return tr("brings {card} back into play").format(card=symbol(card))
    if source.kind is Kind.CELL:
        return tr("empties {pile}").format(pile=pile_name(source))
    if source.kind is not Kind.TABLEAU:
        return tr("plays a card from {pile}").format(pile=pile_name(source))
    if parent is None:
        return _vacating(rules, step)
    answers = rules.card_rules(state.base_rank)
    # Translators: {parent} is a symbol such as K♥.
    words = tr("uncovers {parent}")
    if onto and not answers.fits(source.id, card, source.id, parent):
        words = tr("puts {card} in sequence and uncovers {parent}")
    elif onto and answers.carries(move.target, card, onto) > answers.carries(
        source.id, card, parent
    ):
        words = tr("makes a run that can move as one")
    return words.format(card=symbol(card), parent=symbol(parent))


def _vacating(rules: Rules, step: Step) -> str:
    """No plan uses the space, so this only says what could."""
    after, source = step.forecast.state, step.state.pile(step.move.source)
    for move in card_moves(rules, after) if not after[source] else ():
        is_other = move.target == source.id and move.source != step.move.target
        if is_other and not move_for(rules, step.state, intent := intent_of(after, move)):
            # Translators: {space} is a name such as "an empty column".
            words = tr("leaves {space}, where {card} could go")
            return words.format(space=empty_pile_name(source), card=symbol(intent.card))
    return tr("moves {card} out of {pile}").format(card=symbol(step.card), pile=pile_name(source))


def _can_go_home(rules: Rules, state: State, pile: str) -> bool:
    return any(move.source == pile and goes_home(state, move) for move in card_moves(rules, state))


def _is_buried(rules: Rules, step: Step) -> bool:
    """Whether the card is under others that do not follow on from it."""
    pile, fits = step.move.source, rules.card_rules(step.state.base_rank).fits
    group = step.state[pile][-step.move.count :]
    return not all(fits(pile, card, pile, onto) for onto, card in pairwise(group))


def _beneath(step: Step) -> Card | None:
    """The face-up card that the move uncovers, if there is one."""
    left = step.state[step.move.source][: -step.move.count]
    return left[-1] if left and left[-1].face_up else None


def _is_discard(state: State) -> bool:
    """Whether all cards go to one foundation, which a player then sees as a heap."""
    return len(state.of_kind(Kind.FOUNDATION)) == 1
