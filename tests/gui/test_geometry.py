"""The table's geometry, without a window."""

from functools import cache
from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPointF, QRectF, QSizeF

from solitaire_core import DrawToWaste, Fan, Kind, Pile, State, hookimpl, new_game, pack
from solitaire_core.design.source import designed_rules
from solitaire_gui.table.arrangement import arranged
from solitaire_gui.table.needs import Needs, needs_of
from solitaire_gui.table.spots import Spot, spots_in_sight
from solitaire_variants.canfield import Canfield
from solitaire_variants.forty_thieves import FortyThieves
from tests.core.design.by_lot import sound_design
from tests.core.tables import BUILT_IN, rules_of, wander
from tests.support import board_file

# What a window of 1024x600 leaves for the table.
SMALL = QSizeF(1024, 490)
LARGE = QSizeF(1920, 960)
SIZES = [SMALL, QSizeF(480, 300), QSizeF(600, 1000), QSizeF(3840, 2000)]


def board(name):
    return new_game("yukon", board=board_file(name).read_text()).state


@cache
def needs(rules):
    return needs_of(rules)


def laid_out(variant, size=SMALL, layout="automatic", **options):
    rules = rules_of(variant, **options)
    return arranged(rules.empty.piles, needs(rules), size, layout)


def steps(geometry, state, pile):
    return [over.top() - under.top() for under, over in pairwise(geometry.boxes(state, pile))]


@cache
def some_positions(variant):
    return list(wander(rules_of(variant), 1, 60))[::20]


@pytest.mark.parametrize("layout", ["automatic", "above", "left", "right"])
@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("variant", sorted(set(BUILT_IN) - {"pyramid", "tripeaks", "mod3"}))
def test_piles_keep_apart_and_every_card_in_sight_can_be_picked(variant, size, layout):
    check_apart(laid_out(variant, size, layout), some_positions(variant), size)


@pytest.mark.parametrize("seed", range(20))
def test_so_they_do_in_a_designed_game(seed):
    rules = designed_rules(sound_design(seed))
    states = list(wander(rules, 1, 21))[::20]
    for layout in ("above", "left"):
        check_apart(arranged(rules.empty.piles, needs(rules), SMALL, layout), states, SMALL)


def check_apart(geometry, states, size):
    is_heaped = geometry.is_beside and geometry.needs.whole_runs
    piles = [p for p in geometry.piles if not (is_heaped and p.kind is Kind.FOUNDATION)]
    assert len({pile.x for pile in geometry.piles if pile not in piles}) <= 1
    for state in states:
        areas = [geometry.area(state, pile.id) for pile in piles]
        assert not any(one.intersects(other) for one, other in combinations(areas, 2))
        for spot in (spot for pile in piles for spot in spots_in_sight(state, pile)):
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
        ("yukon", LARGE, "automatic", {"f1": "above"}),
        ("klondike", SMALL, "automatic", {"s1": "above", "w1": "above", "f4": "above"}),
        ("klondike", QSizeF(800, 350), "automatic", {"s1": "left", "w1": "left", "f4": "right"}),
        ("canfield", SMALL, "automatic", {"s1": "above", "f1": "above"}),
        ("golf", SMALL, "automatic", {"s1": "above", "f1": "above"}),
        ("freecell", SMALL, "automatic", {"c1": "above", "f1": "above"}),
        ("forty-and-eight", SMALL, "automatic", {"w1": "above", "f1": "above"}),
        ("spider", LARGE, "automatic", {"s1": "left", "f8": "left"}),
        ("spider", LARGE, "above", {"s1": "above", "f8": "above"}),
        ("freecell", SMALL, "right", {"c1": "right", "f1": "right"}),
    ],
)
def test_upper_piles_go_beside_the_columns_as_the_setting_says(variant, size, layout, sides):
    geometry = laid_out(variant, size, layout)
    assert {pile: side_of(geometry, pile) for pile in sides} == sides


def test_a_shape_such_as_a_pyramid_stays_as_it_is():
    assert not laid_out("pyramid", SMALL, "left").is_beside


@pytest.mark.parametrize("variant", ["yukon", "double-yukon", "spider", "freecell"])
def test_piles_that_move_aside_stand_apart_from_the_columns(variant):
    geometry = laid_out(variant, SMALL, "left")
    aside = max(geometry.slot(p.id).right() for p in geometry.piles if p.kind is not Kind.TABLEAU)
    first, second = geometry.slot("t1"), geometry.slot("t2")
    assert first.left() - aside > second.left() - first.right() + first.width() / 3


