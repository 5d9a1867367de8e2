"""A broken plugin is named, with its hook and how to mend it, and harms no game."""

import sys
from dataclasses import dataclass

import pytest

from solitaire_core import (
    DrawToWaste,
    Modifier,
    Option,
    Pile,
    PluginError,
    State,
    cells,
    hookimpl,
    new_game,
    pack,
    tableau,
)
from solitaire_variants.yukon import Yukon


def variant(**members):
    return type("Broken", (Yukon,), {"id": "broken", **members})


def modifier(id="meddler", **members):
    return type("Meddler", (Modifier,), {"id": id, "name": id, "rules": "Odd.", **members})


def failure(plugin, *modifiers):
    def play():
        game = new_game(plugin, deal=1, modifiers=modifiers)
        game.play("t2-t4")
        game.undo()

    with pytest.raises(PluginError) as caught:
        play()
    return str(caught.value)


def answering(answer):
    return hookimpl(lambda self: answer)


def settling(change):
    return hookimpl(lambda self, state, step: None if step else change(state))


@pytest.mark.parametrize(
    ("members", "advice"),
    [
        ({"can_stack": lambda self: True}, "can_stack lacks @hookimpl"),
        ({"can_stak": answering(True)}, "can_stak is not a hook. Did you mean can_stack?"),
        ({"xyz": answering(True)}, "The hooks: piles, "),
        ({"is_won": hookimpl(tryfirst=True)(lambda self: None)}, "is_won uses tryfirst"),
        ({"is_won": hookimpl(lambda self, stat: None)}, "'stat'"),
        ({"can_stack": hookimpl(lambda self, state: None)}, "belongs in forbid"),
        ({"parts": answering([])}, "remove @hookimpl"),
        ({"cards": hookimpl(lambda self: pack(2))}, r"write pack() * 2 (test_faults.py, line "),
        ({"undo": Option("Undo", True, False)}, "undo has the name of a hook"),
        ({"name": " "}, 'needs the text `name = "..."`'),
        ({"id": "Broken game"}, "use lower-case letters"),
        ({"__init__": lambda self, **options: None}, "must call super().__init__"),
        ({"parts": lambda self: [DrawToWaste]}, "list DrawToWaste(), not the class"),
        ({"parts": lambda self: [DrawToWaste(count=0)]}, "count must be at least 1"),
        ({"parts": lambda self: [DrawToWaste(redeals=-1)]}, "redeals must be None or at least"),
        ({"piles": answering(None)}, "in piles: there are no piles"),
        ({"piles": answering(["t1"])}, "in piles: it must return a list of Pile"),
        ({"piles": answering(tableau(7) * 2)}, "two piles have the id t1"),
        ({"piles": answering([Pile("t1", 0, 0, covered_by=("t2",))])}, "covered by 't2'"),
        ({"piles": answering(tableau(6))}, "in deal: ValueError: up and down need one number"),
        ({"cards": answering([])}, "in cards: the pack is empty"),
        ({"variables": answering(["my count"])}, "only lower-case letters"),
        ({"variables": answering(["t1"])}, "means something else on a board"),
        ({"deal": answering(None)}, "in deal: it must return a State"),
        ({"deal": answering(State(tableau(1)))}, "in deal: it changed the piles"),
        ({"can_stack": answering(1)}, "in can_stack: it must return bool or None, not 1"),
        ({"settle": hookimpl(lambda self, state: state)}, "in settle: it is endless"),
        ({"settle": settling(lambda state: state.put("t1", []))}, "it lost JD"),
        ({"settle": settling(lambda state: state.add("t2", state["t1"]))}, "it doubled JD"),
        ({"settle": settling(lambda state: state.add("t2", ["JD"]))}, "other than a Card"),
        ({"settle": settling(lambda state: state.with_variable("x", 1))}, "Declare that"),
        ({"settle": settling(lambda state: state.with_variable("base_rank", 0))}, "not a rank"),
        ({"undo": answering(2)}, "in undo: it asked for 2 of 1 turns"),
        ({"is_won": hookimpl(lambda self: sys.exit(3))}, "in is_won: SystemExit: 3"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_reported_with_the_plugin_and_the_remedy(members, advice):
    message = failure(variant(**members))
    assert advice in message
    assert "broken" in message.lower()


@pytest.mark.parametrize(
    "members",
    [
        {"is_won": hookimpl(lambda self: 1 / 0)},
        {"is_won": staticmethod(hookimpl(lambda state: 1 / 0))},
        {"is_won": hookimpl(lambda self, *, state: None)},
        {"is_won": answering("yes")},
        {"piles": answering(tableau(1))},
        {"variables": answering("count")},
        {"fits": lambda self, variant: 1 / 0},
    ],
)
def test_a_modifier_is_blamed_for_its_own_faults(members):
    bystander = modifier("bystander", is_won=answering(None), piles=answering(cells(1)))
    assert failure("yukon", bystander, modifier(**members)).startswith("The plugin meddler failed")


def test_a_modifier_is_not_blamed_for_the_variants_piles():
    message = failure(variant(piles=answering(tableau(7) * 2)), modifier(piles=answering(cells(1))))
    assert message.startswith("The plugin broken failed in piles")


def test_the_real_fault_is_named_beside_a_part_that_cannot_be_hashed():
    @dataclass
    class Part:
        forbid = answering(None)

    message = failure(variant(parts=lambda self: [Part()], forbid=answering(3)))
    assert message.endswith("in forbid: it must return str or None, not 3")


@pytest.mark.parametrize("hook", ["forbid", "settle", "is_won", "score", "undo", "forbid_undo"])
def test_a_hook_that_raises_leaves_the_game_as_it_was(hook):
    armed = []
    game = new_game(
        "yukon",
        deal=1,
        modifiers=[modifier(**{hook: hookimpl(lambda self: 1 / 0 if armed else None)})],
    )
    game.play("t2-t4")
    game.play("t3-t1/3")
    game.undo()
    before = game.state, game.score, list(game.history)
    armed.append(True)
    with pytest.raises(PluginError, match=f"meddler failed in {hook}: ZeroDivisionError") as caught:
        game.undo() if "undo" in hook else game.play("t5-t2/5")
    assert caught.value.hook == hook
    armed.clear()
    assert (game.state, game.score, list(game.history)) == before
    game.redo()
    assert str(game.history[-1].action) == "t3-t1/3"


def test_a_hook_that_raises_only_in_the_next_position_keeps_the_game_out_of_it():
    forbid = hookimpl(lambda self, state: 1 / 0 if len(state["t2"]) < 6 else None)
    game = new_game("yukon", deal=1, modifiers=[modifier(forbid=forbid)])
    with pytest.raises(PluginError):
        game.play("t2-t4")
    assert not game.history
    assert game.legal_moves


def wrapping(change):
    def wrapper(self):
        return change((yield))

    return hookimpl(wrapper=True)(wrapper)


def without_yield(self):
    return
    yield


def with_two_yields(self):
    yield
    yield


@pytest.mark.parametrize(
    "members",
    [
        {"is_won": wrapping(lambda answer: "yes")},
        {"is_won": wrapping(lambda answer: 1 / 0)},
        {"is_won": hookimpl(wrapper=True)(without_yield)},
        {"is_won": hookimpl(wrapper=True)(with_two_yields)},
        {"can_stack": wrapping(lambda answer: 1)},
        {"deal": wrapping(lambda state: None)},
        {"deal": wrapping(lambda state: state.put("t1", []))},
        {"settle": wrapping(lambda state: 1)},
        {"cards": wrapping(lambda cards: None)},
        {"piles": wrapping(lambda answers: None)},
        {"piles": wrapping(lambda answers: answers * 2)},
        {"undo": wrapping(lambda count: count + 5)},
    ],
)
def test_a_wrapper_is_blamed_for_its_own_faults(members):
    passing = dict.fromkeys(members, wrapping(lambda answer: answer))
    others = modifier("above", **passing), modifier("under", **passing)
    assert failure("yukon", modifier(**members), *others).startswith("The plugin meddler failed")


@pytest.mark.parametrize(
    "members",
    [
        {"is_won": answering("yes")},
        {"is_won": hookimpl(staticmethod(lambda: 1 / 0))},
        {"settle": settling(lambda state: state.put("t1", []))},
    ],
)
def test_a_wrapper_is_not_blamed_for_what_it_passes_on(members):
    passing = modifier(**dict.fromkeys(members, wrapping(lambda answer: answer)))
    assert failure(variant(**members), passing).startswith("The plugin broken failed")


def test_a_fault_that_does_not_recur_is_traced_to_its_plugin():
    divisors = [1] * 100 + [0]
    flaky = modifier(is_won=hookimpl(lambda self: not 1 / divisors.pop()))
    assert failure("yukon", flaky).startswith("The plugin meddler failed in is_won")
