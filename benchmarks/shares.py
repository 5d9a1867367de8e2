"""Each game's winnable share, beside the published one, as rows for docs/performance.md.

Run: python benchmarks/shares.py [GAME]...

It uses every core. Budgets are counts of positions, so any machine gives the same figures.
"""

import sys
from collections import Counter
from typing import NamedTuple

from solitaire_core.analysis.survey import Task, core_count, solve_deals, winnable_interval
from solitaire_core.rules.registry import Registry
from solitaire_core.solver.results import Budget, Verdict


class Survey(NamedTuple):
    """`published` is the percentage in Blake and Gent (2026)."""

    variant: str
    deals: int
    positions: int = 100_000
    options: tuple[tuple[str, int], ...] = ()
    published: float | None = None


# The other games leave over a fifth of their deals unsettled, which says too little.
SURVEYS = [
    Survey("yukon", 10_000, 30_000_000),
    Survey("yukon", 1000, 2_000_000, (("take_back", False),)),
    *(Survey(id, 1000) for id in ("russian", "alaska", "scorpion")),
    Survey("klondike", 5000, 200_000, (("draw", 3),), 81.945),
    Survey("klondike", 500, 200_000, (("draw", 1),), 90.480),
    Survey("freecell", 1000),
    Survey("freecell", 500, 200_000, (("cells", 2),), 79.544),
    Survey("bakers-game", 500, 200_000, published=75.053),
    Survey("seahaven", 500, 200_000, published=89.332),
    Survey("eight-off", 1000, 200_000, published=99.881),
    Survey("beleaguered-castle", 500, 200_000, published=68.170),
    Survey("canfield", 500, 200_000, published=71.245),
    Survey("golf", 200, 600_000, published=45.109),
    Survey("black-hole", 300, 400_000, published=86.944),
    *(Survey("spider", 200, options=(("suits", suits),)) for suits in (1, 2)),
    Survey("spider", 50, options=(("suits", 4),)),
    *(Survey(id, 200) for id in ("easthaven", "simple-simon", "bakers-dozen")),
    *(Survey(id, 200) for id in ("grandfathers-clock", "tripeaks", "pyramid")),
    *(Survey(id, 50) for id in ("spiderette", "double-yukon", "mod3")),
]


def row(survey: Survey) -> str:
    rules = Registry().rules(survey.variant, dict(survey.options))
    task = Task([], rules.key, Budget(positions=survey.positions))
    results = solve_deals(task, range(1, survey.deals + 1), core_count())
    counts = Counter(result.verdict for _, result in results)
    low, high = winnable_interval(counts[Verdict.WINNABLE], counts[Verdict.UNKNOWN], survey.deals)
    options = (f", `{name}={str(value).lower()}`" for name, value in survey.options)
    published = ""
    if survey.published:
        is_covered = low <= survey.published / 100 <= high
        published = f"{survey.published:.3f}%" + ("" if is_covered else ", outside")
    cells = [
        rules.variant.name + "".join(options),
        *(f"{count:,}" for count in (survey.positions, *(counts[each] for each in Verdict))),
        f"{low:.1%} to {high:.1%}",
        published,
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    wanted = set(sys.argv[1:])
    if unknown := wanted - {survey.variant for survey in SURVEYS}:
        sys.exit(f"There is no survey of {unknown.pop()}")
    for survey in SURVEYS:
        if not wanted or survey.variant in wanted:
            print(row(survey), flush=True)


if __name__ == "__main__":
    main()
