"""Yukon's lessons: each can be solved, and its tempting move puts the goal out of reach."""

import pytest

from solitaire_core import Option, new_game
from solitaire_core.hints import NO_MEMORY
from solitaire_core.play import lessons
from solitaire_core.play.lessons import Standing, guidance, standing
from solitaire_core.plugins.classes import lessons_of, strategy_of
from solitaire_variants.yukon import Yukon
from tests.core.tables import rules_of

# The right first move, and the tempting one.
FIRST_MOVES = [
    ("t7-t1/2", "t2-t1"),
    ("t5-t2/4", "t3-t2"),
    ("t1-t2", "t3-t2"),
    ("t7-t1/3", "t2-t1/2"),
    ("t6-t2/3", "t2-f4"),
    ("t5-t1/2", "t4-t1/2"),
]
RULES = rules_of("yukon")


def fewest_moves(lesson, start):
    """To the goal, by trying everything. None if there is no way."""
    distances, pending = {start: 0}, [start]
    for state in pending:
        if lesson.goal(state):
            return distances[state]
        for after in (RULES.after(state, move) for move in RULES.legal_moves(state)):
            if after not in distances:
                distances[after] = distances[state] + 1
                pending.append(after)
    return None


@pytest.mark.parametrize(("lesson", "moves"), list(zip(Yukon.lessons, FIRST_MOVES, strict=True)))
def test_a_lesson_is_short_and_its_tempting_move_fails(lesson, moves):
    game = new_game("yukon", board=lesson.board)
    right, tempting = map(game.after, moves)
    assert standing(lesson, RULES, game.state) is Standing.OPEN
    assert fewest_moves(lesson, right) <= 3
    assert standing(lesson, RULES, right) is not Standing.FAILED
    assert fewest_moves(lesson, tempting) is None
    assert standing(lesson, RULES, tempting) is Standing.FAILED


@pytest.mark.parametrize(("lesson", "moves"), list(zip(Yukon.lessons, FIRST_MOVES, strict=True)))
def test_hints_solve_a_lesson_in_the_fewest_moves_or_say_that_none_can(lesson, moves):
    game = new_game("yukon", board=lesson.board)
    assert guidance(lesson, RULES, game.after(moves[1]), NO_MEMORY) == (Standing.FAILED, None)
    for _ in range(fewest_moves(lesson, game.state)):
        game.play(guidance(lesson, RULES, game.state, NO_MEMORY).hint.action)
    assert str(game.history[0].action) == moves[0]
    assert guidance(lesson, RULES, game.state, NO_MEMORY) == (Standing.SOLVED, None)


def test_a_goal_beyond_the_search_is_not_called_out_of_reach(monkeypatch):
    monkeypatch.setattr(lessons, "MOST_FOR_A_HINT", 2)
    lesson = Yukon.lessons[-1]
    start = new_game("yukon", board=lesson.board).state
    assert guidance(lesson, RULES, start, NO_MEMORY) == (Standing.OPEN, None)


def test_other_rules_inherit_neither_strategy_nor_lessons_and_may_use_the_names():
    class Older(Yukon):
        strategy = Option("Strategy", "bold", "timid")
        lessons = 3

    for variant in (type("Plain", (Yukon,), {}), Older):
        assert (strategy_of(variant), lessons_of(variant)) == ("", [])
    assert new_game(Older, deal=1).variant.strategy == "bold"
