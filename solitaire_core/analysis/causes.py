"""What a costly action spoilt, by what the player has seen. With no plain cause, it gives none.

The better plan is tried after the action. The first of its moves that no longer works is what was
spoilt, provided that the action itself is what stands in its way.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from solitaire_core.hints.memory import Memory, Place
from solitaire_core.hints.naming import removes_pair, target_name
from solitaire_core.hints.steps import Step, foreseeable, seen_click
from solitaire_core.hints.visibility import card_moves, foresee, intent_of, masked, move_for
from solitaire_core.rules.effects import GroupLimit
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Card, Click, Fan, Kind, State
from solitaire_core.values.language import tr
from solitaire_core.values.words import empty_pile_name, pile_name, sentence, symbol

# Further on, a winning line is one of too many for its needs to explain anything.
_HORIZON = 20


class Cause(NamedTuple):
    """A sentence, and the places before the action of what it names. An empty pile's is at -1."""

    text: str
    places: tuple[Place, ...]


def cause_of(
    rules: Rules, state: State, memory: Memory, action: Action, better: Sequence[Action]
) -> Cause | None:
    """Why a costly action was worse than the plan `better`, if that can be shown."""
    state = masked(state, memory)
    plan = list(islice(foreseeable(rules, state, memory, better), _HORIZON))
    if isinstance(action, Click):
        return _hasty_click(rules, state, action, plan)
    if action not in rules.legal_moves(state):
        return None
    case = _Case(rules, memory, Step(state, action, foresee(rules, state, action)), plan)
    if removes_pair(rules, state, action):
        return _wrong_pair(case)
    return _in_the_way(case) or _taken_away(case) or _stranding(case)


class _Case(NamedTuple):
    """The move that was `played`, and the better `plan` from the same masked position."""

    rules: Rules
    memory: Memory
    played: Step
    plan: Sequence[Step]

    def origin(self, then: State, place: Place) -> Place | None:
        """Where a card of a later position lay at first, unless it could be either of twins."""
        state, (pile, index) = self.played.state, place
        if state[pile][: index + 1] == then[pile][: index + 1]:
            return place
        unseen, card = set(self.memory.unseen(state)), then[pile][index]
        found = [at for at, each in _cards(state) if each.up() == card and at not in unseen]
        return found[0] if len(found) == 1 else None

    def mover(self, step: Step) -> Place | None:
        return self.origin(step.state, _start(step))

    def host(self, step: Step) -> Place | None:
        return self.origin(step.state, _landing(step)) if step.onto else None

    def cause(self, words: str, needy: Place, **fields: object) -> Cause:
        """The sentence, which points at the card played, its landing and the card in need."""
        played, (pile, index) = self.played, needy
        card = played.state[pile][index].up()
        # Translators: a name for {needy}, where two packs have two such cards: "the Q♣ from column
        # 3".
        name = tr("the {card} from {pile}") if card == played.card else "{card}"
        text = words.format(
            card=symbol(played.card),
            onto=symbol(played.onto) if played.onto else "",
            pile=target_name(self.rules, played.state, played.move),
            needy=name.format(card=symbol(card), pile=pile_name(played.state.pile(pile))),
            **fields,
        )
        places = dict.fromkeys((_start(played), _landing(played), needy))
        return Cause(sentence(text), tuple(places))


def _hasty_click(rules: Rules, state: State, click: Click, plan: Sequence[Step]) -> Cause | None:
    """A click that covers a card which the plan uses before any click of its own."""
    after = rules.clicked(state, state.pile(click.pile)) or state
    for step in takewhile(lambda step: not step.clicks, plan):
        (source, index), target = _start(step), step.move.target
        is_unmoved = state[source][: index + 1] == step.state[source][: index + 1]
        if is_unmoved and (words := _click_words(rules, state, after, step)):
            onto = symbol(step.onto) if step.onto else ""
            pile = target_name(rules, step.state, step.move)
            landing = [_landing(step)] if step.state[target] == state[target] else []
            text = words.format(card=symbol(step.card), onto=onto, pile=pile)
            return Cause(text, (_start(step), *landing))
    return None


def _click_words(rules: Rules, before: State, after: State, step: Step) -> str | None:
    source, target = step.move.source, step.move.target
    is_pair = removes_pair(rules, step.state, step.move)
    is_drawn_over = before.pile(source).kind is Kind.WASTE and after[source] != before[source]
    if is_drawn_over and is_pair:
        # Translators: why a move was a mistake, as are the next. The program adds the full stop.
        return tr("This click passed over {card}, which the better plan pairs with {onto}")
    if is_drawn_over:
        return tr("This click passed over {card}, which the better plan plays to {pile}")
    if _is_covered(before, after, source):
        return tr("This click covered {card}, which the better plan first moves to {pile}")
    if step.state[target] != before[target] or not _is_covered(before, after, target):
        return None
    if is_pair:
        return tr("This click covered {onto}, which the better plan pairs with {card}")
    return tr("This click covered {onto}, where the better plan first puts {card}")


