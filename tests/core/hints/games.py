"""The games that advice is tested on: the built-in ones and the examples."""

import random

import pytest

from solitaire_core.analysis.analyst import Analyst
from solitaire_core.hints import NO_MEMORY
from solitaire_core.hints.visibility import with_cards
from solitaire_core.play.line import Line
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


def quick_hints(rules, state):
    return list(Analyst(rules).hints(Line(rules, state), is_quick=True))


def quick_hint(rules, state):
    return Analyst(rules).hint(Line(rules, state), is_quick=True)


def follow_hints(rules, state, is_quick=True):
    """Each position that hints lead to, with its hint. The last has None."""
    return follow_line(Line(rules, state), is_quick)


def follow_line(line, is_quick):
    """A look through the stock comes back to where it began, but with its cards known."""
    seen = set()
    while True:
        assert (line.state, line.memory.known) not in seen, "the hints go round in a circle"
        seen.add((line.state, line.memory.known))
        hint = Analyst(line.rules).hint(line, is_quick=is_quick)
        yield line.state, hint
        if hint is None:
            return
        line.play(hint.action)


def rearranged(state, seed, memory=NO_MEMORY):
    """The position with its unseen cards shuffled among their places."""
    places = memory.unseen(state)
    hidden = [state[pile][index] for pile, index in places]
    random.Random(seed).shuffle(hidden)
    return with_cards(state, places, reversed(hidden))
