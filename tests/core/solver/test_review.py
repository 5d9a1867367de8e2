"""Chances and reviews, through the library and the command line."""

import json
from math import sqrt

import pytest

from solitaire_core import InputError, new_game
from tests.core.cli.running import run
from tests.core.hints.games import rearranged
from tests.core.hints.test_safety import Small
from tests.core.tables import game_at, rules_of
from tests.support import read_table

GAMES = {int(row["deal"]): row for row in read_table("yukon-reviews.tsv")}


def played(deal, moves=None):
    game = new_game("yukon", deal=deal)
    for action in GAMES[deal]["actions"].split()[:moves]:
        game.play(action)
    return game


def is_within_sampling_error(share, row, when):
    """Three standard errors of the difference. The reference's unsettled ones may go either way."""
    won, unknown = int(row[f"won_{when}"]) / 400, int(row[f"unknown_{when}"]) / 400
    error = 3 * sqrt(won * (1 - won) * (1 / 100 + 1 / 400))
    return won - error <= share <= won + unknown + error


@pytest.mark.parametrize("deal", GAMES)
def test_a_review_agrees_with_the_reference(deal):
    review, row = played(deal).review(), GAMES[deal]
    assert (review.deal_verdict, review.final_verdict) == ("winnable", "unwinnable")
    assert review.losing_move == int(row["losing_move"])
    assert is_within_sampling_error(review.chance_before, row, "before")
    assert is_within_sampling_error(review.chance_after, row, "after")
    # In deals 19 and 22 the chance falls by over ten points too, as it does with every other plan.
    assert review.judgement == ("mistake" if deal == 10 else "bad luck")
    game = played(deal, review.losing_move - 1)
    assert game.chance().won / 100 == review.chance_before
    shown = [game.play(action).revealed for action in review.better_line]
    assert (review.better_move, any(shown[:-1]), shown[-1]) == (review.better_line[0], False, 1)
    assert game.solve().verdict == "winnable"


def test_the_better_line_has_a_better_chance_whatever_it_turns_up():
    def chance_after(*actions):
        start = new_game("yukon", deal=10).state
        games = [new_game("yukon", board=rearranged(start, seed)) for seed in range(60)]
        return sum(
            all(map(game.play, actions)) and game.solve(positions=9000).verdict == "winnable"
            for game in games
        )

    assert chance_after(*played(10).review().better_line) > chance_after("t7-t6/4") + 6


def test_fields_that_do_not_apply_are_none():
    hopeless = game_at(rules_of("yukon"), t1="QC", t2="KH", t7="7S")
    hopeless.play("t1-t2")
    assert hopeless.review() == ("unwinnable", "unwinnable", None, None, None, None, None)
    assert played(15, 3).review() == ("winnable", "winnable", None, None, None, None, None)


def test_with_nothing_unseen_a_losing_move_is_always_a_mistake():
    game = new_game(Small, deal=28, options={"take_back": False})
    assert game.chance(7) == (7, 0, 0)
    game.play("t3-t1/4")
    assert game.review()[2:6] == (1, 1, 0, "mistake")


@pytest.mark.parametrize(("variant", "samples"), [("yukon", 30), ("scorpion", 30), ("klondike", 2)])
def test_rearranging_unseen_cards_never_changes_a_chance(variant, samples):
    state = new_game(variant, deal=3).state
    boards = [state, rearranged(state, 1), rearranged(state, 2)]
    [chance] = {new_game(variant, board=str(board)).chance(samples) for board in boards}
    assert chance.won + chance.lost + chance.unknown == samples


def test_a_stock_that_has_been_seen_keeps_its_order():
    in_doubt = 0
    for deal in range(1, 21):
        game = new_game(Small, deal=deal, options={"stock": "waste", "take_back": False})
        start, is_winnable = game.state, game.solve().verdict == "winnable"
        in_doubt += 0 < game.chance(12).won < 12
        for _ in range(3):
            game.play("s1")
        assert (game.state, game.chance(12).won) == (start, 12 * is_winnable)
    assert in_doubt


@pytest.mark.parametrize("samples", [0, -1, 2.5, "3", True])
def test_samples_must_be_a_count(samples):
    with pytest.raises(InputError, match="samples must be a whole number"):
        new_game("yukon", deal=1).chance(samples)


def test_the_chance_command_prints_the_librarys_figures():
    chance = new_game("yukon", deal=10).chance(20)
    call = ["chance", "yukon", "--deal", 10, "--samples", 20]
    assert json.loads(run(*call, "--json").out) == chance._asdict()
    assert run(*call).out == f"won: {chance.won}\nlost: {chance.lost}\nunknown: {chance.unknown}\n"


def test_the_review_command_reads_an_export(tmp_path):
    (file := tmp_path / "game.json").write_text((game := played(10)).export())
    review = game.review()
    expected = review._asdict() | {"better_move": str(review.better_move)}
    assert json.loads(run("review", file, "--json").out) == expected
    lines = run("review", "-", stdin=file.read_bytes()).out.splitlines()
    assert lines[0] == "A mistake: your chance fell from 94% to 74%"
    assert lines[3].startswith("losing move: 1, t7-t6/4 (")


def test_the_review_command_names_what_is_wrong(tmp_path):
    (file := tmp_path / "board.txt").write_text(str(played(19).state))
    assert run("review", file)[::2] == (
        2,
        f"{file}: This is not an exported game. A board has no moves to review\n",
    )
    assert "--samples must be" in run("review", file, "--samples", 0).err
