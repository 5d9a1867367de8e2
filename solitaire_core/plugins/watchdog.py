"""Stopping long work: at a checkpoint, or by ending the process if a hook holds it up."""

import os
import sys
import threading
from collections.abc import Callable
from contextvars import ContextVar
from traceback import walk_stack
from types import FrameType
from typing import Self

from solitaire_core.plugins import manager
from solitaire_core.plugins.failures import hook_failure, plugin_place
from solitaire_core.values import PluginError

GRACE_SECONDS = 2
# For work that has no budget of time.
USUAL_SECONDS = 10

_TICK_SECONDS = 0.1
_watching: "ContextVar[Watchdog | None]" = ContextVar("watching", default=None)


def checkpoint() -> None:
    """Long work calls this between its steps. It raises if the work is to stop."""
    if watchdog := _watching.get():
        watchdog.note_progress()


class Watchdog:
    """Watches the thread that enters it, and counts only the time that this spends in hooks.

    If that passes the budget's seconds and the grace with no `checkpoint`, `report` gets an error
    that names the plugin, and the process ends with status 2: Python cannot stop a thread.
    `interrupt` is called at each checkpoint, and may raise.
    """

    def __init__(
        self,
        report: Callable[[PluginError], object],
        budget: Callable[[], float | None],
        interrupt: Callable[[], None] = lambda: None,
    ) -> None:
        self._budget = budget
        self._report = report
        self._interrupt = interrupt
        self._ticks = 0
        self._left = threading.Event()

    def __enter__(self) -> Self:
        self._token = _watching.set(self)
        threading.Thread(target=self._watch, args=[threading.get_ident()], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._left.set()
        _watching.reset(self._token)

    def note_progress(self) -> None:
        """Start the count afresh."""
        self._ticks = 0
        self._interrupt()

    def _watch(self, thread: int) -> None:
        # Ticks are counted, not the clock read, so that a suspended process is not found late.
        while not self._left.wait(_TICK_SECONDS):
            # Despite its underscore, this is the documented way to see another thread's stack.
            if found := _running_hook(sys._current_frames()[thread]):
                self._ticks += 1
                seconds = self._budget()
                limit = (USUAL_SECONDS if seconds is None else seconds) + GRACE_SECONDS
                if self._ticks * _TICK_SECONDS > limit:
                    self._end(*found, limit)

    def _end(self, owner: str, hook: str, place: str, limit: float) -> None:
        fault = f"it held up the work for over {limit:g} seconds, and was stopped ({place})"
        try:
            self._report(hook_failure(owner, hook, fault))
        finally:
            os._exit(2)


def _running_hook(innermost: FrameType) -> tuple[str, str, str] | None:
    """The plugin and the hook that a stack is in, and where in the plugin's file."""
    frames = [frame for frame, _ in walk_stack(innermost)][::-1]
    callers = (frame.f_locals.get("self") for frame in frames if frame.f_globals is vars(manager))
    asker = next((each for each in callers if isinstance(each, manager.Manager)), None)
    for frame in frames:
        place = plugin_place(frame, frame.f_lineno)
        if asker and place and (found := asker.running_in(frame)):
            return *found, place
    return None
