"""`--watch`: a plugin file is loaded again when it is saved."""

import pytest

from solitaire_gui.launch import main
from solitaire_gui.window.plugin_watch import PluginWatch

GAME = """
    from solitaire_core import deal_rows, hookimpl
    from solitaire_variants.freecell import FreeCell

    class Mine(FreeCell):
        id = "mine"
        name = "Mine 1"

        @hookimpl
        def forbid(self, action):
            return "Shut" if str(action).endswith("c9") else None
"""
EASY = """
    from solitaire_core import Modifier

    class Easy(Modifier):
        id = name = rules = "easy"
"""
OTHER = GAME.replace("Mine", "Other").replace("mine", "other")
MOVES = ["t1-c1", "t2-c2", "t3-c3"]


def saving(player, plugin, number, source=GAME):
    plugin(source.replace("Mine 1", f"Mine {number}"))
    player.wait(lambda: player.window.windowTitle() == f"Mine {number}")


def reloading(player, plugin, source):
    player.window.messages.say("")
    plugin(source)
    player.wait(lambda: player.status.startswith("Reloaded"))


def on_table(player):
    return player.session.rules.variant.id, player.session.line.deal, player.moves


def leave_game(sit, variant, deal, *moves, **wishes):
    player = sit(variant, deal, **wishes)
    player.rush(*moves)
    player.window.close()


def test_the_same_deal_is_dealt_and_the_moves_that_are_still_legal_are_replayed(sit, plugin):
    player = sit(None, 7, plugins=[plugin(GAME)], watch=True)
    player.play(*MOVES)
    saving(player, plugin, 2, GAME.replace("c9", "c2"))
    assert (player.session.line.deal, player.moves) == (7, ["t1-c1", "t3-c3"])
    assert player.status == "Reloaded. Moves replayed: 2 of 3"
    saving(player, plugin, 3)
    assert (player.moves, player.results, player.notices) == (MOVES, [], [])
    player.check_view()
    player.window.close()
    assert sit(plugins=[plugin(GAME)]).moves == MOVES


def test_hints_follow_the_new_rules(sit, plugin):
    player = sit(None, 1, plugins=[plugin(GAME)], watch=True)
    assert player.ask("H").startswith("Hint: ")
    saving(player, plugin, 2, GAME.replace('"c9"', '""'))
    assert not player.ask("H").startswith("Hint: ")


def test_an_error_shows_with_its_file_and_line_until_it_is_mended(sit, plugin, capsys):
    player = sit(None, 7, plugins=[plugin(GAME)], watch=True)
    player.play(MOVES[0])
    # A solver's process that was still starting would read the broken file, and report it too.
    player.ask("H")
    for source, words in [
        (GAME.replace("def forbid(", "def forbid(("), "SyntaxError"),
        (GAME.replace('"Shut" if', '"Shut" if 1 / 0 and'), "ZeroDivisionError"),
    ]:
        plugin(source)
        player.wait(lambda words=words: words in "".join(player.notices))
        [notice] = player.notices
        assert "(plugin.py, line 1" in notice
        assert notice in capsys.readouterr().err
        assert player.moves == MOVES[:1]
    saving(player, plugin, 2)
    assert (player.moves, player.notices) == (MOVES[:1], [])


def test_a_file_that_is_broken_at_launch_starts_once_it_is_mended(sit, plugin):
    player = sit("mine", 7, plugins=[plugin("def (")], watch=True)
    assert "SyntaxError" in player.notices[0]
    saving(player, plugin, 2)
    assert player.session.line.deal == 7


def test_redo_the_mark_and_the_way_back_from_restart_are_kept(sit, plugin):
    player = sit(None, 7, plugins=[plugin(GAME)], watch=True)
    player.rush(*MOVES)
    player.keys("M Ctrl+Z Ctrl+R")
    saving(player, plugin, 2, GAME.replace("c9", "c1"))
    seen = [player.moves]
    for keys in ("Ctrl+Z", "Ctrl+Y", "Ctrl+R R"):
        player.keys(keys)
        seen.append(player.moves)
    assert seen == [[], MOVES[1:2], MOVES[1:], MOVES[1:]]


def test_refused_moves_do_not_come_back_in_another_deal(sit, plugin):
    player = sit(None, 7, plugins=[plugin(GAME)], watch=True)
    player.rush(MOVES[0])
    saving(player, plugin, 2, GAME.replace("c9", "c1"))
    player.window.starter.deal(8)
    player.push("Replace it")
    saving(player, plugin, 3)
    assert on_table(player) == ("mine", 8, [])


def test_an_option_and_a_modifier_that_one_version_lacks_come_back(sit, plugin):
    offer = 'id = "mine"\n        size = Option("Size", 1, 2)'
    source = GAME.replace("deal_rows", "Option").replace('id = "mine"', offer) + EASY
    wishes = {"options": {"size": "2"}, "modifiers": ["easy"]}
    player = sit(None, 7, plugins=[plugin(source)], watch=True, **wishes)
    player.rush(*MOVES)
    key = player.session.rules.key
    reloading(player, plugin, GAME)
    assert (player.session.rules.key.modifiers, player.moves) == ((), MOVES)
    reloading(player, plugin, source)
    assert (player.session.rules.key, player.moves, player.results) == (key, MOVES, [])


def test_a_game_that_the_new_rules_call_won_is_not_counted(sit, plugin):
    player = sit(None, 7, plugins=[plugin(GAME)], watch=True)
    player.rush(MOVES[0])
    won = """
        @hookimpl
        def is_won(self, state):
            return bool(state["c1"])
    """
    saving(player, plugin, 2, GAME + won)
    assert (player.session.line.is_won, player.results) == (True, [])


