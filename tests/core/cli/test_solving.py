"""`solve`, `hint` and `survey`."""

import json
import os
import random
import shutil
import signal
import subprocess
import sys

import pytest

from solitaire_core import new_game
from solitaire_core.analysis.records import open_records
from solitaire_core.analysis.survey import winnable_interval
from solitaire_core.solver.results import SearchResult, Verdict
from tests.core.cli.running import run
from tests.core.tables import rules_of
from tests.support import DATA

CLI = [sys.executable, "-c", "from solitaire_core.cli import main; main()"]
SAMPLE = DATA / "stored" / "survey-1.jsonl"


def survey(out, deals="19-22", *more):
    return run("survey", "yukon", "--deals", deals, "--positions", 50_000, "--out", out, *more)


def records(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def test_solve_prints_a_line_that_play_accepts():
    status, out, err = run("solve", "yukon", "--deal", 172, "-o", "take_back=false")
    verdict, line = out.splitlines()
    assert (status, verdict, err) == (0, "winnable", "")
    assert run("play", "yukon", "--deal", 172, *line.split()).out.endswith("# won\n")


def test_every_verdict_is_a_success():
    assert run("solve", "yukon", "--deal", 20) == (0, "unwinnable\n", "")
    assert run("solve", "yukon", "--deal", 328, "--positions", 50) == (0, "unknown\n", "")


def test_a_record_names_the_rules():
    board = run("deal", "russian", 1).out.encode()
    out = run("solve", "russian", "--board", "-", "--with", "no-peeking", "--json", stdin=board).out
    record = json.loads(out)
    assert record.pop("seconds") >= 0 < record.pop("positions")
    assert record == {
        "search": "compiled",
        "version": 1,
        "variant": "russian",
        "options": {"take_back": True},
        "modifiers": ["no-peeking"],
        "deal": None,
        "verdict": "unwinnable",
        "moves": [],
    }


@pytest.mark.parametrize("variant", ["yukon", "freecell"])
def test_a_position_budget_gives_one_line_in_any_process(variant):
    arguments = ["solve", variant, "--deal", "4", "--positions", "5000"]
    other = subprocess.check_output([*CLI, *arguments], env=os.environ | {"PYTHONHASHSEED": "7"})
    assert other.decode().split() == run(*arguments).out.split()
    assert other.startswith(b"winnable")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve yukon", "--deal N or --board"),
        ("solve yukon --deal 1 --seconds 0", "more than 0"),
        ("solve yukon --deal 1 --seconds nan", "more than 0"),
        ("solve yukon --deal 1 --positions 0", "at least 1"),
        ("survey yukon --deals 5-1", "write 1-5"),
        ("survey yukon --deals 0-5", "from 1 to"),
        ("survey yukon --deals some", "such as 1-500"),
        ("survey yukon --deals 1-2 --jobs 0", "--jobs"),
        ("survey yukon --deals 1-2 --out missing/folder/out", "missing/folder/out"),
    ],
)
def test_a_wrong_call_names_its_cause(arguments, cause):
    status, out, err = run(*arguments.split())
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize(
    ("arguments", "kind"),
    [
        ([1], "(winning line)"),
        ([1, "--fair"], "(face-up hint)"),
        ([20], "(face-up hint; the game cannot be won)"),
    ],
)
def test_a_hint_says_what_kind_it_is(arguments, kind):
    action, reason = run("hint", "yukon", "--deal", *arguments).out.splitlines()
    assert action in map(str, new_game("yukon", deal=arguments[0]).legal_moves)
    assert reason.endswith(kind)


def test_hidden_cards_never_change_a_fair_hint():
    words, hints = run("deal", "yukon", 1).out.replace("\n", " \n ").split(" "), set()
    hidden = [word for word in words if word.startswith("<")]
    for seed in range(5):
        cards = iter(random.Random(seed).sample(hidden, len(hidden)))
        board = " ".join(next(cards) if word.startswith("<") else word for word in words)
        hints.add(run("hint", "yukon", "--board", "-", "--fair", stdin=board.encode()))
    assert [hint.status for hint in hints] == [0]


