"""What the core says to a player comes whole from the catalogue, with a plugin's words too."""

import random
import re
from dataclasses import replace
from gettext import NullTranslations
from itertools import islice, product

import pytest

from solitaire_core import (
    Click,
    DealToColumns,
    DrawToWaste,
    IllegalMoveError,
    InputError,
    Kind,
    Lesson,
    LimitByFreeCells,
    Move,
    Pile,
    Text,
    Variant,
    cells,
    deal_rows,
    down_by_alternate_colour,
    down_by_other_suit,
    foundations,
    hookimpl,
    tableau,
)
from solitaire_core.analysis.attempts import Attempt
from solitaire_core.analysis.causes import cause_of
from solitaire_core.analysis.findings import Findings
from solitaire_core.analysis.keeping import findings_text, read_findings
from solitaire_core.design.reading import design_of
from solitaire_core.design.wording import rules_in_words
from solitaire_core.formats.boards import read_board, write_board
from solitaire_core.formats.exports import export_game
from solitaire_core.hints import NO_MEMORY, Planner, describe, explain
from solitaire_core.hints.why_stuck import why_stuck
from solitaire_core.play.line import Line
from solitaire_core.play.narration import narrate
from solitaire_core.play.record import GameRecord
from solitaire_core.play.session import Session
from solitaire_core.rules.refusals import refusal
from solitaire_core.values import language
from solitaire_core.values.language import PSEUDO, speaking
from tests.core.design.by_lot import any_design
from tests.core.tables import position, rules_of

_SYMBOL = "[AJQK][♣♦♥♠]"


class Drawing(Variant):
    id = "drawing"
    name = Text("Drawing")
    rules = Text("A small game.")

    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), *foundations(4, x=3), *tableau(4)]

    def parts(self):
        return [DrawToWaste(redeals=2)]

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, down=[0, 1, 2, 3], up=[1, 1, 1, 1])

    @hookimpl
    def can_stack(self, pile, card, onto):
        return down_by_alternate_colour(card, onto) if pile.kind is Kind.TABLEAU else None


class Dealing(Drawing):
    id = "dealing"

    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), *cells(1, x=1), *foundations(4, x=3), *tableau(4)]

    def parts(self):
        return [DealToColumns(allow_empty_columns=False), LimitByFreeCells()]

    @hookimpl
    def can_stack(self, pile, card, onto):
        return down_by_other_suit(card, onto) if pile.kind is Kind.TABLEAU else None


class Wordy(Drawing):
    id = "wordy"

    @hookimpl
    def piles(self):
        heaps = [replace(pile, name=Text("heap {number}")) for pile in tableau(4)]
        return [
            Pile("s1", 0, 0, name=Text("the hand")),
            Pile("w1", 1, 0),
            *foundations(4, 3),
            *heaps,
        ]

    @hookimpl
    def can_stack(self, pile, card, onto):
        return abs(card.rank - onto.rank) == 1 if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def forbid(self, action):
        return Text("Not there") if isinstance(action, Move) and action.target == "t4" else None

    @hookimpl
    def forbid_undo(self):
        return Text("What is done is done")

    @hookimpl
    def label(self, pile):
        return Text("spare") if pile.kind is Kind.WASTE else None


@pytest.fixture
def pseudo():
    with speaking(PSEUDO):
        yield


def assert_translated(texts):
    texts = set(filter(None, texts))
    assert texts
    assert [text for text in texts if re.search("[A-Za-z{}]", re.sub(_SYMBOL, "", text))] == []


def said_about(line):
    """The labels, and all that is said for and against each action in the line's position."""
    rules, state, memory = line.rules, line.state, line.memory
    ids = [pile.id for pile in state.piles]
    yield from (rules.label(state, pile) for pile in state.piles)
    for action in [*map(Click, ids), *(Move(*each) for each in product(ids, ids, (1, 2)))]:
        yield refusal(rules, state, action)
    for plan in islice(Planner(rules, state, memory).plans(looks_far=False), 1):
        yield explain(rules, state, plan[0], plan[1:], memory, points=-2)
        causes = (cause_of(rules, state, memory, each, plan) for each in rules.legal_moves(state))
        yield from (cause.text for cause in causes if cause)
    for action in rules.legal_moves(state):
        yield describe(rules, state, action)
        yield explain(rules, state, action, (), memory)


