"""Aces Up."""

from collections.abc import Sequence

from solitaire_core import (
    ACE,
    KING,
    Action,
    Card,
    DealToColumns,
    Kind,
    Move,
    Pile,
    State,
    Text,
    Variant,
    deal_rows,
    hookimpl,
    tableau,
)

_UNBEATEN = Text("No higher card of that suit is showing")


def beats(card: Card, other: Card) -> bool:
    """Whether the card is the higher of one suit. Aces are high."""
    return card.suit == other.suit and (card.rank - 2) % KING > (other.rank - 2) % KING


class AcesUp(Variant):
    id = "aces-up"
    name = Text("Aces Up")
    summary = Text("Discard cards until only the aces are left")
    other_names = Text("Idiot's Delight, Firing Squad", context="other names")
    family = Text("Clearing", context="family")
    rules = Text("""
        Discard everything but the aces, and end with one ace in each column.

        The top card of a column can be discarded if a higher card of its suit is on top of
        another. Aces are high. Any top card goes to an empty column.

        Click the stock to deal a card on every column. There is no redeal.
    """)
    strategy = Text("""
        Spaces are your only choice. Use one to uncover a card that starts more discards, or to
        move an ace off the cards that it would bury for good.
    """)

    def parts(self) -> list[object]:
        return [DealToColumns()]

    @hookimpl
    def piles(self) -> list[Pile]:
        discard = Pile("f1", 5.6, 0, name=Text("the discard pile", context="pile"))
        return [Pile("s1", 0, 0), *tableau(4, x=1.3, y=0), discard]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, up=[1] * 4)

    @hookimpl
    def can_start(self, pile: Pile, card: Card) -> bool | None:
        return self.can_stack(pile, card)

    @hookimpl
    def can_stack(self, pile: Pile, card: Card) -> bool | None:
        return card.rank != ACE if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def forbid(self, state: State, action: Action) -> str | None:
        if not isinstance(action, Move) or action.target != "f1":
            return None
        tops = filter(None, map(state.top, state.of_kind(Kind.TABLEAU)))
        is_beaten = any(beats(top, state[action.source][-1]) for top in tops)
        return None if is_beaten else _UNBEATEN

    @hookimpl
    def is_won(self, state: State) -> bool:
        return len(state["f1"]) == 48 and all(state[each] for each in state.of_kind(Kind.TABLEAU))
