"""The table as a screen reader finds it, through Qt's accessibility interface."""

import subprocess
import sys

import pytest
from PySide6.QtGui import QAccessible

from solitaire_core.values.state import all_cards
from solitaire_core.values.words import card_name
from tests.gui.boards import nearly_won, yukon

NAME = QAccessible.Text.Name
BOARD = yukon(t1="KH", t2="<5D> QC 4D 9H 2S", t7="7S")


def children(node):
    return [node.child(index) for index in range(node.childCount())]


def names(node):
    """The names of a node and of all below it."""
    return [node.text(NAME), *(name for child in children(node) for name in names(child))]


def table_of(player):
    return QAccessible.queryAccessibleInterface(player.view)


@pytest.fixture
def heard(monkeypatch):
    """What Qt is given to pass on: announcements, and names that change or take the focus."""
    events = []

    def note(event):
        if event.type() == QAccessible.Event.Announcement:
            events.append(event.message())
        elif event.type() in (QAccessible.Event.Focus, QAccessible.Event.NameChanged):
            events.append(event.accessibleInterface().text(NAME))

    monkeypatch.setattr(QAccessible, "updateAccessibility", note)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    return events


def test_piles_and_cards_are_named_from_the_window_down(sit):
    player = sit("yukon", board=BOARD)
    found = names(QAccessible.queryAccessibleInterface(player.window))
    assert "queen of clubs, column 2, 3 cards on top" in found
    assert "two of spades, column 2" in found
    assert "column 2, 5 cards, 1 face down" in found
    assert "foundation 1, empty, takes any ace" in found


def test_the_cards_of_a_fanned_waste_are_listed_and_the_cursor_reaches_them(sit):
    player = sit("forty-thieves", 1)
    player.keys("D D D")
    first = card_name(player.state["w1"][0])
    assert f"{first}, the waste, 2 cards on top" in names(table_of(player))
    player.view.keyboard.put_cursor(player.spot("w1"))
    player.keys("Up Up")
    assert table_of(player).focusChild().text(NAME).startswith(first)


def test_hidden_cards_stay_hidden(sit):
    player = sit("yukon", 1)
    everything = " ".join(names(table_of(player)))
    for card in all_cards(player.state):
        assert (card_name(card.up()) in everything) == card.face_up
    assert everything.count("face-down card") == 21


def test_the_tree_is_consistent_and_each_card_is_found_where_it_lies(sit):
    table = table_of(sit("yukon", 1))
    for index, pile in enumerate(children(table)):
        assert (pile.parent(), table.indexOfChild(pile)) == (table, index)
        for at, card in enumerate(children(pile)):
            x, y = card.rect().center().toTuple()
            assert (card.parent(), pile.indexOfChild(card)) == (pile, at)
            assert table.childAt(x, y) is pile
            assert pile.childAt(x, y) is card


def test_names_follow_the_game_and_a_card_that_has_gone_is_invalid(sit):
    player = sit("yukon", board=BOARD)
    two = children(table_of(player).child(1))[-1]
    player.play("t2-t1/4")
    assert "queen of clubs, column 1, 3 cards on top" in names(table_of(player))
    assert not two.isValid()
    player.window.starter.switch("freecell")
    assert "free cell 4, empty" in names(table_of(player))


def test_a_screen_reader_is_told_of_names_that_change(sit, heard):
    player = sit("yukon", board=BOARD)
    names(table_of(player))
    player.play("t2-t1/4")
    assert {"five of diamonds, column 2", "column 1, 5 cards"} <= set(heard)
    assert "seven of spades, column 7" not in heard


def test_the_cursor_is_the_focus(sit, heard):
    player = sit("yukon", board=BOARD)
    player.keys("Right Right Up")
    assert heard[-1] == "nine of hearts, column 2, 1 card on top"
    assert table_of(player).focusChild().state().focused


def test_moves_refusals_and_hints_are_announced_in_words(sit, heard):
    player = sit("yukon", board=BOARD)
    player.drag("QC", "7S")
    player.ask("H")
    player.play("t2-t1/4")
    refusal, hint, move = (text for text in heard if text != "Looking for a hint…")
    assert refusal == "queen of clubs needs a red king"
    assert hint.startswith("Hint: queen of clubs onto king of hearts in column 1")
    assert move == "Queen of clubs onto king of hearts in column 1. Turned up: five of diamonds"


def test_a_screen_reader_can_press_a_card_and_the_stock(sit):
    player = sit("yukon", board=BOARD)
    queen = table_of(player).child(1).child(1).actionInterface()
    queen.doAction(*queen.actionNames())
    assert player.moves == ["t2-t1/4"]
    player = sit("klondike", 1)
    [stock] = [pile for pile in children(table_of(player)) if "stock" in pile.text(NAME)]
    stock.actionInterface().doAction("Press")
    assert player.moves == ["s1"]


def test_a_win_is_announced(sit, heard):
    player = sit("yukon", board=nearly_won())
    player.keys("F")
    assert "New game" in names(table_of(player))
    assert any(text.startswith("You won!") for text in heard)


def test_a_screen_reader_that_was_there_first_still_gets_the_cards():
    script = """
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QGraphicsView
from solitaire_core.storage.folder import data_folder
from solitaire_gui.window.first_game import LaunchOptions
from solitaire_gui.window.main_window import Window

QAccessible.isActive = lambda: True
name = QGraphicsView.setAccessibleName
QGraphicsView.setAccessibleName = lambda *a: (name(*a), QAccessible.queryAccessibleInterface(a[0]))
app = QApplication([])
window = Window(LaunchOptions("yukon", 1), data_folder())
print(QAccessible.queryAccessibleInterface(window.view).child(0).text(QAccessible.Text.Name))
window.close()
"""
    assert (
        subprocess.check_output([sys.executable, "-c", script], text=True) == "column 1, 1 card\n"
    )
