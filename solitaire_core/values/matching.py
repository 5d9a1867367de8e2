"""Giving each of several cards a place or a partner of its own."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def distinct_choices(choices: Sequence[Sequence[T]]) -> dict[int, T] | None:
    """For each list, by its index, an item that no other list gets, if that can be done."""
    owners: dict[T, int] = {}

    def assign(index: int, tried: set[T]) -> bool:
        """Take a free item, or one whose owner can find another. This is Kuhn's matching."""
        for choice in choices[index]:
            if choice not in tried:
                tried.add(choice)
                if choice not in owners or assign(owners[choice], tried):
                    owners[choice] = index
                    return True
        return False

    is_done = all(assign(index, set()) for index in range(len(choices)))
    return {index: choice for choice, index in owners.items()} if is_done else None
