"""Why an action is illegal, worded from the answers of the hooks."""

from collections.abc import Collection
from contextlib import suppress
from itertools import pairwise

from solitaire_core.rules.rules import Rules
from solitaire_core.values import (
    ACE,
    KING,
    Action,
    Card,
    Click,
    Kind,
    Move,
    Pile,
    PluginError,
    State,
)
from solitaire_core.values.language import tr
from solitaire_core.values.words import empty_pile_name, pile_name, rank_name, sentence, symbol


def refusal(rules: Rules, state: State, action: Action) -> str | None:
    """The reason against an action, or None if it is legal."""
    named = [action.pile] if isinstance(action, Click) else [action.source, action.target]
    for id in named:
        if id not in rules.pile_ids:
            return tr("{game} has no pile {id}").format(game=rules.variant.name, id=id)
    if isinstance(action, Click):
        return _click_refusal(rules, state, action)
    return (
        lift_refusal(rules, state, state.pile(action.source), action.count)
        or _drop_refusal(rules, state, action)
        or _forbidden(rules, state, action)
    )


def lift_refusal(rules: Rules, state: State, pile: Pile, count: int) -> str | None:
    """The reason why the top `count` cards cannot be picked up, or None if they can."""
    if count in rules.liftable(state, pile):
        return None
    cards = state[pile]
    if not cards:
        return _about(tr("{pile} is empty"), pile)
    if not 1 <= count <= len(cards):
        return _about(tr("{pile} does not hold {count} cards"), pile, count=count)
    group = cards[-count:]
    if not all(card.face_up for card in group):
        return tr("A face-down card cannot move")
    card, carries = symbol(group[0]), rules.card_rules(state.base_rank).carries
    if state.is_covered(pile):
        return tr("{card} is covered").format(card=card)
    for onto, rider in pairwise(group):
        if not carries(pile.id, rider, onto):
            reason = tr("{card} cannot move while {rider} lies on {onto}")
            if onto is group[0]:
                reason = tr("{card} cannot move with {rider} on it")
            return reason.format(card=card, rider=symbol(rider), onto=symbol(onto))
    return _about(tr("{card} cannot leave {pile}"), pile, card=card)


def tap_refusal(rules: Rules, state: State, source: str, count: int) -> str:
    """The reason why a tap finds no place for the top `count` cards of a pile."""
    pile = state.pile(source)
    if reason := lift_refusal(rules, state, pile, count):
        return reason
    card = state[pile][-count]
    if pile.kind is Kind.FOUNDATION:
        return tr("Drag {card} to bring it back from the foundation").format(card=symbol(card))
    for move in rules.fitting_moves(state):
        if (move.source, move.count) == (source, count) and (reason := refusal(rules, state, move)):
            return reason
    for column in state.of_kind(Kind.TABLEAU):
        tops = {top for top in state[column][-1:] if top.face_up and column is not pile}
        if reason := _barred_by_base_rank(rules, state, Move(source, column.id, count), tops):
            return reason
    return tr("{card} has nowhere to go").format(card=symbol(card))


def _forbidden(rules: Rules, state: State, action: Action) -> str | None:
    reason = rules.forbidden(state, action)
    return None if reason is None else reason or tr("The rules forbid that")


def _click_refusal(rules: Rules, state: State, click: Click) -> str | None:
    pile = state.pile(click.pile)
    if pile.kind is Kind.STOCK:
        if reason := _forbidden(rules, state, click):
            return reason
        if rules.clicked(state, pile) is not None:
            return None
        if not state[pile]:
            return _about(tr("{pile} is empty"), pile)
    return _about(tr("A click on {pile} does nothing"), pile)


def _drop_refusal(rules: Rules, state: State, move: Move) -> str | None:
    target, card = state.pile(move.target), state[move.source][-move.count]
    if move.source == move.target:
        return _about(tr("{card} is already in {pile}"), target, card=symbol(card))
    if move.count > rules.room(state, target, state[target]):
        return _no_room(state, target, move.count)
    onto = state.top(target)
    if rules.card_rules(state.base_rank).fits(move.source, card, target.id, onto):
        return None
    return _misfit(rules, state, move, card)


