"""Yukon's lessons: guessing does not pass them, and each failure is explained."""

from functools import cache
from random import Random

import pytest

from solitaire_core import Kind, Lesson, Move, Option, PluginError, new_game
from solitaire_core.analysis.attempts import Attempt
from solitaire_core.formats.actions import parse_action
from solitaire_core.hints import NO_MEMORY
from solitaire_core.play import lessons
from solitaire_core.play.lessons import Standing, guidance
from solitaire_core.plugins.classes import lessons_of, strategy_of
from solitaire_core.values.words import symbol
from solitaire_variants.yukon import Yukon
from tests.core.tables import rules_of

RULES = rules_of("yukon")
FIRST_GAME, *PUZZLES = Yukon.lessons
each_puzzle = pytest.mark.parametrize("lesson", PUZZLES, ids=lambda lesson: lesson.name)


def start_of(lesson):
    return new_game("yukon", board=lesson.board).state


@cache
def all_play(name):
    """For each position of a puzzle: where its moves lead, and how many are left to the goal."""
    [lesson] = [each for each in PUZZLES if each.name == name]
    leads, pending = {}, [start_of(lesson)]
    for state in pending:
        if state not in leads:
            moves = () if lesson.goal(state) else RULES.legal_moves(state)
            leads[state] = {move: RULES.after(state, move) for move in moves}
            pending += leads[state].values()
    left, layer, count = {}, set(filter(lesson.goal, leads)), 0
    while layer:
        left |= dict.fromkeys(layer, count)
        layer = {s for s in leads if s not in left and not layer.isdisjoint(leads[s].values())}
        count += 1
    return leads, left


def is_eager(state, move):
    """Whether a move sends a card home or turns one up, as a hasty player's would."""
    under = state[move.source][: -move.count][-1:]
    return state.pile(move.target).kind is Kind.FOUNDATION or any(not c.face_up for c in under)


@each_puzzle
def test_guessing_seldom_passes_a_puzzle(lesson):
    (leads, left), start, random = all_play(lesson.name), start_of(lesson), Random(1)

    def passes(eagerness):
        state = start
        while left.get(state):
            weights = [eagerness if is_eager(state, move) else 1 for move in leads[state]]
            [state] = random.choices(list(leads[state].values()), weights)
        return state in left

    assert len(leads[start]) >= 5
    assert sum(after not in left for after in leads[start].values()) >= 3
    assert 3 <= left[start] <= 5
    assert sum(passes(1) for _ in range(1000)) < 60
    assert sum(passes(4) for _ in range(1000)) < 90


@each_puzzle
def test_every_move_that_loses_a_puzzle_is_blamed_at_once_for_the_place_that_it_spoilt(lesson):
    (leads, left), attempt = all_play(lesson.name), Attempt(lesson, RULES)
    ways = {attempt.line.start: []}
    for state in (pending := [attempt.line.start]):
        for move, after in leads[state].items():
            attempt.line.cursor = 0
            attempt.line.replay((each, False) for each in [*ways[state], move])
            if after not in left:
                assert attempt.setback.cursor == len(ways[state])
                check_blame(attempt.setback, state, move, leads, left)
                continue
            assert (attempt.setback, attempt.is_solved) == (None, left[after] == 0)
            if after not in ways:
                ways[after] = [*ways[state], move]
                pending.append(after)


def check_blame(setback, state, move, leads, left):
    """Some shortest way to the goal puts the card named last on what the move took or covered."""
    played, needy = state[move.source][-move.count], setback.cards[-1]
    goes_home = state.pile(move.target).kind is Kind.FOUNDATION
    place = played if goes_home else state.top(move.target)
    landings = set()
    for now in (pending := [state]):
        for step, after in leads[now].items():
            if left.get(after) == left[now] - 1:
                landings.add((now[step.source][-step.count], now.top(step.target)))
                pending.append(after)
    assert (needy, place) in landings
    assert all(symbol(card) in setback.text for card in (played, needy, place or played))


@each_puzzle
def test_hints_solve_a_puzzle_in_the_fewest_moves_by_the_cards_in_sight(lesson):
    (leads, left), game = all_play(lesson.name), new_game("yukon", board=lesson.board)
    lost = next(after for after in leads[game.state].values() if after not in left)
    assert guidance(lesson, RULES, lost, NO_MEMORY) == (Standing.FAILED, None)
    for _ in range(left[game.state]):
        game.play(guidance(lesson, RULES, game.state, NO_MEMORY).hint.action)
    assert guidance(lesson, RULES, game.state, NO_MEMORY) == (Standing.SOLVED, None)
    assert not any(turn.revealed for turn in game.history[:-1])