@pytest.mark.parametrize("variant", [Drawing, Dealing, Wordy])
def test_all_that_is_said_during_play_is_translated(variant, pseudo):
    rules, lot, said = rules_of(variant), random.Random(1), []
    session = Session(GameRecord(Line(rules, rules.deal(1))))
    for _ in range(25):
        said += said_about(session.line)
        if actions := rules.legal_moves(session.state):
            said.append(narrate(session.line, session.play(lot.choice(actions))))
    assert_translated(said)


def test_the_reasons_for_a_dead_end_are_translated(pseudo):
    spent = rules_of(Drawing), {"t1": "5S", "t2": "5H", "t3": "5D", "t4": "5C"}
    blocked = rules_of(Dealing), {"t1": "5S", "t2": "5H"}
    for (rules, piles), rest in ((spent, "t4"), (blocked, "s1")):
        assert_translated(why_stuck(rules, position(rules, rest, **piles), NO_MEMORY))


def test_a_designs_rules_faults_and_name_are_translated(pseudo):
    designs = [any_design(random.Random(seed)) for seed in range(60)]
    assert_translated(text for each in designs for text in (*rules_in_words(each), each.fault))
    assert_translated([design_of(rules_of(Drawing)).name])


def test_a_plugins_reason_against_undo_is_translated(pseudo):
    line = Line(rules := rules_of(Wordy), rules.deal(1))
    line.play(Click("s1"))
    with pytest.raises(IllegalMoveError) as refused:
        line.undo()
    assert_translated([str(refused.value)])


def test_a_lessons_step_follows_the_language():
    rules = rules_of(Drawing)
    steps = [(Click("s1"), Text("Draw a card"))]
    lesson = Lesson("Draw", str(rules.deal(1)), "Draw", lambda state: state["w1"], steps=steps)
    attempt = Attempt(lesson, rules)
    with speaking(PSEUDO):
        assert_translated([attempt.step.text])
    assert attempt.step.text == "Draw a card"


def test_a_bad_deal_number_or_board_is_refused_in_the_players_language(pseudo):
    rules = rules_of(Wordy)
    for attempt in (lambda: rules.deal(0), lambda: read_board("", rules)):
        with pytest.raises(InputError) as refused:
            attempt()
        assert_translated([str(refused.value)])


def test_boards_and_exports_are_the_same_in_any_language():
    record = GameRecord(Line(rules := rules_of(Wordy), rules.deal(1)))
    english = write_board(rules, record.line.state), export_game(record)
    with speaking(PSEUDO):
        assert (write_board(rules, record.line.state), export_game(record)) == english


def test_a_kept_review_is_read_only_in_the_language_that_it_was_written_in():
    line = Line(rules := rules_of(Drawing), rules.deal(1))
    english = findings_text(Findings(line))
    with speaking(PSEUDO):
        other = findings_text(Findings(line))
        assert read_findings(other, line)
        assert not read_findings(english, line)
    assert not read_findings(other, line)


@pytest.mark.parametrize(
    ("count", "words"),
    [
        (1, ["1 redeal", "1 deal", "(costs 1 point)", "turn a card onto", "back over once"]),
        (2, ["2 redeals", "2 deals", "(costs 2 points)", "turn 2 cards onto", "over 2 times"]),
    ],
)
def test_a_count_of_one_takes_the_singular(count, words):
    drawing, dealing = rules_of(Drawing), rules_of(Dealing)
    start, stock = drawing.deal(1), drawing.empty.pile("s1")
    design = replace(design_of(drawing), draw=count, redeals=count)
    said = [
        drawing.label(start.with_variable("redeals", 2 - count), stock),
        dealing.label(dealing.empty.put(stock, start[stock][: 4 * count]), stock),
        explain(drawing, start, Click("s1"), points=-count),
        *rules_in_words(design),
    ]
    assert [
        each for each in words if not re.search(rf"{re.escape(each)}(?!s)", " ".join(said))
    ] == []


def test_a_sentence_can_ask_for_a_rank_in_its_gender_and_case(monkeypatch):
    class German(NullTranslations):
        def gettext(self, message):
            return {
                "{card} needs {wanted}": "{card} braucht {wanted:acc}",
                "a red king": "ein roter König | acc: einen roten König",
                "a red queen": "eine rote Dame",
            }.get(message, message)

    monkeypatch.setattr(language, "_catalogue", lambda package: German())
    monkeypatch.setattr(language, "_language", "de")
    rules = rules_of(Drawing)
    state = position(rules, "s1", t1="QS", t2="JS", t3="2H")
    assert refusal(rules, state, Move("t1", "t3")) == "Q♠ braucht einen roten König"
    assert refusal(rules, state, Move("t2", "t3")) == "J♠ braucht eine rote Dame"
