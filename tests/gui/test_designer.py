"""Designing a game in the window, playing it, and giving it away."""

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit

from solitaire_core import Kind, load_plugins
from tests.core.cli.running import run

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")

NAME = 'Zoë\'s <b>"best"</b> & last'


def designer(player):
    player.keys("Ctrl+Shift+N")
    return player.dialog


def choose(dialog, **choices):
    for name, value in choices.items():
        if menu := dialog.findChild(QComboBox, name):
            assert menu.isEnabled()
            assert menu.findText(value) >= 0
            menu.setFocus()
            menu.setCurrentText(value)
        elif box := dialog.findChild(QCheckBox, name):
            box.setChecked(value)
        else:
            dialog.findChild(QLineEdit, name).setText(value)


def numbers(boxes):
    return [box.value() for box in boxes if box.isVisible()]


def test_a_yukon_relative_goes_from_the_designer_to_a_fresh_folder(sit, home, tmp_path):
    player = sit()
    dialog = designer(player)
    assert (dialog.starts.currentText(), dialog.form.design.name) == ("Yukon", "My Yukon")
    before = dialog.views.picture.grab().toImage()
    choose(dialog, name=NAME, count="8", spaces="Takes any card")
    assert dialog.views.picture.grab().toImage() != before
    assert "Any card goes to an empty column" in dialog.views.rules.toPlainText()
    player.wait(lambda: "won" in dialog.odds.winnable.note.text())
    player.wait(lambda: "won" in dialog.odds.hinted.note.text())
    assert dialog.odds.winnable.interval.text().startswith("Likely ")
    player.push("Save as a file…")
    player.choose_file(gift := tmp_path / "gift.py")
    assert gift.read_text(encoding="utf-8") == dialog.views.file.toPlainText()
    assert dialog.note.text().startswith("Saved as gift.py")
    player.push("Play")
    assert (player.dialog, player.window.windowTitle()) == (None, NAME)
    assert len(player.state.of_kind(Kind.TABLEAU)) == 8
    assert all(each.question.can_wait for each in player.window.solver.waiting.values())
    player.window.close()

    home.rename(tmp_path / "the designer's")
    friend = sit(settings={"fair_play": False, "ask_before_help": False, "play_sounds": False})
    friend.drop(QUrl.fromLocalFile(gift))
    friend.push("Run it and add the game")
    friend.wait(lambda: not friend.dialog)
    friend.window.starter.deal(1)
    assert friend.window.windowTitle() == NAME
    assert friend.ask("H").startswith("Hint: ")
    assert friend.ask("Ctrl+K").startswith("Yes")
    assert "Search: compiled" in run("check", load_plugins(gift)[0].id, "--games", 1).out


def test_the_figures_follow_the_rules_and_not_the_name(sit):
    player = sit("russian")
    dialog = designer(player)
    share = dialog.odds.winnable
    player.wait(lambda: "of 500" in share.note.text())
    # `survey russian --deals 1-500 --positions 100000` has the same count.
    assert (share.value.text(), share.interval.text()) == ("7%", "Likely 5% to 10%")
    choose(dialog, name="Other")
    assert share.value.text() == "7%"
    choose(dialog, match="Any suit")
    assert share.value.text() == "…"
    player.wait(lambda: share.value.text() != "…")
    choose(dialog, match="Same suit")
    assert share.value.text() == "7%"


def test_the_gallery_starts_it_from_the_selected_game_and_others_are_on_offer(sit):
    player = sit("golf")
    player.keys("Ctrl+G")
    player.wait(lambda: not player.dialog.is_reading)
    player.dialog.search.setText("freecell")
    player.push("Design a game…")
    dialog = player.dialog
    assert (dialog.starts.currentText(), dialog.form.design.cells) == ("FreeCell", 4)
    player.wait(lambda: not dialog.is_reading)
    names = [dialog.starts.itemText(row) for row in range(dialog.starts.count())]
    assert (len(names), "Golf" in names) == (18, False)
    dialog.starts.setCurrentText("Klondike")
    assert (dialog.form.design.name, numbers(dialog.counts.down)) == ("My Klondike", [*range(7)])
    choose(dialog, name="Mine")
    dialog.starts.setCurrentText("Spider")
    assert (dialog.form.design.name, dialog.form.design.packs) == ("Mine", 2)
    player.push("Cancel")
    assert designer(player).starts.currentText() == "Yukon"


