"""The solver's help, through its real process."""

import os
import signal

import pytest
from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QLabel

from solitaire_core import Move
from solitaire_core.analysis.analyst import Analyst
from solitaire_core.analysis.protocol import Prepare
from solitaire_core.solver.results import Budget
from solitaire_gui.advice import preparation, verdicts
from solitaire_gui.table.marks import Mark
from solitaire_gui.window.banner import Banner
from tests.gui.boards import TRAP, nearly_won, winning_line, yukon

YES, NO_LONGER = "Yes, this can be won", "This can no longer be won"
BLUNDER, AFTERWARDS = "t2-t5/2", "t6-t5"
HOPELESS = yukon(t1="QC", t2="KH", t7="7S")


@pytest.fixture
def helped(sit):
    def sit_with_solver(*start, settings=None, **wishes):
        return sit(*start, settings={"fair_play": False} | (settings or {}), **wishes)

    return sit_with_solver


def hinted(player):
    source, target = player.view.marks.spots(Mark.HINT)
    return Move(source.pile, target.pile, source.count(player.state))


def is_running(player):
    return player.window.solver.process.state() == QProcess.ProcessState.Running


def test_can_this_be_won_tells_no_longer_from_never(helped):
    player = helped("yukon", board=TRAP)
    assert player.ask("Ctrl+K") == YES
    player.play(BLUNDER)
    assert player.ask("Ctrl+K") == NO_LONGER
    assert helped("yukon", board=HOPELESS).ask("Ctrl+K") == "This deal never could be won"


def test_the_switch_is_off_at_first_and_then_keeps_the_answer_showing(helped):
    player = helped("yukon", board=TRAP)
    label = player.window.verdict
    assert not label.isVisible()
    player.keys("Ctrl+Shift+K")
    player.wait(lambda: label.isVisible() and label.text() == YES)
    player.play(BLUNDER)
    player.wait(lambda: label.text() == NO_LONGER)
    player.keys("Ctrl+Z")
    player.wait(lambda: label.text() == YES)


def test_an_answer_about_an_old_position_is_dropped(helped):
    player = helped("yukon", board=TRAP)
    said = []
    player.window.messages.said.connect(said.append)
    player.keys("Ctrl+K")
    player.play(BLUNDER)
    assert player.ask("Ctrl+K") == NO_LONGER
    assert YES not in said


@pytest.mark.parametrize("auto_play", [False, True])
def test_following_winning_moves_wins_and_is_marked_as_helped(helped, auto_play):
    player, seen = helped("yukon", board=TRAP, settings={"auto_play": auto_play}), set()
    while not player.banner:
        assert player.state not in seen
        seen.add(player.state)
        assert player.ask("W").startswith("Winning move: ")
        player.play(hinted(player))
    assert player.banner == "Won, with help"


def test_hint_is_never_help_and_again_gives_the_next_best(helped):
    player = helped("yukon", board=TRAP, settings={"ask_before_help": True})
    assert player.ask("H").startswith("Hint: ")
    first = hinted(player)
    assert player.ask("H").startswith("Hint 2 of ")
    assert hinted(player) != first
    while not player.ask("H").startswith("Hint 1 of "):
        assert hinted(player) != first
    assert (hinted(player), player.session.record.hints) == (first, 1)
    player.play(hinted(player))
    assert player.ask("H").startswith("Hint: ")
    assert (player.dialog, player.session.record.helped) == (None, False)


@pytest.mark.parametrize("keys", ["W", "Ctrl+K", "Ctrl+B", "Ctrl+L", "Ctrl+Shift+K", "Ctrl+E"])
def test_whatever_counts_as_help_says_so_first(helped, keys):
    player = helped("yukon", board=TRAP, settings={"ask_before_help": True})
    player.play(BLUNDER)
    record = player.session.record
    player.keys(keys)
    player.push("Cancel")
    assert not record.helped
    assert not player.commands["watch"].isChecked()
    player.keys(keys)
    player.push("Go on")
    player.wait(lambda: record.helped)


def test_the_player_can_ask_not_to_be_asked_again(helped):
    player = helped("yukon", board=TRAP, settings={"ask_before_help": True})
    player.keys("Ctrl+K")
    player.dialog.never_again.click()
    player.push("Go on")
    assert helped("russian", 1).ask("Ctrl+K") == "This deal never could be won"


def test_a_hint_that_comes_late_does_not_disturb_a_drag(helped):
    player = helped("yukon", board=TRAP)
    player.keys("W")
    player.press("6S")
    player.move_to("7D")
    assert all(each.question.can_wait for each in player.window.solver.waiting.values())
    player.release("7D")
    assert (player.moves, player.marked(Mark.HINT)) == (["t6-t2"], [])


