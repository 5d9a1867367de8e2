"""The deal of a day's challenge, which is the same on every machine."""

from datetime import date
from math import ceil

from solitaire_core.play.record import DailyDeal
from solitaire_core.rules.dealing import LAST_DEAL, daily_deal
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.results import Budget, Verdict
from solitaire_core.solver.solver import search_name, solve

# These define the deal: to change one is to change it for some days.
_POSITIONS = {"compiled": 30_000, "general": 600}
_DEALS = 200
# The general search slows with every pile, so it tries this many deals divided by the piles.
_GENERAL_DEALS = 1200


def find_daily_deal(rules: Rules, day: date) -> DailyDeal:
    """The first that the solver wins, counting up from the date's own number, or else that."""
    first = daily_deal(day)
    search = search_name(rules, rules.deal(first))
    deals = _DEALS if search == "compiled" else ceil(_GENERAL_DEALS / len(rules.empty.piles))
    for step in range(deals):
        number = (first + step - 1) % LAST_DEAL + 1
        result = solve(rules, rules.deal(number), Budget.by_search(_POSITIONS))
        if result.verdict is Verdict.WINNABLE:
            return DailyDeal(number, is_winnable=True)
    return DailyDeal(first, is_winnable=False)
