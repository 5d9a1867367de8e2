"""Which cuts a game's tables prove, so that a search may make them and lose no win."""

from collections.abc import Collection
from functools import cache, cached_property
from itertools import combinations

from solitaire_core.rules.cuts import Cut, is_in_scope
from solitaire_core.rules.effects import Draw
from solitaire_core.rules.foundations import Foundations
from solitaire_core.rules.like_piles import LikePiles
from solitaire_core.rules.pile_rules import PileRules
from solitaire_core.rules.tables import (
    CLOSED,
    NOTHING,
    PACK,
    CardTable,
    closure,
    inverse,
    mask_of,
    members,
    union,
)
from solitaire_core.values import Kind, Move, Pile, State, down_by_suit


class Proofs:
    """Each answer is a fact about the rules. Some hold only from certain positions onwards.

    Each first asks whether the game `allows` its cut: it is among the `wanted`, and in scope.
    """

    def __init__(self, rules: PileRules, foundations: Foundations, wanted: Collection[Cut]) -> None:
        self.rules, self._tables, self._foundations = rules, rules.tables, foundations
        self.allows = cache(lambda cut: cut in wanted and is_in_scope(cut, rules))
        self._mirrors_pairs = cache(self._find_mirrors_pairs)
        self._homes = self._tables.of_kind(Kind.FOUNDATION)
        self._refill_sources = [refill.source for refill in rules.refills]

    @cached_property
    def like_piles(self) -> LikePiles:
        """The piles that could swap their cards."""
        ids = [pile.id for pile in self.rules.piles]
        return LikePiles(self.rules, apart=() if self.allows(Cut.LIKE_PILES) else ids)

    @cached_property
    def first_like_card(self) -> tuple[int, ...]:
        """For each card, the first that no rule tells from it, as when none reads a suit."""
        if not self.allows(Cut.LIKE_CARDS) or self.needs:
            return tuple(range(len(PACK)))
        rules, routes = self.rules, self._tables.distinct_routes()
        tables = {*map(self._tables.riders, rules.piles), *map(rules.partners, rules.pairs)}
        tables |= {route.children for route in routes}
        if rules.clears_runs:
            tables.add(tuple(mask_of(c for c in PACK if down_by_suit(c, onto)) for onto in PACK))
        sets = {*map(self._tables.lifts, rules.piles), *(route.starts for route in routes)}
        flags = [[each >> card & 1 for card in range(len(PACK))] for each in sets]
        traits = list(zip(*tables, *map(inverse, tables), *flags, strict=True))
        return tuple(map(traits.index, traits))

    @property
    def has_like_cards(self) -> bool:
        """Whether the pack has two different cards that no rule tells apart."""
        return any(self.first_like_card[card] != card for card in members(self._tables.pack))

    def hides_buried_cards(self, pile: Pile) -> bool:
        """Whether nothing but the top card of the pile can ever matter again."""
        return self.allows(Cut.BURIED_CARDS) and self._is_discard_pile(pile)

    def is_safe(self, state: State, move: Move) -> bool:
        """Whether a legal foundation play keeps a winnable game winnable."""
        source = state.pile(move.source)
        # A card that is alone in its pile keeps a refill out of that space.
        kept_out = self.rules.refills_of(source) if len(state[source]) == 1 else ()
        return (
            self.allows(Cut.SAFE_CARDS)
            and not self.will_deal(state)
            and not any(state[refill.source] for refill in kept_out)
            and self._foundations.is_safe(state, move)
            and not self.regroups(source)
        )

    @cached_property
    def needs(self) -> CardTable | None:
        """For each card, those whose every copy must be home before it is safe there.

        None if no card ever is. The reason is in `Foundations.needs`.
        """
        if (
            self.allows(Cut.SAFE_CARDS)
            and max(self._tables.copies.values()) <= 2
            and self._foundations.has_a_place_for_each_card
        ):
            return tuple(map(self._foundations.needs_first, PACK))
        return None

    def regroups(self, pile: Pile) -> bool:
        """Whether taking a card from the pile changes how others come into play.

        It shifts every later draw of several cards. Where groups leave the waste, it could also
        have carried away the cards that are drawn onto it.
        """
        return pile.id in self._refill_sources or any(
            draw.cards > 1 or any(self._tables.riders(self.rules.pile(draw.waste)))
            for draw in self.rules.draws
            if pile.id in draw.piles
        )

    def has_safe_cards(self, state: State) -> bool:
        """Whether `needs` holds from this position on. A board may break the order at home."""
        return bool(self.needs) and self._foundations.is_in_order(state)

    def talon(self, state: State) -> Draw | None:
        """A stock and waste whose clicks can wait until a card is to be played from them.

        Nothing else touches these two piles, so clicks and other moves can be made in any order.
        """
        rules = self.rules
        for draw in rules.draws if self.allows(Cut.TALON) else ():
            waste = rules.pile(draw.waste)
            if (
                waste.kind is Kind.WASTE
                and rules.cleared_kind not in (Kind.STOCK, Kind.WASTE)
                and self._is_sealed(draw, state)
                and self._is_left_to(draw, waste)
                and (not self._tables.takes_cards(waste) or self._mirrors_pairs(waste))
                and not any(self._tables.riders(waste))
                and all(card.face_up for card in state[waste])
            ):
                return draw
        return None

    def spare_stock(self, state: State) -> Draw | None:
        """A stock that serves only to put a new card on a discard pile, as Golf's does.

        Its clicks can wait until a card is to go there, and more of it can do all that less can.
        """
        rules = self.rules
        if len(rules.draws) != 1 or not self.allows(Cut.SPARE_STOCK):
            return None
        draw = rules.draws[0]
        stock, waste = map(rules.pile, draw.piles)
        is_spare = (
            self._is_sealed(draw, state)
            and self._is_discard_pile(waste)
            and not (rules.must_be_empty(stock) or rules.must_be_empty(waste))
            and not (waste.covered_by or waste.id in self._tables.covers)
        )
        return draw if is_spare else None

    def only_goes_home(self, state: State) -> bool:
        """Whether a card can leave its pile only for a foundation, and stays there for good."""
        rules = self.rules
        return (
            self.allows(Cut.CHAINS_HOME)
            and rules.cleared_kind is not Kind.FOUNDATION
            and (not rules.draws or self.spare_stock(state) is not None)
            and not any(self._tables.takes_cards(p) for p in rules.piles if p not in self._homes)
        )

    @cached_property
    def cards_only_leave(self) -> bool:
        """Whether each move takes one card to a foundation, alone or in a pair, and for good."""
        rules, homes = self.rules, {pile.id for pile in self._homes}
        return (
            self.allows(Cut.EXITS)
            and rules.cleared_kind is not Kind.FOUNDATION
            # A second part could take away two cards that lie beneath a pair.
            and len(rules.pairs) <= 1
            and all(pairs.discard in homes for pairs in rules.pairs)
            and homes.isdisjoint(rules.stocks)
            and homes.isdisjoint(draw.waste for draw in rules.draws if draw.redeals != 0)
            and not any(any(self._tables.riders(pile)) for pile in rules.piles)
            and all(self._takes_only_partners(p) for p in rules.piles if p.id not in homes)
        )

    def has_plain_runs(self, state: State) -> bool:
        """Whether it makes no odds which of two fitting parents a card of a run lies on.

        The cards above it could always move across to the other, and back. So it is in Klondike.
        """
        return self._builds_plain_runs and not self.will_deal(state)

    def can_wait(self, draw: Draw, state: State) -> bool:
        """Whether a card of a talon that gives any card at any time is as well off as in a column.

        From there it can go wherever it could from the top of a plain run.
        """
        if not (self.allows(Cut.WAITING_CARDS) and self.has_plain_runs(state)):
            return False
        waste, route = self.rules.pile(draw.waste), self._tables.route
        column, other, *_ = self.rules.columns
        return self._tables.lifts(waste) == self._tables.pack and all(
            route(waste, each) == route(column, each) for each in (other, *self._homes)
        )

    def can_wait_for_home(self, draw: Draw, state: State) -> bool:
        """Whether such a card is as well off as at home, too, until the next is to go on it."""
        if not (self.can_wait(draw, state) and self.has_safe_cards(state)):
            return False
        route, column = self._tables.route, self.rules.columns[0]
        starts = route(self.rules.pile(draw.waste), column).starts
        ways_back = (route(home, column) for home in self._homes)
        return self._tables.is_one_pack and not any(way.starts & ~starts for way in ways_back)

    @cached_property
    def _builds_plain_runs(self) -> bool:
        tables, columns = self._tables, self.rules.columns
        if len(columns) < 2 or not self.allows(Cut.PLAIN_RUNS):
            return False
        column = columns[0]
        children = tables.route(column, columns[1]).children
        others = [pile for pile in tables.piles if pile not in (*columns, *self._homes)]
        return (
            len(tables.grouped(columns)) == 1
            and not (column.capacity or column.covered_by)
            and tables.lifts(column) == tables.pack
            and tables.riders(column) == children != NOTHING
            and _is_layered(children)
            and all(way.children in (children, NOTHING) for way in tables.ways_into(column))
            and all(tables.route(column, pile) == CLOSED for pile in others)
        )

    def will_deal(self, state: State) -> bool:
        """Whether a card is yet to be dealt. It may land on any other, and need carrying away."""
        return any(state[deal.stock] for deal in self.rules.deals)

    def _takes_only_partners(self, pile: Pile) -> bool:
        pairs = [pairs for pairs in self.rules.pairs if pairs.holds_partners(pile)]
        partners = self.rules.partners(pairs[0]) if pairs else NOTHING
        ways = self._tables.ways_into(pile)
        return all(not way.starts and _is_within(way.children, partners) for way in ways)

    def _find_mirrors_pairs(self, waste: Pile) -> bool:
        """Whether each move onto the waste makes a pair that the opposite move makes as well."""
        rules, tables = self.rules, self._tables
        if not self.allows(Cut.MIRRORED_PAIRS) or len(rules.pairs) != 1:
            return False
        pairs = rules.pairs[0]
        partners, discard = rules.partners(pairs), rules.pile(pairs.discard)

        def is_mirrored(source: Pile) -> bool:
            wanted = inverse(tables.route(source, waste).children)
            return not any(wanted) or (
                pairs.holds_partners(source)
                and _is_within(wanted, tables.route(waste, source).children)
                and _is_within(wanted, partners)
            )

        return (
            self._takes_only_partners(waste)
            and tables.lifts(waste) == tables.pack
            and all(map(is_mirrored, rules.piles))
            # The two cards reach the discard pile in the other order, which must not matter.
            and self._is_discard_pile(discard)
            and all(
                len({way.children[card] for card in members(tables.pack)}) == 1
                for way in tables.ways_into(discard)
            )
        )

    def _is_discard_pile(self, pile: Pile) -> bool:
        turned_over = {draw.waste for draw in self.rules.draws if draw.redeals != 0}
        return (
            pile.kind is Kind.FOUNDATION
            and not (pile.capacity or self._tables.lifts(pile))
            and pile.id not in (*turned_over, *self._refill_sources)
            # These two proofs read off the foundations which cards are in play.
            and not (self.needs or self._builds_plain_runs)
        )

    def _is_sealed(self, draw: Draw, state: State) -> bool:
        stock = self.rules.pile(draw.stock)
        is_hidden = not (stock.turns_up or any(card.face_up for card in state[stock]))
        is_closed = self._is_left_to(draw, stock) and not self._tables.takes_cards(stock)
        return stock.kind is Kind.STOCK and is_hidden and is_closed

    def _is_left_to(self, draw: Draw, pile: Pile) -> bool:
        return not (
            draw.shares(pile.id, self.rules.effects)
            or pile.covered_by
            or pile.id in self._tables.covers
        )


def _is_within(table: CardTable, other: CardTable) -> bool:
    return union(table, other) == other


def _is_layered(children: CardTable) -> bool:
    """Whether two cards take the same cards or none in common, and no run comes full circle."""
    overlap = any(one & other for one, other in combinations(set(children), 2))
    return not (overlap or any(row >> card & 1 for card, row in enumerate(closure(children))))