@pytest.mark.parametrize(
    ("before", "after", "waiting"),
    [
        (GAME + EASY, EASY, ("yukon", 1, ["t2-t4"])),
        (GAME + OTHER, OTHER, ("other", 3, ["t4-c4"])),
        (GAME, OTHER, ("other", 3, ["t4-c4"])),
    ],
    ids=["removed", "removed beside another", "renamed"],
)
def test_a_game_that_leaves_the_file_replaces_no_other(sit, plugin, before, after, waiting):
    leave_game(sit, *waiting[:2], *waiting[2], plugins=[plugin(after)])
    player = sit("mine", 7, plugins=[plugin(before)], watch=True)
    player.rush(*MOVES)
    reloading(player, plugin, after)
    assert (on_table(player), player.results, player.notices) == (waiting, [], [])
    assert 'no game "mine" now' in player.status
    reloading(player, plugin, GAME + after)
    player.window.starter.switch("mine")
    assert (on_table(player), player.results) == (("mine", 7, MOVES), [])


def test_the_moves_follow_an_edited_id_there_and_back(sit, plugin):
    player = sit(None, 7, plugins=[plugin(GAME)], watch=True)
    player.rush(*MOVES[:2])
    reloading(player, plugin, OTHER)
    player.rush(MOVES[2])
    assert on_table(player) == ("other", 7, MOVES)
    reloading(player, plugin, GAME)
    assert (on_table(player), player.results) == (("mine", 7, MOVES), [])


@pytest.mark.parametrize("shown", ["golf", "mine"])
def test_a_built_in_game_outlasts_a_plugin_that_takes_its_id(sit, plugin, shown):
    player = sit("golf", 1, plugins=[plugin(GAME)], watch=True)
    player.rush("s1")
    player.window.starter.switch(shown)
    reloading(player, plugin, GAME.replace('"mine"', '"golf"'))
    assert player.window.windowTitle() == "Mine 1"
    reloading(player, plugin, GAME)
    player.window.starter.switch("golf")
    assert (on_table(player), player.results) == (("golf", 1, ["s1"]), [])


def test_a_game_that_is_put_aside_returns_under_the_new_modifier(sit, plugin):
    player = sit("yukon", 1, modifiers=["easy"], plugins=[plugin(EASY)], watch=True)
    player.rush("t2-t4")
    player.window.starter.switch("golf")
    reloading(player, plugin, EASY + '        name = "Easier"')
    player.window.starter.switch("yukon")
    assert ("Easier" in player.window.windowTitle(), player.moves) == (True, ["t2-t4"])


def test_a_visit_ends_only_if_the_files_have_a_part_in_it(sit, plugin):
    player = sit(None, 7, plugins=[plugin(GAME)], watch=True)
    player.rush(*MOVES)
    player.keys("Ctrl+N")
    player.push("Replace it")
    player.window.starter.switch("yukon")
    own, results = player.session.record, player.results
    player.keys("Shift+F1")
    player.push("Start")
    reloading(player, plugin, GAME)
    assert player.banner == "Step 1 of 7"
    player.keys("Ctrl+Shift+E")
    reloading(player, plugin, GAME)
    assert (player.session.record, player.results) == (own, results)


def test_a_deal_meant_for_a_broken_file_replaces_no_game(sit, plugin):
    leave_game(sit, "mine", 3, *MOVES, plugins=[plugin(GAME)])
    leave_game(sit, "yukon", 1, "t2-t4")
    player = sit(None, 7, plugins=[plugin("def (")], watch=True)
    assert (on_table(player), player.dialog) == (("yukon", 1, ["t2-t4"]), None)
    saving(player, plugin, 2)
    assert (on_table(player), player.results) == (("mine", 3, MOVES), [])
    player.push("Replace it")
    assert on_table(player) == ("mine", 7, [])


def test_another_deal_at_launch_is_asked_about(sit, plugin):
    leave_game(sit, "mine", 3, *MOVES, plugins=[plugin(GAME)])
    player = sit(None, 7, plugins=[plugin(GAME)], watch=True)
    player.push("Cancel")
    assert (on_table(player), player.results) == (("mine", 3, MOVES), [])


def test_a_reload_waits_for_a_dialog_and_then_applies_to_what_that_chose(sit, plugin, qtbot):
    player = sit(None, 7, plugins=[plugin(GAME)], watch=True)
    player.keys("Ctrl+Shift+O")
    plugin(GAME.replace("Mine 1", "Mine 2"))
    for _ in range(3):
        qtbot.waitSignal(player.window.findChild(PluginWatch).timer.timeout).wait()
    assert player.window.windowTitle() == "Mine 1"
    player.push("New game")
    player.wait(lambda: player.window.windowTitle() == "Mine 2")
    assert player.session.line.deal != 7


def test_a_winnable_deal_found_under_the_old_rules_is_not_dealt(sit, plugin):
    settings = {"fair_play": False, "deals": "winnable"}
    wishes = {"modifiers": ["easy"], "plugins": [plugin(EASY)], "watch": True}
    player = sit("yukon", 1, settings=settings, **wishes)
    player.wait(lambda: not player.window.solver.waiting)
    reloading(player, plugin, EASY)
    player.commands["new_game"].trigger()
    assert player.banner == "Shuffling…"


def test_it_needs_a_file(capsys, monkeypatch):
    monkeypatch.setattr("gc.disable", lambda: None)
    assert main(["--watch"]) == 2
    assert "--plugin" in capsys.readouterr().err
