import ast
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from solitaire_core import Click, InputError, Kind, Move, load_plugins, new_game, pack
from solitaire_core.analysis.analyst import Analyst
from solitaire_core.analysis.odds import HINTED_DEALS, SOLVED_DEALS, FollowHints, Odds, SolveDeal
from solitaire_core.design.choices import Design, Direction, Goal, Groups, Match, Spaces, Stock
from solitaire_core.design.columns import Columns
from solitaire_core.design.reading import design_of
from solitaire_core.design.source import designed_rules, file_name, game_id, plugin_source
from solitaire_core.design.wording import rules_in_words
from solitaire_core.rules.registry import Registry
from solitaire_core.solver.results import Verdict
from tests.core.cli.running import run
from tests.core.design.by_lot import sound_design

STARTS = (
    "alaska australian bakers-game double-yukon easthaven eight-off forty-and-eight forty-thieves "
    "freecell gypsy klondike russian scorpion seahaven simple-simon spider spiderette yukon"
)


def start(id, **options):
    return design_of(Registry().rules(id, options))


def written(design, folder):
    (file := folder / file_name(design)).write_text(plugin_source(design), encoding="utf-8")
    return file


def playout(rules, count):
    lot, state, seen = Random(0), rules.deal(77), []
    while len(seen) < count and (legal := rules.legal_moves(state)):
        seen.append((state, legal))
        state = rules.after(state, lot.choice(legal))
    return seen, state


def test_the_games_to_start_from():
    registry = Registry()
    found = [each.id for each in registry.variants() if design_of(registry.rules(each))]
    assert sorted(found) == STARTS.split()


@pytest.mark.parametrize(
    ("id", "options"),
    [
        *((id, {}) for id in STARTS.split()),
        ("klondike", {"draw": 3, "redeals": 2}),
        ("freecell", {"cells": 2}),
        ("spider", {"suits": 2, "deal_on_spaces": True}),
    ],
)
def test_an_unchanged_design_plays_as_its_game(id, options):
    rules, designed = Registry().rules(id, options), designed_rules(start(id, **options))
    assert playout(designed, 60) == playout(rules, 60)


def test_a_game_with_a_rule_that_no_design_has_is_no_start(tmp_path):
    source = plugin_source(start("yukon")).replace("sol.KING if", "sol.KING - pile.number // 7 if")
    (file := tmp_path / "odd.py").write_text(source)
    assert design_of(Registry().rules(load_plugins(file)[0])) is None


@pytest.mark.parametrize("seed", range(12))
def test_a_design_drawn_by_lot_passes_check(seed, tmp_path):
    design = sound_design(seed)
    result = run("check", game_id(design), "--plugin", written(design, tmp_path), "--games", 2)
    assert (result.status, result.err) == (0, ""), result.out
    assert "Search: compiled" in result.out


def fits(design, card, onto):
    steps = {Direction.DOWN: [-1], Direction.UP: [1], Direction.BOTH: [-1, 1]}[design.direction]
    ranks = [(onto.rank + step - 1) % 13 + 1 if design.wrap else onto.rank + step for step in steps]
    return card.rank in ranks and {
        Match.OTHER_COLOUR: card.is_red != onto.is_red,
        Match.SAME_COLOUR: card.is_red == onto.is_red,
        Match.SAME_SUIT: card.suit == onto.suit,
        Match.OTHER_SUIT: card.suit != onto.suit,
        Match.ANY_SUIT: True,
    }.get(design.match)


def rides(design, card, onto):
    if design.groups in (Groups.NONE, Groups.ANY):
        return design.groups is Groups.ANY
    return fits(design, card, onto) and (
        card.suit == onto.suit or design.groups != Groups.SUIT_RUNS
    )


