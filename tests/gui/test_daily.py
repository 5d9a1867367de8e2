"""The daily challenge in the window."""

import time
from datetime import date, timedelta
from functools import partial

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from solitaire_core.formats.exports import export_game
from solitaire_core.play.record import DailyDeal
from solitaire_gui.play import days
from tests.core.cli.running import run
from tests.core.cli.test_daily import NEVER_WON
from tests.gui.boards import winning_line
from tests.gui.player import LEFT

WIN, OWN = winning_line(1), winning_line(2)[:3]
DAY = date(2027, 2, 28)


@pytest.fixture
def clock(monkeypatch):
    clock = {"today": DAY}
    monkeypatch.setattr(days, "today", lambda: clock["today"])
    return clock


def seated(sit, **settings):
    """At a game in progress. Every challenge from two days ago to two days on is deal 1."""
    player = sit("yukon", 2, settings=settings)
    player.rush(*OWN)
    stored = player.window.store.challenges
    for step in range(-2, 3):
        day = stored.today() + timedelta(step)
        stored.keep_deal(player.session.rules.key, day, DailyDeal(1, True))
    return player


@pytest.fixture
def player(sit, clock):
    return seated(sit, fair_play=False)


@pytest.fixture
def zone(monkeypatch):
    def move_to(hours):
        monkeypatch.setenv("TZ", f"ZONE{-hours:+}")

    yield move_to
    monkeypatch.undo()
    time.tzset()


def begin(player, keys="", moves=WIN[:2]):
    player.keys("Ctrl+Shift+D")
    player.keys(f"{keys} Return")
    player.rush(*moves)


def figures(player):
    """The streak, the best streak and the days won."""
    player.keys("Ctrl+Shift+D")
    shown = [int(figure.text) for figure in player.dialog.figures]
    player.keys("Esc")
    return shown


def test_the_window_plays_the_deal_that_the_command_prints_and_keeps_it(sit, clock):
    player = sit("russian", 1)
    player.keys("Ctrl+Shift+D")
    player.keys("Return")
    player.wait(lambda: player.dialog is None)
    number = player.session.line.deal
    assert f"{number}\n" == run("daily", "russian", "--date", DAY).out
    stored = player.window.store.challenges
    assert stored.deal(player.session.rules.key, DAY, player.window.registry) == (number, True)


def test_a_deal_that_may_be_impossible_is_shown_as_such_before_it_starts(sit, clock, plugin):
    player = sit("frozen", 1, plugins=[plugin(NEVER_WON)])
    player.keys("Ctrl+Shift+D")
    player.keys("Return")
    player.wait(lambda: "may be impossible" in player.dialog.deal.text())
    player.keys("Return")
    assert player.window.game.challenge == DAY


def test_a_search_that_fails_says_why_and_costs_nothing(sit, clock, plugin):
    player = sit("frozen", 1, plugins=[file := plugin(NEVER_WON)])
    file.unlink()
    player.window.solver.restart()
    player.keys("Ctrl+Shift+D")
    player.keys("Return")
    player.wait(lambda: "is gone" in player.dialog.deal.text())
    player.keys("Esc")
    assert (player.session.line.deal, player.window.game.challenge) == (1, None)


def test_both_games_outlast_a_restart_and_there_is_a_way_back(sit, player):
    assert not player.window.challenge_sign.isVisible()
    begin(player)
    player.window.close()
    player = sit()
    assert (player.moves, player.window.challenge_sign.isVisible()) == (WIN[:2], True)
    player.push("Back to my game")
    assert (player.moves, player.window.challenge_sign.isVisible()) == (OWN, False)
    player.window.close()
    player = sit()
    assert player.moves == OWN
    player.keys("Ctrl+Shift+D")
    player.push("Continue")
    assert (player.moves, player.results) == (WIN[:2], [])


def test_a_win_tells_the_streak_and_new_game_then_shows_the_game_in_progress(player):
    begin(player, moves=WIN)
    assert "Your daily streak has begun" in player.banner_text
    player.push("New game")
    assert (player.dialog, player.moves, figures(player)) == (None, OWN, [1, 1, 1])
    begin(player, moves=WIN)
    assert "not counted" in player.banner_text
    assert player.results == [(True, False, len(WIN))]


def test_opening_a_game_asks_about_the_ordinary_one_and_keeps_the_challenge(player):
    begin(player)
    player.paste(export_game(player.session.record))
    player.push("Replace it")
    player.rush(WIN[2])
    assert (player.window.game.challenge, player.results) == (None, [(False, False, len(OWN))])
    player.keys("Ctrl+N")
    player.push("Replace it")
    begin(player, moves=WIN[2:])
    assert (figures(player), [won for won, _, _ in player.results]) == ([1, 1, 1], [False, True])


