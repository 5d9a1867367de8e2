"""The set-up scripts, run on a stand-in project that installs with no network."""

import json
import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = '''
import pathlib, zipfile

PROGRAM = """
import json, os, sys
def main():
    print(json.dumps([os.getcwd(), *sys.argv[1:]]))
    sys.exit(7)
if __name__ == "__main__":
    main()
"""
FILES = {
    "pytest.py": PROGRAM,
    "x-1.dist-info/METADATA": "Metadata-Version: 2.1\\nName: x\\nVersion: 1\\nProvides-Extra: dev",
    "x-1.dist-info/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any",
    "x-1.dist-info/entry_points.txt": "[console_scripts]\\nsolitaire = pytest:main",
    "x-1.dist-info/RECORD": "",
}

def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    with zipfile.ZipFile(pathlib.Path(wheel_directory, "x-1-py3-none-any.whl"), "w") as wheel:
        for name, text in FILES.items():
            wheel.writestr(name, text)
    return "x-1-py3-none-any.whl"
'''
# A machine that lacks what the test names, and whose package manager only writes a note.
SYSTEM = """
import os, sys
from real_system import *
missing_libraries = lambda platforms=None: os.environ.get("MISSING", "").split()
package_manager = lambda: None
library_packages = list
if "NOTE" in os.environ:
    os.geteuid = lambda: 0
    install_commands = lambda packages: [["sh", "-c", 'echo "$@" >"$NOTE"', "sh", *packages]]
else:
    install_commands = lambda packages: []
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("setup") / "a clone"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    package = folder / "gui" / "solitaire_gui"
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    (package / "system.py").write_text(SYSTEM)
    shutil.copy(ROOT / "gui" / "solitaire_gui" / "system.py", folder / "gui" / "real_system.py")
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "backend.py").write_text(BACKEND)
    return folder


@pytest.fixture
def run(project, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    if not find_spec("ensurepip"):
        # As on Debian, where the script would download pip. Lend it ours.
        (tmp_path / "lent").mkdir()
        (tmp_path / "lent" / "pip").symlink_to(Path(find_spec("pip").origin).parent)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path / "lent"))

    def run(script, *arguments):
        command = [sys.executable, project / "scripts" / script, *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, input="")

    return run


def test_play_passes_on_the_folder_the_arguments_and_the_status(run, tmp_path):
    result = run("play.py", "--deal", "5", "my board.txt")
    assert result.returncode == 7, result.stderr
    assert json.loads(result.stdout) == [str(tmp_path), "--deal", "5", "my board.txt"]


def test_tests_run_from_the_root_with_paths_that_still_hold(run, project, tmp_path):
    (tmp_path / "test_a.py").touch()
    result = run("test.py", "-k", "deal", "test_a.py::test_b")
    path = str(tmp_path / "test_a.py::test_b")
    assert json.loads(result.stdout) == [str(project), "-k", "deal", path]


def test_it_installs_again_only_after_a_change_or_a_failure(run, project):
    run("play.py")
    assert run("play.py").stderr == ""
    (project / "pyproject.toml").write_text(PYPROJECT.replace('"backend"', '"absent"'))
    failed = run("play.py")
    assert failed.returncode == 1
    assert "pip could not install" in failed.stderr
    (project / "pyproject.toml").write_text(PYPROJECT + "# Changed\n")
    assert "Installing into" in run("play.py").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux needs system packages")
@pytest.mark.parametrize("script", ["play.py", "test.py"])
def test_root_gets_missing_libraries_installed(run, script, tmp_path, monkeypatch):
    monkeypatch.setenv("MISSING", "libEGL.so.1")
    monkeypatch.setenv("NOTE", str(tmp_path / "note"))
    assert run(script).returncode == 7
    assert (tmp_path / "note").read_text() == "libEGL.so.1\n"


def test_tests_stop_with_advice_if_qt_cannot_load(run, monkeypatch):
    monkeypatch.setenv("MISSING", "libEGL.so.1")
    result = run("test.py")
    assert result.returncode == 1
    assert "libEGL.so.1" in result.stderr


@pytest.mark.parametrize(
    ("system", "machine", "version", "advice"),
    [
        ("darwin", "x86_64", (3, 14), "Python 3.11, 3.12 or 3.13"),
        ("darwin", "x86_64", (3, 13), None),
        ("darwin", "arm64", (3, 14), None),
        ("win32", "ARM64", (3, 11), "Python 3.12 or later"),
        ("win32", "ARM64", (3, 12), None),
        ("win32", "AMD64", (3, 11), None),
    ],
)
def test_where_numba_has_no_wheels_it_says_which_python_to_use(
    monkeypatch, system, machine, version, advice
):
    monkeypatch.setattr(sys, "path", list(sys.path))
    python_advice = runpy.run_path(ROOT / "scripts" / "bootstrap.py")["python_advice"]
    given = python_advice(system, machine, version)
    assert advice in given if advice else given is None
