import pytest

from solitaire_core import (
    Click,
    Kind,
    Move,
    Pile,
    deal_rows,
    down_by_alternate_colour,
    foundations,
    hookimpl,
    open_game,
    tableau,
)
from solitaire_core.formats.boards import read_board
from solitaire_core.hints import Hint
from solitaire_core.hints.evaluator import WEIGHTS, evaluator_for
from solitaire_core.hints.visibility import Forecast
from solitaire_variants.klondike import Klondike
from tests.core.hints.games import GAMES, every_game, follow_hints, quick_hint, quick_hints
from tests.core.tables import position, rules_of, wander
from tests.support import DATA, board_file

YUKON, KLONDIKE = rules_of("yukon"), rules_of("klondike")


def hints(rules, state):
    return [str(hint.action) for _, hint in follow_hints(rules, state) if hint]


def assert_sensible(rules, start):
    for state, hint in follow_hints(rules, start):
        if hint and isinstance(move := hint.action, Move):
            is_whole = move.count == len(state[move.source])
            is_sideways = move.source[0] == move.target[0] and not state[move.target]
            assert not (is_whole and is_sideways)
        assert hint is None or hint.reason


@every_game
def test_hints_come_to_an_end_without_a_circle_or_a_pointless_move(rules):
    assert_sensible(rules, rules.deal(1))
    *_, muddled = wander(rules, 2, 40)
    assert_sensible(rules, muddled)


@pytest.mark.parametrize(
    ("game", "deals", "wins"), [("yukon", 4, 2), ("klondike", 5, 1), ("freecell", 2, 1)]
)
def test_hints_alone_win_games(game, deals, wins):
    rules = GAMES[game]
    ends = [list(follow_hints(rules, rules.deal(deal)))[-1][0] for deal in range(11, 11 + deals)]
    assert sum(map(rules.is_won, ends)) >= wins


def test_a_card_is_turned_up_where_most_are_hidden():
    state = position(YUKON, t1="<2C> 9S", t2="TH", t6="<3C> <4C> <5C> 9C", t7="QD")
    reason = "turns up a card in column 6, one of the two deepest"
    assert quick_hint(YUKON, state) == Hint(Move("t6", "t2"), reason)


def test_the_next_best_hints_follow_and_leave_out_idle_moves():
    piles = {"t1": "<2C> 9S", "t2": "TH", "t3": "6H 5C", "t4": "6D", "t6": "<3C> <4C> 9C"}
    state = position(YUKON, t7="QD", **piles)
    assert Move("t3", "t4") in YUKON.legal_moves(state)
    assert [str(hint.action) for hint in quick_hints(YUKON, state)] == ["t6-t2", "t1-t2"]


def test_a_quiet_move_prepares_a_gain():
    state = position(YUKON, t1="9D 8S 4H", t2="5C", t3="<2C> 7D", t7="QD")
    reason = "uncovers 8♠, so that 7♦ can go on it and turn up a card in column 3"
    assert quick_hint(YUKON, state) == Hint(Move("t1", "t2"), reason)


def test_a_card_is_taken_back_when_that_turns_one_up():
    state = position(YUKON, f1="AS 2S 3S", t1="4H", t2="<9C> 2D", t7="QD")
    assert hints(YUKON, state)[:2] == ["f1-t1", "t2-t1"]


def test_kings_and_twin_parents_are_legal_but_no_hint():
    state = position(YUKON, t1="KS", t2="8S 7H", t3="8C", t7="4D")
    assert len(YUKON.legal_moves(state)) > 1
    assert quick_hint(YUKON, state) is None


def test_hints_win_the_board_that_finish_cannot():
    state = read_board(board_file("face-up-but-not-finished").read_text(), YUKON)
    *_, (_, last), (end, _) = follow_hints(YUKON, state)
    assert YUKON.is_won(end)
    assert last.reason == "wins the game"


def test_a_barren_stock_is_gone_through_once():
    state = position(KLONDIKE, s1="<9C> <5C> <3C>", t7="QD")
    assert hints(KLONDIKE, state) == ["s1"] * 3


def test_a_redeal_is_hinted_only_for_a_card_that_will_come_up():
    piles = {"w1": "9C JS 5C 3C", "t6": "<2C> TD", "t7": "QD"}
    assert hints(KLONDIKE, position(KLONDIKE, **piles))[:5] == ["s1", "s1", "s1", "w1-t7", "t6-t7"]
    for rules in (rules_of("klondike", draw=3), rules_of("klondike", redeals=0)):
        assert hints(rules, position(rules, **piles)) == []


def saved(name):
    return open_game((DATA / "games" / f"{name}.json").read_text())


def test_a_longer_look_finds_the_way_where_every_short_plan_loses_ground():
    game = saved("seahaven-no-hint")
    while hint := game.hint(quick=True):
        game.play(hint.action)
    assert game.is_won


def test_a_card_that_the_next_draw_would_bury_for_good_is_played():
    assert saved("forty-thieves-waste").hint(quick=True).action == Move("w1", "t3")


def test_where_cards_move_singly_a_sequence_is_still_a_gain():
    rules = rules_of("bakers-dozen")
    state = position(rules, t1="2D 9S", t2="TH", t7="QD")
    evaluator = evaluator_for(rules, state.base_rank, WEIGHTS)
    assert evaluator(Forecast(rules.after(state, Move("t1", "t2")))) > evaluator(Forecast(state))


def test_cards_are_not_tidied_at_a_dead_end():
    state = position(YUKON, t1="9C 5H", t2="6S", t7="QD")
    assert Move("t1", "t2") in YUKON.legal_moves(state)
    assert quick_hint(YUKON, state) is None


def test_empty_columns_are_filled_so_that_the_stock_can_deal():
    spider = rules_of("spider")
    columns = {f"t{n}": "KS QS" for n in range(1, 8)}
    steps = follow_hints(spider, position(spider, rest="s1", **columns))
    first = [next(steps)[1] for _ in range(4)]
    assert {hint.reason for hint in first[:3]} == {"fills an empty column before the next deal"}
    assert first[3].action == Click("s1")


class Canfield(Klondike):
    """Unlike any built-in game: a base rank, columns that wrap, and a reserve that fills spaces."""

    @hookimpl
    def piles(self):
        reserve = Pile("r1", 0, 1, turns_up=True)
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), reserve, *foundations(4, x=3), *tableau(4, x=3)]

    @hookimpl
    def deal(self, deck, state):
        state = deal_rows(deck[14:], state, up=[1] * 4).with_variable("base_rank", deck[0].rank)
        return state.put("f1", deck[:1]).put("r1", [card.down() for card in deck[1:14]])

    @hookimpl
    def can_start(self, pile, source):
        return source.kind is not Kind.TABLEAU if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile, card, onto):
        fits = down_by_alternate_colour(card, onto, wrap=True)
        return fits if pile.kind is Kind.TABLEAU else None


def test_hints_win_a_game_that_they_were_not_tuned_on():
    rules = rules_of(Canfield)
    ends = (list(follow_hints(rules, rules.deal(deal)))[-1][0] for deal in range(1, 11))
    assert any(map(rules.is_won, ends))
