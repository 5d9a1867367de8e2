"""Verdicts on full deals, the lines that come with them, and which search gives them."""

from functools import partial
from itertools import accumulate

import pytest

from solitaire_core import (
    ClearRuns,
    DealToColumns,
    Kind,
    Modifier,
    PluginError,
    hookimpl,
    new_game,
)
from solitaire_core.analysis.analyst import Analyst
from solitaire_core.analysis.deals import DealFinder, Difficulty
from solitaire_core.formats.actions import parse_action
from solitaire_core.solver.compiled.columns.driver import (
    GUIDED_ROOM,
    ROUNDS,
    WEIGHT_SET,
    ColumnSearch,
    Played,
    Round,
)
from solitaire_core.solver.general import search as general
from solitaire_core.solver.general.shorten import shorten
from solitaire_core.solver.results import Budget, Meter, Verdict
from solitaire_variants.scorpion import Scorpion
from solitaire_variants.yukon import GroupMove
from tests.core.solver import small
from tests.core.tables import home, position, rules_of
from tests.support import DATA, read_table

PLENTY = Budget(positions=200_000)


def solve(variant, deal, budget=PLENTY, **options):
    rules = rules_of(variant, **options)
    return Analyst(rules).solve(rules.deal(deal), budget)


def in_rounds(deal, *rounds, budget=PLENTY):
    """The verdict on a Yukon deal from these rounds alone, and the positions that they tried."""
    rules, meter = rules_of("yukon"), Meter(budget)
    return ColumnSearch(rules, rules.deal(deal), rounds).run(meter).verdict, meter.positions


@pytest.mark.parametrize(("column", "take_back"), [("take_back", True), ("no_take_back", False)])
def test_no_verdict_contradicts_the_reference(column, take_back):
    rules = rules_of("yukon", take_back=take_back)
    solver, settled = Analyst(rules), 0
    for row in read_table("yukon-verdicts.tsv"):
        verdict = solver.solve(rules.deal(int(row["deal"])), Budget(positions=2000)).verdict
        assert Verdict.UNKNOWN in (verdict, row[column]) or verdict == row[column], row["deal"]
        settled += verdict is not Verdict.UNKNOWN
    assert settled >= 420


def test_deal_172_is_won_without_taking_back():
    game = new_game("yukon", deal=172, options={"take_back": False})
    for move in solve("yukon", 172, take_back=False).moves:
        game.play(move)
    assert game.is_won


def test_deal_700007_is_won_only_by_taking_back():
    assert solve("yukon", 700007, Budget(), take_back=False).verdict is Verdict.UNWINNABLE
    assert any(move.source[0] == "f" for move in solve("yukon", 700007).moves)


def test_the_relaxed_game_proves_a_loss_that_best_first_cannot():
    assert solve("yukon", 402).verdict is Verdict.UNWINNABLE
    real = [each for each in ROUNDS if each.played is Played.REAL]
    assert in_rounds(402, *real, budget=Budget(positions=150_000))[0] is Verdict.UNKNOWN


@pytest.mark.parametrize("row", read_table("yukon-wins.tsv"), ids=lambda row: row["deal"])
def test_no_cut_condemns_a_position_on_a_reference_win(row):
    easier = [Round(Played.LENIENT, 3000), Round(Played.RELAXED, 3000)]
    rules, moves = rules_of("yukon", take_back=row["take_back"]), row["moves"].split()
    start = rules.deal(int(row["deal"]))
    for state in list(accumulate(map(parse_action, moves), rules.after, initial=start))[:-1]:
        search = ColumnSearch(rules, state, [*easier, Round(Played.REAL, 300, WEIGHT_SET[0])])
        verdict = search.run(Meter(PLENTY), with_line=False).verdict
        assert verdict is not Verdict.UNWINNABLE, f"\n{state}"


