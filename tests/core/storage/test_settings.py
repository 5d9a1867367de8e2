import json
import shutil

import pytest

from solitaire_core.storage.folder import data_folder
from solitaire_core.storage.settings import Settings, SettingsFile
from tests.core.formats.samples import STORED
from tests.core.storage.playing import contents

CHOSEN = {
    "four_colour": True,
    "felt": "red",
    "back": "teal",
    "animation": "none",
    "show_clock": False,
    "window_size": (1024, 600),
    "maximised": True,
    "full_screen": True,
    "show_verdict": True,
    "fair_play": True,
    "auto_play": True,
    "deals": "hard",
    "variant": "spider",
}
ADDED = {
    "language": "de",
    "layout": "left",
    "deck_file": "cards.svg",
    "play_sounds": False,
    "ask_before_help": False,
    "tip_seen": True,
    "dim": "fixed",
    "appearance": "dark",
    "layouts": {"yukon": "above"},
    "large_index": True,
    "lessons_done": ("yukon/A lesson",),
}


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


def test_a_first_start_has_the_defaults_and_writes_nothing(home, told):
    assert SettingsFile(home, told.append).settings == Settings()
    assert (told, home.exists()) == ([], False)


def test_every_setting_is_remembered(home, told):
    SettingsFile(home, told.append).change(**CHOSEN, **ADDED)
    assert vars(SettingsFile(home, told.append).settings) == CHOSEN | ADDED
    assert told == []


def test_the_sample_of_version_1_opens(home, file, told):
    shutil.copy(STORED / "settings-1.json", file)
    assert SettingsFile(home, told.append).settings == Settings(**CHOSEN)
    assert told == []


def test_two_windows_keep_each_others_changes(home, told):
    first, second = SettingsFile(home, told.append), SettingsFile(home, told.append)
    first.change(felt="red")
    second.change(felt="green", back="teal")
    assert SettingsFile(home, told.append).settings == Settings(felt="red", back="teal")


def test_a_setting_of_a_later_release_stays(home, file, told):
    file.write_text('{"version": 1, "sound": "on"}')
    SettingsFile(home, told.append).change(felt="red")
    assert json.loads(file.read_text()) == {"version": 1, "sound": "on", "felt": "red"}


@pytest.mark.parametrize("data", [b"", b'{"version": 1, "fe', b"[]", b"{}", bytes(64)])
def test_a_damaged_file_is_kept_and_saving_goes_on(home, file, told, data):
    file.write_bytes(data)
    settings = SettingsFile(home, told.append)
    assert settings.settings == Settings()
    settings.change(felt="red")
    assert SettingsFile(home, told.append).settings.felt == "red"
    assert contents(home)["settings.damaged-1.json"] == data
    assert len(told) == 1
    assert "settings.damaged-1.json" in told[0]


@pytest.mark.parametrize(
    "wrong",
    [
        {"animation": "warp"},
        {"show_clock": "false"},
        {"window_size": [0, 1]},
        {"variant": 3},
        {"layouts": {"yukon": "under"}},
        {"layouts": ["left"]},
        {"lessons_done": "yukon"},
        {"lessons_done": [1]},
    ],
)
def test_a_wrong_value_costs_only_itself(home, file, told, wrong):
    file.write_text(text := json.dumps({"version": 1, "felt": "red", **wrong}))
    for _ in range(2):
        assert SettingsFile(home, told.append).settings == Settings(felt="red")
    assert contents(home)["settings.damaged-1.json"] == text.encode()
    assert len(told) == 1
    assert next(iter(wrong)) in told[0]


@pytest.mark.parametrize("while_open", [False, True])
def test_a_newer_file_is_left_as_it_is(home, file, told, while_open):
    settings = SettingsFile(home, told.append)
    file.write_text(text := '{"version": 2, "felt": {"hue": 120}}')
    if not while_open:
        settings = SettingsFile(home, told.append)
    settings.change(felt="red")
    settings.change(back="teal")
    assert settings.settings == Settings(felt="red", back="teal")
    assert contents(home) == {"settings.json": text.encode()}
    assert len(told) == 1
    assert "newer version" in told[0]


def test_the_data_folder(home, monkeypatch):
    assert data_folder() == home
    monkeypatch.setenv("SOLITAIRE_HOME", "")
    assert data_folder().name == "solitaire-framework"
