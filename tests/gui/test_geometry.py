"""The table's geometry, without a window."""

from functools import cache
from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from solitaire_core import Fan, Pile, State, new_game, pack
from solitaire_gui.table.geometry import Geometry, arranged
from solitaire_gui.table.spots import Spot, spots_in_sight
from tests.core.tables import BUILT_IN, rules_of, wander
from tests.support import board_file

# What a window of 1024x600 leaves for the table.
SMALL = QSizeF(1024, 490)
SIZES = [SMALL, QSizeF(480, 300), QSizeF(600, 1000), QSizeF(3840, 2000)]


def board(name):
    return new_game("yukon", board=board_file(name).read_text()).state


def steps(geometry, state, pile):
    return [over.top() - under.top() for under, over in pairwise(geometry.boxes(state, pile))]


@cache
def some_positions(variant):
    return list(wander(rules_of(variant), 1, 60))[::20]


@pytest.mark.parametrize("layout", ["automatic", "above", "left", "right"])
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("variant", sorted(set(BUILT_IN) - {"pyramid", "tripeaks", "mod3"}))
def test_piles_keep_apart_and_every_card_in_sight_can_be_picked(variant, size, layout):
    for state in some_positions(variant):
        geometry = arranged(state.piles, size, layout)
        areas = [geometry.area(state, pile.id) for pile in state.piles]
        assert not any(one.intersects(other) for one, other in combinations(areas, 2))
        for spot in (spot for pile in state.piles for spot in spots_in_sight(state, pile.id)):
            shown = geometry.exposed(state, spot)
            assert QRectF(QPointF(), size).contains(shown)
            assert geometry.spot_at(state, shown.center()) == spot


def side_of(geometry, pile):
    """Where a pile lies, seen from the columns."""
    slot, first = geometry.slot(pile), geometry.slot("t1")
    return "above" if slot.top() < first.top() else "left" if slot.x() < first.x() else "right"


@pytest.mark.parametrize(
    ("variant", "size", "layout", "sides"),
    [
        ("yukon", SMALL, "automatic", {"f1": "right"}),
        ("yukon", SMALL, "left", {"f1": "left"}),
        ("yukon", SMALL, "above", {"f1": "above"}),
        ("yukon", QSizeF(600, 1000), "automatic", {"f1": "above"}),
        ("klondike", SMALL, "automatic", {"s1": "left", "w1": "left", "f4": "right"}),
        ("freecell", SMALL, "right", {"c1": "right", "f1": "right"}),
    ],
)
def test_upper_piles_go_beside_the_columns_as_the_setting_says(variant, size, layout, sides):
    geometry = arranged(rules_of(variant).empty.piles, size, layout)
    assert {pile: side_of(geometry, pile) for pile in sides} == sides


def test_a_shape_such_as_a_pyramid_stays_as_it_is():
    piles = rules_of("pyramid").empty.piles
    assert not arranged(piles, SMALL, "left").is_beside


def test_a_column_of_28_leaves_every_face_up_card_a_readable_strip():
    state = board("column-of-28")
    geometry = Geometry(state.piles, SMALL)
    spots = [spot for spot in spots_in_sight(state, "t7") if spot.card(state).face_up]
    assert len(spots) == 22
    assert min(geometry.exposed(state, spot).height() for spot in spots) >= 14


def test_in_a_column_of_52_every_face_up_card_has_pixels_of_its_own():
    state = board("column-of-52")
    geometry = Geometry(state.piles, SMALL)
    x = geometry.slot("t7").center().x()
    reached = {geometry.spot_at(state, QPointF(x, y)) for y in range(0, 490, 4)}
    assert reached >= {Spot("t7", i) for i, card in enumerate(state["t7"]) if card.face_up}


def test_face_down_cards_are_squeezed_first():
    empty, cards = rules_of("yukon").empty, pack()
    geometry = Geometry(empty.piles, SMALL)
    short, long = (
        steps(geometry, empty.put("t1", [c.down() for c in cards[:6]] + cards[6:top]), "t1")
        for top in (10, 16)
    )
    assert long[0] < short[0]
    assert long[-1] == pytest.approx(short[-1])


def test_draw_three_fans_only_the_top_three():
    game = new_game("klondike", deal=1, options={"draw": 3})
    game.play("s1")
    state = game.play("s1").after
    lefts = [box.left() for box in Geometry(state.piles, SMALL).boxes(state, "w1")]
    assert lefts[0] == lefts[3] < lefts[4] < lefts[5]


def test_a_fan_stops_short_of_the_pile_below_it():
    piles = [Pile("t1", 0, 0, fan=Fan.DOWN), Pile("w1", 0, 2)]
    state, geometry = State(piles).put("t1", pack()), Geometry(piles, SMALL)
    assert geometry.area(state, "t1").bottom() < geometry.slot("w1").top()


def test_a_covering_pile_is_picked_before_the_one_that_it_covers():
    state = rules_of("pyramid").deal(1)
    geometry = Geometry(state.piles, SMALL)
    shared = geometry.slot("t1").intersected(geometry.slot("t2"))
    assert geometry.spot_at(state, shared.center()) == Spot("t2", 0)
