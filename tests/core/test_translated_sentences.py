"""Sentences in the shipped languages, where ranks and piles have genders and cases."""

import pytest

from solitaire_core import Click, Move, new_game
from solitaire_core.hints import describe
from solitaire_core.rules.refusals import refusal
from solitaire_core.values.language import figure, speaking
from tests.core.tables import position, rules_of


@pytest.mark.parametrize(
    ("code", "king", "queen", "first"),
    [
        ("de", "auf einen roten König", "auf eine schwarze Dame", "Nur ein König darf in eine"),
        ("fr", "sur un roi rouge", "sur une dame noire", "qu\u2019un roi dans une colonne"),
        ("es", "un rey rojo", "una reina negra", "Solo un rey puede ir a una columna"),
    ],
)
def test_article_and_colour_agree_with_the_rank(code, king, queen, first):
    rules = rules_of("yukon")
    state = position(rules, t1="QC", t2="JH", t5="8D")
    with speaking(code):
        assert king in refusal(rules, state, Move("t1", "t5"))
        assert queen in refusal(rules, state, Move("t2", "t5"))
        assert first in refusal(rules, state, Move("t1", "t6"))


@pytest.mark.parametrize(
    ("code", "words"),
    [("de", "Klick auf den Talon"), ("fr", "Cliquer sur la pioche"), ("es", "Clic en el mazo")],
)
def test_a_pile_takes_the_form_that_its_sentence_needs(code, words):
    with speaking(code):
        assert describe(rules_of("klondike"), new_game("klondike").state, Click("s1")) == words


def test_numbers_have_the_signs_of_the_language():
    with speaking("de"):
        assert (figure(0.425, ".1%"), figure(12345, ",")) == ("42,5\N{NO-BREAK SPACE}%", "12.345")
    assert figure(0.425, ".1%") == "42.5%"
