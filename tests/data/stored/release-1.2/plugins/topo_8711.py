"""A solitaire game. To play it, choose Add a game in Solitaire's gallery.

To change it, edit the hooks while `solitaire --plugin FILE --watch` runs. A hook that answers
None leaves the usual rule in force.
"""

import solitaire_core as sol
from solitaire_core import Kind, hookimpl


class Topo(sol.Variant):
    id = "topo-8711"
    name = "Topo"
    rules = """
        Build the 4 foundations up by suit, from ace to king. A foundation's top card may come back
        into play.

        In the columns, a card goes on one of the next higher rank. Suits do not matter. The ranks
        run in a circle, with the ace above the king. Any face-up card can move, and everything on
        it comes along.

        Only a king goes to an empty column. A face-down card turns up when it is uncovered.
    """

    @hookimpl
    def piles(self):
        return [*sol.foundations(4, x=3), *sol.tableau(7)]

    @hookimpl
    def deal(self, deck, state):
        return sol.deal_rows(deck, state, down=[0, 1, 2, 3, 4, 5, 6], up=[1, 5, 5, 5, 5, 5, 5])

    @hookimpl
    def can_lift(self, pile):
        return True if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def can_start(self, pile, card):
        return card.rank == sol.KING if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile, card, onto):
        down = sol.down_by_rank(card, onto, wrap=True)
        return down if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_carry(self, pile):
        return True if pile.kind is Kind.TABLEAU else None
