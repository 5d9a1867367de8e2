from datetime import date
from textwrap import dedent

import pytest

from solitaire_core import new_game
from solitaire_core.analysis import daily
from solitaire_core.rules.dealing import LAST_DEAL, daily_deal
from tests.core.cli.running import run
from tests.core.tables import rules_of

NEVER_WON = """
    from solitaire_core import hookimpl
    from solitaire_variants.yukon import Yukon

    class Frozen(Yukon):
        id = name = "frozen"

        @hookimpl
        def forbid(self):
            return "No"
"""


def test_it_is_the_first_deal_from_the_dates_number_that_the_solver_wins():
    first = daily_deal(date(2027, 1, 3))
    status, out, _ = run("daily", "russian", "--date", "2027-01-03")
    games = (new_game("russian", deal=number) for number in range(first, int(out) + 1))
    *passed, last = (game.solve(positions=30_000).verdict for game in games)
    assert (status, out, last) == (0, f"{int(out)}\n", "winnable")
    assert passed
    assert "winnable" not in passed


def test_without_a_date_it_is_todays():
    days = {date.today()}
    out = run("daily", "freecell").out
    assert out in {run("daily", "freecell", "--date", day).out for day in days | {date.today()}}


def test_where_none_is_won_it_is_the_dates_number_and_is_not_called_winnable(tmp_path):
    (file := tmp_path / "frozen.py").write_text(dedent(NEVER_WON))
    status, out, err = run("daily", "frozen", "--plugin", file, "--date", "2027-01-01")
    assert (status, out, "may not be winnable" in err) == (0, "1729685423\n", True)


def test_counting_goes_on_from_the_last_deal_to_the_first(monkeypatch):
    monkeypatch.setattr(daily, "daily_deal", lambda day: LAST_DEAL)
    assert daily.find_daily_deal(rules_of("russian"), date(2027, 1, 1)).number < 200


@pytest.mark.parametrize("text", ["", "today", "2027-02-30", "20270101", "2027-W01-1", "1/2/2027"])
def test_a_wrong_date_is_refused(text):
    status, out, err = run("daily", "yukon", "--date", text)
    assert (status, out) == (2, "")
    assert f"YYYY-MM-DD, such as 2027-01-31, not {text!r}" in err
