"""How the hooks combine, and what the defaults give a variant."""

from collections import Counter

import pytest

from solitaire_core import (
    Kind,
    Modifier,
    Pile,
    Variant,
    cells,
    deal_rows,
    down_by_rank,
    foundations,
    hookimpl,
    new_game,
    pack,
    tableau,
)
from solitaire_variants.klondike import Klondike
from solitaire_variants.yukon import Yukon
from tests.core.tables import allowed, cards, game_at, home, position, refused, rules_of


class Bare(Variant):
    id = name = rules = "bare"

    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), *foundations(4, x=3), *tableau(7)]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, up=[1] * 7)


class Extra(Modifier):
    id = name = rules = "extra"


def test_by_default_only_top_cards_move_and_columns_do_not_build():
    game = game_at(rules_of(Bare), t1="9S 8H", t2="9C", t3="AD")
    assert refused(game, "t1-t2") == "8♥ needs an empty column"
    assert refused(game, "t1-t4/2") == "9♠ cannot move with 8♥ on it"
    allowed(game, "t1-t4")
    allowed(game, "t3-f1")
    assert refused(game, "f1-t3") == "A♦ cannot leave foundation 1"


def test_modifiers_outrank_the_variant_which_outranks_its_parts():
    class Part:
        @hookimpl
        def forbid(self):
            return "part"

    class Middle(Bare):
        def parts(self):
            return [Part()]

        @hookimpl
        def forbid(self, action):
            return "variant" if str(action) in ("t1-t2", "t1-t3") else None

    class First(Extra):
        @hookimpl
        def forbid(self, action):
            return "modifier" if str(action) == "t1-t2" else None

    game = game_at(rules_of(Middle, First), t1="9S")
    assert [refused(game, f"t1-t{n}") for n in (2, 3, 4)] == ["modifier", "variant", "part"]


def test_a_modifier_adds_a_pile_to_its_own_game_only():
    class Cell(Extra):
        @hookimpl
        def piles(self):
            return cells(1)

    assert allowed(new_game("yukon", deal=1, modifiers=[Cell]), "t1-c1")["c1"]
    assert refused(new_game("yukon", deal=1), "t1-c1") == "Yukon has no pile c1"


def test_a_full_foundation_takes_no_second_ace():
    class TwoPacks(Bare):
        @hookimpl
        def cards(self):
            return pack() * 2

    game = game_at(rules_of(TwoPacks), f1=home("S", "K"), t1="AS")
    assert refused(game, "t1-f1") == "A♠ needs an empty foundation"
    allowed(game, "t1-f2")


def test_foundations_start_at_the_base_rank_and_turn_the_corner():
    rules = rules_of(Bare)
    state = position(rules, f1="QS KS", t1="AS", t2="QH").with_variable("base_rank", 12)
    plays = {str(move) for move in rules.legal_moves(state) if move.target[0] == "f"}
    assert plays == {"t1-f1", "t2-f2", "t2-f3", "t2-f4"}


def test_a_rule_can_depend_on_the_very_pile_that_a_card_comes_from():
    class Rightwards(Bare):
        @hookimpl
        def can_stack(self, pile, card, onto, source):
            return down_by_rank(card, onto) and source.number < pile.number

    game = game_at(rules_of(Rightwards), t1="8S 8H", t2="9C", t3="8D")
    assert refused(game, "t3-t2")
    allowed(game, "t1-t2")


def test_a_card_hook_is_asked_each_question_once():
    asked = Counter()

    class Counting(Extra):
        @hookimpl
        def can_stack(self, pile, card, onto, source):
            asked[pile.id, card, onto, source.id] += 1

    game = new_game("yukon", deal=1, modifiers=[Counting])
    for _ in range(20):
        game.play(game.legal_moves[0])
    assert set(asked.values()) == {1}
    assert all(card.face_up and onto.face_up for _, card, onto, _ in asked)


def test_a_covered_pile_neither_gives_nor_takes_nor_turns_up():
    class Covered(Yukon):
        @hookimpl
        def piles(self):
            under = [Pile(f"r{n}", n, 0, covered_by=("t1",), turns_up=True) for n in (1, 2)]
            return [*super().piles(), *under]

    game = game_at(rules_of(Covered), r1="AH", r2="<5C>", t1="AS", t2="9D")
    assert refused(game, "r1-f1") == "A♥ is covered"
    assert refused(game, "t2-r1") == "Reserve 1 is covered"
    assert refused(game, "t2-r2") == "Nothing goes on a face-down card"
    assert list(allowed(game, "t1-f1")["r2"]) == cards("5C")
    allowed(game, "r1-f2")


def test_the_shuffle_of_a_click_depends_only_on_the_position():
    class Reshuffled(Klondike):
        @hookimpl
        def click(self, state, shuffle):
            return state.put("s1", shuffle(state["s1"]))

    first, second = new_game(Reshuffled, deal=3), new_game(Reshuffled, deal=3)
    turn = first.play("s1")
    assert turn.after == second.play("s1").after != turn.before


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("t3-t1", "Column 3 is empty"),
        ("t1-t2/3", "Column 1 does not hold 3 cards"),
        ("t1-t1", "10♥ is already in column 1"),
        ("t1-t9", "bare has no pile t9"),
        ("t1", "A click on column 1 does nothing"),
        ("s1", "A click on the stock does nothing"),
        ("s1-t3", "A face-down card cannot move"),
    ],
)
def test_a_senseless_action_is_refused_in_words(action, reason):
    assert refused(game_at(rules_of(Bare), rest="s1", t1="TH", t2="4S"), action) == reason


def test_an_empty_reason_still_forbids():
    class Silent(Extra):
        @hookimpl
        def forbid(self):
            return ""

    assert (
        refused(new_game("yukon", deal=1, modifiers=[Silent]), "t2-t4") == "The rules forbid that"
    )


def test_the_deal_is_settled():
    class FaceDown(Bare):
        @hookimpl
        def deal(self, deck, state):
            return deal_rows(deck, state, down=[2] * 7, up=[0] * 7)

    state = new_game(FaceDown, deal=1).state
    assert all(state.top(pile).face_up for pile in state.of_kind(Kind.TABLEAU))
