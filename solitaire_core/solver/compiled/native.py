"""What the compiled modules share: their decorator, their types, and sets of cards as bits."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numba.core import cgutils
from numba.extending import intrinsic, register_jitable

F = TypeVar("F", bound=Callable[..., Any])

# NumPy records and arrays of them. Numba checks their fields when it compiles.
Record: TypeAlias = Any
Array: TypeAlias = Any

# How a search stands after a slice of work.
PAUSED, WON, EXHAUSTED, FULL = range(4)


def compiled(function: F) -> F:
    """Let compiled code call this function."""
    return register_jitable(error_model="numpy", no_cfunc_wrapper=True)(function)


def inlined(function: F) -> F:
    """The same for a hot one that calls no other. A real call counts references to each array."""
    return register_jitable(error_model="numpy", no_cfunc_wrapper=True, forceinline=True)(function)


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(typing_context: Any, cards: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0])

        return numba.int64(numba.int64), generate

    return cast(Callable[[int], int], intrinsic(typed))


size = _instruction(lambda builder, cards: builder.ctpop(cards))
lowest = _instruction(lambda builder, cards: builder.cttz(cards, cgutils.false_bit))
leading_zeros = _instruction(lambda builder, word: builder.ctlz(word, cgutils.false_bit))


@inlined
def has(cards: int, card: int) -> bool:
    """Whether a set has this card."""
    return cards >> card & 1 != 0


@inlined
def without_lowest(cards: int) -> int:
    """The rest of a set, for going through it card by card."""
    return cards & (cards - 1)


@inlined
def widened(number: int) -> int:
    """A narrow field as a 64-bit number. Each other width would compile its callee once more."""
    return number + 0


_MULTIPLIER = 0x2545F4914F6CDD1D


@compiled
def mix(digest: int, word: int) -> int:
    """A digest with one more word stirred in."""
    digest = (digest ^ word ^ (word >> 31)) * _MULTIPLIER
    return digest ^ (digest >> 32 & 0xFFFFFFFF)


@compiled
def doublings(visits: Array, digest: int) -> int:
    """Count one more visit to a sort of position, and say how often that count has doubled."""
    slot = digest & (len(visits) - 1)
    visits[slot] += 1
    return 63 - leading_zeros(visits[slot])
