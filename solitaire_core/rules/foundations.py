"""The order in which cards go to the foundations, and the proof that one is safe there."""

from collections import Counter
from functools import cache, cached_property, lru_cache
from itertools import chain, combinations, pairwise, product
from typing import NamedTuple

from solitaire_core.plugins.watchdog import checkpoint
from solitaire_core.rules.tables import PACK, CardTable, Tables, mask_of, members
from solitaire_core.values import Card, Kind, Move, Pile, Stack, State, pack_order


class Order(NamedTuple):
    """One fixed place for each card, as when foundations build up by suit.

    `firsts` start a foundation. Any other card goes on the one card in `previous`, if any.
    """

    firsts: int
    previous: CardTable

    def is_kept_in(self, state: State) -> bool:
        """Whether each card at home lies face up in its place. A board may differ."""
        return all(
            card.face_up and self.previous[pack_order(card)] == (mask_of([onto]) if onto else 0)
            for pile in state.of_kind(Kind.FOUNDATION)
            for onto, card in pairwise((None, *state[pile]))
            if card
        )


class Foundations:
    """What the card hooks say about the foundations, for one base rank.

    Hints ask about one card at a time, so each card's answers are found when first needed.
    """

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._piles = tables.of_kind(Kind.FOUNDATION)
        self._others = [pile for pile in tables.piles if pile.kind is not Kind.FOUNDATION]
        self._sources = tables.answers.widest_sources(filter(tables.lifts, tables.piles))
        self._gives_back = any(map(tables.lifts, self._piles))
        self.needs = cache(self._needs)
        self._landers = cache(self._find_landers)
        self._dependants = cache(self._find_dependants)
        self._goes_straight_home = cache(self._needs_no_place)
        self._ways_home = cache(self._find_ways_home)
        self._count_away = lru_cache(maxsize=256)(self._count_missing)

    @cached_property
    def are_plain(self) -> bool:
        """Whether they take single cards, up to one limit, and neither cover nor are covered."""
        covers = self._tables.covers
        return len({pile.capacity for pile in self._piles}) == 1 and not any(
            pile.takes_groups or pile.covered_by or pile.id in covers for pile in self._piles
        )

    @cached_property
    def order(self) -> Order | None:
        """The fixed order, if there is one and cards can leave it only one at a time."""
        ways = {card: self._ways_home(card) for card in self._tables.copies}
        places = [onto for each in ways.values() for onto in each if onto]
        if any(len(each) > 1 for each in ways.values()) or len(set(places)) < len(places):
            return None
        previous = tuple(mask_of(filter(None, ways.get(card, ()))) for card in PACK)
        for riders in filter(any, map(self._tables.riders, self._piles)):
            if any(map(int.__and__, self._tables.turned_round(riders), previous)):
                return None
        return Order(mask_of(card for card in ways if None in ways[card]), previous)

    @cached_property
    def has_a_place_for_each_card(self) -> bool:
        """Whether the order is fixed, and no card can take a place that another needs."""
        tables, order = self._tables, self.order
        if order is None or not self.are_plain or any(pile.capacity for pile in self._piles):
            return False
        starts = [
            {tables.starts(source, pile) for source in self._others} - {0} for pile in self._piles
        ]
        return (
            self._leave_no_choice
            and all(len(each) <= 1 for each in starts)
            and all(
                self._count(cards) <= starts.count({cards}) for each in starts for cards in each
            )
            and all(
                self._count(1 << card) <= self._count(onto)
                for card, onto in enumerate(order.previous)
                if onto
            )
        )

    def is_in_order(self, state: State) -> bool:
        """Whether each card at home is where play could have put it. A board may differ."""
        bottoms = ((pile, card) for pile in self._piles for card in state[pile][:1])
        return (
            self.order is not None
            and self.order.is_kept_in(state)
            and all(self._takes(pile, card, None) for pile, card in bottoms)
        )

    def needs_first(self, card: Card) -> int:
        """The cards whose every copy must be home before this one is spare and uncontested."""
        if card not in self._tables.copies or not self.order:
            return 0
        own = {card} if self._tables.copies[card] == 1 else set()
        return mask_of(self.needs(card) - own) | self.order.previous[pack_order(card)]

    def is_safe(self, state: State, move: Move) -> bool:
        """Whether, as far as the card hooks go, a foundation play keeps a win within reach.

        The card needs that place, no other card needs it more, and no card needs the card.
        """
        return (
            self.is_spare(state, state[move.source][-1])
            and self.is_uncontested(state, move)
            and self._leave_no_choice
            # A card that is out of place may have to come back, and to go on this one.
            and (not self._gives_back or (self.order is not None and self.order.is_kept_in(state)))
        )

    def is_spare(self, state: State, card: Card) -> bool:
        """Whether all that this card `needs` is home."""
        away = self._away(state)
        # The dependants are among the needs, and most often settle it.
        return not any(
            away[other] > (other is card)
            for cards_for in (self._dependants, self.needs)
            for other in cards_for(card)
        )

    def is_uncontested(self, state: State, move: Move) -> bool:
        """Whether this foundation play has to be made in any win, and stands in no card's way."""
        onto, away = state.top(move.target), self._away(state)
        if (
            not self.are_plain
            or move.count > 1
            or self._ways_home(state[move.source][-1]) != {onto}
        ):
            return False
        # Each card that wants this place must have one just like it, as four aces have.
        rivals = [card for card in away if self._takes(state.pile(move.target), card, onto)]
        places = [
            pile
            for pile in self._piles
            if state.top(pile) is onto and all(self._takes(pile, card, onto) for card in rivals)
        ]
        return len(places) >= sum(away[card] for card in rivals)

    def _needs(self, card: Card) -> set[Card]:
        """The cards that must be home before this one can go there at no cost.

        A card in play is of use only as a place for another. If cards never come back, it has no
        use once all that could land on it are home. If cards do come back, one of those could
        land on it and be a place in turn, or leave its foundation to let out the card below. So
        the set grows until it includes all that could land on its members, and all that lie below
        them at home.
        Strike that set out of any winning line and the rest is still legal, because no other
        card ever rested on it.
        """
        if not self._gives_back:
            return self._dependants(card)
        needs: set[Card] = set()
        pending = [card]
        for member in pending:
            found = self._dependants(member).union(filter(None, self._ways_home(member))) - needs
            needs |= found
            pending += found
        return needs

    @cached_property
    def _leave_no_choice(self) -> bool:
        """Whether foundations that could take the same card are alike in every rule."""
        sorts = [
            {self._tables.route(source, first) for source in self._others}
            for first, *_ in self._tables.grouped(self._piles)
        ]
        return not any(
            starts & others or (children != rows and any(map(int.__and__, children, rows)))
            for one, other in combinations(sorts, 2)
            for (starts, children), (others, rows) in product(one, other)
        )

    def _count(self, cards: int) -> int:
        return sum(self._tables.copies[PACK[card]] for card in members(cards))

    def _takes(self, pile: Pile, card: Card, onto: Card | None) -> bool:
        return any(self._tables.answers.fits(id, card, pile.id, onto) for id in self._sources)

    def _find_dependants(self, onto: Card) -> set[Card]:
        """The cards that could need this one as a place."""
        return {card for card in self._landers(onto) if not self._goes_straight_home(card)}

    def _needs_no_place(self, card: Card) -> bool:
        """Whether the card could always start a foundation instead of going anywhere else.

        So it is with FreeCell's aces. One of Yukon's may need a two, to carry a group away.
        """
        tables, fits = self._tables, self._tables.answers.fits
        if self._ways_home(card) != {None} or self._landers(card):
            return False
        sources = [pile.id for pile in self._others if tables.answers.lifts(pile.id, card)]
        homes = [p for p in self._piles if all(fits(id, card, p.id, None) for id in sources)]
        rivals = [each for each in tables.copies if any(self._takes(p, each, None) for p in homes)]
        riders = product(sources, tables.copies)
        return 0 < sum(map(tables.copies.__getitem__, rivals)) <= len(homes) and not any(
            tables.answers.carries(source, rider, card) for source, rider in riders
        )

    def _find_landers(self, onto: Card) -> set[Card]:
        """The cards that could go on this one anywhere but on a foundation."""
        checkpoint()
        piles = [pile.id for pile in self._others if pile.capacity != 1]
        spots = (self._tables.answers.spot(*way, onto) for way in product(self._sources, piles))
        return {card for spot in spots for card in spot.among(self._tables.copies)}

    def _find_ways_home(self, card: Card) -> set[Card | None]:
        """What this card could follow on any foundation. None stands for an empty one."""
        checkpoint()
        spot, copies = self._tables.answers.spot, self._tables.copies
        places = [onto for onto in (None, *copies) if onto is not card or copies[card] > 1]
        ways = product(self._sources, self._piles, places)
        return {onto for source, pile, onto in ways if spot(source, pile.id, onto)[card]}

    def _away(self, state: State) -> Counter[Card]:
        """How many of each card are not home yet."""
        return self._count_away(tuple(state[pile] for pile in self._piles))

    def _count_missing(self, stacks: tuple[Stack, ...]) -> Counter[Card]:
        return self._tables.copies - Counter(chain.from_iterable(stacks))
