"""The search for any piles: its moves, its reach, and the cuts that have misled other solvers."""

import random
from collections import Counter
from functools import cache

import numba
import numpy as np
import pytest

from solitaire_core import Click, Move, Suit, new_game
from solitaire_core.analysis.analyst import Analyst
from solitaire_core.solver.compiled.piles import driver
from solitaire_core.solver.compiled.piles.encoding import Encoder
from solitaire_core.solver.compiled.piles.exits import has_card_without_exit
from solitaire_core.solver.compiled.piles.game import POSITION
from solitaire_core.solver.compiled.piles.moves import EVERY_CARD, MOVES, list_moves
from solitaire_core.solver.compiled.piles.position import lay_out
from solitaire_core.solver.compiled.piles.reachability import has_unreachable_card
from solitaire_core.solver.compiled.piles.scoring import Weights
from solitaire_core.solver.compiled.piles.stacks import STACKS
from solitaire_core.solver.results import Budget, Meter, Verdict
from solitaire_core.solver.solver import decide
from tests.core.solver import small
from tests.core.solver.by_lot import drawn_by_lot, with_lots
from tests.core.tables import BUILT_IN, home, position, rules_of, wander
from tests.support import read_table

WITH_OWN_CODE = ["grandfather", "la-belle-lucie", "aces-up", "monte-carlo", "gaps"]


def solve(rules, state, positions=200_000):
    return Analyst(rules).solve(state, Budget(positions=positions))


def test_all_but_five_built_in_games_get_a_compiled_search():
    games = [rules_of(id) for id in BUILT_IN]
    assert [r.variant.id for r in games if small.is_general(r, r.deal(1))] == WITH_OWN_CODE


def test_a_game_with_no_redeal_left_gets_a_compiled_search():
    game = new_game("la-belle-lucie", deal=1)
    searches = []
    for _ in range(2):
        game.play("s1")
        searches.append(game.solve(positions=50).search)
    assert searches == ["general", "compiled"]


@numba.njit
def _list(game, stacks, positions, moves):
    lay_out(game, stacks, positions[0])
    list_moves(game, stacks, positions[0], EVERY_CARD, moves)


def offered(encoder, state):
    """The runs of actions that the search lists, and the stock whose clicks it leaves out."""
    game, position = encoder.encode(state)
    stacks, moves = np.zeros(1, STACKS)[0], np.zeros(1, MOVES)[0]
    _list(game, stacks, np.array([position], POSITION), moves)
    runs = [tuple(encoder.decode(game, [move])) for move in moves["all"][: moves["count"]].tolist()]
    stock = max(game["talon_stock"], game["spare_stock"])
    return runs, Click(state.piles[stock].id) if stock >= 0 else None


def compare_moves(rules, seeds, length):
    encoder_for = cache(Encoder)
    for state in (state for seed in seeds for state in wander(rules, seed, length)):
        runs, click = offered(encoder_for(rules.model.proofs(state)), state)
        direct = sorted(str(run[0]) for run in runs if len(run) == 1)
        legal = [each for each in rules.legal_moves(state) if each != click]
        # A pair with the talon's card is made by moving that card.
        talon = rules.model.proofs(state).talon(state)
        onto_waste = [each for each in legal if talon and str(each).endswith(f"-{talon.waste}")]
        assert all(Move(each.target, each.source) in legal for each in onto_waste)
        assert direct == sorted(str(each) for each in legal if each not in onto_waste)
        for run in random.Random(0).sample(runs, min(2, len(runs))):
            reached = state
            for action in run:
                assert action in rules.legal_moves(reached), f"{run}\n{state}"
                reached = rules.after(reached, action)


def test_its_moves_are_the_games_along_random_play():
    for id in BUILT_IN:
        if id not in WITH_OWN_CODE:
            compare_moves(rules_of(id), [1, 2], 80)
    compare_moves(rules_of("klondike", draw=3, redeals=2), [1, 2], 150)
    for rules in map(rules_of, map(drawn_by_lot, range(60))):
        if not small.is_general(rules, rules.deal(1)):
            compare_moves(rules, [1, 2], 20)


