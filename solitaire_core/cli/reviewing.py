"""`chance` and `review`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from solitaire_core.analysis.analyst import REVIEW_SECONDS, Analyst
from solitaire_core.analysis.chances import SAMPLES, check_samples
from solitaire_core.analysis.commentary import advice, heading, move_title, remarks, summary
from solitaire_core.analysis.findings import Findings
from solitaire_core.analysis.grades import Grader
from solitaire_core.analysis.reviews import Review, conclusion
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
    open_registry,
)
from solitaire_core.cli.output import printing, watchdog
from solitaire_core.formats.exports import import_game
from solitaire_core.formats.files import is_json, naming, read_board_or_game, refuse_xml
from solitaire_core.hints import describe
from solitaire_core.play.line import Line
from solitaire_core.values import InputError

Samples = Annotated[
    int, typer.Option("--samples", metavar="N", help="How many arrangements of the unseen cards.")
]

commands = typer.Typer()


@commands.command()
@printing
def chance(
    variant: VariantId,
    deal: DealNumber = None,
    board: BoardFile = None,
    samples: Samples = SAMPLES,
    as_json: AsJson = False,
    options: Options = None,
    modifiers: Modifiers = None,
    plugins: PluginFiles = None,
) -> Iterator[object]:
    """Print how often the position can be won, with its face-down cards arranged at random."""
    check_samples(samples, "--")
    with watchdog(None):
        line = load_start(load_rules(variant, options, modifiers, plugins), deal, board)
        counts = Analyst(line.rules).chance(line.state, line.memory, samples)._asdict()
    if as_json:
        yield json.dumps(counts)
    else:
        yield from (f"{name}: {count}" for name, count in counts.items())


@commands.command()
@printing
def review(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="An exported game; - is standard input.")
    ],
    samples: Samples = SAMPLES,
    grades: Annotated[bool, typer.Option("--grades", help="Grade every move too.")] = False,
    as_json: AsJson = False,
    plugins: PluginFiles = None,
) -> Iterator[object]:
    """Print the move that lost a game, whether it was a mistake, and a better one."""
    check_samples(samples, "--")
    with watchdog(REVIEW_SECONDS):
        line = _exported_line(file, plugins)
        found = Findings(line, Analyst(line.rules).review(line, samples))
        if grades:
            found.assessments = dict(
                enumerate(map(Grader(line, samples).assess, range(line.cursor)))
            )
            found.saving_plan = found.review.better_line or ()
    if as_json:
        listed = {"grades": [each.grade._asdict() for each in found.assessments.values()]}
        yield json.dumps(found.review._asdict() | (listed if grades else {}), default=str)
    elif grades:
        yield from (heading(found), *summary(found), "", *_facts(found.review, line), "")
        yield from _graded_moves(found)
    else:
        yield conclusion(found.review, line.is_won)
        yield from _facts(found.review, line)


def _exported_line(file: Path, plugins: list[Path] | None) -> Line:
    text = read_board_or_game(file)
    with naming(file), open_registry(plugins) as registry:
        if not is_json(text):
            refuse_xml(text)
            raise InputError("This is not an exported game. A board has no moves to review")
        return import_game(text, registry).line


def _graded_moves(found: Findings) -> Iterator[str]:
    for index in range(found.line.cursor):
        yield f"{move_title(found, index)} ({found.grade(index).grade or 'not graded'})"
        if found.tags(index):
            better = [advice(found, index)] if found.better_plan(index) else []
            yield from (f"  {sentence}" for sentence in remarks(found, index) + better)


def _facts(found: Review, line: Line) -> Iterator[str]:
    yield f"deal: {found.deal_verdict or 'unknown'}"
    yield f"last position: {found.final_verdict or 'unknown'}"
    if number := found.losing_move:
        state, action = line.state_at(number - 1), line.turns[number - 1].action
        yield f"losing move: {number}, {action} ({describe(line.rules, state, action)})"
        if found.judgement:
            yield f"chance: {found.chance_before:.0%} before it, {found.chance_after:.0%} after"
        if better := found.better_move:
            yield f"better move: {better} ({describe(line.rules, state, better)})"
