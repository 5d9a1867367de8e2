"""The daily challenges' saves, calendar and streak."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from solitaire_core.formats.exports import export_game, import_game
from solitaire_core.play.record import DailyDeal
from solitaire_core.storage.store import Store
from solitaire_core.storage.streaks import Calendar, Challenge, Win
from tests.core.formats.samples import REGISTRY, WIN, dealt, everything, rules_of
from tests.core.storage.playing import outcomes, play, start


def day(number):
    return date.fromordinal(date(2026, 12, 25).toordinal() + number)


@pytest.fixture
def clock():
    return {"today": day(0)}


@pytest.fixture
def store(home, clock):
    with closing(Store(home, pytest.fail, lambda: clock["today"])) as store:
        yield store


def challenge(store, number, actions=()):
    store.begin(record := replace(dealt(1), day=day(number)))
    return play(store, record, actions)


def calendar(days, today):
    """A letter a day: won on it, with help, on the next day or later, begun, or not played."""
    found = {}
    for n, letter in enumerate(days):
        won = {"W": n, "H": n, "N": n + 1, "L": n + 2}.get(letter)
        win = None if won is None else Win(day(won), letter == "H", 1, 1)
        found |= {} if letter == "." else {day(n): Challenge(day(n), day(n), win)}
    return Calendar(found, day(today))


@pytest.mark.parametrize(
    ("days", "today", "streak", "best"),
    [
        ("", 0, 0, 0),
        ("WWWWWWWWWW", 9, 10, 10),
        ("WW", 2, 2, 2),
        ("WW", 3, 0, 2),
        ("WWW.W", 4, 1, 3),
        ("WHW", 2, 2, 2),
        ("WNW", 2, 3, 3),
        ("WLWW", 3, 2, 2),
        ("WWB", 3, 2, 2),
        ("WWBW", 3, 3, 3),
        ("WWBW", 4, 1, 2),
        ("WWW", 1, 3, 3),
        ("W.........W", 0, 1, 1),
    ],
)
def test_the_streak(days, today, streak, best):
    found = calendar(days, today)
    assert (found.streak, found.best_streak) == (streak, best)


def test_each_day_is_saved_apart_and_no_game_is_lost_to_another(store, window):
    games = [start(store, 1, WIN[:2]), challenge(store, -1, WIN[:3]), challenge(store, 0, WIN[:4])]
    store.close()
    store = window()
    assert store.glances()["yukon"].moves == 2
    for record in games:
        resumed = store.resume("yukon", REGISTRY, record.day)
        assert (everything(resumed), resumed.day) == (everything(record), record.day)
    challenge(store, 0)
    assert store.results() == []


def test_a_start_resumes_a_challenge_only_if_it_was_played_last_and_is_not_won(store):
    record = challenge(store, 0, WIN[:1])
    start(store, rules=rules_of("freecell"))
    assert store.resume_challenge("yukon", REGISTRY) is record
    start(store)
    assert store.resume_challenge("yukon", REGISTRY) is None
    play(store, record, WIN[1:])
    assert store.resume_challenge("yukon", REGISTRY) is None


@pytest.mark.parametrize(
    ("begun", "won", "helped", "streak", "words"),
    [
        (0, 0, False, 2, "Your daily streak: 2 days"),
        (0, 1, False, 2, "Your daily streak: 2 days"),
        (0, -1, False, 2, "Your daily streak: 2 days"),
        (1, 0, False, 2, "Your daily streak: 2 days"),
        (0, 0, True, 1, "Your daily streak stays at 1"),
        (1, 1, False, 0, "A past day's challenge is won"),
        (0, 2, False, 0, "A past day's challenge is won"),
    ],
    ids=["on time", "past midnight", "west", "west again", "helped", "begun late", "won late"],
)
def test_a_win_counts_by_the_local_dates(store, clock, begun, won, helped, streak, words):
    clock["today"] = day(-1)
    challenge(store, -1, WIN)
    clock["today"] = day(begun)
    record = challenge(store, 0, WIN[:1])
    clock["today"], record.helped = day(won), helped
    play(store, record, WIN[1:])
    found = store.challenges.calendar("yukon")
    assert (found.streak, found.days_won, outcomes(store)) == (streak, 2, [(1, True)] * 2)
    assert store.feats(record, REGISTRY)[0].startswith(words)


def test_a_days_first_win_stands(store, clock):
    record = challenge(store, 0, WIN)
    first = store.challenges.calendar("yukon").challenges
    clock["today"], record.helped = day(5), True
    store.save(record)
    store.begin(again := replace(dealt(1, WIN), day=day(0), counted=True))
    assert store.challenges.calendar("yukon").challenges == first
    assert (store.feats(again, REGISTRY), outcomes(store)) == (None, [(1, True)])


def test_a_conceded_challenge_is_one_loss_and_can_only_be_won_with_help(store):
    store.concede(record := challenge(store, 0, WIN[:1]))
    play(store, record, WIN[1:])
    assert store.feats(record, REGISTRY) == ["Your daily streak stays at 0"]
    assert [(each.won, each.helped) for each in store.results()] == [(False, False)]
    assert store.ended_game(store.results()[0], REGISTRY).day == day(0)


def test_an_export_is_an_ordinary_game_and_wins_no_day(store):
    text = export_game(challenge(store, 0, WIN[:-1])).replace("{", '{"day": "2026-12-25",', 1)
    store.begin(copy := import_game(text, REGISTRY))
    play(store, copy, WIN[-1:])
    assert store.challenges.calendar("yukon").days_won == 0


def test_a_days_deal_stays_when_the_solver_or_the_options_change(store):
    key = rules_of().key
    store.challenges.keep_deal(key._replace(options=()), day(0), DailyDeal(5, False))
    store.challenges.keep_deal(key, day(0), DailyDeal(6, True))
    assert store.challenges.deal(key, day(0), REGISTRY) == (5, False)
    assert store.challenges.deal(key, day(1), REGISTRY) is None
    assert store.challenges.deal(rules_of(take_back=False).key, day(0), REGISTRY) is None


@pytest.mark.parametrize("damage", ["begun = 3", "won = 'x'", "moves = NULL", "seconds = 9e999"])
def test_a_damaged_day_costs_no_other(home, store, damage):
    challenge(store, -1, WIN)
    challenge(store, 0, WIN)
    with closing(sqlite3.connect(home / "games.sqlite")) as connection, connection:
        connection.execute(f"UPDATE challenges SET {damage} WHERE day = '2026-12-24'")
    assert list(store.challenges.calendar("yukon").challenges) == [day(0)]
