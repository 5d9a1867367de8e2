"""Games that are won by clearing the table."""

import pytest

from solitaire_core.analysis.analyst import Analyst
from solitaire_core.rules.registry import Registry
from solitaire_core.solver.results import Budget, Verdict
from solitaire_variants.golf import Golf
from solitaire_variants.pyramid import Pyramid
from tests.core.tables import position


@pytest.mark.parametrize(("variant", "options"), [(Golf, {"wrap": True}), (Pyramid, {})])
def test_most_deals_are_won_within_a_small_budget(variant, options):
    solver = Analyst(Registry().rules(variant, options))
    outcomes = [solver.solve(solver.rules.deal(n), Budget(positions=2000)) for n in range(1, 7)]
    assert sum(outcome.verdict is Verdict.WINNABLE for outcome in outcomes) >= 3


def test_a_loss_is_still_proven():
    rules = Registry().rules(Golf)
    state = position(rules, "f1", t1="2C 9H", f1="8S")
    assert Analyst(rules).solve(state, Budget(positions=100)).verdict is Verdict.UNWINNABLE
