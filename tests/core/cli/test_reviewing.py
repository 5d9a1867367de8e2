"""`review --grades`."""

import json

import pytest

from solitaire_core import new_game
from tests.core.cli.running import run

SAMPLES = 30


@pytest.fixture(scope="module")
def game():
    """Its fourth move covers the only place for 10♥."""
    game = new_game("yukon", deal=1)
    for move in ["t2-t7/2", "t6-t7/4", "t3-t1/3", "t4-t3/3", "t3-t7"]:
        game.play(move)
    return game


def review(game, *flags):
    return run("review", "-", "--samples", SAMPLES, *flags, stdin=game.export().encode()).out


def test_json_gains_the_librarys_grades_and_nothing_else(game):
    printed, grades = json.loads(review(game, "--json", "--grades")), game.grades(SAMPLES)
    assert grades[3].better_line
    assert printed.pop("grades") == [
        each._asdict() | {"better_line": each.better_line and list(map(str, each.better_line))}
        for each in grades
    ]
    assert printed == json.loads(review(game, "--json"))


def test_the_words_lead_with_the_costliest_move_and_list_every_move(game):
    lines = review(game, "--grades").splitlines()
    assert lines[0].startswith("Move 4 cost the most")
    assert lines[1].startswith("Accuracy ")
    assert set(review(game).splitlines()[1:]) < set(lines)
    at = lines.index("Move 4: 10♦ onto J♠ in column 3 (blunder)")
    assert [line[:6] for line in lines[at - 3 : at]] == ["Move 1", "Move 2", "Move 3"]
    assert any(line.startswith("  Better: ") for line in lines[at:])
