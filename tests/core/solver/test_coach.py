"""Hint, as a player gets it: from the analyst."""

import random
import subprocess
import sys
from itertools import islice

import pytest

from solitaire_core import Click, Game, new_game, open_game
from solitaire_core.analysis.analyst import Analyst
from solitaire_core.analysis.coach import coach_for
from solitaire_core.formats.actions import parse_action
from solitaire_core.hints.visibility import masked
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from tests.core.hints.games import follow_line, rearranged
from tests.core.tables import FIRST_SIX, LATER, rules_of
from tests.support import read_table


def dealt(rules, deal=1):
    return Line(rules, rules.deal(deal), deal)


def play_at_random(line, moves, seed):
    lot = random.Random(seed)
    while moves and (actions := line.rules.legal_moves(line.state)):
        line.play(lot.choice(actions))
        moves -= 1
    return line


def twin_of(line, seed=None):
    """The same game, but for the cards that have still not been seen. No seed sorts them."""
    unseen = line.memory.unseen(line.state)
    start = line.start
    if not set(unseen) <= set(line.memory_at(0).unseen(start)):
        return line
    memory = line.memory._replace(known=frozenset(line.memory_at(0).unseen(start)) - set(unseen))
    twin = Line(line.rules, rearranged(start, seed, memory) if seed else masked(start, memory))
    twin.replay((turn.action, False) for turn in line.turns)
    return twin


@pytest.mark.parametrize("variant", [*FIRST_SIX, *LATER])
def test_rearranging_unseen_cards_changes_no_hint(variant):
    rules = rules_of(variant)
    line = play_at_random(dealt(rules), 1, seed=1)
    twin = twin_of(line, seed=1)
    assert (twin.state != line.state) == bool(line.memory.unseen(line.state))
    assert Analyst(rules).hint(twin) == Analyst(rules).hint(line)


@pytest.mark.parametrize(
    ("variant", "deal", "is_quick"),
    [("spiderette", 7, True), ("alaska", 1, False)],
)
def test_unseen_cards_have_no_say_in_any_hint_of_a_game(variant, deal, is_quick):
    """The twin is sorted, as the positions are in which plans are made."""
    line, differing = dealt(rules := rules_of(variant), deal), 0
    for state, hint in islice(follow_line(line, is_quick), 40 if is_quick else 12):
        twin = twin_of(line)
        differing += twin.state != state
        assert Analyst(rules).hint(twin, is_quick=is_quick) == hint
    assert differing > 10


@pytest.mark.parametrize("row", read_table("wins.tsv"), ids=lambda row: row["variant"])
def test_following_hints_repeats_no_position(row):
    """From a game that has strayed from a winning line, late enough for the rest to be quick."""
    options = dict(option.split("=") for option in row["options"].split())
    line, moves = dealt(rules_of(row["variant"], **options), int(row["deal"])), row["moves"].split()
    line.replay((parse_action(text), False) for text in moves[: len(moves) * 3 // 5])
    play_at_random(line, 3, seed=1)
    passed = [(state, line.memory.known) for state, _ in follow_line(line, is_quick=False)]
    assert len(set(passed)) == len(passed)


def test_unseen_cards_have_no_say_in_the_next_best_hints():
    line = dealt(rules := rules_of("yukon"), 3)
    hints = list(Analyst(rules).hints(line))
    assert hints == list(Analyst(rules).hints(twin_of(line, seed=1)))
    assert hints[0] == Analyst(rules).hint(line)
    assert len({hint.action for hint in hints}) == len(hints) > 1


@pytest.mark.parametrize(
    "variant", ["freecell", "beleaguered-castle", "seahaven", "simple-simon", "black-hole"]
)
@pytest.mark.parametrize("own_moves", [0, 2])
def test_with_nothing_unseen_hints_win_what_can_be_won(variant, own_moves):
    lines = (play_at_random(dealt(rules_of(variant), n), own_moves, n) for n in range(2, 20))
    line = next(each for each in lines if Game(GameRecord(each)).solve(positions=5000).moves)
    *_, (end, _) = follow_line(line, is_quick=False)
    assert line.rules.is_won(end)


def test_each_of_the_next_best_hints_keeps_an_open_game_winnable():
    game = new_game("freecell", deal=2, options={"cells": 2})
    line = dealt(rules := rules_of("freecell", cells=2), 2)
    hinted = {hint.action for hint in Analyst(rules).hints(line)}
    verdicts = {
        action: new_game("freecell", board=game.after(action), options={"cells": 2}).solve().verdict
        for action in game.legal_moves
    }
    assert len(hinted) > 1
    assert {verdicts[action] for action in hinted} == {"winnable"} < set(verdicts.values())


def test_a_plan_that_throws_away_a_fifth_of_the_chance_is_overruled():
    game = new_game("yukon", deal=10)
    assert str(game.hint(quick=True).action) == "t7-t6/4"
    assert game.hint().action != game.hint(quick=True).action


def test_a_lost_game_still_gets_the_planners_hint():
    game = new_game("freecell", deal=11982)
    assert game.hint().action == game.hint(quick=True).action


@pytest.mark.parametrize(("variant", "own_moves"), [("eight-off", 6), ("yukon", 3), ("gaps", 2)])
def test_a_game_that_is_opened_elsewhere_gets_the_same_hint(variant, own_moves):
    line = play_at_random(dealt(rules_of(variant), 4), own_moves, seed=4)
    game = Game(GameRecord(line))
    for _ in range(4):
        hint = game.hint()
        coach_for.cache_clear()
        assert open_game(game.export()).hint() == hint
        game.play(hint.action)


def test_a_plan_is_kept_after_more_own_moves_than_the_coach_goes_over():
    line = dealt(rules_of("freecell"), 1)
    line.replay([(line.rules.legal_moves(line.state)[0], False)])
    game = Game(GameRecord(line))
    for _ in range(150):
        game.play("c1-c2")
        game.play("c2-c1")
    plan = coach_for(line.rules, False).plan(line)
    assert tuple(hint.action for _, hint in follow_line(line, is_quick=False) if hint) == plan
    assert game.is_won


@pytest.mark.parametrize("is_quick", [True, False])
def test_a_free_stock_is_looked_through_once_and_then_played_from(is_quick):
    line = dealt(rules_of("klondike", draw=3), 2)
    line.play(Click("s1"))
    actions = [hint.action for _, hint in islice(follow_line(line, is_quick), 40) if hint]
    last_unseen = max(n for n in range(20) if line.shows_card(n) and actions[n - 1] == Click("s1"))
    assert not any(pile == "s1" for pile, _ in line.memory.unseen(line.state))
    assert all(getattr(action, "source", "") != "w1" for action in actions[:last_unseen])
    assert any(getattr(action, "source", "") == "w1" for action in actions)


def test_a_quick_hint_imports_no_numba():
    program = """
import sys, solitaire_core
print(bool(solitaire_core.new_game("klondike", deal=1).hint(quick=True)), "numba" in sys.modules)
"""
    ran = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert ran.stdout.split() == ["True", "False"]