@pytest.mark.parametrize(
    ("name", "variant", "options"),
    [
        ("klondike-draw-1", "klondike", {}),
        ("klondike-draw-3", "klondike", {"draw": 3}),
        ("freecell-2-cells", "freecell", {"cells": 2}),
        *((id, id, {}) for id in ("bakers-game", "seahaven", "eight-off", "beleaguered-castle")),
        *((id, id, {}) for id in ("canfield", "golf", "black-hole")),
    ],
)
def test_no_verdict_contradicts_the_reference(name, variant, options):
    """The reference is from runs of Solvitaire, fc-solve, lonelybot and black-hole-solve."""
    rules, settled = rules_of(variant, **options), set()
    for row in read_table(f"verdicts/{name}.tsv"):
        verdict = solve(rules, rules.deal(int(row["deal"])), 12_000).verdict
        assert Verdict.UNKNOWN in (verdict, row["verdict"]) or verdict == row["verdict"], row
        settled |= {row["deal"]} if verdict is not Verdict.UNKNOWN else set()
    assert len(settled) >= (30 if variant == "golf" else 95)


@pytest.mark.parametrize("deal", [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948])
def test_the_impossible_freecell_deals_are_proven_lost(deal):
    rules = rules_of("freecell")
    assert solve(rules, rules.deal(deal)).verdict is Verdict.UNWINNABLE


def test_freecell_lines_are_short():
    rules = rules_of("freecell")
    lengths = sorted(len(solve(rules, rules.deal(deal)).moves) for deal in range(1, 22))
    assert 52 <= lengths[0] <= lengths[10] <= 100


def test_a_card_that_can_never_get_home_is_found_without_a_search():
    rules = rules_of("klondike")
    proofs = rules.model.proofs(rules.deal(1))
    assert [n for n in range(1, 60) if has_unreachable_card(proofs, rules.deal(n))] == [
        9,
        12,
        33,
        57,
    ]
    assert solve(rules, rules.deal(12), 5000).verdict is Verdict.UNWINNABLE


def test_a_card_that_can_never_be_paired_is_found_without_a_search():
    """In deal 43 all four sevens lie on the six at the top."""
    for redeals in (0, 1, 2):
        rules = rules_of("pyramid", redeals=redeals)
        proofs = rules.model.proofs(rules.deal(1))
        lost = [n for n in range(1, 45) if has_card_without_exit(proofs, rules.deal(n))]
        assert lost == [12, 16, 20, 22, 26, 34, 43]
        assert solve(rules, rules.deal(43), 5000).verdict is Verdict.UNWINNABLE


@pytest.mark.parametrize(
    ("piles", "is_lost"),
    [
        ({"t1": "2C AC"}, True),
        ({"t1": "AC 2C"}, False),
        ({"t1": "AC 2C", "t2": "AD"}, True),
        ({"t1": "AC 2C", "t2": "AD", "s1": "<2D>"}, False),
    ],
)
def test_a_card_cannot_be_reached_from_one_beneath_it_or_one_that_is_taken(piles, is_lost):
    rules = rules_of("golf")
    state = position(rules, "f1", f1="3S", **piles)
    assert has_card_without_exit(rules.model.proofs(state), state) == is_lost
    assert (small.brute_force(rules, state, 100) is Verdict.UNWINNABLE) == is_lost


def test_like_cards_in_a_sorted_talon_prove_a_loss_that_the_exits_miss():
    rules, rounds = rules_of("pyramid"), [driver.Round(driver.Method.FREE_TALON, 40_000)]
    state = rules.deal(23)
    assert not has_card_without_exit(rules.model.proofs(state), state)
    search = driver.PileSearch(rules, state, rounds)
    assert search.run(Meter(Budget())).verdict is Verdict.UNWINNABLE