def test_a_won_game_gets_no_hint():
    line = run("solve", "yukon", "--deal", 1).out.split()[1:]
    board = run("play", "yukon", "--deal", 1, *line).out.encode()
    assert run("hint", "yukon", "--board", "-", stdin=board) == (0, "# won\n", "")


def test_a_survey_adds_up_its_records(tmp_path):
    status, out, err = survey(tmp_path / "out", "19-22", "--jobs", 2)
    found = {record["deal"]: record["verdict"] for record in records(tmp_path / "out")}
    assert (status, err) == (0, "")
    assert found == {19: "winnable", 20: "unwinnable", 21: "winnable", 22: "winnable"}
    assert "winnable: 3 (75.00%)\nunwinnable: 1 (25.00%)\nunknown: 0" in out
    assert "30.06% to 95.44%" in out


def test_a_stored_survey_is_read_and_only_the_range_counts(tmp_path):
    out = shutil.copy(SAMPLE, tmp_path / "out")
    assert "deals: 2\nwinnable: 1 " in survey(out, "20-21").out
    assert out.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize(("cut", "tail"), [(1, b""), (30, b""), (30, b"\0" * 9)])
def test_a_survey_resumes_from_a_torn_file(tmp_path, cut, tail):
    (out := tmp_path / "out").write_bytes(SAMPLE.read_bytes()[:-cut] + tail)
    assert survey(out, "19-23", "--jobs", 1).status == 0
    assert records(out)[:3] == records(SAMPLE)[:3]
    assert [record["deal"] for record in records(out)] == [19, 20, 21, 22, 23]


@pytest.mark.parametrize("cut", [0, 1, 31])
@pytest.mark.parametrize(
    ("mark", "encoding", "line_end"),
    [
        ("", "utf-8", "\r"),
        ("\ufeff", "utf-8", "\r\n"),
        ("\ufeff", "utf-16-le", "\r\n"),
        ("", "utf-16-be", "\n"),
    ],
)
def test_a_survey_goes_on_as_its_file_was_saved(tmp_path, mark, encoding, line_end, cut):
    data = (mark + SAMPLE.read_text().replace("\n", line_end)).encode(encoding)
    (out := tmp_path / "out").write_bytes(data[: len(data) - cut])
    with open_records(out, rules_of("yukon")) as file:
        assert {19, 20, 21} <= set(file.entries)
        for deal in sorted({22, 23} - set(file.entries)):
            file.add(deal, SearchResult(Verdict.UNKNOWN, (), 1, 0.5, 0))
    text = out.read_bytes().decode(encoding)
    assert text.startswith(mark + line_end.join(SAMPLE.read_text().splitlines()[:3]) + line_end)
    lines = text.removeprefix(mark).splitlines()
    assert [json.loads(line)["deal"] for line in lines] == [19, 20, 21, 22, 23]


def test_a_survey_keeps_a_file_with_cr_line_ends(tmp_path):
    (out := tmp_path / "out").write_bytes(data := SAMPLE.read_bytes().replace(b"\n", b"\r"))
    assert "deals: 4\n" in survey(out).out
    assert out.read_bytes() == data


