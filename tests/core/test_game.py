"""The library's front door."""

import copy
import json
import pickle
import py_compile
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from solitaire_core import (
    IllegalMoveError,
    InputError,
    Move,
    PluginError,
    load_plugins,
    new_game,
    open_game,
)
from solitaire_variants.no_peeking import NoPeeking
from tests.support import DATA


def test_a_random_deal_can_be_had_again_by_its_number():
    game = new_game("yukon")
    assert new_game("yukon", deal=game.deal).state == game.state


def test_a_board_starts_a_game_without_a_number():
    dealt = new_game("klondike", deal=4)
    game = new_game("klondike", board=str(dealt.state))
    assert (game.state, game.deal) == (dealt.state, None)


def test_a_board_may_be_a_state():
    state = new_game("canfield", deal=4).after("s1")
    assert new_game("canfield", board=state).state == state


@pytest.mark.parametrize("kind", [np.int8, np.int64, np.uint32])
def test_a_deal_is_any_kind_of_integer(kind):
    game = open_game(new_game("yukon", deal=kind(7)).export())
    assert (game.deal, game.state) == (7, new_game("yukon", deal=7).state)


def test_the_repr_names_the_rules_the_start_and_how_far_play_has_come():
    game = new_game("yukon", deal=1, modifiers=["no-peeking"])
    game.play("t2-t4")
    assert repr(game) == "<Game yukon take_back=true +no-peeking, deal 1, 1 move>"
    won = new_game("yukon", board="Foundations: C-K D-K H-K S-K")
    assert repr(won) == "<Game yukon take_back=true, from a board, 0 moves, won>"


def test_options_are_values_or_their_text():
    assert new_game("klondike", options={"draw": "3", "redeals": 0}).variant.options == {
        "draw": 3,
        "redeals": 0,
        "scoring": "standard",
    }
    assert new_game("yukon", options={"take_back": "FALSE"}).variant.take_back is False


@pytest.mark.parametrize(
    ("variant", "arguments", "message"),
    [
        ("yukon", {"deal": 0}, "from 1 to 2,147,483,647, not 0"),
        ("yukon", {"deal": 2**31}, "not 2147483648"),
        ("yukon", {"deal": True}, "not True"),
        ("yukon", {"deal": "5"}, "not '5'"),
        ("yukon", {"deal": 5.0}, "not 5.0"),
        ("yukon", {"deal": np.array([5, 6])}, "not array"),
        ("yukon", {"board": new_game("klondike", deal=1).state}, "Yukon has no pile .*'s1'"),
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


def test_a_pickle_holds_the_whole_game():
    game = new_game("klondike", deal=1, options={"draw": 3}, modifiers=["open-spaces"])
    for _ in range(3):
        game.play("s1")
    game.undo()
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.export(), list(twin.history)) == (game.export(), list(game.history))
    twin.redo()
    assert (len(game.history), len(twin.history)) == (2, 3)


def test_asking_changes_nothing():
    game = new_game("yukon", deal=1)
    game.play("t2-t4")
    game.undo()
    before = game.export()
    after = game.after("t2-t4")
    assert game.hint().action in game.legal_moves
    assert game.solve().verdict == "winnable"
    with pytest.raises(IllegalMoveError, match="needs a red king"):
        game.after(Move("t2", "t1", 4))
    assert (game.export(), game.can_redo) == (before, True)
    assert game.play("t2-t4").after == after


@pytest.mark.parametrize(
    ("variant", "search"), [("yukon", "compiled"), ("freecell", "compiled"), ("aces-up", "general")]
)
def test_a_solution_is_repeatable_and_wins_from_where_the_game_stands(variant, search):
    game = new_game(variant, deal=2)
    game.play(game.legal_moves[0])
    result, again = game.solve(positions=5000), game.solve(positions=5000)
    assert (result.search, result.moves, result.positions) == (search, again.moves, again.positions)
    for move in result.moves:
        game.play(move)
    won = game.solve()
    assert (game.is_won, game.hint()) == (True, None)
    assert (won.verdict, won.moves, won.search) == ("winnable", (), search)


def test_solving_can_prove_a_loss_or_give_up():
    assert new_game("yukon", deal=20).solve().verdict == "unwinnable"
    result = new_game("yukon", deal=328).solve(seconds=60, positions=50)
    assert (result.verdict, result.moves, result.positions) == ("unknown", (), 50)


@pytest.mark.parametrize("name", ["seconds", "positions"])
@pytest.mark.parametrize("value", [0, -1, float("nan"), "5"])
def test_a_senseless_limit_is_named(name, value):
    with pytest.raises(InputError, match=f"^{name} must be"):
        new_game("yukon", deal=1).solve(**{name: value})


def test_games_of_the_same_rules_can_be_solved_on_several_threads():
    def moves(deal):
        return new_game("scorpion", deal=deal).solve(positions=20_000).moves

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(moves, range(1, 41))) == list(map(moves, range(1, 41)))


