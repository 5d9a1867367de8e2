"""The Linux downloads in dist/. Build them, and then name this folder to pytest."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from solitaire_core.analysis.protocol import FaceUpHints, decode, encode
from solitaire_core.play.record import GameRecord
from tests.core.tables import rules_of
from tests.support import DATA

ROOT = Path(__file__).parents[2]
NAME = "solitaire-framework"
TARBALL = ROOT / f"dist/{NAME}-{version(NAME)}-linux-x86_64.tar.xz"
DEB = ROOT / f"dist/{NAME}_{version(NAME)}_amd64.deb"
# No permission would stop root from writing.
NOBODY = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}

GAME = """
from solitaire_core import hookimpl
from solitaire_variants.yukon import Yukon

class Mine(Yukon):
    id, name = "mine", "Mine"
"""
# Those that belong to another system, act when imported, or are left out on purpose.
NOT_ORDINARY = """
    antigravity this msilib msvcrt nt winreg winsound crypt ensurepip idlelib lib2to3 nis
    ossaudiodev readline tkinter turtle turtledemo venv
"""


def output(*command, **options):
    return subprocess.check_output(command, text=True, **options)


@pytest.fixture(scope="module")
def public():
    """A folder that every user may enter, as pytest's are not."""
    with TemporaryDirectory(prefix="jeux d'été ") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


@pytest.fixture(scope="module")
def unpacked(public):
    output("tar", "-xf", TARBALL, "-C", public)
    output("chmod", "-R", "a-w", public / NAME)
    return public / NAME


@pytest.fixture(scope="module")
def share(tmp_path_factory):
    """What the .deb puts in /usr/share."""
    output("dpkg-deb", "--extract", DEB, root := tmp_path_factory.mktemp("deb"))
    return root / "usr/share"


class User:
    """One with an empty home, no rights, and settings that are meant for some other Python."""

    def __init__(self, home, download):
        self.home, self.download = home, download
        (home / "random.py").write_text("raise SystemExit('the wrong module')")
        variables = {"HOME": home, "PYTHONHOME": "/nowhere", "PYTHONPATH": home, "LANG": "C.UTF-8"}
        self.options = {"env": {"PATH": "/usr/bin", **variables}, "cwd": home, **NOBODY}

    def run(self, program, *arguments):
        command = [self.download / program, *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=120, **self.options)

    def cli(self, call):
        return self.run("solitaire-cli", *call.split())

    def ask_helper(self, module, *arguments, question=b""):
        """Its first line of output that is not empty."""
        command = [self.download / "runtime/python3", "-m", module, *arguments]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
        with subprocess.Popen(command, **pipes, **self.options) as process:
            process.stdin.write(question)
            return next(filter(bytes.strip, process.stdout))


@pytest.fixture
def user(public, unpacked):
    with TemporaryDirectory(dir=public) as home:
        Path(home).chmod(0o777)
        yield User(Path(home), unpacked)


@pytest.mark.parametrize("variant", ["yukon", "freecell"])
def test_both_searches_come_compiled(user, variant):
    done = user.cli(f"solve {variant} --deal 1")
    assert (done.stdout.split()[0], done.stderr) == ("winnable", "")
    assert not (user.home / ".cache").exists()


def test_a_damaged_search_is_compiled_once_into_the_users_cache(user):
    user.download = shutil.copytree(user.download, user.home / "copy", copy_function=os.link)
    code = next(user.download.glob("**/columns/__pycache__/*.nbc"))
    code.parent.chmod(0o755)
    code.unlink()
    code.write_bytes(b"damaged")
    code.parent.chmod(0o555)
    first, second = (user.cli("solve yukon --deal 1") for _ in range(2))
    assert first.stderr.startswith("Compiling")
    assert (first.stdout.split()[0], second.stdout, second.stderr) == ("winnable", first.stdout, "")


def test_a_survey_runs_in_several_processes(user):
    done = user.cli("survey yukon --deals 1-6 --positions 50000 --jobs 2")
    assert (done.stdout.splitlines()[0], done.stderr) == ("deals: 6", "")


def test_the_solvers_process_gives_a_hint(user):
    question = encode(7, FaceUpHints(GameRecord.dealt(rules_of("yukon"), 1).line))
    id, [hint] = decode(user.ask_helper("solitaire_core.analysis.worker", "de", question=question))
    assert (id, "Karte" in hint.reason) == (7, True)


def test_the_sounds_process_has_what_it_needs(user):
    code = "from solitaire_gui.sound import speaker; speaker.PlaybackDevice(backends=[{}])"
    assert user.run("runtime/python3", "-c", code.format("speaker.Backend.NULL")).returncode == 0


