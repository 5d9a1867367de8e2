"""Taps that choose a partner, fill a gap or send a card home, by mouse, key and screen reader."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from solitaire_gui.table import taps
from solitaire_gui.table.marks import Mark
from tests.core.tables import home, position, rules_of
from tests.gui.boards import yukon
from tests.gui.player import LEFT
from tests.support import DATA

# 5♣ has two partners, and 4♠ one.
PYRAMID = position(rules_of("pyramid"), "s1", t22="5C", t24="8D", t25="4S", t26="8H", t28="9H")


class Clock:
    seconds = 0


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Time stands still between taps, unless a test moves it on."""
    clock = Clock()
    monkeypatch.setattr(taps, "monotonic", lambda: clock.seconds)
    return clock


@pytest.fixture(params=["mouse", "screen reader"])
def tap(request):
    def by_mouse(player, where):
        player.tap(where)

    def by_press(player, where):
        player.view.press_on(player.spot(where))

    return by_mouse if request.param == "mouse" else by_press


def resume(sit, name):
    """A player at a stored game, and a function that gives the moves made since."""
    player = sit(file=DATA / "games" / f"{name}.json")
    played = len(player.moves)
    return player, lambda: player.moves[played:]


def click_twice(player, point, ms):
    for event, delay in zip([QTest.mousePress, QTest.mouseRelease] * 2, (1, 1, ms, 1), strict=True):
        event(player.window.windowHandle(), LEFT, pos=point, delay=delay)


def test_a_card_with_several_partners_is_selected_and_a_second_tap_chooses(sit, tap):
    player = sit("pyramid", board=PYRAMID)
    tap(player, "5C")
    assert (player.marked(Mark.HELD), player.marked(Mark.TARGET)) == (["5C"], ["8D", "8H"])
    assert (player.moves, player.status) == ([], "Choose 8♦ or 8♥ to pair with 5♣")
    tap(player, "8H")
    assert player.moves == ["t22-t26"]
    assert player.marked(Mark.HELD) == player.marked(Mark.TARGET) == []


def test_the_arrows_go_round_the_partners_and_enter_chooses(sit):
    player = sit("pyramid", board=PYRAMID)
    player.keys("Right Return")
    visited = []
    for _ in range(3):
        player.keys("Right")
        visited += player.marked(Mark.CURSOR)
    player.keys("Left Return")
    assert (visited, player.moves) == (["8D", "8H", "8D"], ["t22-t26"])


@pytest.mark.parametrize("way", ["the card again", "the felt", "an unmarked place", "Esc"])
def test_a_selection_can_be_given_up(sit, way):
    player = sit("pyramid", board=PYRAMID)
    player.tap("5C")
    felt = player.view.mapTo(player.window, QPoint(2, 200))
    places = {"the card again": "5C", "the felt": felt, "an unmarked place": "t1"}
    player.keys(way) if way == "Esc" else player.tap(places[way])
    assert (player.moves, player.status, player.marked(Mark.HELD)) == ([], "", [])


def test_a_tap_on_a_card_that_is_no_partner_selects_it_and_removes_nothing(sit, tap):
    player = sit("pyramid", board=PYRAMID)
    tap(player, "5C")
    tap(player, "4S")
    assert (player.moves, player.status) == ([], "Choose 9♥ to pair with 4♠")


def test_a_double_click_selects_once_and_a_drag_needs_no_choice(sit):
    player = sit("pyramid", board=PYRAMID)
    player.double_click("5C")
    assert player.marked(Mark.HELD) == ["5C"]
    player.play("t25-t28")


@pytest.mark.parametrize("card", ["5C", "8H"])
def test_a_hint_on_the_table_has_chosen_the_partner(sit, card):
    player = sit("pyramid", board=PYRAMID)
    [move] = player.session.moves_between("t22", "t26")
    player.view.point_out(Mark.HINT, move)
    player.tap(card)
    assert player.moves == ["t22-t26"]


def test_the_habitual_tap_on_the_only_partner_removes_no_second_pair(sit, tap):
    player, moves = resume(sit, "pyramid-two-pairs")
    tap(player, "2D")
    tap(player, "w1")
    assert (moves(), player.status) == (["t2-w1"], "")
    tap(player, "w1")
    assert moves() == ["t2-w1", "w1-t1"]


