"""Modifiers beside other plugins: neither may break the other."""

import pytest

from solitaire_core import Modifier, Move, Option, PluginError, cells, hookimpl, new_game
from solitaire_core.rules.registry import Registry
from solitaire_examples.pyramid import Pyramid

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


def test_a_modifier_with_options_is_refused():
    class Choosy(Plain):
        count = Option("Count", 1, 2)

    with pytest.raises(PluginError, match="cannot have options, such as count"):
        new_game("yukon", modifiers=[Choosy])


def test_a_modifier_may_wrap_a_card_hook():
    class Contrary(Plain):
        @hookimpl(wrapper=True)
        def can_stack(self, pile):
            return not (yield) if pile.id == "t4" else (yield)

    legal = set(map(str, new_game("yukon", deal=1, modifiers=[Contrary]).legal_moves))
    assert {"t1-t4", "t2-t7/2"} <= legal
    assert "t2-t4" not in legal