@pytest.mark.parametrize("variant", ["spider", "spiderette", "simple-simon", "scorpion"])
def test_finished_runs_leave_the_columns_the_whole_height(variant):
    geometry, empty, cards = laid_out(variant), rules_of(variant).empty, pack()
    assert geometry.card_size.width() >= 78
    state = empty.put("t1", [card.down() for card in cards[:5]] + cards[5:27])
    assert geometry.area(state, "t1").bottom() <= SMALL.height()
    assert steps(geometry, state, "t1")[-1] >= 15
    runs = [geometry.slot(pile.id) for pile in empty.of_kind(Kind.FOUNDATION)]
    others = [geometry.slot(p.id) for p in empty.piles if p.kind is not Kind.FOUNDATION]
    assert len({run.x() for run in runs}) == 1
    assert all(QRectF(QPointF(), SMALL).contains(run) for run in runs)
    assert not any(run.intersects(other) for run in runs for other in others)


class OnePass(Canfield):
    """Its waste is squared, and next to the foundations."""

    def parts(self):
        return [DrawToWaste(redeals=0)]

    @hookimpl
    def piles(self):
        return [Pile("w1", 2, 0), *(pile for pile in super().piles() if pile.id != "w1")]


class Crowded(FortyThieves):
    @hookimpl
    def piles(self):
        return [*super().piles(), Pile("c1", 10, 0, capacity=1), Pile("c2", 10, 1, capacity=1)]


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)
@pytest.mark.parametrize(
    ("variant", "options", "waste", "cards"),
    [
        ("forty-thieves", {}, "w1", 50),
        ("forty-and-eight", {}, "w1", 50),
        ("golf", {}, "f1", 45),
        ("tripeaks", {}, "f1", 45),
        ("australian", {}, "w1", 24),
        ("klondike", {"redeals": 0}, "w1", 24),
        ("klondike", {"redeals": 0, "draw": 3}, "w1", 24),
        ("pyramid", {"redeals": 0}, "w1", 14),
        (OnePass, {}, "w1", 24),
        (Crowded, {}, "w1", 50),
    ],
)
def test_every_card_of_a_waste_with_no_redeal_can_be_seen(variant, options, waste, cards, size):
    geometry = laid_out(variant, size, **options)
    state = rules_of(variant, **options).deal(1).put(waste, pack()[:cards])
    for index in range(cards):
        shown = geometry.exposed(state, spot := Spot(waste, index))
        assert min(shown.width(), shown.height()) >= 13
        assert geometry.spot_at(state, shown.center()) == spot
    area = geometry.area(state, waste)
    assert not any(area.intersects(geometry.slot(p.id)) for p in state.piles if p.id != waste)


@pytest.mark.parametrize("variant", ["klondike", "pyramid"])
def test_a_waste_that_comes_round_again_stays_squared(variant):
    state, geometry = rules_of(variant).deal(1).put("w1", pack()[:9]), laid_out(variant)
    assert geometry.area(state, "w1") == geometry.slot("w1")


def test_a_column_of_28_leaves_every_face_up_card_a_readable_strip():
    state = board("column-of-28")
    geometry = laid_out("yukon", SMALL, "above")
    spots = [spot for spot in spots_in_sight(state, "t7") if spot.card(state).face_up]
    assert len(spots) == 22
    assert min(geometry.exposed(state, spot).height() for spot in spots) >= 14


def test_in_a_column_of_52_every_face_up_card_has_pixels_of_its_own():
    state = board("column-of-52")
    geometry = laid_out("yukon", SMALL, "above")
    x = geometry.slot("t7").center().x()
    reached = {geometry.spot_at(state, QPointF(x, y)) for y in range(0, 490, 4)}
    assert reached >= {Spot("t7", i) for i, card in enumerate(state["t7"]) if card.face_up}


def test_face_down_cards_are_squeezed_first():
    empty, cards = rules_of("yukon").empty, pack()
    geometry = laid_out("yukon", SMALL, "above")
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
    lefts = [box.left() for box in laid_out("klondike", draw=3).boxes(state, "w1")]
    assert lefts[0] == lefts[3] < lefts[4] < lefts[5]


def test_a_fan_stops_short_of_the_pile_below_it():
    piles = [Pile("t1", 0, 0, fan=Fan.DOWN), Pile("w1", 0, 2)]
    state, geometry = State(piles).put("t1", pack()), arranged(piles, Needs(), SMALL, "above")
    assert geometry.area(state, "t1").bottom() < geometry.slot("w1").top()


def test_a_covering_pile_is_picked_before_the_one_that_it_covers():
    state = rules_of("pyramid").deal(1)
    geometry = laid_out("pyramid")
    shared = geometry.slot("t1").intersected(geometry.slot("t2"))
    assert geometry.spot_at(state, shared.center()) == Spot("t2", 0)
