"""No advice gives away a face-down card."""

from solitaire_core import Kind, hookimpl
from solitaire_core.hints import (
    explain,
    finish_moves,
    landing_cards,
    safe_move,
    tap_moves,
)
from solitaire_variants.yukon import Yukon
from tests.core.hints.games import every_game, quick_hint, rearranged
from tests.core.tables import rules_of, wander


def all_advice(rules, state, line):
    spots = [(pile.id, index) for pile in state.piles for index in range(len(state[pile]))]
    return [
        quick_hint(rules, state),
        safe_move(rules, state),
        finish_moves(rules, state),
        explain(rules, state, line[0], line[1:]),
        [explain(rules, state, action) for action in rules.legal_moves(state)],
        [tap_moves(rules, state, id, index + 1) for id, index in spots],
        [landing_cards(rules, state, id, index) for id, index in spots],
    ]


def line_from(rules, state):
    line = []
    while len(line) < 6 and (actions := rules.legal_moves(state)):
        line.append(actions[len(line) % len(actions)])
        state = rules.after(state, line[-1])
    return line


def assert_fair(rules):
    for seed in (1, 2, 3):
        for state in list(wander(rules, seed, 25))[::6]:
            if line := line_from(rules, state):
                twin = rearranged(state, seed)
                assert all_advice(rules, twin, line) == all_advice(rules, state, line)


@every_game
def test_rearranging_hidden_cards_changes_no_advice(rules):
    assert_fair(rules)


def test_nor_does_it_where_a_hook_acts_on_a_card_before_it_turns_up():
    class Lucky(Yukon):
        @hookimpl
        def settle(self, state):
            for pile in state.of_kind(Kind.TABLEAU):
                top = state.top(pile)
                if top and not top.face_up and top.is_red:
                    return state.put(pile, state[pile][:-1]).add("f4", [top.up()])
            return None

    assert_fair(rules_of(Lucky))
