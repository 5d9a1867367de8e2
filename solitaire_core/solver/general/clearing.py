"""Games that are won by clearing the table, in which the stock is a help and not a chore."""

from collections.abc import Hashable
from contextlib import suppress

from solitaire_core.rules.rules import Rules
from solitaire_core.solver.general.scoring import Weights
from solitaire_core.solver.general.shortcuts import EveryMove
from solitaire_core.values.errors import PluginError
from solitaire_core.values.piles import Kind
from solitaire_core.values.state import State, variables_of


def _thrift(worth: int, **more: int) -> Weights:
    """Only cards on the table cost anything, and each card kept in the stock is worth so much."""
    plain = Weights(hidden=0, stray=0, joint=0, block=0, column=0, length=0, stale=0)
    return plain._replace(undrawn=-plain.away - worth, undealt=-plain.away - worth, **more)


CLEARING_ROUNDS = (
    (1000, _thrift(10)),
    (1000, _thrift(0, length=20)),
    (3000, _thrift(20)),
    (5000, _thrift(10, crowded=6)),
    (30_000, _thrift(14)),
)


def is_won_by_clearing(rules: Rules, state: State) -> bool:
    """Whether the game would be won if the table's cards were in the stock."""
    for stock in state.of_kind(Kind.STOCK)[:1]:
        for pile in state.of_kind(Kind.TABLEAU):
            state = state.move(pile, stock, len(state[pile]))
        # The hook need not expect a position that play cannot reach.
        with suppress(PluginError):
            return rules.is_won(state)
    return False


class Forgetful(EveryMove):
    """Takes a foundation to be its top card. That may miss a win, so it proves no loss."""

    def key(self, state: State) -> Hashable:
        piles = zip(state.piles, state.stacks, strict=True)
        tops = tuple(cards[-1:] if pile.kind is Kind.FOUNDATION else cards for pile, cards in piles)
        return tops, variables_of(state)
