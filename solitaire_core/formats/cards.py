"""Reading cards such as `TH`, `10♥` and `<JH>`."""

import re
from collections.abc import Collection

from solitaire_core.formats.text import quote
from solitaire_core.values import (
    RANK_LETTERS,
    RANKS,
    SUIT_LETTERS,
    SUIT_SYMBOLS,
    Card,
    InputError,
    Suit,
)
from solitaire_core.values.language import tr

_RANKS = {letter.lower(): rank for rank, letter in RANK_LETTERS.items()} | {"1": 1, "10": 10}
_SUITS = {
    sign.lower(): suit
    for signs in (SUIT_LETTERS, SUIT_SYMBOLS, dict(zip(Suit, "♧♢♡♤", strict=True)))
    for suit, sign in signs.items()
}
_CARDS = {r + s: Card(rank, suit) for r, rank in _RANKS.items() for s, suit in _SUITS.items()}
_GAPS = ("-", "--", "\u2013", "\u2014")
_WORD = "[<>]|[^<> ]+"
_CARD_SHAPED = f"[<>]|-|[0-9]{{1,2}}[a-z]|[atjqk][a-z]|.{{1,2}}[{''.join(_SUITS)}]"


def parse_cards(text: str) -> list[Card]:
    """The cards in a row's text. One pair of angle brackets may hold several."""
    return [card for card in parse_places(text, gaps=()) if card]


def parse_places(text: str, gaps: Collection[str] = _GAPS) -> list[Card | None]:
    """The cards in a row's text, with None for each of the `gaps`."""
    cards: list[Card | None] = []
    face_up = True
    for word in re.findall(_WORD, text):
        if word == ("<" if face_up else ">"):
            face_up = not face_up
        elif word in "<>":
            raise _unpaired()
        elif word in gaps:
            cards.append(None)
        elif word in _CARDS:
            cards.append(_CARDS[word] if face_up else _CARDS[word].down())
        else:
            reason = tr("{text} is not a card such as AS, TH or <2C>")
            raise InputError(reason.format(text=quote(word.upper())))
    if not face_up:
        raise _unpaired()
    return cards


def parse_run(word: str, base_rank: int) -> list[Card]:
    """The foundation that a word such as `h-2`, or its top card, stands for. `h-0` is empty."""
    suit, dash, rank = word.partition("-")
    if word == "-" or (suit in _SUITS and rank == "0"):
        return []
    top = _CARDS.get(rank + suit if dash else word)
    if top is None:
        reason = tr("{text} is not a foundation such as H-2 or S-A")
        raise InputError(reason.format(text=quote(word.upper())))
    ranks = [*RANKS[base_rank - 1 :], *RANKS[: base_rank - 1]]
    return [Card(each, top.suit) for each in ranks[: ranks.index(top.rank) + 1]]


def looks_like_cards(text: str) -> bool:
    """Whether the text is meant as cards, even if some are mistyped."""
    words = re.findall(_WORD, text)
    if len(words) > 1 and all(word in _GAPS or word in _CARDS for word in words):
        return True
    return 2 * sum(bool(re.fullmatch(_CARD_SHAPED, word)) for word in words) > len(words)


def _unpaired() -> InputError:
    return InputError(tr("The angle brackets round face-down cards do not pair up"))