def test_solving_leaves_the_garbage_collector_as_it_was():
    program = """
import gc, sys
from solitaire_core import new_game
print("numba" in sys.modules)
gc.disable()
before = gc.get_freeze_count(), gc.get_threshold()
print(new_game("yukon", deal=1).solve().search)
print(gc.isenabled(), (gc.get_freeze_count(), gc.get_threshold()) == before)
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.split() == ["False", "compiled", "False", "True"]


def test_an_export_opens_as_the_same_game():
    game = new_game("klondike", deal=1, options={"draw": 3}, modifiers=["open-spaces"])
    for action in ("s1", "s1", "s1"):
        game.play(action)
    game.undo()
    opened = open_game(game.export())
    assert opened.export() == game.export()
    assert (opened.state, opened.deal, opened.can_redo) == (game.state, 1, True)


def test_a_released_export_opens():
    text = (DATA / "stored" / "export-1.json").read_text()
    assert len(open_game(text).history) == json.loads(text)["cursor"]


@pytest.mark.parametrize(("text", "cause"), [("t1: AS", "use new_game"), ("{}", "lacks")])
def test_what_is_no_export_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        open_game(text)


PLUGINS = """
from solitaire_core import Modifier
from solitaire_variants.yukon import Yukon

class Mine(Yukon):
    id = "mine"

class Idle(Modifier):
    id, name, rules = "idle", "Idle", "Nothing changes."
"""


def test_a_compiled_plugin_file_loads(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGINS)
    compiled = py_compile.compile(tmp_path / "mine.py", tmp_path / "mine.pyc")
    assert [plugin.id for plugin in load_plugins(compiled)] == ["mine", "idle"]


def test_a_game_from_a_plugin_file_is_unpickled_in_another_process(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGINS)
    variant, modifier = load_plugins(tmp_path / "mine.py")
    game = new_game(variant, deal=1, modifiers=[modifier])
    game.play(game.legal_moves[0])
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).export(), end='')"
    printed = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(game))
    assert json.loads(printed) == json.loads(game.export())


def test_the_plugins_in_a_file_play_and_their_exports_open(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGINS)
    variant, modifier = plugins = load_plugins(str(tmp_path / "mine.py"))
    game = new_game(variant, deal=1, modifiers=[modifier])
    assert open_game(game.export(), plugins=plugins).state == game.state
    with pytest.raises(InputError, match="no variant 'mine'"):
        open_game(game.export())


@pytest.mark.parametrize(
    ("source", "error", "cause"),
    [
        (None, InputError, r"no plugin file .*mine\.py"),
        ("def (", PluginError, r"mine\.py failed to load: SyntaxError"),
        (PLUGINS + "    id = 3", PluginError, r"Idle in mine\.py needs the text `id"),
    ],
    ids=["missing", "syntax", "id"],
)
def test_a_faulty_plugin_file_is_named(tmp_path, source, error, cause):
    if source:
        (tmp_path / "mine.py").write_text(source)
    with pytest.raises(error, match=cause):
        load_plugins(tmp_path / "mine.py")
