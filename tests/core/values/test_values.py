import pickle
from functools import partial

import pytest

from solitaire_core import (
    Card,
    Kind,
    Pile,
    State,
    Suit,
    down_by_alternate_colour,
    down_by_colour,
    down_by_other_suit,
    down_by_rank,
    down_by_suit,
    foundations,
    grid,
    pack,
    row,
    tableau,
    up_by_rank,
    up_by_suit,
)
from solitaire_core.values.words import card_name, symbol
from tests.core.tables import card, cards

EMPTY = State([*foundations(1), *reversed(tableau(10))])


def test_a_pack_runs_by_rank_and_then_by_suit():
    assert pack()[:5] == cards("AC AD AH AS 2C")
    assert len(set(pack())) == 52
    assert pack([Suit.SPADES] * 2, [13]) == cards("KS KS")


def test_a_card_is_an_immutable_value():
    ten = Card(10, Suit.HEARTS)
    assert ten == ten.down().up() == pickle.loads(pickle.dumps(ten)) != ten.down()
    with pytest.raises(AttributeError):
        ten.rank = 3
    with pytest.raises(ValueError, match="no card of rank 14"):
        Card(14, Suit.HEARTS)


def test_cards_in_words():
    assert (symbol(card("TH")), card_name(card("TH"))) == ("10♥", "ten of hearts")
    assert card_name(card("<TH>")) == "face-down card"


@pytest.mark.parametrize(
    ("relation", "onto", "plain", "wrapped"),
    [
        (down_by_rank, "5S", "4C 4D 4H 4S", "4C 4D 4H 4S"),
        (down_by_rank, "AS", "", "KC KD KH KS"),
        (down_by_suit, "AS", "", "KS"),
        (down_by_alternate_colour, "5S", "4D 4H", "4D 4H"),
        (down_by_alternate_colour, "AH", "", "KC KS"),
        (up_by_suit, "5S", "6S", "6S"),
        (up_by_suit, "KS", "", "AS"),
        (down_by_colour, "5S", "4C 4S", "4C 4S"),
        (down_by_other_suit, "AS", "", "KC KD KH"),
        (up_by_rank, "5S", "6C 6D 6H 6S", "6C 6D 6H 6S"),
        (partial(down_by_colour, step=2), "2H", "", "KD KH"),
        (partial(down_by_other_suit, step=0), "2H", "2C 2D 2S", "2C 2D 2S"),
        (partial(down_by_alternate_colour, step=3), "5S", "2D 2H", "2D 2H"),
        (partial(up_by_suit, step=4), "JS", "", "2S"),
    ],
)
def test_relations(relation, onto, plain, wrapped):
    assert [each for each in pack() if relation(each, card(onto))] == cards(plain)
    assert [each for each in pack() if relation(each, card(onto), wrap=True)] == cards(wrapped)


def test_a_row_numbers_and_spaces_its_piles():
    piles = row(Pile("r3", 1.5, 2, capacity=2), 2)
    assert piles == [Pile("r3", 1.5, 2, capacity=2), Pile("r4", 2.5, 2, capacity=2)]
    assert piles[1].kind is Kind.RESERVE


def test_a_grid_numbers_spaces_and_names_its_piles_row_by_row():
    piles = grid(Pile("r3", 1, 2, name="{row}/{column}/{number}"), rows=2, columns=2, dx=3, dy=1.5)
    assert [(each.id, each.x, each.y, each.name) for each in piles] == [
        ("r3", 1, 2, "1/1/{number}"),
        ("r4", 4, 2, "1/2/{number}"),
        ("r5", 1, 3.5, "2/1/{number}"),
        ("r6", 4, 3.5, "2/2/{number}"),
    ]
    assert grid(Pile("f1", 7, 0), rows=2) == [Pile("f1", 7, 0), Pile("f2", 7, 1)]


@pytest.mark.parametrize(
    "wrong", [{"id": "x1"}, {"id": "t0"}, {"x": float("nan")}, {"capacity": 0}, {"fan": "down"}]
)
def test_a_senseless_pile_is_refused(wrong):
    with pytest.raises((TypeError, ValueError), match=next(iter(wrong))):
        Pile(**{"id": "t1", "x": 0, "y": 0, **wrong})


def test_changing_a_state_leaves_the_original():
    state = EMPTY.put("t1", cards("<2C> 3C 4C"))
    moved = state.move("t1", "t10", 2).add("f1", cards("AS")).add("t2", cards("9H"))
    assert str(state) == "t1: <2C> 3C 4C"
    assert str(moved) == "t1: <2C>\nt2: 9H\nt10: 3C 4C\nf1: AS"
    with pytest.raises(ValueError, match="t1 does not hold 4 cards"):
        state.move("t1", "t2", 4)
    with pytest.raises(KeyError, match="no pile w1"):
        state.top("w1")


def test_a_variable_at_its_default_leaves_positions_equal():
    counted = EMPTY.with_variable("redeals", 1)
    assert (counted.variable("redeals"), counted.base_rank) == (1, 1)
    reset = counted.with_variable("redeals", 0).with_variable("base_rank", 1)
    assert len({EMPTY, reset, counted}) == 2
    assert pickle.loads(pickle.dumps(counted)) == counted
