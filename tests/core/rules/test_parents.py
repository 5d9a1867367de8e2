"""A hook method that takes `parent`, and so asks the method that it overrides."""

from functools import cache

import pytest

from solitaire_core import (
    QUEEN,
    Kind,
    Modifier,
    Option,
    Pile,
    PluginError,
    down_by_suit,
    hookimpl,
    new_game,
)
from solitaire_variants.canfield import Canfield
from solitaire_variants.golf import Golf
from solitaire_variants.klondike import Klondike
from solitaire_variants.monte_carlo import MonteCarlo
from solitaire_variants.tripeaks import TriPeaks
from solitaire_variants.yukon import GroupMove, Yukon
from tests.core.tables import allowed, card, game_at, refused, rules_of, wander


def into_a_space(variant, *modifiers):
    game = game_at(rules_of(variant, *modifiers), t1="KS", t2="QS", t3="JS", t4="TS")
    return [str(game.state.top(move.source)) for move in game.legal_moves if move.target == "t5"]


def also_starts(rank):
    """A mixin."""

    class Starts:
        @hookimpl
        def can_start(self, card, pile, parent):
            return (pile.kind is Kind.TABLEAU and card.rank == rank) or parent()

    return Starts


class Queens(also_starts(QUEEN), Yukon):
    pass


class Passes:
    """It lists none of the arguments of any parent."""

    @hookimpl
    def can_start(self, parent):
        return parent()

    @hookimpl
    def can_stack(self, parent):
        return parent()

    @hookimpl
    def can_lift(self, parent):
        return parent()

    @hookimpl
    def piles(self, parent):
        return parent()

    @hookimpl
    def deal(self, parent):
        return parent()


def test_a_child_adds_to_its_parents_rule_through_generations_and_mixins():
    class Tens(Passes, also_starts(10), Queens):
        pass

    assert into_a_space(Queens) == ["KS", "QS"]
    assert into_a_space(Tens) == ["KS", "QS", "TS"]


@pytest.mark.parametrize("base", [Yukon, Klondike, Canfield, MonteCarlo])
def test_asking_the_parent_alone_changes_neither_the_game_nor_its_search(base):
    """Klondike and Canfield call `can_stack` directly, and Monte Carlo reads `source`."""
    ours, theirs = rules_of(type("Child", (Passes, base), {})), rules_of(base)
    assert list(wander(ours, 3, 60)) == list(wander(theirs, 3, 60))
    start = ours.deal(1)
    assert ours.model.why_general(start) == theirs.model.why_general(start)
    assert ours.manager.is_read("can_stack", "source") == (base is MonteCarlo)


def test_a_parents_direct_call_reaches_the_childs_rule():
    class AlsoBySuit(Klondike):
        @hookimpl
        def can_stack(self, onto, card, parent):
            return down_by_suit(card, onto) or parent()

    game = game_at(rules_of(AlsoBySuit), t1="9S 8S 7H", t2="TH", t3="9C 8D 7D 6H", t4="TD")
    assert "cannot move" in refused(game, "t3-t4/4")
    assert len(allowed(game, "t1-t2/3")["t2"]) == 4


def test_a_direct_call_that_lacks_an_argument_is_told_which_to_give():
    with pytest.raises(TypeError, match=r"Call Starts\.can_start with these: pile, card"):
        Queens().can_start(Pile("t1", 0, 0))
    assert Queens().can_start(card=card("KS"), pile=Pile("t1", 0, 0)) is True


@pytest.mark.parametrize(("base", "opening"), [(Golf, 0), (TriPeaks, -52)])
def test_a_score_builds_on_the_parents(base, opening):
    class Bonus(base):
        @hookimpl
        def score(self, parent):
            return 10 * parent() + 1

    game = new_game(Bonus, deal=11)
    game.play(game.legal_moves[0])
    assert game.score == opening + 11


def test_a_score_in_a_base_after_golf_is_still_the_games_own():
    class Tens:
        @hookimpl
        def score(self):
            return 10

    game = new_game(type("Later", (Golf, Tens), {}), deal=11)
    game.play("t7-f1")
    assert game.score == 10


def test_a_modifier_and_a_part_may_ask_too():
    class Jacks(also_starts(11), Modifier):
        id = name = rules = "jacks"

    class JacksAndTens(also_starts(10), Jacks):
        pass

    class NoKingRides(GroupMove):
        @cache  # noqa: B019
        @hookimpl
        def can_carry(self, card, parent):
            return card.rank != 13 and parent()

    class Parted(Yukon):
        def parts(self):
            return [NoKingRides()]

    assert into_a_space(Yukon, JacksAndTens) == ["KS", "JS", "TS"]
    game = game_at(rules_of(Parted), t1="5S KH", t2="6H", t3="5C QH")
    assert "cannot move with K♥" in refused(game, "t1-t2/2")
    assert len(allowed(game, "t3-t2/2")["t2"]) == 3


def test_a_fault_in_the_parent_blames_the_childs_plugin_and_shows_the_line():
    class Faulty(Modifier):
        id = name = rules = "faulty"

        @hookimpl
        def forbid(self, state):
            return state["r7"]

    class Child(Faulty):
        id = "child"

        @hookimpl
        def forbid(self, parent):
            return parent()

    with pytest.raises(PluginError, match=r"child failed in forbid: KeyError.*test_parents\.py"):
        assert new_game("yukon", deal=1, modifiers=[Child]).legal_moves


def test_older_uses_of_the_name_keep_their_meaning():
    class Older(Yukon):
        parent = Option("Lowest rank for a space", 11, 12)

        @hookimpl
        def can_start(self, pile, card, parent=Kind.TABLEAU):
            return card.rank >= self.parent if pile.kind is parent else None

    assert into_a_space(Older) == ["KS", "QS", "JS"]


def test_an_unmarked_method_with_a_later_hooks_name_is_no_parent():
    class Older(Yukon):
        def progress(self, whose):
            raise NotImplementedError

    class Newer(Older):
        @hookimpl
        def progress(self, parent):
            return parent() or 7

    assert rules_of(Newer).progress(rules_of(Newer).deal(1)) == 7


@pytest.mark.parametrize(
    "mark",
    [
        lambda method: hookimpl(method, wrapper=True),
        lambda method: classmethod(hookimpl(method)),
        lambda method: hookimpl(classmethod(method)),
        lambda method: hookimpl(cache(method)),
    ],
)
def test_a_method_that_cannot_be_given_its_parent_is_refused(mark):
    def can_lift(self, parent):
        return parent()

    body = {"id": "odd", "name": "Odd", "rules": "Odd", "can_lift": mark(can_lift)}
    with pytest.raises(PluginError, match="only an ordinary method"):
        new_game("yukon", deal=1, modifiers=[type("Odd", (Modifier,), body)])
