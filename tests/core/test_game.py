"""The library's front door."""

import copy

import pytest

from solitaire_core import IllegalMoveError, InputError, Move, new_game
from solitaire_variants.no_peeking import NoPeeking


def test_a_random_deal_can_be_had_again_by_its_number():
    game = new_game("yukon")
    assert new_game("yukon", deal=game.deal).state == game.state


def test_a_board_starts_a_game_without_a_number():
    dealt = new_game("klondike", deal=4)
    game = new_game("klondike", board=str(dealt.state))
    assert (game.state, game.deal) == (dealt.state, None)


def test_options_are_values_or_their_text():
    assert new_game("klondike", options={"draw": "3", "redeals": 0}).variant.options == {
        "draw": 3,
        "redeals": 0,
    }
    assert new_game("yukon", options={"take_back": "FALSE"}).variant.take_back is False


@pytest.mark.parametrize(
    ("variant", "arguments", "message"),
    [
        ("yukon", {"deal": 0}, "from 1 to 2,147,483,647, not 0"),
        ("yukon", {"deal": 2**31}, "not 2147483648"),
        ("yukon", {"deal": True}, "not True"),
        ("yukon", {"deal": "5"}, "not '5'"),
        ("yukon", {"deal": 1, "board": ""}, "not from both"),
        ("yukon", {"options": {"draw": 1}}, "no option 'draw': its options are take_back"),
        ("yukon", {"options": {"self": 1}}, "no option 'self'"),
        ("klondike", {"options": {"draw": True}}, "one of 1, 3, not 'true'"),
        ("yukon", {"modifiers": ["klondike"]}, "no modifier 'klondike'. For Yukon: .*no-peeking"),
        ("yukon", {"modifiers": "peeking"}, "no modifier 'peeking'"),
        ("yucon", {}, "no variant 'yucon'. Installed: .*yukon"),
        ("no-peeking", {}, "no variant 'no-peeking'"),
        (NoPeeking, {}, "is a modifier, not a variant"),
    ],
)
def test_a_wrong_start_names_its_cause(variant, arguments, message):
    with pytest.raises(InputError, match=message):
        new_game(variant, **arguments)


@pytest.mark.parametrize("action", ["", "t2-", "t2-t4/0", "x1-t2", 3, None])
def test_what_is_no_action_is_an_input_error(action):
    with pytest.raises(InputError, match="is not an action"):
        new_game("yukon", deal=1).play(action)


def test_a_new_game_has_nothing_to_undo_or_redo():
    game = new_game("yukon", deal=1)
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        game.undo()
    with pytest.raises(IllegalMoveError, match="nothing to redo"):
        game.redo()


def test_history_holds_the_turns_that_are_not_undone():
    game = new_game("yukon", deal=1)
    turns = [game.play(Move("t2", "t4")), game.play("t5-t2/5"), game.play("t5-f1")]
    game.undo()
    assert list(game.history) == game.history[:] == turns[:2]
    assert game.history[-1].after == game.state


def test_undo_returns_from_a_restart():
    game = new_game("yukon", deal=1)
    start = game.state
    game.play("t2-t4")
    reached = game.play("t5-t2/5").after
    game.restart()
    game.restart()
    assert game.state == start
    game.undo()
    assert game.state == reached


def test_a_deep_copy_is_played_apart_from_its_original():
    game = new_game("yukon", deal=1)
    game.play("t2-t4")
    twin = copy.deepcopy(game)
    twin.play("t5-t2/5")
    assert (len(game.history), len(twin.history)) == (1, 2)
    twin.undo()
    assert twin.state == game.state
