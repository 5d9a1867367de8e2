"""Suits, ranks and cards, and which card follows which."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import pairwise
from typing import Any, NoReturn

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)

RANK_LETTERS = dict(zip(RANKS, "A23456789TJQK", strict=True))


class Suit(IntEnum):
    """The four suits, in the order of an unshuffled pack."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3


SUIT_LETTERS = dict(zip(Suit, "CDHS", strict=True))
SUIT_SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))


class Card:
    """A rank from 1 (ace) to 13 (king) and a suit, face up or down.

    Equal cards are one object, even with two packs, so comparing and hashing positions never
    runs Python code for a card.
    """

    __slots__ = ("face_up", "is_red", "rank", "suit")
    rank: int
    suit: Suit
    face_up: bool
    is_red: bool

    def __new__(cls, rank: int, suit: Suit, face_up: bool = True) -> "Card":
        try:
            return _CARDS[rank, suit, face_up]
        except KeyError:
            raise ValueError(f"There is no card of rank {rank!r} and suit {suit!r}") from None

    def up(self) -> "Card":
        """This card, face up."""
        return _CARDS[self.rank, self.suit, True]

    def down(self) -> "Card":
        """This card, face down."""
        return _CARDS[self.rank, self.suit, False]

    def __str__(self) -> str:
        text = RANK_LETTERS[self.rank] + SUIT_LETTERS[self.suit]
        return text if self.face_up else f"<{text}>"

    __repr__ = __str__

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed; use card.up() or card.down()")

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (self.rank, self.suit, self.face_up)


def _create(rank: int, suit: Suit, face_up: bool) -> Card:
    card = object.__new__(Card)
    is_red = suit in (Suit.DIAMONDS, Suit.HEARTS)
    for name, value in {"rank": rank, "suit": suit, "face_up": face_up, "is_red": is_red}.items():
        object.__setattr__(card, name, value)
    return card


_CARDS = {(r, s, up): _create(r, s, up) for r in RANKS for s in Suit for up in (True, False)}


def pack(suits: Iterable[Suit] = Suit, ranks: Iterable[int] = RANKS) -> list[Card]:
    """One unshuffled pack, by rank and then by suit. A suit may be named more than once."""
    if isinstance(suits, int):
        raise TypeError("pack() takes a list of suits. For two packs, write pack() * 2")
    suits = list(suits)
    return [Card(rank, suit) for rank in ranks for suit in suits]


def pack_order(card: Card) -> int:
    """Where the card lies in a full unshuffled pack, from 0 to 51."""
    return 4 * (card.rank - 1) + card.suit


def down_by_rank(card: Card, onto: Card, *, wrap: bool = False, step: int = 1) -> bool:
    """One rank lower, in any suit."""
    miss = onto.rank - card.rank - step
    return (miss % KING if wrap else miss) == 0


def down_by_suit(card: Card, onto: Card, *, wrap: bool = False, step: int = 1) -> bool:
    """One rank lower, in the same suit."""
    return card.suit == onto.suit and down_by_rank(card, onto, wrap=wrap, step=step)


def down_by_other_suit(card: Card, onto: Card, *, wrap: bool = False, step: int = 1) -> bool:
    """One rank lower, in any suit but the same."""
    return card.suit != onto.suit and down_by_rank(card, onto, wrap=wrap, step=step)


def down_by_colour(card: Card, onto: Card, *, wrap: bool = False, step: int = 1) -> bool:
    """One rank lower, in the same colour."""
    return card.is_red == onto.is_red and down_by_rank(card, onto, wrap=wrap, step=step)


def down_by_alternate_colour(card: Card, onto: Card, *, wrap: bool = False, step: int = 1) -> bool:
    """One rank lower, in the other colour."""
    return card.is_red != onto.is_red and down_by_rank(card, onto, wrap=wrap, step=step)


def up_by_rank(card: Card, onto: Card, *, wrap: bool = False, step: int = 1) -> bool:
    """One rank higher, in any suit."""
    return down_by_rank(onto, card, wrap=wrap, step=step)


def up_by_suit(card: Card, onto: Card, *, wrap: bool = False, step: int = 1) -> bool:
    """One rank higher, in the same suit."""
    return down_by_suit(onto, card, wrap=wrap, step=step)


def is_cleared_run(run: Sequence[Card]) -> bool:
    """Whether these are the face-up cards of one suit, from king down to ace."""
    return (
        len(run) == KING
        and all(card.face_up for card in run)
        and all(down_by_suit(card, onto) for onto, card in pairwise(run))
    )
