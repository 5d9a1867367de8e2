"""Spider."""

from collections.abc import Sequence

from solitaire_core import (
    Card,
    ClearRuns,
    DealToColumns,
    Kind,
    Option,
    Pile,
    State,
    Suit,
    Text,
    Turn,
    Variant,
    deal_rows,
    down_by_rank,
    down_by_suit,
    foundations,
    hookimpl,
    pack,
    tableau,
)

SUITS = {1: [Suit.SPADES] * 4, 2: [Suit.HEARTS, Suit.SPADES] * 2, 4: list(Suit)}


class Spider(Variant):
    id = "spider"
    name = Text("Spider")
    summary = Text("Sort two packs into runs of one suit")
    other_names = Text("Spider Solitaire", context="other names")
    well_known = True
    family = Text("Spider", context="family")
    rules = Text("""
        Build eight runs in the columns, each of one suit, from king down to ace. A finished run
        leaves for a foundation by itself.

        A card goes on one of the next higher rank, in any suit, but only a run of one suit moves
        together. Any card goes to an empty column. A face-down card turns up when it is
        uncovered.

        Click the stock to deal a card on every column. You cannot deal while a column is empty,
        unless you turn that option on.

        You start with 500 points. Each move or deal costs 1, and each finished run adds 100.
    """)

    strategy = Text("""
        Build in suit when you can. When you must mix suits, start with high cards.

        Empty a column early, and use it to sort runs. Tidy all you can before each deal.
    """)

    # Translators: the label for how many different suits are in play.
    suits = Option(Text("Suits"), 1, 2, 4)
    deal_on_spaces = Option(Text("Deal while a column is empty"), False, True, inherited=False)

    def parts(self) -> list[object]:
        return [DealToColumns(allow_empty_columns=self.deal_on_spaces), ClearRuns()]

    @hookimpl
    def piles(self) -> list[Pile]:
        return [Pile("s1", 0, 0), *foundations(8, x=2), *tableau(10)]

    @hookimpl
    def cards(self) -> list[Card]:
        return pack(SUITS[self.suits]) * 2

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, down=[5] * 4 + [4] * 6, up=[1] * 10)

    @hookimpl
    def can_carry(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_suit(card, onto) if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_rank(card, onto) if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def opening_score(self) -> int:
        # A subclass that scores in its own way starts from nothing.
        return 500 if type(self).score is Spider.score else 0

    @hookimpl
    def score(self, turn: Turn) -> int:
        piles = turn.after.of_kind(Kind.FOUNDATION)
        return 100 * sum(bool(turn.after[pile]) and not turn.before[pile] for pile in piles) - 1
