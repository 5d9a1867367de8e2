"""What holds in every position of seeded random games, under every option."""

import random
from collections import Counter
from itertools import chain, product

import pytest

from solitaire_core import Click, Game, Move
from solitaire_core.formats.actions import parse_action
from solitaire_core.formats.boards import read_board
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.rules.refusals import refusal
from tests.core.tables import LATER, every_option, rules_of, wander

pytestmark = pytest.mark.parametrize(
    "rules",
    [
        *every_option(),
        pytest.param(rules_of("yukon", "open-spaces"), id="open-spaces"),
        *(pytest.param(rules_of(id), id=id) for id in LATER),
    ],
)


def test_no_card_is_lost_or_doubled(rules):
    for state in chain(*(wander(rules, seed, 150) for seed in range(1, 4))):
        assert Counter(card.up() for card in chain(*state.stacks)) == Counter(rules.pack)


def test_the_listed_actions_are_exactly_those_accepted(rules):
    for state in [*wander(rules, 4, 90), *wander(rules, 5, 90)][::45]:
        ids = [pile.id for pile in state.piles]
        candidates = [Click(id) for id in ids] + [
            Move(source, target, count)
            for source, target in product(ids, ids)
            for count in range(len(state[source]) + 2)
        ]
        reasons = {action: refusal(rules, state, action) for action in candidates}
        accepted = [action for action, reason in reasons.items() if reason is None]
        assert Counter(accepted) == Counter(rules.legal_moves(state))
        assert not any(reason == "" or "<" in (reason or "") for reason in reasons.values())


def test_text_round_trips(rules):
    for state in wander(rules, 6, 60):
        assert read_board(str(state), rules) == state
        actions = rules.legal_moves(state)
        assert tuple(parse_action(str(action)) for action in actions) == actions


def test_undo_and_redo_restore_position_and_score(rules):
    chance, game = random.Random(7), Game(GameRecord(Line(rules, rules.deal(7))))
    trail, cursor = [(game.state, game.score)], 0
    for _ in range(400):
        step = chance.choice(["play", "play", "undo", "redo"])
        assert (game.can_undo, game.can_redo) == (cursor > 0, cursor < len(trail) - 1)
        if step == "play" and game.legal_moves:
            game.play(chance.choice(game.legal_moves))
            cursor += 1
            trail[cursor:] = [(game.state, game.score)]
        elif step == "undo" and game.can_undo:
            game.undo()
            cursor -= 1
        elif step == "redo" and game.can_redo:
            game.redo()
            cursor += 1
        assert (game.state, game.score) == trail[cursor]
        assert len(game.history) == cursor