def _taken_away(case: _Case) -> Cause | None:
    """The move takes a card out of play that the plan builds on."""
    _, _, played, plan = case
    if not _leaves_columns(played):
        return None
    for step in takewhile(lambda step: step.intent != played.intent, plan):
        if _builds(step) and case.host(step) == _start(played) and (needy := case.mover(step)):
            # Translators: in this and the next, {needy} is a symbol such as Q♣, or "the Q♣ from
            # column 3".
            words = tr("{card} went to {pile}, but the better plan needs it as a place for {needy}")
            return _last_place(case, needy) or case.cause(words, needy)
    return None


def _wrong_pair(case: _Case) -> Cause | None:
    played = case.played
    gone = {_start(played): played.card, _landing(played): played.onto}
    for step in case.plan:
        pair = {case.mover(step), case.host(step)}
        if len(shared := pair & gone.keys()) != 1 or not (needy := (pair - shared).pop()):
            continue
        if removes_pair(case.rules, step.state, step.move):
            lost = played.card if _start(played) in shared else played.onto or played.card
            # Translators: "this" is the move, and {lost} a symbol such as Q♣.
            words = tr("This removed {lost}, which the better plan pairs with {needy}")
            return case.cause(words, needy, lost=symbol(lost))
    return None


def _in_the_way(case: _Case) -> Cause | None:
    """How the move blocks the first step of the plan that cannot be made after it."""
    rules, _, played, plan = case
    state, is_made = rules.after(played.state, played.move), False
    for step in plan:
        needy = case.mover(step)
        if not is_made and needy == _start(played) and step.intent == played.intent:
            is_made = True
        elif after := _replayed(case, state, step):
            state = after
        elif needy is None or needy == _start(played):
            return None
        else:
            blocks = _filling if played.onto is None else _covering
            return blocks(case, state, step, needy)
    return None


def _replayed(case: _Case, state: State, step: Step) -> State | None:
    """The position after the like of a step, with any draws that it takes to reach its card."""
    rules, source = case.rules, step.move.source
    if step.state.pile(source).kind is Kind.WASTE:
        state = next((s for s in _drawing(case, state) if s.top(source) == step.card), state)
    is_same = step.move in rules.legal_moves(state) and intent_of(state, step.move) == step.intent
    move = step.move if is_same else move_for(rules, state, step.intent)
    return rules.after(state, move) if move else None


def _drawing(case: _Case, state: State) -> Iterator[State]:
    """The position, then those that draws through seen cards lead to."""
    unseen = set(case.memory.unseen(case.played.state))
    for stock in state.of_kind(Kind.STOCK):
        now: State | None = state
        met: set[State] = set()
        while now and now not in met and len(met) < 2 * len(case.rules.pack):
            yield now
            met.add(now)
            now = seen_click(case.rules, now, Click(stock.id), unseen)


def _covering(case: _Case, state: State, step: Step, needy: Place) -> Cause | None:
    """The card played still lies on the step's place, or over its card."""
    played = case.played
    under = [
        state[pile][:index]
        for (pile, index), card in _cards(state)
        if index and (state[pile][index - 1], card) == (played.onto, played.card)
    ]
    if under and case.host(step) == _landing(played):
        words = tr("{card} covered {onto}, where the better plan puts {needy}")
        return _last_place(case, needy) or case.cause(words, needy)
    if needy[0] == played.move.target and any(step.card in cards for cards in under):
        # Translators: {goal} is the name of a pile.
        words = tr("{card} buried {needy}, which the better plan moves to {goal}")
        is_open = any(intent_of(state, m).card == step.card for m in card_moves(case.rules, state))
        is_blocked = not is_open or step.state.pile(step.move.target).kind is Kind.FOUNDATION
        if is_blocked and state.top(step.move.target) == step.onto:
            return case.cause(words, needy, goal=target_name(case.rules, step.state, step.move))
    return None


def _filling(case: _Case, state: State, step: Step, needy: Place) -> Cause | None:
    """The card played still holds a space or a cell, for want of which the step fails."""
    rules, _, played, _ = case
    pile = state.pile(played.move.target)
    if pile.kind is Kind.FOUNDATION or state[pile][:1] != (played.card,):
        return None
    space = empty_pile_name(pile)
    if _is_too_long(rules, state, step):
        # Translators: {space} is a name such as "a free cell". The run starts with the card
        # {needy}.
        words = tr("{card} filled {space}, and left too little room to move the run from {needy}")
        return case.cause(words, needy, space=space)
    if step.onto or step.intent.kind is not pile.kind or _has_space(state, step):
        return None
    words = tr("{card} filled {space}, which the better plan needs for {needy}")
    is_last = all(played.forecast.state[other] for other in state.of_kind(pile.kind))
    if is_last and pile.kind is Kind.CELL and not pile.name:
        words = tr("{card} filled the last free cell, which the better plan needs for {needy}")
    elif is_last and pile.kind is Kind.TABLEAU and pile.fan is not Fan.NONE and not pile.name:
        words = tr("{card} filled the last empty column, which the better plan needs for {needy}")
    return case.cause(words, needy, space=space)


