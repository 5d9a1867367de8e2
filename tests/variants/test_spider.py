from collections import Counter

import pytest

from solitaire_core import Kind, new_game
from tests.core.tables import allowed, cards, game_at, refused, rules_of, run

SPIDER = rules_of("spider", suits=4)


def by_the_book(number, suits):
    """The shuffle as the manual of formats words it."""
    left = [rank + suit for rank in "A23456789TJQK" for suit in suits] * 2
    while left:
        number = (214013 * number + 2531011) % 2**31
        index = number // 65536 % len(left)
        yield left[index]
        left[index] = left[-1]
        left.pop()


@pytest.mark.parametrize(("count", "suits"), [(1, "SSSS"), (2, "HSHS"), (4, "CDHS")])
def test_two_packs_are_dealt_row_by_row_with_only_the_tops_face_up(count, suits):
    state = new_game("spider", deal=12, options={"suits": count}).state
    deck = cards(" ".join(by_the_book(12, suits)))
    for number, pile in enumerate(state.of_kind(Kind.TABLEAU)):
        *hidden, top = deck[number:54:10]
        assert state[pile] == (*(card.down() for card in hidden), top)
    assert list(state["s1"]) == [card.down() for card in reversed(deck[54:])]
    assert set(Counter(deck).values()) == {8 // count}


def test_a_card_goes_on_the_next_rank_in_any_suit_or_on_a_space():
    game = game_at(SPIDER, t1="7C", t2="9C", t3="8H")
    assert refused(game, "t1-t2") == "7♣ needs an eight"
    assert list(allowed(game, "t1-t3")["t3"]) == cards("8H 7C")
    assert list(allowed(game, "t3-t4")["t4"]) == cards("7C")


def test_only_a_run_of_one_suit_moves():
    game = game_at(SPIDER, t1="8H 7C", t2="8C 7C", t3="9D", t4="<8S> 7S")
    assert refused(game, "t1-t3/2") == "8♥ cannot move with 7♣ on it"
    assert refused(game, "t4-t3/2") == "A face-down card cannot move"
    assert list(allowed(game, "t2-t3/2")["t3"]) == cards("9D 8C 7C")


def test_no_deal_while_a_column_is_empty():
    columns = {f"t{n}": f"{n}H" for n in range(2, 10)}
    game = game_at(SPIDER, rest="s1", t1="KS 4D", **columns)
    assert refused(game, "s1") == "No deal while a column is empty"
    before = allowed(game, "t1-t10")
    after = allowed(game, "s1")
    dealt = [after[pile][1] for pile in after.of_kind(Kind.TABLEAU)]
    assert dealt == [card.up() for card in reversed(before["s1"][-10:])]


@pytest.mark.parametrize(("ace", "cleared"), [("AS", 13), ("AH", 0)])
def test_only_a_full_run_of_one_suit_leaves(ace, cleared):
    game = game_at(SPIDER, t1=run("S", "KQJT98765432"), t2=ace)
    assert refused(game, "t2-f1").endswith("cannot go to foundation 1")
    assert len(allowed(game, "t2-t1")["f1"]) == cleared
