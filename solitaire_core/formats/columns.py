"""Lines of cards without labels: which column each card belongs to."""

from collections.abc import Collection, Sequence
from itertools import count, pairwise, takewhile
from typing import NamedTuple

from solitaire_core.formats.deals import are_places, dealt_columns, has_one_shape, sample_deals
from solitaire_core.formats.text import at_line
from solitaire_core.rules.rules import Rules
from solitaire_core.values import Card, InputError, Kind, Stack
from solitaire_core.values.language import tr, trn


class CardLine(NamedTuple):
    """A line's number and cards, with None for an empty place.

    After a colon, they are plainly one column.
    """

    number: int
    places: Sequence[Card | None]
    has_colon: bool = False

    @property
    def cards(self) -> Stack:
        return tuple(card for card in self.places if card)

    @property
    def has_gaps(self) -> bool:
        return None in self.places


def read_columns(
    lines: Sequence[CardLine], blanks: Collection[int], rules: Rules, *, has_heading: bool
) -> list[CardLine]:
    """The columns from the left. `blanks` are the numbers of the blank lines among them.

    `has_heading` says that a line such as `Foundations:` stands above.
    """
    width = len(rules.empty.of_kind(Kind.TABLEAU))
    for line in (line for line in lines if line.has_gaps):
        with at_line(line.number):
            # Translators: "A -" is a hyphen, as typed in a board.
            raise InputError(tr("A - is an empty place only in rows that have the table's shape"))
    is_bare = not any(line.has_colon for line in lines)
    dealt = dealt_columns(rules) if is_bare else []
    # Where deals differ in their gaps, rows do not say which column a card belongs to.
    if is_bare and are_rows([line.cards for line in lines], dealt) and has_one_shape(rules):
        return _turned(lines, _lengths(dealt))
    if len(lines) > width:
        reason = tr("This is a column too many: {game} has {most}")
        if are_places(rules):
            reason = tr("This is a place too many: {game} has {most}")
        reason = reason.format(game=rules.variant.name, most=width)
        with at_line(lines[width].number):
            raise InputError(f"{reason}. {_on_rows()}" if is_bare else reason)
    if len(lines) == width:
        return list(lines)
    if not is_bare:
        _refuse_gaps(lines, blanks)
        return list(lines)
    is_padded = len(lines) + len(blanks) >= width
    _refuse_doubt(lines, rules, is_padded=is_padded)
    return _with_empty_columns(lines, blanks, width, has_heading)


def are_rows(lines: Sequence[Stack], dealt: Sequence[Stack]) -> bool:
    """Whether the lines have the shape of the dealt columns, turned on their side."""
    columns = [column for column in dealt if column]
    depth = max(map(len, columns), default=0)
    rows = [tuple(column[n] for column in columns if n < len(column)) for n in range(depth)]
    if _faces(lines) in (_faces(columns), _faces(rows)):
        return _faces(lines) != _faces(columns)
    if _lengths(lines) != _lengths(rows) or _lengths(lines) == _lengths(columns):
        return False
    # People often leave out the brackets. With brackets elsewhere, these may be columns in play.
    return len(lines) != len(columns) or all(card.face_up for line in lines for card in line)


def may_end_in_stock(lines: Sequence[Stack], rules: Rules) -> bool:
    """Whether the lines, few enough to be columns, look like rows in play with a stock below."""
    deal, rows = sample_deals(rules)[0], _lengths(lines[:-1])
    width = len(deal.of_kind(Kind.TABLEAU))
    most = max((len(deal[pile]) for pile in deal.of_kind(Kind.STOCK)), default=0)
    are_uneven_rows = rows[:1] == [width] and rows == sorted(rows, reverse=True)
    return len(lines) <= width and are_uneven_rows and rows[-1] < len(lines[-1]) <= most


def _turned(rows: Sequence[CardLine], heights: Sequence[int]) -> list[CardLine]:
    columns: list[list[Card]] = [[] for _ in heights]
    for depth, row in enumerate(rows):
        reached = (each for each, height in zip(columns, heights, strict=True) if depth < height)
        for column, card in zip(reached, row.cards, strict=True):
            column.append(card)
    return [CardLine(rows[0].number, tuple(column)) for column in columns]


def _refuse_doubt(lines: Sequence[CardLine], rules: Rules, *, is_padded: bool) -> None:
    """Too few lines may be rows, or a deal that is wrongly broken into lines."""
    lengths, heights = [len(line.cards) for line in lines], _lengths(dealt_columns(rules))
    may_be_rows = lengths[0] == len(heights) and lengths == sorted(lengths, reverse=True)
    is_whole_pack = sum(lengths) == len(rules.pack) and len(heights) in lengths
    signs = (may_be_rows, sum(lengths) == sum(heights) or is_whole_pack)
    # Blank lines that make up the number of columns outweigh one sign, but not both.
    if all(signs) if is_padded else any(signs):
        # Translators: {on_rows} is the sentence "Lines are read as rows only if...".
        reason = trn(
            "{game} has {count} column, and the lines of cards here number {lines}. {on_rows}. "
            "If they are columns, write each empty one as a lone colon",
            "{game} has {count} columns, and the lines of cards here number {lines}. {on_rows}. "
            "If they are columns, write each empty one as a lone colon",
            len(heights),
        )
        if are_places(rules):
            reason = trn(
                "{game} has {count} place, and the lines of cards here number {lines}. "
                "Write each empty one as a lone colon",
                "{game} has {count} places, and the lines of cards here number {lines}. "
                "Write each empty one as a lone colon",
                len(heights),
            )
        names = {"game": rules.variant.name, "count": len(heights), "lines": len(lines)}
        with at_line(lines[0].number):
            raise InputError(reason.format(on_rows=_on_rows(), **names))


def _with_empty_columns(
    lines: Sequence[CardLine], blanks: Collection[int], width: int, has_heading: bool
) -> list[CardLine]:
    """PySolFC writes an empty column as a blank line. People also use those as spacing."""
    columns = sorted([*lines, *(CardLine(number, ()) for number in blanks)])
    if not any(column.cards for column in columns[width:]):
        # Pasting may trim the last blank lines. Spacing would be even.
        gaps = {_blanks_after(line, blanks) for line in lines[:-1]}
        if len(columns) >= width or len(gaps) > 1:
            return columns[:width]
    if has_heading and not columns[0].cards:
        raise _unclear(columns[0].number)
    _refuse_gaps(lines, blanks)
    return list(lines)


def _refuse_gaps(lines: Sequence[CardLine], blanks: Collection[int]) -> None:
    for above, below in pairwise(lines):
        for number in range(above.number, below.number):
            if number in blanks:
                raise _unclear(number)


def _blanks_after(line: CardLine, blanks: Collection[int]) -> int:
    return len(list(takewhile(blanks.__contains__, count(line.number + 1))))


def _unclear(number: int) -> InputError:
    reason = tr("Line {line}: If this is an empty column, write it as a lone colon")
    return InputError(reason.format(line=number))


def _on_rows() -> str:
    return tr("Lines are read as rows only if they have the shape of a fresh deal")


def _faces(lines: Sequence[Stack]) -> list[list[bool]]:
    return [[card.face_up for card in line] for line in lines]


def _lengths(lines: Sequence[Stack]) -> list[int]:
    return [len(line) for line in lines]
