"""A redeal that shuffles the table cannot be judged in advance."""

import pytest

from solitaire_core import Click, Kind, Pile, Variant, deal_rows, foundations, hookimpl, tableau
from solitaire_core.rules.registry import Registry
from tests.core.hints.games import quick_hint


class Reshuffles(Variant):
    """Nothing ever moves, so the click is all there is."""

    id = name = rules = "reshuffles"
    cost = 1

    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), *foundations(4, x=1), *tableau(4)]

    @hookimpl
    def variables(self):
        return ["redeals"]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, up=[13] * 4)

    @hookimpl
    def can_lift(self):
        return False

    @hookimpl
    def click(self, state, shuffle):
        if state.variable("redeals") == 2:
            return None
        for column in state.of_kind(Kind.TABLEAU):
            state = state.put(column, shuffle(state[column]))
        return state.with_variable("redeals", state.variable("redeals") + self.cost)


@pytest.mark.parametrize(
    ("cost", "hint"), [(1, (Click("s1"), "lays the cards out afresh")), (0, None)]
)
def test_it_is_hinted_if_it_is_counted_and_so_cannot_go_on_for_ever(cost, hint):
    rules = Registry().rules(type("Costed", (Reshuffles,), {"cost": cost}))
    assert quick_hint(rules, rules.deal(1)) == hint
