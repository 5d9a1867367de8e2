"""Yukon."""

from collections.abc import Sequence
from dataclasses import dataclass

from solitaire_core import (
    KING,
    Card,
    Kind,
    Option,
    Pile,
    State,
    Text,
    Variant,
    deal_rows,
    down_by_alternate_colour,
    foundations,
    hookimpl,
    tableau,
)
from solitaire_variants.yukon_lessons import LESSONS


@dataclass(frozen=True)
class GroupMove:
    """Any face-up card in a column moves with everything on it, in order or not."""

    @hookimpl
    def can_carry(self, pile: Pile) -> bool | None:
        return True if pile.kind is Kind.TABLEAU else None


class Yukon(Variant):
    id = "yukon"
    name = Text("Yukon")
    summary = Text("Move any face-up card, even a buried one")
    well_known = True
    family = Text("Yukon", context="family")
    rules = Text("""
        Build the four foundations up by suit, from ace to king, one card at a time.

        In the columns, a card goes on one of the next higher rank and the other colour. Any
        face-up card can move, however deep it lies. Everything on it comes along, in order or
        not: only the card that you lift has to fit.

        Only a king, with whatever is on it, goes to an empty column. A face-down card turns up
        when it is uncovered. There is no stock.

        A foundation's top card may come back to a column, unless you turn that option off.
    """)

    strategy = Text("""
        Dig into the two deepest columns first. They hide more than half of the unknown cards, and
        take the longest to clear.

        When a place opens, look for the buried card that fits it, and not only at the top ones.
        The buried one is often the one that turns up a card.

        Empty the first column early. It hides nothing, and a king that covers hidden cards has
        nowhere else to go.

        Spaces are scarce, so do not spend one on a king that frees nothing.

        A low card may be worth keeping off the foundation, as long as a buried card could still
        use it as a place.

        Undo is free. When two moves look alike, try a line, and come back if it leads nowhere.
    """)
    lessons = LESSONS

    take_back = Option(Text("Cards may come back from the foundations"), True, False)

    def parts(self) -> list[object]:
        return [GroupMove()]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [*foundations(4, x=3), *tableau(7)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, down=range(7), up=[1, 5, 5, 5, 5, 5, 5])

    @hookimpl
    def can_lift(self, pile: Pile) -> bool | None:
        return self.take_back if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def can_start(self, pile: Pile, card: Card) -> bool | None:
        return card.rank == KING if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_alternate_colour(card, onto) if pile.kind is Kind.TABLEAU else None
