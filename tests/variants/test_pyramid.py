import pytest

from solitaire_core import IllegalMoveError, new_game
from solitaire_variants.pyramid import Pyramid

WIN_OF_DEAL_1 = """
    t22-t28 t24-t27 s1 s1 s1 s1 s1 s1 s1 s1 s1 t26-w1 t20-t23 t16-w1 t17-t21 t11-t25 t15-f1 t18-f1
    t19-w1 t13-t14 t9-f1 t10-f1 s1 s1 s1 s1 t6-w1 s1 t12-w1 s1 t8-w1 s1 s1 t7-w1 s1 s1 t5-w1 s1 s1
    s1 s1 t4-w1 s1 s1 s1 t3-w1 s1 s1 s1 s1 s1 s1 s1 t2-w1 t1-w1
"""


def after(actions, **options):
    """Deal 1: the bottom row, t22 to t28, is AS AH 3C 4C 5C TS QH."""
    game = new_game(Pyramid, deal=1, options=options)
    for action in actions.split():
        game.play(action)
    return game


def first(count):
    return " ".join(WIN_OF_DEAL_1.split()[:count])


def test_the_deal():
    state = after("").state
    assert [len(state[f"t{number}"]) for number in range(1, 29)] == [1] * 28
    assert len(state["s1"]) == 24


@pytest.mark.parametrize(
    ("actions", "removed"),
    [
        ("t22-t28", {"AS", "QH"}),
        ("t28-t22", {"AS", "QH"}),
        ("s1 s1 w1-t28", {"AC", "QH"}),
        ("s1 s1 t28-w1", {"AC", "QH"}),
    ],
)
def test_a_pair_leaves_whichever_card_moves(actions, removed):
    assert set(map(str, after(actions).state["f1"])) == removed


def test_one_undo_brings_a_pair_back():
    game = after("t22-t28")
    game.undo()
    assert game.state == after("").state


def test_a_king_leaves_alone():
    game = after(first(16))
    before = game.state["f1"]
    game.play("t15-f1")
    assert [str(card) for card in game.state["f1"][len(before) :]] == ["KH"]


@pytest.mark.parametrize(
    ("actions", "refused", "reason"),
    [
        ("", "t22-t23", "A♠ needs a queen"),
        ("", "t22-f1", "Only a king"),
        ("", "t22-w1", "cannot go to the waste"),
        ("", "t18-f1", "K♠ is covered"),
        ("", "t22-t20", "is covered"),
        ("t24-t27", "t18-f1", "K♠ is covered"),
        ("t22-t28", "t23-t22", "cannot go to"),
        ("t22-t28", "t23-f1", "cannot go to"),
        ("t22-t28", "f1-t23", "cannot leave"),
    ],
)
def test_refusals(actions, refused, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        after(actions).play(refused)


@pytest.mark.parametrize("redeals", [0, 1, 2])
def test_the_waste_turns_back_as_often_as_the_option_says(redeals):
    game = after("s1 " * (24 + 25 * redeals), redeals=redeals)
    with pytest.raises(IllegalMoveError):
        game.play("s1")


def test_clearing_the_pyramid_wins():
    game = after(first(-1))
    assert not game.is_won
    game.play(WIN_OF_DEAL_1.split()[-1])
    assert game.is_won
