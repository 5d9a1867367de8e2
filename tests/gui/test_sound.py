from collections import deque
from threading import Event

import pytest
from miniaudio import Backend, PlaybackDevice, SampleFormat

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
    next(source := speaker.stream(deque([iter([0.25] * 3), iter([0.5])])))
    assert [list(source.send(2)) for _ in range(3)] == [[0.75, 0.25], [0.25, 0], [0, 0]]


def test_a_device_is_started_for_a_sound_and_is_given_it(monkeypatch):
    given, is_heard, mix = [], Event(), speaker.mixed

    def listen(*parts):
        given.extend(mixture := mix(*parts))
        if len(given) > len(samples(Sound.LIFT)):
            is_heard.set()
        return mixture

    def names():
        yield "lift\n"
        is_heard.wait(60)

    monkeypatch.setattr(speaker, "mixed", listen)
    with PlaybackDevice(SampleFormat.FLOAT32, 1, RATE, 20, backends=[Backend.NULL]) as device:
        speaker.play(device, names())
    assert given[: len(samples(Sound.LIFT))] == samples(Sound.LIFT)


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
