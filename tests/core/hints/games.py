"""The games that advice is tested on: the built-in ones and the examples."""

import random

import pytest

from solitaire_core.hints import fair_hint
from solitaire_variants.golf import Golf
from solitaire_variants.pyramid import Pyramid
from tests.core.tables import rules_of

GAMES = {
    "yukon": rules_of("yukon"),
    "russian": rules_of("russian", take_back=False),
    "scorpion": rules_of("scorpion"),
    "klondike": rules_of("klondike"),
    "klondike-3": rules_of("klondike", "open-spaces", draw=3),
    "freecell": rules_of("freecell"),
    "spider": rules_of("spider", suits=2),
    "golf": rules_of(Golf),
    "pyramid": rules_of(Pyramid),
}
every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


def follow_hints(rules, state):
    """Each position that hints lead to, with its hint. The last has None."""
    seen = set()
    while True:
        assert state not in seen, "the hints go round in a circle"
        seen.add(state)
        hint = fair_hint(rules, state)
        yield state, hint
        if hint is None:
            return
        assert hint.action in rules.legal_moves(state)
        state = rules.after(state, hint.action)


def rearranged(state, seed):
    """The position with its face-down cards shuffled among their places."""
    hidden = [card for cards in state.stacks for card in cards if not card.face_up]
    random.Random(seed).shuffle(hidden)
    for pile in state.piles:
        state = state.put(pile, [card if card.face_up else hidden.pop() for card in state[pile]])
    return state
