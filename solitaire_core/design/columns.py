"""How many cards each column of a design is dealt, and changes that keep the deal's shape."""

from collections.abc import Sequence
from typing import NamedTuple, Self


class Columns(NamedTuple):
    """For each column, its cards face `down` and face `up`. At least one is face up."""

    down: tuple[int, ...]
    up: tuple[int, ...]

    @property
    def heights(self) -> tuple[int, ...]:
        """The cards in each column."""
        return tuple(map(sum, zip(self.down, self.up, strict=True)))

    @property
    def total(self) -> int:
        """The cards in all of them."""
        return sum(self.heights)

    @classmethod
    def of(cls, heights: Sequence[int], down: Sequence[int]) -> Self:
        """Columns of these heights, with as many of those cards face down as can be."""
        hidden = tuple(min(count, height - 1) for height, count in zip(heights, down, strict=True))
        return cls(hidden, tuple(map(int.__sub__, heights, hidden)))

    def with_count(self, count: int) -> "Columns":
        """Without the last columns, or with more. Steps go on rising, as Klondike's would."""
        down, up = list(self.down[:count]), list(self.up[:count])
        while len(down) < count:
            down.append(down[-1] + (down[-1] > down[-2] > down[-3]))
            up.append(up[-1])
        return Columns(tuple(down), tuple(up))

    def with_total(self, total: int) -> "Columns":
        """With face-up cards added or taken away. Once half have gone, face-down ones go next."""
        down, up = list(self.down), list(self.up)
        for _ in range(total - self.total):
            # A column that is bare by design, as Yukon's first, grows no faster than the others.
            up[_first_of_fewest(list(map(int.__sub__, up, self.up)))] += 1
        for _ in range(self.total - max(total, len(up))):
            counts = up if max(up) > (max(self.up) + 1) // 2 or not any(down) else down
            counts[_last_of_most(counts)] -= 1
        return Columns(tuple(down), tuple(up))

    def with_down(self, count: int) -> "Columns":
        """With cards turned over where they lie, until so many are face down."""
        down, up = list(self.down), list(self.up)
        change = min(count, self.total - len(up)) - sum(down)
        giving, taking = (up, down) if change > 0 else (down, up)
        for _ in range(abs(change)):
            column = _last_of_most(giving)
            giving[column] -= 1
            taking[column] += 1
        return Columns(tuple(down), tuple(up))


def _first_of_fewest(counts: Sequence[int]) -> int:
    return counts.index(min(counts))


def _last_of_most(counts: Sequence[int]) -> int:
    return max(range(len(counts)), key=lambda column: (counts[column], column))
