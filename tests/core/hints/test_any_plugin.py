"""Taps, hints and the solver in games that the core knows only by their hooks."""

from itertools import islice

import pytest

from solitaire_core import Click, Kind, Move, hookimpl, new_game
from solitaire_core.hints import NO_MEMORY, describe, finish_moves, is_dead_end, tap_moves
from solitaire_core.testing import check_variant
from solitaire_variants.yukon import Yukon
from tests.core.hints.games import follow_hints, quick_hint
from tests.core.hints.older_plugins import Calculation, Crowd, Gaps, MonteCarlo
from tests.core.tables import LATER, position, rules_of, wander


@pytest.mark.parametrize("variant", [Gaps, "gaps"])
def test_in_gaps_a_tap_makes_every_legal_move(variant):
    rules = rules_of(variant)
    for state in wander(rules, 1, 12):
        moves = [move for move in rules.legal_moves(state) if isinstance(move, Move)]
        assert all(move in tap_moves(rules, state, move.source, 1) for move in moves)
    assert len(tap_moves(rules, rules.deal(1), "t44", 1)) == 1


def test_a_card_hook_can_tell_two_spaces_apart():
    class Lopsided(Yukon):
        @hookimpl
        def can_lift(self, pile):
            return False if pile.id == "t3" else None

    rules = rules_of(Lopsided)
    assert tap_moves(rules, position(rules, t1="KS", t7="2C"), "t1", 1) == [Move("t1", "t3")]


def test_in_gaps_hints_redeal_only_when_no_card_is_left_to_move():
    rules = rules_of(Gaps)
    states = [rules.deal(6)]
    while len(legal := rules.legal_moves(states[-1])) > 1:
        states.append(rules.after(states[-1], legal[0]))
    hints = follow_hints(rules, states[-4])
    state = next(state for state, hint in hints if hint.action == Click("s1"))
    assert rules.legal_moves(state) == (Click("s1"),)
    assert isinstance(next(hints)[1].action, Move)


@pytest.mark.parametrize("variant", [MonteCarlo, "monte-carlo"])
def test_in_monte_carlo_the_hint_closes_the_gaps_when_the_stock_is_empty(variant):
    rules = rules_of(variant)
    state = position(rules, "f1", t1="7H", t25="7S")
    state = state.put("f1", [card.up() for card in state["f1"]])
    assert quick_hint(rules, state).action == Click("s1")


@pytest.mark.parametrize("variant", [Calculation, "calculation"])
def test_in_calculation_hints_place_the_cards_of_the_stock_until_a_dead_end(variant):
    rules = rules_of(variant)
    for deal in (1, 2):
        *_, (state, _) = follow_hints(rules, rules.deal(deal))
        assert rules.is_won(state) or is_dead_end(rules, state, NO_MEMORY)
        piles = (pile for pile in state.piles if pile.kind in (Kind.STOCK, Kind.WASTE))
        assert sum(len(state[pile]) for pile in piles) <= 1


def test_many_piles_that_read_source_are_not_asked_about_pair_by_pair():
    game = new_game(Crowd, deal=1)
    assert game.solve(positions=3).search == "general"
    assert game.hint()
    assert game.variant.asked < 52**3


@pytest.mark.parametrize("variant", [Gaps, MonteCarlo, Calculation])
def test_they_pass_the_check_with_their_closed_foundations(variant):
    check_variant(variant, games=1)


@pytest.mark.parametrize("variant", LATER)
def test_hints_start_every_game(variant):
    rules = rules_of(variant)
    assert all(hint for _, hint in islice(follow_hints(rules, rules.deal(4)), 3))


@pytest.mark.parametrize(
    ("variant", "words"),
    [
        ("pyramid", "A♥ with Q♥: clears a pair"),
        ("aces-up", "2♦ to the discard pile: clears a card"),
        ("black-hole", "2♣ to the black hole: clears a card"),
        ("gaps", "Q♠ to row 2, place 9: leaves a space, where 9♦ could go"),
    ],
)
def test_hints_speak_the_games_language(variant, words):
    rules = rules_of(variant)
    action, reason = quick_hint(rules, rules.deal(1))
    assert f"{describe(rules, rules.deal(1), action)}: {reason}" == words


def test_the_progress_hook_steers_hints():
    class Steered(Yukon):
        @hookimpl
        def progress(self, state):
            return 5 * len(state["t3"])

    piles = {"t1": "AC 5H", "t2": "6S", "t3": "6C", "t7": "QD"}
    plain, steered = rules_of(Yukon), rules_of(Steered)
    assert quick_hint(plain, position(plain, **piles)).action == Move("t1", "t2")
    hint = quick_hint(steered, position(steered, **piles))
    assert hint == (Move("t1", "t3"), "puts 5♥ where it belongs")


def test_finish_does_not_solve_black_hole_for_the_player():
    rules = rules_of("black-hole")
    state = position(rules, "f1", t1="4S", t2="5H 6S", t3="3D", f1="5C")
    state = state.put("f1", [card.up() for card in state["f1"]])
    assert finish_moves(rules, state) is None
    assert quick_hint(rules, state).action == Move("t2", "f1")
    assert len(finish_moves(rules, rules.after(state, Move("t2", "f1")))) == 3
