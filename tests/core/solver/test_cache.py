"""A cache that is stale, damaged or unwritable costs only time."""

import os
import subprocess
import sys

import pytest

MAIN = """
from pathlib import Path
from numba import int64
from solitaire_core.solver.compiled.cache import compile_all
from solitaire_core.solver.loading import listen_for_compiling
import entry

notices = []
listen_for_compiling(notices.append)
[kernel] = compile_all({entry.run: (int64,)}, Path(__file__).parent)
assert notices == ([True, False] if kernel.stats.cache_misses else []), notices
print(kernel(10), "compiled" if kernel.stats.cache_misses else "loaded")
"""
ENTRY = "from helper import scale\ndef run(number):\n    return scale(number)\n"
HELPER = """
from solitaire_core.solver.compiled.native import compiled

@compiled
def scale(number):
    return number * {factor}
"""


@pytest.fixture
def start(tmp_path):
    """Runs a small program with compiled code in two files."""
    for name, text in {"main": MAIN, "entry": ENTRY, "helper": HELPER.format(factor=2)}.items():
        (tmp_path / f"{name}.py").write_text(text)

    def start(**variables):
        environment = {**os.environ, "NUMBA_CACHE_DIR": "", **variables}
        command = [sys.executable, "-B", tmp_path / "main.py"]
        return subprocess.check_output(command, env=environment, text=True).strip()

    return start


def test_a_change_in_any_source_or_in_the_cache_compiles_afresh(start, tmp_path):
    assert start() == "20 compiled"
    (tmp_path / "helper.py").write_text(HELPER.format(factor=3))
    assert start() == "30 compiled"
    for file in tmp_path.glob("__pycache__/*.nb[ic]"):
        file.write_bytes(file.read_bytes()[:40])
    assert [start(), start()] == ["30 compiled", "30 loaded"]


def test_another_processor_compiles_afresh_and_says_so(start):
    other = {"NUMBA_CPU_NAME": "generic"}
    assert [start(), start(**other), start(**other)] == ["20 compiled"] * 2 + ["20 loaded"]


def test_it_runs_with_nowhere_to_cache(start, tmp_path):
    # A file in the way stops even root, whom permissions do not.
    obstacle = tmp_path / "__pycache__"
    obstacle.touch()
    folders = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(obstacle))
    assert start(**folders) == "20 compiled"