def test_playing_on_from_a_review_stays_in_the_challenge_as_help(player):
    begin(player)
    player.keys("Ctrl+E Home")
    player.push("Play on from here")
    player.rush(*WIN)
    assert (player.dialog, figures(player)) == (None, [0, 0, 1])
    player.keys("Ctrl+Shift+B")
    assert (player.moves, player.results) == (OWN, [(True, True, len(WIN))])


def test_a_past_day_is_ticked_but_adds_nothing_to_the_streak(player):
    begin(player)
    begin(player, "Left", WIN)
    assert "adds nothing to your daily streak" in player.banner_text
    assert figures(player) == [0, 0, 1]
    begin(player, moves=WIN[2:])
    assert figures(player) == [1, 1, 2]


def test_a_game_begun_before_midnight_counts_for_its_own_day(player, clock):
    begin(player)
    clock["today"] += timedelta(1)
    player.rush(*WIN[2:])
    begin(player, moves=WIN)
    assert "Your daily streak: 2 days" in player.banner_text


@pytest.mark.parametrize(("is_begun", "selected"), [(False, date(2027, 3, 1)), (True, DAY)])
def test_a_calendar_left_open_follows_midnight(player, clock, is_begun, selected):
    if is_begun:
        begin(player)
    player.keys("Ctrl+Shift+D")
    clock["today"] += timedelta(1)
    cells = player.dialog.month.cells
    player.wait(lambda: any(cell.day > DAY and cell.isEnabled() for cell in cells))
    player.keys("Return")
    assert player.window.game.challenge == selected


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Sets the time zone through TZ")
@pytest.mark.parametrize("way", [1, -1], ids=["east", "west"])
def test_a_change_of_time_zone_loses_no_day_and_counts_none_twice(sit, zone, way):
    # Two zones a day apart, in which it is far from midnight.
    east = (12 - time.gmtime().tm_hour) % 24 or 1
    first, second = (east - 24, east)[::way]
    zone(first)
    player = seated(sit)
    begin(player)
    day = player.window.game.challenge
    zone(second)
    player.rush(*WIN[2:])
    assert figures(player) == [1, 1, 1]
    begin(player, moves=WIN)
    assert (player.window.game.challenge, figures(player)) == (day + timedelta(way), [2, 2, 2])
    zone(first)
    begin(player, moves=WIN)
    assert (player.window.game.challenge, figures(player)) == (day, [2, 2, 2])


@pytest.mark.parametrize(
    ("locale", "title", "weekday", "column"),
    [("en_US", "February 2027", "Sun", 0), ("de_DE", "Februar 2027", "Mo", 6)],
)
def test_the_calendar_follows_the_locale(player, request, locale, title, weekday, column):
    request.addfinalizer(partial(QLocale.setDefault, QLocale()))
    QLocale.setDefault(QLocale(locale))
    player.keys("Ctrl+Shift+D")
    month = player.dialog.month
    assert (month.title.text(), month.weekdays[0].text()) == (title, weekday)
    assert [cell.day for cell in month.cells].index(DAY) % 7 == column
    assert sum(cell.isVisible() for cell in month.cells) == 28


def test_the_keys_and_the_mouse_reach_past_days_and_each_has_a_spoken_name(player):
    begin(player, moves=WIN)
    player.keys("Ctrl+Shift+D")
    dialog = player.dialog
    for keys, day in [
        ("Right Down PgDown", DAY),
        ("Up Left", date(2027, 2, 20)),
        ("PgUp PgUp", date(2026, 12, 20)),
        ("Down Down", date(2027, 1, 3)),
        ("Tab Shift+Tab Home", DAY),
    ]:
        player.keys(keys)
        assert dialog.day == dialog.focusWidget().day == day
    name = QAccessible.queryAccessibleInterface(dialog.focusWidget()).text(QAccessible.Text.Name)
    assert name == f"{days.long_date(DAY)}. Today. Won on its day"
    assert not dialog.grab().isNull()
    [cell] = [cell for cell in dialog.month.cells if cell.day == date(2027, 2, 26)]
    for _ in range(2):
        QTest.mouseClick(cell, LEFT)
        assert [each for each in dialog.month.cells if each.isChecked()] == [cell]
    QTest.mouseDClick(cell, LEFT)
    assert player.window.game.challenge == date(2027, 2, 26)
