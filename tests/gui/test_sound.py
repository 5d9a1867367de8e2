from itertools import count
from threading import Event

import pytest
from miniaudio import Backend, MiniaudioError, PlaybackDevice, SampleFormat

from solitaire_gui.sound import speaker
from solitaire_gui.sound.samples import RATE, Sound, samples
from tests.gui.boards import nearly_won


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_short_and_quiet_and_neither_end_clicks(sound):
    wave = samples(sound)
    assert len(wave) < 2 * RATE
    assert 0.03 < max(map(abs, wave)) < 0.2
    assert max(abs(wave[0]), abs(wave[-1])) < 0.001


def test_sounds_that_overlap_are_added_and_silence_follows():
    mixer = speaker.Mixer()
    mixer.playing += [iter([0.25] * 3), iter([0.5])]
    next(source := mixer.stream())
    assert [list(source.send(2)) for _ in range(3)] == [[0.75, 0.25], [0.25, 0], [0, 0]]


def working_device():
    return PlaybackDevice(SampleFormat.FLOAT32, 1, RATE, 20, backends=[Backend.NULL])


def no_device():
    raise MiniaudioError("failed to init device")


def device_without_its_server():
    """As PulseAudio's does, it seems to run, and asks for nothing."""
    device = working_device()
    device.start = lambda source: None
    return device


@pytest.mark.parametrize("earlier", [[], [no_device], [device_without_its_server]])
def test_a_sound_is_played_whatever_became_of_the_device_before(monkeypatch, earlier):
    given, is_heard, mix, wave = [], Event(), speaker.mixed, samples(Sound.LIFT)

    def listen(silence, *parts):
        given.extend(sample for part in parts for sample in part)
        if len(given) >= len(wave):
            is_heard.set()
        return mix(silence, *parts)

    def names():
        yield from ["drop\n"] * len(earlier)
        yield "lift\n"
        is_heard.wait(20)

    monkeypatch.setattr(speaker, "mixed", listen)
    monkeypatch.setattr(speaker, "monotonic", count(step=2).__next__)
    openers = iter([*earlier, working_device])
    speaker.play(lambda: next(openers)(), names())
    assert given == wave


def test_a_device_that_works_plays_one_sound_after_another(monkeypatch):
    devices = []
    monkeypatch.setattr(speaker, "monotonic", lambda: 0)
    speaker.play(lambda: devices.append(working_device()) or devices[-1], ["lift", "drop"])
    assert [device.running for device in devices] == [False]


def test_each_event_has_its_sound_until_the_switch_is_off(sit):
    player, heard = sit("yukon", 2, settings={"play_sounds": True}), []
    player.window.sounds.played.connect(heard.append)
    player.window.starter.deal(1)
    player.play("t2-t4", "t5-t2/5")
    assert heard == ["deal", "lift", "drop", "lift", "turn"]
    player.paste(f"variant: yukon\n{nearly_won()}")
    player.push("Replace it")
    player.keys("1 1 1 1")
    assert sorted(heard[5:]) == ["deal", "drop", "drop", "lift", "lift", "win"]
    player.window.preferences.change(play_sounds=False)
    heard.clear()
    player.keys("Ctrl+Z")
    assert (heard, player.notices) == ([], [])
