"""The general search's own rounds for games that are won by clearing the table."""

import pytest

from solitaire_core.solver.general.search import GeneralSearch
from solitaire_core.solver.results import Budget, Meter, Verdict
from solitaire_core.solver.solver import solve
from tests.core.solver import small
from tests.core.tables import position, rules_of


@pytest.mark.parametrize(("variant", "options"), [("golf", {"wrap": True}), ("pyramid", {})])
def test_they_win_most_deals_within_a_small_budget(variant, options):
    rules = rules_of(variant, small.opaque(), **options)
    searches = [GeneralSearch(rules, rules.deal(deal), rounds=()) for deal in range(1, 7)]
    verdicts = [search.run(Meter(Budget(positions=2000))).verdict for search in searches]
    assert verdicts.count(Verdict.WINNABLE) >= 3


def test_they_prove_no_loss_but_the_rounds_after_them_do():
    rules = rules_of("golf", small.opaque())
    state, budget = position(rules, "f1", t1="2C 9H", f1="8S"), Budget(positions=100)
    assert GeneralSearch(rules, state, rounds=()).run(Meter(budget)).verdict is Verdict.UNKNOWN
    result = solve(rules, state, budget)
    assert (result.search, result.verdict) == ("general", Verdict.UNWINNABLE)
