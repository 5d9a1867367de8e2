"""Ordinary plugins that lie just past the edge of a proof. Their boards are in data/proofs."""

from solitaire_core import (
    KING,
    DrawToWaste,
    Kind,
    Pile,
    Redeal,
    Suit,
    Variant,
    deal_rows,
    down_by_alternate_colour,
    down_by_rank,
    down_by_suit,
    foundations,
    hookimpl,
    pack,
    tableau,
)
from tests.core.solver.by_lot import shuffles_waste


class LooseRuns(Variant):
    """Build down in alternate colours, but any run that descends by rank moves as one."""

    id = name = rules = "loose-runs"

    @hookimpl
    def piles(self):
        return [*foundations(4), *tableau(9)]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, up=[6] * 7 + [5] * 2)

    @hookimpl
    def can_carry(self, pile, card, onto):
        return down_by_rank(card, onto) if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile, card, onto):
        return down_by_alternate_colour(card, onto) if pile.kind is Kind.TABLEAU else None


class WasteGroups(Variant):
    """Klondike's layout with Yukon's moves, from the waste too."""

    id = name = rules = "waste-groups"
    suits, top_rank, down = tuple(Suit), KING, range(7)
    builds, draw = staticmethod(down_by_suit), DrawToWaste(count=3)

    def parts(self):
        return [self.draw]

    @hookimpl
    def cards(self):
        return pack(self.suits, range(1, self.top_rank + 1))

    @hookimpl
    def piles(self):
        homes = foundations(len(self.suits), x=3)
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), *homes, *tableau(len(self.down))]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, down=self.down, up=[1] * len(self.down))

    @hookimpl
    def can_carry(self):
        return True

    @hookimpl
    def can_start(self, pile, card):
        return card.rank == self.top_rank if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile, card, onto):
        return self.builds(card, onto) if pile.kind is Kind.TABLEAU else None


class WasteCarrier(WasteGroups):
    id = name = rules = "waste-carrier"
    suits, top_rank, down = (Suit.HEARTS, Suit.SPADES), 4, (0, 1)
    builds, draw = staticmethod(down_by_alternate_colour), DrawToWaste(redeals=0)


class ColumnWaste(Variant):
    """The stock is drawn in twos onto the first column, which is turned back without limit."""

    id = name = rules = "column-waste"

    def parts(self):
        return [DrawToWaste(count=2, waste="t1")]

    @hookimpl
    def cards(self):
        return pack([Suit.SPADES], range(1, 4))

    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), *foundations(1, x=1), *tableau(2)]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, up=[0, 1])

    @hookimpl
    def can_start(self, pile, card):
        return card.rank == 3 if pile.kind is Kind.TABLEAU else None


class ShuffledWaste(Variant):
    """Draw two at a time. Twice, the waste may be shuffled to make a new stock."""

    id = name = rules = "shuffled-waste"

    def parts(self):
        return [Redeal(times=2, rearrange=shuffles_waste), DrawToWaste(count=2)]

    @hookimpl
    def cards(self):
        return pack([Suit.SPADES], range(1, 7))

    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), *foundations(1, x=2), *tableau(1)]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, down=[3], up=[1])

    @hookimpl
    def can_start(self, pile):
        return False if pile.kind is Kind.TABLEAU else None