def test_russian_has_68_wins_in_its_first_thousand_deals():
    rules = rules_of("russian")
    solver = Analyst(rules)
    verdicts = [solver.solve(rules.deal(deal), PLENTY).verdict for deal in range(1, 1001)]
    assert (verdicts.count(Verdict.WINNABLE), verdicts.count(Verdict.UNKNOWN)) == (68, 0)


@pytest.mark.parametrize(("variant", "deal"), [("freecell", 1), ("klondike", 1), ("spider", 1)])
def test_the_general_search_wins_full_deals(variant, deal):
    game = new_game(variant, deal=deal, modifiers=[small.opaque()])
    result = game.solve(positions=4000)
    for move in result.moves:
        game.play(move)
    assert (result.search, game.is_won) == ("general", True)


@pytest.mark.parametrize(("modifiers", "positions"), [([], 10_000), ([small.opaque()], 2000)])
def test_no_search_gives_up_on_a_position_that_the_hints_win(modifiers, positions):
    board = (DATA / "boards" / "spider-easy-endgame.txt").read_text()
    game = new_game("spider", board=board, modifiers=modifiers)
    assert game.solve(positions=positions).verdict is Verdict.WINNABLE


def test_a_win_in_the_relaxed_game_guides_the_search_to_a_real_one():
    assert in_rounds(1748, Round(Played.REAL, GUIDED_ROOM, WEIGHT_SET[1]))[0] is Verdict.UNKNOWN
    assert in_rounds(1748, Round(Played.RELAXED, 50_000, WEIGHT_SET[1]))[0] is Verdict.WINNABLE


def test_the_lenient_game_proves_a_loss_sooner():
    lenient, relaxed = (
        in_rounds(1097, Round(each, 200_000)) for each in (Played.LENIENT, Played.RELAXED)
    )
    assert lenient[0] is relaxed[0] is Verdict.UNWINNABLE
    assert 2 * lenient[1] < relaxed[1]


@pytest.mark.parametrize(("variant", "deal"), [("yukon", 328), ("freecell", 11982)])
def test_a_spent_budget_is_unknown(variant, deal):
    outcome = solve(variant, deal, Budget(positions=123))
    assert (outcome.verdict, outcome.moves, outcome.positions) == (Verdict.UNKNOWN, (), 123)
    assert solve(variant, deal, Budget(seconds=0.01)).verdict is Verdict.UNKNOWN


def test_full_tables_are_unknown(monkeypatch):
    rounds = [Round(Played.REAL, 500, WEIGHT_SET[0]), Round(Played.RELAXED, 500)]
    assert in_rounds(328, *rounds, budget=Budget())[0] is Verdict.UNKNOWN
    monkeypatch.setattr(general, "SEARCH_MEMORY", 50_000)
    rules = rules_of("freecell", small.opaque())
    assert Analyst(rules).solve(rules.deal(11982), Budget()).verdict is Verdict.UNKNOWN


def test_a_table_that_cannot_be_had_is_unknown(monkeypatch):
    too_large = partial(ColumnSearch, rounds=[Round(Played.REAL, 2**45)])
    monkeypatch.setattr(f"{ColumnSearch.__module__}.ColumnSearch", too_large)
    assert solve("yukon", 1).verdict is Verdict.UNKNOWN


@pytest.mark.parametrize("variant", ["yukon", "scorpion", "freecell"])
def test_earlier_searches_leave_no_trace(variant):
    rules = rules_of(variant)
    solver, budget = Analyst(rules), Budget(positions=300)

    def results(deals):
        outcomes = {deal: solver.solve(rules.deal(deal), budget) for deal in deals}
        return {deal: (each.moves, each.positions) for deal, each in outcomes.items()}

    assert results([1, 2, 3, 4]) == results([4, 3, 2, 1])


def test_a_won_position_needs_no_moves():
    rules = rules_of("yukon")
    state = position(rules, **{f"f{n}": home(suit, "K") for n, suit in enumerate("CDHS", 1)})
    outcome = Analyst(rules).solve(state, PLENTY)
    assert (outcome.verdict, outcome.moves) == (Verdict.WINNABLE, ())


