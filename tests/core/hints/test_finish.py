import pytest

from solitaire_core import Click, Move
from solitaire_core.formats.actions import parse_action
from solitaire_core.formats.boards import read_board
from solitaire_core.hints import finish_moves
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.play.session import Session
from tests.core.hints.games import GAMES
from tests.core.tables import cards, home, position, rules_of
from tests.support import board_file, read_table

YUKON = rules_of("yukon")
THREE_SUITS = {f"f{n}": home(suit, "K") for n, suit in enumerate("CDH", 1)}


def test_all_cards_face_up_is_not_enough():
    state = read_board(board_file("face-up-but-not-finished").read_text(), YUKON)
    assert finish_moves(YUKON, state) is None
    state = YUKON.after(state, Move("t1", "t2"))
    assert finish_moves(YUKON, state) == [Move("t1", "f4"), Move("t2", "f4")]


def test_a_hidden_card_puts_finish_off_and_a_win_ends_it():
    assert (
        finish_moves(YUKON, position(YUKON, t1="<KS> QS", f4=home("S", "J"), **THREE_SUITS)) is None
    )
    assert finish_moves(YUKON, position(YUKON, f4=home("S", "K"), **THREE_SUITS)) is None


def test_cells_and_the_waste_are_played_too():
    for rules, pile in ((GAMES["freecell"], "c3"), (GAMES["klondike"], "w1")):
        state = position(rules, t1="KS", f4=home("S", "J"), **THREE_SUITS, **{pile: "QS"})
        assert finish_moves(rules, state) == [Move(pile, "f4"), Move("t1", "f4")]


def test_finish_finds_the_one_order_that_wins_where_there_is_a_choice():
    golf = GAMES["golf"]
    state = position(golf, rest="f1", t1="4S", t2="5H 6S", t3="3D", f1="5C")
    state = state.put("f1", [card.up() for card in state["f1"]])
    assert [move.source for move in finish_moves(golf, state, may_choose=True)] == [
        "t2",
        "t2",
        "t1",
        "t3",
    ]
    assert finish_moves(golf, state.put("t2", cards("6S 5H")), may_choose=True) is None


def klondike_ending(**options):
    """Every column is empty, and the stock holds the last four spades out of order."""
    rules = rules_of("klondike", **options)
    piles = {"s1": "<QS> <TS> <KS> <JS>", "f4": home("S", "9"), **THREE_SUITS}
    return Session(GameRecord(Line(rules, position(rules, **piles))))


def test_finish_draws_and_turns_the_waste_back_as_often_as_it_must():
    session = klondike_ending()
    assert Click("s1") in [turn.action for turn in session.finish().turns]
    assert session.line.is_won


def test_where_the_order_of_the_stock_matters_finish_waits_until_it_has_been_seen():
    session = klondike_ending(redeals=2)
    for _ in range(4):
        assert session.line.finish_moves() is None
        session.play(Click("s1"))
    session.play(Click("s1"))
    assert session.line.finish_moves()
    assert finish_moves(session.rules, session.state) is None


def wins_by_foundation_plays(rules, state):
    while plays := [move for move in rules.legal_moves(state) if move.target[0] == "f"]:
        state = rules.after(state, plays[0])
    return rules.is_won(state)


@pytest.mark.parametrize("row", read_table("yukon-wins.tsv")[:4], ids=lambda row: row["deal"])
def test_finish_is_offered_exactly_when_it_wins_along_a_whole_game(row):
    rules = rules_of("yukon", take_back=row["take_back"])
    state, offers = rules.deal(int(row["deal"])), set()
    for action in row["moves"].split():
        line = finish_moves(rules, state)
        offers.add(line is not None)
        assert (line is not None) == (
            "<" not in str(state) and wins_by_foundation_plays(rules, state)
        )
        end = state
        for move in line or ():
            assert move in rules.legal_moves(end)
            end = rules.after(end, move)
        assert rules.is_won(end) == (line is not None)
        state = rules.after(state, parse_action(action))
    assert offers == {True, False}
