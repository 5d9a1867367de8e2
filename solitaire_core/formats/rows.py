"""Lines of cards written as they lie on the table: which pile each card belongs to.

The shape of the lines follows from the piles' positions, and from what a deal puts there.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from solitaire_core.formats.columns import CardLine, are_rows, may_end_in_stock
from solitaire_core.formats.deals import (
    are_places,
    dealt_columns,
    has_one_shape,
    sample_deals,
    starters,
)
from solitaire_core.formats.text import at_line
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Card, Fan, InputError, Kind, Pile
from solitaire_core.values.language import tr, trn
from solitaire_core.values.words import pile_name

# Piles whose y differs by less are in one row. Those of a pyramid differ by a half.
_ROW_HEIGHT = 0.25
_MOST_NUMBERS = 20


class Spot(NamedTuple):
    """The piles at one point of the table, and how many cards a deal puts there."""

    piles: tuple[Pile, ...]
    height: int

    @property
    def pile(self) -> Pile:
        return self.piles[0]


class Placed(NamedTuple):
    """A card, its pile and the number of its line."""

    card: Card
    pile: Pile
    number: int


# For each line, the spot of each of its cards.
Shape = list[list[Spot]]


def read_rows(
    lines: Sequence[CardLine], rules: Rules, labelled: Collection[Pile]
) -> list[Placed] | None:
    """The cards in the order of laying them out, or None if the lines are to be read as columns.

    The lines hold none of the `labelled` piles.
    """
    if any(line.has_colon for line in lines):
        return None
    spots = [spot for spot in _spots(rules) if not any(pile in labelled for pile in spot.piles)]
    stock = next((spot for spot in spots if spot.pile.kind is Kind.STOCK), None)
    room = stock.height if stock else 0
    has_foundation = any(pile.kind is Kind.FOUNDATION for pile in labelled)
    is_in_play = has_foundation or any(line.has_gaps for line in lines)
    for shape in _shapes([spot for spot in spots if spot.pile.kind is not Kind.STOCK], rules):
        for rows, rest in _splits(lines, shape, room):
            if is_in_play and len(rest) > 1:
                continue  # They may be a waste or discards, as well as the stock.
            if are_places(rules) or _are_no_columns(rows, rest, shape, room, rules):
                return _in_rows(rows, shape, rules) + (_in_stock(rest, stock) if stock else [])
    if spots and are_places(rules) and any(len(line.places) > 1 for line in lines):
        with at_line(lines[0].number):
            raise InputError(_misshapen(lines, spots, rules))
    if stock and may_end_in_stock([line.cards for line in lines], rules):
        raise _rows_or_columns(lines[0])
    return None


def _spots(rules: Rules) -> list[Spot]:
    """Where a deal puts cards. There are none if rows could not show which pile has which."""
    points = defaultdict(list)
    for pile in rules.empty.piles:
        points[pile.x, pile.y].append(pile)
    spots = []
    for piles in points.values():
        heights = {sum(len(deal[pile]) for pile in piles) for deal in sample_deals(rules)}
        if len(heights) > 1 and max(heights) > 1:
            return []
        spots.append(Spot(tuple(piles), max(heights)))
    return [spot for spot in spots if spot.height]


def _shapes(spots: Sequence[Spot], rules: Rules) -> Iterator[Shape]:
    """Each spot where it lies, or else a line for each other kind, below or above the tableau."""
    table = [spot for spot in spots if spot.pile.kind is Kind.TABLEAU]
    others = [spot for spot in spots if spot not in table]
    fixed, rows = starters(rules), _as_they_lie(table)
    for written in (others, [spot for spot in others if spot.pile not in fixed]) if table else ():
        apart: defaultdict[Kind, list[Spot]] = defaultdict(list)
        for spot in written:
            apart[spot.pile.kind] += [spot] * spot.height
        yield _as_they_lie(table + written)
        yield [*rows, *apart.values()]
        yield [*apart.values(), *rows]
        if are_places(rules):
            yield [table, *apart.values()]


def _as_they_lie(spots: Sequence[Spot]) -> Shape:
    """A pile that fans down has a card in each of several lines, and any other all in one."""
    bands: list[list[Spot]] = []
    for spot in sorted(spots, key=lambda spot: spot.pile.y):
        if not bands or spot.pile.y - bands[-1][0].pile.y >= _ROW_HEIGHT:
            bands.append([])
        bands[-1].append(spot)
    shape: Shape = []
    for band in bands:
        lines = defaultdict(list)
        for spot in sorted(band, key=lambda spot: spot.pile.x):
            for depth in range(spot.height):
                lines[depth if spot.pile.fan is Fan.DOWN else 0].append(spot)
        shape += lines.values()
    return shape


def _splits(
    lines: Sequence[CardLine], shape: Shape, stock: int
) -> Iterator[tuple[Sequence[CardLine], Sequence[CardLine]]]:
    """The lines that have the shape, and those of the stock: below them, or whole and above."""
    if _has_shape(lines[: len(shape)], shape) and _may_be_stock(lines[len(shape) :], stock):
        yield lines[: len(shape)], lines[len(shape) :]
    if _has_shape(lines[1:], shape) and len(lines[0].cards) == len(lines[0].places) == stock:
        yield lines[1:], lines[:1]


def _has_shape(lines: Sequence[CardLine], shape: Shape) -> bool:
    return [len(line.places) for line in lines] == list(map(len, shape)) and all(
        card or spot.height == 1
        for line, spots in zip(lines, shape, strict=True)
        for card, spot in zip(line.places, spots, strict=True)
    )


def _may_be_stock(lines: Sequence[CardLine], most: int) -> bool:
    """Lines of uneven length are more likely several piles than one that was wrapped."""
    lengths = [len(line.cards) for line in lines]
    is_even = len(set(lengths[:-1])) <= 1 and lengths == sorted(lengths, reverse=True)
    return is_even and sum(lengths) <= most and not any(line.has_gaps for line in lines)


def _are_no_columns(
    rows: Sequence[CardLine], rest: Sequence[CardLine], shape: Shape, stock: int, rules: Rules
) -> bool:
    """Whether lines that have the shape are plainly no list of columns. Raises if that is open."""
    if any(line.has_gaps for line in rows):
        return True
    dealt = dealt_columns(rules)
    table = [
        line.cards
        for line, spots in zip(rows, shape, strict=True)
        if any(spot.pile.kind is Kind.TABLEAU for spot in spots)
    ]
    if _hides_other_cards(_in_rows(rows, shape, rules), rules):
        return False
    is_open = list(map(len, table)) == list(map(len, dealt)) and not are_rows(table, dealt)
    if len(table) == len(rows):
        if not rest:
            # One row of columns and nothing else is for `read_columns`, which weighs both readings.
            return not is_open and len(rows) != max(map(len, dealt))
        if len(rows) + len(rest) <= len(dealt) and sum(len(line.cards) for line in rest) < stock:
            return False
        is_open |= len(rows) + len(rest) == len(dealt)
    if is_open:
        raise _rows_or_columns(rows[0])
    return True


def _hides_other_cards(placed: Sequence[Placed], rules: Rules) -> bool:
    """Whether the brackets, if there are any, show that this is no fresh deal."""
    deal = sample_deals(rules)[0]
    hidden = Counter(each.pile for each in placed if not each.card.face_up)
    piles = deal.of_kind(Kind.TABLEAU)
    dealt = [sum(not card.face_up for card in deal[pile]) for pile in piles]
    return [hidden[pile] for pile in piles] not in (dealt, [0] * len(piles))


def _rows_or_columns(first: CardLine) -> InputError:
    reason = tr(
        "Line {line}: These lines could be rows or columns. Write each column after a colon, "
        "and each other pile after its label"
    )
    return InputError(reason.format(line=first.number))


def _in_rows(rows: Sequence[CardLine], shape: Shape, rules: Rules) -> list[Placed]:
    # A deal that leaves gaps has laid these cards out with the rest, and then taken them away.
    fixed = {} if has_one_shape(rules) else starters(rules)
    taken = {card: pile for pile, cards in fixed.items() for card in cards}
    placed = [
        Placed(card, taken.get(card) or _pile_for(card, spot, rules), line.number)
        for line, spots in zip(rows, shape, strict=True)
        for card, spot in zip(line.places, spots, strict=True)
        if card
    ]
    leftward = [each for each in placed if each.pile.fan is Fan.LEFT]
    placed = [each for each in placed if each.pile.fan is not Fan.LEFT] + leftward[::-1]
    return _hidden_if_covered(placed, rules)


def _pile_for(card: Card, spot: Spot, rules: Rules) -> Pile:
    """Of piles that lie on one another, it is the first that the card could start."""
    fits, source = rules.card_rules(rules.empty.base_rank).fits, rules.empty.piles[0].id
    return next((p for p in spot.piles[:-1] if fits(source, card.up(), p.id, None)), spot.piles[-1])


def _hidden_if_covered(placed: Sequence[Placed], rules: Rules) -> list[Placed]:
    """A card that is dealt face down stays so while it is covered, brackets or not."""
    deal, filled = sample_deals(rules)[0], {each.pile.id for each in placed}

    def is_hidden(pile: Pile) -> bool:
        is_covered = not filled.isdisjoint(pile.covered_by)
        return is_covered and bool(deal[pile]) and not deal[pile][-1].face_up

    return [
        each._replace(card=each.card.down()) if is_hidden(each.pile) else each for each in placed
    ]


def _in_stock(lines: Sequence[CardLine], stock: Spot) -> list[Placed]:
    cards = [Placed(card.down(), stock.pile, line.number) for line in lines for card in line.cards]
    return cards[::-1]


def _misshapen(lines: Sequence[CardLine], spots: Sequence[Spot], rules: Rules) -> str:
    fixed = starters(rules)
    table = [spot for spot in spots if spot.pile.kind is Kind.TABLEAU]
    others = [spot for spot in spots if spot not in table and spot.pile not in fixed]
    wanted = _numbers([len(line) for line in _as_they_lie(table)])
    for spot in sorted(others, key=lambda spot: spot.pile.kind is Kind.STOCK):
        # Translators: this adds an item to a list of numbers: "1, 2, 3, then 24 for the stock".
        words = trn(
            "{numbers}, then {count} for {pile}", "{numbers}, then {count} for {pile}", spot.height
        )
        wanted = words.format(numbers=wanted, count=spot.height, pile=pile_name(spot.pile))
    # Translators: {found} and {wanted} are lists of numbers of cards, one for each line.
    reason = tr(
        "These lines have {found} cards, but a deal of {game} lies in rows of {wanted}. "
        "Write - for an empty place, and any other pile after its label"
    )
    found = _numbers([len(line.places) for line in lines])
    return reason.format(found=found, game=rules.variant.name, wanted=wanted)


def _numbers(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers[:_MOST_NUMBERS])) + ", ..." * (len(numbers) > _MOST_NUMBERS)