def test_a_survey_is_not_misled_by_its_surroundings(tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit('the wrong module')")
    (site := tmp_path / "site").mkdir()
    (site / "sitecustomize.py").write_text("print('hello')")
    command = [sys.executable, "-P", "-m", "solitaire_core.cli", "survey", "freecell"]
    command += ["--deals", "1-7", "--positions", "1", "--jobs", "3"]
    environment = os.environ | {"PYTHONPATH": str(site)}
    assert "deals: 7\n" in subprocess.check_output(command, cwd=tmp_path, env=environment).decode()


def test_a_survey_names_the_deal_whose_process_died(tmp_path):
    (plugin := tmp_path / "fatal.py").write_text(
        "import os\n"
        "from solitaire_core import Modifier, hookimpl\n"
        "class Fatal(Modifier):\n"
        "    id, name, rules = 'fatal', 'Fatal', 'It ends the process.'\n"
        "    can_lift = hookimpl(lambda self: os._exit(9))\n"
    )
    status, _, err = survey(tmp_path / "out", "4-4", "--plugin", plugin, "--with", "fatal")
    assert (status, err) == (2, "The process that was solving deal 4 died\n")


@pytest.mark.parametrize(
    ("content", "more", "cause"),
    [
        (SAMPLE.read_bytes()[:-30], ["-o", "take_back=false"], "other rules"),
        (SAMPLE.read_bytes(), ["--with", "open-spaces"], "other rules"),
        (SAMPLE.read_bytes().replace(b'"version": 1', b'"version": 2'), [], "newer version"),
        (SAMPLE.read_bytes().replace(b'"deal": 20', b'"deal": null'), [], "line 2"),
        (b"My shopping list", [], "line 1"),
        (b"[1]\n", [], "line 1"),
        (b"{", [], "line 1"),
        (b"\0" * 50, [], "line 1"),
        (b'{"version": 3, "notes": "to be contin', [], "line 1"),
        (SAMPLE.read_bytes()[:200], ["-o", "take_back=false"], "line 1"),
        (SAMPLE.read_bytes().replace(b"\n", b""), [], "line 1"),
        (SAMPLE.read_bytes().replace(b"\n", b" ")[:-30], [], "line 1"),
        (SAMPLE.read_bytes()[:-30] + b"\n", [], "line 4"),
        (SAMPLE.read_bytes() + b"My notes", [], "line 5"),
        (SAMPLE.read_bytes().replace(b"}\n", b', "seconds": NaN}\n'), [], "line 1"),
    ],
    ids=range(15),
)
def test_a_foreign_file_is_refused_and_left_alone(tmp_path, content, more, cause):
    (out := tmp_path / "out").write_bytes(content)
    status, _, err = survey(out, "19-23", *more)
    assert (status, out.read_bytes()) == (2, content)
    assert cause in err


def test_a_plugin_that_fails_in_a_survey_is_named(tmp_path):
    (plugin := tmp_path / "faulty.py").write_text(
        "from solitaire_core import Modifier, hookimpl\n"
        "class Faulty(Modifier):\n"
        "    id, name, rules = 'faulty', 'Faulty', 'It fails.'\n"
        "    can_lift = hookimpl(lambda self: 1 / 0)\n"
    )
    status, _, err = survey(tmp_path / "out", "1-9", "--plugin", plugin, "--with", "faulty")
    assert status == 2
    assert "faulty failed in can_lift" in err


def test_ctrl_c_ends_a_survey_cleanly(tmp_path):
    (out := tmp_path / "out").touch()
    command = [*CLI, "survey", "yukon", "--deals", "1-2147483647", "--out", out]
    # A test run in a shell's background ignores Ctrl-C, and the survey would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True)
    signal.signal(signal.SIGINT, before)
    try:
        while not out.stat().st_size:
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(timeout=0.05)
        os.killpg(process.pid, signal.SIGINT)
        # The pipe closes only when every process of the survey has ended.
        err = process.communicate(timeout=30)[1].decode()
    finally:
        process.kill()
    assert process.returncode == 130
    assert err.startswith("Stopped after")
    assert err.count("\n") == 1
    assert records(out)


def test_the_interval_counts_unknowns_both_ways():
    assert winnable_interval(50, 0, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert winnable_interval(50, 10, 100) == pytest.approx((0.4038, 0.6906), abs=1e-4)
    assert winnable_interval(0, 5, 5) == pytest.approx((0, 1))


@pytest.mark.parametrize("command", [["solve", "--deal", "1"], ["survey", "--deals", "1-2"]])
def test_a_command_says_at_once_that_it_is_compiling(command, tmp_path):
    cold = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*CLI, *command, "freecell"], env=cold, **pipes) as process:
        assert process.stderr.readline().startswith(b"Compiling the solver")
        assert not list(tmp_path.glob("*/*.seal"))
        process.kill()


def test_a_later_command_says_nothing_of_compiling():
    new_game("freecell", deal=1).solve()
    done = subprocess.run([*CLI, "solve", "freecell", "--deal", "1"], capture_output=True)
    assert (done.stdout.split()[0], done.stderr) == (b"winnable", b"")
