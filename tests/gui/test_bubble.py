"""Hints' reasons, refusals and verdicts on the table."""

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtWidgets import QLabel

from solitaire_core import new_game
from solitaire_gui.look import Tone
from solitaire_gui.play.messages import Remark
from solitaire_gui.table.free_room import card_boxes, distance
from solitaire_gui.table.marks import Mark
from tests.gui.boards import yukon


def status_line(player):
    return [label.text() for label in player.window.status.findChildren(QLabel)]


def hides(player, boxes):
    bubble = player.window.bubble
    assert bubble.isVisible()
    assert QRectF(player.view.rect()).contains(bubble.body)
    return any(map(bubble.body.intersects, boxes))


def test_a_refusal_shows_under_its_card_and_lets_a_click_through(sit):
    player = sit("yukon", 1)
    player.tap("AS")
    bubble, column = player.window.bubble, player.view.table.geometry.area(player.state, "t4")
    assert bubble.remark.text == player.status == "A♠ has nowhere to go"
    assert player.status not in status_line(player)
    assert not hides(player, card_boxes(player.view.table))
    assert distance(bubble.body, column) < 20
    assert player.view.childAt(bubble.geometry().center()) is not bubble
    player.play("t2-t4")
    assert not bubble.isVisible()


def test_a_hint_gives_way_to_a_drag_and_its_words_move_to_the_status_line(sit):
    player = sit("yukon", 1)
    words = player.ask("H")
    assert words.startswith(player.window.bubble.remark.heading)
    player.press("7S")
    player.move_to(player.point("7S") + QPoint(40, 40))
    assert not player.window.bubble.isVisible()
    assert words in status_line(player)


def test_a_verdict_shows_on_the_table(sit):
    player = sit("yukon", board=yukon(t1="QC", t2="KH", t7="7S"), settings={"fair_play": False})
    player.ask("Ctrl+K")
    remark = player.window.bubble.remark
    assert (remark.heading, remark.tone) == ("This deal never could be won", Tone.BAD)
    assert not hides(player, card_boxes(player.view.table))


@pytest.mark.parametrize(
    ("variant", "has_room"),
    [("klondike", True), ("spider", True), ("pyramid", True), ("gaps", False), ("mod3", False)],
)
def test_no_hint_hides_its_cards_nor_any_other_where_there_is_room(sit, variant, has_room):
    player, game = sit(variant, 1), new_game(variant, deal=1)
    for _ in range(12):
        hint = game.hint(quick=True)
        player.view.point_out(Mark.HINT, hint.action)
        player.window.messages.remark(Remark("hint", Tone.CAUTION, "Hint: a move", hint.reason))
        table = player.view.table
        marked = [table.geometry.box(player.state, s) for s in player.view.marks.spots(Mark.HINT)]
        assert not hides(player, marked + card_boxes(table) * has_room)
        game.play(hint.action)
        player.session.play(hint.action)


def test_the_bubble_follows_its_card_when_the_window_grows(sit):
    player = sit("yukon", 1)
    player.tap("AS")
    player.window.resize(1600, 1000)
    player.wait(lambda: player.view.width() == 1600)
    column = player.view.table.geometry.area(player.state, "t4")
    assert not hides(player, card_boxes(player.view.table))
    assert distance(player.window.bubble.body, column) < 30
