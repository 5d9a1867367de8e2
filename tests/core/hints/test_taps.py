import pytest

from solitaire_core import Modifier, Move, hookimpl
from solitaire_core.hints import landing_cards, tap_moves
from solitaire_core.hints.taps import gap_moves, gap_refusal, partner_moves
from tests.core.hints.games import GAMES, every_game
from tests.core.tables import home, position, rules_of, run, wander

YUKON, FREECELL = rules_of("yukon"), rules_of("freecell")


def spots(rules, pile, count=1, **piles):
    return [
        move.target
        for move in tap_moves(rules, position(rules, **{"t7": "JS", **piles}), pile, count)
    ]


def test_a_safe_foundation_play_comes_first_and_empty_foundations_are_one_spot():
    assert spots(YUKON, "t1", t1="9D AS", t2="2H") == ["f1", "t2"]


def test_a_column_comes_before_a_foundation_play_that_may_be_regretted():
    assert spots(YUKON, "t1", t1="9D 5S", t2="6H", f1=home("S", "4")) == ["t2", "f1"]


@pytest.mark.parametrize(("free", "wanted"), [("t2", "t3"), ("t3", "t2")])
def test_the_column_that_helps_most_comes_first(free, wanted):
    piles = {"t1": "9D 5S", free: "QC 6H", wanted: "<2C> 6D", "f1": home("D", "5")}
    assert spots(YUKON, "t1", **piles) == [free, wanted]


def test_a_swap_between_twin_parents_comes_after_the_foundation_unless_it_frees_a_card():
    piles = {"t1": "6D 5S", "t2": "6H", "f1": home("S", "4")}
    assert spots(YUKON, "t1", **piles) == ["f1", "t2"]
    assert spots(YUKON, "t1", f2=home("D", "5"), **piles) == ["t2", "f1"]


def test_a_tap_never_takes_a_card_off_a_foundation():
    assert spots(YUKON, "f1", f1="AS", t1="2H") == []


def test_a_king_has_one_empty_column_and_none_if_it_heads_its_own():
    assert spots(YUKON, "t1", 2, t1="4D KS 9H") == ["t2"]
    assert spots(YUKON, "t1", 2, t1="KS 9H") == []


def test_a_cell_comes_after_columns_and_foundations_but_before_a_space():
    assert spots(FREECELL, "t1", t1="9D 5S", t2="6H", f1=home("S", "4")) == ["t2", "f1", "c1", "t3"]
    assert spots(FREECELL, "c2", c2="5S") == ["t1"]


def test_in_spider_a_card_prefers_its_own_suit():
    assert spots(GAMES["spider"], "t1", t1="9H 5S", t2="6H", t3="6S") == ["t3", "t2", "t4"]


def test_a_tap_in_pyramid_finds_the_partner():
    assert spots(GAMES["pyramid"], "t22", rest="s1", t7="", t22="4S", t25="9H", t26="8D") == ["t25"]


def test_partners_are_those_that_the_rules_let_a_card_reach():
    rules = rules_of("monte-carlo")
    state = position(rules, "s1", t1="5C", t2="5D", t7="5H", t3="5S", t6="9S")
    assert partner_moves(rules, state, "t1") == {"t2": Move("t1", "t2"), "t7": Move("t1", "t7")}


def test_a_partner_comes_to_a_card_that_may_not_go_to_it():
    class OneWay(Modifier):
        id, name, rules = "one-way", "One way", "Nothing goes on the waste."

        @hookimpl
        def forbid(self, action):
            return "No" if getattr(action, "target", "") == "w1" else None

    rules = rules_of("pyramid", OneWay)
    state = position(rules, "s1", t22="4S", w1="9H")
    assert partner_moves(rules, state, "t22") == {"w1": Move("w1", "t22")}


def test_a_card_that_completes_a_run_has_no_partner():
    rules = GAMES["spider"]
    state = position(rules, "s1", t1="AS", t2=run("S", "KQJT98765432"))
    assert rules.after(state, Move("t1", "t2"))["f1"]
    assert partner_moves(rules, state, "t1") == {}


def test_a_gap_fetches_nothing_from_a_foundation_or_from_a_place_as_good():
    state = position(YUKON, t1="KH 9C", t2="4D KD", t7="2C", f1=home("S", "K"))
    assert gap_moves(YUKON, state, "t5") == [Move("t2", "t5")]


def test_a_gap_that_nothing_fits_states_its_rule_if_the_cards_share_one():
    state = position(YUKON, t1="9C", t2="4D", t7="2C")
    assert gap_refusal(YUKON, state, "t5").endswith("here. Only a king can go to an empty column")
    rules = GAMES["pyramid"]
    assert gap_refusal(rules, rules.deal(1), "w1") == "There is no card to bring here"


@every_game
def test_every_tap_is_legal_and_reaches_each_card_that_fits(rules):
    for state in list(wander(rules, 3, 30))[::3]:
        moves = [move for move in rules.legal_moves(state) if hasattr(move, "source")]
        for source, count in {(move.source, move.count) for move in moves if move.source[0] != "f"}:
            legal = {move for move in moves if (move.source, move.count) == (source, count)}
            taps = tap_moves(rules, state, source, count)
            assert {move for move in legal if state[move.target]} <= set(taps) <= legal


def test_landing_cards_are_the_face_up_parents_buried_or_not():
    state = position(YUKON, t1="5S 9C", t2="6H KC", t3="<6D> 6C", f1=home("S", "4"))
    assert landing_cards(YUKON, state, "t1", 0) == [("t2", 0), ("f1", 3)]
    assert landing_cards(YUKON, state, "t3", 0) == []


def test_a_card_in_a_cell_is_no_landing():
    assert landing_cards(FREECELL, position(FREECELL, t1="5S", c1="6H"), "t1", 0) == []
