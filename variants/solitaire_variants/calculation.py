"""Calculation."""

from collections.abc import Sequence

from solitaire_core import (
    ACE,
    JACK,
    KING,
    QUEEN,
    Card,
    Kind,
    Pile,
    State,
    Text,
    Variant,
    deal_rows,
    hookimpl,
    row,
    tableau,
)

LETTERS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}


def following(rank: int, pile: Pile) -> int:
    """The rank that a foundation needs after this one."""
    return (rank + pile.number - 1) % KING + 1


class Calculation(Variant):
    id = "calculation"
    name = Text("Calculation")
    summary = Text("Count in ones, twos, threes and fours")
    other_names = Text("Broken Intervals", context="other names")
    # Translators: the cards show J, Q, K and A in every language.
    rules = Text("""
        Build the four foundations up to their kings, in any suit: the first in steps of one, the
        second of two, the third of three and the fourth of four. Count on past the king, so that
        the second goes 2, 4, 6, 8, 10, Q, A, 3. Each shows the rank that it needs next.

        The top card of the stock goes to a foundation or on any column. The top card of a column
        can only go to a foundation.
    """)
    strategy = Text("""
        Kings go home last, so keep one column for them.

        Put a card on one that a foundation will want just after it. Then the column plays out in
        order when its turn comes.
    """)

    @hookimpl
    def piles(self) -> list[Pile]:
        homes = row(Pile("f1", 1.5, 0, capacity=KING), 4)
        return [Pile("s1", 0, 0, turns_up=True), *homes, *tableau(4, x=1.5)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        firsts = {f"f{n}": next(card for card in deck if card.rank == n) for n in (1, 2, 3, 4)}
        return deal_rows(deck, state, up=[0] * 4, starters=firsts)

    @hookimpl
    def can_lift(self, pile: Pile) -> bool | None:
        return True if pile.kind is Kind.STOCK else None

    @hookimpl
    def can_start(self, pile: Pile, card: Card, source: Pile) -> bool:
        if pile.kind is Kind.FOUNDATION:
            return card.rank == pile.number
        return pile.kind is Kind.TABLEAU and source.kind is Kind.STOCK

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card, source: Pile) -> bool:
        if pile.kind is Kind.FOUNDATION:
            return card.rank == following(onto.rank, pile)
        return self.can_start(pile, card, source)

    @hookimpl
    def label(self, state: State, pile: Pile) -> str | None:
        if pile.kind is not Kind.FOUNDATION or not (top := state.top(pile)) or top.rank == KING:
            return None
        rank = following(top.rank, pile)
        # Translators: it must fit on a card, so about ten letters. The rank is such as 7 or Q.
        return Text("needs {rank}", context="label", rank=LETTERS.get(rank, rank))

    @hookimpl
    def progress(self, state: State) -> int:
        """Less for each card that lies on one which the foundations will want sooner."""
        waits: dict[int, int] = {}
        for pile in state.of_kind(Kind.FOUNDATION):
            for wait, step in enumerate(range(len(state[pile]), KING)):
                rank = following(step * pile.number, pile)
                waits[rank] = min(wait, waits.get(rank, KING))
        columns = ([waits.get(c.rank, 0) for c in state[p]] for p in state.of_kind(Kind.TABLEAU))
        return -sum(wait > min(each[: n + 1]) for each in columns for n, wait in enumerate(each))
