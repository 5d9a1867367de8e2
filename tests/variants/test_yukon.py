"""Yukon, and Russian on top of it."""

import pytest

from solitaire_core import Kind, new_game
from tests.core.tables import allowed, cards, game_at, home, refused, rules_of

YUKON, RUSSIAN = rules_of("yukon"), rules_of("russian")


def test_the_deal_has_21_cards_down_and_31_up():
    state = new_game("yukon", deal=99).state
    faces = [[card.face_up for card in state[pile]] for pile in state.of_kind(Kind.TABLEAU)]
    assert faces == [[True]] + [[False] * down + [True] * 5 for down in range(1, 7)]
    assert [state[pile] for pile in state.of_kind(Kind.FOUNDATION)] == [()] * 4
    assert not state.of_kind(Kind.STOCK)


def test_a_card_goes_on_the_next_rank_of_the_other_colour():
    game = game_at(YUKON, t1="QC", t2="KS", t3="JH", t4="KH", t5="AD")
    for target in ("t2", "t3", "t5"):
        assert refused(game, f"t1-{target}") == "Q♣ needs a red king"
    assert refused(game, "t4-t5") == "K♥ needs an empty column"
    assert list(allowed(game, "t1-t4")["t4"]) == cards("KH QC")


def test_any_face_up_card_moves_with_all_that_is_on_it():
    game = game_at(YUKON, t1="<2C> 9D QC 3S 8S", t2="KH")
    assert refused(game, "t1-t2/4") == "9♦ needs a black ten"
    assert refused(game, "t1-t2/5") == "A face-down card cannot move"
    assert list(allowed(game, "t1-t2/3")["t2"]) == cards("KH QC 3S 8S")


def test_only_a_king_goes_to_an_empty_column():
    game = game_at(YUKON, t1="QC KH 2S", t2="KS")
    assert refused(game, "t1-t3/3") == "Only a king can go to an empty column"
    assert list(allowed(game, "t1-t3/2")["t3"]) == cards("KH 2S")
    assert list(allowed(game, "t2-t4")["t4"]) == cards("KS")


def test_foundations_build_up_by_suit_one_card_at_a_time():
    game = game_at(YUKON, t1="AS", t2="2H", t3="2S 3S", t4="5D")
    assert refused(game, "t2-f1") == "Only an ace can go to an empty foundation"
    allowed(game, "t1-f3")
    assert refused(game, "t2-f3") == "2♥ needs A♥"
    assert refused(game, "t3-f3") == "3♠ needs 2♠"
    assert refused(game, "t3-f3/2") == "Foundation 3 takes one card at a time"
    assert refused(game, "f3-f1") == "A♠ cannot go to foundation 1"
    assert list(allowed(game_at(YUKON, t1="2S", f1="AS"), "t1-f1")["f1"]) == cards("AS 2S")


@pytest.mark.parametrize(("variant", "parent"), [("yukon", "4H"), ("russian", "4S")])
def test_a_card_comes_back_unless_the_option_forbids_it(variant, parent):
    piles = {"f1": home("S", "3"), "t1": parent}
    assert list(allowed(game_at(rules_of(variant), **piles), "f1-t1")["f1"]) == cards("AS 2S")
    strict = game_at(rules_of(variant, take_back=False), **piles)
    assert refused(strict, "f1-t1") == "3♠ cannot leave foundation 1"


def test_only_the_top_card_of_a_foundation_comes_back():
    game = game_at(YUKON, f1=home("S", "3"), t1="3H")
    assert refused(game, "f1-t1/2") == "2♠ cannot move with 3♠ on it"


def test_an_uncovered_card_turns_up():
    game = game_at(YUKON, t1="<4D> <2C> QC", t2="KH", t7="5S")
    turn = game.play("t1-t2")
    assert [list(step["t1"]) for step in turn.steps] == [cards("<4D> <2C>"), cards("<4D> 2C")]
    assert turn.revealed == 1


def test_four_full_foundations_win():
    full = {f"f{n}": home(suit, "K") for n, suit in enumerate("CDH", 1)}
    game = game_at(YUKON, t1="KS", f4=home("S", "Q"), **full)
    assert not game.is_won
    game.play("t1-f4")
    assert game.is_won
    assert game.score is None


def test_russian_builds_down_by_suit():
    game = game_at(RUSSIAN, t1="QC 2D", t2="KH", t3="KS", t4="KC")
    assert refused(game, "t1-t2/2") == refused(game, "t1-t3/2") == "Q♣ needs K♣"
    assert list(allowed(game, "t1-t4/2")["t4"]) == cards("KC QC 2D")


def test_russian_has_yukons_deals_and_its_own_text():
    assert RUSSIAN.deal(5) == YUKON.deal(5)
    assert "the same suit" in RUSSIAN.variant.rules
    assert "colour" not in RUSSIAN.variant.rules