def test_it_starts_from_the_options_on_the_table(sit):
    assert designer(sit("klondike", options={"draw": "3"})).form.design.draw == 3


def test_every_field_of_a_design_has_a_control_that_changes_it(sit):
    dialog = designer(sit("klondike"))
    choose(dialog, cells="2")
    for field in vars(dialog.form.design).keys() - {"columns"}:
        before = dialog.form.design
        if menu := dialog.findChild(QComboBox, field):
            menu.setCurrentIndex((menu.currentIndex() + 1) % menu.count())
        else:
            choose(dialog, **{field: "Words" if field in ("name", "summary") else field == "wrap"})
        assert getattr(dialog.form.design, field) != getattr(before, field)


def test_the_deal_is_shaped_by_its_numbers(sit):
    player = sit()
    dialog = designer(player)
    counts = dialog.counts
    choose(dialog, count="10")
    assert (counts.total.value(), len(numbers(counts.heights))) == (52, 10)
    choose(dialog, count="7")
    assert numbers(counts.heights) == [1, 6, 7, 8, 9, 10, 11]
    counts.total_down.setFocus()
    counts.total_down.selectAll()
    player.keys("1 5 Return")
    assert (player.dialog, numbers(counts.down)) == (dialog, [0, 1, 2, 3, 3, 3, 3])
    counts.heights[6].setValue(2)
    assert numbers(counts.down)[6] == 1
    assert "only 43 of the 52 cards" in dialog.odds.reason.text()
    choose(dialog, stock="Deals on every column")
    assert (dialog.odds.reason.isVisible(), dialog.form.design.stock_size) == (False, 9)


def test_a_choice_that_cannot_work_stops_play_and_the_solver(sit):
    player = sit()
    dialog = designer(player)
    player.wait(lambda: "won" in dialog.odds.winnable.note.text())
    choose(dialog, suits="One suit")
    assert "no card could go on another" in dialog.odds.reason.text()
    assert not dialog.odds.winnable.isVisible()
    assert all(each.question.can_wait for each in player.window.solver.waiting.values())
    player.keys("Return")
    assert player.dialog is dialog
    choose(dialog, match="Any suit")
    assert dialog.confirm.isEnabled()
    for name, reason in ((" ", "Give the game a name"), ("KLONDIKE", "called Klondike already")):
        choose(dialog, name=name)
        assert (reason in dialog.note.text(), dialog.confirm.isEnabled()) == (True, False)


def test_a_design_can_be_changed_again_and_replaces_only_its_namesake(sit, home):
    player = sit()
    choose(designer(player), cells="1")
    player.push("Play")
    first = player.session.rules.variant.id
    dialog = designer(player)
    assert (dialog.form.design.name, dialog.form.design.cells) == ("My Yukon", 1)
    assert dialog.note.text().startswith("Play replaces your game My Yukon")
    choose(dialog, cells="2")
    player.push("Play")
    assert len(player.state.of_kind(Kind.CELL)) == 2
    assert first not in player.window.registry
    player.window.starter.switch("yukon")
    assert designer(player).form.design.name == "My Yukon 2"
    player.push("Play")
    folders = sorted(file.parent.name for file in home.rglob("*.py"))
    assert (folders, player.notices) == (["plugins", "plugins", "removed"], [])


def test_a_design_that_cannot_be_written_stays_open(sit, home):
    player = sit()
    (home / "plugins").touch()
    dialog = designer(player)
    player.push("Play")
    assert (player.dialog, "cannot be written" in dialog.note.text()) == (dialog, True)
    assert player.window.windowTitle() == "Yukon"
