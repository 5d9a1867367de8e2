"""What a player has learnt on the way to a position, beyond what lies face up in it."""

from collections.abc import Collection, Iterator
from itertools import pairwise, takewhile
from operator import is_
from typing import NamedTuple

from solitaire_core.rules.rules import Rules
from solitaire_core.values import Click, Stack, State, Turn

# A pile's id, and a card's index from the bottom.
Place = tuple[str, int]


class Memory(NamedTuple):
    """The face-down cards that have been seen, and the most cards that have been done with.

    The default is that of a player who has just come to the table.
    """

    known: frozenset[Place] = frozenset()
    furthest: int = 0

    def after(self, rules: Rules, turn: Turn) -> "Memory":
        """This memory once a turn has been played."""
        known = self.known
        for before, after in pairwise((turn.before, *turn.steps)):
            known = _still_known(known, before, after)
        # Where a shuffle happens to leave a card as it lay, the player cannot know that it did.
        if known and shuffles(rules, turn):
            known = frozenset()
        return Memory(known, max(self.furthest, rules.model.progress(turn.before)))

    def unseen(self, state: State) -> list[Place]:
        """The places of the cards that the player cannot know, in the order of a board."""
        return [
            (pile.id, index)
            for pile, cards in zip(state.piles, state.stacks, strict=True)
            for index, card in enumerate(cards)
            if not card.face_up and (pile.id, index) not in self.known
        ]


NO_MEMORY = Memory()


def shuffles(rules: Rules, turn: Turn) -> bool:
    """Whether the turn is a click that shuffles cards."""
    return isinstance(turn.action, Click) and rules.shuffles(turn.before, turn.action)


def disturbs(turn: Turn, places: Collection[Place]) -> bool:
    """Whether a turn moves or turns up the card in any of these places."""
    return any(
        (pile, index) in places
        for step in turn.steps
        for pile, kept, old, _ in _changes(turn.before, step)
        for index in range(kept, kept + len(old))
    )


def _still_known(known: frozenset[Place], before: State, after: State) -> frozenset[Place]:
    """A card stays known while it lies still, or when a face-up pile is turned over as a block."""
    changes = list(_changes(before, after))
    blocks = [
        tuple(card.down() for card in reversed(old))
        for _, _, old, _ in changes
        if old and all(card.face_up for card in old)
    ]
    for pile, kept, old, new in changes:
        known -= {(pile, kept + index) for index in range(len(old))}
        if new in blocks:
            known |= {(pile, kept + index) for index in range(len(new))}
    return known


def _changes(before: State, after: State) -> Iterator[tuple[str, int, Stack, Stack]]:
    """Each pile that differs: how many cards stayed, those that were on them, and those now."""
    for pile, old, new in zip(before.piles, before.stacks, after.stacks, strict=True):
        if old != new:
            kept = sum(takewhile(bool, map(is_, old, new)))
            yield pile.id, kept, old[kept:], new[kept:]