def _has_space(state: State, step: Step) -> bool:
    """Whether a space is left for the step. In a grid of places only its own will do."""
    target = state.pile(step.move.target)
    is_in_grid = (target.kind, target.fan) == (Kind.TABLEAU, Fan.NONE)
    return not all(state[pile] for pile in ([target] if is_in_grid else state.of_kind(target.kind)))


def _is_too_long(rules: Rules, state: State, step: Step) -> bool:
    """Whether the step's cards fit their place, but are more than may move at once."""
    is_limited = any(isinstance(effect, GroupLimit) for effect in rules.model.effects)
    fitting = rules.fitting_moves(state) if is_limited and step.move.count > 1 else ()
    return any(m.count == step.move.count and intent_of(state, m) == step.intent for m in fitting)


def _stranding(case: _Case) -> Cause | None:
    """The move takes the only place of a card on hidden ones, and the plan leaves that place be."""
    played = case.played
    if any(step.intent == played.intent for step in case.plan):
        return None
    if any(case.host(step) == _landing(played) for step in case.plan):
        return None
    firsts = (at for at, card in _cards(played.state) if _lies_on_hidden(played.state, at))
    deepest = sorted((at for at in firsts if at != _start(played)), key=lambda at: -at[1])
    return next(filter(None, (_last_place(case, needy) for needy in deepest)), None)


def _last_place(case: _Case, needy: Place) -> Cause | None:
    """The cause, if the move covers or takes away the one place in sight that a card has."""
    rules, _, played, _ = case
    state, is_taken_away = played.state, _leaves_columns(played)
    host = _start(played) if is_taken_away else _landing(played)
    if host[1] < 0 or state.pile(host[0]).kind is not Kind.TABLEAU:
        return None
    if _places_for(rules, state, needy, host[0]) != [host]:
        return None
    # The move may also make a place, by emptying a pile or by building up a foundation.
    card, after = state[needy[0]][needy[1]].up(), played.forecast.state
    if any(_open_places(rules, after, needy[0], card)):
        return None
    is_digger = _lies_on_hidden(state, needy)
    if is_taken_away and is_digger:
        words = tr(
            "{card} went to {pile}, but was the only place in sight for {needy}, "
            "which lies on hidden cards"
        )
    elif is_taken_away:
        words = tr("{card} went to {pile}, but was the only place in sight for {needy}")
    elif is_digger:
        words = tr(
            "{card} covered {onto}, the only place in sight for {needy}, which lies on hidden cards"
        )
    else:
        words = tr("{card} covered {onto}, the only place in sight for {needy}")
    return case.cause(words, needy)


def _places_for(rules: Rules, state: State, needy: Place, column: str) -> list[Place]:
    """Where a card could go now, and each face-up card in play that would take it in a column."""
    source, card = needy[0], state[needy[0]][needy[1]].up()
    fits = rules.card_rules(state.base_rank).fits
    hosts = [
        at
        for at, onto in _cards(state)
        if onto.face_up and state.pile(at[0]).kind is not Kind.FOUNDATION
        if fits(source, card, column, onto)
    ]
    return sorted({*hosts, *_open_places(rules, state, source, card)})


def _open_places(rules: Rules, state: State, source: str, card: Card) -> Iterator[Place]:
    fits = rules.card_rules(state.base_rank).fits
    for pile, cards in zip(state.piles, state.stacks, strict=True):
        if rules.room(state, pile, cards) and fits(source, card, pile.id, state.top(pile)):
            yield pile.id, len(cards) - 1


def _lies_on_hidden(state: State, place: Place) -> bool:
    pile, index = place
    is_first = index > 0 and state[pile][index].face_up and not state[pile][index - 1].face_up
    return is_first and state.pile(pile).kind is Kind.TABLEAU


def _is_covered(before: State, after: State, pile: str) -> bool:
    old, new = before[pile], after[pile]
    return 0 < len(old) < len(new) and new[: len(old)] == old


def _builds(step: Step) -> bool:
    return step.intent.kind is Kind.TABLEAU


def _leaves_columns(step: Step) -> bool:
    return step.intent.kind in (Kind.FOUNDATION, Kind.CELL)


def _start(step: Step) -> Place:
    source, count = step.move.source, step.move.count
    return source, len(step.state[source]) - count


def _landing(step: Step) -> Place:
    return step.move.target, len(step.state[step.move.target]) - 1


def _cards(state: State) -> Iterator[tuple[Place, Card]]:
    for pile, cards in zip(state.piles, state.stacks, strict=True):
        yield from (((pile.id, index), card) for index, card in enumerate(cards))