def klondike_endgame(tops, **piles):
    rules = rules_of("klondike")
    homes = {
        f"f{n}": home(suit, top) for n, (suit, top) in enumerate(zip("CDHS", tops, strict=True), 1)
    }
    return rules, position(rules, "t1", **homes, **piles)


def small_position(lots, **piles):
    rules = rules_of(with_lots(**lots))
    return rules, position(rules, "t1", **piles)


STOCK_PUZZLE = {"stock": "draw", "draw": (3, None), "build": "none", "spaces": "none"}
# Each of these is lost by a search that makes the false cut which its name gives.
TRAPS = {
    "no take-back of the card just sent home": lambda: small_position(
        {"takes_back": True, "pack": (tuple(Suit), 4, 1), "columns": 3},
        t1="<AH> <4S> <3H> <4D> <4C> 2S",
        t2="<AS> <2H> <2C> <AC> 2D",
        t3="<3S> <3D> <4H> <3C> AD",
    ),
    "safe at one above the other colour": lambda: klondike_endgame("J8JJ", t1="<9D> TD", t2="QH"),
    "one of the last two drawn goes home": lambda: small_position(
        STOCK_PUZZLE, t1="AD 3S", s1="<AH> <AC> <3D> <2H> <2C> <3C> <2S> <3H> <AS> <2D>"
    ),
    "no move from the pile just moved to": lambda: small_position(
        {}, t1="<3C> <2C> <2D> <AH> <AC> AD", t2="<2H> <3D> <3H> <2S> <AS> 3S"
    ),
    "a key without the face-down flags": lambda: klondike_endgame(
        "8QTT", t1="<9C> <QS> JH", t2="<KD> TC"
    ),
}


@pytest.mark.parametrize("trap", TRAPS)
def test_a_cut_that_has_misled_other_solvers_is_not_made(trap):
    rules, state = TRAPS[trap]()
    assert small.brute_force(rules, state, 20_000) is Verdict.WINNABLE
    assert solve(rules, state).verdict is Verdict.WINNABLE


@pytest.mark.parametrize("draw", [(1, None), (3, None), (2, 1)])
@pytest.mark.parametrize("takes_back", [False, True])
def test_the_cuts_lose_no_win_in_games_too_large_for_brute_force(draw, takes_back):
    lots = {"pack": (tuple(Suit), 5, 1), "columns": 4, "stock": "draw", "draw": draw}
    rules = rules_of(with_lots(**lots, takes_back=takes_back))
    tally, rounds = Counter(), [driver.Round(driver.Method.FRESH, 5000, Weights(away=10))]
    for state in map(rules.deal, range(1, 200)):
        uncut = driver.PileSearch(rules, state, rounds, cuts=frozenset())
        expected = uncut.run(Meter(Budget()), with_line=False).verdict
        if expected is not Verdict.UNKNOWN:
            assert decide(rules, state, Budget()) is expected, f"\n{state}"
            tally[expected] += 1
    assert min(tally[Verdict.WINNABLE], tally[Verdict.UNWINNABLE]) >= 20


def test_every_card_of_the_talon_at_hand_proves_a_loss_and_never_a_win():
    rules, rounds = rules_of("klondike", draw=3), [driver.Round(driver.Method.FREE_TALON, 100_000)]
    verdicts = [
        driver.PileSearch(rules, rules.deal(deal), rounds).run(Meter(Budget())).verdict
        for deal in (14, 148)
    ]
    assert verdicts == [Verdict.UNWINNABLE, Verdict.UNKNOWN]
    one = rules_of("klondike")
    assert solve(one, one.deal(148)).verdict is Verdict.WINNABLE
    assert solve(rules, rules.deal(148), 400_000).verdict is Verdict.UNWINNABLE


def test_full_tables_are_unknown(monkeypatch):
    monkeypatch.setattr(driver, "SEARCH_MEMORY", 50_000)
    rules = rules_of("freecell")
    assert Analyst(rules).solve(rules.deal(11982), Budget()).verdict is Verdict.UNKNOWN
