"""Modifiers beside other plugins: neither may break the other."""

from functools import cache, lru_cache
from types import FunctionType

import pytest

from solitaire_core import (
    InputError,
    Modifier,
    Move,
    Option,
    cells,
    hookimpl,
    new_game,
    open_game,
)
from solitaire_core.rules.registry import Registry
from solitaire_variants.pyramid import Pyramid

ONE_CELL = """
from solitaire_core import Modifier, cells, hookimpl

class OneCell(Modifier):
    id = name = rules = "one-cell"

    @hookimpl
    def piles(self):
        return cells(1)
"""


class Plain(Modifier):
    id = name = rules = "plain"


def test_each_settle_gets_its_own_step_zero():
    class Toggles(Plain):
        @hookimpl
        def variables(self):
            return ["moved"]

        @hookimpl
        def settle(self, state, action, step):
            return (
                state.with_variable("moved", 1) if step == 0 and isinstance(action, Move) else None
            )

    after = new_game(Pyramid, deal=1, modifiers=[Toggles]).play("t22-t28").after
    assert (after.variable("moved"), len(after["f1"])) == (1, 2)


def test_a_modifier_knows_the_variant_that_it_changes():
    class CellPerDraw(Plain):
        @hookimpl
        def piles(self):
            return cells(self.variant.options["draw"], x=7)

    game = new_game("klondike", options={"draw": 3}, modifiers=[CellPerDraw])
    assert game.state.piles[-1].id == "c3"


def test_a_pile_is_offered_only_where_its_id_and_place_are_free(tmp_path):
    (tmp_path / "cell.py").write_text(ONE_CELL)
    registry = Registry([tmp_path / "cell.py"])
    offered = [
        id
        for id in ("yukon", "klondike", "freecell")
        if "one-cell" in [each.id for each in registry.modifiers(registry.rules(id).variant)]
    ]
    assert (offered, registry.problems) == (["yukon"], [])


class FewUndos(Plain):
    limit = Option("Undos", 1, 0)

    @hookimpl
    def forbid_undo(self, undos):
        return "No more" if undos >= self.limit else None


@pytest.mark.parametrize(("options", "can_undo"), [({}, True), ({"limit": "0"}, False)])
def test_a_modifiers_option_is_set_like_the_variants_and_is_saved(options, can_undo):
    game = new_game("klondike", deal=1, options={"draw": 3, **options}, modifiers=[FewUndos])
    game.play("s1")
    assert game.can_undo == open_game(game.export(), plugins=[FewUndos]).can_undo == can_undo
    assert "limit" not in game.variant.options


def test_a_modifiers_option_needs_the_modifier_and_a_name_of_its_own():
    class Clashing(Plain):
        draw = Option("Draw", 1, 2)

    with pytest.raises(InputError, match="Klondike has no option 'limit'"):
        new_game("klondike", options={"limit": 0})
    with pytest.raises(InputError, match="the game has an option draw already"):
        new_game("klondike", modifiers=[Clashing])


def test_a_modifier_may_wrap_a_card_hook():
    class Contrary(Plain):
        @hookimpl(wrapper=True)
        def can_stack(self, pile):
            return not (yield) if pile.id == "t4" else (yield)

    legal = set(map(str, new_game("yukon", deal=1, modifiers=[Contrary]).legal_moves))
    assert {"t1-t4", "t2-t7/2"} <= legal
    assert "t2-t4" not in legal


def test_two_settles_of_one_plugin_each_get_their_own_step_zero():
    class Twice(Plain):
        @hookimpl
        def variables(self):
            return ["one", "other"]

        @hookimpl(specname="settle")
        def set_one(self, state, step):
            return None if step else state.with_variable("one", 1)

        @hookimpl(specname="settle")
        def set_other(self, state, step):
            return None if step else state.with_variable("other", 2)

    state = new_game("yukon", deal=1, modifiers=[Twice]).state
    assert (state.variable("one"), state.variable("other")) == (1, 2)


def test_a_wrapper_of_settle_runs_once_for_each_step():
    seen = []

    class Watcher(Plain):
        @hookimpl(wrapper=True)
        def settle(self, step):
            answer = yield
            seen.append((step, answer is not None))
            return answer

    game = new_game(Pyramid, deal=1, modifiers=[Watcher])
    seen.clear()
    game.play("t22-t28")
    assert seen == [(0, True), (1, False)]


def takes_any(pile):
    return True if pile.id == "t1" else None


def method_takes_any(self, pile):
    return takes_any(pile)


@pytest.mark.parametrize("is_mark_above", [True, False])
@pytest.mark.parametrize(
    ("decorate", "function"),
    [
        (cache, method_takes_any),
        (lru_cache(maxsize=8), method_takes_any),
        (classmethod, method_takes_any),
        (staticmethod, takes_any),
        (lambda function: staticmethod(cache(function)), takes_any),
    ],
    ids=["cache", "lru_cache", "classmethod", "staticmethod", "cached staticmethod"],
)
def test_a_hook_may_have_other_decorators(decorate, function, is_mark_above):
    function = FunctionType(function.__code__, function.__globals__)  # One that is not yet marked.
    member = hookimpl(decorate(function)) if is_mark_above else decorate(hookimpl(function))
    game = new_game("yukon", deal=1, modifiers=[type("Decorated", (Plain,), {"can_stack": member})])
    assert "t7-t1" in map(str, game.legal_moves)
