import re
import shlex
import subprocess
import sys
from itertools import product

import pytest

from solitaire_core import IllegalMoveError, InputError, PluginError, Variant, new_game, testing
from solitaire_core.rules.registry import Registry
from solitaire_core.testing import check_variant, kit
from tests.core.tables import BUILT_IN, FIRST_SIX
from tests.core.testing import broken_plugins as broken
from tests.core.testing import unusual_plugins as unusual

FAULTS = [
    (broken.LosesInDeal, "deal", "it lost"),
    (broken.DoublesInClick, "click", "it doubled"),
    (broken.LosesInSettle, "settle", "it lost"),
    (broken.EndlessSettle, "settle", "endless"),
    (broken.RaisesLate, "score", "ZeroDivisionError"),
    (broken.BadUndo, "undo", "on Undo"),
    (broken.BrokenUnderOneOption, "deal", "-o piles_used=8"),
    (broken.RandomDeal, "deal", "not repeatable"),
    (broken.DealsFromASet, "deal", "in a new run"),
    (broken.ShuffledPack, "cards", "not repeatable"),
    (broken.RandomRedeal, "click", "`shuffle` argument"),
    (broken.RandomStacking, "can_stack", "not repeatable"),
    (broken.CountsOnItself, "score", "not repeatable"),
    (broken.RemembersThePosition, "can_lift", "not repeatable"),
    (broken.Overlapping, "piles", "s1 and r1 overlap"),
    (broken.CoverEachOther, "piles", "back to itself"),
    (broken.LiftsNothing, "can_lift", "Nothing can move"),
    (broken.ForbidsEveryMove, "forbid", "Nothing can move"),
    (broken.NothingFits, "can_stack", "Nothing can move"),
    (broken.NothingFitsUnderCache, "can_stack", "Nothing can move"),
    (broken.WonAtOnce, "is_won", "before the first move"),
    (broken.NoFoundations, "is_won", "no foundations"),
    (broken.DeadStock, "click", "can never leave"),
    (broken.PartWithoutItsStock, "parts", "DrawToWaste needs the pile s1"),
    (broken.NothingToClick, "click", "Only a stock"),
    (broken.NeverTurnsUp, "piles", "never turn up"),
    (broken.HidesStacking, "can_stack", "Return None"),
    (broken.HidesStarting, "can_start", "foundation pile"),
    (broken.HidesStartingAndSettles, "can_start", "foundation pile"),
    (broken.HidesLifting, "can_lift", "waste pile"),
    (broken.HidesCells, "can_start", "cell pile"),
    (broken.WrapsWithTwoPacks, "can_stack", "the second AC"),
    (broken.CountsRedeals, "click", "redeals counts for ever"),
    (broken.CountsMoves, "settle", "moves counts for ever"),
    (broken.Unmarked, "can_stack", "lacks @hookimpl"),
    (broken.Misspelt, "can_stak", "Did you mean can_stack?"),
    (broken.Pushy, "can_start", "tryfirst"),
]
UNUSUAL = [
    each
    for each in vars(unusual).values()
    if isinstance(each, type) and issubclass(each, Variant) and each.__module__ == unusual.__name__
]


def findings(variant, games=2, **arguments):
    with pytest.raises(AssertionError) as caught:
        check_variant(variant, games=games, **arguments)
    return str(caught.value).split("\n\n")[1:]


def example(finding):
    words = shlex.split(finding.splitlines()[-1])
    deal, *actions = words[words.index("--deal") + 1 :]
    return int(deal), actions


def replay(variant, deal, actions):
    game = new_game(variant, deal=deal)
    for action in actions:
        game.play(action)
    return game


def test_the_public_surface():
    assert testing.__all__ == ["check_variant"]


@pytest.mark.parametrize(("variant", "hook", "words"), FAULTS)
def test_a_fault_is_found_in_the_hook_that_has_it(variant, hook, words):
    found = findings(variant)
    assert any(each.startswith(f"{hook}: ") and words in each for each in found), found
    assert all(re.search(r"solitaire-cli \w+ sample .*--deal \d", each) for each in found)


