"""Tune one set of weights, and compare the result with the shipped set on other deals.

Run: python benchmarks/tune.py SET [--steps N] [--seed N] [--deals N] [--fresh]

Each step changes a few weights of one member by lot, and is kept if the tuning deals then cost
less. Budgets are counts of positions, so the same arguments give the same weights on any machine.
"""

import argparse
from collections.abc import Callable, Mapping, Sequence
from math import log2, sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple, TypeAlias

from solitaire_core.analysis.coach import Coach
from solitaire_core.hints import evaluator
from solitaire_core.play.line import Line
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules
from solitaire_core.solver.compiled.columns import driver as columns
from solitaire_core.solver.compiled.piles import driver as piles
from solitaire_core.solver.compiled.piles import weight_sets
from solitaire_core.solver.results import Budget, Meter, Search, Verdict

FIRST_TUNING_DEAL, FIRST_OTHER_DEAL = 20_001, 40_001
POSITIONS = 30_000
# A deal that stays unknown costs as much as one that takes this many times the budget.
UNKNOWN_FACTOR = 16
# Where `--fresh` starts every weight.
PLAIN_WEIGHT = 20

# Named tuples of one of the three kinds of weights.
WeightSet: TypeAlias = Sequence[Any]
Game: TypeAlias = tuple[str, Mapping[str, int]]


def doublings(search: Search) -> float:
    """What a search costs: how often the positions that it needs have doubled."""
    meter = Meter(Budget(positions=POSITIONS))
    is_unknown = search.run(meter, with_line=False).verdict is Verdict.UNKNOWN
    return log2(1 + (POSITIONS * UNKNOWN_FACTOR if is_unknown else meter.positions))


def pile_costs(rules: Rules, weight_set: WeightSet, deals: range) -> list[float]:
    rounds = list(piles.rounds_with(rules.model.pile_rules(rules.deal(deals[0])), weight_set))
    return [doublings(piles.PileSearch(rules, rules.deal(deal), rounds)) for deal in deals]


def column_costs(rules: Rules, weight_set: WeightSet, deals: range) -> list[float]:
    rounds = columns.rounds_with(weight_set)
    return [doublings(columns.ColumnSearch(rules, rules.deal(deal), rounds)) for deal in deals]


def hint_costs(rules: Rules, weight_set: WeightSet, deals: range) -> list[float]:
    """A deal costs one if quick hints do not win it."""
    coach = Coach(rules, is_quick=True, weights=weight_set[0])
    lines = [Line(rules, rules.deal(deal)) for deal in deals]
    for line in lines:
        while plan := coach.plan(line):
            line.play(plan[0])
    return [not line.is_won for line in lines]


class Subject(NamedTuple):
    """A shipped set, and the games that it is for, with how many deals of each."""

    shipped: WeightSet
    games: Sequence[str | Game]
    deals: int = 60
    costs_of: Callable[[Rules, WeightSet, range], list[float]] = pile_costs

    def costs(self, weight_set: WeightSet, first: int) -> list[float]:
        games = (each if isinstance(each, tuple) else (each, {}) for each in self.games)
        deals = range(first, first + self.deals)
        return [
            c for game in games for c in self.costs_of(REGISTRY.rules(*game), weight_set, deals)
        ]


REGISTRY = Registry()
DRAW_THREE, TWO_SUITS = ("klondike", {"draw": 3}), ("spider", {"suits": 2})
SUBJECTS = {
    "columns": Subject(columns.WEIGHT_SET, ["yukon"], 300, column_costs),
    "no-stock": Subject(weight_sets.NO_STOCK, ["freecell", "seahaven", "beleaguered-castle"]),
    "many-passes": Subject(weight_sets.MANY_PASSES, ["klondike", DRAW_THREE, "canfield"]),
    "few-passes": Subject(weight_sets.FEW_PASSES, ["australian", "forty-thieves"]),
    "open-stock": Subject(weight_sets.OPEN_STOCK, ["calculation"]),
    "dealing": Subject(weight_sets.DEALING, ["easthaven", "gypsy", "mod3"]),
    "clearing-runs": Subject(weight_sets.CLEARING_RUNS, [TWO_SUITS, "spiderette", "simple-simon"]),
    "discarding": Subject(weight_sets.DISCARDING, ["black-hole"], 150),
    "discarding-with-a-stock": Subject(weight_sets.DISCARDING_WITH_A_STOCK, ["golf", "tripeaks"]),
    "pairing": Subject(weight_sets.PAIRING, ["pyramid", ("pyramid", {"redeals": 1})]),
    "hints": Subject([evaluator.WEIGHTS], ["yukon", "klondike", "freecell"], 30, hint_costs),
}


def changed(weight_set: WeightSet, lot: Random) -> WeightSet:
    """The set with up to three weights of one member moved, most often of the first."""

    # Python promises the same numbers in every release from `random` alone.
    def below(count: int) -> int:
        return int(lot.random() * count)

    members, index = list(weight_set), min(below(len(weight_set)), below(len(weight_set)))
    weights = list(members[index])
    for _ in range(1 + below(3)):
        at = below(len(weights))
        step = (2 * lot.random() - 1) * (abs(weights[at]) + PLAIN_WEIGHT)
        weights[at] = round(weights[at] + step) if below(8) else 0
    members[index] = type(members[index])(*weights)
    return members


def tuned(subject: Subject, best: WeightSet, steps: int, lot: Random) -> WeightSet:
    least = fmean(subject.costs(best, FIRST_TUNING_DEAL))
    print(f"At the start a tuning deal costs {least:.3f}", flush=True)
    for step in range(1, steps + 1):
        trial = changed(best, lot)
        if (cost := fmean(subject.costs(trial, FIRST_TUNING_DEAL))) < least:
            best, least = trial, cost
            print(f"Step {step}: {cost:.3f}", flush=True)
    return best


def compare(subject: Subject, found: WeightSet) -> None:
    old, new = (subject.costs(each, FIRST_OTHER_DEAL) for each in (subject.shipped, found))
    gains = [before - after for before, after in zip(old, new, strict=True)]
    gain, error = fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains))
    print(
        f"On {len(gains)} other deals the shipped set costs {fmean(old):.3f}, this {fmean(new):.3f}"
    )
    advice = "Take it" if gain > error else "Keep the shipped set"
    print(f"The gain is {gain:.3f}, give or take {error:.3f} at 95%. {advice}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune one set of weights.")
    parser.add_argument("set", choices=SUBJECTS)
    parser.add_argument("--steps", type=int, default=200, help="how many changes to try")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--deals", type=int, help="of each game, to tune on")
    parser.add_argument("--fresh", action="store_true", help="start from plain weights")
    arguments = parser.parse_args()
    subject = SUBJECTS[arguments.set]
    subject = subject._replace(deals=arguments.deals or subject.deals)
    plain = [type(each)(*[PLAIN_WEIGHT] * len(each)) for each in subject.shipped]
    start = plain if arguments.fresh else subject.shipped
    found = tuned(subject, start, arguments.steps, Random(arguments.seed))
    print(*(f"{weights!r}," for weights in found), sep="\n")
    compare(subject._replace(deals=3 * subject.deals), found)


if __name__ == "__main__":
    main()
