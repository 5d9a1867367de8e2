"""Every word of the built-in plugins is marked for translation, and is English as a value."""

import re
from itertools import product

import pytest

from solitaire_core import Text, Variant
from solitaire_core.plugins.classes import (
    declared_options,
    family_of,
    lessons_of,
    other_names_of,
    strategy_of,
    summary_of,
)
from solitaire_core.rules.registry import Registry
from solitaire_core.testing.playouts import play_out
from solitaire_core.values.language import PSEUDO, local, speaking
from solitaire_core.values.words import pile_name
from solitaire_variants.klondike import Klondike
from solitaire_variants.no_peeking import NoPeeking
from solitaire_variants.open_spaces import OpenSpaces
from tests.core.tables import BUILT_IN, rules_of

ATTRIBUTES = ("name", "summary", "other_names", "family", "rules", "strategy")


def unmarked(texts):
    """A single letter may be a card's rank."""
    with speaking(PSEUDO):
        return {text for text in texts if text and re.search("[A-Za-z]{2}", local(text))}


def written(plugin):
    yield from (getattr(plugin, name, "") for name in ATTRIBUTES)
    for option in declared_options(plugin).values():
        yield from (each for each in (option.label, *option.choices) if isinstance(each, str))
    for lesson in lessons_of(plugin):
        yield from (lesson.name, lesson.text, lesson.point, *(words for _, words in lesson.steps))


def said_in_play(rules):
    yield from map(pile_name, rules.empty.piles)
    for state in play_out(rules, deal=1).states[::4]:
        yield from (rules.label(state, pile) for pile in state.piles)
        yield from (rules.forbidden(state, move) for move in rules.fitting_moves(state))


@pytest.mark.parametrize("plugin", [*map(Registry().variant, BUILT_IN), NoPeeking, OpenSpaces])
def test_what_a_class_says_is_marked(plugin):
    assert not unmarked(written(plugin))


@pytest.mark.parametrize("id", BUILT_IN)
def test_pile_names_labels_and_refusals_are_marked(id):
    declared = declared_options(Registry().variant(id))
    for values in product(*(option.choices for option in declared.values())):
        rules = rules_of(id, **dict(zip(declared, values, strict=True)))
        assert not unmarked(said_in_play(rules))


def test_what_a_playout_seldom_meets_is_marked():
    clock = rules_of("grandfathers-clock")
    state = clock.deal(1)
    done = clock.label(state.put("f9", state["f12"]), state.pile("f9"))
    turn = next(each for each in play_out(rules_of("yukon"), deal=1).turns if each.revealed)
    assert done == "done"
    assert not unmarked([done, NoPeeking().forbid_undo(turn)])


@pytest.mark.parametrize("options", [{}, {"scoring": Klondike.scoring.choices[1]}])
def test_chosen_values_are_plain(options):
    class Heir(Klondike):
        """It does not offer `scoring`, so it gets the default."""

    rules = Registry().rules("klondike", options)
    values = [*dict(rules.key.options).values(), *rules.variant.options.values(), Heir().scoring]
    assert {type(value) for value in values} == {int, str}


def test_the_gallery_gets_the_players_language():
    english = other_names_of(Klondike)
    with speaking(PSEUDO):
        assert other_names_of(Klondike) == [*english, *local(Klondike.other_names).split(", ")]
        assert summary_of(Klondike) == local(Klondike.summary) != Klondike.summary
        assert strategy_of(Klondike) == local(Klondike.strategy) != Klondike.strategy
        assert family_of(Klondike) == "Stock and waste"
        assert isinstance(family_of(Klondike), Text)


def test_unmarked_words_stay_as_written():
    class Plain(Variant):
        summary, other_names, family, strategy = "In\n short", "One, Two,", " Mine ", "Dig."

    with speaking(PSEUDO):
        found = [each(Plain) for each in (summary_of, other_names_of, family_of, strategy_of)]
    assert found == ["In short", ["One", "Two"], "Mine", "Dig."]
