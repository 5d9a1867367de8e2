"""What cards and piles are called in text for players."""

from solitaire_core.values.cards import RANK_LETTERS, SUIT_SYMBOLS, Card, Suit
from solitaire_core.values.language import local, tr, with_fields
from solitaire_core.values.piles import Fan, Kind, Pile


def symbol(card: Card) -> str:
    """Such as "Q♣"."""
    return ("10" if card.rank == 10 else RANK_LETTERS[card.rank]) + SUIT_SYMBOLS[card.suit]


def rank_name(rank: int) -> str:
    """Such as "queen"."""
    low = (tr("ace"), tr("two"), tr("three"), tr("four"), tr("five"), tr("six"), tr("seven"))
    high = (tr("eight"), tr("nine"), tr("ten"), tr("jack"), tr("queen"), tr("king"))
    return (*low, *high)[rank - 1]


def suit_name(suit: Suit) -> str:
    """Such as "clubs"."""
    return (tr("clubs"), tr("diamonds"), tr("hearts"), tr("spades"))[suit]


def card_name(card: Card) -> str:
    """Such as "queen of clubs". A face-down card keeps its secret."""
    if not card.face_up:
        return tr("face-down card")
    return tr("{rank} of {suit}").format(rank=rank_name(card.rank), suit=suit_name(card.suit))


def pile_name(pile: Pile) -> str:
    """Such as "column 2" or "the stock". A spot in a shape such as a pyramid is a "place"."""
    if pile.name:
        return local(with_fields(pile.name, number=pile.number))
    first = pile.number == 1
    return {
        Kind.TABLEAU: tr("place {number}") if pile.fan is Fan.NONE else tr("column {number}"),
        Kind.FOUNDATION: tr("foundation {number}"),
        Kind.STOCK: tr("the stock") if first else tr("stock {number}"),
        Kind.WASTE: tr("the waste") if first else tr("waste {number}"),
        Kind.CELL: tr("free cell {number}"),
        Kind.RESERVE: tr("reserve {number}"),
    }[pile.kind].format(number=pile.number)


def empty_pile_name(pile: Pile) -> str:
    """Such as "an empty column"."""
    if pile.name:
        return tr("a space") if pile.kind is Kind.TABLEAU else pile_name(pile)
    return {
        Kind.TABLEAU: tr("an empty place") if pile.fan is Fan.NONE else tr("an empty column"),
        Kind.FOUNDATION: tr("an empty foundation"),
        Kind.CELL: tr("a free cell"),
    }.get(pile.kind, pile_name(pile))


def clock_text(seconds: float) -> str:
    """Such as "4:07" or "1:02:03"."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def sentence(text: str) -> str:
    """The text with a capital first letter and the rest unchanged."""
    return text[:1].upper() + text[1:]
