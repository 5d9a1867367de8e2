"""The sound's process: it plays each sound named on standard input, and ends when that closes.

Opening a device can take long, and miniaudio imports NumPy, so neither happens in the window.
"""

import sys
import threading
from array import array
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, suppress
from itertools import islice
from queue import Empty, SimpleQueue
from time import monotonic

from miniaudio import Backend, MiniaudioError, PlaybackDevice, SampleFormat

from solitaire_gui.sound.samples import RATE, Sound, mixed, samples

_BUFFER_MS = 20
# The device is then closed, so that a quiet table costs no processor time.
_IDLE_SECONDS = 5
# A device whose server has gone reports nothing. It only stops asking for frames.
_STALL_SECONDS = 1
_MOST_AT_ONCE = 4


class Mixer:
    """The sounds that one device is playing."""

    def __init__(self) -> None:
        self.playing: deque[Iterator[float]] = deque(maxlen=_MOST_AT_ONCE)
        self._asked = monotonic()

    @property
    def is_stalled(self) -> bool:
        """Whether no device has asked for frames lately."""
        return monotonic() - self._asked > _STALL_SECONDS

    def stream(self) -> Generator["array[float]", int, None]:
        """Is sent a number of frames, and gives that many of the sounds that are playing."""
        frames = 0
        while True:
            self._asked = monotonic()
            parts = (list(islice(sound, frames)) for sound in self.playing.copy())
            frames = yield array("f", mixed([0.0] * frames, *parts))


def play(open_device: Callable[[], PlaybackDevice], names: Iterable[str]) -> None:
    """Start each sound as its name comes. Without a device that works, it first opens one."""
    sounds = {sound.value: samples(sound) for sound in Sound}
    mixer = None
    with ExitStack() as opened:
        for name in _with_pauses(names):
            if name not in sounds:
                opened.close()
                mixer = None
                continue
            if not mixer or mixer.is_stalled:
                opened.close()
                mixer = Mixer()
                next(source := mixer.stream())
                with suppress(MiniaudioError):
                    opened.enter_context(open_device()).start(source)
            mixer.playing.append(iter(sounds[name]))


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


def _real_device() -> PlaybackDevice:
    real: list[Backend] = [backend for backend in Backend if backend is not Backend.NULL]
    form = (SampleFormat.FLOAT32, 1, RATE, _BUFFER_MS)
    return PlaybackDevice(*form, backends=real, app_name="Solitaire")


if __name__ == "__main__":
    play(_real_device, sys.stdin)
