"""Dealing to several kinds of pile, and the refusals for each way of building."""

from functools import partial

import pytest

from solitaire_core import (
    Kind,
    deal_rows,
    down_by_colour,
    down_by_other_suit,
    down_by_suit,
    hookimpl,
    pack,
    up_by_rank,
)
from solitaire_variants.yukon import Yukon
from tests.core.tables import cards, game_at, refused, rules_of

CANFIELD = rules_of("canfield").empty


def test_further_kinds_are_dealt_in_turn_before_the_stock():
    also = {Kind.FOUNDATION: [1, 0, 0, 0], Kind.TABLEAU: [2, 1, 0, 0]}
    state = deal_rows(pack()[:8], CANFIELD, onto=Kind.RESERVE, down=[2], up=[0], also=also)
    dealt = {"r1": "<AC> <AD>", "f1": "AH", "t1": "AS 2D", "t2": "2C", "s1": "<2S> <2H>"}
    assert {id: list(state[id]) for id in dealt} == {id: cards(each) for id, each in dealt.items()}


@pytest.mark.parametrize(
    ("also", "words"),
    [
        ({Kind.FOUNDATION: [1]}, r"also\[Kind.FOUNDATION\] needs one number for each of the 4"),
        ({Kind.RESERVE: 13}, "needs a list"),
        ({"r1": [13]}, "such as Kind.CELL, not to 'r1'"),
        ({Kind.RESERVE: [49]}, "53 cards cannot be dealt from 52"),
    ],
)
def test_a_wrong_count_is_named(also, words):
    with pytest.raises((TypeError, ValueError), match=words):
        deal_rows(pack(), CANFIELD, up=[1] * 4, also=also)


@pytest.mark.parametrize(
    ("relation", "moved", "reason"),
    [
        (down_by_colour, "7D", "7♦ needs a red eight"),
        (down_by_other_suit, "7D", "7♦ needs an eight of another suit"),
        (up_by_rank, "7D", "7♦ needs a six"),
        (up_by_rank, "AD", "A♦ cannot go on 3♠"),
        (partial(down_by_suit, step=2), "7D", "7♦ needs 9♦"),
        (partial(up_by_rank, step=3, wrap=True), "2D", "2♦ needs a queen"),
    ],
)
def test_a_refusal_says_what_the_card_needs(relation, moved, reason):
    class Builds(Yukon):
        @hookimpl
        def can_stack(self, pile, card, onto):
            return relation(card, onto) if pile.kind is Kind.TABLEAU else None

    assert refused(game_at(rules_of(Builds), t1=moved, t2="3S"), "t1-t2") == reason
