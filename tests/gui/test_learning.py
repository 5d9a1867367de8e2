"""The first tip, strategy, lessons and the move list."""

from PySide6.QtCore import Qt

from solitaire_core import Click
from tests.gui.boards import winning_line
from tests.variants.test_lessons import FIRST_MOVES

TIP = "Any face-up card can move, even a buried one."


def test_the_tip_shows_until_a_first_move_in_a_game_that_it_is_true_of(sit):
    player = sit("yukon", 1, settings={"tip_seen": False})
    player.wait(lambda: player.banner == TIP)
    banners = []
    for variant in ("klondike", "spider", "scorpion", "yukon"):
        player.window.starter.switch(variant)
        banners.append(player.banner == TIP)
    assert banners == [False, False, True, True]
    player.play("t2-t4")
    assert player.banner is None
    player.window.starter.switch("scorpion")
    assert player.banner != TIP


def test_the_strategy_stands_beside_the_rules_with_a_picture(sit):
    player = sit("yukon", 1)
    player.keys("F1")
    text = player.page_text()
    assert text.index("Build the four") < text.index("\ufffc") < text.index("two deepest columns")


def test_lessons_touch_neither_the_game_nor_the_statistics(sit):
    player = sit("yukon", 1, options={"take_back": "false"}, settings={"auto_play": True})
    player.play("t2-t4")
    player.keys("Shift+F1")
    player.keys("Down Return")
    assert player.banner == "2. Look under the top card"
    right, tempting = FIRST_MOVES[1]
    player.play(tempting)
    assert player.banner == "Not this way"
    player.keys("Return")
    player.play(right)
    assert player.banner == "Solved!"
    player.keys("Return")
    assert (player.banner, player.view.hasFocus()) == ("3. Empty the first column", True)
    player.push("Back to my game")
    assert (player.moves, player.results) == (["t2-t4"], [])
    player.keys("Shift+F1")
    player.push("Start")
    player.window.close()
    player = sit()
    assert player.moves == ["t2-t4"]
    player.keys("Shift+F1")
    player.push("Start")
    player.keys("Ctrl+N")
    player.push("Replace it")
    assert not player.session.rules.variant.take_back


def test_following_hint_solves_every_lesson_and_is_not_counted(sit):
    player = sit("yukon", 1)
    player.keys("Shift+F1")
    player.push("Start")
    player.play(FIRST_MOVES[0][1])
    assert "out of reach" in player.ask("H")
    assert player.view.marks.hinted is None
    player.push("Start again")
    for _ in FIRST_MOVES:
        while player.banner != "Solved!":
            assert len(player.moves) < 4
            player.ask("H")
            player.play(player.view.marks.hinted)
        assert player.ask("H") == "This lesson is solved, so it needs no hint"
        player.keys("Return")
    assert (player.session.line.deal, player.session.record.hints) == (1, 0)


def test_a_plugins_faulty_lesson_is_named(sit, tmp_path):
    (plugin := tmp_path / "taught.py").write_text(
        "from solitaire_core import Lesson\nfrom solitaire_variants.yukon import Yukon\n"
        "class Taught(Yukon):\n    id = 'taught'\n"
        "    lessons = [Lesson('<b>One', 't1: AS', 'Win.', bool)]\n"
    )
    player = sit(None, 1, plugins=[plugin])
    player.keys("Shift+F1")
    player.push("Start")
    assert player.notices[0].startswith(
        "The plugin taught has a faulty board in the lesson '<b>One'"
    )
    assert player.session.line.deal == 1


def test_the_move_list_is_hidden_at_first_and_goes_anywhere(sit):
    player, line = sit("yukon", 1), winning_line(1)[:6]
    player.rush(*line)
    assert player.view.width() == player.window.width()
    player.keys("L Up Up")
    moves = player.window.panels.line_panel.moves
    assert (player.moves, moves.slider.value(), moves.rows.topLevelItemCount()) == (line[:4], 4, 7)
    moves.slider.setValue(1)
    player.keys("M End")
    assert player.moves == line
    player.keys("R")
    player.play(line[1])
    assert (player.moves, moves.rows.topLevelItemCount()) == (line[:2], 7)
    assert moves.rows.topLevelItem(1).data(1, Qt.ItemDataRole.AccessibleDescriptionRole) == "marked"
    other = next(m for m in player.session.rules.legal_moves(player.state) if str(m) != line[2])
    player.play(other)
    assert moves.rows.topLevelItemCount() == 4
    player.check_view()


def test_the_move_list_has_room_for_a_number_of_four_digits(sit):
    player = sit("klondike", 1)
    player.session.line.replay([(Click("s1"), False)] * 1000)
    player.keys("L")
    rows = player.window.panels.line_panel.moves.rows
    assert rows.columnWidth(0) >= rows.sizeHintForIndex(rows.model().index(1000, 0)).width()


def test_the_move_list_stays_where_the_undo_hooks_keep_it(sit):
    player = sit("yukon", 1, modifiers=["no-peeking"])
    player.rush("t2-t4", "t5-t2/5")
    player.keys("L Home")
    rows = player.window.panels.line_panel.moves.rows
    player.wait(lambda: rows.currentIndex().row() == 2)
    assert (player.status, len(player.moves)) == ("No peeking: that move turned up a card", 2)