def test_rewind_shows_the_move_that_lost_and_can_be_undone(helped):
    player = helped("yukon", board=TRAP)
    player.play(BLUNDER, AFTERWARDS)
    assert player.ask("Ctrl+B").endswith("The move that lost it: 6♦ onto 7♠ in column 5")
    assert (player.moves, player.marked(Mark.MISTAKE)) == ([], ["6D", "7S"])
    assert player.session.record.helped
    player.keys("Ctrl+Z")
    assert player.moves == [BLUNDER, AFTERWARDS]


def test_rewind_respects_the_undo_hooks(helped):
    player = helped("yukon", board=TRAP, modifiers=["no-peeking"])
    player.play(BLUNDER, AFTERWARDS)
    assert player.ask("Ctrl+B") == "No position that Undo can reach is proven winnable"
    assert player.moves == [BLUNDER, AFTERWARDS]


def test_a_solution_can_be_paused_stepped_and_taken_over(helped):
    player = helped("yukon", board=TRAP, settings={"animation": "fast"})
    player.ask("Ctrl+L")
    player.wait(lambda: player.moves)
    player.push("Pause")
    made, shown = len(player.moves), player.window.adviser.demonstration
    assert not shown.playing
    player.push("Step")
    assert (player.banner, len(player.moves)) == ("Solution", made + 1)
    assert not shown.playing
    player.push("Play")
    assert shown.playing
    player.push("Take over")
    assert not shown.playing
    assert (player.banner, len(player.moves)) == (None, made + 1)
    assert player.view.hasFocus()


def test_a_solution_plays_to_the_win(helped):
    player = helped("yukon", board=nearly_won())
    player.keys("Ctrl+L")
    player.wait(lambda: player.banner == "Won, with help")
    assert len(player.moves) == 2


def test_winnable_deals_are_winnable_and_are_not_help(helped):
    player = helped("russian", settings={"deals": "winnable"})
    deals = set()
    for _ in range(3):
        player.wait(lambda: player.banner == "Shuffling…" or deals)
        player.wait(lambda: player.banner is None)
        deals.add(player.session.line.deal)
        outcome = Analyst(player.session.rules).solve(player.state, Budget(positions=10**6))
        assert outcome.verdict == "winnable"
        assert not player.session.record.helped
        player.keys("Ctrl+N")
    assert len(deals) == 3


def test_fair_play_asks_only_for_face_up_hints(sit):
    settings = {"fair_play": True, "show_verdict": True, "deals": "hard"}
    player = sit("yukon", 1, settings=settings)
    player.play(winning_line(1)[0])
    player.keys("Ctrl+K Ctrl+B Ctrl+L W")
    assert not any(each.question.needs_search for each in player.window.solver.waiting.values())
    assert player.ask("H").startswith("Hint: ")
    assert not player.window.verdict.isVisible()
    assert not player.session.record.helped


def test_a_solver_that_dies_is_restarted_and_still_answers(helped):
    player = helped("yukon", board=TRAP)
    process = player.window.solver.process
    player.keys("Ctrl+K")
    player.wait(lambda: is_running(player))
    os.kill(first := process.processId(), signal.SIGKILL)
    player.wait(lambda: player.status == YES)
    assert process.processId() not in (0, first)
    assert player.notices == []


def test_the_search_is_prepared_after_launch_and_after_a_change_of_rules(sit, monkeypatch):
    prepared = []

    def prepare(line):
        prepared.append(line.rules.variant.id)
        return Prepare(line)

    monkeypatch.setattr(preparation, "Prepare", prepare)
    player = sit("yukon", 1)
    assert prepared == []
    player.wait(lambda: prepared)
    player.window.starter.switch("russian")
    player.wait(lambda: prepared == ["yukon", "russian"])


