import pytest

from solitaire_core import IllegalMoveError, new_game
from solitaire_variants.golf import Golf

WIN_OF_DEAL_11 = """
    t7-f1 s1 t6-f1 t5-f1 t7-f1 s1 t7-f1 t6-f1 s1 s1 t1-f1 t1-f1 t6-f1 s1 t3-f1 t4-f1 t3-f1 t7-f1
    s1 t6-f1 s1 t7-f1 s1 t2-f1 t1-f1 t4-f1 t2-f1 t5-f1 t3-f1 s1 t4-f1 t1-f1 s1 t1-f1 t4-f1 s1
    t2-f1 t3-f1 s1 t2-f1 t3-f1 t4-f1 t6-f1 t5-f1 s1 s1 t5-f1 t2-f1 t5-f1
"""


def after(actions, **options):
    """Deal 11: its columns end in 8H 9C 2C AD JH QS 4C, and 5C is on the foundation."""
    game = new_game(Golf, deal=11, options=options)
    for action in actions.split():
        game.play(action)
    return game


def test_the_deal():
    state = after("").state
    assert [len(state[f"t{number}"]) for number in range(1, 8)] == [5] * 7
    assert (len(state["f1"]), len(state["s1"])) == (1, 16)


@pytest.mark.parametrize(
    ("actions", "top"),
    [("t7-f1", "4C"), ("s1 t6-f1", "QS"), ("s1 s1 s1 t6-f1", "QS"), ("s1", "KS")],
)
def test_a_neighbour_or_a_stock_card_goes_on_the_foundation(actions, top):
    assert str(after(actions).state.top("f1")) == top


@pytest.mark.parametrize(
    ("actions", "refused", "reason"),
    [
        ("", "t1-f1", "8♥ needs a seven or a nine"),
        ("", "t1-t2", "8♥ cannot go on 9♣"),
        ("", "f1-t7", "cannot leave"),
        ("s1 s1 s1 s1", "t1-f1/2", "cannot move with"),
        ("s1 " * 16, "s1", "The stock is empty"),
    ],
)
def test_refusals(actions, refused, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        after(actions).play(refused)


def test_an_ace_goes_on_a_king_only_with_the_option():
    assert str(after("s1 t4-f1", wrap=True).state.top("f1")) == "AD"
    with pytest.raises(IllegalMoveError, match="A♦ needs a two"):
        after("s1 t4-f1")


def test_an_empty_column_stays_empty():
    game = after(" ".join(WIN_OF_DEAL_11.split()[:22]))
    assert not game.state["t7"]
    with pytest.raises(IllegalMoveError):
        game.play("t1-t7")


def test_clearing_the_columns_wins_with_cards_left_in_the_stock():
    *most, last = WIN_OF_DEAL_11.split()
    game = after(" ".join(most))
    assert not game.is_won
    game.play(last)
    assert game.is_won
    assert game.state["s1"]
