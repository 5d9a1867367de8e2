import gc
import os
import subprocess
import sys
from compileall import compile_dir
from importlib.util import find_spec

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# A window that a test starts would speak the developer's language.
os.environ["LANGUAGE"] = "en"


def pytest_configure(config):
    # Qt, Numba and the tests' own games leave the collector much to look through, in vain.
    gc.set_threshold(50_000)
    # Many tests start a process, and Python may have been told to keep no bytecode.
    for package in ("solitaire_core", "solitaire_gui", "solitaire_variants"):
        compile_dir(find_spec(package).submodule_search_locations[0], quiet=2)
    if find_spec("numba") and not hasattr(config, "workerinput"):
        compile_searches()


def compile_searches():
    """Before the workers start, or a test could find another's process still compiling."""
    imports = [f"import solitaire_core.solver.compiled.{n}.kernels" for n in ("columns", "piles")]
    for process in [subprocess.Popen([sys.executable, "-c", code]) for code in imports]:
        process.wait()


@pytest.fixture(autouse=True, scope="session")
def _no_real_home(tmp_path_factory):
    """Fixtures that outlast a test run commands too, which would load the developer's games."""
    os.environ["SOLITAIRE_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A player's data folder of the test's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SOLITAIRE_HOME", str(folder))
    return folder
