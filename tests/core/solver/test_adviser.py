"""Answers about a game in progress."""

from itertools import accumulate

import pytest

from solitaire_core.solver.adviser import Adviser
from solitaire_core.solver.budget import Budget, Outcome
from solitaire_core.solver.protocol import Verdict
from solitaire_core.solver.solver import Solver
from tests.core.tables import rules_of

RUSSIAN = rules_of("russian")


@pytest.fixture(scope="module")
def thrown_game():
    """The states and actions of a game, and the index of the action that loses it."""
    solver = Solver(RUSSIAN)
    outcomes = ((start, solver.solve(start, Budget())) for start in map(RUSSIAN.deal, range(1, 99)))
    for start, outcome in outcomes:
        states = list(accumulate(outcome.moves, RUSSIAN.after, initial=start))
        for index, state in list(enumerate(states))[4:]:
            for blunder in RUSSIAN.legal_moves(state):
                after = RUSSIAN.after(state, blunder)
                if solver.solve(after, Budget()).verdict is Verdict.UNWINNABLE:
                    actions = (*outcome.moves[:index], blunder, *RUSSIAN.legal_moves(after)[:1])
                    return list(accumulate(actions, RUSSIAN.after, initial=start)), actions, index
    raise LookupError("No game can be thrown away")


def test_each_answer_is_the_rest_of_the_last():
    rules = rules_of("yukon")
    adviser, start = Adviser(Solver(rules)), rules.deal(8)
    state, (_, line, _) = start, adviser.judge(start, start, 60)
    while line:
        state = rules.after(state, line[0])
        line = line[1:]
        assert adviser.judge(start, state, 60) == (Verdict.WINNABLE, line, Verdict.WINNABLE)
    assert rules.is_won(state)


def test_answers_shrink_even_after_straying_from_the_line():
    rules = rules_of("yukon")
    adviser, start = Adviser(Solver(rules)), rules.deal(1)
    for stray in rules.legal_moves(start):
        state = rules.after(start, stray)
        line = adviser.judge(start, state, 60)[1]
        while line:
            state, length = rules.after(state, line[0]), len(line)
            line = adviser.judge(start, state, 60)[1]
            assert len(line) < length


def test_no_longer_differs_from_never(thrown_game):
    states, _, _ = thrown_game
    adviser, lost = Adviser(Solver(RUSSIAN)), RUSSIAN.deal(1)
    assert adviser.judge(states[0], states[-1], 60) == (Verdict.UNWINNABLE, (), Verdict.WINNABLE)
    assert adviser.judge(lost, lost, 60) == (Verdict.UNWINNABLE, (), Verdict.UNWINNABLE)


@pytest.mark.parametrize("step", [1, 3])
def test_retracing_finds_the_losing_move_and_the_last_stop_before_it(thrown_game, step):
    states, actions, blunder = thrown_game
    stops = range(len(actions), -1, -step)
    stop, moves, lost_at = Adviser(Solver(RUSSIAN)).retrace(states, actions, stops, 60)
    assert (stop, lost_at) == (max(each for each in stops if each <= blunder), blunder)
    assert RUSSIAN.is_won([*accumulate(moves, RUSSIAN.after, initial=states[stop])][-1])


def test_retracing_keeps_to_the_stops(thrown_game):
    states, actions, blunder = thrown_game
    answer = Adviser(Solver(RUSSIAN)).retrace(states, actions, [len(actions)], 60)
    assert answer == (None, (), blunder)


def test_no_move_is_blamed_without_proof(thrown_game):
    states, actions, blunder = thrown_game

    class Baffled(Solver):
        def solve(self, state, budget):
            if state == states[blunder + 1]:
                return Outcome(Verdict.UNKNOWN, (), 0, 0, 0)
            return super().solve(state, Budget())

    stop, _, lost_at = Adviser(Baffled(RUSSIAN)).retrace(states, actions, range(len(states)), 3)
    assert (stop, lost_at) == (blunder, None)


def test_a_deal_that_was_never_winnable_has_no_stop():
    assert Adviser(Solver(RUSSIAN)).retrace([RUSSIAN.deal(1)], (), [0], 60) == (None, (), None)
