"""Faults in the piles: how they lie, and foundations that turn the corner once too often."""

from collections.abc import Iterator, Sequence

from solitaire_core.plugins.validation import overlapping
from solitaire_core.rules.rules import Rules
from solitaire_core.testing.findings import Finding
from solitaire_core.testing.playouts import Playout
from solitaire_core.values import KING, Card, Kind, Move, Pile, PluginError, State


def overlaps(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """Piles that lie on each other without saying so."""
    covers = {pile.id: _covers(rules.empty, pile) for pile in rules.empty.piles}
    for one, other in overlapping(rules.empty.piles):
        if one.id not in covers[other.id] and other.id not in covers[one.id]:
            yield Finding(
                "piles",
                f"{one.id} and {other.id} overlap. Move them a whole unit apart, or name the "
                "upper one in the other's covered_by",
            )


def cover_cycles(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """Piles that wait for each other to empty."""
    for playout in playouts:
        state = playout.start
        for pile in state.piles:
            if pile.id in _covers(state, pile, only_filled=True):
                problem = f"covered_by leads from {pile.id} back to itself, so it can never be used"
                yield Finding("piles", problem, playout.deal)


def _covers(state: State, pile: Pile, *, only_filled: bool = False) -> set[str]:
    """The piles that cover this one, directly or through others."""
    found: set[str] = set()
    waiting = list(pile.covered_by)
    while waiting:
        id = waiting.pop()
        if id not in found and (state[id] or not only_filled):
            found.add(id)
            waiting += state.pile(id).covered_by
    return found


def wrapping_foundations(rules: Rules, playouts: Sequence[Playout]) -> Iterator[Finding]:
    """A foundation that takes its first card again on top of its thirteenth."""
    piles = rules.empty.of_kind(Kind.FOUNDATION)
    if len(piles) * KING < len(rules.pack):
        return  # There are too few of them to stop at thirteen.
    for playout in playouts[:1]:
        for pile in piles:
            if pile.capacity is not None and pile.capacity <= KING:
                continue
            for cards in _full_runs(rules, playout, pile):
                problem = (
                    f"With {cards[0]} to {cards[-1]} on it, {pile.id} is complete, yet it would "
                    f"take the second {cards[0]}. Refuse a card of the base rank, or give the "
                    "pile capacity=13"
                )
                yield Finding("can_stack", problem, playout.deal)


def _full_runs(rules: Rules, playout: Playout, pile: Pile) -> Iterator[list[Card]]:
    """Each run of one suit, up or down, that the pile would take for a second time."""
    answers = rules.card_rules(playout.start.base_rank)

    def fits(card: Card, onto: Card | None) -> bool:
        return any(answers.fits(source, card, pile.id, onto) for source in answers.sources)

    dealt = [card.up() for card in playout.start[pile][:1]]
    table = [each for each in rules.empty.piles if each.kind is not Kind.FOUNDATION]
    in_play = dealt + [card.up() for each in table for card in playout.start[each]]
    for first in dealt or [card for card in dict.fromkeys(rules.pack) if fits(card, None)]:
        for step in (1, -1):
            ranks = [(first.rank - 1 + step * n) % KING + 1 for n in range(KING)]
            run = [Card(rank, first.suit) for rank in ranks]
            if in_play.count(first) < 2 or not set(run) <= set(rules.pack):
                continue
            # A pile that builds both ways, as in Golf, is never complete.
            wraps = all(map(fits, [*run[1:], first], run)) and not fits(run[1], run[2])
            if wraps and not _is_forbidden(rules, playout.start.put(pile, run), table[0], pile):
                yield run


def _is_forbidden(rules: Rules, state: State, source: Pile, pile: Pile) -> bool:
    state = state.add(source, state[pile][:1])
    try:
        return rules.forbidden(state, Move(source.id, pile.id)) is not None
    except PluginError:
        return True  # No deal leads to this position, so the hook is entitled to fail in it.
