import json
import shutil
from contextlib import closing

import pytest

from solitaire_core.rules.registry import Registry
from solitaire_core.storage.store import Store
from tests.core.cli.running import run
from tests.core.cli.test_playing import PLUGIN
from tests.core.formats.samples import STORED, WIN, eventful, rules_of
from tests.core.storage.playing import contents, start


@pytest.fixture
def store(home):
    with closing(Store(home, pytest.fail)) as store:
        yield store


@pytest.fixture
def sample(home):
    home.mkdir()
    return shutil.copy(STORED / "games-1.sqlite", home / "games.sqlite")


def test_without_data_nothing_is_made(home):
    assert run("saved", "yukon") == (2, "", "There is no saved game of yukon\n")
    assert run("stats") == (0, "No game has been finished yet.\n", "")
    assert run("stats", "--json") == (0, "[]\n", "")
    assert not home.exists()


def test_both_only_read(home, sample):
    before = contents(home)
    assert run("saved", "yukon") == (0, f"{eventful().line.state}\n", "")
    assert run("stats").out.splitlines() == [
        "Game                  Played  Won  Helped  Streak  Best streak  Best time  Fewest moves",
        f"yukon take_back=true       2    1       0       0            1       3:20  {len(WIN):12}",
    ]
    assert contents(home) == before


def test_both_see_what_an_open_window_has_just_done(store):
    start(store, 1, WIN)
    record = start(store, 1, WIN[:3])
    assert run("saved", "yukon").out == f"{record.line.state}\n"
    assert json.loads(run("stats", "--json").out) == [
        {
            "variant": "yukon",
            "options": {"take_back": True},
            "modifiers": [],
            "played": 1,
            "won": 1,
            "helped": 0,
            "streak": 1,
            "best_streak": 1,
            "best_seconds": 0,
            "fewest_moves": len(WIN),
        }
    ]


def test_saved_writes_pysols_layout(store):
    start(store, 1, WIN[:3])
    played = run("play", "yukon", "--deal", 1, *WIN[:3], "--format", "pysol").out
    assert run("saved", "yukon", "--format", "pysol").out == played != run("saved", "yukon").out


def test_saved_takes_options_as_a_filter(store):
    start(store, rules=rules_of("yukon", ("no-peeking",), take_back=False))
    assert run("saved", "yukon", "-o", "take_back=false", "--with", "no-peeking").status == 0
    assert "with those rules" in run("saved", "yukon", "-o", "take_back=true").err
    assert "with those rules" in run("saved", "yukon", "--with", "open-spaces").err


@pytest.mark.parametrize("variant", ["nope", "\udcff"], ids=ascii)
def test_saved_names_an_unknown_variant(variant):
    assert "There is no variant" in run("saved", variant).err


def test_saved_explains_a_missing_plugin(store, tmp_path):
    (plugin := tmp_path / "mine.py").write_text(PLUGIN)
    record = start(store, 1, WIN[:1], Registry([plugin]).rules("mine"))
    status, _, err = run("saved", "mine")
    assert status == 2
    assert "kept for later. There is no variant 'mine'" in err
    assert run("saved", "mine", "--plugin", plugin).out == f"{record.line.state}\n"


@pytest.mark.parametrize("call", [["stats"], ["saved", "yukon"]])
@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "is damaged: it is empty"),
        (lambda data: data[:3000], "is damaged"),
        (lambda data: data[:63] + b"\x7f" + data[64:], "newer version"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_and_left_alone(home, sample, call, spoil, message):
    sample.write_bytes(spoil(sample.read_bytes()))
    before = contents(home)
    status, out, err = run(*call)
    assert (status, out) == (2, "")
    assert message in err
    assert contents(home) == before