def test_a_game_may_import_the_standard_library(user):
    names = output("/usr/bin/python3", "-c", "import sys; print(*sys.stdlib_module_names)").split()
    ordinary = [name for name in names if name[0] != "_" and name not in NOT_ORDINARY.split()]
    assert {"graphlib", "sqlite3", "decimal"} < set(ordinary)
    (user.home / "mine.py").write_text(f"import {', '.join(ordinary)}\n{GAME}")
    outcome = json.loads(user.ask_helper("solitaire_core.trial", "en", "mine.py"))
    assert (outcome["games"], outcome["faults"]) == ({"mine": "Mine"}, [])


def test_check_finds_a_fault_that_only_a_second_process_shows(user):
    hook = (
        "    @hookimpl\n    def variables(self):\n        return {'salt': hash('salt') % 99991}\n"
    )
    (user.home / "mine.py").write_text(GAME + hook)
    done = user.cli("check mine --games 1 --plugin mine.py")
    assert (done.returncode, "variables" in done.stdout) == (1, True)


def test_the_advice_for_a_new_plugin_works(user):
    advice = user.cli("new-plugin my-game").stdout
    play, check, add = map(shlex.split, advice.splitlines()[2:])
    assert user.run(*check, "--games", "1").returncode == 0
    for command in (play, add):
        assert user.run(*command, "--version").stdout == f"solitaire {version(NAME)}\n"


def test_numpy_is_whole_without_the_fortran_runtime(user):
    code = "import numpy; print(round(numpy.linalg.svd(numpy.ones((200, 50)))[1][0]))"
    assert user.run("runtime/python3", "-c", code).stdout == "100\n"


def test_the_window_opens_in_german_and_keeps_its_data_where_pip_s_would(user):
    user.options["env"]["LANGUAGE"] = "de"
    script = shutil.copy(ROOT / ".ci/window", user.home)
    window = ["Pyramide", user.download / "solitaire", "--variant", "pyramid"]
    assert user.run("/usr/bin/xvfb-run", "-a", "bash", script, *window).returncode == 0
    assert list(user.download.rglob("qtbase_de.qm"))
    code = "from solitaire_core.storage.folder import data_folder; print(data_folder())"
    folder = output(sys.executable, "-c", code, env={"HOME": user.home}).strip()
    assert Path(folder, "games.sqlite").exists()


def test_every_package_has_its_licence_and_no_library_is_under_the_gpl(unpacked):
    licensed = {each.name.lower().replace("-", "_") for each in (unpacked / "licences").iterdir()}
    packages = {each.stem.lower().replace("-", "_") for each in unpacked.rglob("*.dist-info")}
    assert {name.partition("_")[0] for name in packages - licensed} == {"pyside6", "shiboken6"}
    assert (unpacked / "licences/Qt/LGPL-3.txt").exists()
    libraries = " ".join(each.name.lower() for each in unpacked.rglob("*.so*"))
    assert "libqt6widgets" in libraries
    gpl = ["readline", "gdbm", "gfortran", "libgomp", "libgcc", "libstdc++", "virtualkeyboard"]
    assert [name for name in gpl if name in libraries] == []


def test_the_package_holds_the_same_program_and_no_script(share, unpacked):
    assert output("diff", "-r", share.parent / "lib" / NAME, unpacked) == ""
    assert output(share.parent / "bin/solitaire-cli", "--version").split()[1] == version(NAME)
    # Nothing runs on installing or removing, so nothing can touch a player's data.
    control = subprocess.check_output(["dpkg-deb", "--ctrl-tarfile", DEB])
    assert subprocess.check_output(["tar", "-t"], input=control).split() == [b"./", b"./control"]
    assert f"Inst {NAME}" in output("apt-get", "install", "--reinstall", "--simulate", DEB)


def test_the_desktops_files_are_valid(share):
    assert output("desktop-file-validate", share / f"applications/{NAME}.desktop") == ""
    assert "successful" in output("appstreamcli", "validate-tree", "--no-net", share.parents[1])


@pytest.mark.parametrize(
    ("name", "is_game"),
    [("a.solitaire.json", True), ("a.json", True), ("a", True), ("b.json", False)],
)
def test_the_desktop_knows_an_exported_game(share, tmp_path, name, is_game):
    output("update-mime-database", share / "mime", stderr=subprocess.DEVNULL)
    shutil.copy(
        DATA / "stored" / ("export-1.json" if is_game else "settings-1.json"), tmp_path / name
    )
    folders = {"XDG_DATA_DIRS": f"{share}:/usr/share"}
    info = output(
        "/usr/bin/gio", "info", "-a", "standard::content-type", tmp_path / name, env=folders
    )
    assert info.split()[-1] == f"application/{'x-solitaire-game+json' if is_game else 'json'}"
