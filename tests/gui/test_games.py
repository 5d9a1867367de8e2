"""Every later game in the window, and what the table shows for them."""

import pytest
from PySide6.QtWidgets import QGraphicsPixmapItem

from solitaire_core import Click
from solitaire_core.formats.actions import parse_action
from solitaire_gui.table.spots import Spot, lifted_spot, top_spot
from tests.core.tables import LATER, position, rules_of, run
from tests.support import read_table

WINS = {row["variant"]: row for row in read_table("wins.tsv")}


def by_keys(player, action):
    """Walk the cursor to the card, pick it up, walk to the pile and put it down."""
    is_click = isinstance(action, Click)
    keyboard, state = player.view.keyboard, player.state
    stops = [top_spot(state, action.pile)] if is_click else [lifted_spot(state, action)]
    for stop in stops + ([] if is_click else [top_spot(state, action.target)]):
        for _ in range(len(state.piles) + len(state[stop.pile]) + 1):
            if keyboard.cursor != stop:
                is_there = keyboard.cursor and keyboard.cursor.pile == stop.pile
                player.keys("Up" if is_there else "Right")
        player.keys("Space")


@pytest.mark.parametrize("variant", LATER)
def test_a_game_is_played_by_drag_keys_and_taps(sit, variant):
    player = sit(variant, int(WINS[variant]["deal"]))
    actions = list(map(parse_action, WINS[variant]["moves"].split()))[:3]
    for number, action in enumerate(actions):
        player.play(action) if number % 4 else by_keys(player, action)
    assert player.moves == list(map(str, actions))
    player.keys("Ctrl+R")
    first = actions[0]
    player.tap(first.pile if isinstance(first, Click) else lifted_spot(player.state, first))
    if variant == "pyramid":
        # The card has several partners.
        player.tap(first.target)
    assert len(player.moves) == 1
    player.check_view()
    assert player.notices == []


def shows(player, text, is_raised=False):
    table = player.view.table
    wanted = table.images.label(text, is_raised).cacheKey()
    items = (item for item in table.items() if isinstance(item, QGraphicsPixmapItem))
    return any(item.pixmap().cacheKey() == wanted for item in items)


@pytest.mark.parametrize(
    ("variant", "before", "after", "is_raised"),
    [("spider", "5 deals", "4 deals", True), ("gaps", "2 redeals", "1 redeal", False)],
)
def test_deals_and_redeals_that_are_left_are_shown(sit, variant, before, after, is_raised):
    player = sit(variant, 1)
    assert shows(player, before, is_raised)
    player.tap("s1")
    assert (shows(player, before, is_raised), shows(player, after, is_raised)) == (False, True)


def test_in_calculation_d_and_a_digit_place_the_stocks_card(sit):
    player = sit("calculation", 1)
    assert shows(player, "needs 8")
    player.keys("D 3")
    assert player.moves == ["s1-t3"]


def test_the_cursor_passes_over_the_cleared_places_of_a_pyramid(sit):
    player, reached = sit("pyramid", 1), set()
    player.play("t22-t28")
    for _ in player.state.piles:
        player.keys("Right")
        reached.add(player.view.keyboard.cursor.pile)
    assert {pile.id for pile in player.state.piles} - reached == {"t22", "t28"}


@pytest.mark.parametrize(
    ("setting", "bright"), [("none", "KS 9C 6S 5H 7D"), ("fixed", "6S 5H 7D"), ("idle", "6S")]
)
def test_cards_that_cannot_move_can_be_dimmed(sit, setting, bright):
    board = position(rules_of("klondike"), "s1", t1="KS 9C 6S 5H", t2="7D")
    player = sit("klondike", board=board, settings={"dim": setting})
    items = [item for id in ("t1", "t2") for item in player.view.table.stacks[id]]
    assert " ".join(str(item.card) for item in items if not item.is_dim) == bright


@pytest.mark.parametrize(("pile", "side"), [("t1", -1), ("t5", 1)])
def test_every_card_of_a_long_sideways_fan_shows_its_rank_and_suit(sit, pile, side):
    player = sit("beleaguered-castle", 1)
    state = position(player.session.rules, "t8", **{pile: run("S", "KQJT98765432") + " 2C 3C 4C"})
    geometry = player.view.table.geometry
    for index in range(14):
        shown = geometry.exposed(state, spot := Spot(pile, index))
        assert side * geometry.edge(state, spot) >= 24
        assert shown.width() >= 20
        assert geometry.spot_at(state, shown.center()) == spot


def test_statistics_show_the_best_score_and_a_stakes_running_total(sit):
    player = sit("klondike", 3, options={"scoring": "vegas"})
    for actions in (["t6-f1", "t6-f2"], ["t6-f1"]):
        player.rush(*actions)
        player.window.starter.deal(3)
        player.push("Replace it")
    player.keys("Ctrl+T")
    figures = player.dialog.figures
    assert (figures["Best score"].text, figures["Running total"].text) == ("-42", "-89")
    player.keys("Esc")
    for variant, shown in [("spider", [True, False]), ("yukon", [False, False])]:
        player.window.starter.switch(variant)
        player.keys("Ctrl+T")
        figures = player.dialog.figures
        assert [figures[name].isVisible() for name in ("Best score", "Running total")] == shown
        player.keys("Esc")
