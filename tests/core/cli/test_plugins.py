"""Commands beside plugins that print, or never return."""

import subprocess

import pytest

from tests.core.cli.running import run
from tests.core.cli.test_solving import CLI

NOISY = """
import atexit, os, sys
from solitaire_core import Modifier, hookimpl

print("noise")
atexit.register(print, "noise")

class Noisy(Modifier):
    id = name = rules = "noisy"

    @hookimpl
    def variables(self):
        print("noise", file=sys.__stdout__)
        os.write(1, b"noise")

    @hookimpl
    def is_won(self):
        print("noise")
"""

ENDLESS = """
import time
from solitaire_core import Modifier, hookimpl

class Endless(Modifier):
    id = name = rules = "endless"

    @hookimpl
    def {hook}(self):
        {body}
"""


def command(call, folder, plugin):
    (folder / "plugin.py").write_text(plugin)
    arguments = [*CLI, *call.split(), "--plugin", "plugin.py"]
    return subprocess.run(arguments, capture_output=True, text=True, cwd=folder, timeout=120)


@pytest.mark.parametrize(
    ("call", "start"),
    [
        ("variants --json", "[\n"),
        ("solve freecell --deal 1 --positions 5 --json --with noisy", '{"version"'),
        ("survey freecell --deals 1 --positions 5 --out /dev/stdout --with noisy", '{"version"'),
        ("check freecell --games 1 --with noisy", "freecell"),
    ],
    ids=lambda value: value.split()[0],
)
def test_what_a_plugin_prints_goes_to_standard_error(tmp_path, call, start):
    done = command(call, tmp_path, NOISY)
    assert (done.returncode, done.stdout[: len(start)].lower()) == (0, start)
    assert "noise" not in done.stdout
    assert "noise" in done.stderr


@pytest.mark.parametrize(
    "call",
    ["deal yukon 1", "moves yukon --deal 1", "play yukon --deal 1", "hint yukon --deal 1 --fair"],
)
def test_a_plugins_print_changes_no_answer(tmp_path, call):
    (plugin := tmp_path / "plugin.py").write_text(NOISY.replace("atexit.register", "#"))
    assert run(*call.split(), "--plugin", plugin, "--with", "noisy").out == run(*call.split()).out


@pytest.mark.parametrize(
    ("call", "hook", "body"),
    [
        ("solve freecell --deal 1", "forbid", "while True: pass"),
        ("solve freecell --deal 1", "can_stack", "time.sleep(0.05)"),
        ("survey freecell --deals 1-4", "deal", "time.sleep(1000)"),
    ],
)
def test_a_hook_that_holds_up_the_work_is_stopped_and_named(tmp_path, call, hook, body):
    plugin = ENDLESS.format(hook=hook, body=body)
    done = command(f"{call} --seconds 0.1 --with endless", tmp_path, plugin)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"The plugin endless failed in {hook}: it held up the work")
    assert done.stderr.endswith("(plugin.py, line 10)\n")


def test_a_plugin_that_is_slow_to_register_is_still_watched(tmp_path):
    slow = "    def __dir__(self):\n        time.sleep(0.5)\n        return super().__dir__()\n"
    plugin = ENDLESS.format(hook="forbid", body="while True: pass") + slow
    done = command("survey freecell --deals 1 --seconds 0.1 --with endless", tmp_path, plugin)
    assert done.stderr.startswith("The plugin endless failed in forbid")