def _no_room(state: State, target: Pile, count: int) -> str:
    top = state.top(target)
    if top and not top.face_up:
        return tr("Nothing goes on a face-down card")
    if state.is_covered(target):
        return _about(tr("{pile} is covered"), target)
    if count > 1 and not target.takes_groups:
        return _about(tr("{pile} takes one card at a time"), target)
    return _about(tr("{pile} has no room"), target)


def _misfit(rules: Rules, state: State, move: Move, card: Card) -> str:
    """Say what would have fitted, by asking the hooks about every card of the pack."""
    fits, pack = rules.card_rules(state.base_rank).fits, set(rules.pack)
    source, target, onto = move.source, state.pile(move.target), state.top(move.target)
    names = {"card": symbol(card), "empty": empty_pile_name(target)}
    starters = {other for other in pack if fits(source, other, target.id, None)}
    parents = {other for other in pack if fits(source, card, target.id, other)}
    if onto is None and (wanted := _describe(starters, pack)):
        return tr("Only {wanted} can go to {empty}").format(wanted=wanted, **names)
    if onto and (reason := _barred_by_base_rank(rules, state, move, {onto} if parents else pack)):
        return reason
    if onto and (wanted := _of_other_suits(card, parents, pack) or _describe(parents, pack)):
        return tr("{card} needs {wanted}").format(wanted=wanted, **names)
    if onto and not parents and card in starters:
        if target.name and target.kind is not Kind.TABLEAU:
            return _about(tr("{card} can go to {pile} only when it is empty"), target, **names)
        return tr("{card} needs {empty}").format(**names)
    if onto and (parents or target.kind is Kind.TABLEAU):
        return tr("{card} cannot go on {onto}").format(onto=symbol(onto), **names)
    return _about(tr("{card} cannot go to {pile}"), target, **names)


def _barred_by_base_rank(rules: Rules, state: State, move: Move, tops: set[Card]) -> str | None:
    """The reason, if the card would go on one of `tops`, were that not of the base rank."""
    base, card = state.base_rank, state[move.source][-move.count]
    tops = {top for top in tops if top.rank == base}
    if not (tops and rules.manager.is_read("can_stack", "base_rank")):
        return None
    fits, source, target = rules.card_rules(base).fits, move.source, move.target
    if any(fits(source, other, target, top) for top in tops for other in set(rules.pack)):
        return None
    # No deal need have this other base rank, so the hook is entitled to fail with it.
    with suppress(PluginError):
        would_fit = rules.card_rules((base + KING // 2) % KING + 1).fits
        if any(would_fit(source, card, target, top) for top in tops):
            reason = tr("{card} cannot go on {rank}, because that rank starts the foundations")
            return reason.format(card=symbol(card), rank=_any_of_rank(base))
    return None


def _describe(cards: set[Card], pack: Collection[Card]) -> str | None:
    """A few words for exactly these cards, such as "a red king", if there are any."""
    ranks = sorted({card.rank for card in cards})
    of_those_ranks = {card for card in pack if card.rank in ranks}
    if cards == of_those_ranks and 1 <= len(ranks) <= 2:
        return tr(" or ").join(map(_any_of_rank, ranks))
    if len(ranks) == 1 and len(cards) > 1:
        for red, words in ((True, tr("a red {rank}")), (False, tr("a black {rank}"))):
            if cards == {card for card in of_those_ranks if card.is_red == red}:
                return words.format(rank=rank_name(ranks[0]))
    return tr(" or ").join(sorted(map(symbol, cards))) if 1 <= len(cards) <= 3 else None


def _of_other_suits(card: Card, cards: set[Card], pack: Collection[Card]) -> str | None:
    """Words for these cards, if they are those of one rank in the three other suits."""
    if len(cards) != 3:
        return None
    rank = next(iter(cards)).rank
    if cards != {other for other in pack if other.rank == rank and other.suit != card.suit}:
        return None
    return tr("{rank} of another suit").format(rank=_any_of_rank(rank))


def _any_of_rank(rank: int) -> str:
    words = tr("an {rank}") if rank in (ACE, 8) else tr("a {rank}")
    return words.format(rank=rank_name(rank))


def _about(words: str, pile: Pile, **names: object) -> str:
    return sentence(words.format(pile=pile_name(pile), **names))
