"""A look, before any long search, for a card that can never get home.

It plays an easier game, in which nothing is ever covered again: a card that has once been on top
stays a place for any number of others, a space stays empty, and every card of a stock or a waste
is at hand. Each real move is possible there too, so what is lost there is lost.
"""

from functools import reduce
from operator import or_

from solitaire_core.rules.cuts import Cut
from solitaire_core.rules.pile_rules import PileRules
from solitaire_core.rules.proofs import Proofs
from solitaire_core.rules.tables import NOTHING, Route, joined, mask_of, members, union
from solitaire_core.solver.compiled.native import has
from solitaire_core.values import Kind, Pile, State, pack_order


def has_unreachable_card(proofs: Proofs, state: State) -> bool:
    """Whether the position is lost even in the easier game. False if that does not apply."""
    if not proofs.allows(Cut.REACHABILITY):
        return False
    rules = proofs.rules
    game, before = _EasierGame(rules, state), None
    while before != (reached := game.play_on()):
        before = reached
    return game.home != rules.tables.pack


class _EasierGame:
    """The sets of cards that could be `at_hand` to move, `places` in play, and `home`."""

    def __init__(self, rules: PileRules, state: State) -> None:
        tables, homes = rules.tables, rules.tables.of_kind(Kind.FOUNDATION)
        others = [pile for pile in rules.piles if pile not in homes]
        self._rules, self._state = rules, state
        self._way_home = joined(way for pile in homes for way in tables.ways_into(pile))
        self._ways = {pile: joined(tables.ways_into(pile)) for pile in others}
        self._building = joined(self._ways.values())._replace(starts=0)
        self._riders = reduce(union, map(tables.riders, others), NOTHING)
        self._comes_back = reduce(or_, map(tables.lifts, homes), 0)
        drawn = [id for draw in rules.draws for id in draw.piles]
        self._piles = [pile for pile in others if pile.id not in drawn]
        self.home = mask_of(card for pile in homes for card in state[pile])
        self.at_hand = mask_of(card for id in drawn for card in state[id])
        self.places = self.starters = 0

    def play_on(self) -> tuple[int, ...]:
        """Add what one more move would allow, and return all that has been reached."""
        self.home |= self.at_hand & _fitting(self._way_home, self.home)
        landing = self.starters | _fitting(self._building, self.places)
        self.places |= (self.at_hand | self.home & self._comes_back) & landing
        for pile in self._piles:
            self._dig(pile, landing | self.home)
        return self.home, self.at_hand, self.places, self.starters

    def _dig(self, pile: Pile, leaving: int) -> None:
        """Go down a pile for as long as the card above could leave, or be carried along."""
        above = None
        for card in reversed(self._state[pile]):
            index = pack_order(card)
            if above is None or has(leaving, above):
                self.at_hand |= 1 << index
                self.places |= 1 << index
            elif not (card.face_up and has(self._riders[index], above)):
                return
            above = index
        if above is None or has(leaving, above):
            self._empty(pile)

    def _empty(self, pile: Pile) -> None:
        self.starters |= self._ways[pile].starts
        for refill in self._rules.refills_of(pile):
            self.at_hand |= (cards := mask_of(self._state[refill.source]))
            self.places |= cards


def _fitting(route: Route, places: int) -> int:
    return reduce(or_, (route.children[place] for place in members(places)), route.starts)
