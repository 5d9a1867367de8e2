"""Slips that play does not show: a lost parent, a comparison with text, and faulty lessons."""

from dataclasses import replace
from textwrap import dedent, indent

import pytest

from solitaire_core import Lesson, Move, Option, load_plugins, new_game
from solitaire_core.rules.registry import Registry
from solitaire_core.testing import kit
from solitaire_core.testing.comparisons import comparisons_with_text
from solitaire_core.testing.free_features import missing_first_hint
from solitaire_core.testing.lost_answers import lost_answers
from solitaire_core.testing.playouts import play_out
from solitaire_core.testing.teaching import faulty_lessons, unshown_teaching
from solitaire_variants.yukon import Yukon
from tests.core.cli.running import run
from tests.core.tables import BUILT_IN, position, rules_of

HEAD = """
from solitaire_core import *
from solitaire_variants.aces_up import AcesUp
from solitaire_variants.golf import Golf
from solitaire_variants.yukon import Yukon

REDS = ("H", "D")

class Unrelated:
    def is_red(self, card):
        return card.suit == "H"

class Drops(Yukon):
    @hookimpl
    def can_start(self, pile):
        return None

class Mine({parent}):
    id = "mine"
"""


@pytest.fixture
def write(tmp_path):
    def written(body, parent="Yukon"):
        source = HEAD.format(parent=parent) + indent(dedent(body), "    ")
        (tmp_path / "mine.py").write_text(source)
        return tmp_path / "mine.py"

    return written


def rules_in(file):
    return rules_of(next(each for each in load_plugins(file) if each.id == "mine"))


def hook(head, answer):
    return f"@hookimpl\ndef {head}:\n    return {answer}\n"


def said(check, rules):
    return "\n".join(map(str, check(rules, [play_out(rules, 1)])))


def test_the_command_warns_of_them_and_the_game_still_passes(write):
    body = """
        strategy = ["Free the aces"]

        @hookimpl
        def can_lift(self, card):
            return False if card.suit == "hearts" else None
    """
    arguments = ["mine", "--games", 1, "-o", "take_back=true", "--plugin"]
    status, out, _ = run("check", *arguments, write(body, "Drops"))
    assert status == 0
    assert "Drops.can_start returns None for pile=t1, card=AC, where Yukon.can_start" in out
    assert "return `parent()` in place of None. To drop it on purpose, return True or" in out
    assert "card.suit is compared with the text in 'hearts'" in out
    assert "Warning about strategy: Players will not see it" in out


@pytest.mark.parametrize(
    ("parent", "body", "words"),
    [
        ("Drops", hook("can_start(self, parent)", "parent()"), "Drops.can_start returns None"),
        ("Yukon", hook("can_lift(self)", "None"), "pile=f1, where Yukon.can_lift returns True"),
        ("AcesUp", hook("forbid(self)", "None"), "take `parent` and never call it"),
        ("Golf", hook("score(self)", "None"), "ScoredByClearing.score returns 1"),
    ],
)
def test_a_lost_answer_is_shown(write, parent, body, words):
    assert words in said(lost_answers, rules_in(write(body, parent)))


@pytest.mark.parametrize(
    ("parent", "body"),
    [
        ("Yukon", hook("can_start(self, pile)", "pile.kind is Kind.TABLEAU or None")),
        ("Yukon", hook("can_start(self, pile, card)", "super().can_start(pile, card)")),
        ("Yukon", hook("can_start(self, parent)", "parent()")),
        ("AcesUp", hook("forbid(self, parent)", "None")),
        ("Yukon", "take_back = False\n" + hook("can_lift(self)", "None")),
    ],
)
def test_none_is_lost_if_it_is_asked_for_dropped_on_purpose_or_the_default(write, parent, body):
    assert said(lost_answers, rules_in(write(body, parent))) == ""


@pytest.mark.parametrize(
    ("test", "mend"),
    [
        ('"t" != pile.kind', "Kind.TABLEAU"),
        ('card.rank in ("K", "Q")', "KING"),
        ("card.suit in REDS", "Suit.HEARTS"),
        ("card.suit == self.suit", "Suit.HEARTS"),
        ('self.suit == "hearts" or pile.kind.value == "t" or card.rank in (1, 2)', None),
    ],
)
def test_a_comparison_with_text(write, test, mend):
    body = 'suit = Option("Suit", "hearts", "clubs")\n' + hook("can_lift(self, pile, card)", test)
    found = [str(each) for each in comparisons_with_text(rules_in(write(body)))]
    assert [mend in each and "mine.py, line 23" in each for each in found] == [True] * bool(mend)


