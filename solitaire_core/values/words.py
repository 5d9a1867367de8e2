"""What cards and piles are called in text for players."""

from solitaire_core.values.cards import RANK_LETTERS, SUIT_SYMBOLS, Card, Suit
from solitaire_core.values.language import local, tr, with_fields
from solitaire_core.values.piles import Fan, Kind, Pile


def symbol(card: Card) -> str:
    """Such as "Q♣"."""
    return ("10" if card.rank == 10 else RANK_LETTERS[card.rank]) + SUIT_SYMBOLS[card.suit]


def rank_name(rank: int) -> str:
    """Such as "queen"."""
    # Translators: a rank, as in "{rank} of {suit}".
    low = (tr("ace"), tr("two"), tr("three"), tr("four"), tr("five"), tr("six"), tr("seven"))
    # Translators: a rank, as in "{rank} of {suit}".
    high = (tr("eight"), tr("nine"), tr("ten"), tr("jack"), tr("queen"), tr("king"))
    return (*low, *high)[rank - 1]


def any_of_rank(rank: int, is_red: bool | None = None) -> str:
    """Such as "a queen", or with a colour "a red queen". Article and colour agree with the rank."""
    either, red, black = (
        # Translators: this and the other ranks are names for sentences such as "{card} needs
        # {wanted}" and "Only {wanted} can go to {empty}". List the forms that those ask for.
        (tr("an ace"), tr("a red ace"), tr("a black ace")),
        (tr("a two"), tr("a red two"), tr("a black two")),
        (tr("a three"), tr("a red three"), tr("a black three")),
        (tr("a four"), tr("a red four"), tr("a black four")),
        (tr("a five"), tr("a red five"), tr("a black five")),
        (tr("a six"), tr("a red six"), tr("a black six")),
        (tr("a seven"), tr("a red seven"), tr("a black seven")),
        (tr("an eight"), tr("a red eight"), tr("a black eight")),
        (tr("a nine"), tr("a red nine"), tr("a black nine")),
        (tr("a ten"), tr("a red ten"), tr("a black ten")),
        (tr("a jack"), tr("a red jack"), tr("a black jack")),
        (tr("a queen"), tr("a red queen"), tr("a black queen")),
        (tr("a king"), tr("a red king"), tr("a black king")),
    )[rank - 1]
    return {None: either, True: red, False: black}[is_red]


def suit_name(suit: Suit) -> str:
    """Such as "clubs"."""
    # Translators: a suit, as in "{rank} of {suit}" and "the {suit} foundation".
    return (tr("clubs"), tr("diamonds"), tr("hearts"), tr("spades"))[suit]


def card_name(card: Card) -> str:
    """Such as "queen of clubs". A face-down card keeps its secret."""
    if not card.face_up:
        # Translators: a card's name, for a screen reader.
        return tr("face-down card")
    # Translators: a card's name, for a screen reader, alone or in "{card} to {pile}".
    return tr("{rank} of {suit}").format(rank=rank_name(card.rank), suit=suit_name(card.suit))


def pile_name(pile: Pile) -> str:
    """Such as "column 2" or "the stock". A spot in a shape such as a pyramid is a "place"."""
    if pile.name:
        return local(with_fields(pile.name, number=pile.number))
    first = pile.number == 1
    return {
        # Translators: this and the next are names of piles, which sentences take as {pile}. List
        # the forms that those ask for. A name also stands alone, as a label. A "place" is a spot
        # for one card in a shape such as a pyramid.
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
        # Translators: this and the next are names of empty piles, which sentences take as {empty}
        # or {space}. List the forms that those ask for.
        return tr("a space") if pile.kind is Kind.TABLEAU else pile_name(pile)
    return {
        Kind.TABLEAU: tr("an empty place") if pile.fan is Fan.NONE else tr("an empty column"),
        Kind.FOUNDATION: tr("an empty foundation"),
        # Translators: an empty one.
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
