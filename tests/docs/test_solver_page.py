"""The examples in the pages on the solver and the coach show what they are said to show."""

import re
from pathlib import Path

import pytest

from solitaire_core import new_game
from solitaire_core.rules.cuts import Cut
from solitaire_core.rules.registry import Registry
from solitaire_core.rules.tables import PACK, members
from solitaire_core.solver.compiled.columns.driver import ColumnSearch, Played, Round
from solitaire_core.solver.compiled.piles.exits import has_card_without_exit
from solitaire_core.solver.compiled.piles.reachability import has_unreachable_card
from solitaire_core.solver.results import Budget, Meter

DOCS = Path(__file__).parents[2] / "docs"
SEARCH, COACH = ((DOCS / name).read_text("utf-8") for name in ("search.md", "coach.md"))
BOARDS = {
    variant: (board, verdict)
    for board, variant, verdict in re.findall(
        r"^```\n(variant: (\S+) +# (\w+)\n[^`]*)", SEARCH, re.M
    )
}
OPTIONS = {"klondike": {}, "yukon": {"take_back": False}}


def game_of(variant):
    return new_game(variant, board=BOARDS[variant][0], options=OPTIONS[variant])


def proofs_of(variant, state):
    return Registry().rules(variant).model.proofs(state)


def test_each_whole_board_has_its_verdict():
    assert SEARCH.count("\nvariant: ") == len(BOARDS) == len(OPTIONS)
    for variant, (_, verdict) in BOARDS.items():
        assert game_of(variant).solve(positions=1000).verdict == verdict


@pytest.mark.parametrize(
    ("variant", "cards"), [("freecell", {"4C", "4S"}), ("klondike", {"4C", "4S", "3D"})]
)
def test_the_five_of_hearts_is_safe_once_those_cards_are_home(variant, cards):
    names = list(map(str, PACK))
    needs = proofs_of(variant, new_game(variant, deal=1).state).needs[names.index("5H")]
    highest = {PACK[card].suit: names[card] for card in members(needs)}
    assert set(highest.values()) == {"4H", *cards}


def test_the_jack_can_never_get_home():
    state = game_of("klondike").state
    assert has_unreachable_card(proofs_of("klondike", state), state)


def test_the_six_at_the_peak_has_no_exit():
    state = new_game("pyramid", deal=int(re.search(r"Pyramid\s+deal (\d+)", SEARCH)[1])).state
    assert state.top("t1").rank == 6
    assert all(card.rank != 7 for card in state["s1"])
    assert has_card_without_exit(proofs_of("pyramid", state), state)


@pytest.mark.parametrize("played", Played)
def test_each_game_has_as_many_positions_as_the_table_says(played):
    rules, meter = Registry().rules("yukon", OPTIONS["yukon"]), Meter(Budget(positions=100))
    cuts = frozenset([Cut.RELAXED_GAMES])
    search = ColumnSearch(rules, game_of("yukon").state, [Round(played, 1000)], cuts)
    assert search.run(meter).verdict == "unwinnable"
    assert f"| {played.name.title()} | {meter.positions} |" in SEARCH


def test_the_worked_grade():
    game = new_game("yukon", deal=int(re.search(r"Yukon deal (\d+)", COACH)[1]))
    assert re.search(r"```\n(t4: [^`]*)", COACH)[1].strip() in str(game.state)
    plans = re.findall(r"^\| (?:Own|Best) \| `(.*?)` \|.*\| (\d+) \|$", COACH, re.M)
    (own, own_wins), (best, best_wins) = plans
    assert f"wins {game.chance().won} of 100" in COACH
    for action in own.split():
        game.play(action)
    grade = game.grades()[0]
    assert " ".join(map(str, grade.better_line)) == best
    assert round(100 * grade.cost) == int(best_wins) - int(own_wins)
    assert f"the move is a **{grade.grade}**" in COACH
    assert grade.why is None
