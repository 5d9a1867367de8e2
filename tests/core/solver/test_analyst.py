"""Answers about a game in progress."""

from itertools import accumulate

import pytest

from solitaire_core.analysis.analyst import Analyst, Outlook
from solitaire_core.solver.results import Budget, SearchResult, Verdict
from tests.core.hints.games import quick_hint
from tests.core.tables import rules_of

RUSSIAN = rules_of("russian")


@pytest.fixture(scope="module")
def thrown_game():
    """The states and actions of a game, and the index of the action that loses it."""
    solver = Analyst(RUSSIAN)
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
    analyst, start = Analyst(rules), rules.deal(8)
    state, (_, line) = start, analyst.judge([start, start], 60)
    while line:
        state = rules.after(state, line[0])
        line = line[1:]
        assert analyst.judge([start, state], 60) == (Outlook.YES, line)
    assert rules.is_won(state)


def test_answers_shrink_even_after_straying_from_the_line():
    rules = rules_of("yukon")
    analyst, start = Analyst(rules), rules.deal(1)
    for stray in rules.legal_moves(start):
        state = rules.after(start, stray)
        line = analyst.judge([start, state], 60)[1]
        while line:
            state, length = rules.after(state, line[0]), len(line)
            line = analyst.judge([start, state], 60)[1]
            assert len(line) < length


def test_no_longer_differs_from_never(thrown_game):
    states, _, _ = thrown_game
    analyst, lost = Analyst(RUSSIAN), RUSSIAN.deal(1)
    assert analyst.judge([states[0], states[-1]], 60) == (Outlook.NO_LONGER, ())
    assert analyst.judge([lost, lost], 60) == (Outlook.NEVER, ())


@pytest.mark.parametrize("step", [1, 3])
def test_retracing_finds_the_losing_move_and_the_last_stop_before_it(thrown_game, step):
    states, actions, blunder = thrown_game
    stops = range(len(actions), -1, -step)
    analyst = Analyst(RUSSIAN)
    stop, lost_at = analyst.retrace(states[0], actions, stops, 60)
    assert (stop, lost_at) == (max(each for each in stops if each <= blunder), blunder)
    moves = analyst.judge([states[stop]], 0).moves
    assert RUSSIAN.is_won([*accumulate(moves, RUSSIAN.after, initial=states[stop])][-1])


def test_retracing_keeps_to_the_stops(thrown_game):
    states, actions, blunder = thrown_game
    answer = Analyst(RUSSIAN).retrace(states[0], actions, [len(actions)], 60)
    assert answer == (None, blunder)


def test_no_move_is_blamed_without_proof(thrown_game):
    states, actions, blunder = thrown_game

    class Baffled(Analyst):
        def solve(self, state, budget):
            if state == states[blunder + 1]:
                return SearchResult(Verdict.UNKNOWN, (), 0, 0, "compiled")
            return super().solve(state, Budget())

    stop, lost_at = Baffled(RUSSIAN).retrace(states[0], actions, range(len(states)), 3)
    assert (stop, lost_at) == (blunder, None)


def test_a_deal_that_was_never_winnable_has_no_stop():
    assert Analyst(RUSSIAN).retrace(RUSSIAN.deal(1), (), [0], 60) == (None, None)


def test_what_follows_a_lost_position_is_lost_without_a_search(thrown_game):
    states, _, blunder = thrown_game
    analyst, lost = Analyst(RUSSIAN), states[blunder + 1]
    assert analyst.judge([states[0], lost], 0).outlook is Outlook.NOT_KNOWN
    assert analyst.judge([states[0], lost], 60).outlook is Outlook.NO_LONGER
    assert states[-1] != lost
    assert analyst.judge([states[0], lost, states[-1]], 0).outlook is Outlook.NO_LONGER


def test_a_search_in_vain_is_repeated_only_with_more_time():
    budgets = []

    class Baffled(Analyst):
        def solve(self, state, budget):
            budgets.append(budget.seconds)
            return SearchResult(Verdict.UNKNOWN, (), 0, 0, "compiled")

    analyst, state = Baffled(RUSSIAN), RUSSIAN.deal(2)
    advice = [analyst.advise([state], seconds) for seconds in (5, 5, 8)]
    assert advice == [(Outlook.NOT_KNOWN, quick_hint(RUSSIAN, state))] * 3
    assert budgets == [5, 8]
