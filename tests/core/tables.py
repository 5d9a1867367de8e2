"""Rules and positions for the tests of the core and the variants."""

import random
from collections import Counter
from functools import cache
from itertools import product

import pytest

from solitaire_core import Card, Game, IllegalMoveError, pack
from solitaire_core.play.line import Line
from solitaire_core.play.record import GameRecord
from solitaire_core.plugins.classes import declared_options
from solitaire_core.rules.registry import Registry

FIRST_SIX = ["yukon", "russian", "scorpion", "klondike", "freecell", "spider"]
LATER = """
    alaska australian double-yukon grandfather easthaven gypsy forty-thieves forty-and-eight
    canfield spiderette simple-simon bakers-game seahaven eight-off beleaguered-castle bakers-dozen
    la-belle-lucie grandfathers-clock golf black-hole tripeaks pyramid aces-up monte-carlo gaps
    calculation mod3
""".split()  # noqa: SIM905
BUILT_IN = FIRST_SIX + LATER

_REGISTRY = Registry()
_CARDS = {str(side): side for card in pack() for side in (card, card.down())}


def cards(text) -> list[Card]:
    return [_CARDS[word] for word in text.split()]


def card(text) -> Card:
    return _CARDS[text]


@cache
def rules_of(variant, *modifiers, **options):
    return _REGISTRY.rules(variant, options, modifiers)


def every_option():
    """A test parameter for each of the first six games, under each option that bears on play."""
    for id in FIRST_SIX:
        declared = declared_options(_REGISTRY.variant(id))
        declared.pop("scoring", None)
        for values in product(*(option.choices for option in declared.values())):
            rules = rules_of(id, **dict(zip(declared, values, strict=True)))
            yield pytest.param(rules, id="-".join(map(str, (id, *values))))


def position(rules, rest="t7", **piles):
    """The piles named, with the rest of the pack face down beneath the pile `rest`."""
    state, left = rules.empty, Counter(rules.pack)
    for id, text in piles.items():
        state = state.put(id, cards(text))
        left.subtract(each.up() for each in state[id])
    assert min(left.values()) >= 0, "a card is used too often"
    return state.put(rest, [*(each.down() for each in left.elements()), *state[rest]])


def game_at(rules, rest="t7", **piles):
    return Game(GameRecord(Line(rules, position(rules, rest, **piles))))


def run(suit, ranks):
    """Such as run("S", "KQJ") for "KS QS JS"."""
    return " ".join(rank + suit for rank in ranks)


def home(suit, top):
    """A foundation that is built up to a rank."""
    ranks = "A23456789TJQK"
    return run(suit, ranks[: ranks.index(top) + 1])


def refused(game, action):
    """The reason against an action, which must be unlisted and must change nothing."""
    before = game.state, game.score, len(game.history)
    assert action not in map(str, game.legal_moves)
    with pytest.raises(IllegalMoveError) as caught:
        game.play(action)
    assert (game.state, game.score, len(game.history)) == before
    return str(caught.value)


def allowed(game, action):
    """The position after an action, which must be listed."""
    assert action in map(str, game.legal_moves)
    return game.play(action).after


def wander(rules, seed, length):
    """The positions of a seeded game of random legal actions."""
    chance, state = random.Random(seed), rules.deal(seed)
    for _ in range(length):
        yield state
        if not (actions := rules.legal_moves(state)):
            return
        state = rules.after(state, chance.choice(actions))
