"""Playing by keys alone."""

import pytest

from solitaire_core.formats.actions import parse_action
from solitaire_gui.table.marks import Mark
from solitaire_gui.table.spots import lifted_spot, spots_in_sight
from tests.core.tables import FIRST_SIX, position, rules_of
from tests.gui.boards import winning_line, yukon


def type_move(player, move):
    """A move by digits. The foundation that an ace takes is the window's choice."""
    source = move.source[1:]
    player.keys(f"{source} {source if move.target[0] == 'f' else move.target[1:]}")
    if player.marked(Mark.CHOICE):
        while player.view.keyboard.cursor != lifted_spot(player.state, move):
            player.keys("Down")
        player.keys("Space")


def test_a_game_is_won_by_keys_alone(sit):
    player, line = sit("yukon", 1), winning_line(1)
    for move in line:
        type_move(player, parse_action(move))
    assert len(player.moves) == len(line)
    assert player.banner == "You won!"


def test_when_several_groups_fit_they_are_marked_and_one_is_chosen(sit):
    player = sit("yukon", board=yukon(t1="QC 4D QS 9H", t2="KH", t7="7S"))
    player.keys("1 2")
    assert (player.moves, player.marked(Mark.CHOICE)) == ([], ["QC", "QS"])
    player.keys("Down")
    assert player.marked(Mark.CURSOR) == ["QS"]
    player.keys("Up Up Space")
    assert player.moves == ["t1-t2/2"]


def test_zero_is_column_ten(sit):
    player = sit("spider", board=position(rules_of("spider"), "s1", t10="4S", t1="5S"))
    player.keys("0 1")
    assert player.moves == ["t10-t1"]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("1 7", "Nothing in column 1 can go to column 7"),
        ("1 1", "Q♣ cannot go to a foundation"),
        ("2", "Column 2 is empty"),
        ("9", "There is no column 9"),
        ("D", "This game has no stock"),
    ],
)
def test_keys_that_can_do_nothing_say_why(sit, keys, reason):
    player = sit("yukon", board=yukon(t1="QC", t7="7S"))
    player.keys(keys)
    assert (player.moves, player.status) == ([], reason)


def test_space_picks_up_and_puts_down_and_escape_lets_go(sit):
    player = sit("yukon", board=yukon(t1="QC 4D", t2="KH", t7="7S"))
    player.keys("Right Up Space")
    assert (player.marked(Mark.HELD), player.marked(Mark.TARGET)) == (["QC"], ["KH"])
    player.keys("Esc")
    assert (player.marked(Mark.HELD), player.marked(Mark.CURSOR)) == ([], ["QC"])
    player.keys("Space Right Space")
    assert player.moves == ["t1-t2/2"]


def test_keys_reach_a_stock_and_a_cell(sit):
    player = sit("klondike", 1)
    player.keys("Right Up Space D")
    assert player.moves == ["s1", "s1"]
    player = sit("freecell", 1, settings={"layout": "left"})
    player.keys("1 Left Left Left Left Left Up Up Up Space")
    assert player.moves == ["t1-c1"]
    player = sit("freecell", 2, settings={"layout": "above"})
    player.keys("1 Up Up Up Up Up Up Up Space")
    assert player.moves == ["t1-c1"]


def test_enter_sends_a_card_to_its_best_spot(sit):
    player = sit("yukon", board=yukon(t1="AS", t7="7S"))
    player.keys("Right Return")
    assert player.moves == ["t1-f1"]
    player = sit("yukon", board=yukon(t1="QC 4D", t2="KH", t3="KD", t7="7S"))
    player.keys("Right Up Return Return")
    assert (player.moves, player.marked(Mark.CURSOR)) == (["t1-t2/2", "t2-t3/2"], ["QC"])


@pytest.mark.parametrize("variant", [*FIRST_SIX, "pyramid", "grandfathers-clock", "gaps"])
def test_the_arrows_reach_every_pile_and_every_face_up_card(sit, variant):
    player = sit(variant, 1)
    state, keyboard, reached = player.state, player.view.keyboard, set()
    for _ in state.piles:
        player.keys("Right")
        top = keyboard.cursor
        while keyboard.cursor.pile == top.pile and keyboard.cursor not in reached:
            reached.add(keyboard.cursor)
            player.keys("Up")
        keyboard.put_cursor(top)
    spots = [spot for pile in state.piles for spot in spots_in_sight(state, pile.id)]
    assert {spot.pile for spot in reached} == {pile.id for pile in state.piles}
    assert reached >= {spot for spot in spots if spot.card(state).face_up}


def test_help_lists_every_shortcut_and_none_is_bound_twice(sit):
    player = sit("yukon", 1)
    actions = [action for action in player.window.actions() if action.shortcuts()]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    player.keys("Ctrl+/")
    page = player.page_text()
    assert all(f"\n{action.shortcut().toString()}\n" in page for action in actions)
