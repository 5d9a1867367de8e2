"""Sound plugins that each look like one of the faults that the kit seeks."""

from dataclasses import replace

from solitaire_core import (
    ACE,
    KING,
    Click,
    DrawToWaste,
    Kind,
    Modifier,
    Move,
    Option,
    Pile,
    Suit,
    deal_rows,
    down_by_rank,
    foundations,
    hookimpl,
    pack,
    tableau,
)
from tests.core.testing.broken_plugins import Sound, WrapsWithTwoPacks


class BaseRankFromTheDeal(Sound):
    @hookimpl
    def deal(self, deck, state):
        state = state.with_variable("base_rank", deck[0].rank).add("f1", deck[:1])
        return super().deal(deck[1:], state)


class CollectsItsOwnRuns(Sound):
    """The foundations are shut, and random play never sees `settle` fill one."""

    @hookimpl
    def can_start(self, pile):
        return pile.kind is Kind.TABLEAU

    @hookimpl
    def can_stack(self, pile, card, onto):
        return pile.kind is Kind.TABLEAU and down_by_rank(card, onto)

    @hookimpl
    def settle(self, state):
        for column in state.of_kind(Kind.TABLEAU):
            if [card.rank for card in state[column][-13:]] == list(range(KING, 0, -1)):
                home = next(pile for pile in state.of_kind(Kind.FOUNDATION) if not state[pile])
                return state.move(column, home, 13)
        return None


class GoesHomeAllAtOnce(Sound):
    """Shuts the foundations by name, and fills them by a rule that the kit cannot guess."""

    @hookimpl
    def can_start(self, pile):
        return False if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def settle(self, state):
        return state.move("t1", "f1", 52) if len(state["t1"]) == 52 else None


class ShuffledRedeals(Sound):
    @hookimpl
    def click(self, state, shuffle):
        if state["s1"]:
            return None
        return state.put("w1", ()).put("s1", shuffle(card.down() for card in state["w1"]))


class ManyRedeals(Sound):
    def parts(self):
        return [DrawToWaste(redeals=50)]


class AVariableThatGoesRound(ShuffledRedeals):
    @hookimpl
    def variables(self):
        return ["turn"]

    @hookimpl
    def settle(self, state, action, step):
        if isinstance(action, Click) and step == 0:
            return state.with_variable("turn", (state.variable("turn") + 1) % 7)
        return None


class ClicksOnly(Sound):
    @hookimpl
    def can_lift(self):
        return False

    @hookimpl
    def settle(self, state):
        card = state.top("w1")
        return state.move("w1", f"f{card.suit + 1}") if card and card.rank % 2 else None

    @hookimpl
    def is_won(self, state):
        return len(state["f1"]) == 7


class UsuallyStuck(Sound):
    def parts(self):
        return []

    @hookimpl
    def deal(self, deck, state):
        return deal_rows(deck, state, up=[46, 1, 1, 1, 1, 1, 1])

    @hookimpl
    def can_lift(self, pile, card):
        return pile.id == "t1" and card.rank == ACE

    @hookimpl
    def is_won(self, state):
        return bool(state["f1"])


class DiscardsToTheWaste(Sound):
    @hookimpl
    def piles(self):
        return [Pile("s1", 0, 0), Pile("w1", 1, 0), *tableau(7)]

    @hookimpl
    def can_lift(self, pile):
        return pile.kind is Kind.TABLEAU

    @hookimpl
    def can_stack(self, pile, card, onto):
        return pile.kind is Kind.WASTE and abs(card.rank - onto.rank) == 1

    @hookimpl
    def is_won(self, state):
        return not any(state[column] for column in state.of_kind(Kind.TABLEAU))


class WrapsWithOnePack(WrapsWithTwoPacks):
    @hookimpl
    def cards(self):
        return pack()


class WrapsUpToACapacity(WrapsWithTwoPacks):
    @hookimpl
    def piles(self):
        return [replace(p, capacity=13) if p.id[0] == "f" else p for p in super().piles()]


class WrapsTwiceRound(WrapsWithTwoPacks):
    @hookimpl
    def piles(self):
        return Sound.piles(self)


class WrapsWithEveryAceDealt(WrapsWithTwoPacks):
    @hookimpl
    def deal(self, deck, state):
        aces = [card for card in deck if card.rank == ACE]
        for pile, ace in zip(state.of_kind(Kind.FOUNDATION), aces, strict=True):
            state = state.add(pile, [ace])
        return super().deal([card for card in deck if card.rank != ACE], state)


class WrapsUntilForbidden(WrapsWithTwoPacks):
    @hookimpl
    def forbid(self, state, action):
        is_home = isinstance(action, Move) and action.target[0] == "f"
        return "It is complete" if is_home and len(state[action.target]) == 13 else None


class RunsGoHomeByHand(Sound):
    @hookimpl
    def piles(self):
        return [replace(p, takes_groups=True) if p.id[0] == "f" else p for p in super().piles()]

    @hookimpl
    def can_carry(self, card, onto):
        return down_by_rank(card, onto)

    @hookimpl
    def can_start(self, pile, card):
        return card.rank == KING if pile.kind is Kind.FOUNDATION else None

    @hookimpl
    def can_stack(self, pile, card, onto):
        return pile.kind is Kind.TABLEAU and down_by_rank(card, onto)

    @hookimpl
    def forbid(self, action):
        is_home = isinstance(action, Move) and action.target[0] == "f"
        return "Only a whole run" if is_home and action.count < 13 else None


class TwoPacksByDefault(WrapsWithTwoPacks):
    can_stack = Sound.can_stack


class DeepOverlaps(Sound):
    """r1 also touches r3, which covers it only through r2."""

    @hookimpl
    def piles(self):
        return [
            *super().piles(),
            Pile("r1", 8, 0, covered_by=("r2",)),
            Pile("r2", 8, 0.3, covered_by=("r3",)),
            Pile("r3", 8, 0.6),
        ]


class TinyPuzzle(Sound):
    """Ignores the shuffle."""

    def parts(self):
        return []

    @hookimpl
    def piles(self):
        return [*foundations(1), *tableau(2)]

    @hookimpl
    def cards(self):
        return pack([Suit.SPADES], [1, 2, 3])

    @hookimpl
    def deal(self, state):
        return state.put("t1", self.cards())


class Chatty(Sound):
    @hookimpl
    def cards(self):
        print("Fetching the cards")


class Sized(Sound):
    size = Option("Size", "small", "large")


class OnlyWhenLarge(Modifier):
    id = "only-when-large"
    name = "Only when large"
    rules = "Adds a cell."

    def fits(self, variant):
        return variant.options["size"] == "large"

    @hookimpl
    def piles(self):
        return [Pile("c1", 6, 0, capacity=1)]
