"""Klondike."""

from collections.abc import Sequence

from solitaire_core import (
    KING,
    Card,
    Click,
    DrawToWaste,
    Fan,
    Kind,
    Option,
    Pile,
    State,
    Text,
    Turn,
    Variant,
    deal_rows,
    down_by_alternate_colour,
    foundations,
    hookimpl,
    tableau,
)


class Klondike(Variant):
    id = "klondike"
    name = Text("Klondike")
    summary = Text("The classic: red on black, with a stock")
    # Translators: what players may type to find this game, with commas between. Give the names
    # that it has in your language, as many as you like. The English ones are found too.
    other_names = Text("Solitaire, Patience, Draw 1, Draw 3, Vegas", context="other names")
    well_known = True
    family = Text("Stock and waste", context="family")
    rules = Text("""
        Build the four foundations up by suit, from ace to king.

        In the columns, a card goes on one of the next higher rank and the other colour. Cards
        in that order move together. Only a king, with its run, goes to an empty column. A
        foundation's top card may come back to a column.

        Click the stock to turn one card, or three, onto the waste, whose top card can be played.
        Click the empty stock to turn the waste back over, as often as the options allow.

        You score 10 for a card to a foundation, 5 for a card from the waste to a column and 5
        for turning up a card in a column. Taking a card off a foundation costs 15. When you draw
        one card at a time, a redeal costs 100. The score never falls below 0.

        With Vegas scoring you pay 52 for the pack instead, and get 5 for each card that is on a
        foundation.
    """)

    strategy = Text("""
        Turn up cards before you play from the waste, starting with the deepest column.

        Empty a column only when a king is ready for it, and choose the king whose colour suits the
        queens and jacks in sight.
    """)

    draw = Option(Text("Cards to draw"), 1, 3)
    redeals: Option[str | int] = Option(Text("Redeals"), Text("unlimited", context="redeals"), 2, 0)
    scoring: Option[str] = Option(
        Text("Scoring"),
        Text("standard", context="scoring"),
        Text("vegas", context="scoring"),
        inherited=False,
    )

    def parts(self) -> list[object]:
        limit = self.redeals if isinstance(self.redeals, int) else None
        return [DrawToWaste(count=self.draw, redeals=limit)]

    @hookimpl
    def piles(self) -> list[Pile]:
        waste = Pile("w1", 1, 0, fan=Fan.RIGHT, shown=None if self.redeals == 0 else self.draw)
        return [Pile("s1", 0, 0), waste, *foundations(4, x=3), *tableau(7)]

    @hookimpl
    def deal(self, deck: Sequence[Card], state: State) -> State:
        return deal_rows(deck, state, down=range(7), up=[1] * 7)

    @hookimpl
    def can_lift(self, pile: Pile) -> bool | None:
        return True if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def can_carry(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return self.can_stack(pile, card, onto)

    @hookimpl
    def can_start(self, pile: Pile, card: Card) -> bool | None:
        return card.rank == KING if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def can_stack(self, pile: Pile, card: Card, onto: Card) -> bool | None:
        return down_by_alternate_colour(card, onto) if pile.kind is Kind.TABLEAU else None

    @hookimpl
    def opening_score(self) -> int:
        return -52 if self.scoring == "vegas" else 0

    @hookimpl
    def score(self, turn: Turn, total: int) -> int:
        if self.scoring == "vegas":
            piles = turn.after.of_kind(Kind.FOUNDATION)
            return 5 * sum(len(turn.after[pile]) - len(turn.before[pile]) for pile in piles)
        if isinstance(turn.action, Click):
            points = -100 if self.draw == 1 and not turn.before["s1"] else 0
        else:
            source = turn.before.pile(turn.action.source).kind
            target = turn.before.pile(turn.action.target).kind
            to_column = {Kind.WASTE: 5, Kind.FOUNDATION: -15}.get(source, 0)
            points = (10 if target is Kind.FOUNDATION else to_column) + 5 * turn.revealed
        return max(points, -total)
