"""A review's words and accuracy, from grades that are given."""

import pytest

from solitaire_core import Click
from solitaire_core.analysis.chances import Chance
from solitaire_core.analysis.commentary import advice, heading, remarks, summary
from solitaire_core.analysis.findings import Findings, Tag
from solitaire_core.analysis.grades import Assessment, Grade
from solitaire_core.analysis.reviews import Review
from solitaire_core.formats.actions import parse_action
from solitaire_core.play.line import Line
from solitaire_core.solver.results import Verdict
from tests.core.tables import rules_of
from tests.support import read_table

WON, LOST = Verdict.WINNABLE, Verdict.UNWINNABLE


def move(chance=0.8, cost=0.0, grade="good", luck=0.0, risk=0, better=None):
    return Assessment(Grade(chance, cost, luck, grade, better, None), Chance(1, 0, 0), risk)


GOOD, HOPELESS, UNKNOWN = move(), move(0.0), move(None, None, None, None)
BLUNDER, MISTAKE = move(0.8, 0.4, "blunder"), move(0.4, 0.1, "mistake")


def findings(*moves, verdicts=(WON, LOST), losing_move=None, variant="klondike"):
    rules = rules_of(variant)
    line = Line(rules, rules.deal(1))
    for _ in moves:
        line.play(rules.legal_moves(line.state)[-1])
    return Findings(line, Review(*verdicts, losing_move), dict(enumerate(moves)))


def test_the_heading_leads_with_the_costliest_move_and_the_summary_tells_the_rest():
    found = findings(GOOD, BLUNDER, MISTAKE, move(luck=-0.3), losing_move=4)
    assert heading(found) == "Move 2 cost the most: it cut your chance to win from 80% to about 40%"
    assert summary(found) == [
        "Accuracy 38%: your moves gave away 62% of your winning chances.",
        "The cards went against you, most of all at move 4.",
        "You could not see it, but as the cards lay, no win was left after move 4.",
    ]
    tags = [[], [Tag.BLUNDER], [Tag.MISTAKE], [Tag.TRAP, Tag.BAD_LUCK]]
    assert list(map(found.tags, range(4))) == tags


def test_moves_that_could_not_go_wrong_raise_no_accuracy():
    padded = findings(*[GOOD] * 9, BLUNDER, *[HOPELESS] * 9)
    assert padded.accuracy == findings(BLUNDER).accuracy == pytest.approx(0.5)
    assert findings(HOPELESS, HOPELESS).accuracy is None
    assert findings(GOOD, UNKNOWN, UNKNOWN).accuracy is None


@pytest.mark.parametrize(
    ("moves", "facts", "words"),
    [
        ([BLUNDER], {"verdicts": (LOST, LOST)}, "This deal could never be won"),
        ([GOOD], {"losing_move": 1}, "Bad luck: you made no mistake"),
        ([GOOD], {"verdicts": (WON, WON)}, "This game could still be won"),
        ([UNKNOWN], {"losing_move": 1}, "This game could be won until move 1"),
        ([UNKNOWN], {"verdicts": (None, LOST)}, "This game was lost, but the solver cannot"),
        ([UNKNOWN], {"verdicts": (None, None)}, "The solver cannot tell whether"),
    ],
)
def test_each_ending_has_its_heading(moves, facts, words):
    assert heading(findings(*moves, **facts)).startswith(words)


def test_a_game_beyond_the_solver_claims_nothing_of_play_or_luck():
    found = findings(UNKNOWN, UNKNOWN, verdicts=(None, None))
    assert summary(found) == ["The solver could not grade 2 of the 2 moves."]


def test_an_open_game_is_told_without_odds():
    found = findings(move(1.0, 1.0, "blunder"), losing_move=1, variant="freecell")
    assert "%" not in heading(found) + "".join(remarks(found, 0))
    assert summary(found)[1:] == ["Every card was in sight, so luck played no part."]


def test_a_won_game_has_its_turning_points():
    row, rules = read_table("yukon-wins.tsv")[0], rules_of("yukon")
    line = Line(rules, rules.deal(int(row["deal"])))
    line.replay((parse_action(each), False) for each in row["moves"].split())
    moves = dict.fromkeys(range(line.cursor), GOOD) | {0: BLUNDER, 2: move(luck=0.4)}
    found = Findings(line, Review(WON, WON), moves)
    assert heading(found).startswith("You won, though move 1 cut your chance")
    assert summary(found)[1:] == ["The cards helped you, most of all at move 3."]


def test_small_luck_is_not_marked_but_adds_up():
    found = findings(move(luck=-0.15), move(luck=-0.15))
    assert found.tags(0) == []
    assert "went against you, a little at a time" in summary(found)[1]


def test_a_shared_risk_is_no_mistake():
    assert "every way forward took this risk" in remarks(findings(move(risk=0.12)), 0)[0]
    assert "risk" not in remarks(findings(move(risk=0.02)), 0)[0]


def test_a_plan_counts_its_clicks():
    found = findings(move(0.8, 0.4, "blunder", better=(Click("s1"),) * 3))
    assert advice(found, 0) == "Better: Click the stock 3 times."


def test_the_losing_move_is_graded_second_or_in_an_open_game_first():
    hidden, seen = (findings(*[GOOD] * 3, losing_move=3, variant=v) for v in ("yukon", "freecell"))
    assert hidden.grading_order([1, 0, 2]) == [1, 2, 0]
    assert seen.grading_order([1, 0, 2]) == [2, 1, 0]
