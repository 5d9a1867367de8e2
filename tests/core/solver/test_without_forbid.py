"""A game with a plugin's `forbid`: the compiled search goes first, and is trusted only so far."""

import pytest

from solitaire_core import LimitByFreeCells, Modifier, Move, hookimpl
from solitaire_core.analysis.chances import Arrangements
from solitaire_core.hints import NO_MEMORY
from solitaire_core.solver import solver
from solitaire_core.solver.results import Budget, Verdict
from solitaire_core.solver.solver import decide, solve
from solitaire_variants.freecell import FreeCell
from tests.core.solver import small
from tests.core.tables import home, position, rules_of

SILENT = small.opaque("forbid")
NO_MOVES = small.forbidding(lambda state, action: True, reason="")


def outcome(rules, deal, positions):
    result = solve(rules, rules.deal(deal), Budget(positions=positions))
    return result.verdict, result.moves, result.positions, result.search


@pytest.mark.parametrize(
    ("variant", "options"), [("yukon", {}), ("freecell", {"cells": 1}), ("pyramid", {})]
)
def test_a_forbid_that_never_objects_changes_no_result(variant, options):
    plain, silent = rules_of(variant, **options), rules_of(variant, SILENT, **options)
    expected = [outcome(plain, deal, 5000) for deal in range(1, 21)]
    assert [outcome(silent, deal, 5000) for deal in range(1, 21)] == expected
    assert len({verdict for verdict, *_ in expected}) > 1


def test_a_chance_gets_the_compiled_searchs_positions():
    plain, silent = (
        Arrangements(rules, rules.deal(1), NO_MEMORY).chance(6)
        for rules in (rules_of("pyramid", redeals=0), rules_of("pyramid", SILENT, redeals=0))
    )
    assert plain == silent
    assert silent.lost > silent.unknown


@pytest.mark.parametrize("variant", ["yukon", "freecell"])
def test_a_win_that_is_refused_counts_nowhere(variant):
    def ends_the_game(state, action):
        return sum(len(state[f"f{n}"]) for n in range(1, 5)) == 51

    rules, budget = rules_of(variant, small.forbidding(ends_the_game)), Budget(None, 5000, 5)
    assert outcome(rules_of(variant), 1, 5000)[0] is Verdict.WINNABLE
    assert decide(rules, rules.deal(1), budget) is Verdict.UNKNOWN
    assert solve(rules, rules.deal(1), budget).verdict is Verdict.UNKNOWN


def test_a_forbid_that_objects_leaves_the_general_search_half_of_the_budget():
    rules = rules_of("forty-thieves", small.forbidding(lambda _, action: str(action)[:3] == "w1-"))
    for budget, spent in [(Budget(positions=41), 41), (Budget(None, 1000, 7), 507)]:
        result = solve(rules, rules.deal(1), budget)
        assert (result.verdict, result.positions) == (Verdict.UNKNOWN, spent)
        assert result.search == "general"


def test_a_forbid_that_is_the_main_rule_costs_few_positions():
    verdict, _, positions, search = outcome(rules_of("forty-thieves", NO_MOVES), 1, 50_000)
    assert (verdict, search) == (Verdict.UNWINNABLE, "general")
    assert positions < 210


def test_a_win_is_sought_without_the_kind_of_move_that_was_refused():
    def goes_straight_home(state, action):
        return str(action).startswith("w1-f")

    rules, first = rules_of("klondike", small.forbidding(goes_straight_home)), rules_of("klondike")
    assert any(goes_straight_home(None, move) for move in outcome(first, 4, 60_000)[1])
    assert outcome(rules, 4, 60_000)[::3] == (Verdict.WINNABLE, "compiled")


def last_spades(rules, **piles):
    homes = {f"f{n}": home(suit, "K") for n, suit in enumerate("CDH", 1)}
    return position(rules, f4=home("S", "J"), **homes, **piles)


def test_a_loss_with_a_route_closed_proves_nothing():
    """The queen may go home from a cell, but only once the king lies in another."""

    def is_hasty(state, action):
        in_cells = sum(len(state[f"c{n}"]) for n in range(1, 5))
        return action.target == "f4" and state.top("f4").rank == 11 and in_cells < 2

    rules = rules_of("freecell", small.forbidding(is_hasty))
    result = solve(rules, last_spades(rules, t1="KS QS"), Budget(positions=5000))
    assert (result.verdict, result.search) == (Verdict.WINNABLE, "general")


def test_the_cuts_of_the_game_without_it_stay_out_of_the_real_game():
    rules = rules_of("freecell", SILENT)
    state, move = last_spades(rules, t1="KS QS"), Move("t1", "f4")
    assert solve(rules, state, Budget()).search == "compiled"
    assert rules.model.without_forbid(state).is_safe(state, move)
    assert not rules.model.is_safe(state, move)


def test_a_wrapper_may_allow_more_so_it_gets_no_such_proof():
    class Overruling(Modifier):
        id, name, rules = "overruling", "Overruling", "Nothing is refused."

        @hookimpl(wrapper=True)
        def forbid(self):
            yield

    for modifiers, verdict in [([], Verdict.UNWINNABLE), ([Overruling], Verdict.WINNABLE)]:
        rules = rules_of("klondike", *modifiers, redeals=0)
        state = position(
            rules,
            w1="AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S",
            **{f"f{n}": home(suit, "K") for n, suit in enumerate("CDH", 1)},
        )
        assert solve(rules, state, Budget()).verdict is verdict


def test_a_subclassed_part_is_left_out_with_its_forbid():
    class Lenient(LimitByFreeCells):
        pass

    rules = rules_of(type("Derived", (FreeCell,), {"parts": lambda self: [Lenient()]}))
    assert rules.model.without_forbid(rules.deal(1)).effects == ()


@pytest.mark.parametrize("hook", ["click", "settle", "is_won"])
def test_any_other_opaque_hook_leaves_only_the_general_search(hook):
    both = type("Both", (SILENT,), {hook: hookimpl(lambda self: None)})
    assert outcome(rules_of("russian", both), 1, 5)[3] == "general"


def test_it_is_not_ready_until_the_compiled_search_is(monkeypatch):
    monkeypatch.setattr(solver, "loads_soon", lambda module: False)
    games = [rules_of("russian", SILENT), rules_of("gaps")]
    assert [solver.is_ready(rules, rules.deal(1)) for rules in games] == [False, True]
    assert "first tries the game without it" in games[0].model.why_general(games[0].deal(1))
