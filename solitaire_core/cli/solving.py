"""`solve`, `hint`, `survey` and `daily`."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from solitaire_core.analysis.analyst import Analyst, Outlook
from solitaire_core.analysis.daily import find_daily_deal
from solitaire_core.analysis.records import Entry, open_records, write_record
from solitaire_core.cli.arguments import (
    AsJson,
    BoardFile,
    DealNumber,
    Modifiers,
    Options,
    PluginFiles,
    VariantId,
    load_rules,
    load_start,
)
from solitaire_core.cli.output import printing, tell_of_compiling, watchdog
from solitaire_core.hints import Hint
from solitaire_core.plugins.output import output_diverted
from solitaire_core.rules.dealing import check_deal_number
from solitaire_core.solver.results import SOLVE_SECONDS, Budget, Verdict
from solitaire_core.values import InputError
from solitaire_core.values.words import sentence

HINT_SECONDS = 5
SURVEY_SECONDS = 5

Seconds = Annotated[
    float | None, typer.Option("--seconds", metavar="S", help="Give up on a deal after this long.")
]
Positions = Annotated[
    int | None,
    typer.Option(
        "--positions",
        metavar="N",
        help="Give up after this many positions. By itself, it gives the same result anywhere.",
    ),
]

commands = typer.Typer()


@commands.command()
@printing
def hint(
    variant: VariantId,
    deal: DealNumber = None,
    board: BoardFile = None,
    fair: Annotated[bool, typer.Option("--fair", help="Use only the face-up cards.")] = False,
    options: Options = None,
    modifiers: Modifiers = None,
    plugins: PluginFiles = None,
) -> Iterator[object]:
    """Print an action, and on the next line the reason for it."""
    with watchdog(HINT_SECONDS):
        line = load_start(load_rules(variant, options, modifiers, plugins), deal, board)
        analyst = Analyst(line.rules)
        if line.is_won:
            yield "# won"
        elif fair:
            yield _hint_text(None, analyst.hint(line))
        else:
            yield _hint_text(*analyst.advise([line.state], HINT_SECONDS))


@commands.command()
@printing
def solve(
    variant: VariantId,
    deal: DealNumber = None,
    board: BoardFile = None,
    seconds: Seconds = None,
    positions: Positions = None,
    as_json: AsJson = False,
    options: Options = None,
    modifiers: Modifiers = None,
    plugins: PluginFiles = None,
) -> Iterator[object]:
    """Print whether the game can be won, and a winning line if there is one."""
    budget = Budget.asked(seconds, positions, SOLVE_SECONDS, "--")
    with watchdog(budget.seconds):
        rules = load_rules(variant, options, modifiers, plugins)
        state = load_start(rules, deal, board).state
        result = Analyst(rules).solve(state, budget)
    if as_json:
        yield write_record(rules.key, deal, result)
        return
    yield result.verdict
    if result.moves:
        yield " ".join(map(str, result.moves))


@commands.command()
def survey(
    variant: VariantId,
    deals: Annotated[str, typer.Option("--deals", metavar="A-B", help="The deals to solve.")],
    seconds: Seconds = None,
    positions: Positions = None,
    jobs: Annotated[
        int | None,
        typer.Option("--jobs", metavar="J", min=1, help="Processes to use; by default one a core."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="FILE", help="Add a record for each deal not yet in it."),
    ] = None,
    options: Options = None,
    modifiers: Modifiers = None,
    plugins: PluginFiles = None,
) -> None:
    """Solve many deals, and print the share that can be won."""
    # Imported here, as are the totals' statistics, so that `solve` starts sooner.
    from solitaire_core.analysis.survey import Task, core_count, solve_deals

    numbers, budget = _deal_range(deals), Budget.asked(seconds, positions, SURVEY_SECONDS, "--")
    # Only this runs plugins here. The rest needs the real standard output, which --out may name.
    with output_diverted(), watchdog(budget.seconds):
        rules = load_rules(variant, options, modifiers, plugins)
    with ExitStack() as stack:
        records = stack.enter_context(open_records(out, rules)) if out else None
        known = records.entries if records else {}
        entries = [entry for deal, entry in known.items() if deal in numbers]
        missing = (deal for deal in numbers if deal not in known)
        task = Task(plugins or [], rules.key, budget, tell_of_compiling)
        results = solve_deals(task, missing, jobs or core_count())
        show = stack.enter_context(_progress_bar(len(entries), len(numbers)))
        try:
            for deal, result in stack.enter_context(closing(results)):
                if records:
                    records.add(deal, result)
                entries.append(Entry(deal, result.verdict, result.seconds))
                show(len(entries))
        except KeyboardInterrupt:
            stack.close()
            advice = " The same command carries on from there." if out else ""
            print(
                f"Stopped after {len(entries):,} of {len(numbers):,} deals.{advice}",
                file=sys.stderr,
            )
            raise typer.Exit(130) from None
    _print_totals(entries)


@commands.command()
@printing
def daily(
    variant: VariantId,
    day: Annotated[
        str | None, typer.Option("--date", metavar="YYYY-MM-DD", help="By default, today.")
    ] = None,
    options: Options = None,
    modifiers: Modifiers = None,
    plugins: PluginFiles = None,
) -> Iterator[object]:
    """Print the deal number of a day's challenge."""
    wanted = date.today() if day is None else _date(day)
    with watchdog(None):
        deal = find_daily_deal(load_rules(variant, options, modifiers, plugins), wanted)
    if not deal.is_winnable:
        print("This deal may not be winnable: the solver won none that it tried.", file=sys.stderr)
    yield deal.number


def _date(text: str) -> date:
    with suppress(ValueError):
        # Python also reads weeks, and dates without hyphens.
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    raise InputError(f"--date takes a date as YYYY-MM-DD, such as 2027-01-31, not {text[:40]!r}")


def _hint_text(outlook: Outlook | None, hint: Hint | None) -> str:
    remark = ""
    if outlook:
        remark = "; the game cannot be won" if outlook.is_lost else "; no winning line was found"
    if not hint:
        return f"# no useful move is in sight{remark}"
    kind = "winning line" if outlook is Outlook.YES else f"face-up hint{remark}"
    return f"{hint.action}\n{sentence(hint.reason)} ({kind})"


def _deal_range(text: str) -> range:
    match = re.fullmatch(r"([0-9]{1,20})(?:\s*-\s*([0-9]{1,20}))?", text.strip())
    if not match:
        raise InputError(f"--deals takes a range such as 1-500, not {text[:40]!r}")
    first, last = (check_deal_number(int(number or match[1])) for number in match.groups())
    if first > last:
        raise InputError(f"--deals runs from low to high: write {last}-{first}, not {text}")
    return range(first, last + 1)


@contextmanager
def _progress_bar(done: int, total: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Solving", completed=done, total=total)
        yield lambda done: bar.update(task, completed=done)


def _print_totals(entries: list[Entry]) -> None:
    from statistics import median

    from solitaire_core.analysis.survey import winnable_interval

    counts, total = Counter(entry.verdict for entry in entries), len(entries)
    low, high = winnable_interval(counts[Verdict.WINNABLE], counts[Verdict.UNKNOWN], total)
    seconds = [entry.seconds for entry in entries]
    print(f"deals: {total}")
    for verdict in Verdict:
        print(f"{verdict}: {counts[verdict]} ({counts[verdict] / total:.2%})")
    print(f"winnable share: {low:.2%} to {high:.2%} (95% interval, counting unknowns both ways)")
    print(f"search time: {sum(seconds):.1f} s, median {1000 * median(seconds):.1f} ms")
