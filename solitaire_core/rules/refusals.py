"""Why an action is illegal, worded from the answers of the hooks."""

from collections.abc import Collection
from contextlib import suppress
from itertools import pairwise

from solitaire_core.rules.rules import Rules
from solitaire_core.values import (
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
from solitaire_core.values.language import local, tr, trn
from solitaire_core.values.words import any_of_rank, empty_pile_name, pile_name, sentence, symbol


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
        # Translators: in every message, {pile} is a name such as "column 3" or "the stock". Where
        # it starts a sentence, the program gives it a capital.
        return _about(tr("{pile} is empty"), pile)
    if not 1 <= count <= len(cards):
        words = trn(
            "{pile} does not hold {count} card", "{pile} does not hold {count} cards", count
        )
        return _about(words, pile, count=count)
    group = cards[-count:]
    if not all(card.face_up for card in group):
        return tr("A face-down card cannot move")
    card, carries = symbol(group[0]), rules.card_rules(state.base_rank).carries
    if state.is_covered(pile):
        # Translators: in every message, {card} and {onto} are symbols such as Q♣, unless a note
        # says otherwise.
        return tr("{card} is covered").format(card=card)
    for onto, rider in pairwise(group):
        if not carries(pile.id, rider, onto):
            # Translators: three symbols such as Q♣.
            reason = tr("{card} cannot move while {rider} lies on {onto}")
            if onto is group[0]:
                # Translators: two symbols such as Q♣.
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
    return None if reason is None else local(reason) or tr("The rules forbid that")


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
        return _only(wanted, names["empty"])
    if onto and (reason := _barred_by_base_rank(rules, state, move, {onto} if parents else pack)):
        return reason
    if onto and (reason := _needs(card, parents, pack)):
        return reason
    if onto and not parents and card in starters:
        if target.name and target.kind is not Kind.TABLEAU:
            return _about(tr("{card} can go to {pile} only when it is empty"), target, **names)
        # Translators: {empty} is a name such as "an empty column".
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
            # Translators: {rank} is a name such as "a king".
            reason = tr("{card} cannot go on {rank}, because that rank starts the foundations")
            return reason.format(card=symbol(card), rank=any_of_rank(base))
    return None


def _only(wanted: list[str], empty: str) -> str:
    words = (
        # Translators: {wanted} is "a king", "a red king" or a symbol such as K♥. {empty} is a
        # name such as "an empty column".
        tr("Only {wanted} can go to {empty}"),
        # Translators: two ranks such as "a king", or two symbols such as K♥.
        tr("Only {wanted} or {second} can go to {empty}"),
        # Translators: three symbols such as K♥.
        tr("Only {wanted} or {second} or {third} can go to {empty}"),
    )
    return _with_alternatives(words, wanted, empty=empty)


def _needs(card: Card, parents: set[Card], pack: Collection[Card]) -> str | None:
    """What the card could go on, if a few words can say that."""
    if _are_of_other_suits(card, parents, pack):
        # Translators: {wanted} is a rank such as "a king".
        words = tr("{card} needs {wanted} of another suit")
        return words.format(card=symbol(card), wanted=any_of_rank(next(iter(parents)).rank))
    sentences = (
        # Translators: what it needs to lie on: "a king", "a red king" or a symbol such as K♥.
        tr("{card} needs {wanted}"),
        # Translators: two ranks such as "a king", or two symbols such as K♥.
        tr("{card} needs {wanted} or {second}"),
        # Translators: three symbols such as K♥.
        tr("{card} needs {wanted} or {second} or {third}"),
    )
    wanted = _describe(parents, pack)
    return _with_alternatives(sentences, wanted, card=symbol(card)) if wanted else None


def _with_alternatives(sentences: tuple[str, str, str], wanted: list[str], **names: str) -> str:
    """The sentence for that many alternatives, filled."""
    alternatives = dict(zip(("wanted", "second", "third"), wanted, strict=False))
    return sentences[len(wanted) - 1].format(**alternatives, **names)


def _describe(cards: set[Card], pack: Collection[Card]) -> list[str]:
    """Up to three names, such as "a red king", for exactly these cards, if there are any."""
    ranks = sorted({card.rank for card in cards})
    of_those_ranks = {card for card in pack if card.rank in ranks}
    if cards == of_those_ranks and len(ranks) <= 2:
        return list(map(any_of_rank, ranks))
    if len(ranks) == 1 and len(cards) > 1:
        for is_red in (True, False):
            if cards == {card for card in of_those_ranks if card.is_red == is_red}:
                return [any_of_rank(ranks[0], is_red)]
    return sorted(map(symbol, cards)) if len(cards) <= 3 else []


def _are_of_other_suits(card: Card, cards: set[Card], pack: Collection[Card]) -> bool:
    """Whether these cards are those of one rank in the three other suits."""
    if len(cards) != 3:
        return False
    rank = next(iter(cards)).rank
    return cards == {other for other in pack if other.rank == rank and other.suit != card.suit}


def _about(words: str, pile: Pile, **names: object) -> str:
    return sentence(words.format(pile=pile_name(pile), **names))
