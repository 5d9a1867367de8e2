"""Settings, themes and translations."""

import pytest
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QToolBar

from solitaire_gui.dialogs.settings import Choices
from tests.gui.player import LEFT


def choose(player, name, value):
    player.keys("Ctrl+,")
    if isinstance(value, bool):
        player.dialog.findChild(QCheckBox, name).setChecked(value)
    elif choices := player.dialog.findChild(Choices, name):
        QTest.mouseClick(choices.buttons[value], LEFT)
    else:
        menu = player.dialog.findChild(QComboBox, name)
        menu.setCurrentIndex(menu.findData(value))
    player.push("Close")


@pytest.mark.parametrize(
    ("name", "value"), [("felt", "red"), ("back", "teal"), ("four_colour", True)]
)
def test_a_look_takes_effect_at_once_and_is_remembered(sit, name, value):
    player = sit("yukon", 1)
    before = player.view.grab().toImage()
    choose(player, name, value)
    after = player.view.grab().toImage()
    assert after != before
    player.window.close()
    assert sit().view.grab().toImage() == after


def test_a_felt_from_another_release_gives_the_default(sit):
    usual = sit("yukon", 1).view.grab().toImage()
    player = sit("yukon", 1, settings={"felt": "tartan", "back": "tartan"})
    assert player.view.grab().toImage() == usual


def test_the_clock_can_be_hidden(sit):
    player = sit("yukon", 1)
    choose(player, "show_clock", False)
    assert not player.window.scoreboard.time.isVisible()


def test_animation_can_be_turned_on_and_off(sit):
    player = sit("klondike", 1)
    player.play("s1")
    assert not player.view.table.animator.busy
    choose(player, "animation", "slow")
    player.play("s1")
    assert player.view.table.animator.busy
    player.check_view()


def test_the_size_and_full_screen_are_remembered(sit):
    player = sit("yukon", 1)
    player.window.resize(700, 500)
    player.window.close()
    assert player.window.preferences.now.window_size == (700, 500)
    player = sit()
    player.keys("F11")
    player.window.close()
    player = sit()
    assert player.window.isFullScreen()
    player.keys("F11")
    assert not player.window.isFullScreen()


def test_icons_follow_a_dark_theme(sit):
    def ink():
        image = player.commands["undo"].icon().pixmap(48).toImage()
        pixels = (image.pixelColor(x, y) for x in range(48) for y in range(48))
        return max(pixels, key=QColor.alpha).lightness()

    player = sit("yukon", 1)
    assert ink() < 80
    choose(player, "appearance", "dark")
    assert ink() > 180


def test_a_layout_is_remembered_for_each_game_and_the_default_serves_the_rest(sit):
    def side(player):
        geometry = player.view.table.geometry
        return "left" if geometry.slot("f1").x() < geometry.slot("t1").x() else "right"

    player = sit("yukon", 1, settings={"layout": "left"})
    choose(player, "layouts", "right")
    assert side(player) == "right"
    player.window.close()
    assert side(sit("russian")) == "left"
    player = sit("yukon")
    assert side(player) == "right"
    choose(player, "layouts", "")
    assert side(player) == "left"


def test_the_arrow_keys_choose_among_the_pictures(sit):
    player = sit("yukon", 1)
    player.keys("Ctrl+,")
    player.keys("Alt+L Right")
    assert player.window.preferences.now.felt == "blue"


@pytest.mark.parametrize("width", [1024, 700])
def test_every_toolbar_button_shows_in_a_narrow_window_too(sit, width):
    player = sit("klondike", 1)
    player.window.resize(width, 500)
    QTest.qWait(50)
    bar = player.window.findChild(QToolBar)
    assert all(bar.widgetForAction(action).isVisible() for action in bar.actions())
    hint, redo = (player.commands[name].priority().name for name in ("hint", "redo"))
    assert (hint, redo) == ("NormalPriority", "NormalPriority" if width == 1024 else "LowPriority")
