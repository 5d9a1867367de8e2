import json

import pytest

from tests.core.cli.running import run
from tests.core.formats.samples import WIN, dealt
from tests.support import DATA

PLUGIN = """
from solitaire_variants.yukon import Yukon

class Mine(Yukon):
    id = "mine"
    name = "[bold]Mine"
"""


def test_variants_lists_ids_options_and_modifiers():
    status, out, _ = run("variants")
    line = next(line for line in out.splitlines() if line.startswith("klondike"))
    assert status == 0
    assert (
        "-o draw=1|3  -o redeals=unlimited|2|0  -o scoring=standard|vegas  --with no-peeking"
        in line
    )


def test_variants_as_json():
    found = {each["id"]: each for each in json.loads(run("variants", "--json").out)}
    assert found["yukon"]["name"] == "Yukon"
    assert found["yukon"]["options"] == {"take_back": [True, False]}
    assert found["freecell"]["options"] == {"cells": [4, 3, 2, 1]}
    assert found["scorpion"]["options"] == {}


def test_a_broken_plugin_is_named_and_the_others_load(tmp_path):
    (tmp_path / "good.py").write_text(PLUGIN)
    (tmp_path / "bad.py").write_text("import nothing_of_the_kind")
    flags = ["--plugin", tmp_path / "bad.py", "--plugin", tmp_path / "good.py"]
    status, out, err = run("variants", *flags)
    assert status == 0
    assert "[bold]Mine" in out
    assert "bad.py" in err
    assert run("deal", "mine", 1, *flags) == (0, run("deal", "yukon", 1).out, err)


@pytest.mark.parametrize("file", sorted((DATA / "deals").iterdir()), ids=lambda file: file.stem)
def test_deal_prints_the_reference_board(file):
    assert run("deal", *file.stem.rsplit("-", 1)) == (0, file.read_text(), "")


def test_moves_lists_the_reference_moves():
    for line in (DATA / "yukon-legal-moves.jsonl").read_text().splitlines()[::6]:
        case = json.loads(line)
        out = run("moves", "yukon", "--board", "-", stdin=case["board"].encode("utf-16")).out
        assert sorted(out.splitlines()) == sorted(case["moves"])


def test_play_takes_arguments_and_then_the_file(tmp_path):
    (tmp_path / "moves").write_text("\n".join(map(str, WIN[2:])))
    status, out, _ = run("play", "yukon", "--deal", 1, *WIN[:2], "--moves", tmp_path / "moves")
    assert (status, out) == (0, f"{dealt(1, WIN).line.state}\n# won\n")


def test_what_play_prints_can_be_played_on():
    flags = ["klondike", "-o", "draw=3", "-o", "redeals=2"]
    middle = run("play", *flags, "--deal", 1, *["s1"] * 10).out
    assert middle.endswith("redeals: 1\n")
    end = run("play", *flags, "--deal", 1, *["s1"] * 11)
    assert run("play", *flags, "--board", "-", "s1", stdin=middle.encode()) == end


def test_an_illegal_action_gives_status_1_and_the_reason():
    status, out, err = run("play", "yukon", "--deal", 1, "--moves", "-", stdin=b"t2-t4\n\nt1-f1")
    assert (status, out) == (1, "")
    assert err.startswith("Action 2, t1-f1 on line 3, is illegal: ")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("deal nope 1", "There is no variant 'nope'"),
        ("deal yukon 0", "from 1 to 2,147,483,647"),
        ("deal yukon -5", "from 1 to 2,147,483,647"),
        ("deal yukon 2147483648", "from 1 to 2,147,483,647"),
        ("deal yukon one", "Invalid value for 'N'"),
        ("deal yukon 1 --colour", "--colour"),
        ("deal yukon 1 -o draw=3", "no option 'draw'"),
        ("deal yukon 1 -o take_back", "NAME=VALUE"),
        ("deal yukon 1 --with nope", "no modifier 'nope'"),
        ("deal yukon 1 --plugin nope.py", "no plugin file"),
        ("moves yukon", "either --deal N or --board FILE"),
        ("moves yukon --deal 1 --board -", "either --deal N or --board FILE"),
        ("moves yukon --board nope.txt", "nope.txt cannot be read"),
        ("moves yukon --board -", "Standard input: There is no board"),
        ("play yukon --deal 1 t1-t2 jump", "'jump' is not an action"),
        ("play yukon --board - --moves -", "cannot both read standard input"),
    ],
)
def test_a_wrong_call_gives_status_2_and_the_cause(call, message):
    status, out, err = run(*call.split())
    assert (status, out) == (2, "")
    assert message in err
