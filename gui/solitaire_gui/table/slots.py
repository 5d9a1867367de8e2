"""What a pile shows besides its cards, worked out from the rules."""

from solitaire_core import Click, Fan, Kind, Pile, State
from solitaire_core.rules.rules import Rules


def slot_piles(state: State) -> list[Pile]:
    """The piles that show a slot. Slots that overlap would only clutter the table."""
    covers = {id for pile in state.piles for id in pile.covered_by}
    return [pile for pile in state.piles if not pile.covered_by and pile.id not in covers]


def counted_piles(state: State) -> list[Pile]:
    """The piles that show how many cards they hold, since a player wants to know and cannot see."""
    reserves = [p for p in state.of_kind(Kind.RESERVE) if p.fan is Fan.NONE and p.capacity != 1]
    return [*state.of_kind(Kind.STOCK), *reserves]


def slot_mark(rules: Rules, state: State, pile: Pile) -> int | str | None:
    """The one rank that the pile takes, or for a stock whether a click still does anything."""
    if state[pile]:
        return None
    if pile.kind is Kind.STOCK:
        return "redeal" if Click(pile.id) in rules.legal_moves(state) else "spent"
    others = (other for other in state.piles if other is not pile)
    source = next((other for other in others if other.kind is Kind.TABLEAU), None)
    if source is None:
        return None
    fits = rules.card_rules(state.base_rank).fits
    ranks = {card.rank for card in set(rules.pack) if fits(source.id, card, pile.id, None)}
    return ranks.pop() if len(ranks) == 1 else None
