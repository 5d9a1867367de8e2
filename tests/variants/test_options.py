"""The options that released games have gained, and what release 1.0 stored without them."""

import json
import shutil

import pytest

from solitaire_core import hookimpl, load_plugins, new_game, open_game
from solitaire_core.formats.actions import parse_action
from solitaire_core.storage.statistics import by_rules, tally
from solitaire_core.storage.store import Store
from solitaire_variants.spider import Spider
from tests.core.cli.running import run as cli
from tests.core.formats.samples import REGISTRY
from tests.core.storage.playing import start
from tests.core.tables import allowed, game_at, refused, rules_of, run, wander
from tests.support import DATA

OLD = DATA / "stored" / "before-options"
STORED = ["klondike", "freecell", "spider", "golf", "pyramid"]


def test_freecell_has_as_many_cells_as_the_option_says():
    game = new_game("freecell", deal=1, options={"cells": 2})
    allowed(game, "t1-c2")
    assert refused(game, "t1-c3") == "FreeCell has no pile c3"
    assert game.history[0].before["t1"] == new_game("freecell", deal=1).state["t1"]


def test_vegas_costs_52_and_pays_5_for_each_card_that_is_home():
    game = game_at(rules_of("klondike", scoring="vegas"), t1="<9C> AH", t2="2S", w1="8D")
    scores = [game.score]
    for action in ("t1-f1", "w1-t1", "f1-t2"):
        game.play(action)
        scores.append(game.score)
    assert scores == [-52, -47, -47, -52]


def test_spider_deals_on_spaces_only_with_the_option():
    piles = {"s1": "<2S> <3S>", "t2": "KS"}
    assert refused(game_at(rules_of("spider"), **piles), "s1") == "No deal while a column is empty"
    assert allowed(game_at(rules_of("spider", deal_on_spaces=True), **piles), "s1")["t1"]


def test_spider_starts_at_500_and_pays_100_for_a_run():
    game = game_at(rules_of("spider"), t1=run("S", "KQJT98765432"), t2="AS")
    game.play("t2-t3")
    assert game.score == 499
    game.play("t3-t1")
    assert game.score == 598


@pytest.mark.parametrize(
    ("parent", "options"),
    [("freecell", set()), ("klondike", {"draw", "redeals"}), ("spider", {"suits"})],
)
def test_a_game_built_on_one_of_them_keeps_the_options_that_it_had(parent, options):
    child = type("Child", (REGISTRY.variant(parent),), {})
    assert set(new_game(child).variant.options) == options
    assert new_game(child, deal=1).state == new_game(parent, deal=1).state


def test_a_spider_with_a_score_of_its_own_starts_from_nothing():
    class Own(Spider):
        @hookimpl
        def score(self):
            return 1

    assert new_game(Own, deal=1).score == 0


@pytest.mark.parametrize("variant", STORED)
def test_an_older_export_opens_whole(variant):
    text = (OLD / f"{variant}-1.json").read_text()
    game, stored = open_game(text), json.loads(text)
    assert [str(turn.action) for turn in game.history] == stored["actions"]
    assert game.deal == stored["deal"]
    assert game.variant.options == new_game(variant, options=stored["options"]).variant.options


@pytest.fixture
def store(home):
    home.mkdir()
    shutil.copy(OLD / "games-1.sqlite", home / "games.sqlite")
    store = Store(home, pytest.fail)
    yield store
    store.close()


@pytest.mark.parametrize("variant", STORED)
def test_an_older_save_resumes_and_its_results_count_with_the_new_ones(store, variant):
    saved = store.resume(variant, REGISTRY)
    assert saved.line.cursor == 10
    start(store, 5, rules=saved.line.rules)
    results = by_rules(store.results(), REGISTRY)[saved.line.rules.key]
    assert [result.won for result in results] == [True, False, False]
    assert len(json.loads(cli("stats", "--json").out)) == len(STORED)


def test_an_older_win_gets_its_score_once(store):
    key = rules_of("klondike", draw=3).key

    def best(results):
        return tally(by_rules(results, REGISTRY)[key]).best_score

    printed = {each["variant"]: each for each in json.loads(cli("stats", "--json").out)}
    assert (printed["klondike"]["best_score"], printed["golf"]["best_score"]) == (690, 35)
    assert "best_score" not in printed["freecell"]
    assert best(store.results()) is None
    assert best(store.scored_results(REGISTRY)) == best(store.results()) == 690


def test_statistics_keep_the_best_score_and_the_total(store):
    rules = rules_of("klondike", scoring="vegas")
    for actions in (["t6-f1", "t6-f2"], ["t6-f1"], []):
        start(store, 3, map(parse_action, actions), rules)
    totals = tally(by_rules(store.results(), REGISTRY)[rules.key])
    assert (totals.best_score, totals.total_score) == (-42, -89)


@pytest.mark.parametrize("cut", [0, 20])
@pytest.mark.parametrize(
    ("variant", "other"),
    [("klondike", "scoring=vegas"), ("freecell", "cells=2"), ("spider", "deal_on_spaces=true")],
)
def test_an_older_survey_goes_on_under_the_default(tmp_path, variant, other, cut):
    data = (OLD / f"{variant}-1.jsonl").read_bytes()
    (out := tmp_path / "out").write_bytes(data[: len(data) - cut])
    survey = ["survey", variant, "--deals", "1-3", "--positions", 5, "--jobs", 1, "--out", out]
    assert "other rules" in cli(*survey, "-o", other).err
    assert cli(*survey).status == 0
    assert [json.loads(line)["deal"] for line in out.read_text().splitlines()] == [1, 2, 3]


@pytest.mark.parametrize(
    ("variant", "options"),
    [("golf", {}), ("golf", {"wrap": True}), ("pyramid", {}), ("pyramid", {"redeals": 0})],
)
def test_golf_and_pyramid_play_just_as_the_examples_did(variant, options):
    [example] = load_plugins(DATA / "plugins-1.0" / f"{variant}.py")
    old, new = rules_of(example, **options), rules_of(variant, **options)
    assert old.key == new.key
    for seed in range(1, 11):
        for then, now in zip(wander(old, seed, 120), wander(new, seed, 120), strict=True):
            assert (str(then), old.legal_moves(then)) == (str(now), new.legal_moves(now))
