from solitaire_core import Kind, new_game
from tests.core.tables import allowed, cards, game_at, refused, rules_of, run

SCORPION = rules_of("scorpion")
KING_TO_TWO = run("S", "KQJT98765432")


def test_the_first_four_columns_hide_three_cards_each():
    state = new_game("scorpion", deal=7).state
    faces = [[card.face_up for card in state[pile]] for pile in state.of_kind(Kind.TABLEAU)]
    assert faces == [[False] * 3 + [True] * 4] * 4 + [[True] * 7] * 3
    assert [card.face_up for card in state["s1"]] == [False] * 3


def test_any_group_moves_onto_the_next_card_of_its_suit():
    game = game_at(SCORPION, t1="QC 2D 9S", t2="KH", t3="KC")
    assert refused(game, "t1-t2/3") == "Q♣ needs K♣"
    assert list(allowed(game, "t1-t3/3")["t3"]) == cards("KC QC 2D 9S")


def test_kings_fill_spaces():
    game = game_at(SCORPION, t1="QC KD 9S")
    assert refused(game, "t1-t2") == "Only a king can go to an empty column"
    assert list(allowed(game, "t1-t2/2")["t2"]) == cards("KD 9S")


def test_the_spare_cards_are_dealt_once_even_onto_an_empty_column():
    game = game_at(SCORPION, s1="<4C> <3C> <2C>", t1="9H", t3="9S", t4="9D")
    state = allowed(game, "s1")
    assert [list(state[f"t{n}"]) for n in range(1, 5)] == [
        cards(text) for text in ("9H 2C", "3C", "9S 4C", "9D")
    ]
    assert refused(game, "s1") == "The stock is empty"


def test_a_full_run_leaves_for_the_first_empty_foundation_and_stays():
    hearts = run("H", "KQJT98765432A")
    game = game_at(SCORPION, t1=f"<4D> {KING_TO_TWO}", t2="AS", f1=hearts)
    state = allowed(game, "t2-t1")
    assert list(state["f2"]) == cards(f"{KING_TO_TWO} AS")
    assert list(state["t1"]) == cards("4D")
    assert refused(game, "f2-t2") == "A♠ cannot leave foundation 2"


def test_a_deal_can_complete_a_run():
    game = game_at(SCORPION, s1="<4C> <3C> <AS>", t1=KING_TO_TWO)
    assert len(allowed(game, "s1")["f1"]) == 13


def test_a_covered_run_waits_until_it_is_on_top():
    game = game_at(SCORPION, t1=KING_TO_TWO, t2="AS 5D", t3="6D")
    assert not allowed(game, "t2-t1/2")["f1"]
    assert len(allowed(game, "t1-t3")["f1"]) == 13


def test_a_face_down_king_is_no_part_of_a_run():
    game = game_at(SCORPION, t1="<KS> " + run("S", "QJT98765432"), t2="AS")
    assert not allowed(game, "t2-t1")["f1"]


def test_nothing_else_goes_to_a_foundation():
    game = game_at(SCORPION, t1="AS", t2="KH")
    assert refused(game, "t1-f1") == "A♠ cannot go to foundation 1"
    assert refused(game, "t2-f1") == "K♥ cannot go to foundation 1"
