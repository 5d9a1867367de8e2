"""What `check` says beyond faults: taps, hints, preparing, the search and the kinds of move."""

from textwrap import dedent, indent

import pytest

from solitaire_core.testing import free_features
from tests.core.cli.running import run

HEAD = """
from solitaire_core import *
from solitaire_variants.{module} import {parent} as Parent

class Mine(Parent):
    id = "mine"
"""


@pytest.fixture
def check(tmp_path):
    def checked(parent, body):
        head = HEAD.format(module=parent.lower(), parent=parent)
        (file := tmp_path / "mine.py").write_text(head + indent(dedent(body), "    "))
        status, out, _ = run("check", "mine", "--plugin", file, "--games", 2)
        assert status == 0, out
        return out

    return checked


@pytest.mark.parametrize(
    ("variant", "search"),
    [
        ("easthaven", "compiled. It can read"),
        ("gaps", "general. The plugin gaps has its own forbid"),
    ],
)
def test_it_says_which_search_a_game_gets_and_warns_of_nothing_in_a_sound_one(variant, search):
    status, out, _ = run("check", variant, "--games", 1)
    assert (status, "Warning" in out) == (0, False)
    assert f"Search: {search}" in out


def test_a_kind_compared_with_text_shows_as_a_move_that_never_occurred(check):
    body = """
        @hookimpl
        def can_stack(self, pile, card, onto):
            return down_by_rank(card, onto) if pile.kind == "tableau" else None
    """
    assert "never occurred: onto a card in a column" in check("FreeCell", body)
    assert "onto a card in a column" not in check(
        "FreeCell", body.replace('"tableau"', "Kind('t')")
    )


def test_so_does_carrying_where_no_pile_takes_groups(check):
    body = """
        @hookimpl
        def piles(self):
            return [*cells(4), *foundations(4, x=4), *row(Pile("t1", 0, 1, fan=Fan.DOWN), 8)]
    """
    assert "a group of cards (no pile has takes_groups=True)" in check("FreeCell", body)


def test_a_card_that_can_move_but_has_no_tap(check):
    body = """
        @hookimpl
        def deal(self, deck, state):
            return deal_rows(deck[1:], state.add("f1", deck[:1]), up=[7] * 3 + [6] * 5)

        @hookimpl
        def can_lift(self):
            return True
    """
    assert "Warning about taps: f1-c1 is legal, but a tap does not move JD" in check(
        "FreeCell", body
    )


def test_hints_that_stop_while_play_could_go_on(check):
    """A shuffle may lead on, but no hint makes one that could be made for ever."""
    body = """
        @hookimpl
        def piles(self):
            return [Pile("s1", 0, 0), *foundations(4, x=1), *tableau(7)]

        @hookimpl
        def forbid(self, action):
            return "Only click" if isinstance(action, Move) else None

        @hookimpl
        def click(self, state, shuffle):
            return state.put("t7", state["t7"][:6] + tuple(shuffle(state["t7"][6:])))
    """
    assert "Warning about hints: Hints stop here" in check("Yukon", body)


def test_slow_preparing(check, monkeypatch):
    monkeypatch.setattr(free_features, "SLOW_SECONDS", -1)
    assert "Warning about solver: The solver takes" in check("FreeCell", "")


def test_a_later_hooks_name_is_still_free_to_use_but_is_pointed_out(check):
    body = """
        label = "mine"

        def progress(self, state):
            return 1 / 0
    """
    out = check("FreeCell", body)
    assert (out.count("Warning"), "Warning about progress: If this method" in out) == (1, True)