def test_a_match_with_text(write):
    body = "def is_red(self, card):\n  match card.suit:\n    case 'H' | 2:\n      return True"
    [found] = comparisons_with_text(rules_in(write(body)))
    assert "the text in 'H'" in str(found)


BOARD = str(position(rules_of("yukon"), t1="AS", t7="7S"))
SOUND = Lesson("One", BOARD, "Play the ace", lambda state: bool(state["f1"]))


def teaching(**members):
    return type("Teacher", (Yukon,), members)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, []),
        ({"board": "t1: AS", "goal": lambda state: state["f9"]}, ["faulty board", "no pile f9"]),
        ({"goal": lambda state: state["f1"][0]}, ["IndexError"]),
        ({"goal": "f1"}, ["must be a function"]),
        ({"goal": lambda state: True}, ["before the first move"]),
        ({"goal": lambda state: len(state["f1"]) > 1}, ["No moves reach"]),
        ({"steps": [(Move("t1", "t7"), "Here")]}, ["faulty steps"]),
        ({"text": ["Play"]}, ["must be text"]),
        ({"deal": 0}, ["deal that does not exist"]),
    ],
)
def test_each_fault_of_a_lesson_is_found(changes, words):
    found = list(faulty_lessons(rules_of(teaching(lessons=[replace(SOUND, **changes)]))))
    assert all(part in str(each) for part, each in zip(words, found, strict=True))


def test_a_faulty_lesson_fails_the_check():
    report = kit.check(Registry(), teaching(lessons=[SOUND, SOUND]), {"take_back": False}, [], 1)
    assert "has 1 fault.\n\nlessons: 2 lessons have the name 'One'" in str(report)


@pytest.mark.parametrize(
    ("members", "warned"),
    [
        ({"lessons": SOUND}, ["lessons"]),
        ({"lessons": [SOUND, "Two"], "strategy": ("Dig",)}, ["strategy", "lessons"]),
        ({"lessons": Option("Lessons", 1, 2), "strategy": Option("Strategy", "a", "b")}, []),
    ],
)
def test_what_players_would_not_see_is_a_warning_and_no_fault(members, warned):
    rules = rules_of(teaching(**members))
    assert [each.hook for each in unshown_teaching(rules, [])] == warned
    assert not list(faulty_lessons(rules))


def test_a_first_position_without_a_hint_is_noted(write):
    """A shuffle may lead on, but no hint makes one that could be made for ever."""
    body = (
        hook("piles(self, parent)", '[Pile("s1", 0, 0), *parent()]')
        + hook("forbid(self, action)", '"Only click" if isinstance(action, Move) else None')
        + hook("click(self, state, shuffle)", 'state.put("t7", shuffle(state["t7"]))')
    )
    assert "The first position has moves" in said(missing_first_hint, rules_in(write(body)))


def test_a_game_with_sixteen_open_reserves_has_a_first_hint(write):
    bouquet = 'grid(Pile("r1", 6.3, 0), rows=4, columns=4)'
    dealt = "deal_rows(deck, state, up=[6] * 6, also={Kind.RESERVE: [1] * 16})"
    builds = "down_by_rank(card, onto) if pile.kind is Kind.TABLEAU else None"
    body = (
        'name = rules = "Flower Garden"\n'
        + hook("piles(self)", f"[*foundations(4, x=1), *tableau(6), *{bouquet}]")
        + hook("deal(self, deck, state)", dealt)
        + hook("can_stack(self, pile, card, onto)", builds)
    )
    rules = rules_in(write(body, "Variant"))
    assert len(new_game(type(rules.variant), deal=1).legal_moves) == 12
    assert said(missing_first_hint, rules) == ""


def test_no_built_in_game_has_any_of_these_slips():
    for rules in map(rules_of, BUILT_IN):
        assert said(lost_answers, rules) + said(unshown_teaching, rules) == ""
        assert [*comparisons_with_text(rules), *faulty_lessons(rules)] == []
