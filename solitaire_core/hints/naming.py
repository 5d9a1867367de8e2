"""An action in words."""

from solitaire_core.rules.effects import Pairs
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Click, Kind, Move, State
from solitaire_core.values.language import tr
from solitaire_core.values.words import card_name, pile_name, suit_name, symbol


def describe(rules: Rules, state: State, action: Action, spoken: bool = False) -> str:
    """Such as "Q♣ onto K♥ in column 3". `spoken` names the cards in words."""
    if isinstance(action, Click):
        # Translators: a move in words, as a hint proposes it and as a review lists it.
        return tr("Click {pile}").format(pile=pile_name(state.pile(action.pile)))
    name = card_name if spoken else symbol
    card, onto = name(state[action.source][-action.count]), state.top(action.target)
    target = target_name(rules, state, action)
    if onto is None or state.pile(action.target).kind is Kind.FOUNDATION:
        # Translators: a move in words. Here and in the next two, a card is a symbol such as Q♣, or
        # for a screen reader a name such as "queen of clubs".
        return tr("{card} to {pile}").format(card=card, pile=target)
    if removes_pair(rules, state, action):
        # Translators: a move in words: the two cards leave as a pair.
        return tr("{card} with {onto}").format(card=card, onto=name(onto))
    return tr("{card} onto {onto} in {pile}").format(card=card, onto=name(onto), pile=target)


def target_name(rules: Rules, state: State, move: Move) -> str:
    """Where a move goes. A foundation that keeps to one suit is named after that."""
    pile, card = state.pile(move.target), state[move.source][-move.count]
    if pile.kind is not Kind.FOUNDATION or pile.name:
        return pile_name(pile)
    if len(state.of_kind(Kind.FOUNDATION)) == 1:
        # Translators: a pile's name, which sentences take as {pile}.
        return tr("the foundation")
    answers = rules.card_rules(state.base_rank)
    followers = answers.spot(answers.stand_in[move.source], pile.id, card).among(set(rules.pack))
    if {each.suit for each in (*state[pile], *followers)} != {card.suit}:
        return pile_name(pile)
    # Translators: a pile's name, which sentences take as {pile}. {suit} is such as "clubs".
    return tr("the {suit} foundation").format(suit=suit_name(card.suit))


def removes_pair(rules: Rules, state: State, move: Move) -> bool:
    """Whether the move puts a card on its partner, so that both leave."""
    if not any(isinstance(effect, Pairs) for effect in rules.model.effects):
        return False
    return len(rules.after(state, move)[move.target]) < len(state[move.target])