@pytest.mark.parametrize(("variant", "deal"), [("yukon", 1), ("yukon", 8), ("freecell", 1)])
def test_a_line_has_no_detour(variant, deal):
    rules, moves = rules_of(variant), solve(variant, deal).moves
    states = list(accumulate(moves, rules.after, initial=rules.deal(deal)))
    assert len(set(states)) == len(states) < 130
    for index, state in enumerate(states[:-2]):
        assert not small.wins(rules, state, moves[index + 1 :])
        assert states[index + 2] not in (rules.after(state, m) for m in rules.legal_moves(state))


def test_shortening_drops_round_trips_and_joins_hops():
    rules = rules_of("freecell")
    homes = {f"f{n}": home(suit, top) for n, (suit, top) in enumerate(["CK", "DK", "HQ", "SJ"], 1)}
    state = position(rules, t1="QS KS", t2="KH", **homes)
    line = "t2-c2 t1-c1 c1-t3 c2-t2 t1-f4 t3-f4 t2-f3"
    meter = Meter(Budget(seconds=600))
    short = shorten(rules, state, [*map(parse_action, line.split())], meter)
    assert len(short) == 4
    assert small.wins(rules, state, short)


@pytest.mark.parametrize("hook", ["forbid", "click", "settle", "is_won"])
def test_an_unknown_position_hook_takes_the_general_search(hook):
    rules = rules_of("russian", small.opaque(hook))
    assert small.is_general(rules, rules.deal(1))


@pytest.mark.parametrize("hook", ["can_lift", "can_start", "undo", "forbid_undo", "score"])
def test_other_hooks_keep_the_compiled_search(hook):
    rules = rules_of("russian", small.opaque(hook))
    assert not small.is_general(rules, rules.deal(1))


def test_an_unknown_hook_is_obeyed():
    class FirstAce(Modifier):
        id, name, rules = "first-ace", "First ace", "One card home wins."

        @hookimpl
        def is_won(self, state):
            return any(state[pile] for pile in state.of_kind(Kind.FOUNDATION))

    rules = rules_of("russian", FirstAce)
    assert solve("russian", 1).verdict is Verdict.UNWINNABLE
    assert Analyst(rules).solve(rules.deal(1), PLENTY).verdict is Verdict.WINNABLE


def test_a_subclass_of_a_known_part_is_unknown():
    class Dealer(DealToColumns):
        pass

    class Derived(Scorpion):
        def parts(self):
            return [GroupMove(), Dealer(), ClearRuns()]

    assert small.is_general(rules_of(Derived), rules_of(Derived).deal(1))


def test_a_foundation_out_of_order_is_not_for_yukons_search():
    rules = rules_of("yukon")
    assert small.search_of(rules, position(rules, f1="AC 3C", t7="KS")) == "piles"
    assert small.search_of(rules, position(rules, f1="AC 2C", t7="KS")) == "columns"


def test_a_win_that_does_not_replay_is_never_reported():
    class Fickle(small.Tiny):
        has_said_yes = False

        @hookimpl
        def is_won(self, state):
            answer = bool(state["f1"]) and not self.has_said_yes
            self.has_said_yes |= answer
            return answer

    with pytest.raises(PluginError, match="failed when it was replayed"):
        solve(Fickle, 1)


@pytest.mark.parametrize(
    ("variant", "count"), [("yukon", 40), ("russian", 500), ("scorpion", 300), (small.Celled, 60)]
)
def test_every_difficulty_is_common(variant, count):
    grader, deals = DealFinder(rules_of(variant)), range(5000, 5000 + count)
    winnable = [deal for deal in deals if grader.suits(deal, None)]
    counts = [sum(grader.suits(deal, difficulty) for deal in winnable) for difficulty in Difficulty]
    assert sum(counts) == len(winnable) < count
    assert min(counts) >= len(winnable) / 10 > 0