def test_compiling_holds_up_no_hint_and_is_told_only_to_who_waits(helped, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    player = helped("yukon", board=TRAP)

    def is_told():
        labels = player.window.statusBar().findChildren(QLabel)
        return any(each.isVisible() and "Preparing the solver" in each.text() for each in labels)

    assert player.ask("H").startswith("Hint: ")
    assert not is_told()
    player.play("t6-t2")
    player.keys("Ctrl+E")
    player.wait(lambda: "Preparing the solver" in player.window.panels.review_panel.progress.text())
    player.keys("Esc")
    assert not is_told()
    player.keys("Ctrl+K")
    player.wait(is_told)
    assert player.status == "Looking for a winning line…"
    player.wait(lambda: player.status == YES)
    assert not is_told()


def test_a_solver_that_keeps_dying_is_reported(helped, tmp_path):
    plugin = tmp_path / "fatal.py"
    plugin.write_text(
        "import os, sys\nfrom solitaire_variants.yukon import Yukon\n"
        "class Fatal(Yukon):\n    id = 'fatal'\n"
        "if 'PySide6' not in sys.modules:\n    os._exit(1)\n"
    )
    player = helped(None, 1, plugins=[plugin])
    assert player.ask("Ctrl+K") == "Not known whether this can be won"
    assert player.notices == ["The solver keeps stopping"]


def test_a_hint_points_to_finish_and_is_then_no_help(helped):
    player = helped("yukon", board=nearly_won())
    assert player.ask("H").startswith("Hint (Finish plays all the rest)")
    player.keys("F")
    assert player.banner == "You won!"


def test_a_pause_drops_a_rewind_and_only_holds_a_solution(helped):
    player = helped("yukon", board=TRAP, settings={"show_verdict": True})
    player.play(BLUNDER)
    player.keys("Ctrl+B P")
    player.wait(lambda: player.window.verdict.text() == NO_LONGER)
    assert (player.banner, player.moves, player.status) == ("Paused", [BLUNDER], "")
    player.keys("Ctrl+Z")
    player.ask("Ctrl+L")
    player.keys("P P")
    assert player.banner == "Solution"
    assert not player.window.adviser.demonstration.playing


def test_a_solution_hides_no_card_and_waits_behind_a_dialog(helped):
    player = helped("yukon", board=TRAP, settings={"animation": "fast"})
    player.ask("Ctrl+L")
    player.keys("F1")
    made = player.moves
    player.wait(lambda: not player.window.adviser.demonstration.playing)
    assert player.moves == made
    assert not player.window.findChild(Banner).geometry().intersects(player.view.geometry())


def test_the_standing_verdict_outlasts_other_questions(helped):
    player = helped("yukon", board=TRAP, settings={"show_verdict": True})
    player.play(BLUNDER)
    assert player.ask("Ctrl+B W") == f"No winning move was found. {NO_LONGER}"
    assert player.window.verdict.text() == NO_LONGER


def test_no_unchecked_deal_can_be_played_while_a_winnable_one_is_sought(helped):
    player = helped("scorpion", settings={"deals": "winnable"})
    player.keys("D")
    assert (player.banner, player.moves) == ("Shuffling…", [])
    player.keys("Esc")
    assert player.banner is None
    player.check_view()


def test_an_endless_hook_is_named_and_holds_up_no_later_game(helped, tmp_path, monkeypatch):
    plugin = tmp_path / "endless.py"
    plugin.write_text(
        "import sys\nfrom solitaire_core import hookimpl\n"
        "from solitaire_variants.freecell import FreeCell\n"
        "class Endless(FreeCell):\n    id = 'endless'\n    @hookimpl\n    def forbid(self):\n"
        "        while 'PySide6' not in sys.modules:\n            pass\n"
    )
    player = helped(None, 1, plugins=[plugin])
    with monkeypatch.context() as patch:
        patch.setattr(verdicts, "SECONDS", 0.1)
        player.ask("Ctrl+K")
    assert player.notices[0].startswith("The plugin endless failed in forbid: it held up")
    player.paste(f"variant: yukon\n{TRAP}")
    assert player.ask("Ctrl+K") == YES


# In the solver's process, its hook waits for a file. In the window's, it counts its calls.
GATED = """
import os, sys, time
from solitaire_core import hookimpl
from solitaire_variants.yukon import Yukon

class Gated(Yukon):
    id, calls = "gated", []

    @hookimpl
    def forbid(self, action):
        self.calls.append(action)
        while "PySide6" not in sys.modules and not os.path.exists(__file__ + ".open"):
            time.sleep(0.01)
"""


@pytest.fixture
def gated(tmp_path):
    (plugin := tmp_path / "gated.py").write_text(GATED)
    return [plugin], tmp_path / "gated.py.open"


def test_a_face_up_hint_runs_no_hook_in_the_window_and_says_when_it_is_slow(sit, gated):
    plugins, gate = gated
    player = sit(None, 1, plugins=plugins)
    player.session.rules.variant.calls.clear()
    player.keys("H")
    player.wait(lambda: player.status == "Looking for a hint…")
    gate.touch()
    assert player.ask("H").startswith("Hint: ")
    assert player.session.rules.variant.calls == []


def test_the_standing_verdict_says_so_while_it_is_not_known(helped, gated):
    plugins, gate = gated
    player = helped(None, board=TRAP, plugins=plugins, settings={"show_verdict": True})
    label = player.window.verdict
    assert label.text() == "Checking…"
    gate.touch()
    player.wait(lambda: label.text() == YES)
    gate.unlink()
    player.play(BLUNDER)
    player.wait(lambda: label.text() == "Checking…")


def test_turning_on_fair_play_drops_a_winning_move(helped):
    player = helped("yukon", board=TRAP)
    player.keys("W")
    player.commands["fair_play"].trigger()
    assert (player.ask(""), player.session.record.helped) == ("", False)
