"""A look, before any long search, for a card that can never be paired or reached.

Where cards move only to leave play, each one that has to go uses up an exit: a partner, a card on
a foundation to lie on, or an empty foundation. No exit serves two cards, and the order in which
the cards lie rules some out. If there are not enough to go round, the position is lost.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from solitaire_core.rules.pile_rules import PileRules
from solitaire_core.rules.proofs import Proofs
from solitaire_core.rules.tables import inverse, joined, union
from solitaire_core.solver.compiled.native import has
from solitaire_core.values import Kind, Pile, State, pack_order
from solitaire_core.values.matching import distinct_choices


class _Laid(NamedTuple):
    """A card, by its index in the pack, and where it lies."""

    card: int
    pile: str
    height: int


# How a card leaves, and by which card or empty foundation.
_Exit = tuple[str, _Laid | str]


def has_card_without_exit(proofs: Proofs, state: State) -> bool:
    """Whether some card must stay, however the exits are shared. False if that does not apply."""
    if not proofs.cards_only_leave:
        return False
    table = _Table(proofs.rules, state)
    return distinct_choices([list(table.exits(each)) for each in table.leaving()]) is None


class _Table:
    """The cards of a position, and which must go before which. Drawn cards come in any order."""

    def __init__(self, rules: PileRules, state: State) -> None:
        tables, homes = rules.tables, rules.tables.of_kind(Kind.FOUNDATION)
        others = [pile for pile in rules.piles if pile.kind is not Kind.FOUNDATION]
        self._rules, self._state = rules, state
        self._drawn = {id for draw in rules.draws for id in draw.piles}
        pairs = joined(way for pile in others for way in tables.ways_into(pile)).children
        self._partners = union(pairs, inverse(pairs))
        self._home = joined(way for pile in homes for way in tables.ways_into(pile))
        self._spaces = [pile.id for pile in homes if not state[pile]]
        self._in_play = [each for pile in others for each in self._cards_of(pile)]
        self._tops = [each for pile in homes for each in self._cards_of(pile)[-1:]]
        self._covers = cache(self._piles_over)

    def leaving(self) -> Iterable[_Laid]:
        """The cards that need an exit. A click may take a drawn one to a pile where it can stay."""
        rules = self._rules
        ids = {pile.id for pile in rules.piles if rules.must_be_empty(pile)}
        if not self._drawn <= ids:
            ids -= self._drawn
        return (each for each in self._in_play if each.pile in ids)

    def exits(self, laid: _Laid) -> Iterator[_Exit]:
        """Each way in which a card might leave."""
        if has(self._home.starts, laid.card):
            yield from (("start", id) for id in self._spaces)
        for other in (*self._tops, *self._in_play):
            if has(self._home.children[other.card], laid.card) and not self._is_over(laid, other):
                yield "on", other
        for other in self._in_play:
            fits = has(self._partners[other.card], laid.card)
            if fits and not (self._is_over(laid, other) or self._is_over(other, laid)):
                yield "with", other

    def _cards_of(self, pile: Pile) -> list[_Laid]:
        return [_Laid(pack_order(card), pile.id, at) for at, card in enumerate(self._state[pile])]

    def _is_over(self, one: _Laid, other: _Laid) -> bool:
        """Whether the one is gone by the time that the other is free, or is that very card."""
        if one.pile in self._drawn or other.pile in self._drawn or other in self._tops:
            return one == other
        is_higher = one.pile == other.pile and one.height >= other.height
        return is_higher or one.pile in self._covers(other.pile)

    def _piles_over(self, id: str) -> list[str]:
        """Those that cover a pile, directly or through others that a move has yet to empty."""
        found = [id]
        for each in found:
            covers = self._state.pile(each).covered_by
            found += [c for c in covers if self._state[c] and c not in (*found, *self._drawn)]
        return found[1:]
