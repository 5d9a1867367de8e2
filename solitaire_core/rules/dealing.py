"""Numbered shuffles, and laying cards out."""

import operator
import random
import zlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import SupportsIndex

from solitaire_core.values import Card, InputError, Kind, Pile, State
from solitaire_core.values.language import tr

LAST_DEAL = 2**31 - 1


def check_deal_number(number: SupportsIndex) -> int:
    """The number as a plain `int`, if there is such a deal."""
    with suppress(TypeError):
        if not isinstance(number, bool) and 1 <= operator.index(number) <= LAST_DEAL:
            return operator.index(number)
    words = tr("A deal is a whole number from 1 to {last:,}, not {given}")
    raise InputError(words.format(last=LAST_DEAL, given=repr(number)))


def random_deal_number() -> int:
    """Any deal, by chance."""
    return random.SystemRandom().randint(1, LAST_DEAL)


def shuffled(cards: Iterable[Card], seed: int) -> list[Card]:
    """The shuffle of Microsoft's FreeCell. Saved games rely on it, so it can never change."""
    left, deck = list(cards), []
    while left:
        seed = (214013 * seed + 2531011) % 2**31
        index = (seed // 65536) % len(left)
        deck.append(left[index])
        left[index] = left[-1]
        left.pop()
    return deck


def deal_rows(
    deck: Sequence[Card],
    state: State,
    *,
    up: Sequence[int],
    down: Sequence[int] | None = None,
    onto: Kind = Kind.TABLEAU,
    starters: Mapping[str, Card] | None = None,
    also: Mapping[Kind, Sequence[int]] | None = None,
) -> State:
    """Deal row by row onto the piles of one kind, passing over those that are full.

    Each pile gets its number of `down` cards, then its number of `up` cards. `also` then deals
    face up to further kinds in turn, as in `{Kind.CELL: [1, 1, 0, 0]}`. What is left goes face
    down on the stock `s1`, with the next card to be dealt on top. `starters` has a card for each
    of some piles' ids: these are taken out of the deck first, and put there.
    """
    left = list(deck)
    for id, card in (starters or {}).items():
        if card not in left:
            raise ValueError(f"The deck has no {card} left to start {id} with")
        left.remove(card)
        state = state.add(id, [card])
    places = _places(state, onto, up, down, "up and down need")
    for kind, counts in (also or {}).items():
        places += _places(state, kind, counts, None, f"also[{kind}] needs")
    if len(places) > len(left):
        raise ValueError(f"{len(places)} cards cannot be dealt from {len(left)}")
    for (pile, is_up), card in zip(places, left, strict=False):
        state = state.add(pile, [card.up() if is_up else card.down()])
    left = left[len(places) :]
    if left and not state.of_kind(Kind.STOCK):
        raise ValueError(f"{len(left)} cards are left over, and there is no stock to take them")
    return state.add("s1", [card.down() for card in reversed(left)]) if left else state


def _places(
    state: State, kind: Kind, up: Sequence[int], down: Sequence[int] | None, needs: str
) -> list[tuple[Pile, bool]]:
    """Where each card goes in turn, and whether it lies face up."""
    if not isinstance(kind, Kind):
        raise TypeError(f"Cards are dealt to a kind of pile, such as Kind.CELL, not to {kind!r}")
    piles = state.of_kind(kind)
    if isinstance(up, int) or isinstance(down, int):
        raise TypeError(f"{needs} a list, with one number for each of the {len(piles)} piles")
    down = [0] * len(up) if down is None else down
    if not len(piles) == len(up) == len(down):
        raise ValueError(f"{needs} one number for each of the {len(piles)} piles")
    return [
        (pile, depth >= hidden)
        for depth in range(max(up, default=0) + max(down, default=0))
        for pile, hidden, shown in zip(piles, down, up, strict=True)
        if depth < hidden + shown
    ]


def daily_deal(day: date) -> int:
    """The same number for everyone on that date. It can never change."""
    # Consecutive numbers would start with similar cards, so the date is scrambled.
    return zlib.crc32(f"{day.year:04}-{day.month:02}-{day.day:02}".encode()) % LAST_DEAL + 1
