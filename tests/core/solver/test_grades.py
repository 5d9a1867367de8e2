"""Grades, through the library."""

import pickle
from functools import cache

import pytest

from solitaire_core import Click, InputError, new_game, open_game
from solitaire_core.analysis.grades import Grader
from solitaire_core.formats.actions import parse_action
from solitaire_core.hints import NO_MEMORY
from solitaire_core.hints.trimming import Trimmer, actions_of
from solitaire_core.play.line import Line
from tests.core.hints.games import rearranged
from tests.core.hints.test_safety import Small
from tests.core.solver.test_review import GAMES
from tests.core.tables import position, rules_of
from tests.support import DATA

SAMPLES = 40


def early_blunder(moves):
    game = open_game((DATA / "games" / "yukon-early-blunder.json").read_text())
    while len(game.history) > moves:
        game.undo()
    return game


@cache
def first_grades():
    return early_blunder(4).grades(SAMPLES)


def test_the_blunder_is_found_with_its_cost_and_its_cause():
    *before, blunder = first_grades()
    assert [(each.grade, each.better_line, each.why) for each in before] == [
        ("good", None, None)
    ] * 3
    assert (blunder.grade, blunder.luck) == ("blunder", 0)
    assert blunder.chance == early_blunder(3).chance(SAMPLES).won / SAMPLES
    assert blunder.cost == pytest.approx(0.39, abs=0.15)
    assert "J♠" in blunder.why


def test_each_chance_is_that_of_its_position_alone():
    """Losses are carried on from move to move, which must stop where a card shows."""
    game, chances, shown = new_game("yukon", deal=12), [], []
    for _ in range(5):
        chances.append(game.chance(12).won / 12)
        shown.append(bool(game.play(game.hint(quick=True).action).revealed))
    assert set(shown) == {True, False}
    assert [each.chance for each in game.grades(12)] == chances


def test_the_better_line_is_hints_and_ends_with_the_first_card_that_it_shows():
    game, shown = early_blunder(3), []
    for action in first_grades()[3].better_line:
        assert game.hint().action == action
        shown.append(bool(game.play(action).revealed))
    assert shown == [False] * (len(shown) - 1) + [True]


def test_the_card_that_really_turns_up_changes_the_luck_and_not_the_cost():
    start = new_game("yukon", deal=10).state
    grades = []
    for seed in range(5):
        game = new_game("yukon", board=rearranged(start, seed))
        game.play("t7-t6/4")
        game.play("t7-f1")
        first, second = game.grades(SAMPLES)
        assert first.luck == 0
        grades.append((first, second._replace(luck=None), second.luck, game.chance(SAMPLES).won))
    assert len({each[:2] for each in grades}) == 1
    assert len({round(won / SAMPLES - luck, 6) for *_, luck, won in grades}) == 1
    assert len({luck for *_, luck, _ in grades}) > 1


@pytest.mark.parametrize(("variant", "deal", "moves"), [("yukon", 7, 14), ("scorpion", 2, 8)])
def test_a_move_that_hint_gave_costs_nothing(variant, deal, moves):
    game = new_game(variant, deal=deal)
    for _ in range(moves):
        game.play(game.hint().action)
    assert {(each.grade, each.cost) for each in game.grades(20)} == {("good", 0)}


def test_a_risk_that_the_best_plan_shares_is_no_fault():
    """Of the twelve ways to turn up a card here, each gives up about a fifth of the chance."""
    line = Line(rules := rules_of("yukon"), rules.deal(22))
    line.replay((parse_action(text), False) for text in GAMES[22]["actions"].split()[:8])
    found = Grader(line, 100).assess_play(7)
    assert (found.grade.grade, found.grade.better_line) == ("good", None)
    assert found.risk == pytest.approx(0.18, abs=0.06)


def test_the_best_plans_moves_in_another_order_are_still_that_plan():
    rules, piles = rules_of("yukon"), {"t2": "8S 4H", "t3": "5C", "t4": "AS", "t5": "9C 4D"}
    trimmer = Trimmer(rules, position(rules, t1="<2C> 7D", t7="QD", **piles), NO_MEMORY)
    plan, reordered, blocking = (
        trimmer.played(map(parse_action, line.split()))
        for line in ("t2-t3 t4-f1 t1-t2", "t4-f1", "t5-t3")
    )
    assert " ".join(map(str, actions_of(trimmer.resumed(plan, reordered)))) == "t4-f1 t2-t3 t1-t2"
    assert trimmer.resumed(plan, blocking) == ()


def test_with_nothing_unseen_a_losing_move_costs_all():
    game = new_game(Small, deal=28, options={"take_back": False})
    game.play("t3-t1/4")
    [grade] = game.grades(1)
    assert grade[:4] == (1, 1, 0, "blunder")
    assert game.review().better_line == grade.better_line
    game.undo()
    for action in grade.better_line:
        game.play(action)
    assert game.is_won


def test_going_round_a_seen_stock_costs_nothing():
    game = new_game("klondike", deal=2, options={"draw": 3})
    for _ in range(12):
        game.play(Click("s1"))
    assert {each[1:4] for each in game.grades(4)[8:]} == {(0, 0, "good")}


def test_what_the_solver_cannot_settle_has_no_grade():
    game = new_game("forty-and-eight", deal=1)
    game.play("s1")
    assert game.grades(2) == ((None,) * 6,)


def test_a_review_keeps_its_seven_values_and_its_better_line_through_a_pickle():
    game = new_game(Small, deal=28, options={"take_back": False})
    game.play("t3-t1/4")
    *_, better_move = review = pickle.loads(pickle.dumps(game.review()))
    assert (len(review), review.better_line[0]) == (7, better_move)


def test_samples_must_be_a_count():
    with pytest.raises(InputError, match="samples must be a whole number"):
        new_game("yukon", deal=1).grades(0)
