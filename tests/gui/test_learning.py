"""The guided start, the first tip, strategy, lessons and the move list."""

import shutil

import pytest
from PySide6.QtCore import Qt

from solitaire_core import Click
from solitaire_gui.table.marks import Mark
from tests.gui.boards import winning_line
from tests.support import DATA
from tests.variants.test_lessons import FIRST_GAME, PUZZLES

TIP = "Any face-up card can move, even a buried one."
WELCOME = "New to Yukon?"
NEWCOMER = {"tip_seen": False}


def greeted(player):
    player.wait(lambda: player.banner)
    return player.banner


def take_the_steps(player):
    for number in range(1, 7):
        assert player.banner == f"Step {number} of 7"
        player.play(player.view.marks.hinted)
    player.push("Finish")
    assert (player.banner, player.banner_text) == ("Well done!", FIRST_GAME.point)


def test_a_newcomer_is_led_to_a_win_and_then_an_easy_deal_with_no_wait(sit):
    player = sit(settings=NEWCOMER)
    assert greeted(player) == WELCOME
    player.keys("Return")
    take_the_steps(player)
    player.push("Play an easy deal")
    assert (player.session.line.deal, player.window.game.visit) == (FIRST_GAME.deal, None)
    assert (player.banner, player.results, player.notices) == (None, [], [])


def test_the_arrow_outlasts_a_refusal_and_any_other_move_is_taken_back(sit):
    player = sit(settings=NEWCOMER)
    greeted(player)
    player.push("Show me how")
    player.drag("AS", "t1")
    assert (player.banner, player.marked(Mark.PLAYED)) == ("Step 1 of 7", ["AS", "f4"])
    player.tap("AS")
    player.play("t2-t5", "t1-t2/3")
    assert (player.banner, player.marked(Mark.PLAYED)) == ("Not just yet", [])
    player.push("Take it back")
    assert (player.banner, player.marked(Mark.HINT)) == ("Step 2 of 7", ["2S", "AS"])
    assert player.view.hasFocus()


@pytest.mark.parametrize("buttons", [["No, thanks"], ["Show me how", "Skip the lesson"]])
def test_the_guided_start_can_be_skipped_and_is_not_offered_again(sit, buttons):
    player = sit(settings=NEWCOMER)
    deal = player.session.line.deal
    greeted(player)
    for button in buttons:
        player.push(button)
    assert (player.banner, player.session.line.deal) == (None, deal)
    assert player.window.preferences.now.tip_seen


def test_one_who_asks_for_a_deal_gets_the_tip_and_no_guided_start(sit):
    assert greeted(sit("yukon", 1, settings=NEWCOMER)) == TIP


def test_in_the_guided_start_hint_gives_each_step(sit):
    player = sit("yukon", 1)
    player.keys("Shift+F1")
    player.push("Start")
    for move, _ in FIRST_GAME.steps:
        assert player.ask("H").startswith("Hint")
        assert player.view.marks.hinted == move
        player.play(move)
    assert "3♠" in player.ask("H")


def test_a_player_from_release_1_0_gets_the_tip_and_no_guided_start(sit, home):
    home.mkdir(exist_ok=True)
    shutil.copy(DATA / "stored" / "games-1.sqlite", home / "games.sqlite")
    assert greeted(sit(settings=NEWCOMER, options={"take_back": "false"})) == TIP


def test_taken_again_the_guided_start_leads_back_to_the_game_in_progress(sit):
    player = sit("yukon", 1)
    player.play("t2-t4")
    player.keys("Shift+F1")
    player.push("Start")
    take_the_steps(player)
    player.push("Back to my game")
    assert (player.moves, player.results) == (["t2-t4"], [])


def test_the_tip_shows_until_a_first_move_in_a_game_that_it_is_true_of(sit):
    player = sit("klondike", 1, settings=NEWCOMER)
    player.play("s1")
    player.window.starter.switch("russian")
    assert greeted(player) == TIP
    banners = []
    for variant in ("spider", "scorpion", "yukon"):
        player.window.starter.switch(variant)
        banners.append(player.banner == TIP)
    assert banners == [False, True, True]
    player.window.starter.deal(1)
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
    assert player.banner == "2. Dig deep"
    player.play("t5-t1", "t4-t7/3")
    assert player.banner == "Not this way"
    assert player.banner_text.startswith("J♥ covered Q♣, where the better plan puts J♦.")
    assert sorted(player.marked(Mark.CAUSE)) == ["JD", "JH", "QC"]
    player.keys("Return")
    player.play("t7-t5", "t7-t5/2")
    assert (player.banner, player.banner_text) == ("Well done!", PUZZLES[0].point)
    player.keys("Return")
    assert (player.banner, player.view.hasFocus()) == ("3. Look under the top card", True)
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


def test_the_list_ticks_what_is_done_and_opens_at_the_first_that_is_not(sit):
    player = sit("yukon", 1, settings={"lessons_done": ("yukon/Your first game", "golf/Dig deep")})
    player.keys("Shift+F1")
    player.push("Start")
    player.play("t5-t1", "t7-t5", "t7-t5/2")
    player.window.close()
    player = sit()
    player.keys("Shift+F1")
    rows = player.dialog.lessons
    spoken = [rows.item(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(3)]
    assert spoken == ["1. Your first game, done", "2. Dig deep, done", "3. Look under the top card"]
    assert rows.currentRow() == 2


def test_following_hint_solves_every_puzzle_and_is_not_counted(sit):
    player = sit("yukon", 1)
    player.keys("Shift+F1")
    player.keys("Down Return")
    player.play("t3-t1")
    assert "out of reach" in player.ask("H")
    assert player.view.marks.hinted is None
    player.push("Take it back")
    for _ in PUZZLES:
        while player.banner != "Well done!":
            assert len(player.moves) < 5
            player.ask("H")
            player.play(player.view.marks.hinted)
        assert player.ask("H") == "This lesson is solved, so it needs no hint"
        player.keys("Return")
    assert (player.session.line.deal, player.session.record.hints) == (1, 0)


def test_a_lesson_written_for_release_1_1_gets_words_of_its_own(sit, plugin):
    source = f"""
        from solitaire_core import Lesson
        from solitaire_variants.yukon import Yukon
        class Taught(Yukon):
            id = "taught"
            board, goal = {PUZZLES[0].board!r}, lambda state: len(state["f1"]) == 7
            lessons = [Lesson("One", board, "Home.", goal), Lesson("Two", board, "Again.", goal)]
    """
    player = sit(None, 1, plugins=[plugin(source)])
    player.keys("Shift+F1")
    player.push("Start")
    for words in ("Next: Two", "That was the last lesson."):
        player.play("t1-f1")
        assert player.banner_text == words
        player.keys("Return")
    assert player.session.line.deal == 1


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
