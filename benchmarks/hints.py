"""How many deals fair hints alone win, and how long a hint takes.

Run: python benchmarks/hints.py [DEALS]
"""

import argparse
from statistics import median, quantiles
from time import process_time

from solitaire_core.hints import fair_hint
from solitaire_core.hints.evaluator import WEIGHTS, Weights
from solitaire_core.play.line import Line
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.rules import Rules

GAMES = [
    ("yukon", {}),
    ("russian", {}),
    ("scorpion", {}),
    ("klondike", {"draw": 1}),
    ("klondike", {"draw": 3}),
    ("freecell", {}),
    ("spider", {"suits": 1}),
    ("spider", {"suits": 2}),
]


def follow_hints(rules: Rules, deal: int, times: list[float], weights: Weights = WEIGHTS) -> bool:
    """Whether hints win the deal. The milliseconds of each are added to `times`."""
    line, seen = Line(rules, rules.deal(deal)), set()
    while (line.state, line.memory.known) not in seen:
        seen.add((line.state, line.memory.known))
        start = process_time()
        hint = fair_hint(rules, line.state, line.memory, weights)
        times.append(1000 * (process_time() - start))
        if hint is None:
            return line.is_won
        line.play(hint.action)
    raise SystemExit(f"Hints go round in a circle in {rules.key}, deal {deal}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", type=int, nargs="?", default=50, help="play deals 1 to this")
    deals = parser.parse_args().deals
    print(f"{'game':18}{'won':>10}{'median ms':>11}{'99% ms':>8}{'most ms':>9}")
    for variant, options in GAMES:
        rules, times = Registry().rules(variant, options), list[float]()
        won = sum(follow_hints(rules, deal, times) for deal in range(1, deals + 1))
        name = " ".join([variant, *(f"{option}={value}" for option, value in options.items())])
        spread = f"{median(times):11.1f}{quantiles(times, n=100)[-1]:8.0f}{max(times):9.0f}"
        print(f"{name:18}{f'{won}/{deals}':>10}{spread}", flush=True)


if __name__ == "__main__":
    main()
