"""The score of Golf and Pyramid, and of the games that build on them."""

import shutil
from contextlib import closing

import pytest

from solitaire_core import DealToColumns, hookimpl, new_game
from solitaire_core.rules.registry import Registry
from solitaire_core.storage.store import Store
from solitaire_variants.golf import Golf
from tests.core.tables import rules_of
from tests.support import DATA, read_table
from tests.variants.test_golf import WIN_OF_DEAL_11
from tests.variants.test_pyramid import WIN_OF_DEAL_1


def scores(variant, deal, actions):
    game = new_game(variant, deal=deal)
    return [game.score, *(game.play(action) and game.score for action in actions.split())]


def test_golf_scores_each_card_cleared_and_a_win_adds_the_stock():
    found = scores("golf", 11, WIN_OF_DEAL_11)
    assert found[:4] == [0, 1, 1, 2]
    assert found[-2:] == [34, 35 + 16 - WIN_OF_DEAL_11.count("s1")]


def test_pyramid_scores_only_the_cards_of_the_pyramid_until_it_is_won():
    found = scores("pyramid", 1, WIN_OF_DEAL_1)
    assert found[:3] == [0, 2, 4]
    assert found[11:13] == [4, 5]
    assert found[-2:] == [27, 28 + 24 - WIN_OF_DEAL_1.count("-w1")]


def test_black_hole_scores_each_card():
    win = next(row for row in read_table("wins.tsv") if row["variant"] == "black-hole")
    assert scores("black-hole", int(win["deal"]), win["moves"]) == [*range(52)]


class Tens:
    @hookimpl
    def score(self, turn):
        return 10 if str(turn.action) == "s1" else None


class OwnMethod(Tens, Golf):
    pass


class OwnPart(Golf):
    def parts(self):
        return [*super().parts(), Tens()]


class OwnName(Golf):
    @hookimpl(specname="score")
    def points(self, turn):
        return 10 * (str(turn.action) == "s1")


@pytest.mark.parametrize("variant", [OwnMethod, OwnPart, OwnName])
def test_a_subclass_with_its_own_score_keeps_it(variant):
    assert scores(variant, 11, "t7-f1 s1") == [0, 0, 10]


class DealtOn(Golf):
    def parts(self):
        return [DealToColumns()]


def test_cards_that_join_the_columns_cost_nothing():
    assert scores(DealtOn, 11, "t7-f1 s1") == [0, 1, 1]


@pytest.mark.parametrize("variant", ["golf", "black-hole", "pyramid"])
def test_the_score_voids_no_proof(variant):
    assert not rules_of(variant).model.opaque


def test_the_results_of_release_1_1_get_their_scores_won_or_lost(tmp_path):
    shutil.copy(DATA / "stored/release-1.1/games.sqlite", tmp_path)
    with closing(Store(tmp_path, pytest.fail)) as store:
        results = store.scored_results(Registry())[:4]
    found = [(result.key.variant, result.score) for result in results]
    assert found == [("golf", 35), ("golf", 19), ("pyramid", 40), ("pyramid", 10)]
