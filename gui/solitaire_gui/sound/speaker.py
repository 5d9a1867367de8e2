"""The sound's process: it plays each sound named on standard input, and ends when that closes.

Opening a device can take long, and miniaudio imports NumPy, so neither happens in the window.
"""

import sys
import threading
from array import array
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from queue import Empty, SimpleQueue

from miniaudio import Backend, MiniaudioError, PlaybackDevice, SampleFormat

from solitaire_gui.sound.samples import RATE, Sound, mixed, samples

_BUFFER_MS = 20
# The device is then stopped, so that a quiet table costs no processor time.
_IDLE_SECONDS = 5
_MOST_AT_ONCE = 4


def stream(playing: deque[Iterator[float]]) -> Generator["array[float]", int, None]:
    """Is sent a number of frames, and gives that many of the sounds that are playing."""
    frames = 0
    while True:
        parts = (list(islice(sound, frames)) for sound in playing.copy())
        frames = yield array("f", mixed([0.0] * frames, *parts))


def play(device: PlaybackDevice, names: Iterable[str]) -> None:
    """Start each sound as its name comes."""
    sounds = {sound.value: samples(sound) for sound in Sound}
    playing: deque[Iterator[float]] = deque(maxlen=_MOST_AT_ONCE)
    for name in _with_pauses(names):
        if name not in sounds:
            device.stop()
            continue
        playing.append(iter(sounds[name]))
        if not device.running:
            next(source := stream(playing))
            device.start(source)


def _with_pauses(names: Iterable[str]) -> Iterator[str]:
    """The names, with an empty one whenever none has come for a while."""
    queue: SimpleQueue[str | None] = SimpleQueue()

    def read() -> None:
        for name in names:
            queue.put(name.strip())
        queue.put(None)

    threading.Thread(target=read, daemon=True).start()
    name: str | None = ""
    while name is not None:
        yield name
        try:
            name = queue.get(timeout=_IDLE_SECONDS if name else None)
        except Empty:
            name = ""


def main() -> None:
    """Without a device, end at once and in silence."""
    real: list[Backend] = [backend for backend in Backend if backend is not Backend.NULL]
    form = (SampleFormat.FLOAT32, 1, RATE, _BUFFER_MS)
    with suppress(MiniaudioError), PlaybackDevice(*form, backends=real, app_name="Solitaire") as it:
        play(it, sys.stdin)


if __name__ == "__main__":
    main()
