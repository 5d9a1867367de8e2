"""A review's findings as text, so that they need not be worked out again."""

import json
import zlib
from typing import Any

from solitaire_core.analysis.chances import Chance
from solitaire_core.analysis.findings import Findings
from solitaire_core.analysis.grades import Assessment, Grade
from solitaire_core.analysis.reviews import Review
from solitaire_core.formats.actions import parse_action
from solitaire_core.play.line import Line
from solitaire_core.solver.results import Verdict
from solitaire_core.values.language import ENGLISH, language

# Raise it when the fields change, or when grades come to mean something else.
_VERSION = 1


def findings_text(found: Findings) -> str:
    """A checksum, and then as JSON all that the window's review has found so far."""
    review = found.review
    verdicts = (review.deal_verdict, review.final_verdict)
    fields = [verdicts, review.losing_move, found.assessments, found.last_counts, found.saving_plan]
    text = json.dumps(fields, separators=(",", ":"), default=str)
    return f"{_checksum(text, found.line)} {text}"


def read_findings(kept: str, line: Line) -> Findings | None:
    """Those findings, unless the text is damaged, or is of other moves, rules or language."""
    checksum, _, text = kept.partition(" ")
    if checksum != _checksum(text, line):
        return None
    (first, last), losing_move, assessments, last_counts, saving_plan = json.loads(text)
    return Findings(
        line,
        Review(first and Verdict(first), last and Verdict(last), losing_move),
        {int(index): _assessment(*fields) for index, fields in assessments.items()},
        last_counts and Chance(*last_counts),
        tuple(map(parse_action, saving_plan)),
    )


def _assessment(fields: Any, counts: Any, risk: float, places: Any) -> Assessment:
    grade = Grade(*fields)
    if grade.better_line is not None:
        grade = grade._replace(better_line=tuple(parse_action(str(a)) for a in grade.better_line))
    return Assessment(grade, Chance(*counts), risk, tuple(map(tuple, places)))


def _checksum(text: str, line: Line) -> str:
    """It covers the choices at each move, which show most changes to a plugin's rules."""
    states = map(line.state_at, range(line.cursor + 1))
    choices = [sorted(map(str, line.rules.legal_moves(state))) for state in states]
    actions = [str(turn.action) for turn in line.turns[: line.cursor]]
    # Findings hold sentences. English adds nothing, so that what older releases kept still reads.
    spoken = [] if language() == ENGLISH else [language()]
    whole = json.dumps([_VERSION, text, str(line.start), actions, choices, *spoken])
    return f"{zlib.crc32(whole.encode()):08x}"
