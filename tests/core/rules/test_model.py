"""The model's description of a game."""

import pytest

from solitaire_core import (
    DealToColumns,
    DrawToWaste,
    InputError,
    LimitByFreeCells,
    Move,
    PluginError,
    Redeal,
    RefillFrom,
    RemovePairs,
    hookimpl,
    new_game,
)
from solitaire_core.rules.effects import Effect, GroupLimit
from solitaire_core.rules.parts import Part
from solitaire_variants.golf import Golf
from solitaire_variants.klondike import Klondike
from solitaire_variants.yukon import GroupMove, Yukon
from tests.core.solver import small
from tests.core.tables import position, rules_of


def group_sizes(rules):
    return sorted(map(len, rules.model.proofs(rules.deal(1)).like_piles.groups))


def with_parts(*parts, base=Yukon):
    return type("Parted", (base,), {"parts": lambda self: [GroupMove(), *parts]})


@pytest.mark.parametrize(
    ("variant", "reason"),
    [
        ("yukon", None),
        ("scorpion", None),
        ("klondike", None),
        ("gaps", "The plugin gaps has its own forbid hook"),
        ("grandfather", "Only its own code can say what the part Redeal does"),
        (with_parts(DrawToWaste(), DealToColumns(), base=Klondike), "A stock has two uses"),
        (
            with_parts(DrawToWaste(redeals=500), base=Klondike),
            "The compiled search holds at most 127 redeals",
        ),
        (with_parts(RefillFrom("t1", onto=["t2"]), RefillFrom("t2", onto=["t3"])), None),
        (with_parts(RefillFrom("t1"), RefillFrom("t2")), "Piles are refilled from one another"),
        (
            with_parts(LimitByFreeCells()),
            "Groups are limited by spaces that take only some of their cards",
        ),
    ],
)
def test_it_says_why_a_game_gets_the_general_search(variant, reason):
    rules = rules_of(variant)
    assert rules.model.why_general(rules.deal(1)) == reason


def test_it_knows_the_goal_and_the_like_piles():
    klondike, golf = rules_of("klondike"), rules_of(Golf)
    assert (klondike.model.is_won_at_home, golf.model.is_won_at_home) == (True, False)
    assert [r.model.is_won_by_clearing(r.deal(1)) for r in (klondike, golf)] == [False, True]
    assert group_sizes(klondike) == [1, 1, 4, 7]
    assert group_sizes(rules_of(small.OneOddColumn)) == [1, 2, 4]


@pytest.mark.parametrize(
    ("part", "pile"),
    [
        (DrawToWaste(), "s1"),
        (DrawToWaste(stock="t1", waste="w2"), "w2"),
        (DealToColumns(), "s1"),
        (Redeal(times=1, rearrange=print), "s1"),
        (RefillFrom("r1"), "r1"),
        (RefillFrom("t1", onto=["t2", "t9"]), "t9"),
        (RemovePairs(print, "f5"), "f5"),
    ],
)
def test_a_part_that_lacks_its_pile_is_named_with_it(part, pile):
    with pytest.raises(PluginError, match=f"{type(part).__name__} needs the pile {pile}, "):
        new_game(with_parts(part), deal=1).solve()


@pytest.mark.parametrize("part", [DrawToWaste(), DealToColumns()])
def test_a_game_whose_part_has_no_stock_is_played_as_if_without_it(part):
    game, plain = new_game(with_parts(part), deal=1), new_game("yukon", deal=1)
    for _ in range(5):
        assert (game.hint(), game.is_stuck) == (plain.hint(quick=True), False)
        assert game.play(game.hint().action) == plain.play(plain.hint(quick=True).action)


def test_no_card_is_safe_if_its_choice_of_foundation_matters():
    for variant, is_safe in [(small.OwnFoundations, True), (small.UnlikeFoundations, False)]:
        rules = rules_of(variant)
        state = position(rules, "t3", t1="AC")
        assert rules.model.is_safe(state, Move("t1", "f1")) == is_safe


class Silent(Part):
    """A new part, which says nothing of itself."""

    @hookimpl
    def settle(self):
        return None


class Cautious(Silent):
    def _effect(self):
        return Effect()


class Harmless(Silent):
    def _effect(self):
        return GroupLimit()


class Derived(Harmless):
    pass


@pytest.mark.parametrize("part", [Silent, Cautious, Harmless, Derived])
def test_a_new_part_is_trusted_for_just_what_it_declares_itself(part):
    variant = with_parts(part())
    rules, is_trusted = rules_of(variant), part is Harmless
    assert rules.model.is_safe(position(rules, t1="AS"), Move("t1", "f1")) == is_trusted
    assert (group_sizes(rules) == [4, 7]) == is_trusted
    assert rules.model.why_general(rules.deal(1))
    misbuilt = str(position(rules, f1="5S", t7="7S"))
    if is_trusted:
        with pytest.raises(InputError, match="5S cannot start foundation 1"):
            new_game(variant, board=misbuilt)
    else:
        assert str(new_game(variant, board=misbuilt).state) == misbuilt


def test_a_game_plays_on_after_its_rules_forget_their_answers():
    game = new_game("klondike", deal=1)
    hint = game.hint()
    after = game.after(hint.action)
    rules_of("klondike").forget_answers()  # Games with the same rules share them.
    assert game.hint() == hint
    assert game.after(hint.action) == after
