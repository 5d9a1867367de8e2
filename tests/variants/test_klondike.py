import pytest

from solitaire_core import Fan
from tests.core.tables import allowed, cards, game_at, home, refused, rules_of

KLONDIKE, DRAW_THREE = rules_of("klondike"), rules_of("klondike", draw=3)


def test_a_click_draws_one_card():
    state = allowed(game_at(KLONDIKE, s1="<4C> <3C> <2C>"), "s1")
    assert (list(state["s1"]), list(state["w1"])) == (cards("<4C> <3C>"), cards("2C"))


def test_draw_three_fans_three_and_plays_only_the_top():
    game = game_at(DRAW_THREE, s1="<5C> <4C> <3C> <2C>", t1="4H", t2="5H")
    assert list(allowed(game, "s1")["w1"]) == cards("2C 3C 4C")
    assert (game.state.pile("w1").fan, game.state.pile("w1").shown) == (Fan.RIGHT, 3)
    assert refused(game, "w1-t1/2") == "3♣ cannot move with 4♣ on it"
    allowed(game, "w1-t2")
    assert list(allowed(game, "s1")["w1"]) == cards("2C 3C 5C")


def test_unlimited_redeals_bring_the_same_position_back():
    game = game_at(KLONDIKE, s1="<3C> <2C>", t7="9H")
    start = game.state
    for _ in range(3 * 5):
        game.play("s1")
    assert game.state == start


@pytest.mark.parametrize(
    ("limit", "reason"), [(2, "No redeals are left"), (0, "The stock is empty")]
)
def test_the_redeal_limit(limit, reason):
    game = game_at(rules_of("klondike", redeals=limit), w1="2C")
    for _ in range(2 * limit):
        allowed(game, "s1")
    assert refused(game, "s1") == reason
    assert game.state.variable("redeals") == limit


def test_an_empty_stock_and_waste_take_no_click_and_no_card():
    game = game_at(KLONDIKE, t1="5H")
    assert refused(game, "s1") == "The stock is empty"
    assert refused(game, "t1-w1") == "5♥ cannot go to the waste"
    assert refused(game, "t1-s1") == "5♥ cannot go to the stock"


def test_only_ordered_runs_move():
    game = game_at(KLONDIKE, t1="QC JH 3S", t2="KH", t3="QS JD TC")
    assert refused(game, "t1-t2/3") == "Q♣ cannot move while 3♠ lies on J♥"
    assert refused(game, "t3-t2/2") == "J♦ needs a black queen"
    assert list(allowed(game, "t3-t2/3")["t2"]) == cards("KH QS JD TC")


def test_a_face_down_card_is_no_part_of_a_run():
    game = game_at(KLONDIKE, t1="<QC> JH", t2="KH")
    assert refused(game, "t1-t2/2") == "A face-down card cannot move"


def test_kings_fill_spaces():
    game = game_at(KLONDIKE, w1="KH", t1="QC")
    assert refused(game, "t1-t2") == "Only a king can go to an empty column"
    assert list(allowed(game, "w1-t2")["t2"]) == cards("KH")


def scores(game, actions):
    totals = []
    for action in actions.split():
        game.play(action)
        totals.append(game.score)
    return totals


def test_each_kind_of_move_scores():
    game = game_at(KLONDIKE, w1="5H 2S", f1="AS", t1="<9D> 3S", t2="6C", t3="4D", t4="6S", t7="KD")
    assert game.score == 0
    assert scores(game, "w1-f1 w1-t2 t1-f1 f1-t3 t2-t4") == [10, 15, 30, 15, 15]


def test_turning_up_a_card_scores_in_a_column_but_not_from_the_stock():
    game = game_at(KLONDIKE, s1="<2C>", t1="<9D> 5H", t2="6C", t7="KD")
    assert scores(game, "t1-t2 s1") == [5, 5]


@pytest.mark.parametrize(("rules", "after"), [(KLONDIKE, [20, 20, 0]), (DRAW_THREE, [120] * 3)])
def test_a_redeal_costs_100_in_draw_one_only(rules, after):
    game = game_at(rules, w1="9H", t1=" ".join(reversed(home("S", "Q").split())), t7="KD")
    assert scores(game, "t1-f1 " * 12)[-1] == 120
    assert scores(game, "s1 s1 s1") == after


def test_the_score_never_falls_below_zero_and_undo_restores_it():
    game = game_at(KLONDIKE, f1="AS", t1="2S", t2="3H", t7="KD")
    assert scores(game, "t1-f1 f1-t2 t2-f1") == [10, 0, 10]
    game.undo()
    assert game.score == 0
    game.undo()
    assert game.score == 10
    game.redo()
    assert game.score == 0
