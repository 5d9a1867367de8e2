import subprocess
import sys

import pytest

from solitaire_core import InputError, PluginError
from solitaire_core.plugins import discovery
from solitaire_core.rules.registry import Registry
from tests.core.tables import BUILT_IN, FIRST_SIX

GOOD = """
from solitaire_variants.yukon import Yukon

class Mine(Yukon):
    id = "mine"
    name = "Mine"
"""
BROKEN = {
    "syntax": ("def (", "SyntaxError"),
    "import": ("import no_such_module", "no_such_module"),
    "exit": ("raise SystemExit(1)", "SystemExit"),
    "no class": ("Mine = 3", "Variant or Modifier"),
    "no name": (GOOD + "    name = None", "name"),
    "no hookimpl": (GOOD + "    def deal(self): ...", "lacks @hookimpl"),
    "no deal": (GOOD + "    def parts(self): return 1 / 0", "ZeroDivisionError"),
}


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Make a module look installed, with an entry point for its class Mine."""

    def install(id, source):
        (tmp_path / "stranger.py").write_text(source)
        info = tmp_path / "stranger-1.dist-info"
        info.mkdir()
        (info / "METADATA").write_text("Name: stranger\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[solitaire]\n{id} = stranger:Mine\n")
        monkeypatch.syspath_prepend(tmp_path)
        return Registry()

    yield install
    sys.modules.pop("stranger", None)


def with_file(folder, source):
    file = folder / "mine.py"
    file.write_text(source)
    return Registry([file, file])


def ids(registry):
    return {variant.id for variant in registry.variants()}


def test_the_built_in_plugins_load():
    registry = Registry()
    assert ids(registry) >= set(BUILT_IN)
    assert registry.default_variant() == "yukon"
    modifiers = registry.modifiers(registry.rules("yukon").variant)
    assert {modifier.id for modifier in modifiers} >= {"no-peeking", "open-spaces"}
    assert registry.problems == []


def test_an_installed_plugin_is_found(install):
    assert install("mine", GOOD).rules("mine").variant.name == "Mine"


@pytest.mark.parametrize(("source", "cause"), BROKEN.values(), ids=BROKEN)
@pytest.mark.parametrize("installed", [True, False], ids=["installed", "file"])
def test_a_broken_plugin_is_named_and_the_others_load(install, tmp_path, installed, source, cause):
    registry = install("mine", source) if installed else with_file(tmp_path, source)
    assert ids(registry) & {"mine", *FIRST_SIX} == set(FIRST_SIX)
    [problem] = registry.problems
    assert "mine" in problem
    assert cause in problem


def test_choosing_a_broken_plugin_gives_its_fault(install):
    with pytest.raises(PluginError, match=r"mine \(stranger:Mine\) failed to load"):
        install("mine", "1 / 0").rules("mine")


def test_an_entry_point_must_be_named_by_the_id(install):
    with pytest.raises(PluginError, match="make the two the same"):
        install("other", GOOD).variant("other")


@pytest.mark.parametrize("installed", [True, False], ids=["installed", "file"])
def test_a_stranger_cannot_take_a_built_in_id(install, tmp_path, installed):
    source = GOOD.replace('"mine"', '"yukon"')
    registry = install("yukon", source) if installed else with_file(tmp_path, source)
    assert registry.variant("yukon").name == "Yukon"
    [problem] = registry.problems
    assert "Mine" in problem
    assert "repeats the id yukon" in problem


def test_a_file_gives_the_default_game_and_its_shared_base_is_no_plugin(tmp_path):
    source = GOOD.replace("class Mine(Yukon)", "class Base(Yukon): ...\nclass Mine(Base)")
    registry = with_file(tmp_path, source)
    assert registry.default_variant() == "mine"
    assert registry.problems == []


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"no plugin file .*gone\.py"):
        Registry([tmp_path / "gone.py"])


def test_without_its_entry_point_there_is_no_yukon(monkeypatch):
    others = [entry for entry in discovery.installed_entries() if entry.name == "freecell"]
    monkeypatch.setattr(discovery, "installed_entries", lambda: others)
    assert Registry().default_variant() == "freecell"
    with pytest.raises(InputError, match=r"no variant 'yukon'\. Installed: freecell$"):
        Registry().variant("yukon")
    others.clear()
    with pytest.raises(InputError, match="No variant is installed"):
        Registry().default_variant()


def test_a_key_names_the_same_rules_again():
    key = Registry().rules("klondike", {"draw": "3"}, ["no-peeking"]).key
    assert Registry().rules_for(key).key == key
    assert key.to_json() == {
        "variant": "klondike",
        "options": {"draw": 3, "redeals": "unlimited", "scoring": "standard"},
        "modifiers": ["no-peeking"],
    }


def test_a_game_imports_only_its_own_plugin_and_nothing_heavy():
    program = (
        "import sys, solitaire_core, solitaire_core.hints\n"
        "solitaire_core.new_game('freecell', deal=1).play('t1-c1')\n"
        "print(*sys.modules)"
    )
    modules = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    plugins = {name for name in modules if name.startswith("solitaire_variants.")}
    assert plugins == {"solitaire_variants.freecell"}
    assert not modules & {"PySide6", "solitaire_gui", "numba", "numpy", "typer", "rich"}


def test_games_share_the_same_rules_but_not_those_of_a_file_loaded_again(tmp_path):
    rules = Registry().rules("klondike", {"draw": "3"}, ["open-spaces", "no-peeking"])
    assert Registry().rules("klondike", {"draw": 3}, ["no-peeking", "open-spaces"]) is rules
    assert Registry().rules("klondike", {"draw": 1}, ["no-peeking", "open-spaces"]) is not rules
    assert with_file(tmp_path, GOOD).rules("mine") is not with_file(tmp_path, GOOD).rules("mine")
