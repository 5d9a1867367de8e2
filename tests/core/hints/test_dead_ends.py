from collections import Counter

import pytest

from solitaire_core import Click, Pile, Variant, hookimpl, new_game, pack, tableau
from solitaire_core.hints import NO_MEMORY, dead_ends, is_dead_end
from tests.core.hints.games import rearranged
from tests.core.hints.test_safety import Small, explore
from tests.core.tables import game_at, home, rules_of
from tests.support import board_file, read_table


@pytest.mark.parametrize("row", read_table("yukon-reviews.tsv"), ids=lambda row: row["deal"])
def test_the_reference_games_get_stuck_where_the_reference_says(row):
    game, first = new_game("yukon", deal=int(row["deal"])), int(row["dead_end_from"])
    for action in row["actions"].split()[: first - 1]:
        game.play(action)
    assert not game.is_stuck
    game.play(row["actions"].split()[first - 1])
    assert game.is_stuck


def test_a_stock_is_a_way_forward_until_it_has_been_seen():
    board = board_file("klondike-dead-stock").read_text()
    game, stuck = new_game("klondike", board=board, options={"draw": 3}), []
    for _ in range(5):
        stuck.append((game.is_stuck, game.hint() is None))
        game.play("s1")
    assert stuck == [(False, False)] * 2 + [(True, True)] * 3


def test_a_stock_that_can_never_be_dealt_is_no_way_forward():
    assert new_game("spider", board=board_file("spider-too-few-cards").read_text()).is_stuck


def test_a_card_that_only_goes_home_again_is_no_progress():
    game = game_at(rules_of("yukon"), t1="4H", f1=home("S", "3"), t7="7S")
    assert game.is_stuck
    game.play("f1-t1")
    assert game.is_stuck
    assert not new_game("yukon", board=str(game.state)).is_stuck


def test_past_the_limit_a_game_is_not_called_stuck(monkeypatch):
    monkeypatch.setattr(dead_ends, "MOST_POSITIONS", 1)
    assert not game_at(rules_of("yukon"), t1="4H", f1=home("S", "3"), t7="7S").is_stuck


class Reshuffle(Variant):
    id = name = rules = "reshuffle"

    @hookimpl
    def cards(self):
        return pack(ranks=[5])

    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), *tableau(1)]

    @hookimpl
    def deal(self, deck, state):
        return state.put("t1", deck)

    @hookimpl
    def click(self, state, shuffle):
        return state.put("t1", shuffle(state["t1"]))


def test_the_outcome_of_a_shuffle_is_not_looked_at():
    game = new_game(Reshuffle, deal=1)
    assert (game.legal_moves, game.is_stuck) == ([Click("s1")], False)


@pytest.mark.parametrize("stock", ["none", "waste", "columns"])
def test_no_winnable_position_is_a_dead_end_and_unseen_cards_have_no_say(stock):
    rules, outcomes = rules_of(Small, take_back=False, stock=stock), Counter()
    for deal in range(1, 13):
        states, winnable = explore(rules, rules.deal(deal))
        for state in list(states)[:: 1 + len(states) // 40]:
            is_stuck = is_dead_end(rules, state, NO_MEMORY)
            assert not (is_stuck and state in winnable)
            assert is_dead_end(rules, rearranged(state, deal), NO_MEMORY) == is_stuck
            outcomes[is_stuck] += 1
    assert min(outcomes[True], outcomes[False]) > 0