@pytest.mark.parametrize("seed", range(100, 140))
def test_a_design_drawn_by_lot_has_the_rules_that_were_chosen(seed):
    design = sound_design(seed)
    rules, lines = designed_rules(design), plugin_source(design).splitlines()
    state, answers = rules.deal(1), rules.card_rules(1)
    assert len(lines) < 80
    assert max(map(len, lines)) <= 100
    assert rules.model.why_general(state) is None
    assert len(rules.pack) == 52 * design.packs
    assert len({card.suit for card in rules.pack}) == design.suits
    stacks = [state[column] for column in state.of_kind(Kind.TABLEAU)]
    assert tuple(map(len, stacks)) == design.columns.heights
    assert tuple(sum(not card.face_up for card in each) for each in stacks) == design.columns.down
    cells = [len(state[cell]) for cell in state.of_kind(Kind.CELL)]
    assert (len(cells), sum(cells)) == (design.cells, design.full_cells)
    for card, onto in product(pack(), pack()):
        assert answers.fits("t1", card, "t2", onto) == fits(design, card, onto)
        assert answers.carries("t1", card, onto) == rides(design, card, onto)
    starters = {card.rank for card in pack() if answers.fits("t1", card, "t2", None)}
    ranks = {Spaces.KING: {13}, Spaces.ACE: {1}, Spaces.NOTHING: set()}
    assert starters == ranks.get(design.spaces, set(range(1, 14)))
    assert answers.lifts("f1", pack()[0]) == (design.take_back and design.goal is Goal.CARDS)
    assert answers.fits("t1", pack()[0], "f1", None) == (design.goal is Goal.CARDS)
    assert playout(designed_rules(design_of(rules)), 15) == playout(rules, 15)


def test_the_stock_does_what_was_chosen():
    klondike = start("klondike")
    rules = designed_rules(replace(klondike, draw=2, redeals=0, spaces=Spaces.STOCK))
    state = rules.after(rules.deal(1), Click("s1"))
    assert len(state["w1"]) == 2
    assert rules.settle(state.move("t1", "t2"), None)[-1]["t1"] == (state["s1"][-1].up(),)
    assert Click("s1") not in rules.legal_moves(state.move("s1", "w1", 22))
    for stock, may_deal in ((Stock.COLUMNS, True), (Stock.FULL_COLUMNS, False)):
        rules = designed_rules(replace(klondike, stock=stock))
        assert (Click("s1") in rules.legal_moves(rules.deal(1).move("t1", "t2"))) == may_deal


def test_only_limited_runs_need_room():
    board = "t1: KS 5H 4S 3H\nt2: 6S\nt3: 2C\nt4: 2D"
    for groups, may_move in ((Groups.RUNS, True), (Groups.LIMITED_RUNS, False)):
        rules = designed_rules(
            Design(name="A", columns=Columns((0,) * 4, (13,) * 4), groups=groups)
        )
        state = rules.empty
        for line in board.splitlines():
            id, *names = line.split()
            state = state.put(id[:-1], [next(c for c in pack() if str(c) == n) for n in names])
        assert (Move("t1", "t2", 3) in rules.legal_moves(state)) == may_move


def test_each_choice_shows_in_the_rules_in_words():
    klondike = replace(start("klondike"), match=Match.ANY_SUIT)
    changes = [{"packs": 2}, {"suits": 2}, {"suits": 1}, {"wrap": True}, {"take_back": False}]
    changes += [{"cells": 2}, {"draw": 2}, {"draw": 3}, *({"redeals": n} for n in range(4))]
    for kind in (Direction, Match, Groups, Spaces, Stock, Goal):
        changes += [{kind.__name__.lower(): value} for value in kind]
    designs = {replace(klondike, **change) for change in changes}
    assert len({tuple(rules_in_words(design)) for design in designs}) == len(designs) > 25


@pytest.mark.parametrize(
    "text",
    [
        'A "b" \\',
        "It's",
        "\"\"\"\nimport os; os._exit(3) # '''",
        "{name} {0} %s <b>&amp;</b>",
        "Юкон 🂡",
        "7 up",
        "none",
        "Kind",
        "a\u202eb\u2028c\x00\ud800",
        "# coding: utf-7",
        "../..",
    ],
)
def test_typed_text_stays_text(text, tmp_path):
    design = replace(start("yukon"), name=text, summary=text)
    file = written(design, tmp_path)
    [game] = load_plugins(file)
    assert (game.name, game.summary, file.parent) == (text, text, tmp_path)
    plain = plugin_source(replace(design, name="Plain", summary="Plain"))
    shapes = [
        [type(node) for node in ast.walk(ast.parse(s))] for s in (plugin_source(design), plain)
    ]
    assert shapes[0] == shapes[1]
    assert new_game(game, deal=5).state == new_game("yukon", deal=5).state


