import errno
import io
import os
import subprocess
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path

import pytest

from solitaire_core.cli import main
from solitaire_core.plugins.discovery import installed_version
from tests.core.cli.running import run
from tests.core.cli.test_playing import PLUGIN

COMMANDS = "variants deal moves play hint solve survey saved stats check new-plugin"


def spawn(*arguments, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-c", "from solitaire_core.cli import main; main()", *arguments]
    env = os.environ | environment
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=env, check=False)


def test_version():
    assert run("--version") == (0, f"solitaire-cli {installed_version()}\n", "")


@pytest.mark.parametrize("command", COMMANDS.split())
def test_each_command_has_help(command):
    assert f"  {command} " in run("--help").out
    status, out, _ = run(command, "--help")
    assert status == 0
    assert out.startswith(f"Usage: solitaire-cli {command}")


def test_an_unknown_command_is_a_wrong_call():
    status, _, err = run("shuffle")
    assert status == 2
    assert "shuffle" in err


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("call", ["deal yukon 1", "--help"])
def test_a_closed_pipe_is_no_error(call, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    done = spawn(*call.split(), stdout=writer, PYTHONUNBUFFERED=unbuffered)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Needs a device that is always full")
def test_output_that_cannot_be_written_is_a_sentence():
    with Path("/dev/full").open("w") as full:
        done = spawn("deal", "yukon", "1", stdout=full)
    assert (done.returncode, done.stderr) == (2, b"The command failed: No space left on device\n")


def test_a_console_without_suit_symbols(tmp_path):
    (plugin := tmp_path / "mine.py").write_text(PLUGIN.replace("[bold]", "♠"), encoding="utf-8")
    done = spawn("variants", "--plugin", str(plugin), PYTHONIOENCODING="ascii")
    assert done.returncode == 0
    assert b"\\u2660Mine" in done.stdout


def test_piped_output_keeps_its_suit_symbols_in_any_locale():
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    assert "♦".encode() in spawn("play", "yukon", "--deal", "1", "t1-t2", **plain).stderr
    assert set(spawn("hint", "yukon", "--deal", "1", "--fair", **plain).stdout.decode()) & {*"♣♦♥♠"}


@pytest.mark.parametrize(("platform", "is_error"), [("win32", False), ("linux", True)])
def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch, capsys, platform, is_error):
    class Closed(io.StringIO):
        def write(self, text):
            monkeypatch.setattr(sys, "platform", platform)
            raise OSError(errno.EINVAL, "Invalid argument")

    with redirect_stdout(Closed()), suppress(SystemExit):
        main(["deal", "yukon", "1"])
    assert ("Invalid argument" in capsys.readouterr().err) == is_error


def test_a_missing_argument_is_named():
    status, _, err = run("deal", "yukon")
    assert (status, "Missing argument 'N'" in err) == (2, True)