def test_a_goal_beyond_the_search_is_not_called_out_of_reach(monkeypatch):
    monkeypatch.setattr(lessons, "MOST_FOR_A_HINT", 2)
    assert guidance(PUZZLES[-1], RULES, start_of(PUZZLES[-1]), NO_MEMORY) == (Standing.OPEN, None)


def attempt_at(lesson, *moves):
    attempt = Attempt(lesson, RULES)
    attempt.line.replay((parse_action(move), False) for move in moves)
    return attempt


def test_playing_on_after_a_failure_keeps_the_blame_where_it_belongs():
    assert attempt_at(PUZZLES[0], "t5-t1", "t4-t7/3", "t7-t2").setback[:2] == (
        1,
        "J♥ covered Q♣, where the better plan puts J♦. That put the goal out of reach.",
    )


def test_a_failure_with_no_plain_cause_names_the_move_and_a_hopeless_lesson_blames_none():
    board = """
        t1: 6C 9S JC 8D
        t2: <JD> KH 7C 8S QH
        t3: <JH> 9D TS
        t4: <QS> <QC> 7S
        t5: <TH> <7D> QD 9C 8H KC KS
        t6: <6S> <TD> <6D> TC 8C
        t7: <7H> <9H> <6H> KD JS
        f1: AC 2C 3C 4C 5C
        f2: AD 2D 3D 4D 5D
        f3: AH 2H 3H 4H 5H
        f4: AS 2S 3S 4S 5S
    """
    lesson = Lesson("Dig", board, "", lambda state: state["t5"][1].face_up)
    words = "This move put the goal out of reach: 7♣ onto 8♦ in column 1."
    assert attempt_at(lesson, "t2-t1/3").setback == (0, words, ())
    hopeless = attempt_at(Lesson("Never", board, "", lambda state: False), "t2-t1/3")
    assert hopeless.setback[:2] == (
        0,
        "The goal is out of reach now. Go back, and try another move.",
    )


def test_each_step_of_the_first_game_names_its_card_and_any_other_move_is_to_be_taken_back():
    attempt = Attempt(FIRST_GAME, RULES)
    line = attempt.line
    for number, (move, text) in enumerate(FIRST_GAME.steps, 1):
        assert (attempt.step, attempt.setback) == ((number, 7, move, text), None)
        assert symbol(line.state[move.source][-move.count]) in text
        for other in set(RULES.legal_moves(line.state)) - {move}:
            line.play(other)
            assert attempt.step is None or attempt.step.action is None
            assert attempt.step or attempt.setback.cursor == number - 1
            line.undo()
        line.play(move)
    assert attempt.step[:3] == (7, 7, None)
    line.replay((move, True) for move in line.finish_moves())
    assert (attempt.is_solved, line.is_won, attempt.setback) == (True, True, None)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([("t7-f4", "Ace.")], "each must be a Move or a Click"),
        ([(Move("t1", "t2"), "No.")], "t1-t2, is illegal"),
        (FIRST_GAME.steps[:2], "they do not reach its goal"),
    ],
)
def test_faulty_steps_are_named(steps, cause):
    with pytest.raises(PluginError, match=f"faulty steps in the lesson 'One': .*{cause}"):
        Attempt(Lesson("One", FIRST_GAME.board, "", FIRST_GAME.goal, steps=steps), RULES)


def test_the_quick_hint_wins_the_easy_deal():
    game = new_game("yukon", deal=FIRST_GAME.deal)
    while len(game.history) < 200 and not game.is_won:
        game.play(game.hint(quick=True).action)
    assert game.is_won


def test_random_play_that_takes_no_card_back_mostly_wins_the_easy_deal():
    def wins(random):
        state, seen = RULES.deal(FIRST_GAME.deal), set()
        while state is not None and not RULES.is_won(state):
            seen.add(state)
            moves = [move for move in RULES.legal_moves(state) if is_plain(state, move)]
            afters = (RULES.after(state, move) for move in random.sample(moves, len(moves)))
            state = next((after for after in afters if after not in seen), None)
        return state is not None

    def is_plain(state, move):
        source, target = state.pile(move.source), state.pile(move.target)
        is_idle = target.kind is Kind.TABLEAU and not (
            state[target] or state[source][: -move.count]
        )
        return source.kind is Kind.TABLEAU and not is_idle

    assert sum(wins(Random(seed)) for seed in range(20)) >= 16


def test_other_rules_inherit_neither_strategy_nor_lessons_and_may_use_the_names():
    class Older(Yukon):
        strategy = Option("Strategy", "bold", "timid")
        lessons = 3

    for variant in (type("Plain", (Yukon,), {}), Older):
        assert (strategy_of(variant), lessons_of(variant)) == ("", [])
    assert new_game(Older, deal=1).variant.strategy == "bold"