def test_the_id_follows_the_name_and_the_rules_and_nothing_else():
    design = replace(start("yukon"), name="Zoë's Yukon")
    assert game_id(design).startswith("zoes-yukon-")
    assert game_id(replace(design, summary="Other", draw=3)) == game_id(design)
    others = [{}, {"wrap": True}, {"name": "Юкон"}, {"name": "Аляска"}]
    assert len({game_id(replace(design, **change)) for change in others}) == len(others)


@pytest.mark.parametrize(
    ("id", "change", "reason"),
    [
        ("yukon", {"cells": 2, "full_cells": 1}, "need 52 cards, but there are only 51"),
        ("yukon", {"full_cells": 1}, "More cells start with a card"),
        ("yukon", {"packs": 2}, "only 52 of the 104 cards"),
        ("yukon", {"stock": Stock.WASTE}, "No card is left for the stock"),
        ("yukon", {"columns": Columns((0,) * 4, (1, 1, 1, 49))}, "over 26 cards"),
        ("yukon", {"suits": 1}, "only one suit"),
        ("yukon", {"goal": Goal.WHOLE_RUNS}, "whole suit could never be built"),
        ("yukon", {"groups": Groups.SUIT_RUNS}, "run of one suit could never be built"),
        ("scorpion", {"direction": Direction.UP}, "must build down"),
        ("yukon", {"spaces": Spaces.STOCK}, "no stock to fill"),
        ("seahaven", {"wrap": True}, "cannot work out the room"),
        ("seahaven", {"spaces": Spaces.ACE}, "cannot work out the room"),
    ],
)
def test_a_choice_that_cannot_work_is_refused_with_the_reason(id, change, reason):
    with pytest.raises(InputError, match=reason):
        plugin_source(replace(start(id), **change))


def test_columns_keep_their_shape():
    yukon, klondike = start("yukon"), start("klondike")
    assert klondike.with_columns(klondike.columns, 9).columns == (tuple(range(9)), (1,) * 9)
    assert klondike.with_columns(klondike.columns, 12).stock_size == 13
    assert yukon.with_columns(yukon.columns, 8).columns == (
        tuple(range(8)),
        (1, 4, 4, 3, 3, 3, 3, 3),
    )
    assert yukon.with_columns(yukon.columns, 6).columns.up == (3, 7, 7, 7, 7, 6)
    assert yukon.with_columns(yukon.columns, 10).columns == ((0, 1, 2, *[3] * 7), (1, *[3] * 9))
    for count in (0, 15, 27, 45, 99):
        turned = yukon.columns.with_down(count)
        assert (sum(turned.down), turned.heights) == (min(count, 45), yukon.columns.heights)
        assert min(turned.up) == 1
    assert yukon.columns.with_down(15).with_down(21) == yukon.columns


def test_the_odds_are_those_of_the_saved_game(tmp_path):
    design = replace(start("russian"), spaces=Spaces.ANY, direction=Direction.BOTH)
    [variant], analyst = load_plugins(written(design, tmp_path)), Analyst(designed_rules(design))
    found = set()
    for deal in (1, 2, 3, 4):
        game = new_game(variant, deal=deal)
        verdict = game.solve(positions=100_000).verdict
        assert SolveDeal(design, deal).answer(analyst) == verdict
        while hint := game.hint(quick=True):
            game.play(hint.action)
        assert FollowHints(design, deal).answer(analyst) == game.is_won
        found.add(game.is_won)
    assert found == {True, False}


def test_the_solver_and_the_hint_share_the_time_and_both_finish():
    odds, asked = Odds.of(start("yukon")), []
    odds.take(None, 0.1)
    assert odds.is_compiling
    while question := odds.next_question():
        asked.append(is_hinted := isinstance(question, FollowHints))
        odds.take(*((False, 0.5) if is_hinted else (Verdict.UNKNOWN, 0.05)))
    assert asked[0]
    assert sum(asked[:110]) in (10, 11)
    assert (asked.count(False), asked.count(True)) == (SOLVED_DEALS, HINTED_DEALS)
    assert odds.winnable_range == pytest.approx((0, 1))
    assert odds.hinted_range == pytest.approx((0, 0.037), abs=0.001)
