"""What a move does for the rest of its plan. Whatever is promised here, the plan goes on to do."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire_core.hints.naming import target_name
from solitaire_core.hints.steps import Step, seen_click
from solitaire_core.hints.visibility import card_moves, foresee, goes_home, intent_of
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Fan, Kind, Move, State
from solitaire_core.values.language import tr
from solitaire_core.values.words import empty_pile_name, pile_name, symbol


class _Wording(NamedTuple):
    """One service in whole sentences, by the gain that it leads to."""

    plain: str
    turning_at_once: str
    turning_later: str
    home_later: str


def dependent_steps(rules: Rules, step: Step, later: Sequence[Step]) -> list[Step]:
    """The later steps that need this one: they work neither now, nor in the plan without it."""
    state, found = step.state, []
    for other in later:
        for click in other.clicks:
            state = seen_click(rules, state, click, ()) or state
        moves_on = (other.card, other.move.source) == (step.card, step.move.target)
        if move := _like(rules, state, other):
            state = foresee(rules, state, move).state
        elif not moves_on and not _like(rules, step.state, other):
            found.append(other)
    return found


def service(rules: Rules, step: Step, later: Sequence[Step], dependent: list[Step]) -> str | None:
    """The first card that the move makes way for, and the gain that this leads to."""
    touched: set[str] = set()
    for other in later:
        if other in dependent and (wording := _wording(rules, step, other, touched)):
            goal = _goal(dependent[dependent.index(other) :])
            return _worded(rules, wording, step, other, goal)
        touched |= {other.move.source, other.move.target}
    return None


def preparation(rules: Rules, step: Step, dependent: Sequence[Step]) -> str | None:
    """What the plan goes on to, of the things that it could not do without the move."""
    goal = _goal(dependent) or next((s for s in dependent if s.cleared > 0 or s.onto), None)
    if goal is None:
        return None
    if goal.dug:
        # Translators: a hint's reason, as are the next. Its unspoken subject is the move.
        return tr("prepares to turn up a card in {pile}").format(pile=pile_name(goal.dug))
    if goal.cleared > 0 and not goes_home(goal.state, goal.move):
        return tr("prepares to clear cards from the table")
    source, left = step.move.source, step.forecast.state[step.move.source]
    words = tr("prepares to bring {card} to {pile}")
    if goal.move.source == source and goal.state[source] == left[: len(goal.state[source])]:
        words = tr("digs towards {card}, which can then go to {pile}")
    return words.format(card=symbol(goal.card), pile=target_name(rules, goal.state, goal.move))


def _like(rules: Rules, state: State, step: Step) -> Move | None:
    """A legal move that does as well: the step's card to a like place, or to any foundation."""
    card, kind, _ = intent = step.intent
    # Of twins, the one in the step's own pile is meant.
    is_at_source = card in state[step.move.source]
    for move in card_moves(rules, state):
        is_meant = move.source == step.move.source or not is_at_source
        if not is_meant or state[move.source][-move.count] != card:
            continue
        is_home = kind is Kind.FOUNDATION and goes_home(state, move)
        if is_home or move.target == step.move.target or intent_of(state, move) == intent:
            return move
    return None


def _goal(dependent: Sequence[Step]) -> Step | None:
    """The step that turns up a card, or else the first that sends one home."""
    if dependent and dependent[-1].dug:
        return dependent[-1]
    return next((step for step in dependent if goes_home(step.state, step.move)), None)


def _wording(rules: Rules, step: Step, other: Step, touched: set[str]) -> _Wording | None:
    """How the step serves the other, if that uses a pile just as the step has left it."""
    state, (source, target) = step.state, (step.move.source, step.move.target)
    left = state[source][: -step.move.count]
    is_as_left = source not in touched and other.state[source] == left
    if other.move.target == source and is_as_left:
        return _uncovering() if left else _emptying()
    is_on_it = other.move.target == target and target not in touched
    fits = rules.card_rules(state.base_rank).fits
    # A pile that would have taken the card anyway, as a heap of discards may, is no new place.
    if is_on_it and not fits(other.move.source, other.card, target, step.onto):
        return _following() if step.move.count == 1 else _taking_along()
    # To park a card in a cell or a space is no gain.
    is_gain = other.onto or other.dug or other.cleared > 0
    return _freeing() if other.move.source == source and is_as_left and is_gain else None


def _worded(rules: Rules, wording: _Wording, step: Step, other: Step, goal: Step | None) -> str:
    source = step.state.pile(step.move.source)
    if goal and goal.dug:
        words = wording.turning_at_once if goal is other else wording.turning_later
    elif goal and goal is not other and not goes_home(step.state, step.move):
        words = wording.home_later
    elif wording == _emptying() and (source.kind, source.fan) == (Kind.TABLEAU, Fan.NONE):
        # Translators: {space} is a name such as "an empty place".
        words = tr("leaves {space} for {card}")
    else:
        words = wording.plain
    return words.format(
        card=symbol(other.card),
        onto=symbol(other.onto) if other.onto else "",
        pile=target_name(rules, other.state, other.move),
        space=empty_pile_name(source),
        deep=pile_name(goal.dug) if goal and goal.dug else "",
        goal=symbol(goal.card) if goal else "",
    )


def _following() -> _Wording:
    return _Wording(
        # Translators: a hint's reason, which says what the move is for. In this and the next,
        # {card}, {onto} and {goal} are symbols such as Q♣, and {pile} and {deep} names of piles.
        tr("so that {card} can follow"),
        tr("so that {card} can follow and turn up a card in {deep}"),
        tr("so that {card} can follow, on the way to turning up a card in {deep}"),
        tr("so that {card} can follow, on the way to sending {goal} home"),
    )


def _taking_along() -> _Wording:
    return _Wording(
        # Translators: {onto} is the top card of the group that moves. {card} can then go on it.
        tr("takes {onto} along as a place for {card}"),
        tr("takes {onto} along, so that {card} can go on it and turn up a card in {deep}"),
        tr("takes {onto} along for {card}, on the way to turning up a card in {deep}"),
        tr("takes {onto} along for {card}, on the way to sending {goal} home"),
    )


def _uncovering() -> _Wording:
    return _Wording(
        tr("uncovers {onto} for {card}"),
        tr("uncovers {onto}, so that {card} can go on it and turn up a card in {deep}"),
        tr("uncovers {onto} for {card}, on the way to turning up a card in {deep}"),
        tr("uncovers {onto} for {card}, on the way to sending {goal} home"),
    )


def _emptying() -> _Wording:
    return _Wording(
        tr("empties {pile} for {card}"),
        tr("empties {pile}, so that {card} can go there and turn up a card in {deep}"),
        tr("empties {pile} for {card}, on the way to turning up a card in {deep}"),
        tr("empties {pile} for {card}, on the way to sending {goal} home"),
    )


def _freeing() -> _Wording:
    return _Wording(
        tr("frees {card} to go to {pile}"),
        tr("frees {card} to go to {pile} and turn up a card in {deep}"),
        tr("frees {card} to go to {pile}, on the way to turning up a card in {deep}"),
        tr("frees {card} to go to {pile}, on the way to sending {goal} home"),
    )
