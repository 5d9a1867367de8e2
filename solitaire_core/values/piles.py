"""Piles: the places on the table, without their cards."""

import re
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import Enum

from solitaire_core.values.language import with_fields


class Kind(Enum):
    """A pile's role. The value is the letter that its id starts with."""

    TABLEAU = "t"
    FOUNDATION = "f"
    STOCK = "s"
    WASTE = "w"
    CELL = "c"
    RESERVE = "r"


class Fan(Enum):
    """The way in which a pile's cards are spread."""

    NONE = "none"
    DOWN = "down"
    RIGHT = "right"
    LEFT = "left"


PILE_ID = "[tfswcr][1-9][0-9]{0,2}"


@dataclass(frozen=True)
class Pile:
    """A place for cards. One unit of `x` or `y` is a card and the gap beside it.

    `shown` fans only that many top cards. `turns_up` turns a face-down top card over.
    While any pile named in `covered_by` holds a card, no card leaves or joins this one.
    `name` is what hints and refusals call it, such as "the discard pile" or "fan {number}".
    `kind` is not passed: it follows from the id.
    """

    id: str
    x: float
    y: float
    _: KW_ONLY
    fan: Fan = Fan.NONE
    shown: int | None = None
    capacity: int | None = None
    turns_up: bool = False
    takes_groups: bool = False
    covered_by: tuple[str, ...] = ()
    name: str = ""
    kind: Kind = field(init=False, repr=False)

    def __post_init__(self) -> None:
        if not re.fullmatch(PILE_ID, self.id):
            raise ValueError(
                f"A pile's id is one of t, f, s, w, c, r and a number, not {self.id!r}"
            )
        if not isinstance(self.fan, Fan):
            raise TypeError(f"The fan of {self.id} must be a Fan, not {self.fan!r}")
        if not isinstance(self.name, str):
            raise TypeError(f"The name of {self.id} must be text, not {self.name!r}")
        if not all(isinstance(at, int | float) and abs(at) < 100 for at in (self.x, self.y)):
            raise ValueError(f"The x and y of {self.id} must be numbers of cards, below 100")
        for limit in (self.shown, self.capacity):
            if limit is not None and not (isinstance(limit, int) and limit > 0):
                raise ValueError(f"The capacity and shown of {self.id} must be None or at least 1")
        object.__setattr__(self, "kind", Kind(self.id[0]))
        object.__setattr__(self, "covered_by", tuple(self.covered_by))

    @property
    def number(self) -> int:
        """The number in the pile's id."""
        return int(self.id[1:])


def row(first: Pile, count: int) -> list[Pile]:
    """`count` piles like `first`, side by side and numbered on from it."""
    letter = first.kind.value
    return [replace(first, id=f"{letter}{first.number + n}", x=first.x + n) for n in range(count)]


def grid(first: Pile, *, rows: int, columns: int = 1, dx: float = 1, dy: float = 1) -> list[Pile]:
    """Piles like `first`, numbered on from it row by row. With one column, a vertical row.

    They lie `dx` and `dy` apart, which leaves room for fans. In a name, `{row}` and `{column}`
    count from 1.
    """
    return [
        replace(
            first,
            id=f"{first.kind.value}{first.number + y * columns + x}",
            x=first.x + x * dx,
            y=first.y + y * dy,
            name=with_fields(first.name, row=y + 1, column=x + 1),
        )
        for y in range(rows)
        for x in range(columns)
    ]


def tableau(count: int, x: float = 0, y: float = 1) -> list[Pile]:
    """A row of columns that fan down, take groups and turn up their top card."""
    return row(Pile("t1", x, y, fan=Fan.DOWN, turns_up=True, takes_groups=True), count)


def foundations(count: int, x: float = 0, y: float = 0) -> list[Pile]:
    """A row of foundations."""
    return row(Pile("f1", x, y), count)


def cells(count: int, x: float = 0, y: float = 0) -> list[Pile]:
    """A row of free cells, each for one card."""
    return row(Pile("c1", x, y, capacity=1), count)