def test_a_later_tap_on_that_place_is_a_tap_of_its_own(sit, clock):
    player, moves = resume(sit, "pyramid-two-pairs")
    player.tap("2D")
    clock.seconds += 3
    player.tap("w1")
    assert moves() == ["t2-w1", "w1-t1"]


def test_the_habitual_tap_spares_another_pile_that_lay_under_the_partner(sit):
    piles = {"t16": "6C", "t22": "4S", "t25": "9H", "t28": "7D"}
    player = sit("pyramid", board=position(rules_of("pyramid"), "s1", **piles))
    on_both = player.point("4S") + QPoint(15, 0)
    player.tap("9H")
    player.tap(on_both)
    assert player.moves == ["t25-t22"]
    player.tap(on_both)
    assert player.moves == ["t25-t22", "t16-t28"]


def test_a_slow_double_click_removes_one_pair(sit):
    player, moves = resume(sit, "pyramid-two-pairs")
    click_twice(player, player.point("w1"), 300)
    assert moves() == ["w1-t2"]


def test_a_tap_on_a_gap_fetches_the_only_card_that_fits(sit, tap):
    player, moves = resume(sit, "gaps-tap-the-gap")
    tap(player, "t13")
    assert moves() == []
    assert player.status.startswith("There is no card to bring here. A card needs a gap just after")
    tap(player, "t12")
    assert moves() == ["t15-t12"]


@pytest.mark.parametrize(("where", "move"), [("t17", "t20-t17"), ("t15", "t15-t12")])
def test_a_slow_double_click_fills_one_gap(sit, where, move):
    player, moves = resume(sit, "gaps-tap-the-gap")
    click_twice(player, player.point(where), 300)
    assert (moves(), player.status) == ([move], "")


def test_where_several_cards_fit_a_gap_a_second_tap_chooses(sit, tap):
    player = sit("yukon", board=yukon(t1="4D KS 9H", t2="5D KH", t3="KC", t7="7S"))
    tap(player, "t5")
    assert (player.status, player.marked(Mark.CHOICE)) == (
        "Choose K♠ or K♥ to move here",
        ["KS", "KH"],
    )
    tap(player, "KS")
    assert player.moves == ["t1-t5/2"]


def test_a_tap_finds_the_gap_under_an_empty_pile_in_the_same_place(sit):
    player = sit("mod3", 2)
    player.play("r15-f11")
    player.tap("f15")
    assert player.moves == ["r15-f11", "r20-f15"]


@pytest.mark.parametrize("ms", [80, 350])
def test_a_double_click_sends_a_card_home_that_a_tap_would_not(sit, ms):
    player, moves = resume(sit, "freecell-double-click")
    before = player.state
    click_twice(player, player.point("4C") + QPoint(0, 80), ms)
    assert moves() == ["t1-f1"]
    player.check_view()
    player.keys("Ctrl+Z")
    assert player.state == before
    player.tap("4C")
    assert moves() == ["t1-t5"]


def test_a_double_click_is_saved_without_its_first_move(sit):
    state = yukon(t1="<9D> 5S", t2="6H", t7="7S", f1=home("S", "4"))
    player = sit("yukon", board=state, modifiers=["no-peeking"])
    player.double_click("5S")
    player.keys("Ctrl+Z")
    assert player.moves == ["t1-f1"]
    player.window.close()
    assert sit().moves == ["t1-f1"]


def test_a_double_click_on_a_stuck_card_leaves_the_last_tap_alone(sit):
    player, moves = resume(sit, "freecell-double-click")
    player.tap("4C")
    player.double_click("KD")
    assert moves() == ["t1-t5"]


@pytest.mark.parametrize(("seconds", "played"), [(0.2, ["t1-f1"]), (1, ["t1-t5", "t5-f1"])])
def test_enter_twice_in_quick_succession_is_a_double_click(sit, clock, seconds, played):
    player, moves = resume(sit, "freecell-double-click")
    player.keys("Right Return")
    clock.seconds += seconds
    player.keys("Return")
    assert (moves(), player.marked(Mark.CURSOR)) == (played, ["4C"])
