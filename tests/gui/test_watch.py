"""`--watch`: a plugin file is loaded again when it is saved."""

from solitaire_gui.launch import main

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
MOVES = ["t1-c1", "t2-c2", "t3-c3"]


def saving(player, plugin, number, source=GAME):
    plugin(source.replace("Mine 1", f"Mine {number}"))
    player.wait(lambda: player.window.windowTitle() == f"Mine {number}")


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


def test_it_needs_a_file(capsys, monkeypatch):
    monkeypatch.setattr("gc.disable", lambda: None)
    assert main(["--watch"]) == 2
    assert "--plugin" in capsys.readouterr().err
