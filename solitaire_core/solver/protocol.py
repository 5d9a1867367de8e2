"""The messages between a window and the solver's process: one JSON object a line.

Boards travel as text and actions as strings. A request gets one answer with its `id`, or a
`Failure`, unless it is cancelled: then it gets none, or a `Failure` if a hook would not stop.
"""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeAlias, get_args

from solitaire_core.rules.key import RulesKey
from solitaire_core.values.errors import InputError


class Verdict(StrEnum):
    """Whether a position can be won. Only `UNKNOWN` is not proven."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Difficulty(StrEnum):
    """How much searching a winnable deal takes."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Judge:
    """Can `board`, reached from `start`, be won? Cancels any earlier Judge or Retrace."""

    id: int
    key: RulesKey
    start: str
    board: str
    seconds: float


@dataclass(frozen=True)
class Judgement:
    """`moves` win from the board. `start_verdict` tells "no longer" from "never could be"."""

    id: int
    verdict: Verdict
    moves: Sequence[str]
    start_verdict: Verdict


@dataclass(frozen=True)
class Retrace:
    """Where was the game last winnable? Cancels any earlier Judge or Retrace.

    `stops` are the cursors that the player may go back to, the current one first.
    """

    id: int
    key: RulesKey
    start: str
    actions: Sequence[str]
    stops: Sequence[int]
    seconds: float


@dataclass(frozen=True)
class Retraced:
    """The last stop proven winnable, its winning line, and the action proven to have lost."""

    id: int
    stop: int | None
    moves: Sequence[str]
    lost_at: int | None


@dataclass(frozen=True)
class FindDeal:
    """Find a winnable deal, whenever there is nothing else to do. The newest is served first."""

    id: int
    key: RulesKey
    difficulty: Difficulty | None


@dataclass(frozen=True)
class FoundDeal:
    """The deal's number, or None if a long look found none."""

    id: int
    deal: int | None


@dataclass(frozen=True)
class Failure:
    """Why a request has no answer, as a sentence for the player."""

    id: int
    message: str


@dataclass(frozen=True)
class Cancel:
    """Drop the request with this id."""

    id: int


Request: TypeAlias = Judge | Retrace | FindDeal | Cancel
Answer: TypeAlias = Judgement | Retraced | FoundDeal | Failure
Message: TypeAlias = Request | Answer

_TYPES = {kind.__name__: kind for kind in get_args(Message)}


def encode(message: Message) -> bytes:
    """The message as one line, with its line break."""
    return json.dumps({"type": type(message).__name__, **vars(message)}).encode() + b"\n"


def decode(line: bytes) -> Message:
    """The message on a line. Its sequences are tuples."""
    try:
        fields = json.loads(line)
        kind = _TYPES[fields.pop("type")]
        message: Message = kind(**{name: _field(name, value) for name, value in fields.items()})
    except (ValueError, KeyError, TypeError, AttributeError):
        raise InputError(f"{line[:60]!r} is not a message of the solver's") from None
    return message


def worker_command(plugin_files: Iterable[Path | str] = ()) -> list[str]:
    """The program and arguments that start a solver process."""
    # -P keeps a stray module in the current folder from shadowing a real one.
    return [sys.executable, "-P", "-m", "solitaire_core.solver.worker", *map(str, plugin_files)]


def _field(name: str, value: Any) -> object:
    if name == "key":
        variant, options, modifiers = value
        return RulesKey(variant, tuple(map(tuple, options)), tuple(modifiers))
    if name in ("verdict", "start_verdict"):
        return Verdict(value)
    if name == "difficulty" and value is not None:
        return Difficulty(value)
    return tuple(value) if isinstance(value, list) else value
