from datetime import date, datetime, timedelta

import pytest

from solitaire_core.rules.dealing import daily_deal
from solitaire_core.storage.statistics import Result, Tally, by_rules, feats, tally
from tests.core.formats.samples import REGISTRY, rules_of


def result(won=True, helped=False, moves=100, seconds=300, deal=1, rules=None):
    key = (rules or rules_of()).key
    return Result("uid", key, deal, won, helped, moves, seconds, datetime(2026, 1, 1))


def test_no_games():
    assert tally([]) == Tally(0, 0, 0, 0, 0, None, None)


def test_streaks_and_records():
    results = [result(), result(moves=90), result(False, moves=1, seconds=1), result(seconds=200)]
    assert tally(results) == Tally(4, 3, 0, 1, 2, 200, 90)


def test_a_helped_win_sets_no_record_and_leaves_the_streak_as_it_was():
    results = [result(), result(helped=True, moves=1, seconds=1), result()]
    assert tally(results) == Tally(3, 3, 1, 2, 2, 300, 100)


def test_a_helped_loss_is_a_loss():
    assert tally([result(), result(False, helped=True)]) == Tally(2, 1, 0, 0, 1, 300, 100)


def test_a_board_sets_no_time_and_no_number_of_moves():
    assert tally([result(deal=None)]) == Tally(1, 1, 0, 1, 1, None, None)


def test_options_and_modifiers_are_counted_apart():
    rules = [rules_of(), rules_of(take_back=False), rules_of("yukon", ("no-peeking",)), rules_of()]
    groups = by_rules((result(moves=n, rules=each) for n, each in enumerate(rules)), REGISTRY)
    assert list(groups) == [each.key for each in rules[:3]]
    assert [[each.moves for each in group] for group in groups.values()] == [[0, 3], [1], [2]]


def test_the_daily_deal_never_changes():
    assert daily_deal(date(2027, 1, 1)) == 1729685423


def test_ten_years_of_daily_deals_differ():
    deals = {daily_deal(date(2026, 1, 1) + timedelta(days)) for days in range(3650)}
    assert len(deals) == 3650
    assert all(1 <= deal < 2**31 for deal in deals)


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ("lost; 90 300", ["Your first win"]),
        ("helped; 90 300", ["Your first win without help"]),
        ("90 300; helped", []),
        ("90 300; lost", []),
        ("90 300; lost; 95 200", ["Your best time"]),
        ("90 300; 80 400", ["Your fewest moves", "Your best streak: 2 wins in a row"]),
        ("90 300; 90 300; lost; 90 300; 90 300", ["2 wins in a row"]),
        ("90 300; lost; 90 300", []),
    ],
)
def test_a_win_says_what_it_set(games, expected):
    def ended(text):
        moves, seconds = map(int, text.split()) if text[0].isdigit() else (1, 1)
        return Result("", None, 1, text != "lost", text == "helped", moves, seconds, None)

    assert feats([ended(text) for text in games.split("; ")]) == expected
