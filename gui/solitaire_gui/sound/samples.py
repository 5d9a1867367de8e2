"""The sounds, as samples from -1 to 1. Cards are filtered noise, and a win is a chime."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import accumulate, zip_longest
from math import exp, sin, tau
from random import Random

RATE = 22050
Samples = Sequence[float]
# C, E, G and the C above.
_CHIME = (523.25, 659.26, 783.99, 1046.5)


class Sound(StrEnum):
    """What can be heard. A `TURN` is a drop, and then the card beneath turning over."""

    LIFT = auto()
    DROP = auto()
    TURN = auto()
    DEAL = auto()
    WIN = auto()


def samples(sound: Sound) -> Samples:
    """One sound, at `RATE` samples a second."""
    match sound:
        case Sound.LIFT:
            return _rustle(0.07, brightness=0.5, rise=0.02, peak=0.05)
        case Sound.DROP:
            return mixed(_rustle(0.06, brightness=0.25, rise=0.002, peak=0.1), _tone(170, 0.06))
        case Sound.TURN:
            flick = _rustle(0.08, brightness=0.7, rise=0.03, peak=0.08)
            return mixed(samples(Sound.DROP), _after(0.17, flick))
        case Sound.DEAL:
            cards = (_rustle(0.04, 0.3 + n % 3 / 10, rise=0.004, peak=0.06) for n in range(16))
            return mixed(*(_after(0.055 * n, card) for n, card in enumerate(cards)))
        case Sound.WIN:
            return mixed(*(_after(0.12 * n, _tone(pitch, 1.1)) for n, pitch in enumerate(_CHIME)))


def mixed(*parts: Samples) -> list[float]:
    """Several sounds at once."""
    return list(map(sum, zip_longest(*parts, fillvalue=0.0)))


def _after(seconds: float, sound: Samples) -> Samples:
    return [0.0] * int(seconds * RATE) + list(sound)


def _rustle(seconds: float, brightness: float, rise: float, peak: float) -> Samples:
    chance = Random(brightness)
    noise = (chance.uniform(-1, 1) for _ in range(int(seconds * RATE)))
    dulled = accumulate(noise, lambda last, new: last + brightness * (new - last))
    return _shaped(list(dulled), rise, peak)


def _tone(pitch: float, seconds: float) -> Samples:
    angles = (tau * pitch * step / RATE for step in range(int(seconds * RATE)))
    return _shaped([sin(angle) + sin(2 * angle) / 5 for angle in angles], rise=0.004, peak=0.07)


def _shaped(wave: Samples, rise: float, peak: float) -> Samples:
    """The wave swelling from silence and dying away to it, so that neither end clicks."""
    count = len(wave)
    shaped = [
        value * min(step / (rise * RATE), 1) * exp(-4 * step / count) * (1 - step / count)
        for step, value in enumerate(wave)
    ]
    gain = peak / max(map(abs, shaped))
    return [value * gain for value in shaped]