@pytest.mark.parametrize(
    "variant",
    [broken.DoublesInClick, broken.LosesInSettle, broken.EndlessSettle, broken.RaisesLate],
)
def test_the_last_action_of_a_finding_raises_its_fault(variant):
    (finding,) = findings(variant)
    deal, (*most, last) = example(finding)
    game = replay(variant, deal, most)
    with pytest.raises(PluginError) as caught:
        game.play(last)
    assert str(caught.value) in finding


@pytest.mark.parametrize(
    "variant", [broken.HidesStacking, broken.HidesStarting, broken.HidesLifting]
)
def test_a_hidden_default_comes_with_a_move_that_it_refuses(variant):
    (finding,) = findings(variant, games=5)
    deal, actions = example(finding)
    replay(broken.Sound, deal, actions)
    with pytest.raises(IllegalMoveError):
        replay(variant, deal, actions[:-1]).play(actions[-1])


def test_an_endless_counter_comes_with_the_actions_that_raise_it():
    (finding,) = findings(broken.CountsRedeals)
    assert replay(broken.CountsRedeals, *example(finding)).state.variable("redeals") == 1


def test_findings_are_the_same_each_time():
    assert findings(broken.LosesInSettle) == findings(broken.LosesInSettle)


def test_a_class_that_no_other_process_can_import():
    class Local(broken.CountsOnItself):
        pass

    assert findings(Local)[0].startswith("score: It is not repeatable")


def test_a_module_may_call_the_kit_as_it_is_imported(tmp_path):
    (tmp_path / "eager.py").write_text(
        "from solitaire_core.testing import check_variant\n"
        "from solitaire_variants.freecell import FreeCell\n"
        "class Eager(FreeCell): pass\n"
        "check_variant(Eager, games=1)\n"
    )
    result = subprocess.run([sys.executable, "-c", "import eager"], cwd=tmp_path, timeout=120)
    assert result.returncode == 0


def test_a_given_option_is_the_only_value_tried():
    check_variant(broken.BrokenUnderOneOption, options={"piles_used": 7}, games=1)
    assert findings(broken.BrokenUnderOneOption, options={"piles_used": 8})


def test_of_very_many_options_each_value_is_tried(monkeypatch):
    monkeypatch.setattr(kit, "_MOST_SETTINGS", 2)
    (finding,) = findings(broken.BrokenAmongManyOptions, games=1)
    assert "-o size=9" in finding


def test_a_modifier_is_blamed_for_its_own_fault():
    (finding,) = findings(broken.Sound, modifiers=[broken.Thief])
    assert "The plugin thief failed in settle" in finding
    assert "--with thief" in finding


def test_one_modifier_may_be_named_without_a_list():
    assert "--with no-peeking" in findings(broken.LosesInDeal, modifiers="no-peeking")[0]


def test_a_modifier_need_suit_only_some_options():
    check_variant(unusual.Sized, modifiers=[unusual.OnlyWhenLarge], games=1)
    with pytest.raises(InputError, match="does not suit"):
        check_variant(unusual.Sized, options={"size": "small"}, modifiers=[unusual.OnlyWhenLarge])


@pytest.mark.parametrize(
    ("variant", "arguments", "words"),
    [
        ("nothing", {}, "no variant"),
        ("yukon", {"options": {"colour": 1}}, "no option"),
        ("yukon", {"games": 0}, "at least one game"),
        (broken.Thief, {}, "To check a modifier"),
    ],
)
def test_a_wrong_call_is_no_finding(variant, arguments, words):
    with pytest.raises(InputError, match=words):
        check_variant(variant, **arguments)


@pytest.mark.parametrize("variant", [broken.Sound, *UNUSUAL])
def test_a_sound_plugin_raises_no_alarm(variant):
    check_variant(variant, games=2)


@pytest.mark.parametrize(
    ("variant", "modified"), [*product(BUILT_IN, [False]), *product(FIRST_SIX, [True])]
)
def test_every_built_in_passes_under_every_option(variant, modified):
    registry = Registry()
    suitable = registry.modifiers(registry.variant(variant)())
    check_variant(variant, modifiers=[each.id for each in suitable if modified], games=1)
