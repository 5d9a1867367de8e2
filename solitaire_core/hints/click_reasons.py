"""What a click on a stock is good for."""

from collections.abc import Sequence
from itertools import islice

from solitaire_core.hints.memory import Memory
from solitaire_core.hints.naming import removes_pair, target_name
from solitaire_core.hints.steps import Step, foreseeable, seen_click
from solitaire_core.hints.visibility import card_moves, changes_columns, leaves_home
from solitaire_core.rules.effects import Draw
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Action, Click, Kind, State
from solitaire_core.values.language import tr, trn
from solitaire_core.values.words import symbol

# A solver's line may make a few moves on the table between a draw and the play that it is for.
_DETOUR = 6


def click_reason(
    rules: Rules, state: State, click: Click, rest: Sequence[Action], memory: Memory, points: int
) -> str:
    """The reason for a click in a masked position, with what it takes off the score."""
    reason = _purpose(rules, state, click, rest, memory)
    if points >= 0:
        return reason
    # Translators: {reason} says what a click does, such as "starts another pass through the cards".
    # The click also takes points off the score.
    words = trn("{reason} (costs {count} point)", "{reason} (costs {count} points)", -points)
    return words.format(reason=reason, count=-points)


def _purpose(
    rules: Rules, state: State, click: Click, rest: Sequence[Action], memory: Memory
) -> str:
    after = rules.clicked(state, state.pile(click.pile)) or state
    drawn = len(state[click.pile]) - len(after[click.pile])
    if drawn <= 0 and changes_columns(state, after):
        # Translators: a hint's reason, as are the next. Its unspoken subject is a click on the
        # stock, as in "Click the stock: lays the cards out afresh". It may also stand alone.
        return tr("lays the cards out afresh")
    if drawn > 0 and not seen_click(rules, state, click, memory.unseen(state)):
        if _is_look_ahead(rules, state, click):
            return tr("shows more of the stock before you choose: you can go through it again")
        return trn("brings a new card into play", "brings new cards into play", drawn)
    for step in islice(foreseeable(rules, state, memory, (click, *rest)), _DETOUR):
        if heading := _heading(rules, after, step, is_redeal=drawn <= 0):
            return heading
    if drawn <= 0:
        return tr("starts another pass through the cards")
    return tr("goes on through cards that you have seen")


def _is_look_ahead(rules: Rules, state: State, click: Click) -> bool:
    """Whether the stock can be gone through without end, and there are moves to choose among."""
    draws = (effect for effect in rules.model.effects if isinstance(effect, Draw))
    is_endless = any(draw.stock == click.pile and draw.redeals is None for draw in draws)
    return is_endless and not all(leaves_home(state, move) for move in card_moves(rules, state))


def _heading(rules: Rules, after: State, step: Step, is_redeal: bool) -> str | None:
    """The card that the clicks are for, if the step plays it from a waste or pairs it there."""
    then, move = step.state, step.move
    is_pair = removes_pair(rules, then, move)
    if then.pile(move.source).kind is Kind.WASTE:
        waste, card, partner = move.source, step.card, step.onto
    elif is_pair and step.onto and then.pile(move.target).kind is Kind.WASTE:
        waste, card, partner = move.target, step.onto, step.card
    else:
        return None
    if is_redeal:
        to_pile = tr("starts another pass, to play {card} to {pile}")
        # Translators: {card} and {partner} are symbols such as Q♣.
        to_pair = tr("starts another pass, to pair {card} with {partner}")
    elif after[waste] == then[waste]:
        to_pile = tr("draws {card}, to play it to {pile}")
        to_pair = tr("draws {card}, to pair it with {partner}")
    else:
        to_pile = tr("draws on towards {card}, to play it to {pile}")
        to_pair = tr("draws on towards {card}, to pair it with {partner}")
    if is_pair and partner:
        return to_pair.format(card=symbol(card), partner=symbol(partner))
    return to_pile.format(card=symbol(card), pile=target_name(rules, then, move))
